"""Step 3: each site's fate, and the new map."""

from attrs import evolve

from chronicle_tui.core.engine import topics
from chronicle_tui.core.engine.scene import Scene
from chronicle_tui.core.view import Preview
from chronicle_tui.ui.steps.frame import StepScreen
from chronicle_tui.ui.widgets.answers.base import Answers
from chronicle_tui.ui.widgets.answers.lists import Choice, RulerList, Ticks
from chronicle_tui.ui.widgets.answers.picker import Picker
from chronicle_tui.ui.widgets.figures.sites import NewMap
from chronicle_tui.ui.widgets.table.marks import Marks
from chronicle_tui.words.hands.action import Spot


class CleanUpMap(StepScreen):
    step = 3
    touches = (Spot.SITE_DECK,)

    def __init__(self) -> None:
        super().__init__(Answers(RulerList(), Choice(), Ticks(), Picker()), NewMap())

    def picture(self, foreseen: Preview) -> tuple[Scene, Marks]:
        if foreseen.plan is None:
            return foreseen.scene, Marks(self.touches)
        scene, fates = foreseen.scene, foreseen.plan.fates
        if self.view.question.topic in (topics.BUILD, topics.BUILD_SUIT):
            scene = evolve(scene, map=tuple(fate.site for fate in fates))  # with the new edifice
        return scene, Marks(self.touches, fates=fates)
