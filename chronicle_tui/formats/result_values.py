"""The values of a result file. Each reader takes any spelling that has one meaning."""

import re
from collections.abc import Callable, Mapping
from datetime import date
from typing import Any, TypeVar

from chronicle_tui.core.oath import names
from chronicle_tui.core.oath.cards import OATH_OF, SOME, SOME_OF, Card, Kind
from chronicle_tui.core.oath.terms import CLOCKWORK_PRINCE, Board, Oath, Suit, Way, boards
from chronicle_tui.core.refusal import Refusal
from chronicle_tui.dates import read_date
from chronicle_tui.rulesets.base.cards import CATALOGUE
from chronicle_tui.rulesets.base.expansions import NEW_COLOUR, NOT_PLAYED
from chronicle_tui.text import clean_name, clean_note, quoted

T = TypeVar("T")
Read = Callable[[Any], T]

MOST_ITEMS = 300
OTHER_PACK = "If it is a denizen of another pack, a suit can stand for it when the table deals."
BY_SUIT = "When the table deals, a suit can stand for a denizen."
BOARDS = {str(board): board for board in Board} | {"Purple": Board.CHANCELLOR, "Brown": Board.BLACK}
WAYS = {str(way): way for way in Way} | {"visionary": Way.VISION}
WAY_FORMS = ("{}", "{} win", "{} victory")
OATH_FORMS = ("{}", "Oath of {}", "Oathkeeper of {}")
# An oath and its Vision have different names, and players swap them.
OATH_HINTS = {
    form.format(name): OATH_OF[card]
    for name, card in names.spellings(CATALOGUE, (Kind.VISION,)).items()
    for form in OATH_FORMS
    if card in OATH_OF
}
VISION_HINTS = {
    form.format(oath): card for card, oath in OATH_OF.items() for form in ("{}", "Vision of {}")
}


class _Unknown(Refusal):
    def __init__(self, text: str, what: str, nearest: str) -> None:
        super().__init__(f'{quoted(text)} is not {what}. Did you mean "{nearest}"?')
        self.text, self.nearest = text, nearest


def _text(value: Any) -> str:
    if isinstance(value, bool) or not isinstance(value, str | int):
        raise Refusal(f"expected text, not {quoted(value)}.")
    return str(value)


def _name(what: str, spellings: Mapping[str, T], hints: Mapping[str, str] | None = None) -> Read[T]:
    """`hints` lead from words that are never right to what was probably meant."""
    folded = {names.fold(name): meaning for name, meaning in spellings.items()}
    suggestions = {name: str(meaning).lstrip("?") for name, meaning in spellings.items()}
    suggestions.update(hints or {})

    def read(value: Any) -> T:
        if isinstance(value, list) and len(value) == 1 and not isinstance(value[0], list):
            value = value[0]
        text = _text(value)
        key = names.fold(text)
        if key not in folded or (not key and text.strip() != "?"):
            raise _Unknown(text, what, names.nearest(text, suggestions))
        return folded[key]

    return read


def card(*kinds: Kind) -> Read[Card]:
    """Besides names: "?" for an unnamed card, and a suit for an unnamed denizen of it."""
    unnamed = dict.fromkeys(("?", "unknown"), SOME[kinds[0]]) if kinds[0] in SOME else {}
    if Kind.DENIZEN in kinds:
        unnamed |= {f"{word}{s}": SOME_OF[s] for s in Suit for word in ("", "unknown ")}
    what = "an edifice" if kinds == (Kind.EDIFICE,) else f"a known {' or '.join(kinds)}"
    hints = VISION_HINTS if kinds == (Kind.VISION,) else {}
    read = _name(what, unnamed | names.spellings(CATALOGUE, kinds), hints)

    def read_card(value: Any) -> Card:
        try:
            return read(value)
        except _Unknown as unknown:
            if other := names.what_else(CATALOGUE, unknown.text):
                said = f"{quoted(unknown.text)} is {other}."
                if names.expansion_of(CATALOGUE, unknown.text):
                    said += " This version of Chronicle has only the base game's cards."
                raise Refusal(f"{said} {BY_SUIT}" if Kind.DENIZEN in kinds else said) from None
            if Kind.DENIZEN not in kinds or names.matches(CATALOGUE, unknown.text, Kind):
                raise  # another kind of card, or a part of a name
            foreign = _Unknown(unknown.text, "in the base game", unknown.nearest)
            raise Refusal(f"{foreign} {OTHER_PACK}") from None

    return read_card


def several(read: Read[T | None]) -> Read[tuple[T, ...]]:
    def read_all(value: Any) -> tuple[T, ...]:
        if not isinstance(value, list):
            value = [part for part in _text(value).split(",") if part.strip()]
        if len(value) > MOST_ITEMS:
            raise Refusal(f"a list can have {MOST_ITEMS} items at most.")
        return tuple(item for item in map(read, value) if item is not None)

    return read_all


def optional(read: Read[T]) -> Read[T | None]:
    def read_or_none(value: Any) -> T | None:
        nothing = isinstance(value, str) and names.fold(value) in ("none", "nobody", "neither")
        return None if nothing or value == [] else read(value)

    return read_or_none


def cards(*kinds: Kind) -> Read[tuple[Card, ...]]:
    return several(optional(card(*kinds)))


def held_relic(value: Any) -> Card | None:
    """Banners lie among a player's relics, and change nothing in a Chronicle."""
    return None if isinstance(value, str) and names.is_banner(value) else _relic(value)


def flag(value: Any) -> bool:
    word = str(value).strip().lower() if isinstance(value, bool | str) else ""
    if word not in ("true", "yes", "false", "no"):
        raise Refusal(f"expected true or false, not {quoted(value)}.")
    return word in ("true", "yes")


def count(value: Any) -> int:
    digits = re.fullmatch(r"([0-9]{1,3})(\.0+)?", str(value).strip())
    if not digits:
        raise Refusal(f"expected a count of cards, not {quoted(value)}.")
    return int(digits[1])


def day(value: Any) -> str:
    return value.isoformat()[:10] if isinstance(value, date) else read_date(_text(value))


def is_prince(text: str) -> bool:
    return names.fold(text) == names.fold(CLOCKWORK_PRINCE)


def person(value: Any) -> str:
    name = clean_name(_text(value))
    return CLOCKWORK_PRINCE if is_prince(name) else name


def title(value: Any) -> str:
    return clean_name(_text(value), "A title")


def note(value: Any) -> str:
    return clean_note(_text(value))


def some_boards(value: Any) -> tuple[Board, ...]:
    return boards(several(optional(board))(value))


def board(value: Any) -> Board:
    try:
        return _board(value)
    except _Unknown as unknown:
        if names.fold(unknown.text) == names.fold(NEW_COLOUR):
            raise Refusal(f"{NEW_COLOUR} is a colour of {NOT_PLAYED}.") from None
        raise


_board = _name("a board", BOARDS | {CLOCKWORK_PRINCE: Board.CHANCELLOR})
_relic = optional(card(Kind.RELIC))
way = _name("a way of winning", {f.format(name): WAYS[name] for name in WAYS for f in WAY_FORMS})
oath = _name("an oath", {f.format(each): each for each in Oath for f in OATH_FORMS}, OATH_HINTS)
suit = _name("a suit", {str(each): each for each in Suit})
