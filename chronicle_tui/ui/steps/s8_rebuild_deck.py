"""Step 8: the three piles."""

from chronicle_tui.ui.steps.frame import StepScreen
from chronicle_tui.ui.widgets.answers.base import Answers
from chronicle_tui.ui.widgets.answers.numbers import Counters
from chronicle_tui.ui.widgets.figures.cards import ThreePiles
from chronicle_tui.words.hands.action import Spot


class RebuildTheDeck(StepScreen):
    step = 8
    touches = (Spot.WORLD_DECK,)

    def __init__(self) -> None:
        super().__init__(Answers(Counters()), ThreePiles())
