"""The app: which campaign is open, which screen shows, and the way from a key to a decision."""

from collections.abc import Callable, Iterable
from functools import cached_property, partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING, Any

from textual import events
from textual.app import App, SystemCommand
from textual.binding import Binding
from textual.screen import Screen

from chronicle_tui.core.engine.decisions import Decision
from chronicle_tui.core.pieces.terms import Refusal
from chronicle_tui.storage.folder import Damage, Folder
from chronicle_tui.storage.library import Library
from chronicle_tui.text import printable
from chronicle_tui.ui import style
from chronicle_tui.ui.actions import ACTIONS
from chronicle_tui.ui.base import BaseScreen
from chronicle_tui.ui.held_key import HeldEnter, Press
from chronicle_tui.ui.screens.too_small import TooSmall, too_small

if TYPE_CHECKING:
    from chronicle_tui.campaigns.session import Session


class ChronicleApp(App[None]):
    """Screens and flows are imported when first used, so that the first frame comes quickly."""

    TITLE = "Chronicle"
    CSS_PATH = "app.tcss"
    BINDINGS = [
        *(
            Binding(a.key, f"flow('{a.flow}')", a.short, tooltip=a.title)
            for a in ACTIONS.values()
            if a.key
        ),
        Binding("f1", "help", "Help", tooltip="Help: the rule, our rulings and the keys"),
        Binding("ctrl+q", "quit", "Quit", priority=True),
    ]

    def __init__(self, library: Library, folder: Folder | None = None, demo: bool = False) -> None:
        super().__init__()
        self.library, self._first, self._demo = library, folder, demo
        self._session: Session | None = None
        self.spoilers = False
        self.just_made = 0  # the game that a Chronicle has set up since this campaign was opened
        self.crash: Exception | None = None
        self.guard_enter: bool | None = None  # by default, only where a real keyboard is
        self._held, self._last_commit = HeldEnter(), False
        self._warned_unsaved = False

    def get_css_variables(self) -> dict[str, str]:
        return super().get_css_variables() | style.variables(self.current_theme.dark)

    def on_mount(self) -> None:
        try:
            if self._demo:
                self.open_demo()
            elif self._first:
                self.open(self._first)
            else:
                self.go_to_list()
        except (Refusal, OSError) as refusal:
            self.go_to_list()
            self.tell(str(refusal), alarm=True)

    def on_unmount(self) -> None:
        self._close()
        if "_scratch" in self.__dict__:
            self._scratch.cleanup()

    # The open campaign

    @property
    def is_open(self) -> bool:
        return self._session is not None

    @property
    def session(self) -> "Session":
        assert self._session is not None
        return self._session

    @cached_property
    def _scratch(self) -> TemporaryDirectory[str]:
        return TemporaryDirectory(prefix="chronicle-", ignore_cleanup_errors=True)

    def open(self, folder: Folder) -> None:
        """Where it was left: in its Chronicle, or else between games."""
        from chronicle_tui.campaigns import demo
        from chronicle_tui.campaigns.campaign import Campaign
        from chronicle_tui.campaigns.session import Session

        self._close()
        if demo.is_sample(folder):
            folder = demo.copy_of(folder, Path(self._scratch.name))
        try:
            self._session = Session(Campaign.to_change(folder))
        except Damage:
            from chronicle_tui.ui.flows import box

            folder.unlock()
            self.go_to_list()
            box.report(self, folder)
            return
        if self.session.state.turn:
            self.go_to_step()
        else:
            self.go_home()
        if reason := self.session.campaign.read_only:
            self.tell(f"{reason} Until then you can read it here, but not change it.", alarm=True)

    def open_demo(self) -> None:
        from chronicle_tui.campaigns.demo import demo

        self.open(demo(Path(self._scratch.name)))

    def _close(self) -> None:
        if self._session:
            self._session.campaign.folder.unlock()
        self._session, self.spoilers, self._warned_unsaved = None, False, False
        self.just_made = 0

    def flags(self) -> list[str]:
        if not self._session:
            return []
        campaign = self._session.campaign
        throwaway = "_scratch" in self.__dict__ and campaign.folder.path.is_relative_to(
            self._scratch.name
        )
        flags = {
            "SPOILERS": self.spoilers,
            "NOT SAVED": campaign.unsaved,
            "READ-ONLY": campaign.read_only,
            "NOT KEPT": throwaway,
        }
        return [flag for flag, on in flags.items() if on]

    # Moving between screens

    def go_to_list(self) -> None:
        from chronicle_tui.ui.screens.campaigns import Campaigns

        self._close()
        self._go(Campaigns)

    def go_home(self) -> None:
        from chronicle_tui.ui.screens.home import Home

        self._go(Home)

    def go_to_step(self) -> None:
        from chronicle_tui.ui.steps import STEP_SCREENS

        self._go(STEP_SCREENS[self.session.state.step])

    def go_on(self, game_before: int) -> None:
        """To whatever follows a decision: the next question, or the summary."""
        from chronicle_tui.ui.screens.home import Summary

        if self.session.game.number > game_before:
            self.just_made = self.session.game.number
            self._go(Summary)
        elif self.session.state.turn:
            self.go_to_step()
        else:
            self.reload()

    def _go(self, place: type[BaseScreen]) -> None:
        """Each place is installed once and refreshed, which keeps time and memory flat."""
        while len(self.screen_stack) > 2:
            self.pop_screen()
        if not self.is_screen_installed(place.__name__):
            self.install_screen(place(), place.__name__)
        screen = self.get_screen(place.__name__, place)
        if screen.is_mounted:
            screen.hush()
            screen.reload()
        if len(self.screen_stack) > 1:
            self.switch_screen(screen)
        else:
            self.push_screen(screen)
        self._mind_size()

    @property
    def base(self) -> BaseScreen | None:
        """The screen beneath any dialogs."""
        return next((s for s in reversed(self.screen_stack) if isinstance(s, BaseScreen)), None)

    def reload(self) -> None:
        if self.base and self.base.is_mounted:
            self.base.reload()

    def tell(self, text: str, steps: list[str] | None = None, alarm: bool = False) -> None:
        if self.base:
            self.base.tell(printable(text), steps, alarm)

    # Changing things

    def attempt(self, change: Callable[[], object]) -> None:
        """A refusal becomes a notice, and a failed save is shown at once."""
        try:
            change()
        except (Refusal, OSError) as refusal:
            self.tell(str(refusal), alarm=True)
        unsaved = self.is_open and bool(self.session.campaign.unsaved)
        newly, self._warned_unsaved = unsaved and not self._warned_unsaved, unsaved
        if newly:
            ACTIONS["saving.offer"].bound(self)()

    def commit(self, decision: Decision, turn: int | None = None) -> None:
        from chronicle_tui.words.story import warnings

        def decide() -> None:
            game = self.session.game.number
            doubts = warnings(self.session.decide(decision, turn))
            self._last_commit = True
            self.go_on(game)
            if doubts:
                self.tell("\n".join(doubts), alarm=True)

        self.attempt(decide)

    # Keys

    async def on_event(self, event: events.Event) -> None:
        if isinstance(event, events.Key | events.MouseDown) and not event.is_forwarded:
            if self._is_held(event):
                return
            self._last_commit = False
            if self.base:
                self.base.hush()
        await super().on_event(event)

    def press_clicked(self, target: str) -> None:
        """A key bubbles only as far as its sender, so the app has to send it."""
        if target.startswith("key:"):
            self.call_later(self.simulate_key, target.removeprefix("key:"))

    def _is_held(self, event: events.Key | events.MouseDown) -> bool:
        guarded = not self.is_headless if self.guard_enter is None else self.guard_enter
        if not (guarded and isinstance(event, events.Key) and event.key == "enter"):
            self._held.reset()
            return False
        press = self._held.press(event.time)
        if press is Press.GIVEAWAY:
            # The decision may still be on its way up from the widget, so look a moment later.
            self.set_timer(0.05, self._retract)
        return press is not Press.FRESH

    def _retract(self) -> None:
        if self._last_commit and self.is_open:
            self._last_commit = False
            self.attempt(self.session.retract)
            self.go_to_step()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "flow" or self._offers(str(parameters[0]), self.base)

    def _offers(self, flow: str, screen: Screen[Any] | None) -> bool:
        if not (self._session and isinstance(screen, BaseScreen)):
            return False
        if ACTIONS[flow].changes and not screen.in_play:
            return False
        return {
            "undo.undo": self._session.can_undo,
            "undo.redo": bool(self._session.undone),
            "undo.jump": self._session.state.turn > 0 or self._session.can_reopen,
            "saving.offer": bool(self._session.campaign.unsaved),
        }.get(flow, True)

    def action_flow(self, flow: str) -> None:
        ACTIONS[flow].bound(self)()

    def action_help(self) -> None:
        from chronicle_tui.ui.flows.look import show_help

        show_help(self)

    async def action_quit(self) -> None:
        from chronicle_tui.ui.flows.saving import unless_unsaved

        unless_unsaved(self, self.exit)

    def get_system_commands(self, screen: Screen[Any]) -> Iterable[SystemCommand]:
        for action in ACTIONS.values():
            if self._offers(action.flow, screen):
                yield SystemCommand(action.title, action.key, action.bound(self))
        for key, active in screen.active_bindings.items():
            binding = active.binding
            if binding.tooltip and not binding.action.startswith("flow") and key != "ctrl+p":
                yield SystemCommand(
                    binding.tooltip, key, partial(self.run_action, binding.action, active.node)
                )
        yield SystemCommand("Theme: light or dark", "", self.search_themes)
        yield SystemCommand("Quit", "ctrl+q", self.action_quit)

    # The terminal

    def on_resize(self) -> None:
        self.call_later(self._mind_size)

    def _mind_size(self) -> None:
        covered = isinstance(self.screen, TooSmall)
        if too_small(self.size) and not covered and self.base:
            self.push_screen(TooSmall())
        elif covered and not too_small(self.size):
            self.pop_screen()

    def _handle_exception(self, error: Exception) -> None:
        self.crash = self.crash or error
        super()._handle_exception(error)

    def _print_error_renderables(self) -> None:
        """Textual would print local variables, secrets among them. The command reports instead."""
