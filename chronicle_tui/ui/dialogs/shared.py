"""Where a game's message and picture went."""

from collections.abc import Sequence
from pathlib import Path

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import VerticalScroll
from textual.content import Content
from textual.widgets import Static

from chronicle_tui.ui.dialogs.dialog import Dialog
from chronicle_tui.ui.widgets import ink
from chronicle_tui.ui.widgets.buttons import key_button


class Shared(Dialog[bool]):
    """Its value is whether to open the picture."""

    AUTO_FOCUS = "#message"
    BINDINGS = [Binding("o", "open", "Open the picture")]
    confirms, cancels = "Done", ""

    def __init__(
        self, number: int, message: str, saved: Path, picture: Path, warnings: Sequence[str]
    ) -> None:
        text: list[str | Content] = [
            "The message is copied. If nothing pastes in your chat, use its file.",
            ink.plain("Message  ", "$dim") + ink.plain(str(saved), "bold"),
            ink.plain("Picture  ", "$dim") + ink.plain(str(picture), "bold"),
            *(ink.plain(warning, "$bad") for warning in warnings),
        ]
        super().__init__(f"Game {number} is ready to share", text)
        self.message = message

    def body(self) -> ComposeResult:
        yield VerticalScroll(Static(ink.plain(self.message.strip())), id="message")

    def buttons(self) -> ComposeResult:
        yield key_button("o", "Open the picture", "screen.open")

    def action_open(self) -> None:
        self.finish(True)
