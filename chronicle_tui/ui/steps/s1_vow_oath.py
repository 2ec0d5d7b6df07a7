"""Step 1: the four oaths, as cards."""

from attrs import evolve

from chronicle_tui.core.engine.decisions import Decision
from chronicle_tui.core.engine.events import OathVowed
from chronicle_tui.core.engine.scene import Scene
from chronicle_tui.core.view import Preview
from chronicle_tui.ui.steps.frame import StepScreen
from chronicle_tui.ui.widgets.answers.base import Answers
from chronicle_tui.ui.widgets.answers.tiles import OathTiles
from chronicle_tui.ui.widgets.figures.base import first
from chronicle_tui.ui.widgets.table.marks import Marks
from chronicle_tui.words.hands.action import Spot


class VowAnOath(StepScreen):
    step = 1
    touches = (Spot.GOAL,)

    def __init__(self) -> None:
        super().__init__(Answers(OathTiles()))

    def picture(self, foreseen: Preview, draft: Decision) -> tuple[Scene, Marks]:
        vowed = first(foreseen.events, OathVowed)
        scene = evolve(foreseen.scene, oath=vowed.new) if vowed else foreseen.scene
        return scene, Marks(self.touches)
