"""A question outside the wizard, such as a correction."""

from collections.abc import Callable, Sequence

from textual.app import ComposeResult
from textual.content import Content

from chronicle_tui.core.engine import topics
from chronicle_tui.core.engine.decisions import Decision
from chronicle_tui.core.engine.questions import Count, Question
from chronicle_tui.core.engine.scene import Scene
from chronicle_tui.core.view import Preview
from chronicle_tui.ui.dialogs.base import Dialog
from chronicle_tui.ui.dialogs.menu import why_not
from chronicle_tui.ui.widgets import ink
from chronicle_tui.ui.widgets.answers.base import Answers
from chronicle_tui.ui.widgets.answers.lists import Choice, RulerList, Ticks
from chronicle_tui.ui.widgets.answers.map_form import MapForm
from chronicle_tui.ui.widgets.answers.numbers import Counters
from chronicle_tui.ui.widgets.answers.picker import Picker
from chronicle_tui.ui.widgets.answers.tiles import BoardTiles, OathTiles, SuitTiles
from chronicle_tui.ui.widgets.buttons import KeyButton, relabel
from chronicle_tui.ui.widgets.table.marks import fates_of
from chronicle_tui.ui.widgets.table.mat import Mat
from chronicle_tui.ui.widgets.table.site import SiteCard

ON_THE_MAP = (
    topics.TABLE,
    topics.MAP_CARDS,
    topics.SITE,
    topics.BUILD,
    topics.BEASTS,
    topics.OFFER,
)


class Ask(Dialog[Decision]):
    """`why_not` gives the reason that an answer would be refused, if it would. With `foresee`,
    a question about the map is asked under the map."""

    AUTO_FOCUS = ""
    confirms = "Done"

    def __init__(
        self,
        title: str,
        question: Question,
        scene: Scene,
        why_not: Callable[[Decision], str] = lambda _: "",
        foresee: Callable[[Decision], Preview] | None = None,
        news: Sequence[str] = (),
    ) -> None:
        text: list[Content] = [ink.plain(line, "$good") for line in news]
        text.append(ink.plain(question.prompt, "bold"))
        if question.hint:
            text.append(ink.plain(question.hint, "$dim"))
        self.foresee = foresee
        on_map = foresee is not None and question.topic in ON_THE_MAP
        super().__init__(title, text, Mat() if on_map else None)
        self.question, self.scene, self.why_not = question, scene, why_not
        counters = Counters(len(question.labels) if isinstance(question, Count) else 1)
        ways = (
            OathTiles(),
            BoardTiles(),
            SuitTiles(),
            Choice(),
            Ticks(),
            RulerList(),
            MapForm(),
            Picker(fill_in=True),
            counters,
        )
        self.answers = Answers(*[way for way in ways if way.takes(question)][:1])

    def body(self) -> ComposeResult:
        yield self.answers

    def buttons(self) -> ComposeResult:
        yield self.answers.why

    def on_mount(self) -> None:
        self.answers.ask(self.question, self.scene)
        self.set_focus(self.answers.current and self.answers.current.entry)
        self.watch(self.answers, "draft", self._show_map)
        self.watch(self.answers, "slot", self._show_map, init=False)
        self.watch(self.answers, "doubt", self._show_doubt, init=False)
        self.watch(self.answers, "draft", self._say_what_enter_does)
        for way in self.answers.ways:
            self.watch(way, "takes_enter", self._say_what_enter_does)

    def _say_what_enter_does(self) -> None:
        relabel(self.query_one("#go", KeyButton), "Enter", self.answers.enter_does(self.confirms))

    def _show_map(self) -> None:
        if self.mat and self.foresee and self.answers.draft:
            foreseen = self.answers.preview(self.foresee)
            self.mat.show(*fates_of(foreseen, self.answers.draft, lit=(self.answers.slot,)))

    def _show_doubt(self, doubt: str) -> None:
        self.refuse(doubt)
        self.refusal.display = bool(doubt)

    def on_site_card_picked(self, message: SiteCard.Picked) -> None:
        self.answers.pick_slot(message.slot)

    def action_explain(self) -> None:
        self.app.push_screen(why_not(self.answers.barred), self.answers.bend)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "explain" or bool(self.answers.barred)

    def action_confirm(self) -> None:
        if self.answers.ready() and (decision := self.answers.draft):
            if reason := self.foresee(decision).refusal if self.foresee else self.why_not(decision):
                self.refuse(reason)
            else:
                self.finish(decision)
