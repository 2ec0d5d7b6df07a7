"""Dialogs. Each one stays open, with the reason, when what it was told is refused."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, cast

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Vertical
from textual.content import Content
from textual.screen import ModalScreen
from textual.widgets import OptionList

from chronicle_tui.core.engine.decisions import Decision
from chronicle_tui.core.engine.questions import Question
from chronicle_tui.core.pieces.terms import Refusal
from chronicle_tui.text import printable
from chronicle_tui.ui.style import BAD, KEY, Lines, paint, prose
from chronicle_tui.ui.widgets.answer import AnswerBox
from chronicle_tui.ui.widgets.keybar import Hint, draw_keys
from chronicle_tui.ui.widgets.sheet import Draw, Scroller, Sheet

if TYPE_CHECKING:
    from chronicle_tui.ui.app import ChronicleApp

Choice = tuple[str, Callable[[], object]]


class Dialog(ModalScreen[None]):
    """By itself, a page to read."""

    BINDINGS = [
        Binding("escape,enter,f1", "close"),
        Binding("pagedown,down", "page(1)"),
        Binding("pageup,up", "page(-1)"),
    ]

    def __init__(self, title: str, text: Draw | Sequence[str] = ()) -> None:
        super().__init__()
        self.heading = title
        draw = text if callable(text) else lambda width: prose(map(printable, text), width)
        self.scroller = Scroller(Sheet(draw))
        self.scroller.display = bool(text)
        self.error, self.key_bar = Sheet(), Sheet(self._keys, id="dialog-keys")

    @property
    def chronicle(self) -> "ChronicleApp":
        return cast("ChronicleApp", self.app)

    def compose(self) -> ComposeResult:
        with Vertical(id="dialog") as box:
            box.border_title = Content(self.heading)
            yield self.scroller
            yield from self.body()
            yield self.error
            yield self.key_bar

    def body(self) -> ComposeResult:
        yield from ()

    def hints(self) -> list[Hint]:
        return [("↑↓", "Scroll", "pagedown")]

    def _keys(self, width: int) -> Lines:
        return draw_keys(self.hints(), [("esc", "Close", "escape")], width)

    def refuse(self, refusal: Exception) -> None:
        self.error.show(lambda width: prose([printable(str(refusal))], width, BAD)[:5])

    def finish(self, then: Callable[[], object] | None = None) -> None:
        """Close, once only, and then act on the screen beneath."""
        if self.is_active:
            self.dismiss()
            if then:
                self.chronicle.attempt(then)

    def action_close(self) -> None:
        self.finish()

    def action_page(self, direction: int) -> None:
        self.scroller.turn_page(direction)

    def on_sheet_clicked(self, message: Sheet.Clicked) -> None:
        self.chronicle.press_clicked(message.target)


class Menu(Dialog):
    def __init__(
        self, title: str, choices: Sequence[Choice], text: Draw | Sequence[str] = (), key: str = ""
    ) -> None:
        """`key` picks the first choice too, so that the key which opened a warning confirms it."""
        super().__init__(title, text)
        self.choices, self.first_key = choices, key

    def body(self) -> ComposeResult:
        yield OptionList(
            *(
                Content.styled(f"{n} " if n < 10 else "  ", KEY) + paint(label)
                for n, (label, _) in enumerate(self.choices, 1)
            )
        )

    def hints(self) -> list[Hint]:
        count = min(9, len(self.choices))
        return [(f"1-{count} ↑↓", "Pick", "")] * (count > 1) + [("⏎", "Choose", "enter")]

    def on_key(self, event: events.Key) -> None:
        keys = {str(n + 1): n for n in range(min(9, len(self.choices)))} | {self.first_key: 0}
        if event.key in keys:
            event.stop()
            self.finish(self.choices[keys[event.key]][1])

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        self.finish(self.choices[event.option_index][1])


class Ask(Dialog):
    """A question outside the wizard. To ask it again, `commit` returns a line to show."""

    def __init__(
        self,
        title: str,
        question: Question,
        commit: Callable[[Decision], str | None],
        then: Callable[[], object] | None = None,
    ) -> None:
        super().__init__(title)
        self.question, self.commit, self.then = question, commit, then
        self.box = AnswerBox(lambda: self.key_bar.show(self._keys))

    def body(self) -> ComposeResult:
        self._ask()
        yield self.box

    def _ask(self) -> None:
        self.box.ask(self.question, self.app.size.height - 8, fill_in=True, prompted=True)

    def hints(self) -> list[Hint]:
        return [("⏎", "Done", "enter"), *((shown, does, "") for shown, does in self.box.keys)]

    def action_close(self) -> None:
        self.finish(self.then)

    def on_answer_box_submitted(self, message: AnswerBox.Submitted) -> None:
        if message.answer is not self.box.answer or not self.is_active:
            return
        try:
            again = self.commit(message.answer.decision(self.box.house_rule))
        except Refusal as refusal:
            self.refuse(refusal)
            return
        if again is None or self.chronicle.session.campaign.unsaved:
            self.finish(self.then)
        else:
            self._ask()
            self.error.show(lambda width: prose([again], width))
