"""A constellation's name."""

from textual.app import ComposeResult
from textual.widget import Widget

from chronicle_tui.core.oath.scene import Scene
from chronicle_tui.core.questions import Question
from chronicle_tui.rulesets.foundations.answers import (
    LONGEST_NAME,
    Write,
)
from chronicle_tui.text import one_line
from chronicle_tui.ui.widgets.answers.answer import Answer
from chronicle_tui.ui.widgets.fields import NameField


class Words(Answer):
    question: Write

    def __init__(self) -> None:
        super().__init__()
        self.field = NameField(compact=True, max_length=LONGEST_NAME, placeholder="Its name")

    def compose(self) -> ComposeResult:
        yield self.field

    def on_mount(self) -> None:
        self.watch(self.field, "value", self._changed, init=False)

    @property
    def entry(self) -> Widget:
        return self.field

    def takes(self, question: Question) -> bool:
        return isinstance(question, Write)

    def ask(self, question: Question, scene: Scene) -> None:
        assert isinstance(question, Write)
        self.question = question
        self.field.value = question.default
        self._changed()

    def _changed(self) -> None:
        self.draft = self.question.decision(one_line(self.field.value))
