"""What the screens around the wizard are given. Every game in it has passed the gate."""

from collections.abc import Sequence
from pathlib import Path

from chronicle_tui.campaigns.campaign import Campaign
from chronicle_tui.campaigns.session import Session, owed_moves
from chronicle_tui.core.game import Game, Outcome, Story
from chronicle_tui.core.oath.terms import Boards
from chronicle_tui.core.play import Play
from chronicle_tui.core.values import frozen
from chronicle_tui.history.timeline import Entry
from chronicle_tui.storage.damage import Damage
from chronicle_tui.storage.kept import Kept


@frozen
class CampaignView:
    """One campaign, to read. Its games are loaded when they are asked for."""

    _campaign: Campaign
    spoilers: bool = False
    is_open: bool = False  # False for what is left of a damaged campaign
    under_way: int | None = None  # the step of an unfinished Chronicle
    is_demo: bool = False
    owed: int = 0  # moves
    setup: int | None = None  # how far these two lists are ticked
    lid: int | None = None

    @classmethod
    def of(cls, session: Session, spoilers: bool, is_demo: bool = False) -> "CampaignView":
        step = session.step if session.begun else None
        ticked = session.tables.setup_ticked(), session.tables.lid_ticked()
        owed = len(owed_moves.sentences(session)) if owed_moves.leads(session) else 0
        return cls(session.campaign, spoilers, True, step, is_demo, owed, *ticked)

    @property
    def name(self) -> str:
        return self._campaign.name

    @property
    def path(self) -> Path:
        return self._campaign.folder.path

    @property
    def numbers(self) -> Sequence[int]:
        return self._campaign.numbers

    @property
    def unsaved(self) -> bool:
        return bool(self._campaign.unsaved)

    @property
    def read_only(self) -> bool:
        return bool(self._campaign.read_only)

    @property
    def seats(self) -> Boards:
        return self._campaign.seats(self.numbers[-1])

    @property
    def play(self) -> Play:
        return self._campaign.journal(self.numbers[-1]).play

    def game(self, number: int | None = None) -> Game:
        return self._campaign.shown(number, self.spoilers)

    def timeline(self, numbers: Sequence[int] | None = None) -> tuple[list[Entry], list[Damage]]:
        return self._campaign.timeline(self.spoilers, numbers)

    def last_entry(self) -> Entry | None:
        return self._campaign.last_entry(self.numbers[-1], self.spoilers)

    def versions(self) -> list[Kept]:
        """Their answers have not passed the gate: `versions.answer_rows` shows them."""
        from chronicle_tui.campaigns.stories import versions

        return versions.earlier(self._campaign)

    def outcome(self, number: int) -> Outcome:
        return self._campaign.outcome(number).as_recalled

    def roster(self) -> list[str]:
        from chronicle_tui.campaigns.stories import seats

        return seats.roster(self._campaign)

    def story(self, number: int) -> Story:
        return self._campaign.story(number)
