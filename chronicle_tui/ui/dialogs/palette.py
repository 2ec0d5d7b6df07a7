"""The command palette."""

from textual import events
from textual.command import CommandPalette


class Commands(CommandPalette):
    def on_click(self, event: events.Click) -> None:
        """Textual's closes a screen for each click outside it, the screens beneath included."""
        if not self.is_active:
            event.prevent_default()
