"""The sheet: one game's answers, each changed in place. From blank, it is the quick way."""

from collections.abc import Iterator, Sequence
from functools import partial

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import HorizontalGroup, Vertical
from textual.content import Content
from textual.widgets import OptionList
from textual.widgets.option_list import Option as Row

from chronicle_tui.campaigns.session.sheet import Asking, Line, Part, SheetView
from chronicle_tui.core.english import plural
from chronicle_tui.core.questions import PickOne
from chronicle_tui.core.refusal import Refusal
from chronicle_tui.core.ruleset import Ruleset
from chronicle_tui.ui.desk import DeskScreen
from chronicle_tui.ui.dialogs.menu import why_not
from chronicle_tui.ui.flows import sheet
from chronicle_tui.ui.rooms import room_of
from chronicle_tui.ui.screen import Decided, Drafted, Shows
from chronicle_tui.ui.widgets import ink
from chronicle_tui.ui.widgets.answers.answer import Answers
from chronicle_tui.ui.widgets.answers.lists import Choice, Ticks
from chronicle_tui.ui.widgets.answers.numbers import Counters
from chronicle_tui.ui.widgets.answers.picker import Picker
from chronicle_tui.ui.widgets.answers.tiles import BoardTiles, OathTiles
from chronicle_tui.ui.widgets.buttons import key_button, relabel
from chronicle_tui.ui.widgets.clear import ClearColumn, ClearRow
from chronicle_tui.ui.widgets.scene.marks import Marks
from chronicle_tui.ui.widgets.scene.site import SiteCard
from chronicle_tui.words.seats import with_names

REMOVABLE = (Part.CORRECTION, Part.PARKED)
LABEL = 13  # columns, unless a line needs more


class TheSheet(DeskScreen[SheetView]):
    BINDINGS = [
        Binding("enter", "confirm", "Change this line, or accept", show=False, priority=True),
        Binding("a", "accept", "Accept the changes", show=False),
        Binding("delete,backspace", "remove", "Drop this correction", show=False),
        Binding("escape", "leave", "Leave this line, or change nothing", show=False),
        Binding("pagedown", "page(1)", "Scroll the moves", show=False, priority=True),
        Binding("pageup", "page(-1)", show=False, priority=True),
        Binding("r", "round_eight", show=False, tooltip="Round 8 is over: find out who won"),
    ]
    in_play, shows = True, Shows.SHEET

    def __init__(self, ruleset: Ruleset) -> None:
        super().__init__()
        self.room = room_of(ruleset)
        self.list = OptionList(compact=True, id="lines")
        self.news = OptionList(compact=True, id="news")
        self.news.can_focus = False
        shared = (OathTiles(), BoardTiles(ruleset.boards), Choice(), Ticks(), Picker(fill_in=True))
        self.answers = Answers(*self.room.answers(), *shared, *map(Counters, (1, 2, 6)))
        self.accept = key_button("a", "Accept", "screen.accept", id="accept")
        self.leave = key_button("Esc", "", "screen.leave", id="leave")
        self.at_first = (
            key_button("r", "Round 8?", "screen.round_eight", id="round-eight"),
            key_button(">", "The steps", "app.command('>')", id="steps"),
        )
        self.rows: list[Line | None] = []  # None is the box's heading
        self.editing: tuple[Line, Asking] | None = None
        self._at: object = None
        self._box_open = self._fresh = False

    def body(self) -> ComposeResult:
        with ClearColumn(id="room"):
            yield ClearRow(self.list, self.scene_view, id="spread")
            with Vertical(id="desk"):
                yield from (self.notice, self.prompt, self.hint)
                with ClearColumn(id="papers"), ClearColumn(id="work"):
                    yield from (self.answers, self.news)
                    buttons = (self.go, self.accept, self.leave, *self.at_first, self.answers.why)
                    yield HorizontalGroup(*buttons, id="buttons")

    def on_mount(self) -> None:
        for name in ("draft", "slot", "doubt"):
            self.watch(self.answers, name, self._paint, init=False)
        for way in self.answers.ways:
            self.watch(way, "takes_enter", self._paint, init=False)
        self.watch(self.answers, "draft", self._hold_draft, init=False)
        self.watch(self.list, "highlighted", self._paint, init=False)

    def help(self) -> Sequence[str]:
        return [
            "These are the game's answers, and under them the facts about the box. Pick a line to "
            "change it. Whatever depended on it is asked again, and nothing is saved until you "
            "accept.",
            "Filled in from blank, the sheet is the quick way: a number gives its answer at once, "
            "and one page of moves follows. > switches between that and the steps.",
        ]

    # The lines

    def open_at(self, at: object) -> None:
        """A step, a site or the box, for when it is next shown."""
        self._at, self._fresh, self._box_open = at, True, at is not None and not isinstance(at, int)

    def draw(self) -> None:
        view, at, fresh = self.view, self._at, self._fresh
        self._at, self._fresh, self.editing = None, False, None
        what = "The quick way" if view.filling else "The sheet"
        self.bar.entitle(f"Game {view.game}" if view.game else "Before game 1", f"· {what}")
        self.scene_view.mat.story = view.seated.story
        self._box_open |= not view.lines
        self._list_lines()
        open_line = next((line for line in view.lines if line.part is Part.OPEN), None)
        if at is None and open_line:
            self._edit(open_line)
        elif isinstance(at, sheet.AtSite) and (line := self._line_about(at.slot)):
            self._edit(line)
        else:
            self._browse(self._first_at(at) if fresh or not view.changed else None)

    def _line_about(self, slot: int) -> Line | None:
        """Its cards, or else another fact about that site."""
        facts = [e for e in self.rows if e and e.part is Part.BOX and e.key[1] == slot]
        return max(facts, key=lambda line: line.key[0] in self.room.ON_THE_MAP, default=None)

    def _first_at(self, at: object) -> int:
        if at == sheet.BOX:
            return self.rows.index(None)
        step = at if isinstance(at, int) else 0
        later = (n for n, line in enumerate(self.rows) if line is None or line.step >= step)
        return next(later, 0)

    def _list_lines(self) -> None:
        view = self.view
        told = [line for line in view.lines if line.part not in REMOVABLE]
        corrections = [line for line in view.lines if line.part in REMOVABLE]
        self.rows = [*told, *corrections, None, *(view.box() if self._box_open else ())]
        numbered = self._numbered().values()
        self.list.set_options(self._row(line, line in numbered) for line in self.rows)

    def _numbered(self) -> dict[str, Line]:
        """Each step's first line, by its key."""
        told = (line for line in reversed(self.view.lines) if line.part not in REMOVABLE)
        return {
            str(line.step): line
            for line in told
            if 0 < line.step < min(self.view.scene.ruleset.finished, 10)
        }

    def _row(self, line: Line | None, numbered: bool) -> Row:
        if line is None:
            facts = (
                "the record's facts, below" if self._box_open else "sites, cards, boards, counts…"
            )
            return Row(
                ink.Hanging(ink.heading(f"  {'The box':<{LABEL}} "), ink.plain(facts, "$dim"))
            )
        mark = {Part.CORRECTION: "+", Part.PARKED: "!"}.get(
            line.part, line.step if numbered else " "
        )
        label = Content.assemble((f"{mark} ", "bold $accent"), (f"{line.label:<{LABEL}} ", "$dim"))
        value = ink.named(line.value, self.view.seated)
        if line.part is Part.PARKED:
            value += ink.plain("  parked: it no longer fits", "$bad")
        elif line.part is Part.LATER:
            value = ink.plain(value.plain, "$dim")
        elif line.was:
            was = ink.plain(f"{with_names(line.was, self.view.seated)} → ", "$dim")
            value = was + value.stylize("bold underline")
        return Row(ink.Hanging(label, value), disabled=line.part is Part.LATER)

    @property
    def at_cursor(self) -> Line | None:
        return None if self.list.highlighted is None else self.rows[self.list.highlighted]

    def _browse(self, at: int | None) -> None:
        self.editing, self.list.highlighted = None, at
        self.answers.display, self.answers.why.display, self.news.display = False, False, True
        self.news.set_options(self._news())
        self._show_map(False)
        self.set_focus(self.list)
        self._paint()

    def _edit(self, line: Line) -> None:
        try:
            asking = self.view.ask(line)
        except Refusal as refusal:
            self.tell(str(refusal), alarm=True)
            return
        self.editing, self.list.highlighted = None, self.rows.index(line)
        self.answers.question = None  # so that nothing of an edit that was left remains
        self.answers.ask(asking.question, asking.scene, self.view.seated.story)
        self.editing, self.news.display = (line, asking), False
        self._show_map(asking.question.topic in self.room.ON_THE_MAP)
        self.set_focus(self.answers.current.entry if self.answers.current else self.list)
        self._paint()

    def _show_map(self, needed: bool) -> None:
        """A small window has room for the lines or for the map."""
        spread = self.query_one("#spread")
        spread.set_class(needed, "-on-the-map")
        spread.set_class(not (self.editing or self.view.changed), "-read")

    # The desk

    def _paint(self) -> None:
        if not hasattr(self, "view"):
            return
        view = self.view
        self.accept.display = (
            view.changed and not self.editing and self.list.highlighted is not None
        )
        leaving = "Leave for now" if view.filling else "Change nothing"
        relabel(self.leave, "Esc", "The lines" if self.editing else leaving)
        first = view.filling and view.turn == 0 and self.editing is not None
        self.leave.display = not first
        for button in self.at_first:
            button.display = first
        if self.editing:
            self._ask(self.editing[1])
            return
        self.scene_view.show(view.scene, Marks(view.lit))
        line = self.at_cursor
        if view.changed and self.list.highlighted is None:
            self.say("Accept this change?", go="Accept")
        elif line is None:
            self.say(
                "Where the box and the record differ, the box is right",
                go="Open" * (not self._box_open) or "Close",
            )
        else:
            hint = "Delete drops this correction." if line.part in REMOVABLE else ""
            self.say(
                "Which line is wrong? Press its number, or pick it.",
                hint,
                "Answer" if line.part is Part.OPEN else "Edit",
            )

    def _ask(self, asking: Asking) -> None:
        question, answers = asking.question, self.answers
        foreseen = answers.preview(asking.foresee)
        if answers.draft:
            self.scene_view.show(*self.room.picture(foreseen, answers.draft, lit=(answers.slot,)))
        refusal = answers.doubt or (foreseen.refusal if answers.given else "")
        prompt = with_names(question.prompt, self.view.seated)
        self.say(prompt, refusal or question.hint, answers.enter_does("Next"), refusal and "$bad")

    def _news(self) -> Iterator[Content | ink.Hanging]:
        view = self.view
        if not view.changed:
            yield ink.plain(
                "Nothing changes until you accept, and Ctrl+Z takes that back too.", "$dim"
            )
            return
        if any(line.part is Part.OPEN for line in view.lines):
            yield ink.plain("A line marked ? has yet to be answered.", "$dim")
            return
        moves = [ink.named(each.text, each.among(view.seated)) for each in view.moves]
        otherwise = "The record, and the table." if moves else "Only the record."
        news = ink.named(" ".join(view.news) or otherwise, view.seated)
        losses = ink.named(" ".join(view.losses), view.seated).stylize_before("$bad")
        for title, texts in (
            ("What changes", [news]),
            ("Too late", [losses] * bool(view.losses)),
            (plural(len(moves), "move"), moves or [ink.plain("Nothing has to move.")]),
        ):
            for n, text in enumerate(texts):
                label = ink.heading(f"{title * (n == 0):<{LABEL}} ")
                yield ink.Hanging(label + ink.plain("○ " * (texts is moves), "$dim"), text)
        if moves:
            yield ink.plain("If the table is right already, accept and then press Ctrl+O.", "$dim")

    # Keys and clicks

    def on_key(self, event: events.Key) -> None:
        """A number opens that step's line. On the quick way it gives a single answer at once."""
        if not self.editing and (line := self._numbered().get(event.key)):
            event.stop()
            if line.part is not Part.LATER:
                self._edit(line)
            return
        way = self.answers.current
        # Not in a change, where an Enter from habit would then accept it unread.
        if not (self.view.filling and self.editing and way):
            return
        picking = isinstance(self.editing[1].question, PickOne)
        if (picking or way.counts_picks) and event.key in tuple("0123456789"):
            event.stop()
            event.prevent_default()
            if way.pick(int(event.key)):
                self._give()

    def _hold_draft(self) -> None:
        if self.editing and self.editing[0].part is Part.OPEN and self.view.filling:
            self.post_message(Drafted(self.answers.given, None, self.view.turn))

    def _give(self) -> None:
        if self.editing and (decision := self.answers.draft):
            line = self.editing[0]
            if line.part is Part.OPEN and self.view.filling:
                self.post_message(Decided(decision, self.view.turn))
            else:
                self.start(partial(sheet.answer, line=line, decision=decision))

    def action_confirm(self) -> None:
        if self.editing:
            if self.answers.ready():
                self._give()
        elif self.list.highlighted is None:
            self.action_accept()
        elif line := self.at_cursor:
            self._edit(line)
        else:
            self._box_open, at = not self._box_open, self.list.highlighted
            self._list_lines()
            self._browse(at)
            self.list.scroll_to_highlight(top=True)

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        if event.option_list is self.list:
            self.editing = None
            self.action_confirm()

    def on_site_card_picked(self, message: SiteCard.Picked) -> None:
        if self.editing:
            self.answers.pick_slot(message.slot)
            return
        self._box_open = True
        self._list_lines()
        if line := self._line_about(message.slot):
            self._edit(line)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        line = None if self.editing else self.at_cursor
        allowed = {
            "accept": self.view.changed and not self.editing,
            "page": self.view.changed and not self.editing,
            "remove": line is not None and line.part in REMOVABLE,
            "explain": bool(self.editing and self.answers.barred),
            "round_eight": self.view.filling and self.view.turn == 0,
        }
        return allowed.get(action, True)

    def action_accept(self) -> None:
        if line := next((each for each in self.view.lines if each.part is Part.OPEN), None):
            self._edit(line)
        else:
            self.start(sheet.accept)

    def action_page(self, way: int) -> None:
        self.news.scroll_relative(y=way * (self.news.size.height - 1), animate=False)

    def action_remove(self) -> None:
        if line := self.at_cursor:
            self.start(partial(sheet.remove, line=line))

    def action_leave(self) -> None:
        if self.editing and self.leave.display:
            self._browse(self.rows.index(self.editing[0]))
        else:
            self.start(sheet.close)

    def action_explain(self) -> None:
        self.app.push_screen(why_not(self.answers.barred), self.answers.bend)

    def action_round_eight(self) -> None:
        self.start(self.room.who_won)
