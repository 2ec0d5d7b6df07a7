"""Dialogs for typing. They are apart from the others because text widgets are slow to import."""

from collections.abc import Callable, Mapping, Sequence

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal
from textual.content import Content
from textual.widgets import Input, Label

from chronicle_tui.core.pieces.terms import Refusal
from chronicle_tui.text import one_line, printable
from chronicle_tui.ui.dialogs import Dialog
from chronicle_tui.ui.style import QUIET, paint, prose
from chronicle_tui.ui.widgets.keybar import Hint
from chronicle_tui.ui.widgets.sheet import Sheet

Then = Callable[[], object] | None
LINE_BREAK = "↵"


class Field(Input):
    """Input keeps only the first line of a paste, and passes control characters on."""

    def _on_paste(self, event: events.Paste) -> None:
        event.prevent_default()
        event.stop()
        self.replace(printable(event.text).strip().replace("\n", LINE_BREAK), *self.selection)


class Fields(Dialog):
    """`submit` takes the values, may refuse them, and may return what to do once this is closed."""

    BINDINGS = [
        Binding("down", "app.focus_next"),
        Binding("up", "app.focus_previous"),
    ]

    def __init__(
        self,
        title: str,
        fields: Mapping[str, str],
        submit: Callable[..., Then],
        text: Sequence[str] = (),
        walk: bool = False,
    ) -> None:
        """With `walk`, Enter moves through every field before it submits."""
        super().__init__(title, text)
        self.submit, self.walk = submit, walk
        self.fields = {
            label: Field(
                value.replace("\n", LINE_BREAK), compact=True, select_on_focus=label != "Note"
            )
            for label, value in fields.items()
        }

    def body(self) -> ComposeResult:
        for label, field in self.fields.items():
            yield Horizontal(Label(paint(label)), field, classes="field")

    def hints(self) -> list[Hint]:
        return [("⏎", "Done", "enter")] + [("tab", "Next field", "tab")] * (len(self.fields) > 1)

    def on_input_submitted(self, event: Input.Submitted) -> None:
        if self.walk and event.input is not list(self.fields.values())[-1]:
            self.focus_next()
        elif self.is_active:
            try:
                then = self.submit(
                    *(f.value.replace(LINE_BREAK, "\n") for f in self.fields.values())
                )
            except Refusal as refusal:
                self.refuse(refusal)
            else:
                self.finish(then or self.chronicle.reload)


class PasteBox(Sheet, can_focus=True):
    """Holds a paste exactly as it came, of any size. A terminal may also send it as keys."""

    text = ""

    def on_mount(self) -> None:
        self._show()

    def _show(self) -> None:
        def draw(width: int) -> list[Content]:
            if not self.text:
                return [Content.styled("▏Paste here, or type a file's path.", QUIET)]
            tail = one_line(self.text[-3 * width :]) + "▏"
            return [
                *prose([tail], width)[-4:],
                Content.styled(f"{len(self.text):,} characters", QUIET),
            ]

        self.show(draw)

    def on_paste(self, event: events.Paste) -> None:
        event.stop()
        self.text += "\n" * bool(self.text) + event.text
        self._show()

    def on_key(self, event: events.Key) -> None:
        if event.key == "backspace":
            self.text = self.text[:-1]
        elif event.key == "ctrl+u":
            self.text = ""
        elif event.is_printable:
            self.text += event.character or ""
        else:
            return
        event.stop()
        self._show()


class Paste(Dialog):
    BINDINGS = [Binding("enter", "submit")]

    def __init__(
        self, title: str, text: Sequence[str], submit: Callable[[str], Then], pasted: str
    ) -> None:
        super().__init__(title, text)
        self.submit, self.box = submit, PasteBox(id="paste")
        self.box.text = pasted

    def body(self) -> ComposeResult:
        yield self.box

    def hints(self) -> list[Hint]:
        return [("⏎", "Import", "enter"), ("^u", "Clear", "ctrl+u")]

    def action_submit(self) -> None:
        try:
            if self.is_active:
                self.finish(self.submit(self.box.text))
        except Refusal as refusal:
            self.refuse(refusal)
