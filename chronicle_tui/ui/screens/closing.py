"""After the last step: the ceremony with its invitation to write, and what is left to put away."""

from functools import partial

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding

from chronicle_tui.core.game import Game
from chronicle_tui.core.ruleset import Ruleset
from chronicle_tui.history.wording import entry_lines
from chronicle_tui.ui.flows import export, moves, sheet
from chronicle_tui.ui.screens.between_games import BetweenGames
from chronicle_tui.ui.screens.chapter import ChapterScreen
from chronicle_tui.ui.widgets import ink
from chronicle_tui.ui.widgets.bars import Rail, Stop, TitleBar, rewrite
from chronicle_tui.ui.widgets.buttons import key_button
from chronicle_tui.ui.widgets.fields import APP_KEYS
from chronicle_tui.words.labels import last_winner

WHILE_READING = ("pack_up", "next_game")


class Closing(ChapterScreen):
    """It invites typing, so no letter is a shortcut here."""

    BINDINGS = [
        Binding("space", "pack_up", "Close the lid, one action at a time", show=False),
        Binding("enter", "next_game", "On to the next game's setup", show=False),
        Binding("escape", "stop_writing", "Stop writing", show=False),
        # In the footer too, since its button is the first that a narrow desk has no room for.
        Binding("ctrl+l", "share", "Share", tooltip="Share this game: a message and a picture"),
        Binding("ctrl+o", "other_ending", show=False, tooltip="Try the demo's other ending"),
    ]
    in_play = True

    def __init__(self, ruleset: Ruleset) -> None:
        super().__init__(TitleBar(Rail(ruleset.steps, ruleset.finished, ruleset.finished)))
        self.readers = (
            key_button("Type", "to write", "screen.write", id="write"),
            key_button("Space", "Pack up", "screen.pack_up", id="tick"),
            key_button("Enter", "Next game", "screen.next_game", id="go", primary=True),
        )
        self.share = key_button("^l", "Share", "screen.share", id="share")
        self.other_ending = key_button("^o", "Other ending", "screen.other_ending")

    def buttons(self) -> ComposeResult:
        yield from self.readers
        yield from super().buttons()
        yield from (self.other_ending, self.share)

    def on_mount(self) -> None:
        self.watch(self, "focused", self._focus_moved)

    def _focus_moved(self) -> None:
        """While someone writes, Ctrl+Z and Enter are the editor's."""
        self.in_play, self.stop.display = self.focused is None, self.focused is not None
        for button in self.readers:
            button.display = self.focused is None
        self.other_ending.visible = self.focused is None
        self.refresh_bindings()

    def on_screen_suspend(self) -> None:
        if self not in self.app.screen_stack:
            self.set_focus(None)  # the next game's page is to be read before it is written

    def draw(self) -> None:
        self.number = self.view.numbers[-1] - 1
        self.other_ending.display = self.view.is_demo
        super().draw()

    def invite(self, game: Game) -> str:
        if self.view.unsaved:
            return f"The Chronicle of game {self.number} is complete, but not saved yet."
        if self.redraft.display:
            return (
                f"Game {self.number}'s story is from before the change. Rewrite it, or press Enter."
            )
        name = game.previous.story.name(game.previous.winner) or "Winner"
        return f"The Chronicle of game {self.number} is complete. {name}, write its story!"

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "other_ending":
            return self.other_ending.display
        if action in WHILE_READING:
            return self.focused is None
        return super().check_action(action, parameters)

    def on_key(self, event: events.Key) -> None:
        if event.is_printable and event.character and event.character not in (" ", *APP_KEYS):
            self._begin_with(event.character)

    def on_paste(self, event: events.Paste) -> None:
        self._begin_with(event.text)

    def _begin_with(self, text: str) -> None:
        if self.focused is None:
            self.action_write()
            self.editor.post_message(events.Paste(text))

    def action_stop_writing(self) -> None:
        if self.may_stop():
            self.set_focus(None)

    def action_share(self) -> None:
        if self.may_stop():
            self.start(partial(export.share, number=self.number))

    async def action_other_ending(self) -> None:
        await self.run_action("app.demo")

    async def action_pack_up(self) -> None:
        await self.run_action("app.lid")

    async def action_next_game(self) -> None:
        await self.run_action("app.home")

    def on_stop_picked(self, message: Stop.Picked) -> None:
        if self.may_stop():
            self.set_focus(None)
            self.start(partial(sheet.open_sheet, at=message.step))


class Lid(BetweenGames):
    BINDINGS = [
        Binding("enter", "confirm", "On to the next game's setup", show=False, priority=True),
        Binding("space", "tick", "Tick the action at hand", show=False),
    ]
    _of: object = None  # the game whose list is showing

    def on_mount(self) -> None:
        self.watch(self.checklist, "ticked", self._keep_place, init=False)

    def _keep_place(self, ticked: int | None) -> None:
        """A lid that is closed leaves nothing to resume."""
        self.start(partial(moves.tick_lid, ticked=None if self.checklist.finished else ticked))

    def draw(self) -> None:
        self.game = self.view.game()
        before, self._of = self._of, (self.view.path, self.game.number)
        ticked = self.checklist.ticked if before == self._of else self.view.lid
        self.bar.entitle("Close the lid", f"· {self.view.name}")
        last = self.view.last_entry()
        changed = ink.described(entry_lines(last) if last else [])
        rewrite(self.recap, ink.lines((ink.plain(last_winner(self.game), "bold"), changed)))
        self.lead_through(self.game.ruleset.checklists.close_the_lid(), ticked or 0)

    def say_what_next(self) -> None:
        self.lead(self.checklist, "All is in the box until next time. Ctrl+C quits.", "Next game")

    async def action_confirm(self) -> None:
        self._keep_place(None)
        await self.run_action("app.home")
