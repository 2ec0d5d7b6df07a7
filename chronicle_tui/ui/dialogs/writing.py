"""Pasting seeds or an export."""

from collections.abc import Callable, Sequence

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding

from chronicle_tui.core.refusal import Refusal
from chronicle_tui.ui.dialogs.dialog import Dialog, T
from chronicle_tui.ui.widgets.editor import Editor

INVITATION = "Paste here, or type a file's path."
LONGEST_SHOWN = 100_000  # an editor would take seconds to wrap more


class SourceEditor(Editor):
    """Keeps a paste that is too long to show, such as a whole export, beside the editor."""

    BINDINGS = [Binding("ctrl+u", "clear_all", "Clear", show=False)]
    held = ""

    def action_clear_all(self) -> None:
        self.held, self.text, self.placeholder = "", "", INVITATION

    def on_paste(self, event: events.Paste) -> None:
        if len(event.text) > LONGEST_SHOWN:
            event.prevent_default()
            event.stop()
            self.hold(event.text)

    def hold(self, text: str) -> None:
        self.held, self.text = text, ""
        self.placeholder = f"{len(text):,} characters were pasted."


class Paste(Dialog[T]):
    AUTO_FOCUS = "TextArea"
    confirms = "Import"

    def __init__(
        self, title: str, text: Sequence[str], read: Callable[[str], T], pasted: str = ""
    ) -> None:
        super().__init__(title, text)
        self.read, self.pasted = read, pasted
        self.editor = SourceEditor("", INVITATION)

    def body(self) -> ComposeResult:
        yield self.editor

    def on_mount(self) -> None:
        if self.pasted:
            self.editor.post_message(events.Paste(self.pasted))

    def action_confirm(self) -> None:
        try:
            self.finish(self.read(self.editor.text or self.editor.held))
        except Refusal as refusal:
            self.refuse(refusal)
