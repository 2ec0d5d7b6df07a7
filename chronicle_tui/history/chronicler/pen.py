"""Choosing among the ways to say a thing, so that none comes again before the others have."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from functools import cache
from string import Formatter
from zlib import crc32

from attrs import frozen

from chronicle_tui.core.english import capital

# Stands for the comma after "Wren, the Red Exile", which other punctuation takes the place of.
PAUSE = "\x00"
# A name begins a sentence as it was typed.
PEOPLE = frozenset({"winner", "hero", "victor", "chancellor", "named", "sitter", "who", "builder"})
# Once in a chapter is enough for each of these.
MOTIFS = re.compile(
    "mapmaker|scribe|mason|traveler|road|wild|purple|border|horizon|mist|stone|record|never"
)
LONGEST_TITLE = 60

Facts = Mapping[str, str | None]  # None: not known, so no phrase that needs it is used


@frozen
class Line:
    """A sentence or a title, with the claim that it makes and the facts that it was given."""

    claim: str
    facts: Mapping[str, str]
    text: str


class Pen:
    def __init__(self, salt: str) -> None:
        self.salt = salt
        self.uses = Counter[str]()
        self.titles = Counter[str]()
        self.last_theme = ""
        self.motifs: set[str] = set()  # of the chapter under way

    def turn_page(self) -> None:
        self.motifs.clear()

    def choose(self, options: Sequence[str]) -> str:
        choice = min(options, key=self._wear)
        self.uses[choice] += 1
        return choice

    def write(self, claim: str, phrases: Sequence[str], facts: Facts) -> Line:
        usable = _usable(phrases, facts)
        phrase = self.choose([each for each in usable if not _motifs(each) & self.motifs] or usable)
        self.motifs |= _motifs(phrase)
        return _line(claim, phrase, facts)

    def entitle(self, subjects: Sequence[tuple[str, Sequence[str], Facts]]) -> Line:
        """A title for the first subject that has a fresh one, unlike the last chapter's."""
        options = [
            (phrase, _line(claim, phrase, facts))
            for claim, phrases, facts in subjects
            for phrase in sorted(_usable(phrases, facts), key=self._wear)
        ]
        phrase, line = min(options, key=lambda option: self._staleness(option[1]))
        self.last_theme = _theme(line)
        self.uses[phrase] += 1
        self.titles[line.text] += 1
        return line

    def _staleness(self, title: Line) -> tuple[bool, int, bool]:
        too_long = len(title.text) > LONGEST_TITLE
        return too_long, self.titles[title.text], _theme(title) == self.last_theme

    def _wear(self, phrase: str) -> tuple[int, int]:
        return self.uses[phrase], crc32(f"{self.salt} {phrase}".encode())


def _theme(title: Line) -> str:
    return "edifices" if title.claim in ("built", "repaired", "ruined", "ruins") else title.claim


@cache
def _motifs(phrase: str) -> frozenset[str]:
    return frozenset(MOTIFS.findall(phrase.lower()))


@cache
def _parts(phrase: str) -> tuple[tuple[str, str], ...]:
    return tuple((text, field or "") for text, field, _, _ in Formatter().parse(phrase))


def _usable(phrases: Sequence[str], facts: Facts) -> list[str]:
    return [
        phrase
        for phrase in phrases
        if all(facts.get(field.lower()) is not None for _, field in _parts(phrase) if field)
    ]


def _line(claim: str, phrase: str, facts: Facts) -> Line:
    """A field with a capital, as "{Winner}", begins a sentence."""
    text, used = "", {}
    for words, field in _parts(phrase):
        if text.endswith(PAUSE):
            text = text[:-1] + ("," if words.startswith(" ") else "")
        value = facts.get(field.lower()) or ""
        if field:
            used[field.lower()] = value.removesuffix(PAUSE)
        if field[:1].isupper() and (field.lower() not in PEOPLE or value.startswith("the ")):
            value = capital(value)
        text += words + value
    return Line(claim, used, text)
