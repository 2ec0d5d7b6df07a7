"""Older formats, brought up to date in memory. A file is rewritten only when it changes."""

from collections.abc import Callable, Iterator
from typing import Any

from chronicle_tui.storage import format_2
from chronicle_tui.storage.records import FORMAT

# Format 2 added these keys. Each object that gets one is known by a key that no other object has.
ADDED_IN_2: dict[str, dict[str, Any]] = {
    "dealer": {"tallied": True},  # a world
    "rulers": {"tallied": True},  # a scene
    "piles": {"expected": None},  # step 8's event
    "cursor": {"ticked": None},  # a journal
}


def _objects(data: dict[str, Any]) -> Iterator[dict[str, Any]]:
    """Every object in a save or an export, each before those inside it."""
    waiting: list[Any] = [data]
    while waiting:
        node = waiting.pop()
        if isinstance(node, dict):
            yield node
        children = node.values() if isinstance(node, dict) else node
        waiting += [child for child in children if isinstance(child, dict | list)]


def _add_keys_of_2(data: dict[str, Any]) -> None:
    for key in list(data):
        data |= ADDED_IN_2.get(key.strip().lower(), {})


# What leads from each format to the next. Each is given every object, to change in place.
CONVERSIONS: dict[int, tuple[Callable[[dict[str, Any]], None], ...]] = {
    1: (_add_keys_of_2,),
    2: (format_2.chronicle, format_2.journal),
}


def bring_up_to_date(data: dict[str, Any], version: int) -> None:
    for older in range(version, FORMAT):
        for convert in CONVERSIONS[older]:
            for each in _objects(data):
                convert(each)
