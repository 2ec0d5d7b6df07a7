"""The values of a result file. Each reader takes any spelling that has one meaning."""

import re
from collections.abc import Callable, Mapping
from datetime import date
from typing import Any, TypeVar

from chronicle_tui.core.oath import names
from chronicle_tui.core.oath.cards import (
    OATH_OF,
    VISION_ALIASES,
    VISIONS,
)
from chronicle_tui.core.oath.terms import CLOCKWORK_PRINCE, Oath, Suit, Way
from chronicle_tui.core.refusal import Refusal
from chronicle_tui.dates import read_date
from chronicle_tui.text import clean_name, clean_note, quoted

T = TypeVar("T")
Read = Callable[[Any], T]

MOST_ITEMS = 300
WAYS = {str(way): way for way in Way} | {"visionary": Way.VISION}
WAY_FORMS = ("{}", "{} win", "{} victory")
OATH_FORMS = ("{}", "Oath of {}", "Oathkeeper of {}")
# An oath and its Vision have different names, and players swap them.
OATH_HINTS = {
    form.format(name): OATH_OF[card]
    for name, card in (dict(zip(VISIONS, VISIONS, strict=True)) | VISION_ALIASES).items()
    for form in OATH_FORMS
    if card in OATH_OF
}
VISION_HINTS = {
    form.format(oath): card for card, oath in OATH_OF.items() for form in ("{}", "Vision of {}")
}


class Unknown(Refusal):
    def __init__(self, text: str, what: str, nearest: str) -> None:
        super().__init__(f'{quoted(text)} is not {what}. Did you mean "{nearest}"?')
        self.text, self.nearest = text, nearest


def _text(value: Any) -> str:
    if isinstance(value, bool) or not isinstance(value, str | int):
        raise Refusal(f"expected text, not {quoted(value)}.")
    return str(value)


def one_of(
    what: str, spellings: Mapping[str, T], hints: Mapping[str, str] | None = None
) -> Read[T]:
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
            raise Unknown(text, what, names.nearest(text, suggestions))
        return folded[key]

    return read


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


def flag(value: Any) -> bool:
    word = str(value).strip().lower() if isinstance(value, bool | str) else ""
    if word not in ("true", "yes", "false", "no"):
        raise Refusal(f"expected true or false, not {quoted(value)}.")
    return word in ("true", "yes")


def count(value: Any, of: str = "cards") -> int:
    digits = re.fullmatch(r"([0-9]{1,3})(\.0+)?", str(value).strip())
    if not digits:
        raise Refusal(f"expected a count of {of}, not {quoted(value)}.")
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


way = one_of("a way of winning", {f.format(name): WAYS[name] for name in WAYS for f in WAY_FORMS})
oath = one_of("an oath", {f.format(each): each for each in Oath for f in OATH_FORMS}, OATH_HINTS)
suit = one_of("a suit", {str(each): each for each in Suit})
