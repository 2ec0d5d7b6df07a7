"""The export string of the New Foundations mod: finding one in any text, and unscrambling it.

This much is shared so that a search for seeds can tell one, and load no other ruleset.
"""

import re
from collections.abc import Iterator
from itertools import accumulate, islice
from string import ascii_lowercase, ascii_uppercase, digits
from typing import NamedTuple

from chronicle_tui.core.refusal import Refusal
from chronicle_tui.text import INVISIBLE, quoted

SIGNS = "+-=/~!@$%^&(){};:,.?#>"
DIGITS = digits + ascii_uppercase + ascii_lowercase + SIGNS
BASE = 82  # the last two of the digits part the fields
SCRAMBLE, FACTOR, MODULUS = 468_529_063, 16_807, 2**31 - 1
LONGEST = 4_000  # a full box takes under 1,000
MOST_TRIES = 50
CLOSING = ".,;:!?)}>"  # these may be the sentence's around it
THIS = "This export string of New Foundations"

_DIGIT, _HEX = f"[{re.escape(DIGITS)}]", "[0-9A-Fa-f]"
_BREAK = r"[ \t\r]*+\n[ \t]*+(?:> )*+"
_VERSION = rf"(?<![0-9A-Za-z])0[0-9](?!{_HEX}{{8}})"  # a seed goes on in hexadecimal
_MORE = rf"{_DIGIT}|(?<={_DIGIT}{{20}}){_BREAK}"
AMID_TEXT = re.compile(rf"{_VERSION}{_DIGIT}{{18}}(?:{_MORE}){{0,{LONGEST}}}+")
SPOILED = re.compile(rf"{_VERSION}\S{{38,}}+")
ALONE = re.compile(rf"[0-9]{{2}}(?!{_HEX}{{8}})(?!.*{_HEX}{{30}}){_DIGIT}{{4,{LONGEST}}}")


class Plain(NamedTuple):
    version: int
    body: str


def find(text: str) -> list[Plain]:
    """Those whose checksums are right."""
    text = INVISIBLE.sub("", text)
    bare = "".join(text.split()).strip("\"'`")
    if len(bare) <= LONGEST and ALONE.fullmatch(bare) and (alone := _sound(bare, [len(bare)])):
        return [alone]
    found, position = list[Plain](), 0
    for _ in range(MOST_TRIES):
        matches = AMID_TEXT.finditer(text, position)
        match = next((each for each in matches if _is_scrambled(each[0])), None)
        if match is None:
            break
        lines = re.split(_BREAK, match[0])
        string = "".join(lines)
        ends = [
            end - dropped
            for end, line in zip(accumulate(map(len, lines)), lines, strict=True)
            for dropped in range(min(2, len(line) - len(line.rstrip(CLOSING))) + 1)
        ]
        found += filter(None, [_sound(string, ends)])
        position = match.start() + len(lines[0])  # the next line may begin another
    return found


def seems_there(text: str) -> bool:
    """Whether one is, though it may be damaged."""
    return next(_suspects(text), None) is not None


def refuse_a_damaged_one(text: str) -> None:
    """For a text in which nothing was found."""
    for string in islice(_suspects(INVISIBLE.sub("", text)), 1):
        if len(string) > LONGEST:
            raise Refusal(f"{THIS} is too long: the limit is {LONGEST:,} characters.")
        if stray := next((each for each in string if each not in DIGITS), ""):
            raise Refusal(
                f"{THIS} has {quoted(stray)} as character {string.index(stray) + 1}, which the mod "
                "never writes. Copy it again."
            )
        raise Refusal(
            f"{THIS} fails its checksum, so some of it is missing or changed. Copy it again."
        )


def _suspects(text: str) -> Iterator[str]:
    for match in SPOILED.finditer(re.sub(rf"(?<=\S{{20}})(?<![ \t\r]){_BREAK}", "", text)):
        string = match[0].rstrip("\"'`*_|”’]" + CLOSING)
        if _is_scrambled(string) and len(re.sub(_DIGIT, "", string)) * 10 < len(string):
            yield string


def _is_scrambled(string: str) -> bool:
    """Scrambling scatters signs of every kind, as no seed or link does."""
    return len(set(string).intersection(SIGNS)) >= 8


def _sound(string: str, ends: list[int]) -> Plain | None:
    """It may stop at any of these places."""
    values = [DIGITS.find(each) for each in string[2:]]
    state, plain = SCRAMBLE, []
    for scrambled in values:
        state = state * FACTOR % MODULUS
        plain.append((scrambled - state) % len(DIGITS))
        state = (state + plain[-1]) % MODULUS
    sums = [0, *accumulate(position * value for position, value in enumerate(plain, 1))]
    for size in (end - 4 for end in ends if 4 < end <= len(string)):
        if sums[size] % BASE**2 == values[size] * BASE + values[size + 1]:
            return Plain(int(string[:2]), "".join(DIGITS[value] for value in plain[:size]))
    return None
