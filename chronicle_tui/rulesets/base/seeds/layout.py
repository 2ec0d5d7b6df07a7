"""The numbers of the community's seed string."""

from chronicle_tui.core.oath.cards import VISIONS
from chronicle_tui.core.oath.terms import Board, Oath
from chronicle_tui.rulesets.base.cards import DENIZENS, EDIFICES, RELICS, SITES

Version = tuple[int, ...]

VERSIONS = frozenset(
    (major, minor, patch)
    for (major, minor), patches in {
        (1, 6): (0, 1, 2),
        (1, 7): (0, 1, 2),
        (1, 8): (0,),
        (1, 9): (0, 1, 2),
        (2, 0): (0, 3),
        (3, 1): (0, 1, 2, 3),
        (3, 2): (0,),
        (3, 3): (0, 1, 2, 3),
    }.items()
    for patch in patches
)
NEWEST = max(VERSIONS)
WITH_RELIC_DECK, WITH_WINNER, WITH_PLAYERS = (3, 1, 0), (3, 3, 1), (3, 3, 2)

EMPTY = 0xFF
FACEDOWN = 24
POSITIONS = 3
CARD_OF = dict(enumerate((*DENIZENS, *EDIFICES, *VISIONS))) | dict(enumerate(RELICS, 218))
SITE_OF = dict(enumerate(SITES))
ID_OF = {name: number for table in (CARD_OF, SITE_OF) for number, name in table.items()}
OATHS = (Oath.SUPREMACY, Oath.PEOPLE, Oath.DEVOTION, Oath.PROTECTION)
BIT_OF = {
    Board.CHANCELLOR: 0x20,
    Board.RED: 0x01,
    Board.BLUE: 0x02,
    Board.WHITE: 0x04,
    Board.YELLOW: 0x08,
    Board.BLACK: 0x10,
}
SOLO = 0x40  # the Clockwork Prince, who sits at the Chancellor's board
NO_NAME = "UNKNOWN"
NEW_SUIT_DIGITS = "012345"


def sound_digits(suit_digits: str) -> bool:
    """The mod refuses a seed with a digit that is no suit."""
    return set(suit_digits) <= set(NEW_SUIT_DIGITS)


def units(text: str) -> int:
    """Seeds measure text in UTF-16 code units."""
    return len(text) + sum(ord(character) > 0xFFFF for character in text)


def first_units(text: str, count: int) -> str:
    text = text[:count]
    while (excess := units(text) - count) > 0:
        text = text[: -((excess + 1) // 2)]
    return text
