"""Choosing among the ways to say a thing, so that none comes again before the others have."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from functools import cache
from itertools import count
from string import Formatter
from zlib import crc32

from attrs import evolve

from chronicle_tui.core.english import capital, ordinal
from chronicle_tui.core.values import frozen

# Stands for the comma after "Wren, the Red Exile", which other punctuation takes the place of.
PAUSE = "\x00"
# A name begins a sentence as it was typed.
PEOPLE = frozenset({"winner", "hero", "victor", "chancellor", "named", "sitter", "who", "builder"})
# Once in a chapter is enough for each of these.
MOTIFS = re.compile(
    "mapmaker|scribe|mason|traveler|road|wild|purple|border|horizon|mist|stone|record|never"
)
LONGEST_TITLE = 60
WORN = 2  # uses of a title's phrase, after which lesser news in newer words comes first

Facts = Mapping[str, str | None]  # None: not known, so no phrase that needs it is used


@frozen
class Line:
    """A sentence or a title, with the claim that it makes and the facts that it was given."""

    claim: str
    facts: Mapping[str, str]
    text: str


Option = tuple[str, Line]  # a phrase, and what it comes to


class Pen:
    def __init__(self, salt: str) -> None:
        self.salt = salt
        self.uses = Counter[str]()
        self.titles: set[str] = set()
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

    def entitle(self, subjects: Sequence[tuple[str, Sequence[str], Facts]], game: int) -> Line:
        """A title that no chapter has had, for the first subject that is unlike the last one's."""
        options = [
            (phrase, _line(claim, phrase, facts))
            for claim, phrases, facts in subjects
            for phrase in sorted(_usable(phrases, facts), key=self._wear)
        ]
        fresh = self._fresh(options) or self._fresh(_dated(options, game))
        phrase, line = min(fresh or [self._last_resort(options, game)], key=self._staleness)
        self.last_theme = _theme(line)
        self.uses[phrase] += 1
        self.reserve(line.text)
        return line

    def reserve(self, title: str) -> None:
        self.titles.add(_gist(title))

    def _fresh(self, options: Sequence[Option]) -> list[Option]:
        return [
            (phrase, line)
            for phrase, line in options
            if len(line.text) <= LONGEST_TITLE and _gist(line.text) not in self.titles
        ]

    def _last_resort(self, options: Sequence[Option], game: int) -> Option:
        """The group has used even the dated ones."""
        texts = (f"Game {game}, {capital(ordinal(n))} Telling" for n in count(1))
        text = next(each for each in texts if _gist(each) not in self.titles)
        return "", Line(options[0][1].claim, {}, text)

    def _staleness(self, option: Option) -> tuple[bool, int]:
        phrase, title = option
        return _theme(title) == self.last_theme, self.uses[phrase] // WORN

    def _wear(self, phrase: str) -> tuple[int, int]:
        return self.uses[phrase], crc32(f"{self.salt} {phrase}".encode())


def _dated(options: Sequence[Option], game: int) -> list[Option]:
    """No other game can have these."""
    return [
        (phrase, evolve(line, text=f"{line.text} in the {capital(ordinal(game))} Game"))
        for phrase, line in options
        if " Game" not in phrase
    ]


def _gist(title: str) -> str:
    """Capitals and punctuation don't make a title another."""
    return " ".join(re.findall(r"\w+", title.casefold()))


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
