"""Finding seeds in other programs' JSON, such as a viewer's record or a log."""

import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import Any

from chronicle_tui.core.refusal import Refusal
from chronicle_tui.text import MAX_SEED_TEXT, MOST_TRIES, TOO_MUCH, parse_json

STRING = re.compile(r'"(?:[^"\\\n]|\\.)*+"?')
SHORTEST = 12  # no seed is shorter, and nearly every key is


def escaped_texts(text: str, is_likely: Callable[[str], bool]) -> tuple[list[str], str]:
    """The JSON strings that hold a seed and an escape, decoded, and the text without them.

    They come in text that is not JSON as a whole: a record to each line, a script or a message.
    """
    found: list[str] = []

    def taken_out(string: re.Match[str]) -> str:
        if "\\" in string[0] and is_likely(string[0]):
            with suppress(Refusal):
                found.append(parse_json(string[0]))
                return '""'
        return string[0]

    if len(text) > MAX_SEED_TEXT:
        raise Refusal(TOO_MUCH)
    rest = STRING.sub(taken_out, text)
    return likely_texts(found, is_likely), rest


def likely_texts(data: Any, is_likely: Callable[[str], bool]) -> list[str]:
    """The strings, at any depth, that are worth searching for a seed."""
    texts = list(filter(is_likely, _strings(data)))
    if len(texts) > MOST_TRIES or sum(map(len, texts)) > MAX_SEED_TEXT:
        raise Refusal(TOO_MUCH)
    return texts


def _strings(data: Any) -> Iterator[str]:
    waiting = [data]
    while waiting:
        value = waiting.pop()
        if isinstance(value, str) and len(value) >= SHORTEST:
            yield value
        elif isinstance(value, dict):
            waiting += reversed([*value, *value.values()])
        elif isinstance(value, list):
            waiting += reversed(value)
