"""Step 7: the stack."""

from chronicle_tui.ui.steps.frame import StepScreen
from chronicle_tui.ui.widgets.answers.base import Answers
from chronicle_tui.ui.widgets.figures.sites import Stack
from chronicle_tui.words.hands.action import Spot


class ReturnTheWorld(StepScreen):
    step = 7
    touches = (Spot.RELIC_DECK, Spot.GOAL, Spot.BOARDS)

    def __init__(self) -> None:
        super().__init__(Answers(), Stack())
