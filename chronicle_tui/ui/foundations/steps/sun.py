"""The Sun: legacies, and the crown."""

from attrs import evolve

from chronicle_tui.core.decisions import Decision
from chronicle_tui.core.events import one
from chronicle_tui.core.oath.places import Spot
from chronicle_tui.core.oath.scene import Scene
from chronicle_tui.core.view import Preview
from chronicle_tui.rulesets.foundations import LINEAGES, order
from chronicle_tui.rulesets.foundations.events import Crowned
from chronicle_tui.ui.foundations import pictures
from chronicle_tui.ui.foundations.answers.pad import PadForm
from chronicle_tui.ui.foundations.answers.rows import RowsPicker
from chronicle_tui.ui.foundations.steps.task import Task
from chronicle_tui.ui.widgets.answers.lists import Choice, Ticks
from chronicle_tui.ui.widgets.answers.picker import Picker
from chronicle_tui.ui.widgets.answers.tiles import BoardTiles
from chronicle_tui.ui.widgets.scene.marks import Marks


class Legacies(Task):
    step = order.LEGACIES

    def __init__(self) -> None:
        super().__init__(RowsPicker(), Ticks(), Picker(), Choice(), PadForm())


class Crown(Task):
    step, touches = order.CROWN, (Spot.BOARDS,)

    def __init__(self) -> None:
        super().__init__(BoardTiles(LINEAGES))

    def draw(self) -> None:
        self.view = evolve(self.view, scene=self._crowned(self.view.scene))
        super().draw()

    def picture(self, foreseen: Preview, draft: Decision) -> tuple[Scene, Marks]:
        return self._crowned(foreseen.scene), Marks(self.touches)

    def _crowned(self, scene: Scene) -> Scene:
        """The boards have changed before the tasks are shared out, which ends the step."""
        crowned = one(self.view.goal.due, Crowned)
        return pictures.after_the_crown(scene, crowned) if crowned else scene
