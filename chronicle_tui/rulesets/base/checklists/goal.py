"""The table that a record of the base game wants."""

from collections.abc import Sequence

from attrs import evolve, field

from chronicle_tui.core import moves
from chronicle_tui.core import table as shared
from chronicle_tui.core.events import Event, one
from chronicle_tui.core.oath.terms import SLOTS, boards
from chronicle_tui.core.values import frozen
from chronicle_tui.rulesets.base.checklists.table import PlacedSite, Side, Table
from chronicle_tui.rulesets.base.events import (
    ArchiveHealed,
    BoardsFlipped,
    CardsRemoved,
    MapCleaned,
    Reason,
    RuinRepaired,
)
from chronicle_tui.rulesets.base.pages import map_as_play_ended
from chronicle_tui.rulesets.base.world import Counts, Scene


@frozen
class Goal(shared.Goal):
    scene: Scene = field(kw_only=True)
    tracked: bool = False
    relics_discarded: bool = False  # a card's power may have put some aside in play
    unhealed: Counts | None = None  # the piles as step 4 found them

    @property
    def sites(self) -> tuple[PlacedSite, ...]:
        return laid_by((*self.done, *self.due))


Moves = moves.Moves[Table, Goal]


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
