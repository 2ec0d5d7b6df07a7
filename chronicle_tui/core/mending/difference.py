"""From the table as wrong answers left it, to the table that the right ones give."""

from collections import Counter
from collections.abc import Sequence

from attrs import evolve, frozen

from chronicle_tui.core.engine.answers import Boards, Slots
from chronicle_tui.core.engine.events import (
    BoardsFlipped,
    EdificeBuilt,
    Event,
    MapCleaned,
    OathVowed,
)
from chronicle_tui.core.engine.scene import map_as_play_ended
from chronicle_tui.core.mending.standing import Standing, one
from chronicle_tui.core.pieces.cards import SOME_SITE, Card, known, suit_only
from chronicle_tui.core.pieces.terms import SLOTS, Oath, Suit, boards
from chronicle_tui.core.pieces.world import Map, Site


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

    @property
    def comes_back(self) -> bool:
        return self.at is None and self.to is not None

    @property
    def cards_change(self) -> bool:
        return (self.has_denizens, self.has_edifice) != (self.needs_denizens, self.needs_edifice)


@frozen
class Difference:
    was: Standing
    right: Standing
    oath: Oath | None = None
    to_exile: Boards = ()
    to_citizen: Boards = ()
    unbuild: EdificeBuilt | None = None  # its slot is where that site stands now
    build: EdificeBuilt | None = None  # its slot is where that site is to stand
    sites: tuple[SiteChange, ...] = ()
    returned: Slots = ()  # new sites that go back to the site deck
    dealt: Slots = ()
    turned_up: Slots = ()
    in_doubt: Slots = ()  # named new sites, any of which may be an unnamed one that comes back
    guessed: bool = False  # nobody was asked for the cards of the sites that come back

    @property
    def cards(self) -> dict[Suit, int]:
        """How many to add from the Archive, or below zero to return to it."""
        more = Counter(self.right.added)
        more.subtract(self.was.added)
        return {suit: count for suit, count in more.items() if count}

    @property
    def heals(self) -> bool:
        return self.right.healed and not self.was.healed

    @property
    def fetches_denizens(self) -> bool:
        return any(s.needs_denizens and not s.has_denizens and s.site.faceup for s in self.sites)

    @property
    def discards_denizens(self) -> bool:
        return any(s.has_denizens and not s.needs_denizens and s.site.faceup for s in self.sites)

    @property
    def touches_deck(self) -> bool:
        denizens = self.fetches_denizens or self.discards_denizens
        return bool(denizens or self.cards or self.heals or self.build or self.unbuild)

    @property
    def cards_changed_at(self) -> Slots:
        """By the slots as they stand."""
        changed = (
            site.at
            for site in self.sites
            if site.cards_change or (self.build and self.build.slot == site.to)
        )
        works = (work.slot for work in (self.unbuild, self.build) if work)
        return tuple(filter(None, (*changed, *works)))

    def may_raid(self, name: Card) -> bool:
        """Whether the new site of this name may be an old one that has to come back."""
        wanted = [each.site.name for each in self.sites if each.comes_back and each.site.faceup]
        return name in wanted or SOME_SITE in wanted

    @property
    def served(self) -> Slots:
        """Where the sites that have been dealt their relics are to stand."""
        came_from = {to.at: at.at for at, to in zip(self.was.sites, self.right.sites, strict=True)}
        came_from |= {slot: slot for slot in self.right.dealt if slot not in self.dealt}
        return tuple(slot for slot in SLOTS if came_from.get(slot) in self.was.topped_up)

    def bare(self, new_map: Map) -> Slots:
        """The sites that should have had their relics by now, and may lack them."""
        served = set(self.served)
        if any(site.comes_back for site in self.sites):  # it may be any unnamed new site
            served -= {slot for slot in self.right.dealt if not known(new_map[slot - 1].name)}
        return tuple(slot for slot in self.right.topped_up if slot not in served)


def difference(
    old: Sequence[Event],
    new: Sequence[Event],
    was: Standing | None = None,
    right: Standing | None = None,
) -> Difference:
    """Each table is as its events leave it, unless its standing says that hands are short of that.
    What was on the table comes from `new`: a corrected fact was always so, and moves nothing."""
    change = Difference(was or Standing().after(*old), right or Standing().after(*new))
    change = _boards(_oath(change, old), old, new)
    plan = one(old, MapCleaned)
    if plan is None or one(new, MapCleaned) is None:
        return change
    return _map(change, plan.map, map_as_play_ended(new))


def back_to_play(events: Sequence[Event], was: Standing) -> Difference:
    """The difference that takes these events back."""
    change = _boards(_oath(Difference(was, Standing(), guessed=True), events), events, events)
    plan = one(events, MapCleaned)
    return _map(change, plan.map, map_as_play_ended(events)) if plan else change


def _oath(change: Difference, old: Sequence[Event]) -> Difference:
    vowed = one(old, OathVowed)
    if vowed is None:
        return change
    has, needs = change.was.oath or vowed.old, change.right.oath or vowed.old
    return change if has is needs else evolve(change, oath=needs)


def _boards(change: Difference, old: Sequence[Event], new: Sequence[Event]) -> Difference:
    flipped, right = one(old, BoardsFlipped), one(new, BoardsFlipped)
    if not (flipped and right):
        return change
    # Only an Exile's win tells which boards were Citizens as play ended.
    ended = set(right.exiled if right.offered else flipped.exiled)
    has, needs = (ended.difference(s.exiled).union(s.accepted) for s in (change.was, change.right))
    return evolve(change, to_exile=boards(has - needs), to_citizen=boards(needs - has))


def _map(change: Difference, laid: Map, ended: Map) -> Difference:
    """`laid` is the map that the wrong answers gave."""
    was, right = change.was, change.right
    sites = (
        SiteChange(
            origin=origin,
            site=site,
            at=has.at,
            to=needs.at,
            has_denizens=has.has_denizens,
            needs_denizens=needs.has_denizens,
            has_edifice=has.edifice(site),
            needs_edifice=needs.edifice(site),
        )
        for origin, (site, has, needs) in enumerate(
            zip(ended, was.sites, right.sites, strict=True), 1
        )
    )
    changed = tuple(site for site in sites if site.at != site.to or site.cards_change)
    wanted_back = {each.site.name for each in changed if each.comes_back and known(each.site.name)}
    # A new site that was seen can't go back to being facedown.
    staying = [
        slot
        for slot in right.dealt
        if slot in was.dealt
        and (
            slot not in was.flipped
            or (slot in right.flipped and laid[slot - 1].name not in wanted_back)
        )
    ]
    replaced = {*was.dealt, *(each.at for each in changed if each.at != each.to)} - {*staying}
    change = evolve(
        change,
        sites=changed,
        returned=tuple(slot for slot in was.dealt if slot not in staying),
        dealt=tuple(slot for slot in right.dealt if slot not in staying),
        turned_up=tuple(n for n in right.flipped if n in replaced or n not in was.flipped),
    )
    named = tuple(n for n in staying if n in was.flipped and known(laid[n - 1].name))
    if change.may_raid(SOME_SITE):
        change = evolve(change, in_doubt=named)
    return _builds(change, ended)


def _builds(change: Difference, ended: Map) -> Difference:
    built, due = change.was.built, change.right.built
    if built and due and _same_build(built, due, ended[due.slot - 1]):
        return change
    if built and not _may_have_stood(built.denizen, ended[built.slot - 1]):
        built = evolve(built, denizen=suit_only(built.denizen))  # it was misnamed
    return evolve(
        change,
        unbuild=built and evolve(built, slot=change.was.sites[built.slot - 1].at or 0),
        build=due and evolve(due, slot=change.right.sites[due.slot - 1].at or 0),
    )


def _may_have_stood(denizen: Card, site: Site) -> bool:
    return not known(denizen) or denizen in site.cards


def _same_build(built: EdificeBuilt, due: EdificeBuilt, site: Site) -> bool:
    """Another name for the denizen makes it no other build, unless both stood at the site."""
    if (built.slot, built.edifice) != (due.slot, due.edifice):
        return False
    return built.denizen == due.denizen or built.denizen not in site.cards
