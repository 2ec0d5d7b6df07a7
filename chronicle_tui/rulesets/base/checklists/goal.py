"""The table that the record wants. It has no secrets, so `core.view` makes it."""

from collections.abc import Sequence
from typing import TypeVar

from attrs import evolve, frozen

from chronicle_tui.core.decisions import Decision, Topic
from chronicle_tui.core.game import Game
from chronicle_tui.core.losses import Losses
from chronicle_tui.core.oath.terms import SLOTS, Board, Boards, boards
from chronicle_tui.rulesets.base.checklists.table import PlacedSite, Side, Table
from chronicle_tui.rulesets.base.events import (
    ArchiveHealed,
    BoardsFlipped,
    CardsRemoved,
    Event,
    MapCleaned,
    Reason,
    RuinRepaired,
)
from chronicle_tui.rulesets.base.scene import Counts, Scene, map_as_play_ended

E = TypeVar("E")


def one(events: Sequence[Event], kind: type[E]) -> E | None:
    return next((event for event in events if isinstance(event, kind)), None)


@frozen
class Goal:
    scene: Scene
    done: tuple[Event, ...] = ()  # what led to that scene
    due: tuple[Event, ...] = ()  # what the open step does to it
    winner: Board | None = None
    tracked: bool = False
    lost: Losses = Losses()
    unhealed: Counts | None = None  # the piles as step 4 found them
    to_find: tuple[Decision, ...] = ()  # the answers that only hands can vouch for
    open_step: int | None = None  # the one whose own screen leads its moves
    # Once the Chronicle is finished.
    next_game: Game | None = None
    seats: Boards = ()
    named: bool = False  # everyone has a board already

    def event(self, kind: type[E]) -> E | None:
        return one((*self.done, *self.due), kind)

    def answer(self, topic: Topic) -> Decision | None:
        return next((each for each in self.to_find if each.topic is topic), None)

    @property
    def sites(self) -> tuple[PlacedSite, ...]:
        return laid_by((*self.done, *self.due))


def laid_by(events: Sequence[Event]) -> tuple[PlacedSite, ...]:
    """The sites as these events leave them."""
    plan, repaired = one(events, MapCleaned), one(events, RuinRepaired)
    sites = [PlacedSite(slot, slot) for slot in SLOTS]
    if repaired:
        sites[repaired.slot - 1] = PlacedSite(repaired.slot, repaired.slot, side=Side.REPAIRED)
    if plan is None:
        return tuple(sites)
    laid = {slot: PlacedSite(slot) for slot in plan.dealt}
    for site, fate in zip(sites, plan.fates, strict=True):
        if fate.to and fate.reason is Reason.FALLS_TO_RUIN:
            laid[fate.to] = evolve(site, at=fate.to, has_denizens=False, side=Side.RUINED)
        elif fate.to:
            laid[fate.to] = evolve(site, at=fate.to)
    return tuple(evolve(laid[slot], turned_up=slot in plan.flipped) for slot in SLOTS)


def as_told(table: Table, goal: Goal) -> Table:
    """With the record's latest word on facts. A corrected fact was always so, and moves nothing."""
    flipped, removed = goal.event(BoardsFlipped), goal.event(CardsRemoved)
    if flipped and flipped.offered:
        table = evolve(table, exiled=boards(set(table.exiled).intersection(flipped.exiled)))
    if removed and table.removed is not None:
        table = evolve(table, removed=len(removed.cards))
    if goal.event(ArchiveHealed):
        table = evolve(table, unhealed=goal.unhealed)
    plan = goal.event(MapCleaned)
    if plan is None:
        return table
    new_map = goal.scene.map if plan in goal.done else plan.map
    named = (
        evolve(site, name=new_map[site.at - 1].name)
        for site in table.sites
        if site.turned_up and not site.origin and site.at in plan.dealt
        if table.lost.sites.count(site.at) == goal.lost.sites.count(site.at)
    )
    return evolve(table.laying(*named), ended=map_as_play_ended((*goal.done, *goal.due)))
