"""Text fields."""

from textual import events
from textual.binding import Binding
from textual.widgets import Input

from chronicle_tui.text import one_line

APP_KEYS = ("?", ":", "/", "=", ">")


class Field(Input):
    """Input keeps only the first line of a paste, and passes control characters on."""

    takes_lists = False  # a paste goes on to its parent, to be shared out

    def on_mount(self) -> None:
        self.cursor_blink = False  # nothing on the table moves unless it explains something

    def on_paste(self, event: events.Paste) -> None:
        event.prevent_default()
        if not self.takes_lists:
            event.stop()
            self.replace(one_line(event.text), *self.selection)


class NameField(Field):
    """For a card's name or a number, which have no ? or /, so those keys stay the app's."""

    # Input has Ctrl+E for the end of its line.
    BINDINGS = [Binding("ctrl+e", "app.command('ctrl+e')", "Change")]

    def passes_on(self, character: str) -> bool:
        return character in APP_KEYS

    def check_consume_key(self, key: str, character: str | None) -> bool:
        return super().check_consume_key(key, character) and not self.passes_on(character or "")

    def on_key(self, event: events.Key) -> None:
        if event.is_printable and self.passes_on(event.character or ""):
            event.prevent_default()
