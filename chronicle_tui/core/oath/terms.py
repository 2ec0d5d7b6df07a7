"""The game's fixed words."""

from collections.abc import Iterable
from enum import StrEnum


class Suit(StrEnum):
    """In the order of the suit wheel."""

    DISCORD = "Discord"
    ARCANE = "Arcane"
    ORDER = "Order"
    HEARTH = "Hearth"
    BEAST = "Beast"
    NOMAD = "Nomad"

    @property
    def next(self) -> "Suit":
        wheel = list(Suit)
        return wheel[(wheel.index(self) + 1) % len(wheel)]


class Board(StrEnum):
    """A ruleset has some of these."""

    CHANCELLOR = "Chancellor"
    RED = "Red"
    BLUE = "Blue"
    WHITE = "White"
    YELLOW = "Yellow"
    BLACK = "Black"
    BROWN = "Brown"
    PINK = "Pink"


class Oath(StrEnum):
    SUPREMACY = "Supremacy"
    PEOPLE = "The People"
    PROTECTION = "Protection"
    DEVOTION = "Devotion"


class Way(StrEnum):
    """A way of winning."""

    USURPER = "usurper"
    VISION = "vision"
    SUCCESSOR = "successor"
    STABLE_REGIME = "stable regime"
    WAR_EXHAUSTION = "war exhaustion"


class Dealer(StrEnum):
    TABLE = "table"
    APP = "app"


Boards = tuple[Board, ...]
Numbers = tuple[int, ...]
Slots = tuple[int, ...]
Ways = tuple[Way, ...]

CLOCKWORK_PRINCE = "Clockwork Prince"  # the solo opponent
SLOTS = range(1, 9)
REGIONS = {"Cradle": (1, 2), "Provinces": (3, 4, 5), "Hinterland": (6, 7, 8)}
REGION_OF = {slot: region for region, slots in REGIONS.items() for slot in slots}
LAST_GAME_NUMBER = 0xFFFF  # the most that a seed can hold


def boards(names: Iterable[str]) -> tuple[Board, ...]:
    """Each board once, in the usual order."""
    named = set(names)
    return tuple(board for board in Board if board in named)
