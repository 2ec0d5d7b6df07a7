"""The campaign that the app has open, and what each kind of screen is shown of it.

The list of campaigns needs none of what this imports inside its functions.
"""

from __future__ import annotations

from contextlib import suppress
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING

from chronicle_tui.core.refusal import Refusal
from chronicle_tui.storage.damage import Damage
from chronicle_tui.storage.folder import Folder

if TYPE_CHECKING:
    from chronicle_tui.campaigns.campaign import Campaign
    from chronicle_tui.campaigns.campaign_view import CampaignView
    from chronicle_tui.campaigns.session import Session
    from chronicle_tui.campaigns.session.sheet import Sheet, SheetView
    from chronicle_tui.core.view import StepView


class OpenCampaign:
    def __init__(self) -> None:
        self.session: Session | None = None
        self.browsed: Campaign | None = None  # what is whole of a damaged campaign
        self.sheet: Sheet | None = None
        self.spoilers = self._warned_unsaved = False
        self._scratch: TemporaryDirectory[str] | None = None
        self._endings, self._demo_path = count(), Path()

    def open(self, folder: Folder) -> None:
        from chronicle_tui.campaigns import demo
        from chronicle_tui.campaigns.campaign import Campaign
        from chronicle_tui.campaigns.session import Session

        self.close()
        if demo.is_sample(folder):
            folder = demo.copy_of(folder, self._scratch_folder())
        try:
            self.session = Session(Campaign.to_change(folder))
        except Damage:
            folder.unlock()
            raise
        if self.session.campaign.conflicts and not self.session.campaign.read_only:
            with suppress(Refusal):  # it is then marked as not saved
                self.session.campaign.flush()

    def close(self) -> None:
        if self.session:
            self.session.campaign.folder.unlock()
        self.session = self.browsed = self.sheet = None
        self.spoilers = self._warned_unsaved = False

    def clear_away(self) -> None:
        """On quitting. The demo and the copies of samples go."""
        self.close()
        if self._scratch:
            self._scratch.cleanup()

    def new_demo(self, ruleset: str) -> Folder:
        """Each has the other ending."""
        from chronicle_tui.campaigns import demo

        folder = demo.demo(self._scratch_folder(), next(self._endings), ruleset)
        self._demo_path = folder.path
        return folder

    def _scratch_folder(self) -> Path:
        if self._scratch is None:
            self._scratch = TemporaryDirectory(prefix="chronicle-", ignore_cleanup_errors=True)
        return Path(self._scratch.name)

    def newly_unsaved(self) -> bool:
        """Whether a save has begun to fail since this was last asked."""
        before = self._warned_unsaved
        self._warned_unsaved = bool(self.session and self.session.campaign.unsaved)
        return self._warned_unsaved and not before

    def flags(self) -> list[str]:
        if not self.session:
            return []
        campaign = self.session.campaign
        flags = {
            "SPOILERS": self.spoilers,
            "NOT SAVED": campaign.unsaved,
            "READ-ONLY": campaign.read_only,
            "PRACTICE": self._scratch and campaign.folder.path.is_relative_to(self._scratch.name),
        }
        return [flag for flag, on in flags.items() if on]

    def step_view(self) -> StepView:
        from chronicle_tui.core import view

        assert self.session is not None
        seats = self.session.campaign.seats(self.session.number)
        return view.among(self.session.view(self.spoilers), seats)

    def new_sheet(self, filling: bool) -> None:
        from chronicle_tui.campaigns.session.sheet import Sheet

        assert self.session is not None
        self.sheet = Sheet(self.session, filling)

    def sheet_view(self) -> SheetView:
        assert self.sheet is not None
        if self.sheet.is_outdated:
            self.new_sheet(self.sheet.filling)
        return self.sheet.view(self.spoilers)

    def campaign_view(self) -> CampaignView | None:
        from chronicle_tui.campaigns.campaign_view import CampaignView

        if self.session:
            is_demo = self.session.campaign.folder.path == self._demo_path
            return CampaignView.of(self.session, self.spoilers, is_demo)
        return CampaignView(self.browsed) if self.browsed else None
