"""The fan mod's export string, once it is unscrambled. It is read, and never written."""

from attrs import evolve

from chronicle_tui.core.game import Unnumbered
from chronicle_tui.rulesets.foundations.strings import record, sections
from chronicle_tui.rulesets.foundations.world import Tally, World, brought_to, totals


def read_string(version: int, body: str) -> Unnumbered:
    return record.of(sections.read(version, body))


def following(before: World, world: World) -> World:
    box, now = before.box, {each.board: each.points for each in totals(world.pad)}
    # Unless a total has fallen, the era goes on, and its games still count towards its end.
    if now and all(now.get(each.board, 0) >= each.points for each in totals(before.pad)):
        since = (Tally(game, ()) for game in range(before.game, world.game))
        world = evolve(world, pad=brought_to((*before.pad, *since), now))
    return evolve(world, eras=before.eras).with_box(era_end=box.era_end, readings=box.readings)
