"""Work for hands outside a step, such as putting pieces back."""

from collections.abc import Sequence

from textual.app import ComposeResult
from textual.binding import Binding

from chronicle_tui.ui.dialogs.base import Dialog
from chronicle_tui.ui.widgets.checklist import Checklist
from chronicle_tui.words.hands.action import Action


class ToDo(Dialog[None]):
    """It lies over the desk, so the map stays in sight."""

    AUTO_FOCUS = "Checklist"
    BINDINGS = [Binding("space", "tick", "Tick this action")]
    confirms, cancels = "All done", ""

    def __init__(self, title: str, text: Sequence[str], actions: Sequence[Action]) -> None:
        super().__init__(title, text)
        self.checklist, self.actions = Checklist(), actions

    def body(self) -> ComposeResult:
        yield self.checklist

    def on_mount(self) -> None:
        self.checklist.show(self.actions, 0)

    def action_tick(self) -> None:
        self.checklist.tick()
