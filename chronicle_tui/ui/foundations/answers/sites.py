"""Answers that are sites on the map."""

from textual.app import ComposeResult
from textual.binding import Binding
from textual.widgets import Static

from chronicle_tui.core.english import listed
from chronicle_tui.core.oath.scene import Scene
from chronicle_tui.core.oath.terms import SLOTS
from chronicle_tui.core.questions import PickMany, Question
from chronicle_tui.rulesets.foundations import topics
from chronicle_tui.ui.widgets import ink
from chronicle_tui.ui.widgets.answers.answer import Answer, number_keys
from chronicle_tui.ui.widgets.answers.lists import Choice


class Slots(Answer, can_focus=True):
    """Sites, picked on the map itself, which leaves the desk to the moves."""

    BINDINGS = [*number_keys("Pick that site, or unpick it")]
    question: PickMany[int]

    def __init__(self) -> None:
        super().__init__()
        self.line, self.picked = Static(), set[int]()

    def compose(self) -> ComposeResult:
        yield self.line

    def takes(self, question: Question) -> bool:
        return question.topic is topics.KEPT

    def ask(self, question: Question, scene: Scene) -> None:
        assert isinstance(question, PickMany)
        self.question, self.picked = question, set(question.default)
        self._changed()

    def _changed(self) -> None:
        picked = tuple(sorted(self.picked))
        self.line.update(ink.plain(f"Press numbers, or click. Kept: {listed(picked)}"))
        self.draft = self.question.decision(picked)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "number" or parameters[0] in SLOTS

    def action_number(self, slot: int) -> None:
        self.doubt = self.question.options[slot - 1].why_not
        if not self.doubt:
            self.picked ^= {slot}
            self._changed()

    def pick_slot(self, slot: int) -> bool:
        self.action_number(slot)
        return True


class BuildAt(Choice):
    """A site's key is its slot, as on the map."""

    BINDINGS = [Binding("0", "number(0)", "Don't build", show=False)]

    def takes(self, question: Question) -> bool:
        return question.topic is topics.BUILD

    def numbers(self) -> list[int]:
        return [option.slot for option in self.options]
