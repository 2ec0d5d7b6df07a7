"""The answers that are more than a board, a suit, an oath or some cards."""

from enum import StrEnum
from typing import NamedTuple

from chronicle_tui.core.oath.cards import Card, Cards
from chronicle_tui.core.oath.terms import Board
from chronicle_tui.core.values import frozen


class Ruler(NamedTuple):
    slot: int
    board: Board


@frozen
class Build:
    slot: int
    card: Card  # the denizen that the edifice replaces


@frozen
class Repair:
    slot: int
    card: Card  # the ruin


class SiteTold(NamedTuple):
    slot: int
    cards: Cards  # with the site's own name, if that is given


@frozen
class MapTold:
    rulers: tuple[Ruler, ...] = ()
    crown: Board | None = None
    empty: tuple[int, ...] = ()  # faceup sites with no warbands, which matter to the Crown
    sites: tuple[SiteTold, ...] = ()  # the others are as recorded, unless they are skipped
    skip_cards: bool = False


class Draw(StrEnum):
    """What step 4 does with the Archive."""

    ADD = "add"
    HEAL = "heal"


Rulers = tuple[Ruler, ...]
Construction = Build | Repair
