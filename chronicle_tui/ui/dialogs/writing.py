"""Typing or pasting many lines. It is apart from the others because TextArea is slow to import."""

from collections.abc import Callable, Mapping, Sequence

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding
from textual.widgets import TextArea

from chronicle_tui.core.pieces.terms import Refusal
from chronicle_tui.text import printable
from chronicle_tui.ui.dialogs.base import Dialog, T
from chronicle_tui.ui.dialogs.form import Form

INVITATION = "Paste here, or type a file's path."
LONGEST_SHOWN = 100_000  # an editor would take seconds to wrap more


class Editor(TextArea):
    BINDINGS = [Binding("ctrl+j,shift+enter", "new_line", "A new line", show=False)]

    def __init__(self, text: str, placeholder: str) -> None:
        super().__init__(
            printable(text), compact=True, placeholder=placeholder, highlight_cursor_line=False
        )

    def on_mount(self) -> None:
        self.move_cursor(self.document.end)

    def on_paste(self, event: events.Paste) -> None:
        event.prevent_default()
        event.stop()
        self.replace(printable(event.text), *self.selection, maintain_selection_offset=False)

    def action_new_line(self) -> None:
        self.insert("\n")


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


class NoteForm(Form[T]):
    """A note of any number of lines, above the fields. `read` is given the note first."""

    AUTO_FOCUS = "TextArea"

    def __init__(
        self, title: str, note: str, fields: Mapping[str, str], read: Callable[..., T]
    ) -> None:
        super().__init__(title, fields, read)
        self.editor = Editor(
            note, "A note for the history. Ctrl+J starts a new line, and Tab goes on."
        )

    def body(self) -> ComposeResult:
        yield self.editor
        yield from super().body()

    def typed(self) -> list[str]:
        return [self.editor.text, *super().typed()]
