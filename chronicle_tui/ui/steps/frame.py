"""The frame that the eight steps share: the table above, the question and its effect below."""

from collections.abc import Sequence
from typing import ClassVar, TypeVar

from attrs import evolve
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Container
from textual.content import Content

from chronicle_tui.core.engine import topics
from chronicle_tui.core.engine.questions import Count, NameCards, PickOne
from chronicle_tui.core.pieces.cards import known
from chronicle_tui.core.pieces.terms import FINISHED, STEP_TITLES
from chronicle_tui.core.view import Preview
from chronicle_tui.ui.base import BaseScreen, band
from chronicle_tui.ui.style import (
    BLANK,
    GOOD,
    KEY,
    QUIET,
    WARN,
    Lines,
    clickable,
    heading,
    numbered,
    prose,
)
from chronicle_tui.ui.widgets.answer import AnswerBox
from chronicle_tui.ui.widgets.keybar import Hint
from chronicle_tui.ui.widgets.sheet import Sheet
from chronicle_tui.ui.widgets.table import draw_table, rows_for
from chronicle_tui.words import hands
from chronicle_tui.words.rules import RULES

T = TypeVar("T")
# For these, what matters on the map is its cards, not their fates.
ABOUT_CARDS = (topics.SITE, topics.BEASTS, topics.EDIFICES, topics.EDIFICE)
TALL = 40
CHOSEN_AND_DONE = (topics.OATH, topics.BOARDS, topics.OFFER)


class StepScreen(BaseScreen):
    """Each of these is installed once, and refreshed for every question of its step."""

    step: ClassVar[int]
    in_play = True
    BINDINGS = [Binding("escape", "leave", "Back", show=False)]

    def __init__(self) -> None:
        super().__init__()
        self.table, self.band = Sheet(id="table"), Sheet(id="band")
        self.box = AnswerBox(self._answer_changed, id="answer")
        self.desk = Container(self.box, self.scroller, id="desk")

    def body(self) -> ComposeResult:
        yield from (self.table, self.band, self.desk)

    @staticmethod
    def figure(view: Preview, width: int, tall: bool = False) -> Lines:
        """A picture of what this step does."""
        return []

    def aside(self, view: Preview, width: int) -> Lines:
        """What is shown beside a question that hands don't act on yet."""
        return self.figure(view, width)

    # Taking in the state

    def load(self) -> None:
        app = self.chronicle
        self.turn, self.question = app.session.state.turn, app.session.question(app.spoilers)
        self.doing = self.question.acts and self.question.topic not in CHOSEN_AND_DONE
        self.desk.set_class(self.doing, "doing")
        # The band has the prompt, unless it is busy saying that now is the time to act.
        prompted = self.doing and isinstance(self.question, PickOne | Count)
        self.box.ask(self.question, self._room(), self._slot_labels(), prompted=prompted)
        self.scroller.scroll_home(animate=False, immediate=True)
        self._foresee()

    @property
    def _desk_height(self) -> int:
        """What the bars and the table leave, known before the screen is laid out."""
        rows = rows_for(self.app.size.height)
        return self.app.size.height - 3 * rows - 6 - (rows > 2)

    def _room(self) -> int:
        return min(7, self._desk_height // 2) if self.doing else self._desk_height

    def _slot_labels(self) -> list[str]:
        sites = self.chronicle.session.scene(self.chronicle.spoilers).map
        return [
            s.name if s.faceup and known(s.name) else f"Slot {n}" for n, s in enumerate(sites, 1)
        ]

    def _foresee(self) -> None:
        assert self.box.answer is not None
        decision = self.box.answer.decision(self.box.house_rule)
        self.view = self.chronicle.session.preview(decision, self.chronicle.spoilers)

    # Drawing

    def heading(self) -> Content:
        return clickable(step_heading(self.step), "key:ctrl+g")

    def draw(self) -> None:
        scene, rows, focus = self.view.scene, rows_for(self.app.size.height), self.question.slot
        plan = None if rows == 2 and self.question.topic in ABOUT_CARDS else self.view.plan
        if self.box.room != self._room():
            self.box.resize(self._room())
        self.table.show(
            lambda width: draw_table(scene, width, rows, plan, focus), of=(scene, rows, plan, focus)
        )
        self.band.show(self._band)
        self.page.show(self._page)

    def _band(self, width: int) -> Lines:
        picking = isinstance(self.question, NameCards)
        if self.box.typing:
            button = "Add"
        elif picking and not self.doing and self.box.answer and not self.box.answer.values:
            button = "None"
        else:
            button = "Read on ▼" if self._unread else "Done" if self.question.acts else "Next"
        if not self.doing:
            return band(self.question.prompt, button, width)
        if not self._by_hand:
            return band("The app deals. This is what it will do:", button, width)
        return band(f"Do this now. {self.question.prompt * picking}", button, width)

    @property
    def _by_hand(self) -> bool:
        return self.chronicle.session.game.world.table_deals

    def _page(self, width: int) -> Lines:
        view = self.view
        if view.refusal:
            return prose([view.refusal] * self.box.complete, width, WARN)
        if not self.question.acts:
            return self.aside(view, width)
        tracked = self.chronicle.session.state.world.tracked and self._by_hand
        todo = numbered([a.line for a in hands.actions(view.events, view.scene, tracked)], width)
        if self.doing:
            figure = self.figure(view, width, tall=self.app.size.height >= TALL)
            roomy = len(figure) + len(todo) + 4 < self._desk_height
            return [*[BLANK] * roomy, *figure, *[BLANK] * roomy, *todo]
        return [
            heading("Then do this" if self._by_hand else "This will"),
            *todo,
            BLANK,
            *self.figure(view, width),
        ]

    def hints(self) -> list[Hint]:
        return [*((shown, does, "") for shown, does in self.box.keys), *super().hints()]

    def help(self) -> list[str]:
        return list(RULES[self.step])

    # Answering

    @property
    def _current(self) -> bool:
        """False for keys that were queued here before the wizard moved on."""
        return self.is_active and self.turn == self.chronicle.session.state.turn

    @property
    def _unread(self) -> bool:
        """Enter turns the page first, so that no instruction goes by unseen."""
        return self.doing and self._by_hand and self.scroller.more_below

    def on_mount(self) -> None:
        for scrolled in ("scroll_y", "virtual_size"):
            self.watch(self.scroller, scrolled, self._mind_button, init=False)

    def _mind_button(self) -> None:
        self.call_after_refresh(self.band.show, self._band)

    def _answer_changed(self) -> None:
        if self._current:
            plan = self.view.plan
            self._foresee()
            if self.view.refusal:  # the fates stay put while the cursor passes an illegal answer
                self.view = evolve(self.view, plan=plan)
            self.draw()
            if isinstance(self.question, NameCards):  # only its keys change as it is answered
                self.draw_keys()

    def on_answer_box_submitted(self, message: AnswerBox.Submitted) -> None:
        if not self._current or message.answer is not self.box.answer:
            return
        if self._unread:
            self.scroller.turn_page(1)
        else:
            self.chronicle.commit(message.answer.decision(self.box.house_rule), self.turn)

    def on_sheet_clicked(self, message: Sheet.Clicked) -> None:
        if message.target.startswith("slot:"):
            self.box.click(message.target)

    def action_leave(self) -> None:
        if self.is_active:
            self.chronicle.go_home()


def step_heading(step: int) -> Content:
    done = [("✓ ", GOOD)] * (step - 1) + [(f"[{step}] ", KEY)] * bool(step)
    ahead = " ".join(str(n) for n in range(step + 1, FINISHED))
    where = f"Step {step} of 8 · " if step else ""
    return Content.assemble((f"{where}{STEP_TITLES[step]}  ", "bold"), *done, (ahead, QUIET))


def first(events: Sequence[object], kind: type[T]) -> T | None:
    return next((event for event in events if isinstance(event, kind)), None)
