"""The tables of a result file, with keys that are forgiving in spelling and strict in meaning."""

from collections.abc import Callable, Collection, Mapping
from typing import Any, TypeVar

from chronicle_tui.core.oath import names
from chronicle_tui.core.oath.terms import SLOTS
from chronicle_tui.core.refusal import Refusal
from chronicle_tui.formats.result_values import Read
from chronicle_tui.text import quoted

T = TypeVar("T")
Keys = Mapping[str, Read[Any]]


class Located(Refusal):
    """A refusal that already says which key it is about."""


class _UnknownKey(Located):
    def __init__(self, path: str, written: str, keys: Collection[str]) -> None:
        super().__init__()
        self.path, self.written, self.keys = path, written, keys


def top_table(raw: Any, keys: Keys, strangers: Mapping[str, str]) -> dict[str, Any]:
    """`strangers` are the keys of another ruleset, each with what to say of it."""
    try:
        return table(raw, keys, "")
    except _UnknownKey as unknown:
        written = unknown.path + unknown.written
        raise Refusal(f"Unknown key {quoted(written)}. {_hint(unknown, keys, strangers)}") from None


def _hint(unknown: _UnknownKey, top: Keys, strangers: Mapping[str, str]) -> str:
    word = names.fold(unknown.written)
    if said := next((s for key, s in strangers.items() if names.fold(key) == word), ""):
        return said
    if unknown.path and word in map(names.fold, top):
        return "It belongs above the first [sites.N] or [names] line."
    return f'Did you mean "{names.nearest(unknown.written, {key: key for key in unknown.keys})}"?'


def table(raw: Any, keys: Keys, path: str) -> dict[str, Any]:
    """A blank value is as good as none."""
    if not isinstance(raw, dict):
        raise Refusal(f"expected a table of keys, not {quoted(raw)}.")
    spelled = {names.fold(key): key for key in keys}
    values, seen = {}, set()
    for written, value in raw.items():
        key = spelled.get(names.fold(written))
        if key is None:
            raise _UnknownKey(path, written, keys)
        if key in seen:
            raise Located(f"{path}{key} is given twice.")
        seen.add(key)
        blank = value is None or (isinstance(value, str) and not value.strip())
        try:
            if not blank and (meaning := keys[key](value)) is not None:
                values[key] = meaning
        except Located:
            raise
        except Refusal as refusal:
            raise Located(f"{path}{key}: {refusal}") from None
    return values


def require(values: Mapping[str, Any], *keys: str) -> None:
    for key in keys:
        if values.get(key, ()) == ():
            raise Refusal(f"{key} is required.")


def sites(keys: Keys, site: Callable[..., T]) -> Read[dict[int, T]]:
    def read(raw: Any) -> dict[int, T]:
        if not isinstance(raw, dict):
            raise Refusal("expected a table for each slot, such as [sites.1].")
        found = {}
        for written, inner in raw.items():
            slot = next((n for n in SLOTS if written.strip().lstrip("0") == str(n)), None)
            if slot is None or slot in found:
                raise Refusal(f"{quoted(written)} must be a slot from 1 to 8, given once.")
            found[slot] = site(**table(inner, keys, f"sites.{slot}."))
        return found

    return read
