"""Buttons that name their key. The focus stays with the answer, so they never take it."""

from textual.content import Content
from textual.widgets import Button
from textual.widgets.button import ButtonVariant

SHOWN_AS = {
    "equals_sign": "=", "greater_than_sign": ">",
    "question_mark": "?", "colon": ":", "slash": "/", "comma": ",", "plus": "+", "minus": "-",
    "up": "↑", "down": "↓", "left": "←", "right": "→",
    "escape": "Esc", "pageup": "PgUp", "pagedown": "PgDn",
}  # fmt: skip


class KeyButton(Button, inherit_css=False, can_focus=False):
    """Button's own CSS is long, and nearly all of it is for looks that we never use."""


def relabel(button: Button, key: str, does: str) -> None:
    """A Button keeps its old width unless it is asked for a new layout."""
    if str(button.label) != str(label := _label(key, does)):
        button.label = label
        button.refresh(layout=True)


def _label(key: str, does: str) -> Content:
    return Content.assemble((key, "bold"), f" {does}" if key else does)


def key_button(
    key: str, does: str, action: str | None = None, id: str | None = None, primary: bool = False
) -> Button:
    variant: ButtonVariant = "primary" if primary else "default"
    button = KeyButton(_label(key, does), variant, action=action, id=id)
    button.active_effect_duration = 0  # while that effect lasts, a Button ignores clicks
    return button


def key_name(key: str) -> str:
    return SHOWN_AS.get(key) or (key if len(key) == 1 else key.title())
