"""Picking one thing from a list."""

from collections.abc import Sequence

from textual import events
from textual.app import ComposeResult
from textual.content import Content
from textual.widgets import OptionList

from chronicle_tui.core.questions import Option
from chronicle_tui.ui.dialogs.dialog import Dialog, T
from chronicle_tui.ui.widgets import ink
from chronicle_tui.ui.widgets.answers.answer import number_keys


class Menu(Dialog[T]):
    AUTO_FOCUS = "OptionList"
    BINDINGS = [*number_keys("Choose that line")]
    confirms = "Choose"

    def __init__(
        self,
        title: str,
        choices: Sequence[tuple[str | Content, T]],
        text: Sequence[str | Content] = (),
        shortcuts: Sequence[str] = (),
    ) -> None:
        """`shortcuts` are keys for the choices, in their order, besides the numbers."""
        super().__init__(title, text)
        self.choices, self.shortcuts = choices, shortcuts
        labels = (ink.plain(label) if isinstance(label, str) else label for label, _ in choices)
        self.list = OptionList(
            *(ink.numbered(*each) for each in enumerate(labels, 1)), compact=True
        )

    def body(self) -> ComposeResult:
        yield self.list

    def action_number(self, number: int) -> None:
        if number <= len(self.choices):
            self.finish(self.choices[number - 1][1])

    def action_confirm(self) -> None:
        self.action_number((self.list.highlighted or 0) + 1)

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        self.action_number(event.option_index + 1)

    def on_key(self, event: events.Key) -> None:
        if event.key in self.shortcuts:
            event.stop()
            self.action_number(self.shortcuts.index(event.key) + 1)


def why_not(barred: Sequence[Option]) -> Menu[Option | None]:
    """Says why, and returns the option that a house rule is to allow. Enter alone allows none."""
    labels: dict[str, list[str]] = {}
    for option in barred:
        labels.setdefault(option.why_not, []).append(option.label)
    reasons = [
        Content.assemble(ink.paint(", ".join(each)).stylize("bold"), f"\n{reason}")
        for reason, each in labels.items()
    ]
    bendable = [(f"Allow as a house rule: {o.label}", o) for o in barred if o.bendable]
    return Menu(
        "Not allowed", [("Keep to the rules", None), *bendable], [Content("\n\n").join(reasons)]
    )
