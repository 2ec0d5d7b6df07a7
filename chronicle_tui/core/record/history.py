"""What each game changed. Everything here is public, whatever it was worked out from."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise

from attrs import evolve, frozen

from chronicle_tui.core.engine.events import (
    ArchiveHealed,
    CardsAdded,
    MapCleaned,
)
from chronicle_tui.core.engine.scene import map_as_play_ended
from chronicle_tui.core.pieces.cards import (
    BROKEN_FORGE,
    INTACT_OF,
    Card,
    Cards,
    Kind,
    known,
    only,
    piece,
)
from chronicle_tui.core.pieces.piles import by_suit, without
from chronicle_tui.core.pieces.terms import REGIONS, Suit
from chronicle_tui.core.pieces.world import Site, World
from chronicle_tui.core.record.game import Game


@frozen
class Changes:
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


@frozen
class Entry:
    """One line of the timeline: a game, and the next one if the campaign has it."""

    game: Game
    after: Game | None
    changes: Changes | None


def timeline(games: Sequence[Game]) -> list[Entry]:
    """`games` are in order, and may have gaps."""
    entries = [
        Entry(game, after, changes(game, after))
        if after.number == game.number + 1
        else Entry(game, None, None)
        for game, after in pairwise(games)
    ]
    return [*entries, *(Entry(game, None, None) for game in games[-1:])]


def changes(game: Game, after: Game) -> Changes:
    """What the Chronicle of a game did: as it was recorded, or else from the difference."""
    old, new = game.world, after.world
    events = after.chronicle.events if after.chronicle else ()
    cleaned = next((event for event in events if isinstance(event, MapCleaned)), None)
    if cleaned is None:
        kept, unsure = _kept_slots(old, new)
        lost = [s for s in old.map if s.name not in {new.site(slot).name for slot in kept}]
        found = _changes(old.map, new, kept, lost, unsure, *_added(old, new))
        # A Chronicle builds or repairs once, so a second change was the Broken Forge's own doing.
        forge = piece(BROKEN_FORGE)
        if forge in found.repaired and len(found.built + found.repaired) > 1:
            return evolve(found, repaired=without(found.repaired, [forge]), flipped=(forge,))
        return found
    kept = sorted(fate.to for fate in cleaned.fates if fate.to)
    lost = [fate.site for fate in cleaned.fates if not fate.to]
    draw = next(event for event in events if isinstance(event, CardsAdded | ArchiveHealed))
    added = tuple(by_suit(draw.cards).most_common())
    before = map_as_play_ended(events)
    return _changes(before, new, kept, lost, (), added, isinstance(draw, ArchiveHealed))


def compare(old: World, new: World) -> Changes:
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
) -> Changes:
    was = {piece(c): c for site in old for c in only(Kind.EDIFICE, site.cards)}
    now = {piece(c): c for c in only(Kind.EDIFICE, new.on_map)}
    return Changes(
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
