"""The fan mod's export string, once it is unscrambled. It is read, and never written."""

from attrs import evolve

from chronicle_tui.core.game import Unnumbered
from chronicle_tui.rulesets.foundations.strings import record, sections
from chronicle_tui.rulesets.foundations.world import World


def read_string(version: int, body: str) -> Unnumbered:
    return record.of(sections.read(version, body))


def following(before: World, world: World) -> World:
    box = before.box
    return evolve(world, eras=before.eras).with_box(era_end=box.era_end, readings=box.readings)
