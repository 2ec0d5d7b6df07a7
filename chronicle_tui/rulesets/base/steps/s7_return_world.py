"""Step 7. The map is packed as it lies, so nothing in the record changes."""

from collections.abc import Iterator

from chronicle_tui.core.questions import Confirm, Question
from chronicle_tui.core.ruleset import Step
from chronicle_tui.rulesets.base import topics
from chronicle_tui.rulesets.base.events import WorldPacked
from chronicle_tui.rulesets.base.state import State


def questions(state: State) -> Iterator[Question]:
    yield Confirm(topics.PACK, "Pack the world into the box.", default=None, acts=True)


def perform(state: State) -> State:
    world = state.world
    return state.log(WorldPacked(world.map, world.oath, world.citizens))


RULE = (
    "The map becomes one stack with slot 1 on top, each site beneath its own cards.",
    "Nothing is flipped, and the relic deck is not shuffled: the sides and the order are the save.",
)
STEP = Step("Return the World to the Box", "Box", RULE, questions, perform, hands="Map")
