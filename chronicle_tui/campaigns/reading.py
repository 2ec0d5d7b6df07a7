"""What the screens around the wizard are given. Every game in it has passed the gate."""

from collections.abc import Sequence
from pathlib import Path

from attrs import frozen

from chronicle_tui.campaigns.campaign import Campaign
from chronicle_tui.campaigns.demo import samples
from chronicle_tui.campaigns.session import Session
from chronicle_tui.core import view
from chronicle_tui.core.mending.reconstruct import new_box
from chronicle_tui.core.pieces.chance import Chance
from chronicle_tui.core.pieces.terms import Dealer, Refusal
from chronicle_tui.core.record.game import Game
from chronicle_tui.core.record.history import Entry
from chronicle_tui.storage.folder import Damage
from chronicle_tui.storage.library import Library, Summary


@frozen
class Reading:
    """One campaign, to read. Its games are loaded when they are asked for."""

    _campaign: Campaign
    spoilers: bool = False
    is_open: bool = False  # False for what is left of a damaged campaign
    under_way: int | None = None  # the step of an unfinished Chronicle
    can_reopen: bool = False

    @classmethod
    def of(cls, session: Session, spoilers: bool) -> "Reading":
        step = session.step if session.begun else None
        return cls(session.campaign, spoilers, True, step, session.can_reopen)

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

    def game(self, number: int | None = None) -> Game:
        return self._campaign.shown(number, self.spoilers)

    def timeline(self, numbers: Sequence[int] | None = None) -> tuple[list[Entry], list[Damage]]:
        return self._campaign.timeline(self.spoilers, numbers)

    def last_entry(self) -> Entry | None:
        return self._campaign.last_entry(self.numbers[-1], self.spoilers)


@frozen
class Shelf:
    """The list of campaigns."""

    path: Path
    campaigns: tuple[Summary, ...]
    samples: tuple[Summary, ...]
    trouble: str = ""

    @classmethod
    def of(cls, library: Library) -> "Shelf":
        shipped = tuple(sorted(samples().summaries(), key=lambda each: each.name))
        try:
            return cls(library.path, tuple(library.summaries()), shipped)
        except (Refusal, OSError) as error:
            return cls(library.path, (), shipped, str(error))

    def world_of(self, chosen: Summary | None) -> Game | None:
        """Its latest game, or a new box's first. None if it is damaged."""
        if chosen is None:
            return view.game(Game(new_box(Dealer.TABLE, Chance("", 0))), spoilers=False)
        try:
            return (
                view.game(chosen.folder.game(chosen.game), spoilers=False) if chosen.game else None
            )
        except Damage:
            return None
