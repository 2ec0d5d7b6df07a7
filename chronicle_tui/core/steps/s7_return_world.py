"""Step 7. The map is packed as it lies, so nothing in the record changes."""

from collections.abc import Iterator

from chronicle_tui.core.engine.decisions import Topic
from chronicle_tui.core.engine.events import WorldPacked
from chronicle_tui.core.engine.questions import Question, confirm
from chronicle_tui.core.engine.state import State


def questions(state: State) -> Iterator[Question]:
    yield confirm(Topic.PACK, "Pack the world into the box.")


def perform(state: State) -> State:
    world = state.world
    return state.log(WorldPacked(world.map, world.oath, world.citizens))
