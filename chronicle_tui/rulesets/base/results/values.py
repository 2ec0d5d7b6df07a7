"""The values that only the base game's result files have: its cards and its boards."""

from typing import Any

from chronicle_tui.core.oath import names
from chronicle_tui.core.oath.cards import SOME, SOME_OF, Card, Kind
from chronicle_tui.core.oath.terms import CLOCKWORK_PRINCE, Board, Suit, boards
from chronicle_tui.core.refusal import Refusal
from chronicle_tui.formats.result_values import (
    VISION_HINTS,
    Read,
    Unknown,
    one_of,
    optional,
    several,
)
from chronicle_tui.rulesets import PACKS
from chronicle_tui.rulesets.base import SIX_BOARDS
from chronicle_tui.rulesets.base.cards import CATALOGUE
from chronicle_tui.rulesets.base.expansions import NEW_COLOUR, NOT_PLAYED
from chronicle_tui.text import quoted

WITH_PACKS = CATALOGUE.having(tuple(PACKS))  # a campaign that lacks one says so itself
OTHER_PACK = "If it is a denizen of another pack, a suit can stand for it when the table deals."
BY_SUIT = "When the table deals, a suit can stand for a denizen."
BOARDS = {str(board): board for board in SIX_BOARDS} | {
    "Purple": Board.CHANCELLOR,
    "Brown": Board.BLACK,
}


def card(*kinds: Kind) -> Read[Card]:
    """Besides names: "?" for an unnamed card, and a suit for an unnamed denizen of it."""
    unnamed = dict.fromkeys(("?", "unknown"), SOME[kinds[0]]) if kinds[0] in SOME else {}
    if Kind.DENIZEN in kinds:
        unnamed |= {f"{word}{s}": SOME_OF[s] for s in Suit for word in ("", "unknown ")}
    what = "an edifice" if kinds == (Kind.EDIFICE,) else f"a known {' or '.join(kinds)}"
    hints = VISION_HINTS if kinds == (Kind.VISION,) else {}
    read = one_of(what, unnamed | names.spellings(WITH_PACKS, kinds), hints)

    def read_card(value: Any) -> Card:
        try:
            return read(value)
        except Unknown as unknown:
            if other := names.what_else(WITH_PACKS, unknown.text):
                said = f"{quoted(unknown.text)} is {other}."
                if names.expansion_of(WITH_PACKS, unknown.text):
                    said += " This version of Chronicle can't play it."
                raise Refusal(f"{said} {BY_SUIT}" if Kind.DENIZEN in kinds else said) from None
            if Kind.DENIZEN not in kinds or names.matches(WITH_PACKS, unknown.text, Kind):
                raise  # another kind of card, or a part of a name
            foreign = Unknown(unknown.text, "in the base game", unknown.nearest)
            raise Refusal(f"{foreign} {OTHER_PACK}") from None

    return read_card


def cards(*kinds: Kind) -> Read[tuple[Card, ...]]:
    return several(optional(card(*kinds)))


def held_relic(value: Any) -> Card | None:
    """Banners lie among a player's relics, and change nothing in a Chronicle."""
    return None if isinstance(value, str) and names.is_banner(value) else _relic(value)


def some_boards(value: Any) -> tuple[Board, ...]:
    return boards(several(optional(board))(value))


def board(value: Any) -> Board:
    try:
        return _board(value)
    except Unknown as unknown:
        if names.fold(unknown.text) == names.fold(NEW_COLOUR):
            raise Refusal(f"{NEW_COLOUR} is a colour of {NOT_PLAYED}.") from None
        raise


_board = one_of("a board", BOARDS | {CLOCKWORK_PRINCE: Board.CHANCELLOR})
_relic = optional(card(Kind.RELIC))
