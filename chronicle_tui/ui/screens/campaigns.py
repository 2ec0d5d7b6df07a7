"""The first screen: the campaigns, the world of the chosen one, and the ways to start another.

Whatever the list itself doesn't need is imported after it is on screen.
"""

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Grid, Vertical, VerticalScroll
from textual.content import Content
from textual.widgets import DataTable, Static

from chronicle_tui.campaigns.library_view import LibraryView
from chronicle_tui.rulesets import DEFAULT
from chronicle_tui.storage.library import Summary
from chronicle_tui.text import one_line
from chronicle_tui.ui import styles
from chronicle_tui.ui.rooms import room_of
from chronicle_tui.ui.screen import FullScreen, Shows
from chronicle_tui.ui.widgets import ink
from chronicle_tui.ui.widgets.bars import rewrite
from chronicle_tui.ui.widgets.buttons import key_button
from chronicle_tui.ui.widgets.rows import Rows
from chronicle_tui.words.labels import last_winner
from chronicle_tui.words.pauses import paused_at

if TYPE_CHECKING:
    from chronicle_tui.ui.widgets.scene.mat import SceneView

LETTERS = (
    "█▀▀ █ █ █▀█ █▀█ █▄ █ █ █▀▀ █   █▀▀",
    "█   █▀█ █▀▄ █ █ █ ▀█ █ █   █   █▀ ",
    "▀▀▀ ▀ ▀ ▀ ▀ ▀▀▀ ▀  ▀ ▀ ▀▀▀ ▀▀▀ ▀▀▀",
)
WELCOME = (
    "When a game of Oath ends, its winner rewrites the world in eight steps. This app says what is "
    "legal, tells hands what to move, and keeps the story."
)
NEW_HERE = "New here? Press t for the demo, or f for New Foundations."
OR_START = "Enter starts your own campaign, from a new box like this one."
UNFINISHED = "Enter resumes its Chronicle. This map is from before that."
A_FRAME = 0.05
NAME_WIDTH = 25
A_GLIMPSE = 1_000  # characters of a pause's note


class Campaigns(FullScreen[LibraryView]):
    BINDINGS = [
        Binding("enter", "open", "Open", priority=True, show=False, tooltip="Open this campaign"),
        Binding("n", "new_box", show=False, tooltip="Start from a new box"),
        Binding("m", "mid_campaign", show=False, tooltip="Start from a box in mid-campaign"),
        Binding("s", "seed", show=False, tooltip="Start from a seed or an export"),
        Binding("t", "demo", show=False, tooltip="Try the demo"),
        Binding("f", "demo('foundations')", show=False, tooltip="Try the demo of New Foundations"),
        Binding("r", "rename", "Rename", tooltip="Rename this campaign"),
        Binding("d", "duplicate", "Duplicate", tooltip="Duplicate this campaign"),
        Binding(
            "backspace,delete",
            "delete",
            "Delete",
            key_display="del",
            tooltip="Move this campaign to the trash",
        ),
        Binding("u", "trash", "Trash", tooltip="Restore a campaign from the trash"),
    ]

    shows = Shows.LIBRARY

    def __init__(self) -> None:
        super().__init__()
        self.list = Rows("Campaign", "Game", "Last won by")
        self.scene_view: SceneView | None = None
        self.recap, self.note = Static(), Static(id="note")

    def body(self) -> ComposeResult:
        with Vertical(id="room"), Vertical(id="desk"):
            yield self.notice
            yield Static(Content("\n".join(LETTERS)), id="letters")
            with Vertical(id="library"):
                yield self.list
                yield Grid(id="starts")
            yield VerticalScroll(self.recap, self.note, id="recap", can_focus=False)

    def on_mount(self) -> None:
        self.watch(self.list, "cursor_coordinate", self._cursor_moved, init=False)

    def _lay_table(self) -> None:
        """The list is painted first, since a returning group needs no more than that."""
        from chronicle_tui.ui.widgets.scene.mat import SceneView

        if self.scene_view is None:
            styles.load(self.app)
            self.scene_view = SceneView()
            self._preview()
            self.query_one("#room").mount(self.scene_view)
            self.query_one("#starts").mount(
                key_button("Enter", "Open", "screen.open", id="go", primary=True),
                key_button("n", "A new box", "screen.new_box"),
                key_button("m", "A box in mid-campaign", "screen.mid_campaign"),
                key_button("s", "A seed or an export", "screen.seed"),
                key_button("t", "Try the demo", "screen.demo"),
                key_button("f", "Try New Foundations", "screen.demo('foundations')"),
            )

    def draw(self) -> None:
        library = self.view
        self.bar.entitle("Chronicle", "· the end of a game of Oath, step by step")
        self.list.clear().extend(map(self._cells, self.rows))
        self.set_focus(self.list)
        if self.scene_view:
            self._preview()
        else:
            self.call_after_refresh(self.set_timer, A_FRAME, self._lay_table)
        if library.trouble:
            self.tell(library.trouble, alarm=True)

    def _cells(self, each: Summary | None) -> tuple[Content, ...]:
        if each is None:
            return ink.heading("Start a campaign"), Content(""), Content("")
        note = ("sample", "$dim") if each in self.view.samples else ("", "")
        if each.unfinished:
            note = ("unfinished", "$accent")
        elif each.paused:
            note = ("paused", "$accent")
        room = NAME_WIDTH - len(note[0]) - 1 if note[0] else NAME_WIDTH
        name = Content.assemble(
            ink.plain(each.name).truncate(room, ellipsis=True), " " if note[0] else "", note
        )
        if each.damage:
            return name, Content(""), ink.plain("can't be opened", "$bad")
        return (
            name,
            Content(f"{each.game:>3}"),
            ink.winner_label(each.last).truncate(self._room_for_winner, ellipsis=True),
        )

    @property
    def _room_for_winner(self) -> int:
        """Only the middle layout gives the list the window's width."""
        return 44 if self.has_class("-wide") else 15

    @property
    def rows(self) -> list[Summary | None]:
        return [*(self.view.campaigns or [None]), *self.view.samples]

    @property
    def chosen(self) -> Summary | None:
        return self.rows[min(self.list.cursor_row, len(self.rows) - 1)]

    def _cursor_moved(self, old: object, new: object) -> None:
        if old != new:  # DataTable also reports it for each row that is added
            self._preview()

    def _preview(self) -> None:
        if self.scene_view is None:
            return
        chosen = self.chosen
        game = self.view.world_of(chosen)
        self.scene_view.visible = game is not None
        self.refresh_bindings()
        rewrite(self.note, Content(""))
        if game:
            self.scene_view.show(game.world.scene())
        if chosen is None:
            rewrite(self.recap, ink.lines((ink.heading(NEW_HERE), Content(OR_START))))
            rewrite(self.note, ink.plain(WELCOME, "$dim"))
        elif game is None:
            rewrite(
                self.recap, ink.plain(f"{chosen.damage} Press Enter to repair it.".strip(), "$bad")
            )
        else:
            dealer = f": game {game.number}, the {game.world.dealer} deals"
            lines = [
                Content.assemble(ink.heading(chosen.name), dealer),
                ink.plain(UNFINISHED if chosen.unfinished else last_winner(game)),
            ]
            if paused := chosen.paused:
                where = ink.plain(f"Paused {paused_at(paused, chosen.seated)}. ", "$accent")
                lines[1] = where + ink.plain(one_line(paused.note[:A_GLIMPSE]))
            rewrite(self.recap, ink.lines(lines))
            rewrite(self.note, ink.plain(game.previous.story.note or WELCOME, "$dim"))

    def help(self) -> Sequence[str]:
        return [
            WELCOME,
            "Start a campaign for your box, and open it when a game ends. No card needs a name.",
            "It is an unofficial fan tool for the base game and New Foundations.",
            f"Campaigns are saved in {self.view.path}",
        ]

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action in ("rename", "duplicate", "delete"):
            return self.chosen in self.view.campaigns
        return True

    def on_data_table_row_selected(self, _: DataTable.RowSelected) -> None:
        self.action_open()

    def on_paste(self, event: events.Paste) -> None:
        from chronicle_tui.ui.flows.start import import_seeds

        self.start(partial(import_seeds, pasted=event.text))

    def action_open(self) -> None:
        from chronicle_tui.ui.flows.start import open_campaign

        self.start(partial(open_campaign, chosen=self.chosen))

    def action_new_box(self) -> None:
        from chronicle_tui.ui.flows.start import new_box

        self.start(new_box)

    def action_mid_campaign(self) -> None:
        from chronicle_tui.ui.flows.start import mid_campaign

        self.start(
            partial(mid_campaign, join=lambda host: room_of(host.session.ruleset).join(host))
        )

    def action_seed(self) -> None:
        self.on_paste(events.Paste(""))

    def action_demo(self, ruleset: str = DEFAULT) -> None:
        from chronicle_tui.ui.flows.start import demo

        self.start(partial(demo, ruleset=ruleset))

    def action_trash(self) -> None:
        from chronicle_tui.ui.flows.start import trash

        self.start(trash)

    def action_rename(self) -> None:
        from chronicle_tui.ui.flows.start import rename

        if self.chosen:
            self.start(partial(rename, chosen=self.chosen))

    def action_duplicate(self) -> None:
        from chronicle_tui.ui.flows.start import duplicate

        if self.chosen:
            self.start(partial(duplicate, chosen=self.chosen))

    def action_delete(self) -> None:
        from chronicle_tui.ui.flows.start import delete

        if self.chosen:
            self.start(partial(delete, chosen=self.chosen))
