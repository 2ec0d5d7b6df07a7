"""The table as it looks part of the way through the moves."""

from attrs import evolve

from chronicle_tui.core.events import OathVowed
from chronicle_tui.core.oath.terms import boards
from chronicle_tui.core.table import Goal
from chronicle_tui.rulesets.foundations.checklists.table import Job, Made, Table
from chronicle_tui.rulesets.foundations.events import Building, Crowned, EmpireShaped, StarsNamed
from chronicle_tui.rulesets.foundations.world import EMPTY, Map, Scene, own_scene, padded


def picture(table: Table, goal: Goal) -> Scene:
    scene = evolve(own_scene(goal.scene), map=_map(table, goal))
    if vowed := goal.event(OathVowed):
        scene = evolve(scene, oath=vowed.new if table.of(Job.VOW) else vowed.old)
    if crowned := goal.event(Crowned):
        chancellor = next((each.board for each in table.of(Job.CROWN)), crowned.old)
        citizens = {*crowned.citizens, crowned.old} - {each.board for each in table.of(Job.EXILE)}
        citizens = (citizens | {each.board for each in table.of(Job.KNEEL)}) - {chancellor}
        scene = evolve(scene, chancellor=chancellor, citizens=boards(filter(None, citizens)))
    return scene


def _map(table: Table, goal: Goal) -> Map:
    stars, shaped, built = goal.event(StarsNamed), goal.event(EmpireShaped), goal.event(Building)
    sites = dict(enumerate(stars.map if stars else own_scene(goal.scene).map, 1))
    if shaped:
        for slot in sites:
            if slot not in shaped.kept:
                stripped = Made(Job.STRIP, slots=(slot,)) in table.made
                sites[slot] = (shaped.after if stripped else shaped.before)[slot - 1]
        if built and built.slot and built.site:
            sites[built.slot] = built.site if table.of(Job.BUILD) else shaped.after[built.slot - 1]
    for stored in table.of(Job.STORE):
        sites |= dict.fromkeys(stored.slots, EMPTY)
    for closed in table.of(Job.CLOSE_UP):
        return padded(tuple(sites[slot] for slot in closed.slots))
    return tuple(sites.values())
