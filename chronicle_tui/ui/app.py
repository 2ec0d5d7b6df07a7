"""The app: it owns the open campaign, and moves between screens.

Screens and flows are imported when they are first used, so that the first frame comes quickly.
"""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Any

from chronicle_tui.campaigns.library_view import LibraryView
from chronicle_tui.core.decisions import Decision
from chronicle_tui.core.oath.terms import FINISHED
from chronicle_tui.core.refusal import Refusal
from chronicle_tui.storage.damage import Damage
from chronicle_tui.storage.folder import Folder
from chronicle_tui.storage.library import Library
from chronicle_tui.ui import styles
from chronicle_tui.ui.commander import Commander
from chronicle_tui.ui.screen import Decided, Drafted, FullScreen, Shows, Start

if TYPE_CHECKING:
    from chronicle_tui.campaigns.campaign import Campaign
    from chronicle_tui.campaigns.session import Session
    from chronicle_tui.campaigns.session.sheet import Sheet
    from chronicle_tui.ui.dialogs.dialog import Dialog
    from chronicle_tui.ui.flows.host import Flow, Host, T
    from chronicle_tui.ui.screens.sheet import TheSheet


class ChronicleApp(Commander):
    TITLE = "Chronicle"
    CSS_PATH = styles.FIRST
    HORIZONTAL_BREAKPOINTS = [(0, "-small"), (110, "-wide"), (170, "-vast")]
    VERTICAL_BREAKPOINTS = [(0, "-small"), (36, "-tall")]

    def __init__(self, library: Library, folder: Folder | None = None, demo: bool = False) -> None:
        super().__init__(library)
        self._first, self._demo = folder, demo
        self.news: list[str] = []  # to tell on the first screen
        self._resting: Callable[[], None] = self.go_home  # where to be while no Chronicle is begun

    def on_mount(self) -> None:
        try:
            if self._demo:
                self.open_demo()
            elif self._first:
                self.open_campaign(self._first)
            else:
                self.go_to_list()
            if self.news:
                synced = self.session.campaign.news if self.is_open else []
                self.tell("\n".join((*self.news, *synced)))
        except (Refusal, OSError) as refusal:
            self.go_to_list()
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
        """Where it was left: owing moves, in its Chronicle, closing the lid, or between games."""
        try:
            self.current.open(folder)
        except Damage:
            from chronicle_tui.ui.flows import box

            self.go_to_list()
            self.start(partial(box.report, folder=folder))
            return
        lid = self.session.tables.lid_ticked()
        self._resting = self.go_home if lid is None else self.action_lid
        self.go_on(self.session.number)
        news = self.session.campaign.news
        if reason := self.session.campaign.read_only:
            news.insert(0, f"{reason} Until then you can read it here, but not change it.")
        if news:
            self.tell("\n".join(news), alarm=True)

    def open_demo(self) -> None:
        self.open_campaign(self.current.new_demo())

    def browse(self, campaign: Campaign) -> None:
        from chronicle_tui.ui import commands

        self.current.browsed = campaign
        self.start(commands.history)

    # Moving between screens

    def go_to_list(self) -> None:
        from chronicle_tui.ui.screens.campaigns import Campaigns

        self.current.close()
        self._go("list", Campaigns)

    def go_home(self) -> None:
        from chronicle_tui.ui.screens.home import Home

        styles.load(self)
        self._resting = self.go_home
        self._go("home", Home)

    def go_to_step(self) -> None:
        from chronicle_tui.ui.base.steps import screen_for

        self._resting = self.go_to_step
        if self._lead_moves():
            return
        if self.session.quick:
            self._go_to_sheet(filling=True)
            return
        styles.load(self, styles.STEPS)
        step = self.session.step
        self._go(f"step {step}", partial(screen_for, step))
        self.mount_ahead(step + 1)

    def mount_ahead(self, step: int) -> None:
        """While the step before it is being read."""
        from chronicle_tui.ui.base.steps import screen_for

        name = f"step {step}"
        if step < FINISHED and not self.is_screen_installed(name):
            self.set_timer(0.5, partial(self._screen, name, partial(screen_for, step)))
        if not self.is_screen_installed("sheet"):
            self.set_timer(1, self._mount_sheet)

    def _mount_sheet(self) -> TheSheet:
        from chronicle_tui.ui.screens.sheet import TheSheet

        styles.load(self)
        screen = self._screen("sheet", TheSheet)
        assert isinstance(screen, TheSheet)
        return screen

    def go_on(self, game_before: int) -> None:
        """To whatever follows a change: moves owed, the next question, or where we were."""
        session = self.session
        if session.number > game_before:
            self._resting = self.go_to_closing
        elif session.number < game_before:
            self._resting = self.go_home
        if session.begun:
            self.go_to_step()
        elif not self._lead_moves():
            self._resting()

    def _lead_moves(self) -> bool:
        journal = self.session.journal
        if not (journal.tables or journal.older):  # which spares most steps the imports
            return False
        from chronicle_tui.campaigns.session import owed_moves
        from chronicle_tui.ui.screens.moves import MovesOwed

        if leads := owed_moves.leads(self.session):
            styles.load(self)
            self._go("moves", MovesOwed)
        return leads

    def go_to_closing(self) -> None:
        from chronicle_tui.ui.screens.closing import Closing

        styles.load(self)
        self._resting = self.go_to_closing
        self._go("closing", Closing)

    def close_with_the_story(self) -> None:
        self._resting = self.go_to_closing

    @property
    def sheet(self) -> Sheet | None:
        return self.current.sheet if self.base and self.base.shows is Shows.SHEET else None

    def open_sheet(self, at: object = None) -> None:
        self._go_to_sheet(filling=self.session.quick and self.session.begun, at=at)

    def _go_to_sheet(self, filling: bool, at: object = None) -> None:
        self.current.new_sheet(filling)
        screen = self._mount_sheet()
        screen.open_at(at)
        self._go("sheet", type(screen))

    def open_story(self, number: int) -> None:
        from chronicle_tui.ui.screens.chapter import Writing

        campaign = self.session.campaign
        campaign.ensure_place_for_story(number)
        for each in {number, number + 1}.intersection(campaign.numbers):
            campaign.game(each)  # so that damage is refused before the screen opens
        self.look_at(Writing(number))

    def action_home(self) -> None:
        self.go_home()

    def action_demo(self) -> None:
        self.open_demo()

    def action_lid(self) -> None:
        from chronicle_tui.ui.screens.closing import Lid

        styles.load(self)
        self._resting = self.action_lid
        self._go("lid", Lid)

    def _show(self, screen: FullScreen[Any]) -> None:
        screen.bar.flag(self.current.flags())
        if screen.shows is Shows.LIBRARY:
            screen.show(LibraryView.of(self.library))
        elif screen.shows is Shows.STEP:
            screen.show(self.current.step_view())
        elif screen.shows is Shows.SHEET:
            screen.show(self.current.sheet_view())
        elif screen.shows is Shows.MOVES:
            from chronicle_tui.campaigns.session import owed_moves

            if owed := owed_moves.shown(self.session, self.spoilers):
                screen.show(owed)
        elif campaign := self.current.campaign_view():
            screen.show(campaign)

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

            self.reload()
            await saving.offer(self)
            self.current.newly_unsaved()  # so that a failure after a good retry is news again

    def decide(self, decision: Decision, turn: int | None = None) -> list[str]:
        """Every decision, corrections too, reaches the session through here."""
        from chronicle_tui.rulesets.base.words.reports import warnings

        game = self.session.number
        doubts = warnings(self.session.decide(decision, turn))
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
        if self.is_open:
            self.session.drafts.draft(message.decision, message.ticked, message.turn)
