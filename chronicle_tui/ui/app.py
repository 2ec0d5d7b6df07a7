"""The app: it owns the open campaign, and moves between screens.

Screens and flows are imported when they are first used, so that the first frame comes quickly.
"""

from __future__ import annotations

from collections.abc import Iterable
from functools import cached_property, partial
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING, Any

from textual.app import SystemCommand
from textual.binding import Binding
from textual.screen import Screen

from chronicle_tui.campaigns.shelf import Shelf
from chronicle_tui.core.engine.decisions import Decision
from chronicle_tui.core.pieces.terms import FINISHED, Refusal
from chronicle_tui.storage.folder import Damage, Folder
from chronicle_tui.storage.library import Library
from chronicle_tui.ui import styles
from chronicle_tui.ui.base import BaseScreen, Shows, Start
from chronicle_tui.ui.navigator import Navigator
from chronicle_tui.ui.theme import DARK, LIGHT

if TYPE_CHECKING:
    from chronicle_tui.campaigns.campaign import Campaign
    from chronicle_tui.campaigns.session import Session
    from chronicle_tui.ui.dialogs.base import Dialog
    from chronicle_tui.ui.flows.host import Flow, Host, T
    from chronicle_tui.ui.steps.frame import Decided, Drafted


class ChronicleApp(Navigator):
    TITLE = "Chronicle"
    CSS_PATH = styles.FIRST
    HORIZONTAL_BREAKPOINTS = [(0, "-narrow"), (110, "-wide"), (170, "-vast")]
    VERTICAL_BREAKPOINTS = [(0, "-short"), (36, "-tall")]
    # VS Code's terminal keeps F1, Ctrl+Q, Ctrl+P, Ctrl+E and Ctrl+G, so each has another way.
    BINDINGS = [
        Binding("ctrl+e", "command('ctrl+e')", "Correct"),
        Binding("ctrl+z", "command('ctrl+z')", "Undo"),
        Binding("ctrl+y", "command('ctrl+y')", "Redo", show=False),
        Binding("ctrl+g", "command('ctrl+g')", "Go back to a step", show=False),
        Binding("ctrl+s", "command('ctrl+s')", "Spoilers on or off", show=False),
        Binding("ctrl+t", "command('ctrl+t')", "The whole table, in words", show=False),
        Binding("slash", "menu", "Menu", key_display="/", tooltip="The menu of everything else"),
        Binding(
            "question_mark,f1",
            "help",
            "Help",
            key_display="?",
            tooltip="Help: the rule, and the keys",
        ),
        Binding("colon", "command_palette", "Search the commands", show=False),
        Binding("ctrl+p", "command_palette", "Search the commands", show=False, priority=True),
        Binding("ctrl+c,ctrl+q", "quit", "Quit", show=False, priority=True),
    ]

    def __init__(self, library: Library, folder: Folder | None = None, demo: bool = False) -> None:
        super().__init__()
        self.library, self._first, self._demo = library, folder, demo
        self.spoilers = False
        self._session: Session | None = None
        self._browsing: Campaign | None = None
        self._warned_unsaved = self._quitting = False
        self._endings, self._demo_path = count(), Path()  # each demo has the other ending
        for palette in (DARK, LIGHT):
            self.register_theme(palette.theme)
        self.theme = self._styled_for = LIGHT.name if library.prefers_light else DARK.name
        self.stylesheet.set_variables(self.get_css_variables())

    def refresh_css(self, animate: bool = True) -> None:
        """Setting the first theme would have all CSS parsed a second time."""
        if self.theme != self._styled_for:
            self._styled_for = self.theme
            super().refresh_css(animate)

    def on_mount(self) -> None:
        try:
            if self._demo:
                self.open_demo()
            elif self._first:
                self.open_campaign(self._first)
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
    def session(self) -> Session:
        assert self._session is not None
        return self._session

    @cached_property
    def _scratch(self) -> TemporaryDirectory[str]:
        return TemporaryDirectory(prefix="chronicle-", ignore_cleanup_errors=True)

    def open_campaign(self, folder: Folder) -> None:
        """Where it was left: in its Chronicle, or else between games."""
        from chronicle_tui.campaigns import demo
        from chronicle_tui.campaigns.campaign import Campaign
        from chronicle_tui.campaigns.reading import LID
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
            self.start(partial(box.report, folder=folder))
            return
        chore = self.session.journal.chore
        if self.session.begun:
            self.go_to_step()
        elif chore and chore.title == LID:
            self.action_lid()
        else:
            self.go_home()
        if chore:
            from chronicle_tui.ui.flows.chores import resume_chore

            self.start(resume_chore)
        if reason := self.session.campaign.read_only:
            self.tell(f"{reason} Until then you can read it here, but not change it.", alarm=True)

    def open_demo(self) -> None:
        from chronicle_tui.campaigns import demo

        folder = demo.demo(Path(self._scratch.name), next(self._endings))
        self._demo_path = folder.path
        self.open_campaign(folder)

    def browse(self, campaign: Campaign) -> None:
        from chronicle_tui.ui import commands

        self._browsing = campaign
        self.start(commands.history)

    def _close(self) -> None:
        if self._session:
            self._session.campaign.folder.unlock()
        self._session = self._browsing = None
        self.spoilers = self._warned_unsaved = False

    def _flags(self) -> list[str]:
        if not self._session:
            return []
        campaign = self._session.campaign
        scratch = self._scratch.name if "_scratch" in self.__dict__ else None
        flags = {
            "SPOILERS": self.spoilers,
            "NOT SAVED": campaign.unsaved,
            "READ-ONLY": campaign.read_only,
            "PRACTICE": scratch and campaign.folder.path.is_relative_to(scratch),
        }
        return [flag for flag, on in flags.items() if on]

    # Moving between screens.

    def go_to_list(self) -> None:
        from chronicle_tui.ui.screens.campaigns import Campaigns

        self._close()
        self._go("list", Campaigns)

    def go_home(self) -> None:
        from chronicle_tui.ui.screens.home import Home

        styles.load(self)
        self._go("home", Home)

    def go_to_step(self) -> None:
        from chronicle_tui.ui.steps import screen_for

        styles.load(self, styles.STEPS)
        step = self.session.step
        self._go(f"step {step}", partial(screen_for, step))
        ahead = f"step {step + 1}"
        if step + 1 < FINISHED and not self.is_screen_installed(ahead):
            # While this step is being read, the next is mounted.
            self.set_timer(0.5, partial(self._screen, ahead, partial(screen_for, step + 1)))

    def go_on(self, game_before: int) -> None:
        """To whatever follows a decision: the next question, or the closing page."""
        from chronicle_tui.ui.screens.closing import Closing

        if self.session.number > game_before:
            styles.load(self)
            self._go("closing", Closing)
        elif self.session.begun:
            self.go_to_step()
        else:
            self.reload()

    def open_story(self, number: int) -> None:
        from chronicle_tui.ui.screens.chapter import Writing

        campaign = self.session.campaign
        campaign.ensure_place_for_story(number)
        for each in {number, number + 1}.intersection(campaign.numbers):
            campaign.game(each)  # so that damage is refused before the screen opens
        self.look_at(Writing(number))

    def _show(self, screen: BaseScreen[Any]) -> None:
        screen.bar.flag(self._flags())
        if screen.shows is Shows.SHELF:
            screen.show(Shelf.of(self.library))
            return
        from chronicle_tui.campaigns.reading import Reading
        from chronicle_tui.core import view

        if screen.shows is Shows.STEP:
            seats = self.session.campaign.seats(self.session.number)
            screen.show(view.among(self.session.view(self.spoilers), seats))
        elif self._session:
            screen.show(
                Reading.of(
                    self._session,
                    self.spoilers,
                    self._session.campaign.folder.path == self._demo_path,
                )
            )
        elif self._browsing:
            screen.show(Reading(self._browsing))

    @property
    def showing(self) -> object:
        return self.screen, self._session and (self._session.number, self._session.turn)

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
        unsaved = self.is_open and bool(self.session.campaign.unsaved)
        newly, self._warned_unsaved = unsaved and not self._warned_unsaved, unsaved
        if newly:
            from chronicle_tui.ui.flows import saving

            self.reload()
            await saving.offer(self)
            self._warned_unsaved = bool(self.session.campaign.unsaved)

    def decide(self, decision: Decision, turn: int | None = None) -> list[str]:
        """Every decision, corrections too, reaches the session through here."""
        from chronicle_tui.campaigns import stories
        from chronicle_tui.words.story import warnings

        game = self.session.number
        doubts = warnings(self.session.decide(decision, turn))
        stories.answer_from_seats(self.session)
        self.go_on(game)
        return doubts

    def on_start(self, message: Start) -> None:
        self.start(message.flow)

    def on_decided(self, message: Decided) -> None:
        async def commit(host: Host) -> None:
            if doubts := host.decide(message.decision, message.turn):
                host.tell("\n".join(doubts), alarm=True)

        self.start(commit)

    def on_drafted(self, message: Drafted) -> None:
        if self._session:
            self._session.draft(message.decision, message.ticked, message.turn)

    # Commands

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "command_palette":
            return self.screen is self.base
        if action != "command":
            return True
        if not (self._session and self.base and self.screen is self.base):
            return False
        from chronicle_tui.ui import commands

        return commands.BY_KEY[str(parameters[0])].offered(self._session, self.base)

    def action_command(self, key: str) -> None:
        from chronicle_tui.ui import commands

        self.start(commands.BY_KEY[key].flow)

    def action_home(self) -> None:
        self.go_home()

    def action_demo(self) -> None:
        self.open_demo()

    def action_lid(self) -> None:
        from chronicle_tui.ui.screens.closing import Lid

        styles.load(self)
        self._go("lid", Lid)

    def action_help(self) -> None:
        from chronicle_tui.ui.dialogs.help import help_page

        if self.base:
            self.push_screen(help_page(self.base.help(), self.base))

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
            *(commands.of_campaign(self._session, self.base, palette) if self._session else ()),
            SystemCommand(f"Switch to the {other} theme", "", self.action_switch_theme),
            SystemCommand("Help", "?", self.action_help),
            SystemCommand("Quit", "Ctrl+C", partial(self.call_later, self.action_quit)),
        ]

    def get_system_commands(self, screen: Screen[Any]) -> Iterable[SystemCommand]:
        return self._everything(palette=True)

    def action_menu(self) -> None:
        from chronicle_tui.ui import commands

        self.start(partial(commands.menu, among=self._everything(palette=False)))
