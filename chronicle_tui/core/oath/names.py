"""Matching what people type to the game's names. The order of matches depends on the text alone."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from difflib import SequenceMatcher, get_close_matches
from functools import cache
from typing import TypeVar

from chronicle_tui.core.oath.cards import GRAND_SCEPTER, Card, Cards, Catalogue, Kind

T = TypeVar("T")
LONGEST = 60  # longer than any name; it bounds the cost of comparing
LONGEST_FOLDED = 1_000
BANNER = re.compile("(bannerof(the)?)?(darkestsecret|peoplesfavou?r)(banner)?")  # folded


def words(text: str) -> list[str]:
    """Lower-case words, without accents, apostrophes or a leading "the"."""
    plain = unicodedata.normalize("NFKD", text[:LONGEST_FOLDED].replace("´", "'")).casefold()
    kept = (
        c if c.isalnum() else " "
        for c in plain
        if c not in "'’‘ʼ`" and not unicodedata.combining(c)
    )
    found = "".join(kept).split()
    return found[1:] if found[:1] == ["the"] and len(found) > 1 else found


def fold(text: str) -> str:
    return "".join(words(text))


def nearest(text: str, spellings: Mapping[str, T]) -> T:
    folded = {fold(name): meaning for name, meaning in spellings.items()}
    return folded[get_close_matches(fold(text[:LONGEST]), folded, n=1, cutoff=0)[0]]


@cache
def spellings(catalogue: Catalogue, kinds: tuple[Kind, ...]) -> dict[str, Card]:
    """Every name and alias of the cards of these kinds that the box has."""
    names = {card: card for kind in Kind if kind in kinds for card in catalogue.every(kind)}
    if Kind.RELIC in kinds:
        names[GRAND_SCEPTER] = GRAND_SCEPTER
    return names | {alias: card for alias, card in catalogue.aliases.items() if card in names}


def is_banner(text: str) -> bool:
    return bool(BANNER.fullmatch(fold(text)))


def expansion_of(catalogue: Catalogue, text: str) -> str:
    """Where a name that the box lacks is from, or else nothing."""
    return _expansions(catalogue).get(fold(text), "")


@cache
def _expansions(catalogue: Catalogue) -> dict[str, str]:
    packs = {card: pack.title for card, pack in catalogue.absent.items()}
    return {fold(name): title for name, title in (*catalogue.strangers().items(), *packs.items())}


def what_else(catalogue: Catalogue, text: str) -> str:
    """What a name is, if it is Oath's but no card of this box. Nothing is to be guessed."""
    if is_banner(text):
        return "a banner, not a relic"
    return f"from {pack}" if (pack := expansion_of(catalogue, text)) else ""


@cache
def _index(
    catalogue: Catalogue, kinds: tuple[Kind, ...]
) -> tuple[tuple[Card, tuple[str, ...]], ...]:
    """For each spelling, its folded text from each word on."""
    split = ((card, words(name)) for name, card in spellings(catalogue, kinds).items())
    return tuple((card, tuple("".join(w[i:]) for i in range(len(w)))) for card, w in split)


def search(catalogue: Catalogue, text: str, kinds: Iterable[Kind], limit: int = 8) -> Cards:
    """The best matches for a few letters, forgiving typos."""
    query, kinds = fold(text)[:LONGEST], tuple(kinds)
    if not query:
        return ()
    ranked = [
        (rank, card) for card, tails in _index(catalogue, kinds) if (rank := _rank(query, tails))
    ]
    if not ranked:
        ranked = [
            (1 - like, card)
            for card, t in _index(catalogue, kinds)
            if (like := _like(query, t)) > 0.6
        ]
    # Ties go by printed facts alone: what can stand at a site, then a new box's cards, and
    # an edifice before a ruin.
    unlikely = catalogue.flagged("adviser-only") if Kind.EDIFICE in kinds else ()
    later = set(catalogue.number).difference(catalogue.flagged("first-game"))
    ruins = catalogue.intact_of
    ranked.sort(key=lambda m: (m[0], m[1] in unlikely, m[1] in later, m[1] in ruins, m[1]))
    return tuple(dict.fromkeys(card for _, card in ranked))[:limit]


def matches(catalogue: Catalogue, text: str, kinds: Iterable[Kind]) -> bool:
    """Whether some name has these very letters. If not, whatever `search` finds is a guess."""
    query = fold(text)[:LONGEST]
    return bool(query) and any(_rank(query, tails) for _, tails in _index(catalogue, tuple(kinds)))


def _rank(query: str, tails: tuple[str, ...]) -> float:
    if query == tails[0]:
        return 1
    if tails[0].startswith(query):
        return 2
    if any(tail.startswith(query) for tail in tails):
        return 3
    return 4 if query in tails[0] else 0


def _like(query: str, tails: tuple[str, ...]) -> float:
    starts = (tail[: len(query) + extra] for tail in tails for extra in (0, 1))
    return max(SequenceMatcher(None, query, start).ratio() for start in starts)


def why_absent(catalogue: Catalogue, text: str) -> str:
    """How to add the pack, if this is one of its cards."""
    cards = (card for card in catalogue.absent if fold(card) == fold(text))
    return catalogue.why_absent(next(cards, ""))
