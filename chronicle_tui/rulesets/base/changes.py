"""What a Chronicle did to the world: as it was recorded, or else from the difference."""

from collections import Counter

from attrs import evolve

from chronicle_tui.core.accounts import WorldChanges, compared, site_changes
from chronicle_tui.core.game import Game
from chronicle_tui.core.oath.cards import Cards, Kind, known
from chronicle_tui.core.oath.piles import without
from chronicle_tui.core.oath.terms import REGIONS, Suit
from chronicle_tui.rulesets.base.cards import BROKEN_FORGE, by_suit, only, piece
from chronicle_tui.rulesets.base.events import ArchiveHealed, CardsAdded, MapCleaned
from chronicle_tui.rulesets.base.pages import map_as_play_ended
from chronicle_tui.rulesets.base.world import World, own


def changes(game: Game, after: Game) -> WorldChanges:
    old, new = own(game.world), own(after.world)
    events = after.chronicle.events if after.chronicle else ()
    cleaned = next((event for event in events if isinstance(event, MapCleaned)), None)
    if cleaned is None:
        if not follows(game, after):
            return WorldChanges(follows=False)
        return _difference(old, new)
    kept = sorted(fate.to for fate in cleaned.fates if fate.to)
    lost = [fate.site for fate in cleaned.fates if not fate.to]
    draw = next(event for event in events if isinstance(event, CardsAdded | ArchiveHealed))
    added = tuple(by_suit(draw.cards).most_common())
    before = map_as_play_ended(events)
    # A later correction may name a site, but an edifice that it tells of was not built here.
    sites = (evolve(s, cards=left.cards) for s, left in zip(new.map, cleaned.map, strict=True))
    found = site_changes(before, tuple(sites), kept, lost)
    return evolve(found, added=added, healed=isinstance(draw, ArchiveHealed))


def follows(game: Game, after: Game) -> bool:
    """False when no Chronicle could lead from this game to the next, as with another group's seed.

    Games that are not consecutive are given the benefit of the doubt.
    """
    old, new = own(game.world), own(after.world)
    if after.chronicle or after.number != game.number + 1:
        return True
    found = _difference(old, new)
    stood = set(map(piece, only(Kind.EDIFICE, old.on_map)))
    named = set(filter(known, old.archive)).intersection((*new.denizens, *new.dispossessed))
    drawn = max(len(named), sum(count for _, count in found.added))
    return drawn <= 6 and len(found.built + found.repaired) <= 1 and stood.issuperset(found.ruined)


def _difference(old: World, new: World) -> WorldChanges:
    if not old.mapped:
        return WorldChanges()
    kept, unsure = _kept_slots(old, new)
    lost = [s for s in old.map if s.name not in {new.site(slot).name for slot in kept}]
    found = evolve(_with_cards(site_changes(old.map, new.map, kept, lost), old, new), unsure=unsure)
    # A Chronicle builds or repairs once, so a second change was the Broken Forge's own doing.
    forge = piece(BROKEN_FORGE)
    if forge in found.repaired and len(found.built + found.repaired) > 1:
        return evolve(found, repaired=without(found.repaired, [forge]), flipped=(forge,))
    return found


def compare(old: World, new: World) -> WorldChanges:
    return _with_cards(compared(old.map, new.map), old, new)


def _with_cards(found: WorldChanges, old: World, new: World) -> WorldChanges:
    added, healed = _added(old, new)
    return evolve(found, added=added, healed=healed)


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
