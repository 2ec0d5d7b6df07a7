"""How a save spells each answer, as a list of strings. Nothing else knows these spellings."""

from chronicle_tui.core.decisions import Topic
from chronicle_tui.core.oath.cards import GRAND_SCEPTER, Card
from chronicle_tui.core.oath.terms import Board, Dealer, Suit
from chronicle_tui.core.schema import (
    Spelling,
    Words,
    each_word,
    nothing_else,
    one_word,
    shared_spellings,
    special,
)
from chronicle_tui.rulesets import PACKS
from chronicle_tui.rulesets.base import SIX_BOARDS, topics
from chronicle_tui.rulesets.base.answers import (
    Build,
    Construction,
    Draw,
    MapTold,
    Repair,
    Ruler,
    SiteTold,
)
from chronicle_tui.rulesets.base.cards import INTACT_OF, KIND


def _card(word: str) -> Card:
    if word not in KIND and word != GRAND_SCEPTER:
        raise ValueError(word)
    return word


def _ruler(word: str) -> Ruler:
    slot, board = word.split(":")
    return Ruler(int(slot), Board(board))


def _work(word: str) -> Construction:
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


_NOTHING = special(None, (), one_word(nothing_else))
_BOARDS, _CARDS, _NUMBERS = each_word(Board), each_word(_card), each_word(int)

SPELLINGS: dict[Topic, Spelling] = {
    **shared_spellings(SIX_BOARDS, PACKS),
    topics.BOARDS: _BOARDS,
    topics.WHOLE_MAP: Spelling(_read_map, _write_map),
    topics.MAP_CARDS: Spelling(_read_map, _write_map),
    topics.TRADED_IN: _CARDS,
    topics.TRADED_OUT: _CARDS,
    topics.RULERS: each_word(_ruler, lambda ruler: f"{ruler.slot}:{ruler.board}"),
    topics.CROWN: special(None, ("Nobody",), one_word(Board)),
    topics.EMPTY: _NUMBERS,
    topics.EDIFICES: _NUMBERS,
    topics.EDIFICE: one_word(_card),
    topics.SITE: _CARDS,
    topics.BUILD: special(None, ("neither",), one_word(_work, lambda w: f"{w.slot}:{w.card}")),
    topics.BUILD_SUIT: one_word(Suit),
    topics.BEASTS: _NUMBERS,
    topics.MAP: _CARDS,
    topics.ADVISERS: _CARDS,
    topics.FACEDOWN_ADVISERS: _CARDS,
    topics.SUIT: one_word(Suit),
    topics.DRAW: special(None, (), one_word(Draw)),
    topics.HEAL_SUIT: special(None, ("Don't record it",), one_word(Suit)),
    topics.HEAL_COUNT: _NUMBERS,
    topics.ADDED: _CARDS,
    topics.UNDISTURBED: special(
        True, ("undisturbed",), special(False, ("disturbed",), one_word(nothing_else))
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
    topics.DISPOSSESSED: _CARDS,
    topics.ARCHIVE_COUNTS: _NUMBERS,
    topics.PILE_COUNTS: _NUMBERS,
    topics.IN_DECK: _CARDS,
    topics.IN_DISPOSSESSED: _CARDS,
    topics.TRACKING: special(True, ("on",), special(False, ("off",), one_word(nothing_else))),
    topics.DEALER: one_word(Dealer),
    topics.MEND: _NOTHING,
}
