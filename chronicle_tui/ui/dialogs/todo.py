"""Work for hands outside a step: putting pieces back, or mending a mistake."""

from collections.abc import Sequence

from textual.app import ComposeResult
from textual.binding import Binding
from textual.widgets import Label, Static

from chronicle_tui.core.engine.scene import Scene
from chronicle_tui.ui.dialogs.base import Dialog
from chronicle_tui.ui.widgets import ink
from chronicle_tui.ui.widgets.bars import rewrite
from chronicle_tui.ui.widgets.buttons import key_button
from chronicle_tui.ui.widgets.checklist import Checklist
from chronicle_tui.ui.widgets.table.marks import Marks
from chronicle_tui.ui.widgets.table.mat import Mat
from chronicle_tui.words.hands.action import Action, tables


class ToDo(Dialog[bool]):
    """It shows the map, which follows the actions as they are ticked."""

    AUTO_FOCUS = "Checklist"
    BINDINGS = [Binding("space", "tick", "Tick this action")]
    confirms = "All done"

    def __init__(
        self, title: str, actions: Sequence[Action], scene: Scene, cancels: str = ""
    ) -> None:
        super().__init__(title, mat=Mat())
        self.actions, self.scenes, self.cancels = actions, tables(scene, actions), cancels
        self.checklist = Checklist(detailed=True)
        self.prompt, self.hint = Label(id="prompt"), Static(id="hint")

    def body(self) -> ComposeResult:
        yield from (self.prompt, self.hint, self.checklist)

    def buttons(self) -> ComposeResult:
        yield key_button("Space", "Next", "screen.tick", id="tick")

    def on_mount(self) -> None:
        self.checklist.show(self.actions, 0)
        self.watch(self.checklist, "ticked", self._lead)

    def _lead(self) -> None:
        action = self.checklist.at_hand
        assert self.mat is not None
        self.mat.show(
            self.scenes[self.checklist.ticked or 0], Marks.of(action) if action else Marks()
        )
        rewrite(self.prompt, ink.plain(action.text if action else "That is all. Press Enter."))
        rewrite(self.hint, ink.plain(action.detail if action else ""))

    def action_tick(self) -> None:
        self.checklist.tick()

    def action_confirm(self) -> None:
        self.finish(True)
