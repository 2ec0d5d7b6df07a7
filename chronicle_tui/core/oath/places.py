"""The table's own words for places and colours. The mat has no slot numbers."""

from enum import StrEnum, auto

from chronicle_tui.core.english import the
from chronicle_tui.core.oath.cards import Card, known
from chronicle_tui.core.oath.terms import REGION_OF, REGIONS, Board, Suit
from chronicle_tui.core.values import frozen


def place_name(slot: int) -> str:
    return f"the {_end(slot)} of the {REGION_OF[slot]}"


def site_phrase(slot: int, name: Card) -> str:
    """How someone at the table would point a site out."""
    if known(name):
        return the(name)
    return f"the {_end(slot)} {REGION_OF[slot]} site"


def _end(slot: int) -> str:
    slots = REGIONS[REGION_OF[slot]]
    return {slots[0]: "top", slots[-1]: "bottom"}.get(slot, "middle")


def warband_colour(board: Board) -> str:
    return "Purple" if board is Board.CHANCELLOR else board


class Spot(StrEnum):
    """What lies on the table besides the map. A scene gives the piles their titles."""

    WORLD_DECK = auto()
    STACKS = auto()  # the denizens that are not in the world yet, by suit
    DISPOSSESSED = auto()
    RELICS = auto()
    SITES = auto()
    GOAL = auto()
    BOARDS = auto()


Place = int | Suit | Spot  # a slot, one suit's stack, or another spot


@frozen
class Tokens:
    """What setup puts on one site."""

    slot: int
    warbands: int = 0
    favor: int = 0
    secrets: int = 0
