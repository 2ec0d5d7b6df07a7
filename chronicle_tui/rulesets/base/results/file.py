"""Reading a result file: TOML or JSON, forgiving in spelling and strict in meaning."""

from collections.abc import Iterator, Mapping
from typing import Any

from attrs import evolve

from chronicle_tui.core.english import listed
from chronicle_tui.core.game import Player, Recalled, Story
from chronicle_tui.core.oath import names
from chronicle_tui.core.oath.cards import OATH_OF, Kind
from chronicle_tui.core.oath.terms import CLOCKWORK_PRINCE, SLOTS, Board, Way, boards
from chronicle_tui.core.refusal import Refusal
from chronicle_tui.formats import result_values as read
from chronicle_tui.formats.result_syntax import parse
from chronicle_tui.formats.result_values import Read
from chronicle_tui.rulesets.base.expansions import NEW_COLOUR, NOT_PLAYED
from chronicle_tui.rulesets.base.results import values as own
from chronicle_tui.rulesets.base.results.performance import Result, SiteResult
from chronicle_tui.text import quoted

STORY_KEYS = ("winner_name", "names", "date", "title", "note")
PAST_KEYS = ("winner", "won_by", "vision", "players", "oath", *STORY_KEYS)
FOUNDATIONS_KEYS = (
    NEW_COLOUR, "world_task", "beacon_task", "atlas_end", "legacies", "legacy_points", "dormant",
    "altered", "turned_back", "constellation",
)  # fmt: skip
BLACK_AND_BROWN = (
    "The file has both Black and Brown. In the base game they are one board, so use one word for "
    f"it. They are two colours only in {NOT_PLAYED}."
)


class _Located(Refusal):
    """A refusal that already says which key it is about."""


def read_result(text: str) -> Result:
    raw = parse(text)
    values, words = _table(raw, KEYS, ""), _board_words(raw)
    for key in ("winner", "won_by"):
        if not values.get(key):
            raise Refusal(f"{key} is required.")
    story = _story(values, words)
    return Result(**values, story=story)


def read_recalled(text: str) -> tuple[Story, str]:
    raw = parse(text)
    written = {*map(names.fold, raw)} if isinstance(raw, dict) else set()
    if others := [key for key in KEYS if key not in PAST_KEYS and names.fold(key) in written]:
        raise Refusal(
            f"{listed(others)} would change the world, and a game that is over changes only in "
            f"the history. It takes {listed(PAST_KEYS)}."
        )
    values = _table(raw, {key: KEYS[key] for key in PAST_KEYS}, "")
    winner_name = "" if "winner" in values else values.pop("winner_name", "")
    story, visions = _story(values, _board_words(raw)), values.get("vision", ())
    for vision in visions:
        if vision not in OATH_OF:
            raise Refusal(f"vision: nobody wins by {vision}.")
    said = Recalled(
        values.get("winner"),
        tuple(way for way in Way if way in values.get("won_by", ())),
        visions[0] if len({*visions}) == 1 else None,
        values.get("players", ()),
        values.get("oath"),
    )
    return evolve(story, recalled=said), winner_name


def _board_words(raw: Any) -> set[str]:
    words = set(_words(raw))
    if words >= {"black", "brown"}:
        raise Refusal(BLACK_AND_BROWN)
    return words


def _story(values: dict[str, Any], words: set[str]) -> Story:
    """Its keys are taken out of the values."""
    told = {key: values.pop(key) for key in STORY_KEYS if key in values}
    seated: dict[Board, str] = told.pop("names", {})
    for board in seated:
        if values.get("players") and board not in (*values["players"], Board.CHANCELLOR):
            raise Refusal(f"names.{board}: {board} is not among the players.")
    if names.fold(CLOCKWORK_PRINCE) in words:
        _seat(seated, Board.CHANCELLOR, CLOCKWORK_PRINCE, "names.Chancellor")
    if name := told.pop("winner_name", ""):
        _seat(seated, values["winner"], name, "winner_name")
    return Story(**told, names=tuple(Player(board, seated[board]) for board in boards(seated)))


def _seat(seated: dict[Board, str], board: Board, name: str, key: str) -> None:
    there = seated.setdefault(board, name)
    if there.casefold() != name.casefold():
        raise _Located(
            f"{key}: the file names both {quoted(there)} and {quoted(name)} for the {board} board."
        )


def _words(value: Any) -> Iterator[str]:
    """Each word, folded, that may stand for a board in a sound file."""
    if isinstance(value, dict):
        for key, inner in value.items():
            if names.fold(key) == "names" and isinstance(inner, dict):
                yield from (names.fold(board) for board, name in inner.items() if name)
            elif names.fold(key) not in map(names.fold, STORY_KEYS):
                yield from _words(inner)
    elif isinstance(value, list):
        for inner in value:
            yield from _words(inner)
    else:
        yield from map(names.fold, set(str(value).split(",")))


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
            if not blank and (meaning := readers[key](value)) is not None:
                values[key] = meaning
        except _Located:
            raise
        except Refusal as refusal:
            raise _Located(f"{path}{key}: {refusal}") from None
    return values


def _hint(written: str, readers: Mapping[str, Read[Any]], path: str) -> str:
    if names.fold(written) in map(names.fold, FOUNDATIONS_KEYS):
        return f"It is from {NOT_PLAYED}."
    if path and names.fold(written) in map(names.fold, KEYS):
        return "It belongs above the first [sites.N] or [names] line."
    return f'Did you mean "{names.nearest(written, {key: key for key in readers})}"?'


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


def _names(raw: Any) -> dict[Board, str]:
    seated: dict[Board, str] = {}
    for key, name in _table(raw, dict.fromkeys(own.BOARDS, read.person), "names.").items():
        if name:
            _seat(seated, own.BOARDS[key], name, f"names.{key}")
    return seated


_denizens = own.cards(Kind.DENIZEN, Kind.VISION)
_relics = own.cards(Kind.RELIC)

SITE_KEYS: dict[str, Read[Any]] = {
    "ruler": read.optional(own.board),
    "cards": own.cards(Kind.DENIZEN, Kind.EDIFICE),
    "relics": _relics,
    "name": own.card(Kind.SITE),
    "faceup": read.flag,
}
KEYS: dict[str, Read[Any]] = {
    "winner": own.board,
    "won_by": read.several(read.way),
    "vision": own.cards(Kind.VISION),
    "players": own.some_boards,
    "citizens": own.some_boards,
    "bandit_crown": read.optional(own.board),
    "oath_at_end": read.oath,
    "oath": read.oath,
    "new_citizens": own.some_boards,
    "build": read.optional(own.card(Kind.DENIZEN)),
    "repair": read.optional(own.card(Kind.EDIFICE)),
    "advisers": _denizens,
    "facedown_advisers": _denizens,
    "suit": read.suit,
    "heal_suit": read.suit,
    "healed": read.flag,
    "heal_count": read.count,
    "relics": read.several(own.held_relic),
    "reliquary": _relics,
    "discards": _denizens,
    "deck_left": read.count,
    "undisturbed": read.flag,
    "dispossessed": own.cards(Kind.DENIZEN),
    "winner_name": read.person,
    "names": _names,
    "date": read.day,
    "title": read.title,
    "note": read.note,
    "sites": _sites,
}
