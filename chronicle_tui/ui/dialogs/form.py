"""Typing a few lines."""

from collections.abc import Callable, Mapping, Sequence

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import HorizontalGroup
from textual.widgets import Label

from chronicle_tui.core.refusal import Refusal
from chronicle_tui.ui.dialogs.dialog import Dialog, T
from chronicle_tui.ui.widgets import ink
from chronicle_tui.ui.widgets.fields import Field


class Form(Dialog[T]):
    """`read` turns what is typed into the dialog's value, or refuses it."""

    AUTO_FOCUS = "Input"
    BINDINGS = [Binding("down", "app.focus_next"), Binding("up", "app.focus_previous")]

    def __init__(
        self,
        title: str,
        fields: Mapping[str, str],
        read: Callable[..., T],
        text: Sequence[str] = (),
        walk: bool = False,
    ) -> None:
        """With `walk`, Enter moves through every field before it submits."""
        super().__init__(title, text)
        self.read, self.walk = read, walk
        self.fields = {label: Field(value, compact=True) for label, value in fields.items()}

    def body(self) -> ComposeResult:
        for label, entry in self.fields.items():
            yield HorizontalGroup(Label(ink.paint(label)), entry, classes="field")

    def typed(self) -> list[str]:
        return [entry.value for entry in self.fields.values()]

    def action_confirm(self) -> None:
        if self.walk and self.focused is not list(self.fields.values())[-1]:
            self.focus_next("Input")
            return
        try:
            self.finish(self.read(*self.typed()))
        except Refusal as refusal:
            self.refuse(refusal)
