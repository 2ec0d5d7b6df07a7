"""From the table as wrong answers left it, to the table that the right ones give."""

from collections import Counter
from collections.abc import Sequence
from typing import TypeVar

from attrs import evolve, frozen

from chronicle_tui.core.engine.answers import Boards, Slots
from chronicle_tui.core.engine.events import (
    ArchiveHealed,
    BoardsFlipped,
    CardsAdded,
    CardsRemoved,
    DeckRebuilt,
    EdificeBuilt,
    Event,
    Fate,
    MapCleaned,
    OathVowed,
    Reason,
    RelicsCleaned,
    RuinRepaired,
    WorldPacked,
)
from chronicle_tui.core.engine.scene import map_as_play_ended
from chronicle_tui.core.pieces.cards import RUIN_OF, Card, known, piece
from chronicle_tui.core.pieces.piles import descriptions
from chronicle_tui.core.pieces.terms import Oath, Suit, boards
from chronicle_tui.core.pieces.world import Site
from chronicle_tui.core.steps.s4_add_six_cards import three_two_one

E = TypeVar("E")
KEEPS_ITS_DENIZENS = (Reason.RULED, Reason.RULED_RUIN, Reason.TEMPLE)


@frozen
class SiteChange:
    origin: int  # its slot as play ended
    site: Site  # as play ended
    at: int | None  # None: in the site deck
    to: int | None
    has_denizens: bool
    needs_denizens: bool
    has_edifice: Card | None  # the side that is up
    needs_edifice: Card | None


@frozen
class Difference:
    done: int  # the last step that hands have carried out
    oath: Oath | None = None
    to_exile: Boards = ()
    to_citizen: Boards = ()
    unbuild: EdificeBuilt | None = None  # its slot is where that site stands now
    build: EdificeBuilt | None = None  # its slot is where that site is to stand
    sites: tuple[SiteChange, ...] = ()
    returned: Slots = ()  # new sites that go back to the site deck
    dealt: Slots = ()
    turned_up: Slots = ()
    cards: tuple[tuple[Suit, int], ...] = ()  # to add from the Archive, or below zero to return
    healing_differs: bool = False
    guessed: bool = False  # nobody was asked for the cards of the sites that come back

    @property
    def touches_deck(self) -> bool:
        denizens = any(site.has_denizens != site.needs_denizens for site in self.sites)
        return bool(denizens or self.cards or self.build or self.unbuild)

    @property
    def cards_changed_at(self) -> Slots:
        """By the slots as they stand."""
        changed = (
            site.at
            for site in self.sites
            if (site.has_denizens, site.has_edifice) != (site.needs_denizens, site.needs_edifice)
            or (self.build and self.build.slot == site.to)
        )
        works = (work.slot for work in (self.unbuild, self.build) if work)
        return tuple(filter(None, (*changed, *works)))


def _one(events: Sequence[Event], kind: type[E]) -> E | None:
    return next((event for event in events if isinstance(event, kind)), None)


def difference(old: Sequence[Event], new: Sequence[Event]) -> Difference:
    """What was on the table comes from `new`: a corrected fact was always so, and moves nothing."""
    last = (
        OathVowed,
        BoardsFlipped,
        MapCleaned,
        CardsAdded | ArchiveHealed,
        CardsRemoved,
        RelicsCleaned,
        WorldPacked,
        DeckRebuilt,
    )
    change = Difference(
        max((n for n, kind in enumerate(last, 1) for e in old if isinstance(e, kind)), default=0)
    )
    vowed, right_vow = _one(old, OathVowed), _one(new, OathVowed)
    if vowed and right_vow and vowed.new is not right_vow.new:
        change = evolve(change, oath=right_vow.new)
    return _cards(_map(_boards(change, old, new), old, new), old, new)


def _boards(change: Difference, old: Sequence[Event], new: Sequence[Event]) -> Difference:
    flipped, right = _one(old, BoardsFlipped), _one(new, BoardsFlipped)
    if not (flipped and right):
        return change
    # Only an Exile's win tells which boards were Citizens as play ended.
    ended = set(right.exiled if right.offered else flipped.exiled)
    standing = (ended - set(flipped.exiled)) | set(flipped.accepted)
    wanted = set(right.accepted) if right.offered else ended
    return evolve(change, to_exile=boards(standing - wanted), to_citizen=boards(wanted - standing))


def undisturbed(old: MapCleaned, new: MapCleaned) -> Slots:
    """The slots whose new site can stay. One that was seen can't go back to being facedown."""
    wanted_back = {fate.site.name for fate in new.fates if fate.to and known(fate.site.name)}
    return tuple(
        slot
        for slot in new.dealt
        if slot in old.dealt
        and (slot in new.flipped or slot not in old.flipped)
        and not (slot in old.flipped and old.map[slot - 1].name in wanted_back)
    )


def _edifice_after(site: Site, fate: Fate, repaired: RuinRepaired | None) -> Card | None:
    card = site.edifice or site.ruin
    if card is None or fate.to is None:
        return None
    if fate.reason is Reason.FALLS_TO_RUIN:
        return RUIN_OF[piece(card)]
    return piece(card) if repaired and repaired.slot == fate.slot else card


def _map(change: Difference, old: Sequence[Event], new: Sequence[Event]) -> Difference:
    plan, right = _one(old, MapCleaned), _one(new, MapCleaned)
    if not (plan and right):
        return change
    sites = (
        SiteChange(
            origin=was.slot,
            site=site,
            at=was.to,
            to=due.to,
            has_denizens=was.reason in KEEPS_ITS_DENIZENS,
            needs_denizens=due.reason in KEEPS_ITS_DENIZENS,
            has_edifice=_edifice_after(site, was, _one(old, RuinRepaired)),
            needs_edifice=_edifice_after(site, due, _one(new, RuinRepaired)),
        )
        for site, was, due in zip(map_as_play_ended(new), plan.fates, right.fates, strict=True)
    )
    staying = undisturbed(plan, right)
    change = evolve(
        change,
        sites=tuple(
            s
            for s in sites
            if (s.at, s.has_denizens, s.has_edifice) != (s.to, s.needs_denizens, s.needs_edifice)
        ),
        returned=tuple(slot for slot in plan.dealt if slot not in staying),
        dealt=tuple(slot for slot in right.dealt if slot not in staying),
        turned_up=tuple(n for n in right.flipped if not (n in staying and n in plan.flipped)),
    )
    built, right_build = _one(old, EdificeBuilt), _one(new, EdificeBuilt)
    if built and right_build and _same_build(built, right_build, right):
        return change
    return evolve(
        change,
        unbuild=built and evolve(built, slot=plan.fates[built.slot - 1].to or 0),
        build=right_build and evolve(right_build, slot=right.fates[right_build.slot - 1].to or 0),
    )


def _same_build(one: EdificeBuilt, other: EdificeBuilt, plan: MapCleaned) -> bool:
    """Giving the denizen its name makes it no other build, unless the first is still there."""
    if one.denizen != other.denizen and one.denizen in plan.fates[other.slot - 1].site.cards:
        return False
    same_card = one.denizen in descriptions(other.denizen) or other.denizen in descriptions(
        one.denizen
    )
    return same_card and (one.slot, one.edifice) == (other.slot, other.edifice)


def _cards(change: Difference, old: Sequence[Event], new: Sequence[Event]) -> Difference:
    added, right = _one(old, CardsAdded), _one(new, CardsAdded)
    if added and right:
        more = Counter(three_two_one(right.suit))
        more.subtract(three_two_one(added.suit))
        return evolve(change, cards=tuple((suit, count) for suit, count in more.items() if count))
    healed, right_healing = _one(old, ArchiveHealed), _one(new, ArchiveHealed)
    return evolve(change, healing_differs=bool((added and right_healing) or (healed and right)))


def as_play_ended(events: Sequence[Event]) -> MapCleaned:
    """A step 3 that changes nothing, for the difference that takes the real one back."""
    sites = map_as_play_ended(events)
    return MapCleaned(
        tuple(Fate(n, site, Reason.RULED, n) for n, site in enumerate(sites, 1)), sites, ()
    )
