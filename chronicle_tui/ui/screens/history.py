"""The timeline: a line for each game, with its map and what it changed."""

from rich.cells import cell_len
from textual.app import ComposeResult
from textual.binding import Binding
from textual.content import Content
from textual.widgets import OptionList

from chronicle_tui.campaigns.campaign import Campaign
from chronicle_tui.core.engine.scene import scene_of
from chronicle_tui.core.record.game import Outcome
from chronicle_tui.core.record.history import Entry
from chronicle_tui.ui.base import SideScreen
from chronicle_tui.ui.flows import correct, start, undo
from chronicle_tui.ui.screens.compare import Compare
from chronicle_tui.ui.screens.replay import Replay
from chronicle_tui.ui.style import BAD, QUIET, Lines, described, fit, paint, prose
from chronicle_tui.ui.widgets.keybar import Hint
from chronicle_tui.ui.widgets.sheet import Sheet
from chronicle_tui.ui.widgets.table import BOXED, draw_map, rows_for
from chronicle_tui.words import labels, story

NARROWEST = 10  # a date
HEADINGS = ("Game", "Date", "Winner", "Won by", "Oath", "Citizens", "Edifices and note")


class History(SideScreen):
    BINDINGS = [
        Binding("r", "replay", "Replay", tooltip="Replay this game's Chronicle"),
        Binding("v", "compare", "Compare", tooltip="Compare this game with another"),
        Binding("n", "edit", "Note", tooltip="Edit this game's date, note and names"),
        Binding("f", "fork", "Fork", tooltip="Fork the campaign from this game"),
        Binding("c", "app.flow('look.charts')", "Charts"),
        Binding("l", "app.flow('look.lookup')", "Find"),
        Binding("o", "reopen", "Reopen", tooltip="Reopen the last Chronicle to mend it"),
        Binding("x", "export", "Export", tooltip="Export this game as a seed"),
        Binding("pagedown", "page(1)", show=False, priority=True),
        Binding("pageup", "page(-1)", show=False, priority=True),
    ]

    def __init__(self, campaign: Campaign) -> None:
        super().__init__()
        self.campaign = campaign
        self.head, self.list = Sheet(id="head"), OptionList(id="timeline")
        self.table, self.band = Sheet(id="table"), Sheet(id="band")
        self.marked: Entry | None = None

    def body(self) -> ComposeResult:
        yield from (self.head, self.list, self.band, self.table, self.scroller)

    def heading(self) -> Content:
        return Content.assemble(
            ("History", "bold"), f" · {labels.plural(len(self.entries), 'game')}"
        )

    def load(self) -> None:
        self.entries, self.damaged = self.campaign.timeline(self.chronicle.spoilers)

    @property
    def entry(self) -> Entry:
        return self.entries[self.list.highlighted or 0]

    def draw(self) -> None:
        width, at = self.app.size.width - 3, self.list.highlighted
        head, *rows = _table([_cells(entry) for entry in self.entries], width)
        self.head.show(lambda _: [head.stylize("bold")])
        self.list.set_options(rows)
        self.list.highlighted = (
            max(0, len(self.entries) - 2) if at is None else min(at, len(self.entries) - 1)
        )
        self._draw_game()

    def _draw_game(self) -> None:
        entry, height = self.entry, self.app.size.height
        scene, rows = scene_of(entry.game.world), BOXED if height >= 40 else rows_for(height - 6)
        text = f"Game {entry.game.number}: the map as it began, and what changed"
        if self.marked:
            text = f"Pick the game to compare with game {self.marked.game.number}, and press V."
        self.band.show(lambda _: [Content.styled(text, "bold")])
        self.table.show(lambda width: draw_map(scene, width, rows))
        self.page.show(lambda width: self._changes(entry, width))
        self.scroller.scroll_home(animate=False, immediate=True)
        self.draw_keys()

    def _changes(self, entry: Entry, width: int) -> Lines:
        lines = prose(map(str, self.damaged), width, BAD)
        game = entry.game
        if game.previous.winner and game.number - 1 not in self.campaign.numbers:
            lines += prose(
                [f"Before it, {story.outcome_line(game.number - 1, game.previous)}"], width, QUIET
            )
        if entry.after is None:
            last = entry is self.entries[-1]
            why = (
                "This game has not been chronicled yet."
                if last
                else "The game after it is not on record."
            )
            return [*lines, *prose([why], width, QUIET)]
        lines += prose([story.outcome_line(entry.game.number, entry.after.previous)], width, "bold")
        return [*lines, *described(story.entry_lines(entry), width)]

    def hints(self) -> list[Hint]:
        return sorted(super().hints(), key=lambda hint: hint[2] not in "rvnfclox")

    def help(self) -> list[str]:
        return [
            "Each line is a game: its oath and Citizens as it began, and how it ended.",
            "For games imported from seeds, what changed is worked out from the two worlds. A seed "
            "doesn't record the way of winning or the date, and has no Chronicle to replay.",
        ]

    def on_option_list_option_highlighted(self) -> None:
        self._draw_game()

    def on_option_list_option_selected(self) -> None:
        if self.is_active and self.marked:
            self.action_compare()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action in ("replay", "edit", "fork", "reopen", "export") and not self.chronicle.is_open:
            return False  # a damaged campaign can only be read
        if action == "replay":
            return bool(self.entry.after and self.entry.after.chronicle)
        if action == "reopen":
            return self.chronicle.session.can_reopen and self.entry is self.entries[-2:][0]
        return True

    def action_replay(self) -> None:
        self.app.push_screen(Replay(self.campaign, self.entry.game.number))

    def action_compare(self) -> None:
        marked, self.marked = self.marked, None if self.marked else self.entry
        if marked and marked.game.number != self.entry.game.number:
            numbers = sorted((marked.game.number, self.entry.game.number))
            self.app.push_screen(Compare(self.campaign, *numbers))
        self._draw_game()

    def action_edit(self) -> None:
        self.chronicle.attempt(lambda: correct.story(self.chronicle, self.entry.game.number))

    def action_fork(self) -> None:
        start.fork(self.chronicle, self.entry.game.number)

    def action_reopen(self) -> None:
        self.chronicle.attempt(lambda: undo.reopen(self.chronicle))

    def action_export(self) -> None:
        from chronicle_tui.ui.flows import export

        export.menu(self.chronicle, self.entry.game.number)


def _cells(entry: Entry) -> tuple[str, ...]:
    outcome, world = entry.after.previous if entry.after else Outcome(), entry.game.world
    news = (
        story.edifice_news(entry.changes) if entry.changes else "",
        " ".join(outcome.story.note.split()),
    )
    return (
        f"{world.game:>3}",
        outcome.story.date,
        labels.winner_name(outcome),
        labels.ways_label(outcome).replace("Vision of ", ""),
        world.oath,
        ", ".join(world.citizens) or "-",
        " · ".join(filter(None, news)),
    )


def _table(rows: list[tuple[str, ...]], width: int) -> Lines:
    """Columns that nothing fills are left out, and the widest gives way first."""
    shown = [column for column in zip(HEADINGS, *rows, strict=True) if any(column[1:])]
    widths = [min(width, max(map(cell_len, column))) for column in shown]
    while sum(widths) + len(widths) > width and max(widths) > NARROWEST:
        last_has_room = widths[-1] > max(2 * max(widths[:-1]), NARROWEST)
        widest = (
            -1 if last_has_room or max(widths[:-1]) <= NARROWEST else widths.index(max(widths[:-1]))
        )
        widths[widest] -= 1
    return [
        Content(" ").join(fit(paint(cell), each) for cell, each in zip(row, widths, strict=True))
        for row in zip(*shown, strict=True)
    ]
