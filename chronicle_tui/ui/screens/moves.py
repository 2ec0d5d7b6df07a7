"""The moves that hands owe: after an undo, a redo or a change, and on the quick way."""

from collections.abc import Sequence
from functools import partial

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding

from chronicle_tui.campaigns.session.owed_moves import Finding, Owed
from chronicle_tui.core.english import plural
from chronicle_tui.core.moves import ANY_HANDS
from chronicle_tui.core.questions import PickMany, PickOne
from chronicle_tui.core.ruleset import Ruleset
from chronicle_tui.ui.desk import DeskScreen
from chronicle_tui.ui.flows import moves
from chronicle_tui.ui.rooms import room_of
from chronicle_tui.ui.screen import Shows
from chronicle_tui.ui.widgets import ink
from chronicle_tui.ui.widgets.answers.answer import Answers
from chronicle_tui.ui.widgets.answers.lists import Choice, Ticks
from chronicle_tui.ui.widgets.answers.numbers import Counters
from chronicle_tui.ui.widgets.answers.picker import Picker
from chronicle_tui.ui.widgets.bars import rewrite
from chronicle_tui.ui.widgets.buttons import key_button, relabel
from chronicle_tui.ui.widgets.checklist import Checklist
from chronicle_tui.ui.widgets.scene.marks import Marks


class MovesOwed(DeskScreen[Owed]):
    BINDINGS = [
        Binding("enter", "confirm", "All these moves are made", show=False, priority=True),
        Binding("space", "tick", "Tick the move at hand", show=False),
        Binding("tab", "next_question", "Go to the next move that asks something", show=False),
        Binding("ctrl+o", "matches", show=False, tooltip="The table already matches the record"),
        Binding("escape", "app.home", "Leave the moves for now: they stay owed", show=False),
    ]
    in_play, shows = True, Shows.MOVES

    def __init__(self, ruleset: Ruleset) -> None:
        super().__init__()
        self.ruleset = ruleset
        self.checklist = Checklist()
        self.answers = Answers(*room_of(ruleset).answers(), Choice(), Ticks(), Picker(), Counters())
        self.matches = key_button("^o", "Already so", "screen.matches", id="matches")
        self.differs = key_button("Tab", "Not so?", "screen.next_question", id="differs")
        self._drawing = False

    def work(self) -> ComposeResult:
        yield from (self.answers, self.checklist)

    def buttons(self) -> ComposeResult:
        yield from (self.matches, self.differs)

    def on_mount(self) -> None:
        self.watch(self.checklist, "ticked", self._ticked, init=False)
        self.watch(self.checklist, "highlighted", self._cursor_moved, init=False)
        self.watch(self.answers, "draft", self._say, init=False)
        self.watch(self.answers, "doubt", self._say, init=False)
        for way in self.answers.ways:
            self.watch(way, "takes_enter", self._say, init=False)

    def help(self) -> Sequence[str]:
        return [
            "These moves bring the table to the record. Space ticks one, and Enter "
            "says that all are made. Esc leaves them for later.",
            "If no piece had been moved, or the table is right already, press Ctrl+O. To call a "
            "change off, press Ctrl+Z: the moves that you ticked are then listed to put back.",
            "A move marked ? finds something out. If you find otherwise than it says, Tab goes "
            "there, and you can say what you found.",
            *([self.ruleset.checklists.LANES] if self.view.whole else []),
            *dict.fromkeys(each.loss for each in self.view.actions if each.loss),
        ]

    def draw(self) -> None:
        view = self.view
        what = "The quick way" if view.whole else "Bring the table to the record"
        self.bar.entitle(what, f"· game {view.game} · {plural(len(view.actions), 'move')}")
        rewrite(self.margin, ink.plain("\n\n".join(self.help()), "$dim"))
        self.set_class(view.whole, "-whole")
        self.matches.display = not view.whole
        self.checklist.seated, self.scene_view.mat.story = view.seated, view.seated.story
        hands = dict.fromkeys(step.hands for step in self.ruleset.steps if step.hands != ANY_HANDS)
        self.checklist.lanes, self._drawing = tuple(hands) if view.whole else (), True
        was = self.checklist.at_hand if self.checklist.lanes and self.is_current else None
        ahead = self.cursor if was and self.cursor > view.ticked else None
        self.checklist.show(view.actions, view.ticked)
        if ahead is not None and ahead < len(view.actions):
            self.checklist.highlighted = ahead  # those hands go on from where they are
        self._drawing = False
        self.scene_view.make_way("-long-list", True)
        self._paint()

    @property
    def ticked(self) -> int:
        return self.checklist.ticked or 0

    @property
    def finding(self) -> Finding | None:
        return self.view.findings.get(self.cursor)

    @property
    def cursor(self) -> int:
        """On the quick way's page it is free to go ahead of the ticks."""
        at = self.checklist.highlighted
        return self.ticked if at is None or not self.view.whole else at

    def _cursor_moved(self) -> None:
        if self.checklist.lanes and not self._drawing:
            self._paint()

    def _ticked(self) -> None:
        if not self._drawing:
            self._paint()
            self.start(partial(moves.tick, ticked=self.ticked))

    def _paint(self) -> None:
        action, scene = self.checklist.at_hand, self.view.scene(self.ticked)
        self.scene_view.show(scene, Marks.of(action) if action else Marks())
        if self.finding:
            self.answers.ask(self.finding.question, scene, self.view.seated.story)
        if self.finding and self.answers.current:
            self.answers.current.add_class("-acting")
        self.answers.display = self.finding is not None
        self.set_focus(self.checklist)
        self._say()

    def _say(self) -> None:
        action, finding = self.checklist.at_hand, self.finding
        go = "Next" if self._told or self._next_stop() is not None else "All done"
        if finding:
            go = self.answers.enter_does(go)
        doubt = self.answers.doubt if finding else ""
        self.lead(self.checklist, "That is all. Press Enter.", go, doubt)
        if action and action.loss:
            rewrite(self.hint, ink.plain(f"{self.hint.content} ") + ink.plain(action.loss, "$bad"))
            self.hint.display = True
        elif self.view.whole and not self.cursor and not finding:
            self.say(self.ruleset.checklists.AT_ONCE, go=go)
        relabel(self.tick, "Space", "Tick" if self.view.whole else self.checklist.progress)
        self.differs.display = self.view.whole and any(n >= self.ticked for n in self.view.findings)

    @property
    def _told(self) -> bool:
        """Whether hands have found something other than what the record has."""
        finding, draft = self.finding, self.answers.draft
        return bool(finding and draft and draft.answer != finding.question.default)

    def _next_stop(self) -> int | None:
        ahead = (n for n, each in self.view.findings.items() if each.unsure and n >= self.ticked)
        stops = (n for n in ahead if n != self.cursor)
        return next(stops, None)

    def on_key(self, event: events.Key) -> None:
        """The list keeps the arrows, until something is typed for the move at hand."""
        way = self.answers.current
        if not (self.finding and way and self.focused is self.checklist and event.is_printable):
            return
        picking = isinstance(self.finding.question, PickOne | PickMany)
        if picking and isinstance(way, Choice | Ticks) and event.key in "123456789":
            if way.check_action("number", (int(event.key),)):
                way.action_number(int(event.key))
        elif way.entry.check_consume_key(event.key, event.character):
            event.stop()
            self.set_focus(way.entry)
            way.entry.post_message(events.Key(event.key, event.character))

    def _give(self) -> bool:
        """The answer of the move at hand, if it has one. False if that is all for this key."""
        if self.finding and not self.answers.ready():
            return False
        if self._told and self.answers.draft:
            self.start(partial(moves.found, game=self.view.game, decision=self.answers.draft))
            return False
        return True

    def action_tick(self) -> None:
        if not self._give():
            return
        if self.cursor > self.ticked:
            self.start(partial(moves.tick_early, index=self.cursor))
        elif self.cursor < self.ticked:
            self.checklist.ticked = self.cursor
        else:
            self.checklist.tick()

    def action_confirm(self) -> None:
        if not self._give():
            return
        if (stop := self._next_stop()) is not None:
            self.checklist.ticked = stop
        else:
            self.start(partial(moves.finish, whole=self.view.whole))

    def action_next_question(self) -> None:
        left = [n for n in self.view.findings if n >= self.ticked]
        if left and self._give():
            self.checklist.highlighted = next((n for n in left if n > self.cursor), left[0])

    def action_matches(self) -> None:
        self.start(moves.already_matches)
