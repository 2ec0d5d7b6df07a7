"""The Stars."""

from chronicle_tui.core.oath.places import Spot
from chronicle_tui.rulesets.foundations import order
from chronicle_tui.ui.foundations.answers.words import Words
from chronicle_tui.ui.foundations.steps.task import Task
from chronicle_tui.ui.widgets.answers.numbers import Counters


class Stars(Task):
    step, touches = order.STARS, (Spot.SITES,)

    def __init__(self) -> None:
        super().__init__(Words(), Counters())
