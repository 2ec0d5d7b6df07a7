"""Older formats, brought up to date in memory. A file is rewritten only when it changes."""

from typing import Any

# Format 2 added these keys. Each table that gets one is known by a key that no other table has.
ADDED_IN_2: dict[str, dict[str, Any]] = {
    "dealer": {"tallied": True},  # a world
    "rulers": {"tallied": True},  # a scene
    "piles": {"expected": None},  # step 8's event
    "cursor": {"ticked": None},  # a journal
}


def from_format_1(data: dict[str, Any]) -> None:
    waiting: list[Any] = [data]
    while waiting:
        node = waiting.pop()
        if isinstance(node, dict):
            for key in list(node):
                node |= ADDED_IN_2.get(key.strip().lower(), {})
        children = node.values() if isinstance(node, dict) else node
        waiting += [child for child in children if isinstance(child, dict | list)]
