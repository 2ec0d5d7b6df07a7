"""A list of names as people keep one: in lines or with commas, numbered, under headings."""

import re
from collections.abc import Iterable
from functools import cache

from chronicle_tui.core.oath import names
from chronicle_tui.core.oath.cards import Card, Catalogue, Kind
from chronicle_tui.core.oath.terms import Suit
from chronicle_tui.core.questions import NameCards
from chronicle_tui.text import one_line

LONGEST = 20_000  # several times every name in the game
NUMBERING = re.compile(r"^\W*\d+[.)]?\s+")
ASIDE = re.compile(r"\([^()]*\)")


def split(text: str, question: NameCards) -> tuple[list[str], list[str]]:
    """The names, and the headings among them."""
    lines = [line for line in text.splitlines() if line.strip()]
    found, headings = [], []
    for number, line in enumerate(lines):
        label, _, rest = line.rpartition(":")
        if label and not meant(label, question):
            headings.append(one_line(label))
            line = rest
        elif len(lines) > 1 and _is_heading(line, question, first=number == 0):
            headings.append(one_line(line))
            continue
        parts = re.split("[,;:\t]", ASIDE.sub("", line))
        found += [NUMBERING.sub("", one_line(part)) for part in parts]
    return [name for name in found if names.fold(name)], headings


def _is_heading(line: str, question: NameCards, first: bool) -> bool:
    """A first line that may be a misspelt name is none."""
    plain = ASIDE.sub("", line)
    if line.lstrip().startswith("#") and not meant(plain, question):
        return True
    if names.fold(plain) in map(names.fold, Suit):
        return not question.unnamed  # or else it stands for a denizen
    plain = NUMBERING.sub("", plain)
    if not first or re.search("[,;\t]", plain) or meant(plain, question):
        return False
    about = {word for word in names.words(question.prompt) if len(word) > 3}
    return bool(about.intersection(names.words(plain))) or not names.search(
        question.catalogue, plain, question.accepts
    )


def meant(name: str, question: NameCards, stand_ins: Iterable[Card] = ()) -> Card | None:
    """The card with just that name, or else the only one with those letters."""
    folded, catalogue, kinds = names.fold(name), question.catalogue, question.accepts
    if exact := _spelt(catalogue, kinds, tuple(stand_ins)).get(folded):
        return exact
    if folded in map(names.fold, Suit) or not names.matches(catalogue, name, kinds):
        return None
    first, *others = names.search(catalogue, name, kinds, 2)
    return None if others else first


@cache
def _spelt(
    catalogue: Catalogue, kinds: tuple[Kind, ...], stand_ins: tuple[Card, ...]
) -> dict[str, Card]:
    spellings = {card: card for card in stand_ins} | names.spellings(catalogue, kinds)
    return {names.fold(name): card for name, card in spellings.items()}
