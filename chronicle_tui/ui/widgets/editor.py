"""Typing many lines. It is apart from the fields because TextArea is slow to import."""

from textual import events
from textual.binding import Binding
from textual.widgets import TextArea

from chronicle_tui.text import printable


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
        if not self.read_only:
            self.replace(printable(event.text), *self.selection, maintain_selection_offset=False)

    def action_new_line(self) -> None:
        self.insert("\n")
