"""Answers that are counted."""

import re
from itertools import pairwise

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import HorizontalGroup
from textual.widget import Widget
from textual.widgets import Button, Label

from chronicle_tui.core.english import plural
from chronicle_tui.core.oath.scene import Scene
from chronicle_tui.core.questions import Count, Question
from chronicle_tui.ui.widgets import ink
from chronicle_tui.ui.widgets.answers.answer import Answer
from chronicle_tui.ui.widgets.buttons import key_button
from chronicle_tui.ui.widgets.fields import NameField


class NumberField(NameField):
    takes_lists = True

    def passes_on(self, character: str) -> bool:
        return not character.isdigit()


class Counter(HorizontalGroup):
    BINDINGS = [
        Binding("up,plus", "nudge(1)", "One more", show=False),
        Binding("down,minus", "nudge(-1)", "One fewer", show=False),
    ]
    most = 0

    def __init__(self) -> None:
        super().__init__()
        self.label = Label()
        self.field = NumberField(restrict="[0-9]{0,3}", compact=True)
        self.fewer, self.more = key_button("−", ""), key_button("+", "")

    def compose(self) -> ComposeResult:
        yield from (self.fewer, self.field, self.more, self.label)

    def action_nudge(self, step: int) -> None:
        self.field.value = str(max(0, min(self.most, int(self.field.value or 0) + step)))
        self.field.select_all()

    def on_button_pressed(self, event: Button.Pressed) -> None:
        self.action_nudge(1 if event.button is self.more else -1)


class Counters(Answer):
    question: Count

    def __init__(self, count: int = 1) -> None:
        super().__init__()
        self.counters = [Counter() for _ in range(count)]

    def compose(self) -> ComposeResult:
        yield from self.counters

    def on_mount(self) -> None:
        for counter in self.counters:
            self.watch(counter.field, "value", self._changed, init=False)

    @property
    def entry(self) -> Widget:
        return self.counters[0].field

    def takes(self, question: Question) -> bool:
        return isinstance(question, Count) and len(question.labels) == len(self.counters)

    def ask(self, question: Question, scene: Scene) -> None:
        assert isinstance(question, Count)
        self.question, numbers = question, iter(question.default)
        for counter, label in zip(self.counters, question.labels, strict=True):
            counter.most = question.most
            counter.label.update(ink.paint(label))
            counter.field.value = str(next(numbers, ""))
            counter.field.select_all()
        self._changed()

    def _changed(self) -> None:
        self.doubt = ""
        typed = (counter.field.value for counter in self.counters)
        self.draft = self.question.decision(tuple(int(number) for number in typed if number))

    def on_paste(self, event: events.Paste) -> None:
        """Several numbers fill the fields from the cursor on."""
        event.stop()
        fields = [counter.field for counter in self.counters]
        fields = fields[next((n for n, field in enumerate(fields) if field.has_focus), 0) :]
        numbers = re.findall("[0-9]+", event.text)
        if not 0 < len(numbers) <= len(fields) or max(map(len, numbers)) > 3:
            self.doubt = f"Paste {plural(len(fields), 'number')} here, of three digits at most."
            return
        self.doubt = ""
        for field, number in zip(fields, numbers, strict=False):
            field.value = number
            field.select_all()

    def ready(self) -> bool:
        """Enter walks down the fields first."""
        for counter, following in pairwise(self.counters):
            if counter.field.has_focus:
                following.field.focus()
                return False
        return self.given()

    def given(self) -> bool:
        for counter in self.counters:
            counter.field.select_all()  # or after an undo, a new number would be typed onto it
        return True
