"""The app: it owns the open campaign, runs flows, and has the keys that work everywhere.

Flows and dialogs are imported when they are first used, so that the first frame comes quickly.
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from functools import partial
from typing import TYPE_CHECKING, Any

from rich.console import Console, RenderableType
from textual import events
from textual.app import App, SystemCommand
from textual.binding import Binding
from textual.dom import DOMNode
from textual.filter import LineFilter
from textual.screen import Screen
from textual.worker import WorkerFailed

from chronicle_tui.core.decisions import Decision
from chronicle_tui.core.events import warnings
from chronicle_tui.core.refusal import Refusal
from chronicle_tui.storage.damage import Damage
from chronicle_tui.storage.folder import Folder
from chronicle_tui.storage.library import Library
from chronicle_tui.ui import styles
from chronicle_tui.ui.inputs import Inputs
from chronicle_tui.ui.keyboard import Press, is_modifier
from chronicle_tui.ui.open_campaign import OpenCampaign
from chronicle_tui.ui.routes import Routes
from chronicle_tui.ui.screen import Decided, Drafted, FullScreen, Shows, Start
from chronicle_tui.ui.theme import DARK, LIGHT, palette_of, palettes

if TYPE_CHECKING:
    from chronicle_tui.campaigns.campaign import Campaign
    from chronicle_tui.campaigns.session import Session
    from chronicle_tui.campaigns.session.sheet import Sheet
    from chronicle_tui.ui.dialogs.dialog import Dialog
    from chronicle_tui.ui.flows.host import Flow, Host, T


NOT_UTF_8 = (
    "The terminal sent a key that is not UTF-8, which closed the app. Saved decisions are safe. "
    "Set the terminal's encoding to UTF-8."
)


class ChronicleApp(App[None]):
    TITLE = "Chronicle"
    CSS_PATH = styles.FIRST
    HORIZONTAL_BREAKPOINTS = [(0, "-small"), (110, "-wide"), (170, "-vast")]
    VERTICAL_BREAKPOINTS = [(0, "-small"), (36, "-tall")]
    # VS Code's terminal keeps F1, Ctrl+Q, Ctrl+P and Ctrl+E, so each has another way.
    # F2 and F4 are for a story, in which ? and : are typed.
    BINDINGS = [
        Binding(
            "ctrl+e,equals_sign",
            "command('ctrl+e')",
            "Change",
            tooltip="The sheet: change any answer, or a fact about the box",
        ),
        Binding("ctrl+z", "command('ctrl+z')", "Undo"),
        Binding("ctrl+y", "command('ctrl+y')", "Redo", show=False),
        Binding("greater_than_sign", "command('>')", "The quick way, or the steps", show=False),
        Binding("ctrl+s", "command('ctrl+s')", "Spoilers on or off", show=False),
        Binding("ctrl+t", "command('ctrl+t')", "The whole table, in words", show=False),
        Binding("slash", "menu", "Menu", key_display="/", tooltip="The menu of everything else"),
        Binding(
            "question_mark,f1,f2",
            "help",
            "Help",
            key_display="?",
            tooltip="Help: the rule, and the keys",
        ),
        Binding("colon,f4", "command_palette", "Search the commands", show=False),
        Binding("ctrl+p", "command_palette", "Search the commands", show=False, priority=True),
        Binding("ctrl+c,ctrl+q", "quit", "Quit", show=False, priority=True),
    ]

    def __init__(self, library: Library, folder: Folder | None = None, demo: str = "") -> None:
        """`demo` is the ruleset of one to open."""
        super().__init__()
        self.library, self.current = library, OpenCampaign()
        self.routes = Routes(self, library, self.current)
        self.inputs = Inputs(self, super().on_event, lambda: self.showing, self.before_press)
        self._first, self._demo, self._quitting = folder, demo, False
        self.news: list[str] = []  # to tell on the first screen
        self.crash: Exception | None = None
        # Textual would print local variables, secrets among them. The command reports instead.
        self.error_console = Console(quiet=True)
        for palette in palettes(self):
            self.register_theme(palette.theme)
        self.theme = LIGHT.name if library.prefers_light else DARK.name
        self.stylesheet.set_variables(self.get_css_variables())

    def on_mount(self) -> None:
        try:
            if self._demo:
                self.open_demo(self._demo)
            elif self._first:
                self.open_campaign(self._first)
            else:
                self.routes.go_to_list()
            if self.news:
                synced = self.session.campaign.news if self.is_open else []
                self.tell("\n".join((*self.news, *synced)))
        except (Refusal, OSError) as refusal:
            self.routes.go_to_list()
            self.tell(str(refusal), alarm=True)

    def on_unmount(self) -> None:
        self.current.clear_away()

    # The open campaign

    @property
    def is_open(self) -> bool:
        return self.current.session is not None

    @property
    def session(self) -> Session:
        assert self.current.session is not None
        return self.current.session

    @property
    def spoilers(self) -> bool:
        return self.current.spoilers

    @spoilers.setter
    def spoilers(self, shown: bool) -> None:
        self.current.spoilers = shown

    def open_campaign(self, folder: Folder) -> None:
        try:
            self.current.open(folder)
        except Damage:
            from chronicle_tui.ui.flows import health

            self.routes.go_to_list()
            self.start(partial(health.report, folder=folder))
            return
        self.routes.resume()
        news = self.session.campaign.news
        if reason := self.session.campaign.read_only:
            news.insert(0, f"{reason} Until then you can read it here, but not change it.")
        if news:
            self.tell("\n".join(news), alarm=True)

    def open_demo(self, ruleset: str) -> None:
        self._demo = ruleset
        self.open_campaign(self.current.new_demo(ruleset))

    def browse(self, campaign: Campaign) -> None:
        from chronicle_tui.ui import commands

        self.current.browsed = campaign
        self.start(commands.history)

    @property
    def base(self) -> FullScreen[Any] | None:
        return self.routes.base

    @property
    def sheet(self) -> Sheet | None:
        return self.current.sheet if self.base and self.base.shows is Shows.SHEET else None

    def action_home(self) -> None:
        self.routes.go_between_games()

    def action_lid(self) -> None:
        self.routes.go_to_lid()

    def action_demo(self) -> None:
        self.open_demo(self._demo)

    @property
    def showing(self) -> object:
        at = self.is_open and (self.session.number, self.session.turn)
        return self.screen, at, self.sheet and id(self.sheet.pending)

    # Flows and decisions

    async def ask(self, dialog: Dialog[T]) -> T | None:
        styles.load(self)
        return await self.push_screen_wait(dialog)

    def start(self, flow: Flow) -> None:
        self.run_worker(self._run_flow(flow))

    async def _run_flow(self, flow: Flow) -> None:
        """A refusal becomes a notice, and a failed save is shown at once."""
        try:
            await flow(self)
        except (Refusal, OSError) as refusal:
            self.tell(str(refusal), alarm=True)
        if self.current.newly_unsaved():
            from chronicle_tui.ui.flows import saving

            self.routes.reload()
            await saving.offer(self)
            self.current.newly_unsaved()  # so that a failure after a good retry is news again

    def decide(self, decision: Decision, turn: int | None = None) -> list[str]:
        """Every decision, corrections too, reaches the session through here."""
        game = self.session.number
        doubts = warnings(self.session.decide(decision, turn))
        self.routes.go_on(game)
        return doubts

    def on_start(self, message: Start) -> None:
        self.start(message.flow)

    def on_decided(self, message: Decided) -> None:
        async def commit(host: Host) -> None:
            if doubts := host.decide(message.decision, message.turn):
                host.tell("\n".join(doubts), alarm=True)

        self.start(commit)

    def on_drafted(self, message: Drafted) -> None:
        if self.is_open:
            self.session.drafts.draft(message.decision, message.ticked, message.turn)

    def tell(self, text: str, alarm: bool = False) -> None:
        if self.base:
            self.base.tell(text, alarm)

    # Keys that work everywhere

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "command_palette":
            return self.screen is self.base
        if action != "command":
            return True
        if not (self.current.session and self.base and self.screen is self.base):
            return False
        from chronicle_tui.ui import commands

        return commands.BY_KEY[str(parameters[0])].offered(self.current.session, self.base)

    def action_command(self, key: str) -> None:
        from chronicle_tui.ui import commands

        self.start(commands.BY_KEY[key].flow)

    def action_help(self) -> None:
        from chronicle_tui.ui.dialogs.help import Help

        if self.base:
            self.push_screen(Help(self.base.help(), self.base))

    def action_command_palette(self) -> None:
        from chronicle_tui.ui.dialogs.palette import Commands

        self.push_screen(Commands(id="--command-palette"))

    def action_switch_theme(self) -> None:
        light = self.current_theme.dark
        self.theme = LIGHT.name if light else DARK.name
        self.library.prefer_light(light)

    async def action_quit(self) -> None:
        from chronicle_tui.ui.flows import saving

        async def leave(host: Host) -> None:
            self._quitting = True
            if await saving.may_leave(host):
                self.exit()
            self._quitting = False

        if not self._quitting:
            self.start(leave)

    def _everything(self, palette: bool) -> list[SystemCommand]:
        """What can be done now: the screen's own keys, then the campaign's, then the app's."""
        from chronicle_tui.ui import commands

        assert self.base is not None
        other = "light" if self.current_theme.dark else "dark"
        return [
            *commands.of_screen(self.base),
            *(
                commands.of_campaign(self.current.session, self.base, palette)
                if self.current.session
                else ()
            ),
            SystemCommand(f"Switch to the {other} theme", "", self.action_switch_theme),
            SystemCommand("Help", "?", self.action_help),
            SystemCommand("Quit", "Ctrl+C", partial(self.call_later, self.action_quit)),
        ]

    def get_system_commands(self, screen: Screen[Any]) -> Iterable[SystemCommand]:
        return self._everything(palette=True)

    def action_menu(self) -> None:
        from chronicle_tui.ui import commands

        self.start(partial(commands.menu, among=self._everything(palette=False)))

    # What a real terminal needs

    def on_ready(self) -> None:
        self.inputs.sieve.timed = not self.is_headless
        self.run_worker(self.inputs.hand_out_presses(), group="presses")

    async def on_event(self, event: events.Event) -> None:
        if not isinstance(event, Press) or event.is_forwarded:
            await super().on_event(event)
        elif not (isinstance(event, events.Key) and is_modifier(event.key)):
            self.inputs.presses.put_nowait(event)

    def before_press(self) -> None:
        styles.load(self)
        if isinstance(self.screen, FullScreen):
            self.screen.clear_notice()

    def on_resize(self) -> None:
        self.call_later(self.routes.mind_size)

    def get_line_filters(self) -> Sequence[LineFilter]:
        return [each for each in (*super().get_line_filters(), palette_of(self).rounding) if each]

    def update_styles(self, node: DOMNode, animate: bool = True) -> None:
        """Widgets set classes as they are made, and are styled again when they are mounted."""
        if node is self or node.parent is not None:
            super().update_styles(node, animate)

    def _handle_exception(self, error: Exception) -> None:
        """Textual has no public way to learn what went wrong."""
        cause = error.error if isinstance(error, WorkerFailed) else error
        self.crash = self.crash or (cause if isinstance(cause, Exception) else error)
        super()._handle_exception(error)

    def panic(self, *renderables: RenderableType) -> None:
        """The thread that reads keys ends here, with nothing but a drawn traceback."""
        stacks: list[Any] = [
            s for each in renderables if hasattr(each, "trace") for s in each.trace.stacks
        ]
        if any(stack.exc_type == "UnicodeDecodeError" for stack in stacks):
            self.crash = self.crash or Refusal(NOT_UTF_8)
        self.crash = self.crash or RuntimeError("the terminal could not be read")
        super().panic()
