"""Step 2: boards that flip, and the sites that each offer would keep."""

from chronicle_tui.core.engine.decisions import Decision
from chronicle_tui.core.engine.scene import Scene
from chronicle_tui.core.view import Preview
from chronicle_tui.ui.steps.frame import StepScreen
from chronicle_tui.ui.widgets.answers.base import Answers
from chronicle_tui.ui.widgets.answers.lists import Choice, RulerList, Ticks
from chronicle_tui.ui.widgets.answers.map_form import MapForm
from chronicle_tui.ui.widgets.answers.tiles import BoardTiles
from chronicle_tui.ui.widgets.figures.sites import NewMap
from chronicle_tui.ui.widgets.table.marks import Marks, fates_of
from chronicle_tui.words.hands.action import Spot


class OfferCitizenship(StepScreen):
    step = 2
    touches = (Spot.BOARDS,)

    def __init__(self) -> None:
        super().__init__(Answers(BoardTiles(), Choice(), MapForm(), RulerList(), Ticks()), NewMap())

    def picture(self, foreseen: Preview, draft: Decision) -> tuple[Scene, Marks]:
        return fates_of(foreseen, draft, self.touches)
