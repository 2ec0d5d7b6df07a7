"""What each game changed. Everything here is public, whatever it was worked out from."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise

from attrs import evolve, frozen

from chronicle_tui.core import view
from chronicle_tui.core.game import Game, Outcome, Story
from chronicle_tui.core.oath.cards import Card, Cards, Kind, known
from chronicle_tui.core.oath.piles import without
from chronicle_tui.core.oath.terms import REGIONS, Board, Suit
from chronicle_tui.rulesets.base.cards import BROKEN_FORGE, INTACT_OF, by_suit, only, piece
from chronicle_tui.rulesets.base.events import (
    ArchiveHealed,
    BoardsFlipped,
    CardsAdded,
    Event,
    MapCleaned,
)
from chronicle_tui.rulesets.base.scene import Scene, map_as_play_ended, scene_before
from chronicle_tui.rulesets.base.world import Site, World


@frozen
class WorldChanges:
    kept: Cards  # sites
    lost: Cards  # faceup sites only
    new: Cards  # faceup sites only
    unsure: Cards  # among the kept, those that may have been lost and dealt straight back
    built: Cards
    repaired: Cards
    ruined: Cards  # by their intact names
    cleared: Cards  # edifices and ruins that went back to the Archive
    added: tuple[tuple[Suit, int], ...] = ()
    healed: bool = False
    flipped: Cards = ()  # a ruin that must have turned intact in play, by its own power
    follows: bool = True  # False: no Chronicle leads from the one world to the other


@frozen
class Entry:
    """One line of the timeline: a game, and the next one if the campaign has it."""

    game: Game
    after: Game | None
    changes: WorldChanges | None

    @property
    def number(self) -> int:
        return self.game.number


def timeline(games: Sequence[Game]) -> list[Entry]:
    """`games` are in order, and may have gaps."""
    entries = [
        Entry(game, after, changes(game, after))
        if after.number == game.number + 1
        else Entry(game, None, None)
        for game, after in pairwise(games)
    ]
    return [*entries, *(Entry(game, None, None) for game in games[-1:])]


def played(entries: Sequence[Entry]) -> Sequence[Entry]:
    """Every game on record but the latest, which has yet to be played."""
    return entries[:-1] if entries and entries[-1].after is None else entries


@frozen
class Ending:
    """How one game ended. The game itself may be off the record: the next one tells of it."""

    number: int
    game: Game | None
    after: Game
    changes: WorldChanges | None

    @property
    def outcome(self) -> Outcome:
        return self.after.previous

    @property
    def events(self) -> tuple[Event, ...]:
        return self.after.chronicle.events if self.after.chronicle else ()

    @property
    def citizens_before(self) -> tuple[Board, ...]:
        """As the game began."""
        return self.game.world.citizens if self.game else self.outcome.citizens

    @property
    def citizens_as_play_ended(self) -> tuple[Board, ...] | None:
        """None where no Chronicle was recorded, as in a seed."""
        if self.after.chronicle is None:
            return None
        for page in self.after.chronicle.pages:
            for event in page.events:
                if isinstance(event, BoardsFlipped):
                    return event.exiled if event.offered else page.scene.citizens
        return None

    @property
    def knelt(self) -> tuple[Board, ...]:
        """The boards that are known to have accepted Citizenship in the Chronicle."""
        return next((e.accepted for e in self.events if isinstance(e, BoardsFlipped)), ())


def endings(entries: Sequence[Entry]) -> list[Ending]:
    """Every game whose end is on record, in order. Wins are counted from these alone."""
    found: list[Ending] = []
    for entry in entries:
        before, told = entry.number - 1, entry.game.previous
        is_new = not found or found[-1].number != before
        if is_new and before and (told.winner or told.story != Story()):
            found.append(Ending(before, None, entry.game, None))
        if entry.after:
            found.append(Ending(entry.number, entry.game, entry.after, entry.changes))
    return found


def changes(game: Game, after: Game) -> WorldChanges:
    """What the Chronicle of a game did: as it was recorded, or else from the difference."""
    old, new = game.world, after.world
    events = after.chronicle.events if after.chronicle else ()
    cleaned = next((event for event in events if isinstance(event, MapCleaned)), None)
    if cleaned is None:
        if not follows(game, after):
            return WorldChanges((), (), (), (), (), (), (), (), follows=False)
        return _difference(old, new)
    kept = sorted(fate.to for fate in cleaned.fates if fate.to)
    lost = [fate.site for fate in cleaned.fates if not fate.to]
    draw = next(event for event in events if isinstance(event, CardsAdded | ArchiveHealed))
    added = tuple(by_suit(draw.cards).most_common())
    before = map_as_play_ended(events)
    # A later correction may name a site, but an edifice that it tells of was not built here.
    sites = (evolve(s, cards=left.cards) for s, left in zip(new.map, cleaned.map, strict=True))
    new = evolve(new, map=tuple(sites))
    return _changes(before, new, kept, lost, (), added, isinstance(draw, ArchiveHealed))


def follows(game: Game, after: Game) -> bool:
    """False when no Chronicle could lead from this game to the next, as with another group's seed.

    Games that are not consecutive are given the benefit of the doubt.
    """
    old, new = game.world, after.world
    if after.chronicle or after.number != game.number + 1:
        return True
    found = _difference(old, new)
    stood = set(map(piece, only(Kind.EDIFICE, old.on_map)))
    named = set(filter(known, old.archive)).intersection((*new.denizens, *new.dispossessed))
    drawn = max(len(named), sum(count for _, count in found.added))
    return drawn <= 6 and len(found.built + found.repaired) <= 1 and stood.issuperset(found.ruined)


def _difference(old: World, new: World) -> WorldChanges:
    if not old.mapped:
        return WorldChanges((), (), (), (), (), (), (), ())
    kept, unsure = _kept_slots(old, new)
    lost = [s for s in old.map if s.name not in {new.site(slot).name for slot in kept}]
    found = _changes(old.map, new, kept, lost, unsure, *_added(old, new))
    # A Chronicle builds or repairs once, so a second change was the Broken Forge's own doing.
    forge = piece(BROKEN_FORGE)
    if forge in found.repaired and len(found.built + found.repaired) > 1:
        return evolve(found, repaired=without(found.repaired, [forge]), flipped=(forge,))
    return found


def compare(old: World, new: World) -> WorldChanges:
    """Any two games, by what was faceup as each began."""
    seen = _faceup(old.map)
    kept = [slot for slot, site in new.sites() if site.faceup and site.name in filter(known, seen)]
    lost = [site for site in old.map if not known(site.name) or site.name not in _faceup(new.map)]
    return _changes(old.map, new, kept, lost, (), *_added(old, new))


def _faceup(sites: Iterable[Site]) -> Cards:
    return tuple(site.name for site in sites if site.faceup)


def _changes(
    old: Iterable[Site],
    new: World,
    kept: Sequence[int],
    lost: Iterable[Site],
    unsure: Cards,
    added: tuple[tuple[Suit, int], ...],
    healed: bool,
) -> WorldChanges:
    was = {piece(c): c for site in old for c in only(Kind.EDIFICE, site.cards)}
    now = {piece(c): c for c in only(Kind.EDIFICE, new.on_map)}
    return WorldChanges(
        kept=_faceup(new.site(slot) for slot in kept),
        lost=_faceup(lost),
        new=_faceup(site for slot, site in new.sites() if slot not in kept),
        unsure=unsure,
        built=tuple(edifice for edifice in now if edifice not in was),
        repaired=tuple(e for e, side in now.items() if side == e and was.get(e) in INTACT_OF),
        ruined=tuple(e for e, side in now.items() if side != e and was.get(e) not in INTACT_OF),
        cleared=tuple(side for edifice, side in was.items() if edifice not in now),
        added=added,
        healed=healed,
    )


def _kept_slots(old: World, new: World) -> tuple[list[int], Cards]:
    """Step 3 read backwards: the front is a run of old sites in order, the back is ruins."""
    was = {site.name: slot for slot, site in old.sites() if known(site.name)}
    front: list[int] = []
    for slot, site in new.sites():
        last = was[new.site(front[-1]).name] if front else 0
        if not site.faceup or site.ruin or was.get(site.name, 0) <= last:
            break
        front.append(slot)
    # A site with cards can't be newly dealt, wherever it stands.
    kept = [n for n, site in new.sites() if n in front or (site.cards and site.name in was)]
    # A bare site that is alone in its region looks just like one that was dealt and flipped up.
    unsure = tuple(
        new.site(first).name
        for first, *others in REGIONS.values()
        if front[-1:] == [first]
        and not new.site(first).cards
        and not any(new.site(slot).faceup for slot in others)
    )
    return kept, unsure


def _added(old: World, new: World) -> tuple[tuple[tuple[Suit, int], ...], bool]:
    """What left the Archive, and whether it healed."""
    if not (old.counted and new.counted):
        return (), False
    before, after = by_suit(old.archive), by_suit(new.archive)
    expected = len(old.dispossessed) + 6 * (new.game - old.game)
    if len(new.archive) > len(old.archive) or (after - before and len(new.dispossessed) < expected):
        return (), True
    exact = before.total() == len(old.archive) and after.total() == len(new.archive)
    return tuple((before - after if exact else Counter()).most_common()), False


@frozen
class Sighting:
    game: int
    slot: int
    site: Card
    side: Card  # the card itself, or its ruin
    at_start: bool  # False: it came to light only during that game


def sightings(entries: Iterable[Entry]) -> dict[Card, list[Sighting]]:
    """Every game in which each site, denizen and edifice was seen faceup on the map."""
    seen: dict[Card, list[Sighting]] = {}
    for entry in entries:
        for card, sighting in _seen_in(entry):
            life = seen.setdefault(piece(card), [])
            if not life or life[-1].game != sighting.game:
                life.append(sighting)
    return seen


def _seen_in(entry: Entry) -> Iterator[tuple[Card, Sighting]]:
    maps = [(entry.game.world.map, True)]
    if entry.after and entry.after.chronicle:
        maps.append((map_as_play_ended(entry.after.chronicle.events), False))
    for sites, at_start in maps:
        for slot, site in enumerate(sites, 1):
            for card in filter(known, (site.name, *site.cards) if site.faceup else ()):
                yield card, Sighting(entry.game.number, slot, site.name, card, at_start)


def shown(games: Sequence[Game], spoilers: bool) -> list[Entry]:
    """The changes are worked out from the whole games, which then pass the gate."""
    gated = {each.number: view.game(each, spoilers) for each in games}
    return [
        Entry(gated[entry.number], entry.after and gated[entry.after.number], entry.changes)
        for entry in timeline(games)
    ]


def scene_as_play_ended(entry: Entry) -> Scene | None:
    """None where no Chronicle was recorded, as with a seed."""
    if not (entry.after and entry.after.chronicle):
        return None
    ending = Ending(entry.number, entry.game, entry.after, entry.changes)
    table = scene_before(entry.after.chronicle.pages, 3)
    return evolve(
        table,
        oath=entry.game.world.oath,
        citizens=ending.citizens_as_play_ended or (),
        mapped=True,
        tallied=entry.after.chronicle.pages[3].scene.tallied,
    )
