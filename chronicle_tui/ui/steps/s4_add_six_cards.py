"""Step 4: the suit wheel, with its three, two and one."""

from chronicle_tui.core.engine.decisions import Decision
from chronicle_tui.core.engine.events import CardsAdded
from chronicle_tui.core.engine.scene import Scene
from chronicle_tui.core.steps.s4_add_six_cards import three_two_one
from chronicle_tui.core.view import Preview
from chronicle_tui.ui.steps.frame import StepScreen
from chronicle_tui.ui.widgets.answers.base import Answers
from chronicle_tui.ui.widgets.answers.lists import Choice
from chronicle_tui.ui.widgets.answers.numbers import Counters
from chronicle_tui.ui.widgets.answers.picker import Picker
from chronicle_tui.ui.widgets.answers.tiles import SuitTiles
from chronicle_tui.ui.widgets.figures.base import first
from chronicle_tui.ui.widgets.figures.wheel import Wheel
from chronicle_tui.ui.widgets.table.marks import Marks
from chronicle_tui.words.hands.action import Spot


class AddSixCards(StepScreen):
    step = 4
    touches = (Spot.WORLD_DECK,)

    def __init__(self) -> None:
        super().__init__(Answers(SuitTiles(), Choice(), Picker(), Counters()), Wheel())

    def picture(self, foreseen: Preview, draft: Decision) -> tuple[Scene, Marks]:
        added = first(foreseen.events, CardsAdded)
        sources = tuple(three_two_one(added.suit)) if added else (Spot.ARCHIVE, Spot.DISPOSSESSED)
        return foreseen.scene, Marks((*self.touches, *sources))
