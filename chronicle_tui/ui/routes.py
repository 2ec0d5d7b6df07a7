"""Moving between screens, and showing each its view.

Screens are imported when they are first reached, so that the first frame comes quickly.
"""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Any

from textual.app import App
from textual.screen import Screen

from chronicle_tui.campaigns.library_view import LibraryView
from chronicle_tui.storage.library import Library
from chronicle_tui.ui import styles
from chronicle_tui.ui.open_campaign import OpenCampaign
from chronicle_tui.ui.rooms import step_screen
from chronicle_tui.ui.screen import FullScreen, Shows
from chronicle_tui.ui.screens.too_small import TooSmall, too_small

if TYPE_CHECKING:
    from chronicle_tui.campaigns.session import Session
    from chronicle_tui.core.ruleset import Ruleset
    from chronicle_tui.ui.screens.sheet import TheSheet


class Routes:
    def __init__(self, app: App[None], library: Library, current: OpenCampaign) -> None:
        self.app, self.library, self.current = app, library, current
        self._resting: Callable[[], None] = self.go_home  # where to be while no Chronicle is begun

    @property
    def session(self) -> Session:
        assert self.current.session is not None
        return self.current.session

    def resume(self) -> None:
        """Where it was left: owing moves, in its Chronicle, closing the lid, or between games."""
        lid = self.session.tables.lid_ticked()
        self._resting = self.go_between_games if lid is None else self.go_to_lid
        self.go_on(self.session.number)

    def go_to_list(self) -> None:
        from chronicle_tui.ui.screens.campaigns import Campaigns

        self.current.close()
        self._go("list", Campaigns)

    def go_home(self) -> None:
        from chronicle_tui.ui.screens.home import Home

        styles.load(self.app)
        self._resting = self.go_home
        self._go("home", Home)

    def go_to_play(self) -> None:
        from chronicle_tui.ui.screens.play import PlayPage

        styles.load(self.app)
        self._resting = self.go_to_play
        self._go("play", PlayPage)

    def go_between_games(self) -> None:
        """To the page for play, if that is where the game at hand was left."""
        if not self.session.journal.play.round or self.session.begun:
            self.go_home()
            return
        from chronicle_tui.campaigns.session import owed_moves

        (self.go_home if owed_moves.leads(self.session) else self.go_to_play)()

    def go_to_step(self) -> None:
        self._resting = self.go_to_step
        if self._lead_moves():
            return
        if self.session.quick:
            self._go_to_sheet(filling=True)
            return
        styles.load(self.app, styles.STEPS)
        self._go(*self._step(self.session.step))
        self.app.call_after_refresh(self.mount_ahead, self.session.step + 1)

    def _step(self, step: int) -> tuple[str, Callable[[], FullScreen[Any]]]:
        ruleset = self.session.ruleset
        return f"{ruleset} step {step}", partial(step_screen, ruleset, step)

    def _own(
        self, kind: Callable[[Ruleset], FullScreen[Any]]
    ) -> tuple[str, Callable[[], FullScreen[Any]]]:
        """A screen that is made for one ruleset."""
        ruleset = self.session.ruleset
        return f"{ruleset} {kind.__name__}", partial(kind, ruleset)

    def mount_ahead(self, step: int) -> None:
        """While the step before it is being read."""
        if self.current.session is None:  # it was closed before that step was painted
            return
        ruleset, installed = self.session.ruleset, self.app.is_screen_installed
        if step < ruleset.finished and not installed(self._step(step)[0]):
            self.app.set_timer(0.5, partial(self._screen, *self._step(step)))
        if not installed(f"{ruleset} TheSheet"):
            self.app.set_timer(1, lambda: self.current.session and self._mount_sheet())

    def _mount_sheet(self) -> TheSheet:
        from chronicle_tui.ui.screens.sheet import TheSheet

        styles.load(self.app)
        screen = self._screen(*self._own(TheSheet))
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
            styles.load(self.app)
            self._go(*self._own(MovesOwed))
        return leads

    def go_to_closing(self) -> None:
        from chronicle_tui.ui.screens.closing import Closing

        styles.load(self.app)
        self._resting = self.go_to_closing
        self._go(*self._own(Closing))

    def close_with_the_story(self) -> None:
        """Have `go_on` lead to the closing page, once no move is owed."""
        self._resting = self.go_to_closing

    def stop_playing(self) -> None:
        """Have `go_on` lead to the setup, if it would have led to the page for play."""
        if self._resting == self.go_to_play:
            self._resting = self.go_home

    def open_sheet(self, at: object = None) -> None:
        self._go_to_sheet(filling=self.session.quick and self.session.begun, at=at)

    def _go_to_sheet(self, filling: bool, at: object = None) -> None:
        self.current.new_sheet(filling)
        screen = self._mount_sheet()
        screen.open_at(at)
        self._go(*self._own(type(screen)))

    def open_story(self, number: int) -> None:
        from chronicle_tui.ui.screens.chapter import Writing

        campaign = self.session.campaign
        campaign.ensure_place_for_story(number)
        for each in {number, number + 1}.intersection(campaign.numbers):
            campaign.game(each)  # so that damage is refused before the screen opens
        self.look_at(Writing(number))

    def open_past_sheet(self, number: int, at_story: bool) -> None:
        from chronicle_tui.ui.screens.past_sheet import PastSheet

        self.look_at(PastSheet(number, self.session.campaign.ruleset(number), at_story))

    def go_to_lid(self) -> None:
        from chronicle_tui.ui.screens.closing import Lid

        styles.load(self.app)
        self._resting = self.go_to_lid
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

            if owed := owed_moves.shown(self.session, self.current.spoilers):
                screen.show(owed)
        elif campaign := self.current.campaign_view():
            screen.show(campaign)

    def _screen(self, name: str, make: Callable[[], FullScreen[Any]]) -> FullScreen[Any]:
        """Each place is installed once and shown anew, which keeps time and memory flat."""
        if not self.app.is_screen_installed(name):
            self.app.install_screen(make(), name)
        return self.app.get_screen(name, FullScreen)

    def _go(self, name: str, make: Callable[[], FullScreen[Any]]) -> None:
        while len(self.app.screen_stack) > 2:
            self.app.pop_screen()
        screen = self._screen(name, make)
        screen.clear_notice()
        self._show(screen)
        if len(self.app.screen_stack) > 1:
            self.app.switch_screen(screen)
        else:
            self.app.push_screen(screen)
        self.mind_size()

    def look_at(self, screen: Screen[Any]) -> None:
        if isinstance(screen, FullScreen) and type(self.app.screen) is not type(screen):
            styles.load(self.app)
            self._show(screen)
            self.app.push_screen(screen, lambda _: self.app.call_next(self.reload))

    @property
    def base(self) -> FullScreen[Any] | None:
        """The screen beneath any dialogs."""
        return next((s for s in reversed(self.app.screen_stack) if isinstance(s, FullScreen)), None)

    def reload(self) -> None:
        if self.base:
            self._show(self.base)

    def mind_size(self) -> None:
        covered = isinstance(self.app.screen, TooSmall)
        if too_small(self.app.size) and not covered and len(self.app.screen_stack) > 1:
            self.app.push_screen(TooSmall())
        elif covered and not too_small(self.app.size):
            self.app.pop_screen()
