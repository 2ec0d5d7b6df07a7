"""Knowing the export string of the New Foundations mod, so that it is never taken for a seed."""

import re
from string import ascii_lowercase, ascii_uppercase, digits

from chronicle_tui.rulesets.base.expansions import NOT_PLAYED

DIGITS = digits + ascii_uppercase + ascii_lowercase + "+-=/~!@$%^&(){};:,.?#>"
_DIGIT = f"[{re.escape(DIGITS)}]"
STRING = re.compile(rf"(?<![0-9A-Za-z])0[2-9]{_DIGIT}{{38,}}")
SCRAMBLE, FACTOR, MODULUS = 468_529_063, 16_807, 2**31 - 1
BASE = 82  # the last two of the digits part the fields
REFUSAL = f"That is an export string of {NOT_PLAYED}. Only the base game's seeds are read."


def seems_there(text: str) -> bool:
    """Whether one is, though it may be wrapped or broken."""
    return bool(_scrambled(re.sub(rf"(?<={_DIGIT}{{20}})\n[ >]*", "", text)))


def is_there(text: str) -> bool:
    """Whether a whole one is, by its checksum."""
    return any(map(_sound, _scrambled(text)))


def _scrambled(text: str) -> list[str]:
    """Scrambling scatters signs of every kind, as no seed or link does."""
    return [each for each in STRING.findall(text) if len(set(re.findall(r"\W", each))) >= 8]


def _sound(string: str) -> bool:
    *body, high, low = map(DIGITS.index, string[2:])
    state, checksum = SCRAMBLE, 0
    for position, scrambled in enumerate(body, 1):
        state = state * FACTOR % MODULUS
        plain = (scrambled - state) % len(DIGITS)
        state, checksum = (state + plain) % MODULUS, checksum + position * plain
    return checksum % BASE**2 == high * BASE + low
