"""The World and the Beacon."""

from chronicle_tui.core.oath.places import Spot
from chronicle_tui.rulesets.foundations import order
from chronicle_tui.ui.foundations.answers.in_order import InOrder
from chronicle_tui.ui.foundations.steps.task import Task
from chronicle_tui.ui.widgets.answers.lists import Choice
from chronicle_tui.ui.widgets.answers.numbers import Counters


class World(Task):
    step, touches = order.WORLD, (Spot.WORLD_DECK, Spot.DISPOSSESSED)

    def __init__(self) -> None:
        super().__init__(Counters())


class Beacon(Task):
    step, touches = order.BEACON, (Spot.STACKS,)

    def __init__(self) -> None:
        super().__init__(InOrder(), Choice(), Counters())
