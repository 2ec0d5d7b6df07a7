"""What a window shows when it is too small for the app."""

from textual.app import ComposeResult
from textual.geometry import Size
from textual.screen import ModalScreen
from textual.widgets import Static


def too_small(size: Size) -> bool:
    """A little under 80x24 still works, since a status line or a split often takes some."""
    return size.width < 72 or size.height < 22


class TooSmall(ModalScreen[None]):
    def compose(self) -> ComposeResult:
        yield Static("Chronicle needs a window of 80x24.\nEnlarge it to go on. Ctrl+C quits.")
