"""Step 6: relics going to their sites."""

from chronicle_tui.core.engine.decisions import Decision
from chronicle_tui.core.engine.events import RelicsCleaned
from chronicle_tui.core.engine.scene import Scene
from chronicle_tui.core.view import Preview
from chronicle_tui.ui.steps.frame import StepScreen
from chronicle_tui.ui.widgets.answers.base import Answers
from chronicle_tui.ui.widgets.answers.picker import Picker
from chronicle_tui.ui.widgets.figures.base import first
from chronicle_tui.ui.widgets.figures.sites import RelicsToSites
from chronicle_tui.ui.widgets.table.marks import Marks
from chronicle_tui.words.hands.action import Spot


class CleanUpRelics(StepScreen):
    step = 6
    touches = (Spot.RELIC_DECK,)

    def __init__(self) -> None:
        super().__init__(Answers(Picker()), RelicsToSites())

    def picture(self, foreseen: Preview, draft: Decision) -> tuple[Scene, Marks]:
        cleaned = first(foreseen.events, RelicsCleaned)
        served = (due.slot for due in cleaned.sites) if cleaned else ()
        return foreseen.scene, Marks((*self.touches, *served))
