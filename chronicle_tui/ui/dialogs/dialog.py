"""What every dialog has: a title, something to read, a place for a refusal, and its buttons."""

from collections.abc import Sequence
from typing import TypeVar

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import HorizontalGroup, Vertical, VerticalScroll
from textual.content import Content
from textual.screen import ModalScreen
from textual.widgets import Label, Static

from chronicle_tui.ui import styles
from chronicle_tui.ui.widgets import ink
from chronicle_tui.ui.widgets.buttons import key_button

T = TypeVar("T")


class Dialog(ModalScreen[T | None]):
    BINDINGS = [
        Binding("escape", "cancel", "Cancel"),
        Binding("enter", "confirm", "Go ahead", priority=True),
    ]
    confirms, cancels = "OK", "Cancel"

    def __init__(self, title: str, text: Sequence[str | Content] = ()) -> None:
        super().__init__()
        self.heading, self.text = title, text
        self.refusal = Static(id="refusal")
        self.refusal.display = False

    def compose(self) -> ComposeResult:
        self.add_class(*styles.size_classes(self.app))
        with Vertical(id="dialog"):
            yield Label(ink.plain(self.heading), id="dialog-title")
            if self.text:
                parts = (ink.plain(part) if isinstance(part, str) else part for part in self.text)
                yield VerticalScroll(Static(ink.lines(parts)), id="dialog-text")
            yield from self.body()
            yield self.refusal
            with HorizontalGroup(id="dialog-buttons"):
                yield from self.buttons()
                if self.cancels:
                    yield key_button("Esc", self.cancels, "screen.cancel", id="cancel")
                yield key_button("Enter", self.confirms, "screen.confirm", id="go", primary=True)

    def body(self) -> ComposeResult:
        yield from ()

    def buttons(self) -> ComposeResult:
        yield from ()

    def on_screen_resume(self, event: events.ScreenResume) -> None:
        event.refresh_styles = False  # it has just been styled

    def refuse(self, refusal: object) -> None:
        """The dialog stays open, with everything that was typed."""
        self.refusal.update(ink.plain(str(refusal)))
        self.refusal.display = True

    def finish(self, value: T | None) -> None:
        if self.is_active:  # a second click must not close the screen beneath
            self.dismiss(value)

    def action_cancel(self) -> None:
        self.finish(None)

    def action_confirm(self) -> None:
        self.finish(None)


class Page(Dialog[None]):
    """Something to read."""

    BINDINGS = [Binding("f1,f2,question_mark", "cancel")]
    confirms, cancels = "Close", ""


class Confirmation(Dialog[bool]):
    def __init__(self, title: str, text: Sequence[str], confirms: str) -> None:
        super().__init__(title, text)
        self.confirms = confirms

    def action_confirm(self) -> None:
        self.finish(True)
