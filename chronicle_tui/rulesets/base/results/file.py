"""Reading a result file: TOML or JSON, forgiving in spelling and strict in meaning."""

from collections.abc import Iterator
from typing import Any

from chronicle_tui.core.game import Player, Story
from chronicle_tui.core.oath import names
from chronicle_tui.core.oath.cards import Kind
from chronicle_tui.core.oath.terms import CLOCKWORK_PRINCE, Board
from chronicle_tui.core.refusal import Refusal
from chronicle_tui.formats import result_tables as tables
from chronicle_tui.formats import result_values as read
from chronicle_tui.formats.result_stories import STORY_KEYS, recalled, story_keys, take_story
from chronicle_tui.formats.result_syntax import parse
from chronicle_tui.formats.result_values import Read
from chronicle_tui.rulesets.base.results import values as own
from chronicle_tui.rulesets.base.results.performance import Result, SiteResult
from chronicle_tui.rulesets.base.results.values import NEW_COLOUR, NOT_THIS_GAME

FOUNDATIONS_KEYS = (
    NEW_COLOUR, "world_task", "beacon_task", "atlas_end", "legacies", "legacy_points", "dormant",
    "altered", "turned_back", "constellation",
)  # fmt: skip
STRANGERS = dict.fromkeys(FOUNDATIONS_KEYS, f"It is from {NOT_THIS_GAME}.")
BLACK_AND_BROWN = (
    "The file has both Black and Brown. In the base game they are one board, so use one word for "
    "it. They are two colours only in New Foundations."
)


def read_result(text: str) -> Result:
    raw = parse(text)
    values, words = tables.top_table(raw, KEYS, STRANGERS), _board_words(raw)
    tables.require(values, "winner", "won_by")
    story = _story(values, words)
    return Result(**values, story=story)


def read_recalled(text: str) -> tuple[Story, str]:
    raw = parse(text)
    return recalled(raw, KEYS, STRANGERS, lambda values: _story(values, _board_words(raw)))


def _board_words(raw: Any) -> set[str]:
    words = set(_words(raw))
    if words >= {"black", "brown"}:
        raise Refusal(BLACK_AND_BROWN)
    return words


def _story(values: dict[str, Any], words: set[str]) -> Story:
    solo = names.fold(CLOCKWORK_PRINCE) in words
    prince = (Player(Board.CHANCELLOR, CLOCKWORK_PRINCE),) if solo else ()
    return take_story(values, (Board.CHANCELLOR,), prince)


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
    **story_keys(own.BOARDS),
    "sites": tables.sites(SITE_KEYS, SiteResult),
}
