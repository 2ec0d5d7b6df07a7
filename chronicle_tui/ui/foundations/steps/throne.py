"""The Throne, from Citizenship to the oath."""

from chronicle_tui.core.oath.places import Spot
from chronicle_tui.rulesets.foundations import order
from chronicle_tui.ui.foundations.answers.pad import PadForm
from chronicle_tui.ui.foundations.answers.rows import RowsPicker
from chronicle_tui.ui.foundations.answers.sites import BuildAt, Slots
from chronicle_tui.ui.foundations.steps.task import Task
from chronicle_tui.ui.step_screen import StepScreen
from chronicle_tui.ui.widgets.answers.answer import Answers
from chronicle_tui.ui.widgets.answers.lists import Choice, Ticks
from chronicle_tui.ui.widgets.answers.numbers import Counters
from chronicle_tui.ui.widgets.answers.picker import Picker
from chronicle_tui.ui.widgets.answers.tiles import OathTiles


class Citizenship(Task):
    step, touches = order.CITIZENSHIP, (Spot.BOARDS,)

    def __init__(self) -> None:
        super().__init__(Ticks(), RowsPicker(), Choice())


class Empire(Task):
    step = order.EMPIRE

    def __init__(self) -> None:
        super().__init__(Slots(), Ticks())


class Build(Task):
    step = order.BUILD

    def __init__(self) -> None:
        super().__init__(BuildAt(), Choice(), Picker(), Ticks())


class Relics(Task):
    step, touches = order.RELICS, (Spot.RELICS,)

    def __init__(self) -> None:
        super().__init__(Counters())


class Score(Task):
    step = order.SCORE

    def __init__(self) -> None:
        super().__init__(PadForm(), Choice())


class Vow(Task):
    step, touches = order.OATH, (Spot.GOAL,)

    def __init__(self) -> None:
        StepScreen.__init__(self, Answers(OathTiles()))  # the oaths are their own figure

    def enter_leads_the_moves(self) -> bool:
        return False  # the map shows its one move
