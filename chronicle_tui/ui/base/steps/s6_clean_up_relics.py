"""Step 6: relics going to their sites."""

from chronicle_tui.core.decisions import Decision
from chronicle_tui.core.events import one
from chronicle_tui.core.oath.places import Spot
from chronicle_tui.core.oath.scene import Scene
from chronicle_tui.core.view import Preview
from chronicle_tui.rulesets.base import RULESET, order
from chronicle_tui.rulesets.base.events import RelicsCleaned
from chronicle_tui.ui.base.figures.sites import RelicsToSites
from chronicle_tui.ui.step_screen import StepScreen
from chronicle_tui.ui.widgets.answers.answer import Answers
from chronicle_tui.ui.widgets.answers.picker import Picker
from chronicle_tui.ui.widgets.scene.marks import Marks


class CleanUpRelics(StepScreen):
    ruleset, step = RULESET, order.RELICS
    touches = (Spot.RELICS,)

    def __init__(self) -> None:
        super().__init__(Answers(Picker()), RelicsToSites())

    def picture(self, foreseen: Preview, draft: Decision) -> tuple[Scene, Marks]:
        cleaned = one(foreseen.events, RelicsCleaned)
        served = (due.slot for due in cleaned.sites) if cleaned else ()
        return foreseen.scene, Marks((*self.touches, *served))
