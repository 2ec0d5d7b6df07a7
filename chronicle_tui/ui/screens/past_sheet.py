"""The sheet for a game that is over, which changes only the history.

A recorded game's changes wait to be accepted. A remembered game is saved as it is told, and from
blank its lines follow one another, and then the next game's.
"""

from collections.abc import Sequence
from functools import partial

from attrs import evolve
from textual import events
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import HorizontalGroup, Vertical, VerticalGroup, VerticalScroll
from textual.content import Content
from textual.suggester import SuggestFromList
from textual.widget import Widget
from textual.widgets import Input, OptionList, Static
from textual.widgets.option_list import Option as Row

from chronicle_tui.campaigns.campaign_view import CampaignView
from chronicle_tui.campaigns.stories.edits import StoryEdit
from chronicle_tui.campaigns.stories.past import WORLD_STAYS
from chronicle_tui.core.game import Outcome, Seating
from chronicle_tui.core.oath.cards import SOME_SITE
from chronicle_tui.core.oath.terms import CLOCKWORK_PRINCE, Boards
from chronicle_tui.core.questions import Option
from chronicle_tui.core.refusal import Refusal
from chronicle_tui.core.ruleset import Ruleset
from chronicle_tui.history import chronicler, past_lines, recall
from chronicle_tui.history.past_lines import Line
from chronicle_tui.history.seating import seating_of
from chronicle_tui.ui.desk import DeskScreen
from chronicle_tui.ui.dialogs.seats import HOW, Seat, typed_seating
from chronicle_tui.ui.flows import past, writing
from chronicle_tui.ui.flows.writing import Written
from chronicle_tui.ui.widgets import ink
from chronicle_tui.ui.widgets.answers.answer import Answers
from chronicle_tui.ui.widgets.answers.lists import Choice
from chronicle_tui.ui.widgets.answers.tiles import BoardTiles, OathTiles
from chronicle_tui.ui.widgets.bars import rewrite
from chronicle_tui.ui.widgets.buttons import key_button, relabel
from chronicle_tui.ui.widgets.clear import ClearColumn, ClearRow
from chronicle_tui.ui.widgets.editor import Editor
from chronicle_tui.ui.widgets.fields import Field
from chronicle_tui.ui.widgets.throne import Coronation, Throne

LABEL = 11  # columns
HINTS = {
    Line.SEATS: HOW,
    Line.DATE: "Such as 2025-03-14, or 14 March 2025.",
    Line.TITLE: "Left empty, the app drafts one.",
    Line.STORY: "Saved as you type. Ctrl+J starts a new line. Left empty, the app drafts one.",
}


class Winners(BoardTiles):
    """They don't say which side a board was on, since nobody was asked."""

    def caption(self, option: Option) -> str:
        return "won" if option in self.chosen else ""


class Vows(OathTiles):
    def caption(self, option: Option) -> str:
        return "vowed" if option in self.chosen else ""


class SeatRows(VerticalGroup):
    BINDINGS = [Binding("down", "step(1)", show=False), Binding("up", "step(-1)", show=False)]

    def __init__(self, boards: Boards) -> None:
        self.seats = [Seat(board, None, "", ()) for board in boards]
        super().__init__(*self.seats)

    def show(self, seating: Seating, roster: Sequence[str]) -> None:
        self.known, names = [*roster, CLOCKWORK_PRINCE], {p.board: p.name for p in seating}
        for seat in self.seats:
            seat.field.suggester = SuggestFromList(self.known, case_sensitive=False)
            seat.field.value = names.get(seat.board, "")
            seat.plays.value = seat.board in names

    def action_step(self, step: int) -> None:
        (self.screen.focus_next if step > 0 else self.screen.focus_previous)("SeatField")


class PastSheet(DeskScreen[CampaignView]):
    BINDINGS = [
        Binding("enter", "confirm", "Change this line, or accept", show=False, priority=True),
        Binding("a", "accept", "Accept the changes", show=False),
        Binding("delete,backspace", "forget", "Leave this line blank", show=False),
        Binding("escape", "leave", "Leave this line, or the sheet", show=False),
        Binding("ctrl+r", "same_seats", "Seat the people of the game before", show=False),
        Binding("pagedown", "turn(1)", "Next game", priority=True),
        Binding("pageup", "turn(-1)", "The game before", show=False, priority=True),
    ]

    def __init__(self, number: int, ruleset: Ruleset, at_story: bool = False) -> None:
        super().__init__()
        self.number, self._at_story, self._loaded = number, at_story, False
        self.list = OptionList(compact=True, id="lines")
        self.throne, self.chapter = Throne(), Static()
        self.ruleset, self.seats = ruleset, SeatRows(ruleset.boards)
        self.answers = Answers(Vows(), Winners(ruleset.boards), Choice())
        self.date, self.heading = Field(compact=True), Field(compact=True, select_on_focus=False)
        self.editor = Editor("", "")
        self.accept = key_button("a", "Accept", "screen.accept")
        self.leave = key_button("Esc", "", "screen.leave")
        self.same = key_button("^r", "As before", "screen.same_seats")
        self.typed_in: dict[Line, Widget] = {
            Line.SEATS: self.seats,
            Line.DATE: self.date,
            Line.TITLE: self.heading,
            Line.STORY: self.editor,
        }
        self.editing: Line | None = None
        self.was = self.told = Outcome()
        self.remembered = self.walking = False

    def body(self) -> ComposeResult:
        with ClearColumn(id="room"):
            with ClearRow(id="spread"):
                yield from (self.list, self.scene_view)
                with Vertical(id="memory"):
                    yield from (self.throne, VerticalScroll(self.chapter, can_focus=False))
            with Vertical(id="desk"):
                yield from (self.notice, self.prompt, self.hint)
                with ClearColumn(id="papers"), ClearColumn(id="work"):
                    yield from (self.answers, *self.typed_in.values())
                    yield HorizontalGroup(self.go, self.accept, self.leave, self.same, id="buttons")

    def on_mount(self) -> None:
        self.watch(self.answers, "draft", self._paint, init=False)
        self.watch(self.list, "highlighted", self._paint, init=False)

    def help(self) -> Sequence[str]:
        return [
            f"This is what the history says of a game that is over. {WORLD_STAYS}",
            "A game with no Chronicle on record takes whatever is remembered, and is saved as you "
            "go. Enter alone skips a line, and PgDn the rest of the game.",
            "Whatever you replace here is kept under Earlier versions, in the campaign's menu.",
        ]

    # The lines

    def draw(self) -> None:
        if not self._loaded:
            self._loaded = True
            self._open(self.number)
            return
        if self.remembered and not self.editing:  # a seed's winner can't be left blank
            self.told, at = self.view.outcome(self.number), self.at_cursor
            self._list_lines()
            self._browse(at)
        self._show_beside()

    def _is_remembered(self, number: int) -> bool:
        return not {number, number + 1}.issubset(self.view.numbers)

    def _open(self, number: int) -> None:
        view = self.view
        following = next(each for each in view.numbers if each > number)
        try:
            self.was, self.after = view.outcome(number), view.game(following)
        except Refusal as damage:
            self.tell(str(damage), alarm=True)
            if not hasattr(self, "after"):
                self.action_back()
            return
        self.number, self.told, self.edit = number, self.was, StoryEdit()
        self.remembered, self.editing = self._is_remembered(number), None
        self.walking = self.remembered and self.was == Outcome() and not self._at_story
        self.lines = tuple(Line) if self.remembered else past_lines.OF_A_RECORDED_GAME
        self.set_class(self.remembered, "-remembered")
        what = "As you remember it" if self.remembered else "The sheet, for the history"
        self.bar.entitle(f"Game {number}", f"· {what}")
        self._list_lines()
        self._show_beside()
        if self.walking or self._at_story:
            self._edit(Line.STORY if self._at_story else self.lines[0])
        else:
            self._browse(self.lines[0])
        self._at_story = False

    @property
    def changed(self) -> bool:
        return not self.remembered and self.told != self.was

    @property
    def _oath_is_on_record(self) -> bool:
        return self.after.number == self.number + 1

    def _is_open(self, line: Line) -> bool:
        fixed = line is Line.OATH and self._oath_is_on_record
        return past_lines.applies(line, self.told) and not fixed

    def _list_lines(self) -> None:
        self.list.set_options(self._row(*each) for each in enumerate(self.lines, 1))

    def _row(self, key: int, line: Line) -> Row:
        now, was = (past_lines.value(line, each) for each in (self.told, self.was))
        value = ink.plain(now) if now else ink.plain("-", "$dim")
        if line is Line.OATH and self._oath_is_on_record:
            value = ink.plain(f"{self.after.world.oath}, which is on record", "$dim")
        elif now != was and not self.remembered:
            value = ink.plain(f"{was or '-'} → ", "$dim") + value.stylize("bold underline")
        mark = key if self._is_open(line) else " "
        label = Content.assemble((f"{mark} ", "bold $accent"), (f"{line:<{LABEL}} ", "$dim"))
        return Row(ink.Hanging(label, value), disabled=not self._is_open(line))

    def _show_beside(self) -> None:
        """The world that stays, or else the chapter that is coming of it."""
        if not hasattr(self, "after"):
            return
        if not self.remembered:
            self.scene_view.show(self.after.world.scene())
            return
        vowed = self.after.world.oath if self._oath_is_on_record else self.told.story.recalled.oath
        self.throne.show(Coronation(self.told.winner, vowed, SOME_SITE))
        entries, _ = self.view.timeline([n for n in self.view.numbers if n <= self.after.number])
        told = chronicler.chapters(entries).get(self.number)
        words = (ink.heading(told.title), ink.plain(told.text)) if told else ()
        rewrite(self.chapter, ink.lines(words) or ink.plain("Nothing is written down.", "$dim"))

    def _browse(self, at: Line | None) -> None:
        self.editing, self.walking = None, False
        self._show_only(None, at)
        self.set_focus(self.list)
        self._paint()

    def _edit(self, line: Line) -> None:
        told, self.editing = self.told, None
        if question := past_lines.question(line, told, self.ruleset):
            self._show_only(self.answers, line)
            self.answers.question = None  # so that nothing of an edit that was left remains
            self.answers.ask(question, evolve(self.after.world.scene(), citizens=()), told.story)
            self.set_focus(self.answers.current and self.answers.current.entry)
        else:
            self._show_only(self.typed_in[line], line)
            self._fill_in(line)
        self.editing = line
        self._paint()

    def _fill_in(self, line: Line) -> None:
        story = self.told.story
        if line is Line.SEATS:
            self.seats.show(seating_of(self.told.players, story, self.ruleset), self.view.roster())
            self.set_focus(self.seats.seats[0].field)
            return
        with self.prevent(Input.Changed, Editor.Changed):
            self.heading.value, self.editor.text, self.date.value = self._written
        self.heading.action_end()
        self.editor.move_cursor(self.editor.document.end)
        self.set_focus(self.typed_in[line])

    def _show_only(self, way: Widget | None, line: Line | None) -> None:
        for each in (self.answers, *self.typed_in.values()):
            each.display = each is way
        self.list.highlighted = self.lines.index(line) if line else None

    @property
    def at_cursor(self) -> Line | None:
        return None if self.list.highlighted is None else self.lines[self.list.highlighted]

    # The desk

    def _paint(self) -> None:
        if not hasattr(self, "after"):
            return
        line = self.editing
        self.accept.display = self.changed and not line and self.at_cursor is not None
        self.same.display = line is Line.SEATS and bool(self._seats_before())
        leaving = "Done" if self.remembered else "Change nothing"
        relabel(self.leave, "Esc", "The lines" if line else leaving)
        if line:
            skips = "Enter alone skips it, if nobody remembers." if self.walking else WORLD_STAYS
            hint = HINTS.get(line, skips) if self.remembered or line is Line.SEATS else skips
            prompt = past_lines.prompt(line, self.number, self.told)
            self.say(prompt, hint, "Next" if self.walking else "Done")
        elif self.at_cursor is None:
            self.say("Accept this change?", WORLD_STAYS, "Accept")
        else:
            asked = "What else is remembered?" if self.remembered else "Which line is wrong?"
            self.say(f"{asked} Press its number, or pick it.", WORLD_STAYS, "Edit")
        self.refresh_bindings()

    def _refuse(self, reason: str) -> None:
        rewrite(self.hint, ink.plain(reason, "$bad"))

    # Answers

    @property
    def _written(self) -> Written:
        story = self.told.story
        return Written(story.title, story.note, story.date)

    @property
    def _typed(self) -> Written:
        return Written(self.heading.value, self.editor.text, self.date.value)

    def _with_words(self) -> Outcome:
        title, note, date = self._typed.cleaned(self.told.story.date)
        return evolve(self.told, story=evolve(self.told.story, title=title, note=note, date=date))

    def _save_typing(self) -> None:
        if self.remembered and self.editing in (Line.TITLE, Line.STORY):
            self.told = self._with_words()
            typing = partial(writing.save, typed=self._typed, draft=Written(), edit=self.edit)
            self.start(partial(typing, number=self.number))

    def on_input_changed(self) -> None:
        self._save_typing()

    def on_text_area_changed(self) -> None:
        self._save_typing()

    def _with_seats(self) -> Outcome:
        told, seating = self.told, typed_seating(self.seats.seats, self.seats.known)
        if seating == seating_of(told.players, told.story, self.ruleset):
            return told
        new = recall.with_seats(told, seating)
        if not told.players:
            return recall.with_winner(new, told.winner, self.ruleset)
        if not (new.players or self.remembered):
            raise Refusal("At least two boards play.")
        if reason := recall.unseated_winner(new):
            raise Refusal(f"{reason} If that is wrong too, change the winner first.")
        return new

    def _take(self, picks: bool = False) -> bool:
        """What is typed is taken whenever its line is left. False if it has to be put right."""
        try:
            if self.editing is Line.SEATS:
                self._now(self._with_seats())
            elif self.editing in self.typed_in:
                if fault := self._typed.fault():
                    raise Refusal(fault)
                self._now(self._with_words())
            elif picks and self.editing and (decision := self.answers.given):
                self._now(past_lines.answered(self.told, decision, self.ruleset))
        except Refusal as refusal:
            self._refuse(str(refusal))
            return False
        return True

    def _now(self, told: Outcome) -> None:
        self.told, at = told, self.list.highlighted
        self._list_lines()
        self.list.highlighted = at
        if self.remembered:
            self.start(partial(past.save, number=self.number, told=told))

    def _give(self) -> None:
        line, before = self.editing, self.told
        if line is None or not self._take(picks=True):
            return
        later = [each for each in self.lines[self.lines.index(line) + 1 :] if self._is_open(each)]
        new_win = (before.winner, before.ways) != (self.told.winner, self.told.ways)
        if later and (self.walking or (new_win and later[0] in (Line.WAYS, Line.VISION))):
            self._edit(later[0])
        elif not self.walking:
            self._browse(None if self.changed else line)
        elif self._can_turn(1) and self._is_remembered(self.number + 1):
            self._open(self.number + 1)
        else:
            self.action_back()

    def _seats_before(self) -> Seating:
        """As the ruleset would seat the people of the game before."""
        try:
            last = self.view.outcome(self.number - 1) if self.number > 1 else Outcome()
        except Refusal:
            return ()
        if not (self.remembered and last.story.names):
            return ()
        return self.ruleset.history.likely_seating(evolve(self.after, previous=last))

    # Keys and clicks

    def on_key(self, event: events.Key) -> None:
        """A number opens that line. Among single answers, it gives its answer at once."""
        if event.key not in tuple("123456789") or self.editing in self.typed_in:
            return
        event.stop()
        event.prevent_default()
        number = int(event.key)
        if self.editing:
            if self.answers.current and self.answers.current.pick(number):
                self._give()
        elif number <= len(self.lines) and self._is_open(self.lines[number - 1]):
            self._edit(self.lines[number - 1])

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        if event.option_list is self.list and self._take():
            self._edit(self.lines[event.option_index])

    def _can_turn(self, step: int) -> bool:
        return 1 <= self.number + step < self.view.numbers[-1] and not self.changed

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        allowed = {
            "accept": self.changed and not self.editing,
            "forget": self.remembered and not self.editing,
            "same_seats": self.same.display,
        }
        return allowed.get(action, True)

    def action_confirm(self) -> None:
        if self.editing:
            self._give()
        elif line := self.at_cursor:
            self._edit(line)
        else:
            self.action_accept()

    def action_accept(self) -> None:
        self.start(partial(past.accept, number=self.number, told=self.told))

    def action_forget(self) -> None:
        if line := self.at_cursor:
            self._now(past_lines.forgotten(self.told, line, self.ruleset))
            self._browse(line)

    def action_same_seats(self) -> None:
        self.seats.show(self._seats_before(), self.view.roster())

    def action_turn(self, step: int) -> None:
        line = self.editing or self.at_cursor
        if not self._take():
            return
        if self._can_turn(step):
            self._open(self.number + step)
        else:
            self._browse(None if self.changed else line)

    def action_leave(self) -> None:
        line = self.editing
        if line is None:
            self.action_back()
            return
        if not self._take():
            self.tell(f"That was left as it was. {self.hint.content}", alarm=True)
        self._browse(line)
