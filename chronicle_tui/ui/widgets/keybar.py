"""The footer. Textual's own rebuilds a widget for each key, which would double a step change."""

from collections.abc import Iterable

from textual.content import Content

from chronicle_tui.ui.style import KEY, Lines, clickable, spread

# What to show, what it does, and the key that a click on it presses.
Hint = tuple[str, str, str]


def draw_keys(hints: Iterable[Hint], last: Iterable[Hint], width: int) -> Lines:
    """As many of the hints as fit, in order. The last ones always show."""
    right = Content("").join(map(_hint, last))
    left = Content("")
    for hint in map(_hint, hints):
        if left.cell_length + hint.cell_length + right.cell_length <= width:
            left += hint
    return [spread(left, right, width)]


def _hint(hint: Hint) -> Content:
    shown, does, key = hint
    content = Content.assemble((f" {shown}", KEY), f" {does} ")
    return clickable(content, f"key:{key}") if key else content
