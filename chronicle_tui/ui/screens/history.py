"""The timeline by reigns, the latest first: each game's story, and the table that it ended on."""

from collections.abc import Iterator, Sequence
from functools import partial

from attrs import evolve
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Vertical, VerticalScroll
from textual.content import Content
from textual.widgets import Label, OptionList, Static
from textual.widgets.option_list import Option as Row

from chronicle_tui.core.english import plural
from chronicle_tui.core.game import Game, Story
from chronicle_tui.core.oath.scene import Scene
from chronicle_tui.history import chronicler
from chronicle_tui.history.chronicler import Chapter
from chronicle_tui.history.hindsight import with_hindsight
from chronicle_tui.history.people import reigns
from chronicle_tui.history.timeline import Entry
from chronicle_tui.history.wording import entry_lines, reign_heading
from chronicle_tui.ui.desk import SideScreen
from chronicle_tui.ui.flows import export, start, writing
from chronicle_tui.ui.screens.compare import Compare
from chronicle_tui.ui.screens.replay import Replay
from chronicle_tui.ui.widgets import ink
from chronicle_tui.ui.widgets.bars import rewrite
from chronicle_tui.ui.widgets.scene.mat import Mat
from chronicle_tui.words import labels
from chronicle_tui.words.labels import outcome_line

# The latest games show at once, and the rest are read between keys.
AT_ONCE, PER_BREATH = 30, 10


class History(SideScreen):
    BINDINGS = [
        Binding("r", "replay", "Replay", tooltip="Replay this game's Chronicle"),
        Binding("v", "compare", "Compare", tooltip="Compare this game with another"),
        Binding("w,n", "edit", "Write", tooltip="Write this game's story, title or date"),
        Binding(
            "m", "other_map", "Map", tooltip="Show the other map: as play ended, or as it was left"
        ),
        Binding("s,ctrl+l", "share", "Share", tooltip="Share this game: a message and a picture"),
        Binding("e", "app.command('e')", "People"),
        Binding("c", "app.command('c')", "Charts", show=False),
        Binding("l", "app.command('l')", "Look up", show=False),
        Binding("f", "fork", show=False, tooltip="Fork the campaign from this game"),
        Binding("x", "export", show=False, tooltip="Export, with this game's seed"),
    ]

    def __init__(self) -> None:
        super().__init__()
        self.list, self.told = OptionList(compact=True), Static()
        self.mats, self.captions = (
            (Mat(), Mat()),
            (Label(classes="caption"), Label(classes="caption")),
        )
        self.entries: list[Entry] = []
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

    def on_mount(self) -> None:
        self.watch(self.list, "highlighted", self._show_game, init=False)
        self.reader = self.set_interval(0.05, self._read_on)

    def draw(self) -> None:
        numbers = self.view.numbers
        # The latest game has not been played, so the one before it has more to tell.
        wanted = self.entry.number if self.entries else numbers[-2:][0]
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
        self.damaged += map(str, damaged)

    def _list_games(self, wanted: int) -> None:
        """A draft, and the count of someone's reigns, depend on every game before."""
        self.entries = with_hindsight(self.entries)  # a slice knows nothing of those after it
        if not self.unread:
            self.chapters = chronicler.chapters(self.entries)
        rows = []
        for reign in reversed(reigns(self.entries)):
            heading = reign_heading(evolve(reign, nth=1) if self.unread else reign)
            rows.append(Row(ink.heading(heading), disabled=True))
            rows += (Row(self._line(entry), str(entry.number)) for entry in reversed(reign.entries))
        self.list.set_options(rows)
        nearest = min(self.entries, key=lambda entry: abs(entry.number - wanted))
        self.list.highlighted = self.list.get_option_index(str(nearest.number))
        games = plural(len(self.view.numbers) - len(self.damaged) - 1, "game")
        self.bar.entitle("History", f"· {games} played · {self.view.name}")
        self._show_game()

    def _line(self, entry: Entry) -> Content:
        number = ink.plain(f"{entry.number:>3} ", "$dim")
        if entry.after is None:
            latest = entry.number == self.view.numbers[-1]
            return number + ink.plain(
                "yet to be played" if latest else "its end is not on record", "$dim"
            )
        outcome, chapter = entry.after.previous, self.chapters.get(entry.number)
        cells = (
            ink.winner_label(outcome).truncate(31, ellipsis=True, pad=True),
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
                self._list_games(self.entry.number)
        else:
            self.reader.pause()

    @property
    def entry(self) -> Entry:
        row = self.list.highlighted_option
        at_cursor = (entry for entry in self.entries if row and str(entry.number) == row.id)
        return next(at_cursor, self.entries[-1])

    def _show_game(self) -> None:
        if not self.entries:
            return
        entry, number = self.entry, self.entry.number
        ended = entry.ended
        first = "as play ended" if ended else "as it began" if entry.after else "as it begins"
        self._show_map(0, f"Game {number}, {first}", ended or entry.game.world.scene(), entry.after)
        if entry.after:
            self._show_map(1, f"The world that game {number} left", entry.after.world.scene(), None)
        self.query_one("#maps").set_class(entry.after is None, "-one")
        rewrite(self.told, ink.lines(self._tell(entry)))
        self.query_one("#told").scroll_home(animate=False)
        self.refresh_bindings()

    def _show_map(self, side: int, caption: str, scene: Scene, told_by: Game | None) -> None:
        rewrite(self.captions[side], ink.plain(caption))
        self.mats[side].story = told_by.previous.story if told_by else Story()
        self.mats[side].show(scene, as_play_ended=scene is self.entry.ended)

    def _tell(self, entry: Entry) -> Iterator[Content]:
        game, chapter = entry.game, self.chapters.get(entry.number)
        if self.marked:
            yield ink.heading(f"Pick the game to compare with game {self.marked}, and press v.")
        yield from (ink.plain(damage, "$bad") for damage in self.damaged)
        if chapter:
            yield ink.heading(chapter.title)
        if entry.after:
            yield ink.plain(outcome_line(game.number, entry.after.previous), "bold")
        if chapter:
            yield ink.plain(f"{chapter.text}\n")
        yield ink.described(entry_lines(entry))
        if game.previous.winner and game.number - 1 not in self.view.numbers:
            yield ink.plain(f"Before it, {outcome_line(game.number - 1, game.previous)}", "$dim")

    def help(self) -> Sequence[str]:
        return [
            "Each line is a game, under the reign that it belongs to. Tab goes to its story.",
            "The first map shows the warbands that were told: the winning side's, at least.",
            "For games imported from seeds, what changed is worked out from the two worlds. A seed "
            "doesn't record the way of winning or the date, and has no Chronicle to replay.",
        ]

    def on_option_list_option_selected(self) -> None:
        if self.marked:
            self.action_compare()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action in ("edit", "fork", "export", "share") and not self.view.is_open:
            return False  # a damaged campaign can only be read
        if action == "replay":
            return bool(self.entries and self.entry.after and self.entry.after.chronicle)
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
        self.look_at(Replay(self.entry.number, self.entry.game.ruleset))

    def action_compare(self) -> None:
        marked, number = self.marked, self.entry.game.number
        self.marked = None if marked else number
        if marked and marked != number:
            self.look_at(Compare(min(marked, number), max(marked, number)))
        self._show_game()

    def action_edit(self) -> None:
        self.start(partial(writing.story, number=self.entry.number))

    def action_other_map(self) -> None:
        self.query_one("#maps").toggle_class("-other")

    def action_fork(self) -> None:
        self.start(partial(start.fork, number=self.entry.game.number))

    def action_share(self) -> None:
        self.start(partial(export.share, number=self.entry.number))

    def action_export(self) -> None:
        self.start(partial(export.menu, number=self.entry.game.number))
