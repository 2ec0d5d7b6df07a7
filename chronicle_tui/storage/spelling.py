"""How a save spells each answer, as a list of strings. Nothing else knows these spellings."""

from collections.abc import Callable
from typing import Any, NamedTuple

from chronicle_tui.core.decisions import Topic
from chronicle_tui.core.oath.cards import GRAND_SCEPTER, Card
from chronicle_tui.core.oath.terms import Board, Dealer, Oath, Suit, Way, Ways
from chronicle_tui.rulesets.base import topics
from chronicle_tui.rulesets.base.answers import (
    Build,
    Draw,
    MapTold,
    Repair,
    Ruler,
    SiteTold,
    TwoVisions,
    Work,
)
from chronicle_tui.rulesets.base.cards import INTACT_OF, KIND

Words = tuple[str, ...]


class Spelling(NamedTuple):
    read: Callable[[Words], Any]  # raises ValueError
    write: Callable[[Any], Words]


def _one(read: Callable[[str], Any], write: Callable[[Any], str] = str) -> Spelling:
    def read_one(words: Words) -> Any:
        (word,) = words
        return read(word)

    return Spelling(read_one, lambda answer: (write(answer),))


def _each(read: Callable[[str], Any], write: Callable[[Any], str] = str) -> Spelling:
    return Spelling(lambda words: tuple(map(read, words)), lambda items: tuple(map(write, items)))


def _special(answer: object, spelled: Words, others: Spelling) -> Spelling:
    return Spelling(
        lambda words: answer if words == spelled else others.read(words),
        lambda given: spelled if given == answer else others.write(given),
    )


def _nothing_else(word: str) -> None:
    raise ValueError(word)


def _card(word: str) -> Card:
    if word not in KIND and word != GRAND_SCEPTER:
        raise ValueError(word)
    return word


def _ways(word: str) -> Ways:
    return tuple(map(Way, word.split("+")))


def _ruler(word: str) -> Ruler:
    slot, board = word.split(":")
    return Ruler(int(slot), Board(board))


def _work(word: str) -> Work:
    slot, card = word.split(":")
    return Repair(int(slot), card) if card in INTACT_OF else Build(int(slot), _card(card))


def _write_map(told: MapTold) -> Words:
    return (
        *(f"ruler {slot}:{board}" for slot, board in told.rulers),
        *([f"crown {told.crown}"] if told.crown else []),
        *(f"empty {slot}" for slot in told.empty),
        *(f"site {slot}:{','.join(cards)}" for slot, cards in told.sites),
        *(["skip cards"] if told.skip_cards else []),
    )


def _read_map(words: Words) -> MapTold:
    parts: dict[str, list[str]] = {kind: [] for kind in ("ruler", "crown", "empty", "site", "skip")}
    for word in words:
        kind, rest = word.split(" ", 1)
        if kind not in parts:
            raise ValueError(word)
        parts[kind].append(rest)
    sites = (site.split(":") for site in parts["site"])
    return MapTold(
        rulers=tuple(map(_ruler, parts["ruler"])),
        crown=next(map(Board, parts["crown"]), None),
        empty=tuple(map(int, parts["empty"])),
        sites=tuple(
            SiteTold(int(slot), tuple(map(_card, filter(None, cards.split(",")))))
            for slot, cards in sites
        ),
        skip_cards=bool(parts["skip"]),
    )


_NOTHING = _special(None, (), _one(_nothing_else))
_BOARDS, _CARDS, _NUMBERS = _each(Board), _each(_card), _each(int)

SPELLINGS: dict[Topic, Spelling] = {
    topics.WINNER: _one(Board),
    topics.WAYS: _one(_ways, "+".join),
    topics.VISION: _special(TwoVisions(), ("Two Visions at once",), _one(_card)),
    topics.PLAYERS: _BOARDS,
    topics.CITIZENS: _BOARDS,
    topics.OATH: _one(Oath),
    topics.OFFER: _BOARDS,
    topics.BOARDS: _BOARDS,
    topics.WHOLE_MAP: Spelling(_read_map, _write_map),
    topics.MAP_CARDS: Spelling(_read_map, _write_map),
    topics.TRADED_IN: _CARDS,
    topics.TRADED_OUT: _CARDS,
    topics.RULERS: _each(_ruler, lambda ruler: f"{ruler.slot}:{ruler.board}"),
    topics.CROWN: _special(None, ("Nobody",), _one(Board)),
    topics.EMPTY: _NUMBERS,
    topics.EDIFICES: _NUMBERS,
    topics.EDIFICE: _one(_card),
    topics.SITE: _CARDS,
    topics.BUILD: _special(None, ("neither",), _one(_work, lambda w: f"{w.slot}:{w.card}")),
    topics.BUILD_SUIT: _one(Suit),
    topics.BEASTS: _NUMBERS,
    topics.MAP: _CARDS,
    topics.ADVISERS: _CARDS,
    topics.FACEDOWN_ADVISERS: _CARDS,
    topics.SUIT: _one(Suit),
    topics.DRAW: _special(None, (), _one(Draw)),
    topics.HEAL_SUIT: _special(None, ("Don't record it",), _one(Suit)),
    topics.HEAL_COUNT: _NUMBERS,
    topics.ADDED: _CARDS,
    topics.UNDISTURBED: _special(
        True, ("undisturbed",), _special(False, ("disturbed",), _one(_nothing_else))
    ),
    topics.DECK_LEFT: _NUMBERS,
    topics.DISCARDS: _CARDS,
    topics.REMOVE: _NUMBERS,
    topics.REMOVED: _CARDS,
    topics.RELICS: _CARDS,
    topics.LOSERS_RELICS: _CARDS,
    topics.RELIQUARY: _CARDS,
    topics.TOP_UP: _NOTHING,
    topics.PACK: _NOTHING,
    topics.REBUILD: _NUMBERS,
    topics.SITE_NAME: _CARDS,
    topics.SITE_RELICS: _CARDS,
    topics.FACEUP: _NUMBERS,
    topics.MAPPED: _NOTHING,
    topics.CURRENT_OATH: _one(Oath),
    topics.DISPOSSESSED: _CARDS,
    topics.ARCHIVE_COUNTS: _NUMBERS,
    topics.PILE_COUNTS: _NUMBERS,
    topics.IN_DECK: _CARDS,
    topics.IN_DISPOSSESSED: _CARDS,
    topics.TRACKING: _special(True, ("on",), _special(False, ("off",), _one(_nothing_else))),
    topics.DEALER: _one(Dealer),
    topics.MEND: _NOTHING,
}
