"""The table as it stands, to draw: the record's scene, with whatever hands have otherwise."""

from collections import Counter

from attrs import evolve

from chronicle_tui.core.events import OathVowed, one
from chronicle_tui.core.oath.cards import SOME_RELIC
from chronicle_tui.core.oath.terms import REGION_OF, SLOTS, Suit, boards
from chronicle_tui.rulesets.base import order
from chronicle_tui.rulesets.base.cards import SITES, by_suit, descriptions
from chronicle_tui.rulesets.base.checklists.goal import Goal, laid_by
from chronicle_tui.rulesets.base.checklists.table import STACKED, Job, PlacedSite, Table
from chronicle_tui.rulesets.base.events import (
    BoardsFlipped,
    CardsAdded,
    CardsRemoved,
    EdificeBuilt,
    MapCleaned,
    RelicsCleaned,
)
from chronicle_tui.rulesets.base.world import NO_SITE, Counts, Map, Scene, Site


def picture(table: Table, goal: Goal) -> Scene:
    scene, flipped, vowed = goal.scene, goal.event(BoardsFlipped), goal.event(OathVowed)
    citizens = set(flipped.exiled if flipped and flipped.offered else scene.citizens)
    sites = tuple(_site(table, goal, recorded) for recorded in laid_by(goal.done))
    packing = goal.open_step == order.PACK or not table.has(Job.STACK_BOXED)
    return evolve(
        scene,
        oath=table.vow.new if table.vow else vowed.old if vowed else scene.oath,
        citizens=boards(citizens.difference(table.exiled).union(table.accepted)),
        map=tuple(
            NO_SITE if packing and table.has(STACKED[REGION_OF[slot]]) else site
            for slot, site in enumerate(sites, 1)
        ),
        rulers=(None,) * len(SLOTS) if table.has(Job.WARBANDS_BOXED) else scene.rulers,
        counts=_counts(table, goal, sites),
    )


def _site(table: Table, goal: Goal, recorded: PlacedSite) -> Site:
    """Where hands have it as recorded, the record's corrections show too."""
    slot, site = recorded.at, table.at(recorded.at)
    if site is None:
        return NO_SITE
    recorded = evolve(recorded, name=site.name, topped_up=site.topped_up)
    as_recorded = (
        site == recorded
        and _built_on(site, table.built) == _built_on(site, one(goal.done, EdificeBuilt))
        and table.lost.sites.count(slot) == goal.lost.sites.count(slot)
    )
    shown = goal.scene.map[slot - 1] if as_recorded else _as_moved(site, table, goal)
    cleaned = goal.event(RelicsCleaned)
    due = next((each for each in cleaned.sites if each.slot == slot), None) if cleaned else None
    in_scene = as_recorded and cleaned in goal.done
    if site.topped_up and not in_scene:
        lacking = (shown.relics_due or 0) - len(shown.relics)
        added = due.added if due and as_recorded else (SOME_RELIC,) * lacking
        return evolve(shown, relics=(*shown.relics, *added))
    if due and in_scene and not site.topped_up:
        return evolve(shown, relics=shown.relics[len(due.added) :])
    return shown


def _built_on(site: PlacedSite, built: EdificeBuilt | None) -> EdificeBuilt | None:
    return built if built and built.slot == site.origin else None


def _as_moved(site: PlacedSite, table: Table, goal: Goal) -> Site:
    if not site.origin:
        plan = one(goal.due, MapCleaned)  # the app's sites have their names as soon as they turn
        dealt = plan.map[site.at - 1].name if plan and site.at in plan.dealt else site.name
        return Site(dealt if site.turned_up else site.name, site.turned_up)
    was = (table.ended or goal.scene.map)[site.origin - 1]
    if built := _built_on(site, table.built):
        there = next((card for card in descriptions(built.denizen) if card in was.cards), None)
        was = was.swap(there, built.edifice) if there else was
    cards = (
        (card if site.has_denizens else None) if card in was.denizens else site.edifice(was)
        for card in was.cards
    )
    relics = () if site.origin in table.lost.relics else was.relics
    return Site(was.name, was.faceup or site.turned_up, tuple(filter(None, cards)), relics)


def _counts(table: Table, goal: Goal, sites: Map) -> Counts:
    counts, added = goal.scene.counts, one(goal.done, CardsAdded)
    drawn = Counter(table.added)
    drawn.subtract(by_suit(added.cards if added else ()))
    recorded = one(goal.done, CardsRemoved)
    removed = (table.removed or 0) - (len(recorded.cards) if recorded else 0)
    dealt = sum(len(a.relics) - len(b.relics) for a, b in zip(sites, goal.scene.map, strict=True))

    def less(count: int | None, gone: int) -> int | None:
        return None if count is None else max(0, count - gone)

    stacks = zip(Suit, counts.archive_suits or (), strict=False)
    return evolve(
        counts,
        world=counts.world + drawn.total() - removed,
        archive=less(counts.archive, drawn.total()),
        archive_suits=counts.archive_suits and tuple(max(0, n - drawn[s]) for s, n in stacks),
        dispossessed=less(counts.dispossessed, -removed),
        relic_deck=less(counts.relic_deck, dealt),
        site_deck=len(SITES) - len(table.sites),
    )
