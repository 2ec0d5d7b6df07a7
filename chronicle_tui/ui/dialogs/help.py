"""Help: the rule, and the keys that answer. The keys are read from the real bindings."""

from collections.abc import Iterable, Sequence
from typing import Any

from textual.binding import ActiveBinding
from textual.content import Content
from textual.screen import Screen
from textual.widgets import Input

from chronicle_tui.ui.dialogs.base import Page
from chronicle_tui.ui.widgets import ink
from chronicle_tui.ui.widgets.buttons import key_name

MOVING = ("Up", "Down", "First", "Last", "Page Up", "Page Down")
STOCK = (
    "scroll_",
    "page_left",
    "page_right",
    "cursor_left",
    "cursor_right",
    "screen.copy",
    "select",
    "app.focus_previous",
)


def _keys(bindings: Iterable[ActiveBinding]) -> list[Content]:
    """A line for each thing that can be done, with every key that does it."""
    keys: dict[str, list[str]] = {}
    for active in bindings:
        binding = active.binding
        does = binding.tooltip or binding.description
        does = "Move through the list" if does in MOVING else does
        does = "Go to the next list or field" if does == "Focus Next" else does
        typing = isinstance(active.node, Input)  # a text field's own keys are the usual ones
        if does and not typing and not binding.action.startswith(STOCK):
            keys.setdefault(does, []).append(key_name(binding.key))
    return [
        Content.assemble((f"{_joined(names):<22} ", "bold $accent"), does)
        for does, names in keys.items()
    ]


def _joined(names: list[str]) -> str:
    if len(names) > 2 and all(name.isdigit() for name in names):
        return f"{names[0]}-{names[-1]}"
    return " ".join(names)


def help_page(paragraphs: Sequence[str], screen: Screen[Any]) -> Page:
    active = screen.active_bindings.values()
    here = _keys(each for each in active if each.node is not screen.app)
    anywhere = _keys(each for each in active if each.node is screen.app)
    text = (f"\n{paragraph}" for paragraph in paragraphs)
    return Page("Help", [*here, *text, "", ink.heading("Anywhere"), *anywhere])
