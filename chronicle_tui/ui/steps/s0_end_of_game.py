"""Before step 1: who won, and how."""

from chronicle_tui.ui.steps.frame import StepScreen
from chronicle_tui.ui.widgets.answers.base import Answers
from chronicle_tui.ui.widgets.answers.lists import Choice
from chronicle_tui.ui.widgets.answers.tiles import BoardTiles
from chronicle_tui.ui.widgets.figures.players import LeaveItLying


class EndOfGame(StepScreen):
    step = 0

    def __init__(self) -> None:
        super().__init__(Answers(BoardTiles(), Choice()), LeaveItLying())
