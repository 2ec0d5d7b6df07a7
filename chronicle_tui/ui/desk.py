"""The two kinds of screen that an open campaign has."""

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import VerticalScroll
from textual.widgets import Button, Label, Static

from chronicle_tui.campaigns.campaign_view import CampaignView
from chronicle_tui.ui.screen import FullScreen, V
from chronicle_tui.ui.widgets import ink
from chronicle_tui.ui.widgets.bars import TitleBar, rewrite
from chronicle_tui.ui.widgets.buttons import key_button, relabel
from chronicle_tui.ui.widgets.checklist import Checklist
from chronicle_tui.ui.widgets.clear import ClearColumn, PlainColumn, PlainGroup
from chronicle_tui.ui.widgets.scene.mat import SceneView
from chronicle_tui.words.seats import with_names


class SideScreen(FullScreen[CampaignView]):
    """A screen that is looked at and then left."""

    BINDINGS = [Binding("escape", "back", "Back")]


class DeskScreen(FullScreen[V]):
    """The table, and a desk on which the loudest thing is what to do now."""

    def __init__(self, bar: TitleBar | None = None) -> None:
        super().__init__(bar)
        self.scene_view = SceneView()
        self.prompt, self.hint = Label(id="prompt"), Static(id="hint")
        self.tick = key_button("Space", "Next", "screen.tick", id="tick")
        self.go = key_button("Enter", "", "screen.confirm", id="go", primary=True)
        self.margin = Static()

    def body(self) -> ComposeResult:
        with ClearColumn(id="room"):
            yield self.scene_view
            with PlainColumn(id="desk"):
                yield from (self.notice, self.prompt, self.hint)
                with ClearColumn(id="papers"):
                    with ClearColumn(id="work"):
                        yield from self.work()
                        yield PlainGroup(self.tick, self.go, *self.buttons(), id="buttons")
                    yield from self.aside()
                yield VerticalScroll(self.margin, id="margin")

    def work(self) -> ComposeResult:
        """What the prompt asks for."""
        yield from ()

    def buttons(self) -> ComposeResult:
        """Any besides those for Space and Enter."""
        yield from ()

    def aside(self) -> ComposeResult:
        """What stands beside it."""
        yield from ()

    def say(self, prompt: str, hint: str = "", go: str = "", colour: str = "") -> None:
        """`colour` is the hint's."""
        self._write(prompt, hint, go, colour)
        self._make_primary(self.go)
        self.tick.disabled = False

    def _write(self, prompt: str, hint: str, go: str, colour: str) -> None:
        rewrite(self.prompt, ink.plain(prompt))
        rewrite(self.hint, ink.plain(hint, colour))
        self.hint.display = bool(hint)
        relabel(self.go, "Enter", go)

    def lead(self, checklist: Checklist, finished: str, go: str, refusal: str = "") -> None:
        """Make the action at hand the prompt, and ticking it the thing to do."""
        action = checklist.at_hand
        if action is None:
            self.say(finished, refusal, go, "$bad")
        else:
            text, detail = (
                with_names(each, action.among(checklist.seated))
                for each in (action.text, f"{action.detail} {action.meanwhile}".strip())
            )
            self._write(text, refusal or detail, go, "$bad" if refusal else "")
            self._make_primary(self.tick)
        relabel(self.tick, "Space", f"Next {checklist.progress}")
        self.tick.disabled = action is None

    def _make_primary(self, button: Button) -> None:
        for each in (self.tick, self.go):
            each.variant = "primary" if each is button else "default"

    def tell(self, text: str, alarm: bool) -> None:
        super().tell(text, alarm)
        self.scene_view.make_way("-noticed", True)

    def clear_notice(self) -> None:
        super().clear_notice()
        self.scene_view.make_way("-noticed", False)
