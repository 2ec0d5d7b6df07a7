"""Picks whose order matters."""

from textual.app import ComposeResult
from textual.binding import Binding
from textual.widget import Widget
from textual.widgets import OptionList, Static

from chronicle_tui.core.oath.scene import Scene
from chronicle_tui.core.questions import Question
from chronicle_tui.rulesets.foundations.answers import (
    PickInOrder,
)
from chronicle_tui.ui.widgets import ink
from chronicle_tui.ui.widgets.answers.answer import Answer, number_keys


class InOrder(Answer):
    """Each number adds its pick to those before it."""

    BINDINGS = [
        *number_keys("Add that one"),
        Binding("backspace", "take_back", "Take the last one back", show=False),
    ]
    question: PickInOrder
    leads = counts_picks = True

    def __init__(self) -> None:
        super().__init__()
        self.list, self.line = OptionList(compact=True), Static()
        self.picks: tuple[object, ...] = ()

    def compose(self) -> ComposeResult:
        yield from (self.line, self.list)

    @property
    def entry(self) -> Widget:
        return self.list

    @property
    def rows(self) -> int:
        return self.list.option_count + self.line.display

    def takes(self, question: Question) -> bool:
        return isinstance(question, PickInOrder)

    def ask(self, question: Question, scene: Scene) -> None:
        assert isinstance(question, PickInOrder)
        self.question, self.picks = question, question.default
        self.line.display = question.repeats
        self._changed()

    def _changed(self) -> None:
        places, picks = self.question.places, self.picks
        made = [f"{place}: {pick}" for place, pick in zip(places, picks, strict=False)]
        made += (f"{place}: ?" for place in places[len(picks) : len(picks) + 1])
        self.line.update(ink.paint(" · ".join(made)))
        placed = {} if self.question.repeats else dict(zip(picks, places, strict=False))
        self.list.set_options(
            ink.numbered(
                n,
                ink.paint(f"{each.label:<8}") + ink.plain(placed.get(each.value, ""), "bold $good"),
            )
            for n, each in enumerate(self.question.options, 1)
        )
        self.list.highlighted, self.doubt = None, ""
        self.draft = self.question.decision(picks)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "number" or parameters[0] in range(1, self.list.option_count + 1)

    def action_number(self, number: int) -> None:
        """One more than fits starts afresh."""
        value = self.question.options[number - 1].value
        if len(self.picks) == len(self.question.places):
            self.picks = ()
        if self.question.repeats or value not in self.picks:
            self.picks = (*self.picks, value)
        self._changed()

    def pick(self, number: int) -> bool:
        if there := self.check_action("number", (number,)):
            self.action_number(number)
        return there and len(self.picks) == len(self.question.places)

    def action_take_back(self) -> None:
        self.picks = self.picks[:-1]
        self._changed()

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        self.action_number(event.option_index + 1)

    def ready(self) -> bool:
        """Enter adds the one that the arrows have gone to."""
        if self.list.highlighted is None:
            return True
        self.action_number(self.list.highlighted + 1)
        return False
