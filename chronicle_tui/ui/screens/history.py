"""The timeline by reigns, the latest first: each game's story, and the table that it ended on."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import pairwise

from attrs import evolve
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Vertical, VerticalScroll
from textual.content import Content
from textual.widgets import Label, OptionList, Static
from textual.widgets.option_list import Option as Row

from chronicle_tui.core.english import capital, plural
from chronicle_tui.core.game import Game, Story
from chronicle_tui.core.oath.cards import SOME_SITE
from chronicle_tui.core.oath.scene import Scene
from chronicle_tui.core.oath.terms import Board
from chronicle_tui.history import chronicler
from chronicle_tui.history.chronicler import Chapter
from chronicle_tui.history.eras import constellations
from chronicle_tui.history.hindsight import with_hindsight
from chronicle_tui.history.people import reigns
from chronicle_tui.history.timeline import Ending, Entry, every_game
from chronicle_tui.history.wording import ending_facts, entry_lines, reign_heading
from chronicle_tui.ui.desk import SideScreen
from chronicle_tui.ui.flows import export, past, start, writing
from chronicle_tui.ui.screens.compare import Compare
from chronicle_tui.ui.screens.replay import Replay
from chronicle_tui.ui.screens.sky import Sky
from chronicle_tui.ui.widgets import ink
from chronicle_tui.ui.widgets.bars import rewrite
from chronicle_tui.ui.widgets.scene.mat import Mat
from chronicle_tui.ui.widgets.throne import Coronation, Throne
from chronicle_tui.words import labels
from chronicle_tui.words.labels import outcome_line

# The latest games show at once, and the rest are read between keys.
AT_ONCE, PER_BREATH = 30, 10
INVITATION = (
    "Press Enter, and give whatever you remember: who played, who won and how, the oath, the "
    "date, a title, a story. Anything can be left out."
)


def _span(games: range) -> str:
    return f"games {games[0]} to {games[-1]}" if len(games) > 1 else f"game {games[0]}"


class History(SideScreen):
    BINDINGS = [
        Binding("r", "replay", "Replay", tooltip="Replay this game's Chronicle"),
        Binding("v", "compare", show=False, tooltip="Compare this game with another"),
        Binding(
            "ctrl+e,equals_sign",
            "change",
            "Change",
            tooltip="The sheet: put this game right",
        ),
        Binding("a", "add", show=False, tooltip="Add the games from before the record"),
        Binding("w,n", "edit", "Write", tooltip="Write this game's story, title or date"),
        Binding(
            "m", "other_map", "Map", tooltip="Show the other map: as play ended, or as it was left"
        ),
        Binding("s,ctrl+l", "share", "Share", tooltip="Share this game: a message and a picture"),
        Binding("k", "sky", "Sky", tooltip="The night sky: each game's constellation"),
        Binding("e", "app.command('e')", "People", show=False),
        Binding("c", "app.command('c')", "Charts", show=False),
        Binding("l", "app.command('l')", "Look up", show=False),
        Binding("f", "fork", show=False, tooltip="Fork the campaign from this game"),
        Binding("x", "export", show=False, tooltip="Export, with this game's seed"),
    ]

    def __init__(self) -> None:
        super().__init__()
        self.list, self.told = OptionList(compact=True), Static()
        self.mats, self.captions = (
            (Mat(in_history=True), Mat(in_history=True)),
            (Label(classes="caption"), Label(classes="caption")),
        )
        self.throne = Throne()
        self.entries: list[Entry] = []
        self.games: dict[int, Ending] = {}
        self.gaps: dict[int, range] = {}  # of games that nobody has told of, by their first
        self.marked: int | None = None

    def body(self) -> ComposeResult:
        with Vertical(id="room"):
            with Vertical(id="desk"):
                yield from (self.notice, self.list, VerticalScroll(self.told, id="told"))
            with Vertical(id="maps"):
                for name, caption, mat in zip(
                    ("ended", "left"), self.captions, self.mats, strict=True
                ):
                    yield Vertical(caption, mat, id=name)
                yield self.throne

    def on_mount(self) -> None:
        self.watch(self.list, "highlighted", self._show_game, init=False)
        self.reader = self.set_interval(0.05, self._read_on)

    def draw(self) -> None:
        numbers = self.view.numbers
        # The latest game has not been played, so the one before it has more to tell.
        wanted = self.number if self.entries else numbers[-2:][0]
        self.entries, self.damaged, self.unread = [], list[str](), list(numbers)
        self.chapters: dict[int, Chapter] = {}
        self._read(max(AT_ONCE, sum(number >= wanted for number in numbers)))
        while self.unread and not self.entries:
            self._read(AT_ONCE)
        self._list_games(wanted)
        self.set_focus(self.list)
        self.reader.resume()

    def _read(self, count: int) -> None:
        numbers, self.unread = self.unread[-count:], self.unread[:-count]
        following = [self.entries[0].number] if self.entries else []
        entries, damaged = self.view.timeline([*numbers, *following])
        self.entries[:0] = (entry for entry in entries if entry.number in numbers)
        self.damaged = list(dict.fromkeys((*self.damaged, *map(str, damaged))))

    def _list_games(self, wanted: int) -> None:
        """A draft, and the count of someone's reigns, depend on every game before."""
        self.entries = with_hindsight(self.entries)  # a slice knows nothing of those after it
        if not self.unread:
            self.chapters = chronicler.chapters(self.entries)
        on_record, unread = set(self.view.numbers), set(self.unread)
        self.games = {e.number: e for e in every_game(self.entries) if e.number not in unread}
        known = pairwise(sorted({0, *on_record, *self.games}))
        floor = max(unread, default=0)
        self.gaps = {a + 1: range(a + 1, b) for a, b in known if b > a + 1 and a >= floor}
        self.list.set_options(self._rows())
        nearest = min((*self.games, *self.gaps), key=lambda number: abs(number - wanted))
        self.list.highlighted = self.list.get_option_index(str(nearest))
        remembered = sum(not (e.number in on_record or e.hearsay) for e in self.games.values())
        games = plural(max(0, len(on_record) - len(self.damaged) - 1) + remembered, "game")
        self.bar.entitle("History", f"· {games} played · {self.view.name}")
        self._show_game()

    def _rows(self) -> Iterator[Row]:
        headings = {n: "Known by hearsay" for n, game in self.games.items() if game.hearsay}
        headings |= dict.fromkeys(self.gaps, "Not written down")
        for reign in reigns(self.entries):
            last = reign.entries[-1].number
            headings[last] = reign_heading(evolve(reign, nth=1) if self.unread else reign)
        for number in sorted((*self.games, *self.gaps), reverse=True):
            if number in headings:
                yield Row(ink.heading(headings[number]), disabled=True)
            if gap := self.gaps.get(number):
                yield Row(ink.plain(f"  + {capital(_span(gap))}: press Enter"), str(number))
            else:
                yield Row(self._line(self.games[number]), str(number))

    def _line(self, game: Ending) -> Content:
        number = ink.plain(f"{game.number:>3} ", "$dim")
        if not game.told:
            latest = game.number == self.view.numbers[-1]
            return number + ink.plain(
                "yet to be played" if latest else "its end is not on record", "$dim"
            )
        outcome, chapter = game.outcome, self.chapters.get(game.number)
        winner = ink.winner_label(outcome) or ink.plain("winner unknown", "$dim")
        cells = (
            winner.truncate(31, ellipsis=True, pad=True),
            ink.plain(labels.ways_label(outcome).replace("Vision of ", "")).truncate(
                26, ellipsis=True, pad=True
            ),
            ink.plain(chapter.title if chapter else outcome.story.title, "$dim"),
        )
        return number + Content(" ").join(cells if self.has_class("-vast") else cells[:1])

    def _read_on(self) -> None:
        if self.unread:
            self._read(PER_BREATH)
            if not self.unread:
                self._list_games(self.number)
        else:
            self.reader.pause()

    @property
    def number(self) -> int:
        """Of the game at the cursor, or the first of a gap."""
        row = self.list.highlighted_option
        return int(row.id) if row and row.id else self.entries[-1].number

    @property
    def entry(self) -> Entry | None:
        """None for a game with no world on record."""
        game = self.games.get(self.number) if self.entries else None
        return game.entry if game else None

    def _show_game(self) -> None:
        if not self.entries:
            return
        game, maps = self.games.get(self.number), self.query_one("#maps")
        if entry := self.entry:
            self._show_maps(entry)
        else:
            winner, oath = (game.outcome.winner, game.vowed) if game else (None, None)
            self.throne.show(Coronation(winner, oath, SOME_SITE))
        maps.set_class(entry is None, "-none")
        maps.set_class(entry is not None and entry.after is None, "-one")
        rewrite(self.told, ink.lines(self._tell(game)))
        self.query_one("#told").scroll_home(animate=False)
        self.refresh_bindings()

    def _show_maps(self, entry: Entry) -> None:
        number, ended = entry.number, entry.ended
        to_come = number == self.view.numbers[-1]
        first = "as play ended" if ended else "as it begins" if to_come else "as it began"
        self._show_map(0, f"Game {number}, {first}", ended or entry.game.world.scene(), entry.after)
        if entry.after:
            self._show_map(1, f"The world that game {number} left", entry.after.world.scene(), None)

    def _show_map(self, side: int, caption: str, scene: Scene, told_by: Game | None) -> None:
        rewrite(self.captions[side], ink.plain(caption))
        self.mats[side].story = told_by.previous.story if told_by else Story()
        # Where any colour can be the Chancellor, the others lie in the box with their roles.
        lineages = scene.chancellor is not Board.CHANCELLOR
        after = self.entry.after if self.entry and lineages else None
        self.mats[side].players = after.previous.players if after else ()
        self.mats[side].show(scene, as_play_ended=bool(self.entry and scene is self.entry.ended))

    def _tell(self, game: Ending | None) -> Iterator[Content]:
        if self.marked:
            yield ink.heading(f"Pick the game to compare with game {self.marked}, and press v.")
        yield from (ink.plain(damage, "$bad") for damage in self.damaged)
        if game is None:
            yield ink.heading(f"Nothing is written down of {_span(self.gaps[self.number])}")
            yield ink.plain(INVITATION)
            return
        if chapter := self.chapters.get(game.number):
            yield ink.heading(chapter.title)
        if game.told:
            yield ink.plain(outcome_line(game.number, game.outcome), "bold")
        if chapter:
            yield ink.plain(f"{chapter.text}\n")
        yield ink.described(
            entry_lines(game.entry) if game.changes and game.entry else ending_facts(game)
        )
        if game.entry is None:
            yield ink.plain("It has no map. Enter adds to what is remembered.", "$dim")

    def help(self) -> Sequence[str]:
        return [
            "Each line is a game, under the reign that it belongs to. Tab goes to its story.",
            "Ctrl+E or = puts the game right in the history, or writes down one that has no "
            "record. The world stays as it was.",
            "The first map shows any warbands that the Chronicle was told of. Cards that nobody "
            "was asked about are as last recorded.",
            "For games imported from seeds, what changed is worked out from the two worlds. A seed "
            "doesn't record the way of winning or the date, and has no Chronicle to replay.",
        ]

    def on_option_list_option_selected(self) -> None:
        if self.marked and self.entry:
            self.action_compare()
        elif self.entry is None and self.view.is_open:
            self.action_change()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action in ("edit", "change", "add", "fork", "export", "share") and not self.view.is_open:
            return False  # a damaged campaign can only be read
        entry = self.entry
        if action in ("compare", "fork", "export", "other_map") and entry is None:
            return False
        if action == "share":
            return self.number not in self.gaps if self.entries else False
        if action == "sky":
            return bool(constellations(self.entries))
        if action == "add":
            return self.view.numbers[0] > 1
        if action == "replay":
            return bool(entry and entry.after and entry.after.chronicle)
        if action == "other_map":
            return self.has_class("-small")
        return True

    def action_back(self) -> None:
        if self.marked:
            self.marked = None
            self._show_game()
        else:
            super().action_back()

    def action_replay(self) -> None:
        if self.entry:
            self.look_at(Replay(self.number, self.entry.game.ruleset))

    def action_sky(self) -> None:
        self.look_at(Sky(self.number))

    def action_change(self) -> None:
        self.start(partial(past.change, number=self.number))

    def action_add(self) -> None:
        self.start(partial(past.open_sheet, number=min(self.gaps, default=1)))

    def action_compare(self) -> None:
        marked, number = self.marked, self.number
        self.marked = None if marked else number
        if marked and marked != number:
            self.look_at(Compare(min(marked, number), max(marked, number)))
        self._show_game()

    def action_edit(self) -> None:
        if self.entry and (self.entry.after or self.number == self.view.numbers[-1]):
            self.start(partial(writing.story, number=self.number))
        else:
            self.start(partial(past.open_sheet, number=self.number, at_story=True))

    def action_other_map(self) -> None:
        self.query_one("#maps").toggle_class("-other")

    def action_fork(self) -> None:
        self.start(partial(start.fork, number=self.number))

    def action_share(self) -> None:
        self.start(partial(export.share, number=self.number))

    def action_export(self) -> None:
        self.start(partial(export.menu, number=self.number))
