"""Reading a result file: TOML or JSON, forgiving in spelling and strict in meaning."""

import re
import tomllib
from collections.abc import Callable, Mapping
from datetime import date
from typing import Any, TypeVar

from chronicle_tui.core.pieces import names
from chronicle_tui.core.pieces.cards import OATH_OF, SOME, SOME_OF, Card, Kind
from chronicle_tui.core.pieces.terms import SLOTS, Board, Refusal, Suit, Way, boards
from chronicle_tui.core.record.game import Player, Story
from chronicle_tui.core.result import Result, SiteResult
from chronicle_tui.dates import read_date
from chronicle_tui.text import clean_name, clean_note, one_line, parse_json, quoted

T = TypeVar("T")
Read = Callable[[Any], T]

MAX_RESULT = 100_000
MOST_ITEMS = 300
# tomllib takes quadratic time over a key of many parts.
_DEEP_KEY = re.compile(r"""(?:\.[ \t]*+(?:[\w-]++|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+')[ \t]*+){30}""")
_CURLY = re.compile(r'(?<=[=\[,:{\n])(\s*)[“”„]([^“”"\n]*)[“”]')
_BARE = re.compile(
    r"(?im)^([ \t]*(?:(?:faceup|healed)[ \t]*=[ \t]*(true|false)"
    r"""|date[ \t]*=[ \t]*([^\s"'#][^"#\n]*)))"""
)


class _Located(Refusal):
    """A refusal that already says which key it is about."""


def read_result(text: str) -> Result:
    values = _table(_parse(text), KEYS, "")
    for key in ("winner", "won_by"):
        if not values.get(key):
            raise Refusal(f"{key} is required.")
    name = values.pop("winner_name", "")
    players = (Player(values["winner"], name),) if name else ()
    story = Story(values.pop("date", ""), values.pop("note", ""), players)
    return Result(**values, story=story)


def _parse(text: str) -> Any:
    try:
        return _load(text)
    except Refusal as refusal:
        try:
            return _load(_straightened(text))
        except Refusal:
            raise Refusal(f"The result file can't be read: {refusal}.") from None


def _load(text: str) -> Any:
    if text.lstrip().startswith("{"):
        return parse_json(text)
    if _DEEP_KEY.search(text):
        raise Refusal("nested too deeply")
    try:
        return tomllib.loads(text)
    except RecursionError:
        raise Refusal("nested too deeply") from None
    except ValueError as error:
        raise Refusal(f"not valid TOML: {one_line(str(error))[:200]}") from None


def _straightened(text: str) -> str:
    """Undo what word processors and habit do to a file that doesn't parse."""

    def quote(bare: re.Match[str]) -> str:
        value = bare[2] or bare[3]
        return f'{bare[1].removesuffix(value)}"{value.strip()}"'

    text = _CURLY.sub(r'\1"\2"', re.sub(r"\n\s*\n", "\n\n", text.replace("\xa0", " ")))
    return _BARE.sub(quote, re.sub(r"(?m)^```\w*$", "", text))


def _table(raw: Any, readers: Mapping[str, Read[Any]], path: str) -> dict[str, Any]:
    if not isinstance(raw, dict):
        raise Refusal(f"expected a table of keys, not {quoted(raw)}.")
    spelled = {names.fold(key): key for key in readers}
    values, seen = {}, set()
    for written, value in raw.items():
        key = spelled.get(names.fold(written))
        if key is None:
            raise _Located(f"Unknown key {quoted(path + written)}. {_hint(written, readers, path)}")
        if key in seen:
            raise _Located(f"{path}{key} is given twice.")
        seen.add(key)
        blank = value is None or (isinstance(value, str) and not value.strip())
        try:
            if not blank and (read := readers[key](value)) is not None:
                values[key] = read
        except _Located:
            raise
        except Refusal as refusal:
            raise _Located(f"{path}{key}: {refusal}") from None
    return values


def _hint(written: str, readers: Mapping[str, Read[Any]], path: str) -> str:
    if path and names.fold(written) in map(names.fold, KEYS):
        return "It belongs above the first [sites.N] line."
    return f'Did you mean "{names.nearest(written, {key: key for key in readers})}"?'


def _text(value: Any) -> str:
    if isinstance(value, bool) or not isinstance(value, str | int):
        raise Refusal(f"expected text, not {quoted(value)}.")
    return str(value)


def _name(what: str, spellings: Mapping[str, T]) -> Read[T]:
    folded = {names.fold(name): meaning for name, meaning in spellings.items()}
    suggestions = {name: meaning or name for name, meaning in spellings.items()}

    def read(value: Any) -> T:
        if isinstance(value, list) and len(value) == 1 and not isinstance(value[0], list):
            value = value[0]
        text = _text(value)
        key = names.fold(text)
        if key not in folded or (not key and text.strip() != "?"):
            nearest = str(names.nearest(text, suggestions)).lstrip("?")
            raise Refusal(f'{quoted(text)} is not {what}. Did you mean "{nearest}"?')
        return folded[key]

    return read


def _list(read: Read[T]) -> Read[tuple[T, ...]]:
    def read_all(value: Any) -> tuple[T, ...]:
        if not isinstance(value, list):
            value = [part for part in _text(value).split(",") if part.strip()]
        if len(value) > MOST_ITEMS:
            raise Refusal(f"a list can have {MOST_ITEMS} items at most.")
        return tuple(item for item in map(read, value) if item is not None)

    return read_all


def _card(*kinds: Kind) -> Read[Card]:
    """Besides names: "?" for an unnamed card, and a suit for an unnamed denizen of it."""
    unnamed = dict.fromkeys(("?", "unknown"), SOME[kinds[0]]) if kinds[0] in SOME else {}
    if Kind.DENIZEN in kinds:
        unnamed |= {f"{word}{s}": SOME_OF[s] for s in Suit for word in ("", "unknown ")}
    what = "an edifice" if kinds == (Kind.EDIFICE,) else f"a known {' or '.join(kinds)}"
    return _name(what, unnamed | names.spellings(kinds))


def _optional(read: Read[T]) -> Read[T | None]:
    def read_or_none(value: Any) -> T | None:
        nothing = isinstance(value, str) and names.fold(value) in ("none", "nobody", "neither")
        return None if nothing or value == [] else read(value)

    return read_or_none


def _flag(value: Any) -> bool:
    word = str(value).strip().lower() if isinstance(value, bool | str) else ""
    if word not in ("true", "yes", "false", "no"):
        raise Refusal(f"expected true or false, not {quoted(value)}.")
    return word in ("true", "yes")


def _count(value: Any) -> int:
    digits = re.fullmatch(r"([0-9]{1,3})(\.0+)?", str(value).strip())
    if not digits:
        raise Refusal(f"expected a count of cards, not {quoted(value)}.")
    return int(digits[1])


def _date(value: Any) -> str:
    return value.isoformat()[:10] if isinstance(value, date) else read_date(_text(value))


def _sites(raw: Any) -> dict[int, SiteResult]:
    if not isinstance(raw, dict):
        raise Refusal("expected a table for each slot, such as [sites.1].")
    sites = {}
    for written, table in raw.items():
        slot = next((n for n in SLOTS if written.strip().lstrip("0") == str(n)), None)
        if slot is None or slot in sites:
            raise Refusal(f"{quoted(written)} must be a slot from 1 to 8, given once.")
        sites[slot] = SiteResult(**_table(table, SITE_KEYS, f"sites.{slot}."))
    return sites


def _boards(value: Any) -> tuple[Board, ...]:
    return boards(board for board in _list(_optional(_board))(value) if board)


_board = _name(
    "a board",
    {str(board): board for board in Board} | {"Purple": Board.CHANCELLOR, "Brown": Board.BLACK},
)
_suit = _name("a suit", {str(suit): suit for suit in Suit})
_oath = _name(
    "an oath",
    {f"{prefix}{oath}": oath for oath in OATH_OF.values() for prefix in ("", "Oath of ")},
)
_denizens = _list(_optional(_card(Kind.DENIZEN, Kind.VISION)))
_relics = _list(_optional(_card(Kind.RELIC)))

SITE_KEYS: dict[str, Read[Any]] = {
    "ruler": _optional(_board),
    "cards": _list(_optional(_card(Kind.DENIZEN, Kind.EDIFICE))),
    "relics": _relics,
    "name": _card(Kind.SITE),
    "faceup": _flag,
}
KEYS: dict[str, Read[Any]] = {
    "winner": _board,
    "won_by": _list(_name("a way of winning", {str(way): way for way in Way})),
    "vision": _list(_optional(_card(Kind.VISION))),
    "players": _boards,
    "citizens": _boards,
    "bandit_crown": _optional(_board),
    "oath": _oath,
    "new_citizens": _boards,
    "build": _optional(_card(Kind.DENIZEN)),
    "repair": _optional(_card(Kind.EDIFICE)),
    "advisers": _denizens,
    "facedown_advisers": _denizens,
    "suit": _suit,
    "heal_suit": _suit,
    "healed": _flag,
    "heal_count": _count,
    "relics": _relics,
    "reliquary": _relics,
    "discards": _denizens,
    "deck_left": _count,
    "dispossessed": _list(_optional(_card(Kind.DENIZEN))),
    "winner_name": lambda value: clean_name(_text(value)),
    "date": _date,
    "note": lambda value: clean_note(_text(value)),
    "sites": _sites,
}
