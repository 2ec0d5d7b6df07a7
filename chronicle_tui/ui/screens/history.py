"""The timeline: a line for each game, the latest first, with its map and what it changed."""

from collections.abc import Iterator, Sequence
from functools import partial

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Vertical, VerticalScroll
from textual.content import Content
from textual.widgets import Static

from chronicle_tui.core.engine.scene import scene_of
from chronicle_tui.core.record.game import Outcome
from chronicle_tui.core.record.history import Entry
from chronicle_tui.ui.desk import SideScreen
from chronicle_tui.ui.flows import correct, export, start, undo
from chronicle_tui.ui.screens.compare import Compare
from chronicle_tui.ui.screens.replay import Replay
from chronicle_tui.ui.widgets import ink
from chronicle_tui.ui.widgets.bars import rewrite
from chronicle_tui.ui.widgets.rows import Rows
from chronicle_tui.ui.widgets.table.mat import Table
from chronicle_tui.words import labels, story
from chronicle_tui.words.labels import outcome_line

COLUMNS = ("Game", "Winner", "Won by", "Oath", "Date", "Edifices")
ALL_COLUMNS_FIT = 110
# The latest games show at once, and the rest are read between keys.
AT_ONCE, PER_BREATH = 30, 10


class History(SideScreen):
    BINDINGS = [
        Binding("r", "replay", "Replay", tooltip="Replay this game's Chronicle"),
        Binding("v", "compare", "Compare", tooltip="Compare this game with another"),
        Binding("n", "edit", "Note", tooltip="Edit this game's date, note and names"),
        Binding("c", "app.command('c')", "Charts"),
        Binding("l", "app.command('l')", "Look up"),
        Binding("f", "fork", show=False, tooltip="Fork the campaign from this game"),
        Binding("o", "reopen", show=False, tooltip="Go back into the last Chronicle"),
        Binding("x", "export", show=False, tooltip="Export, with this game's seed"),
    ]

    def __init__(self) -> None:
        super().__init__()
        # A narrow window has no room for the last column, which the lines under the list repeat.
        self.columns = COLUMNS[:-1] if self.app.size.width < ALL_COLUMNS_FIT else COLUMNS
        self.list, self.table, self.told = Rows(*self.columns), Table(), Static()
        self.entries: list[Entry] = []
        self.marked: int | None = None

    def body(self) -> ComposeResult:
        with Vertical(id="room"):
            with Vertical(id="desk"):
                yield from (self.notice, self.list, VerticalScroll(self.told, id="told"))
            yield self.table

    def on_mount(self) -> None:
        self.watch(self.list, "cursor_coordinate", self._cursor_moved, init=False)
        self.reader = self.set_interval(0.05, self._read_on)

    def draw(self) -> None:
        first_time, row = not self.entries, self.list.cursor_row
        self.entries, self.damaged, self.unread = [], list[str](), list(self.view.numbers)
        self.list.clear()
        self._read(max(AT_ONCE, row + 1))
        while self.unread and not self.entries:
            self._read(AT_ONCE)
        # The latest game has not been played, so the one before it has more to tell.
        self.list.move_cursor(row=1 if first_time else row)
        self.set_focus(self.list)
        self._show_game()
        self.reader.resume()

    def _read(self, count: int) -> None:
        numbers, self.unread = self.unread[-count:], self.unread[:-count]
        following = [self.entries[-1].game.number] if self.entries else []
        entries, damaged = self.view.timeline([*numbers, *following])
        entries = [entry for entry in reversed(entries) if entry.game.number in numbers]
        self.entries += entries
        self.damaged += map(str, damaged)
        self.list.extend(_cells(entry)[: len(self.columns)] for entry in entries)
        whole = len(self.view.numbers) - len(self.damaged)
        self.bar.entitle("History", f"· {labels.plural(whole, 'game')} · {self.view.name}")

    def _read_on(self) -> None:
        if self.unread:
            self._read(PER_BREATH)
        else:
            self.reader.pause()

    @property
    def entry(self) -> Entry:
        return self.entries[min(self.list.cursor_row, len(self.entries) - 1)]

    def _cursor_moved(self, old: object, new: object) -> None:
        if old != new:  # DataTable also reports it for each row that is added
            self._show_game()

    def _show_game(self) -> None:
        if self.entries:
            self.table.show(scene_of(self.entry.game.world))
            rewrite(self.told, ink.lines(self._tell(self.entry)))
            self.refresh_bindings()

    def _tell(self, entry: Entry) -> Iterator[Content]:
        game = entry.game
        if self.marked:
            yield ink.heading(f"Pick the game to compare with game {self.marked}, and press v.")
        yield from (ink.plain(damage, "$bad") for damage in self.damaged)
        if entry.after:
            yield ink.plain(outcome_line(game.number, entry.after.previous), "bold")
            yield ink.described(story.entry_lines(entry))
        elif entry is self.entries[0]:
            yield ink.plain(f"Game {game.number} has not been chronicled yet.", "$dim")
        else:
            yield ink.plain("The game after it is not on record.", "$dim")
        if game.previous.winner and game.number - 1 not in self.view.numbers:
            yield ink.plain(f"Before it, {outcome_line(game.number - 1, game.previous)}", "$dim")
        yield ink.plain(f"The map is as game {game.number} began.", "$dim")

    def help(self) -> Sequence[str]:
        return [
            "Each line is a game: its oath as it began, and how it ended.",
            "For games imported from seeds, what changed is worked out from the two worlds. A seed "
            "doesn't record the way of winning or the date, and has no Chronicle to replay.",
        ]

    def on_data_table_row_selected(self) -> None:
        if self.marked:
            self.action_compare()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action in ("edit", "fork", "reopen", "export") and not self.view.is_open:
            return False  # a damaged campaign can only be read
        if action == "replay":
            return bool(self.entries and self.entry.after and self.entry.after.chronicle)
        if action == "reopen":
            return self.view.can_reopen and self.list.cursor_row == 1
        return True

    def action_replay(self) -> None:
        self.look_at(Replay(self.entry.game.number))

    def action_compare(self) -> None:
        marked, number = self.marked, self.entry.game.number
        self.marked = None if marked else number
        if marked and marked != number:
            self.look_at(Compare(min(marked, number), max(marked, number)))
        self._show_game()

    def action_edit(self) -> None:
        self.start(partial(correct.story, number=self.entry.game.number))

    def action_fork(self) -> None:
        self.start(partial(start.fork, number=self.entry.game.number))

    def action_reopen(self) -> None:
        self.start(undo.reopen)

    def action_export(self) -> None:
        self.start(partial(export.menu, number=self.entry.game.number))


def _cells(entry: Entry) -> tuple[Content, ...]:
    outcome = entry.after.previous if entry.after else Outcome()
    return (
        Content(f"{entry.game.number:>3}"),
        ink.winner_label(outcome).truncate(28, ellipsis=True),
        Content(labels.ways_label(outcome).replace("Vision of ", "")),
        Content(entry.game.world.oath),
        Content(outcome.story.date),
        Content(story.edifice_news(entry.changes) if entry.changes else ""),
    )
