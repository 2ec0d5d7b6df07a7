"""What every full screen has. It is shown one frozen view, and answers with messages."""

from collections.abc import Sequence
from enum import Enum, auto
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from textual import events
from textual.app import ComposeResult
from textual.message import Message
from textual.reactive import Reactive
from textual.screen import Screen
from textual.widget import Widget

from chronicle_tui.core.decisions import Decision
from chronicle_tui.ui import styles
from chronicle_tui.ui.widgets.bars import Keys, Notice, TitleBar
from chronicle_tui.ui.widgets.clear import ground

if TYPE_CHECKING:
    from chronicle_tui.ui.flows.host import Flow, Host

V = TypeVar("V")


class Shows(Enum):
    """What kind of view a screen is given."""

    LIBRARY = auto()
    STEP = auto()
    CAMPAIGN = auto()
    SHEET = auto()
    MOVES = auto()


class Start(Message):
    """Have the app run a flow."""

    def __init__(self, flow: "Flow") -> None:
        super().__init__()
        self.flow = flow


class Decided(Message):
    def __init__(self, decision: Decision, turn: int) -> None:
        super().__init__()
        self.decision, self.turn = decision, turn


class Drafted(Message):
    """An answer so far, if anybody has begun one, and how many actions are ticked."""

    def __init__(self, decision: Decision | None, ticked: int | None, turn: int) -> None:
        super().__init__()
        self.decision, self.ticked, self.turn = decision, ticked, turn


class FullScreen(Screen[None], Generic[V]):
    AUTO_FOCUS = ""
    in_play = False  # undo, redo and corrections apply here
    shows = Shows.CAMPAIGN
    view: V
    focused: Reactive[Widget | None] = Reactive(None, repaint=False)  # only its widget changes
    render_lines = ground

    def __init__(self, bar: TitleBar | None = None) -> None:
        super().__init__(classes="-in-play" if self.in_play else "")
        self.bar, self.notice = bar or TitleBar(), Notice()
        self._ready, self._styled_for = False, ""

    def compose(self) -> ComposeResult:
        self.add_class(*styles.size_classes(self.app))
        yield self.bar
        yield from self.body()
        yield Keys()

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
        if hasattr(self, "view"):  # a step is mounted ahead of its turn
            self.call_next(self.draw)  # after the handlers of subclasses

    def on_screen_resume(self, event: events.ScreenResume) -> None:
        # Textual restyles every widget of a screen that returns. Only a new theme needs that.
        event.refresh_styles, self._styled_for = self._styled_for != self.app.theme, self.app.theme

    def start(self, flow: "Flow") -> None:
        self.post_message(Start(flow))

    def look_at(self, screen: "FullScreen[Any]") -> None:
        async def flow(host: "Host") -> None:
            host.routes.look_at(screen)

        self.start(flow)

    def action_back(self) -> None:
        if self.is_active:
            self.dismiss()

    def tell(self, text: str, alarm: bool) -> None:
        self.notice.say(text, alarm)

    def clear_notice(self) -> None:
        self.notice.display = False
