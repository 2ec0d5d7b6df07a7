"""Help: the rule, and the keys that answer. The keys are read from the real bindings."""

from collections.abc import Iterable, Sequence
from typing import Any

from textual.app import ComposeResult
from textual.binding import ActiveBinding
from textual.containers import Grid, VerticalScroll
from textual.screen import Screen
from textual.widgets import Input, Static

from chronicle_tui.ui.dialogs.dialog import Page
from chronicle_tui.ui.widgets import ink
from chronicle_tui.ui.widgets.buttons import key_name

WAYS_BACK = (
    "There are two ways back. Ctrl+Z takes back the last thing you did. Ctrl+E, or =, opens the "
    "sheet, where any answer of the game can be changed. Both say what hands must move."
)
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


def _keys(bindings: Iterable[ActiveBinding]) -> Grid:
    """A row for each thing that can be done, with every key that does it."""
    keys: dict[str, list[str]] = {}
    for active in bindings:
        binding = active.binding
        does = binding.tooltip or binding.description
        does = "Move through the list" if does in MOVING else does
        does = "Go to the next list or field" if does == "Focus Next" else does
        typing = isinstance(active.node, Input)  # a text field's own keys are the usual ones
        if does and not typing and not binding.action.startswith(STOCK):
            keys.setdefault(does, []).append(key_name(binding.key))
    rows = ((ink.heading(_joined(names)), ink.plain(does)) for does, names in keys.items())
    return Grid(*(Static(cell) for row in rows for cell in row))


def _joined(names: list[str]) -> str:
    if len(names) > 2 and all(name.isdigit() for name in names):
        return f"{names[0]}-{names[-1]}"
    return " ".join(names)


class Help(Page):
    def __init__(self, paragraphs: Sequence[str], screen: Screen[Any]) -> None:
        super().__init__("Help")
        active = screen.active_bindings.values()
        self.paragraphs = (*paragraphs, WAYS_BACK)
        self.here = _keys(each for each in active if each.node is not screen.app)
        self.anywhere = _keys(each for each in active if each.node is screen.app)

    def body(self) -> ComposeResult:
        text = (ink.plain(f"\n{paragraph}") for paragraph in self.paragraphs)
        between = Static(ink.lines((*text, ink.heading("\nAnywhere"))))
        yield VerticalScroll(self.here, between, self.anywhere, id="dialog-text")
