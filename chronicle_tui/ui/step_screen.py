"""The frame that the steps share. It knows none of them: each brings its answers and its figure."""

from collections.abc import Sequence
from functools import partial
from typing import ClassVar

from attrs import evolve
from textual import events
from textual.app import ComposeResult
from textual.binding import Binding
from textual.content import Content
from textual.widget import Widget

from chronicle_tui.core.decisions import Decision
from chronicle_tui.core.oath.places import Place
from chronicle_tui.core.oath.scene import Scene
from chronicle_tui.core.questions import Confirm, Count, PickMany, PickOne
from chronicle_tui.core.ruleset import Ruleset
from chronicle_tui.core.table import Table
from chronicle_tui.core.view import Preview, StepView, at_work
from chronicle_tui.core.work import Work
from chronicle_tui.ui.desk import DeskScreen
from chronicle_tui.ui.dialogs.menu import why_not
from chronicle_tui.ui.flows import sheet
from chronicle_tui.ui.screen import Decided, Drafted, Shows
from chronicle_tui.ui.widgets import ink
from chronicle_tui.ui.widgets.answers.answer import Answers
from chronicle_tui.ui.widgets.bars import Rail, Stop, TitleBar, rewrite, step_title
from chronicle_tui.ui.widgets.buttons import relabel
from chronicle_tui.ui.widgets.checklist import Checklist
from chronicle_tui.ui.widgets.figure import Figure
from chronicle_tui.ui.widgets.scene.marks import Marks
from chronicle_tui.ui.widgets.scene.site import SiteCard
from chronicle_tui.words.labels import outcome_line
from chronicle_tui.words.seats import with_names

SMALL_DESK = 5  # rows for a list at 80x24. A longer one shrinks the piles to a line
PICK_FIRST = "Pick one first. Space then leads the work."


class StepScreen(DeskScreen[StepView]):
    """Each is installed once, and shown every question of its step."""

    BINDINGS = [
        Binding(
            "enter", "confirm", "Give this answer, or finish the step", show=False, priority=True
        ),
        Binding("space", "tick", "Tick the action at hand", show=False),
        Binding("escape", "app.home", "Leave the steps for now", show=False),
    ]
    in_play, shows = True, Shows.STEP
    ruleset: ClassVar[Ruleset]
    step: ClassVar[int]
    touches: ClassVar[tuple[Place, ...]] = ()

    def __init__(self, answers: Answers, figure: Figure | None = None) -> None:
        super().__init__(TitleBar(Rail(self.ruleset.steps, self.step, reached=self.step)))
        self.answers, self.figure, self.checklist = answers, figure, Checklist()
        self._drawing = self._held_back = False
        self.moves: Work | None = None

    def work(self) -> ComposeResult:
        yield from (self.answers, self.checklist)

    def buttons(self) -> ComposeResult:
        yield self.answers.why

    def aside(self) -> ComposeResult:
        if self.figure:
            yield self.figure

    def picture(self, foreseen: Preview, draft: Decision) -> tuple[Scene, Marks]:
        """The scene while a question is being answered."""
        return foreseen.scene, Marks(self.touches)

    def drawn(self, foreseen: Preview) -> Preview:
        """What the figure is given."""
        return foreseen

    def whose(self) -> str:
        """The step, where the rules give it to somebody."""
        return ""

    def effect(self) -> str:
        """What the answer so far would do, where that is worth more than the question's hint."""
        return ""

    def enter_leads_the_moves(self) -> bool:
        """Instead of finishing the step."""
        return False

    def help(self) -> Sequence[str]:
        return self.ruleset.steps[self.step].rule

    def on_mount(self) -> None:
        self.watch(self.answers, "draft", self._answer_changed, init=False)
        for way in self.answers.ways:
            self.watch(way, "takes_enter", self._repaint, init=False)
        self.watch(self.answers, "slot", self._repaint, init=False)
        self.watch(self.answers, "doubt", self._repaint, init=False)
        self.watch(self.checklist, "ticked", self._ticked, init=False)

    # Showing the view

    def draw(self) -> None:
        view, answers = self.view, self.answers
        self.bar.entitle(*step_title(self.ruleset.steps, self.step, self.whose()))
        rewrite(self.margin, self._margin_notes())
        self._drawing = True
        if self.figure:
            self.figure.show(None)  # or a refused answer would leave an earlier question's
        self.checklist.seated, self.scene_view.mat.story = view.outcome, view.outcome.story
        answers.ask(view.question, view.scene, view.outcome.story)
        self._foresee(view.table, view.since)
        self._drawing = False
        # A class restyles all that is beneath its widget, so each is set as low as it can be.
        acts, current = view.question.acts, answers.current
        rows = (current.rows if current else 0) + (1 if view.question.hint else 0)
        if current:
            current.set_class(acts, "-acting")
        fills = not acts or (current is not None and current.is_picture)
        answers.set_class(not fills, "-brief", update=False)
        self.app.stylesheet.apply(answers)
        self.checklist.set_class(fills, "-brief")
        if self.figure:
            naming = current is not None and current.names_cards and not acts
            self.figure.set_class(naming or rows > SMALL_DESK + 1, "-crowded-out")
            self.figure.set_class(acts, "-acting")
            self.figure.set_class(current is not None and current.is_wide, "-boards")
        longest = max(rows, len(self.checklist.actions) - 1)
        self.scene_view.make_way("-long-list", longest > SMALL_DESK)
        # A choice comes before the work, and a name or a count after it.
        order = (answers, self.checklist) if self._choosing else (self.checklist, answers)
        work = self.query_one("#work")
        if work.children[0] is not order[0]:
            work.move_child(order[0], before=order[1])
        self.checklist.display = view.question.acts
        self._paint()
        self.set_focus(self._entry)

    @property
    def _entry(self) -> Widget:
        """What the keys go to, which is never something hidden."""
        current = self.answers.current
        return current.entry if current and not self._held_back else self.checklist

    @property
    def _choosing(self) -> bool:
        way = self.answers.current
        return isinstance(self.view.question, PickOne | PickMany) or bool(way and way.leads)

    def _margin_notes(self) -> Content:
        done = [line for page in self.view.pages for line in self.ruleset.reports.tell(page.events)]
        if self.view.outcome.winner:
            done.insert(0, outcome_line(self.view.game, self.view.outcome))
        rule = [ink.heading("The rule"), ink.plain("\n\n".join(self.help()), "$dim")]
        so_far = [ink.heading("So far"), *(ink.plain(line, "$dim") for line in done), Content("")]
        return ink.lines([*so_far, *rule] if done else rule)

    def _foresee(self, table: Table, since: Table | None, led: bool = False) -> None:
        """`led` keeps the list at hand though nothing of it is ticked."""
        view = self.view
        self.foreseen = self.answers.preview(view.foresee)
        unready = self.answers.unpicked or (self._choosing and self.foreseen.refusal)
        if unready or not view.question.acts:
            self.moves = None
            self.checklist.show((), None)
        elif not self.foreseen.refusal:
            self.moves = Work.of(table, at_work(view.goal, self.foreseen, self.step), since)
            actions, shown = self.moves.actions, self.checklist.actions
            news = (n for n, each in enumerate(actions) if each.urgent and each not in shown)
            ticked = next(news, self.moves.ticked) if led else self.moves.ticked
            # Where there is something to choose, the question leads until Space is pressed.
            at_once = not self._choosing and (view.by_hand or led)
            self.checklist.show(actions, ticked or (0 if at_once else None))

    def _paint(self) -> None:
        foreseen, checklist, draft = self.foreseen, self.checklist, self.answers.draft
        assert draft is not None
        if self.figure and not (foreseen.refusal and self.figure.subject):
            self.figure.show(self.drawn(foreseen))
        self._hold_back_answer()
        # After an undo the moves may all be made, and only the names are left to give.
        naming = self.answers.current is not None and self.answers.current.names_cards
        self.tick.display = self.view.question.acts and (
            bool(checklist.actions) or self.moves is None
        )
        if checklist.ticked is None or self.moves is None or (naming and not checklist.actions):
            scene, marks = self.picture(foreseen, draft)
            self.scene_view.show(scene, evolve(marks, lit=(*marks.lit, self.answers.slot)))
            self.ask()
            return
        scene = self.moves.scene(checklist.ticked)
        action = checklist.at_hand
        self.scene_view.show(scene, Marks.of(action) if action else Marks())
        self.lead(
            checklist,
            "That is all. Press Enter."
            if self.whose()
            else f"Step {self.step} is done. Press Enter.",
            self.answers.enter_does("All done"),
            self.answers.doubt or foreseen.refusal,
        )

    def _hold_back_answer(self) -> None:
        """A name or a count waits for the action that gives it, unless it is being typed."""
        ticked, current = self.checklist.ticked, self.answers.current
        waits = False
        if current and ticked is not None and not self._choosing:
            asks, topic = [each.asks for each in self.checklist.actions], self.view.question.topic
            due = topic in asks[: ticked + 1] if topic in asks else any(asks[: ticked + 1])
            typed = current.takes_enter or current.touched
            waits = not (due or typed or self.checklist.finished)
        if waits != self._held_back:
            self._held_back, self.answers.styles.max_height = waits, 0 if waits else None
            self.set_focus(self._entry)

    def on_key(self, event: events.Key) -> None:
        current = self.answers.current
        if current and current.entry.check_consume_key(event.key, event.character):
            self._type_ahead(event, events.Key(event.key, event.character))

    def on_paste(self, event: events.Paste) -> None:
        self._type_ahead(event, events.Paste(event.text))

    def _type_ahead(self, event: events.Event, again: events.Event) -> None:
        """Typing brings out an answer that is held back, and only then goes into it."""
        if self._held_back and (current := self.answers.current):
            event.stop()
            current.accept_default()
            current.entry.post_message(again)

    def ask(self) -> None:
        question, draft = self.view.question, self.answers.draft
        effect = self.effect()
        hint, colour = (effect, "$good") if effect else (question.hint, "")
        if question.acts and not self.view.by_hand and isinstance(question, Confirm):
            hint = "The app deals, so no hand has to move. Space shows what it does."
        blank = isinstance(question, Count) and draft is not None and not draft.answer
        blank |= self._choosing and not self.answers.given
        refusal = self.answers.doubt or ("" if blank else self.foreseen.refusal)
        finishes = question.acts and not self.enter_leads_the_moves()
        self.say(
            with_names(question.prompt, self.view.outcome),
            refusal or hint,
            self.answers.enter_does("Done" if finishes else "Next"),
            "$bad" if refusal else colour,
        )
        relabel(self.tick, "Space", "Show")

    # Answering

    def _answer_changed(self) -> None:
        if not self._drawing:
            self._drawing = True
            moves, ticked = self.moves, self.checklist.ticked
            if moves:
                self._foresee(moves.tables[ticked or 0], moves.tables[0], led=ticked is not None)
            else:
                self._foresee(self.view.table, self.view.since)
            self._drawing = False
            self._ticked()

    def _repaint(self) -> None:
        if not self._drawing:
            self._paint()

    def _ticked(self) -> None:
        if not self._drawing:
            self._paint()
            self.post_message(Drafted(self.answers.given, self.checklist.ticked, self.view.turn))

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "explain":
            return bool(self.answers.barred)
        return action != "tick" or self.tick.display

    def action_tick(self) -> None:
        current = self.answers.current
        if current and self.answers.unpicked:
            asked = self.view.question
            current.doubt = PICK_FIRST if isinstance(asked, PickOne) else asked.unsure
            return
        if current and isinstance(self.view.question, PickOne):
            current.accept_default()  # hands are about to act on it
        self.checklist.tick()

    def action_confirm(self) -> None:
        if not (self.answers.ready() and self.answers.draft):
            return
        if self.enter_leads_the_moves():
            self.checklist.tick()
        else:
            self.post_message(Decided(self.answers.draft, self.view.turn))

    def action_explain(self) -> None:
        self.app.push_screen(why_not(self.answers.barred), self.answers.bend)

    def on_site_card_picked(self, message: SiteCard.Picked) -> None:
        if not self.answers.pick_slot(message.slot):
            self.start(partial(sheet.open_sheet, at=sheet.AtSite(message.slot)))

    def on_stop_picked(self, message: Stop.Picked) -> None:
        self.start(partial(sheet.open_sheet, at=message.step))

    def on_descendant_focus(self) -> None:
        """A click on the checklist or the margin must not take the keys from the answer."""
        current = self.answers.current
        if current and self.focused and current not in self.focused.ancestors_with_self:
            self.set_focus(self._entry)
