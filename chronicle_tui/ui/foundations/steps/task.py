"""What the steps of all five tasks share."""

from chronicle_tui.core.decisions import Decision
from chronicle_tui.core.events import one
from chronicle_tui.core.oath.scene import Scene
from chronicle_tui.core.view import Preview
from chronicle_tui.rulesets.foundations import RULESET, order
from chronicle_tui.rulesets.foundations.events import Crowned
from chronicle_tui.ui.foundations import pictures, room
from chronicle_tui.ui.step_screen import StepScreen
from chronicle_tui.ui.widgets.answers.answer import Answer, Answers
from chronicle_tui.ui.widgets.canvas import clipped
from chronicle_tui.ui.widgets.scene.marks import Marks


class Task(StepScreen):
    ruleset = RULESET

    def __init__(self, *ways: Answer) -> None:
        super().__init__(Answers(*ways), room.figures()[self.step - 1]() if self.step else None)

    def draw(self) -> None:
        super().draw()
        # That a lineage is in the box, or a slot empty, needs no explaining.
        self.answers.why.display = any(option.bendable for option in self.answers.barred)

    def on_mount(self) -> None:
        self.screen_layout_refresh_signal.subscribe(self, self._laid_out, immediate=True)

    def enter_leads_the_moves(self) -> bool:
        """A choice may crowd some of them out, and they must not pass unseen."""
        checklist = self.checklist
        crowded = len(checklist.actions) > checklist.scrollable_content_region.height
        return crowded and checklist.ticked is None and not self.foreseen.refusal

    def _laid_out(self, _: object) -> None:
        if self.checklist.actions and self.checklist.ticked is None:
            self.ask()  # only now is it known what Enter does

    def whose(self) -> str:
        crowned = one((e for page in self.view.pages for e in page.events), Crowned)
        if crowned is None:
            return "everyone"
        board = {order.WORLD: crowned.world_task, order.BEACON: crowned.beacon_task}.get(
            self.step, crowned.winner
        )
        name = self.view.outcome.story.name(board)
        return clipped(name, 14) if name else str(board)

    def picture(self, foreseen: Preview, draft: Decision) -> tuple[Scene, Marks]:
        return pictures.picture(foreseen, draft, self.touches)

    def drawn(self, foreseen: Preview) -> Preview:
        return pictures.with_the_past(self.view.pages, foreseen)
