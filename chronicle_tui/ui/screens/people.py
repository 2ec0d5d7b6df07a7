"""The line of Chancellors, and a page for each person."""

from collections import Counter
from collections.abc import Sequence
from functools import partial

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal, Vertical, VerticalScroll
from textual.content import Content
from textual.widgets import Label, OptionList, Static

from chronicle_tui.art.colours import FILL, GOLD
from chronicle_tui.core.english import plural
from chronicle_tui.core.oath.terms import Board
from chronicle_tui.history import wording as words
from chronicle_tui.history.people import Person, people, reigns
from chronicle_tui.ui.desk import SideScreen
from chronicle_tui.ui.flows.people import rename
from chronicle_tui.ui.screens.charts import lanes
from chronicle_tui.ui.widgets import ink
from chronicle_tui.ui.widgets.bars import rewrite
from chronicle_tui.ui.widgets.canvas import clipped
from chronicle_tui.ui.widgets.charts import Bar, BarChart, Bars, Lane, LaneChart

NOBODY = "Nobody is named yet. Press s on the next game's sheet, or Ctrl+N in any game's story."
PURPLE = FILL[Board.CHANCELLOR]


class People(SideScreen):
    BINDINGS = [
        Binding("r", "rename", "Rename or merge", tooltip="Rename this person, or merge two")
    ]

    def __init__(self) -> None:
        super().__init__()
        self.list, self.record = OptionList(compact=True), Static()
        self.caption, self.lanes, self.wins = Label(classes="caption"), LaneChart(), BarChart()
        self.people: list[Person] = []

    def body(self) -> ComposeResult:
        yield self.notice
        with Horizontal(id="finder"):
            yield Vertical(self.list, id="names")
            with Vertical(id="found"):
                yield from (self.caption, VerticalScroll(self.record), self.lanes, self.wins)

    def on_mount(self) -> None:
        self.watch(self.list, "highlighted", self._show_page, init=False)

    def draw(self) -> None:
        self.entries, _ = self.view.timeline()
        chosen, self.people, self.reigns = (
            self.list.highlighted,
            people(self.entries),
            [reign for reign in reigns(self.entries) if reign.board],
        )
        # Those who are seated for their first game can be renamed too.
        named = {person.name for person in self.people}
        seated = self.view.story(self.view.numbers[-1]).names if self.view.is_open else ()
        newcomers = dict.fromkeys(player.name for player in seated if player.name not in named)
        self.people += [Person(name, (), (), (), ()) for name in newcomers]
        self.bar.entitle("People", f"· {self.view.name}")
        rows = [_row("The line of Chancellors", plural(len(self.reigns), "reign"))]
        rows += [_row(person.name, words.person_line(person)) for person in self.people]
        self.list.set_options(rows).highlighted = min(chosen or 0, len(rows) - 1)
        self.set_focus(self.list)
        self._show_page()

    @property
    def person(self) -> Person | None:
        return self.people[self.list.highlighted - 1] if self.list.highlighted else None

    def _show_page(self) -> None:
        self.set_class(self.person is None, "-line")
        if self.person:
            self._show_person(self.person)
        else:
            self._show_line()
        self.refresh_bindings()

    def _show_person(self, person: Person) -> None:
        rewrite(self.caption, ink.plain(person.name))
        rewrite(self.record, ink.described(words.person_rows(person)))
        each = (
            Lane("Played", tuple((seat.game, "█", FILL[seat.board]) for seat in person.seats)),
            Lane("Won", tuple((win.game, "█", GOLD) for win in person.wins)),
            Lane(
                "Reigned", tuple((n, "█", PURPLE) for reign in person.reigns for n in reign.games)
            ),
            Lane("Citizen", tuple((s.game, "▒", PURPLE) for s in person.seats if s.citizen)),
        )
        self._show_lanes(each)
        ways = Counter(words.way_name(win.ways) for win in person.wins)
        self.wins.show(
            Bars("Wins by way", tuple(Bar(*way, GOLD) for way in ways.most_common()))
            if ways
            else None
        )

    def _show_line(self) -> None:
        rewrite(self.caption, ink.plain("The line of Chancellors"))
        told = [ink.plain(NOBODY, "$dim")] if not self.people else []
        if not self.reigns:
            told.append(ink.plain("There has been no Empire yet.", "$dim"))
        for reign in reversed(self.reigns):
            title = ink.plain(words.reign_heading(reign), "bold")
            told.append(title + ink.plain(f", {words.reign_span(reign)}", "$dim"))
            told.append(ink.described([("Began", words.reign_began(reign))]))
        rewrite(self.record, ink.lines(told))
        marks: dict[str, list[tuple[int, str, str]]] = {}
        for reign in self.reigns:
            marks.setdefault(clipped(reign.name, 22) or "Unnamed", []).extend(
                (entry.number, "█", PURPLE) for entry in reign.entries
            )
        self._show_lanes([Lane(name, tuple(games)) for name, games in marks.items()])

    def _show_lanes(self, each: Sequence[Lane]) -> None:
        self.lanes.styles.min_height = min(len(each), 10) + 1
        self.lanes.show(lanes(self.entries, each))

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "rename" or (self.view.is_open and self.person is not None)

    def action_rename(self) -> None:
        if self.person:
            self.start(partial(rename, old=self.person.name))

    def help(self) -> Sequence[str]:
        return [
            "A reign is the games in a row under one Chancellor. Any defeat ends it.",
            "To merge two spellings of one person, rename the one to the other.",
        ]


def _row(title: str, line: str) -> Content:
    return ink.lines((ink.plain(title, "bold"), ink.plain(line, "$dim")))
