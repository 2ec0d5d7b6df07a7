"""Numbers for the score pad."""

from textual.app import ComposeResult
from textual.binding import Binding

from chronicle_tui.core.game import Outcome
from chronicle_tui.core.oath.scene import Scene
from chronicle_tui.core.questions import Question
from chronicle_tui.rulesets.foundations.answers import (
    Pad,
)
from chronicle_tui.ui.widgets import ink
from chronicle_tui.ui.widgets.answers.numbers import Counters

MOST_ON_THE_PAD = 7


class PadForm(Counters):
    BINDINGS = [
        Binding("down", "move(1)", "The next number", show=False, priority=True),
        Binding("up", "move(-1)", "The one before", show=False, priority=True),
    ]
    leads = True

    def __init__(self) -> None:
        super().__init__(MOST_ON_THE_PAD)
        self.all = self.counters

    def compose(self) -> ComposeResult:
        yield from self.all

    def on_mount(self) -> None:
        for counter in self.all:
            self.watch(counter.field, "value", self._changed, init=False)

    @property
    def rows(self) -> int:
        return 0 if self.question is None else MOST_ON_THE_PAD  # it needs the figure's width

    def takes(self, question: Question) -> bool:
        return isinstance(question, Pad)

    def ask(self, question: Question, scene: Scene) -> None:
        assert isinstance(question, Pad)
        self.counters = self.all[: len(question.labels)]
        for counter in self.all:
            counter.display = counter in self.counters
        super().ask(question, scene)
        for counter, label in zip(self.counters, question.labels, strict=True):
            counter.label.update(ink.named(label, Outcome(story=self.story)))

    def _changed(self) -> None:
        self.doubt = ""
        self.draft = self.question.decision(tuple(int(c.field.value or 0) for c in self.counters))

    def action_move(self, step: int) -> None:
        at = next((n for n, each in enumerate(self.counters) if each.field.has_focus), 0)
        self.screen.set_focus(self.counters[(at + step) % len(self.counters)].field)

    def ready(self) -> bool:
        return self.given()
