"""The values that only the base game's result files have: its cards and its boards."""

from typing import Any

from chronicle_tui.core.oath import names
from chronicle_tui.core.oath.cards import Card, Kind
from chronicle_tui.core.oath.terms import CLOCKWORK_PRINCE, Board, boards
from chronicle_tui.core.refusal import Refusal
from chronicle_tui.formats.result_cards import CardReader
from chronicle_tui.formats.result_values import Unknown, one_of, optional, several
from chronicle_tui.rulesets import RULESETS
from chronicle_tui.rulesets.base import SIX_BOARDS
from chronicle_tui.rulesets.base.cards import CATALOGUE

NOT_THIS_GAME = "New Foundations, and this game uses the base game"
NEW_COLOUR = "Pink"  # Brown is new too, but the base game's mod calls Black so
BOARDS = {str(board): board for board in SIX_BOARDS} | {
    "Purple": Board.CHANCELLOR,
    "Brown": Board.BLACK,
}
_READER = CardReader(CATALOGUE, RULESETS["base"])
card, cards = _READER.card, _READER.cards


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
            raise Refusal(f"{NEW_COLOUR} is a colour of {NOT_THIS_GAME}.") from None
        raise


_board = one_of("a board", BOARDS | {CLOCKWORK_PRINCE: Board.CHANCELLOR})
_relic = optional(card(Kind.RELIC))
