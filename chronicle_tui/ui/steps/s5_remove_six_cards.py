"""Step 5: the pool, and what is safe from it."""

from chronicle_tui.ui.steps.frame import StepScreen
from chronicle_tui.ui.widgets.answers.base import Answers
from chronicle_tui.ui.widgets.answers.lists import Choice
from chronicle_tui.ui.widgets.answers.numbers import Counters
from chronicle_tui.ui.widgets.answers.picker import Picker
from chronicle_tui.ui.widgets.answers.tiles import BoardTiles
from chronicle_tui.ui.widgets.figures.cards import Pool
from chronicle_tui.words.hands.action import Spot


class RemoveSixCards(StepScreen):
    step = 5
    touches = (Spot.DISPOSSESSED,)

    def __init__(self) -> None:
        super().__init__(Answers(BoardTiles(), Choice(), Counters(), Picker()), Pool())
