"""A question outside the wizard, such as the census asks."""

from collections.abc import Callable, Sequence

from textual.app import ComposeResult
from textual.content import Content

from chronicle_tui.core.decisions import Decision
from chronicle_tui.core.oath.scene import Scene
from chronicle_tui.core.questions import Count, Question
from chronicle_tui.ui.dialogs.dialog import Dialog
from chronicle_tui.ui.dialogs.menu import why_not
from chronicle_tui.ui.widgets import ink
from chronicle_tui.ui.widgets.answers.answer import Answer, Answers
from chronicle_tui.ui.widgets.answers.lists import Choice, Ticks
from chronicle_tui.ui.widgets.answers.numbers import Counters
from chronicle_tui.ui.widgets.answers.picker import Picker
from chronicle_tui.ui.widgets.answers.tiles import OathTiles
from chronicle_tui.ui.widgets.buttons import KeyButton, relabel


class Ask(Dialog[Decision]):
    """`why_not` gives the reason that an answer would be refused, if it would."""

    AUTO_FOCUS = ""
    confirms = "Done"

    def __init__(
        self,
        title: str,
        question: Question,
        scene: Scene,
        why_not: Callable[[Decision], str] = lambda _: "",
        news: Sequence[str] = (),
        way: Answer | None = None,
    ) -> None:
        text: list[Content] = [ink.plain(line, "$good") for line in news]
        text.append(ink.plain(question.prompt, "bold"))
        if question.hint:
            text.append(ink.plain(question.hint, "$dim"))
        super().__init__(title, text)
        self.question, self.scene, self.why_not = question, scene, why_not
        counters = Counters(len(question.labels) if isinstance(question, Count) else 1)
        ways = (OathTiles(), Choice(), Ticks(), Picker(fill_in=True), counters)
        self.answers = Answers(*[way] if way else [e for e in ways if e.takes(question)][:1])

    def body(self) -> ComposeResult:
        yield self.answers

    def buttons(self) -> ComposeResult:
        yield self.answers.why

    def on_mount(self) -> None:
        self.answers.ask(self.question, self.scene)
        self.set_focus(self.answers.current and self.answers.current.entry)
        self.watch(self.answers, "doubt", self._show_doubt, init=False)
        self.watch(self.answers, "draft", self._say_what_enter_does)
        for way in self.answers.ways:
            self.watch(way, "takes_enter", self._say_what_enter_does)

    def _say_what_enter_does(self) -> None:
        relabel(self.query_one("#go", KeyButton), "Enter", self.answers.enter_does(self.confirms))

    def _show_doubt(self, doubt: str) -> None:
        self.refuse(doubt)
        self.refusal.display = bool(doubt)

    def action_explain(self) -> None:
        self.app.push_screen(why_not(self.answers.barred), self.answers.bend)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "explain" or bool(self.answers.barred)

    def action_confirm(self) -> None:
        if self.answers.ready() and (decision := self.answers.draft):
            if reason := self.why_not(decision):
                self.refuse(reason)
            else:
                self.finish(decision)
