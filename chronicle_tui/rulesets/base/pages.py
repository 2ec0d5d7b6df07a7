"""Reading a Chronicle's finished steps."""

from collections.abc import Sequence

from attrs import evolve

from chronicle_tui.core.events import Event, Page
from chronicle_tui.rulesets.base import order
from chronicle_tui.rulesets.base.cards import RUIN_OF
from chronicle_tui.rulesets.base.events import EdificeBuilt, MapCleaned, RuinRepaired
from chronicle_tui.rulesets.base.world import Map, Scene


def scene_after(pages: Sequence[Page], step: int) -> Scene:
    scene = pages[step].scene
    assert isinstance(scene, Scene)
    return scene


def scene_before(pages: Sequence[Page], step: int) -> Scene:
    """As a finished step found it, with all that the step was told of it."""
    before = scene_after(pages, step - 1)
    return (
        evolve(before, map=map_as_play_ended(pages[step].events)) if step == order.MAP else before
    )


def map_as_play_ended(events: Sequence[Event]) -> Map:
    """A fate's site is from after the build, which is taken back here."""
    cleaned = next(event for event in events if isinstance(event, MapCleaned))
    sites = [fate.site for fate in cleaned.fates]
    for event in events:
        if isinstance(event, EdificeBuilt | RuinRepaired):
            was = event.denizen if isinstance(event, EdificeBuilt) else RUIN_OF[event.edifice]
            sites[event.slot - 1] = sites[event.slot - 1].swap(event.edifice, was)
    return tuple(sites)
