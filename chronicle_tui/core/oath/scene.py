"""What lies on the table at one moment, as far as it can be drawn: the map, boards and piles."""

from typing import TYPE_CHECKING, ClassVar

from attrs import field

from chronicle_tui.core.oath.places import Spot
from chronicle_tui.core.oath.sites import Map
from chronicle_tui.core.oath.terms import Board, Boards, Oath
from chronicle_tui.core.values import frozen

if TYPE_CHECKING:
    from chronicle_tui.core.ruleset import Ruleset


@frozen
class PileCount:
    spot: Spot
    title: str
    count: int | None  # None where the record can't know
    full: int  # the size at which it is drawn tallest
    caption: str = ""
    rough: bool = False  # play may have changed the count
    suits: tuple[int, ...] | None = None  # of the stacks, in the order of the suits


@frozen
class Scene:
    """Each ruleset has a subclass, with its own piles."""

    ruleset: ClassVar["Ruleset"]

    oath: Oath
    citizens: Boards
    map: Map
    mapped: bool = field(kw_only=True)
    rulers: tuple[Board | None, ...] = field(kw_only=True)
    tallied: bool = field(default=True, kw_only=True)

    @property
    def chancellor(self) -> Board | None:
        return Board.CHANCELLOR

    @property
    def players(self) -> Boards:
        """Those that matter now, if the scene knows."""
        return ()

    def role(self, board: Board) -> str:
        if board is self.chancellor:
            return "Chancellor"
        return "Citizen" if board in self.citizens else "Exile"

    @property
    def piles(self) -> tuple[PileCount, ...]:
        raise NotImplementedError

    @property
    def stacks(self) -> PileCount:
        return next(pile for pile in self.piles if pile.spot is Spot.STACKS)
