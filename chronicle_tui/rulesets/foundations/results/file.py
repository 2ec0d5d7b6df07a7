"""The keys of a result file of New Foundations, and how each is read."""

import re
from functools import partial
from typing import Any, TypeVar

from chronicle_tui.core.game import Story
from chronicle_tui.core.oath import names
from chronicle_tui.core.oath.cards import Card, Kind
from chronicle_tui.core.oath.terms import SLOTS, Board, Boards, boards
from chronicle_tui.core.refusal import Refusal
from chronicle_tui.formats import result_tables as tables
from chronicle_tui.formats import result_values as read
from chronicle_tui.formats.result_cards import CardReader
from chronicle_tui.formats.result_stories import recalled, story_keys, take_story
from chronicle_tui.formats.result_syntax import parse
from chronicle_tui.formats.result_values import Read, Unknown, one_of, optional, several
from chronicle_tui.rulesets import RULESETS
from chronicle_tui.rulesets.foundations import LINEAGES, RULESET
from chronicle_tui.rulesets.foundations.cards import CATALOGUE, HELD, SIDES, SPECIAL, Foundation
from chronicle_tui.rulesets.foundations.results.result import Build, Result, SiteResult
from chronicle_tui.rulesets.foundations.world import End, EndsBy, EraEnd
from chronicle_tui.text import quoted

T = TypeVar("T")

REQUIRED = ("winner", "won_by", "players", "world_task", "beacon_task", "kept", "reliquary")
BASE_KEYS = (
    "bandit_crown", "repair", "advisers", "facedown_advisers", "heal_suit", "healed", "heal_count",
    "relics", "discards", "deck_left", "undisturbed", "dispossessed", "ruler", "faceup",
)  # fmt: skip
STRANGERS = dict.fromkeys(BASE_KEYS, "It is from the base game, and New Foundations needs none.")
COLOURS = {str(board): board for board in LINEAGES}
ENDS = {form.format(end): end for end in End for form in ("{}", "{} end")} | {"mixed": End.MIXED}
FOUNDATIONS = {
    word: each
    for number, each in enumerate(Foundation, 1)
    for word in (str(each), f"Foundation {each}", str(number), *SIDES[each])
}
ERA_END = re.compile(r"(?:at|after|by|ona?)?(?:date|(?:scoreof|score)?(\d{1,3})(points?|games?)?)")


def read_result(text: str) -> tuple[Result, Story]:
    values = tables.top_table(parse(text), KEYS, STRANGERS)
    tables.require(values, *REQUIRED)
    story = take_story(values)
    return Result(**values), story


def read_recalled(text: str) -> tuple[Story, str]:
    return recalled(parse(text), KEYS, STRANGERS)


def _lineage(value: Any) -> Board:
    try:
        return _colour(value)
    except Unknown as unknown:
        if names.fold(unknown.text) in ("chancellor", "purple"):
            raise Refusal("in New Foundations the Chancellor keeps a colour. Give that.") from None
        raise


def _lineages(value: Any) -> Boards:
    return boards(several(optional(_lineage))(value))


def _chancellor(value: Any) -> Boards:
    return tuple(filter(None, [optional(_lineage)(value)]))


def _by_lineage(key: str, each: Read[T], raw: Any) -> dict[Board, T]:
    told = tables.table(raw, dict.fromkeys(COLOURS, each), f"{key}.")
    return {COLOURS[colour]: value for colour, value in told.items()}


def _slot(value: Any) -> int:
    slot = next((n for n in SLOTS if re.fullmatch(rf"0*{n}(\.0+)?", str(value).strip())), None)
    if slot is None:
        raise Refusal(f"expected a slot from 1 to 8, not {quoted(value)}.")
    return slot


def _points(value: Any) -> int:
    return read.count(value, "points")


def _sites(value: Any) -> int:
    return read.count(value, "sites")


def _build(raw: Any) -> Build | None:
    if not isinstance(raw, dict):
        raise Refusal(f'expected {{ slot = 5, bury = "Scouts" }} or the like, not {quoted(raw)}.')
    told = tables.table(raw, BUILD_KEYS, "build.")
    if told and "slot" not in told:
        raise tables.Located("build.slot is required.")
    return Build(**told) if told else None


def _whose(value: Any) -> Board | bool:
    try:
        return read.flag(value)
    except Refusal:
        return optional(_lineage)(value) or False


def _special(raw: Any) -> dict[Card, Board | bool]:
    if not isinstance(raw, dict):
        raw = dict.fromkeys(_cards.cards(Kind.EDIFICE, Kind.LEGACY)(raw), True)
    return tables.table(raw, {c: _whose if c in HELD else read.flag for c in SPECIAL}, "special.")


def _era_end(value: Any) -> EraEnd:
    said = ERA_END.fullmatch(names.fold(str(value))) if isinstance(value, str | int) else None
    if not said or re.search(r"^\s*-|\d\D+\d", str(value)):  # folding would join these digits
        raise Refusal(f'expected "20 points", "5 games" or "date", not {quoted(value)}.')
    if not said[1]:
        return EraEnd(EndsBy.DATE, 0)
    return EraEnd(EndsBy.GAMES if "game" in said[0] else EndsBy.SCORE, int(said[1]))


_colour = one_of("a lineage", COLOURS)
_end = one_of("an end of the Atlas", ENDS)
_foundation = optional(one_of("a foundation", FOUNDATIONS))
_cards = CardReader(CATALOGUE, RULESETS[RULESET.name])
_at_a_site = _cards.cards(Kind.DENIZEN, Kind.EDIFICE)

SITE_KEYS: tables.Keys = {"name": _cards.card(Kind.SITE), "cards": _at_a_site, "stayed": _at_a_site}
BUILD_KEYS: tables.Keys = {
    "slot": _slot,
    "bury": _cards.card(Kind.DENIZEN, Kind.EDIFICE),
    "edifice": lambda value: None if value == "?" else _cards.card(Kind.EDIFICE)(value),
}
KEYS: tables.Keys = {
    "players": _lineages,
    "winner": _lineage,
    "won_by": several(read.way),
    "vision": _cards.cards(Kind.VISION),
    "chancellor": _chancellor,
    "citizens": _lineages,
    "oath_at_end": read.oath,
    "atlas_end": _end,
    "explored": several(optional(_end)),
    "rival_sites": _sites,
    "filled": _sites,
    "sites": tables.sites(SITE_KEYS, SiteResult),
    "legacies": partial(_by_lineage, "legacies", _cards.cards(Kind.LEGACY)),
    "dormant": partial(_by_lineage, "dormant", read.count),
    "altered": several(_foundation),
    "special": _special,
    "chronicler_points": partial(_by_lineage, "chronicler_points", _points),
    "world_task": _lineage,
    "beacon_task": _lineage,
    "new_citizens": _lineages,
    "kept": lambda value: tuple(sorted({*several(_slot)(value)})),
    "build": optional(_build),
    "discarded": _at_a_site,
    "reliquary": read.count,
    "legacy_points": _points,
    "iron_hand_points": _points,
    "gifts": several(optional(_lineage)),
    "era_end": _era_end,
    "era_over": read.flag,
    "oath": read.oath,
    "loyal_advisers": read.count,
    "from_dispossessed": read.flag,
    "suits": several(read.suit),
    "short": read.flag,
    "drawn": read.count,
    "turned_back": _foundation,
    "constellation": read.title,
    "world_deck": read.count,
    **story_keys(COLOURS),
}
