"""What every full screen has: a title bar, a footer of keys, and a place for notices."""

from typing import TYPE_CHECKING, cast

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding
from textual.content import Content
from textual.screen import Screen

from chronicle_tui.ui.style import BLANK, QUIET, Lines, clickable, hanging, numbered, paint, spread
from chronicle_tui.ui.widgets.keybar import Hint, draw_keys
from chronicle_tui.ui.widgets.sheet import Scroller, Sheet

if TYPE_CHECKING:
    from chronicle_tui.ui.app import ChronicleApp


class BaseScreen(Screen[None]):
    BINDINGS = [
        Binding("pagedown", "page(1)", show=False),
        Binding("pageup", "page(-1)", show=False),
    ]
    in_play = False  # undo, redo and corrections apply here

    def __init__(self) -> None:
        super().__init__()
        self.title_bar, self.key_bar = Sheet(id="title"), Sheet(id="keys")
        self.notice = Sheet(id="notice")
        self.notice.display = False
        self.page = Sheet(id="page")
        self.scroller = Scroller(self.page)

    @property
    def chronicle(self) -> "ChronicleApp":
        return cast("ChronicleApp", self.app)

    def compose(self) -> ComposeResult:
        yield self.title_bar
        yield from self.body()
        yield self.key_bar
        yield self.notice

    def body(self) -> ComposeResult:
        yield self.scroller

    def heading(self) -> Content:
        raise NotImplementedError

    def load(self) -> None:
        """Take in whatever has changed in the campaign."""

    def draw(self) -> None:
        """Show it, at the present size."""

    def help(self) -> list[str]:
        return []

    def hints(self) -> list[Hint]:
        hints = [
            (self.app.get_key_display(active.binding), active.binding.description, key)
            for key, active in self.active_bindings.items()
            if active.binding.show and active.enabled and key not in ("f1", "ctrl+p")
        ]
        return sorted(hints, key=lambda hint: hint[2] == "ctrl+q")

    def reload(self) -> None:
        self.load()
        self.redraw()

    def redraw(self) -> None:
        self.draw()
        self.title_bar.show(self._title)
        self.draw_keys()

    def draw_keys(self) -> None:
        always = [("f1", "Help", "f1"), ("^p", "All", "ctrl+p")]
        self.key_bar.show(lambda width: draw_keys(self.hints(), always, width))

    def _title(self, width: int) -> Lines:
        app, left = self.chronicle, self.heading()
        flags = Content("").join(
            Content.assemble(" ", (f" {flag} ", "bold reverse $text-warning"))
            for flag in app.flags()
        )
        room = width - left.cell_length - flags.cell_length - 2
        name = (
            Content.styled(app.session.campaign.name, QUIET) if app.is_open and room > 5 else BLANK
        )
        return [spread(left, name.truncate(max(1, room), ellipsis=True) + flags, width)]

    def tell(self, text: str, steps: list[str] | None = None, alarm: bool = False) -> None:
        """A notice stays until the next key, because hands may need a while."""

        def draw(width: int) -> Lines:
            return [*hanging(paint(text, "bold"), width), *numbered(steps or [], width)]

        self.notice.set_class(alarm, "alarm")
        self.notice.show(draw)
        self.notice.display = True

    def hush(self) -> None:
        if self.notice.display:
            self.notice.display = False

    def on_mount(self) -> None:
        self._drawn_at = self.app.size
        self.reload()

    def on_resize(self, event: events.Resize) -> None:
        if event.size != self._drawn_at:
            self._drawn_at = event.size
            self.redraw()

    def on_sheet_clicked(self, message: Sheet.Clicked) -> None:
        self.chronicle.press_clicked(message.target)

    def action_page(self, direction: int) -> None:
        self.scroller.turn_page(direction)


class SideScreen(BaseScreen):
    """A screen that is looked at and then left."""

    BINDINGS = [Binding("escape", "back", "Back")]

    def action_back(self) -> None:
        if self.is_active:
            self.app.pop_screen()
            self.chronicle.reload()


def band(text: str, button: str, width: int) -> Lines:
    """The line that says what to do now, with Enter as a button."""
    key = (
        clickable(Content.styled(f" ⏎ {button} ", "bold reverse"), "key:enter") if button else BLANK
    )
    return [spread(Content.styled(text, "bold"), key, width)]
