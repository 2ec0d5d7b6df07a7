"""The table's own words for places and colours. The mat has no slot numbers."""

from chronicle_tui.core.oath.cards import Card, known
from chronicle_tui.core.oath.terms import REGION_OF, REGIONS, Board


def place_name(slot: int) -> str:
    return f"the {_end(slot)} of the {REGION_OF[slot]}"


def site_phrase(slot: int, name: Card) -> str:
    """How someone at the table would point a site out."""
    if known(name):
        return f"the {name.removeprefix('The ')}"
    return f"the {_end(slot)} {REGION_OF[slot]} site"


def _end(slot: int) -> str:
    slots = REGIONS[REGION_OF[slot]]
    return {slots[0]: "top", slots[-1]: "bottom"}.get(slot, "middle")


def warband_colour(board: Board) -> str:
    return "Purple" if board is Board.CHANCELLOR else board
