"""What every full screen has. It is shown one frozen view, and answers with messages."""

from collections.abc import Sequence
from typing import Any, ClassVar, Generic, TypeVar

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import HorizontalGroup, Vertical, VerticalScroll
from textual.message import Message
from textual.screen import Screen
from textual.widgets import Footer, Label, Static

from chronicle_tui.campaigns.reading import Reading
from chronicle_tui.ui.flows.host import Flow, Host
from chronicle_tui.ui.widgets import ink
from chronicle_tui.ui.widgets.bars import Notice, TitleBar, rewrite
from chronicle_tui.ui.widgets.buttons import key_button, relabel
from chronicle_tui.ui.widgets.table.mat import Table
from chronicle_tui.words.hands.action import Action

V = TypeVar("V")


class Start(Message):
    """Have the app run a flow."""

    def __init__(self, flow: Flow) -> None:
        super().__init__()
        self.flow = flow


class BaseScreen(Screen[None], Generic[V]):
    AUTO_FOCUS = ""
    in_play = False  # undo, redo and corrections apply here
    view_type: ClassVar[type] = Reading
    view: V

    def __init__(self, bar: TitleBar | None = None) -> None:
        super().__init__(classes="-in-play" if self.in_play else "")
        self.bar, self.notice = bar or TitleBar(), Notice()
        self._ready, self._styled_for = False, ""

    def compose(self) -> ComposeResult:
        # Textual sets these after the first layout, which means styling everything twice.
        app = self.app
        for length, breakpoints in zip(
            app.size, (app.HORIZONTAL_BREAKPOINTS, app.VERTICAL_BREAKPOINTS), strict=True
        ):
            self.add_class(max(each for each in breakpoints or () if each[0] <= length)[1])
        yield self.bar
        yield from self.body()
        yield Footer(compact=True, show_command_palette=False)

    def body(self) -> ComposeResult:
        raise NotImplementedError

    def draw(self) -> None:
        """Show `self.view`."""
        raise NotImplementedError

    def help(self) -> Sequence[str]:
        return ()

    def show(self, view: V) -> None:
        self.view = view
        if self._ready:
            self.draw()
            self.refresh_bindings()

    def on_mount(self) -> None:
        self._ready, self._styled_for = True, self.app.theme
        self.call_next(self.draw)  # after the handlers of subclasses

    def on_screen_resume(self, event: events.ScreenResume) -> None:
        # Textual restyles every widget of a screen that returns. Only a new theme needs that.
        event.refresh_styles, self._styled_for = self._styled_for != self.app.theme, self.app.theme

    def start(self, flow: Flow) -> None:
        self.post_message(Start(flow))

    def look_at(self, screen: "BaseScreen[Any]") -> None:
        async def flow(host: Host) -> None:
            host.look_at(screen)

        self.start(flow)

    def action_back(self) -> None:
        if self.is_active:
            self.dismiss()

    def tell(self, text: str, alarm: bool) -> None:
        self.notice.say(text, alarm)

    def clear_notice(self) -> None:
        self.notice.display = False


class TableScreen(BaseScreen[V]):
    """The table, and a desk on which the loudest thing is what to do now."""

    def __init__(self, bar: TitleBar | None = None) -> None:
        super().__init__(bar)
        self.table = Table()
        self.prompt, self.hint = Label(id="prompt"), Static(id="hint")
        self.tick = key_button("Space", "Next", "screen.tick", id="tick")
        self.go = key_button("Enter", "", "screen.confirm", id="go", primary=True)
        self.margin = Static()

    def body(self) -> ComposeResult:
        with Vertical(id="room"):
            yield self.table
            with Vertical(id="desk"):
                yield from (self.notice, self.prompt, self.hint)
                with Vertical(id="papers"):
                    with Vertical(id="work"):
                        yield from self.work()
                        yield HorizontalGroup(self.tick, self.go, id="buttons")
                    yield from self.aside()
                yield VerticalScroll(self.margin, id="margin")

    def work(self) -> ComposeResult:
        """What the prompt asks for."""
        yield from ()

    def aside(self) -> ComposeResult:
        """What stands beside it."""
        yield from ()

    def say(self, prompt: str, hint: str = "", go: str = "", warning: bool = False) -> None:
        rewrite(self.prompt, ink.plain(prompt))
        rewrite(self.hint, ink.plain(hint, "$bad" if warning else ""))
        self.hint.display = bool(hint)
        relabel(self.go, "Enter", go)

    def lead(self, action: Action | None, finished: str, go: str, refusal: str = "") -> None:
        """Make the action at hand the prompt."""
        detail = f"{action.detail} {action.meanwhile}".strip() if action else ""
        self.say(action.text if action else finished, refusal or detail, go, bool(refusal))
        relabel(self.tick, "Space", "Next")

    def tell(self, text: str, alarm: bool) -> None:
        super().tell(text, alarm)
        self.table.piles.add_class("-crowded")

    def clear_notice(self) -> None:
        super().clear_notice()
        self.table.piles.remove_class("-crowded")


class SideScreen(BaseScreen[Reading]):
    """A screen that is looked at and then left."""

    BINDINGS = [Binding("escape", "back", "Back")]
