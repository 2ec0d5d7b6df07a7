"""Step 7: the stack."""

from chronicle_tui.core.moves import Spot
from chronicle_tui.ui.base.figures.sites import Stack
from chronicle_tui.ui.step_screen import StepScreen
from chronicle_tui.ui.widgets.answers.answer import Answers


class ReturnTheWorld(StepScreen):
    step = 7
    touches = (Spot.RELIC_DECK, Spot.GOAL, Spot.BOARDS)

    def __init__(self) -> None:
        super().__init__(Answers(), Stack())
