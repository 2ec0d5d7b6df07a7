"""Finding seeds in other programs' JSON: a Tabletop Simulator save, or a viewer's record."""

import re
from collections.abc import Iterator
from typing import Any

from chronicle_tui.core.pieces.terms import Refusal
from chronicle_tui.formats.seed_reader import SEED_HEAD, Imported
from chronicle_tui.formats.seed_text import (
    LONG_HEX,
    MAX_SEED_TEXT,
    MOST_TRIES,
    TOO_MUCH,
    read_seeds,
)
from chronicle_tui.text import parse_json

MODS_STATE, MODS_SEED = "LuaScriptState", "chronicleStateString"
TTS_KEY = re.compile(f'"(LuaScript|{MODS_STATE}|{MODS_SEED})"\\s*:')
NO_CHRONICLE = (
    "This Tabletop Simulator save holds no Oath chronicle. Give the TS_Save or TS_AutoSave file "
    "of a table that was playing the Oath mod."
)


def tts_seeds(text: str) -> list[Imported]:
    """Only one key is the campaign. The file's other seeds are templates, or a game half played."""
    try:
        state = parse_json(text, foreign=True)
        if inner := _text_at(state, MODS_STATE):
            state = parse_json(inner, foreign=True) if MODS_SEED in inner else None
    except Refusal as fault:
        raise Refusal(f"This Tabletop Simulator save is damaged: {fault}.") from None
    if not (seed := _text_at(state, MODS_SEED)):
        raise Refusal(NO_CHRONICLE)
    return read_seeds(seed)


def _text_at(table: Any, key: str) -> str:
    value = table.get(key) if isinstance(table, dict) else None
    return value if isinstance(value, str) else ""


def likely_texts(data: Any) -> list[str]:
    """The strings, at any depth, that are worth searching for a seed."""
    texts = [text for text in _strings(data) if LONG_HEX.search(text) or SEED_HEAD.match(text)]
    if len(texts) > MOST_TRIES or sum(map(len, texts)) > MAX_SEED_TEXT:
        raise Refusal(TOO_MUCH)
    return texts


def _strings(data: Any) -> Iterator[str]:
    waiting = [data]
    while waiting:
        value = waiting.pop()
        if isinstance(value, str):
            yield value
        elif isinstance(value, dict):
            waiting += reversed([*value, *value.values()])
        elif isinstance(value, list):
            waiting += reversed(value)
