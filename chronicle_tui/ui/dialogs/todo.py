"""Work for hands outside a step: putting pieces back, or mending a mistake."""

from collections.abc import Callable, Sequence

from textual.app import ComposeResult
from textual.binding import Binding
from textual.widgets import Label, Static

from chronicle_tui.core.engine.scene import Scene
from chronicle_tui.ui.dialogs.base import Dialog
from chronicle_tui.ui.widgets import ink
from chronicle_tui.ui.widgets.bars import rewrite
from chronicle_tui.ui.widgets.buttons import KeyButton, key_button, relabel
from chronicle_tui.ui.widgets.checklist import Checklist
from chronicle_tui.ui.widgets.table.marks import Marks
from chronicle_tui.ui.widgets.table.mat import Mat
from chronicle_tui.words.hands.action import Action
from chronicle_tui.words.seats import with_names


class ToDo(Dialog[bool]):
    """It shows the map, which follows the actions as they are ticked."""

    AUTO_FOCUS = "Checklist"
    BINDINGS = [Binding("space", "tick", "Tick this action")]
    confirms = "All done"

    def __init__(
        self,
        title: str,
        actions: Sequence[Action],
        scenes: Sequence[Scene],
        cancels: str = "",
        ticked: int = 0,
        ticking: Callable[[int], None] = lambda _: None,
    ) -> None:
        """`scenes` are the table before each action, and after the last. `ticking` is told how many
        actions are ticked, whenever that changes."""
        super().__init__(title, mat=Mat())
        self.actions, self.scenes, self.cancels = actions, scenes, cancels
        self.first, self.ticking = ticked, ticking
        self.checklist = Checklist(detailed=True)
        self.prompt, self.hint = Label(id="prompt"), Static(id="hint")

    def body(self) -> ComposeResult:
        yield from (self.prompt, self.hint, self.checklist)

    def buttons(self) -> ComposeResult:
        yield key_button("Space", "Next", "screen.tick", id="tick")

    def on_mount(self) -> None:
        self.checklist.show(self.actions, self.first)
        self.watch(self.checklist, "ticked", self._lead)

    def _lead(self) -> None:
        action, ticked = self.checklist.at_hand, self.checklist.ticked or 0
        self.ticking(ticked)
        self.refusal.display = False
        assert self.mat is not None
        self.mat.show(self.scenes[ticked], Marks.of(action) if action else Marks())
        text, detail = (action.text, action.detail) if action else ("That is all. Press Enter.", "")
        rewrite(self.prompt, ink.plain(with_names(text, self.checklist.seated)))
        rewrite(self.hint, ink.plain(with_names(detail, self.checklist.seated)))
        tick, go = self.query_one("#tick", KeyButton), self.query_one("#go", KeyButton)
        relabel(tick, "Space", f"Next {self.checklist.progress}")
        tick.disabled = action is None
        tick.variant, go.variant = ("primary", "default") if action else ("default", "primary")

    def action_tick(self) -> None:
        self.checklist.tick()

    def action_cancel(self) -> None:
        """Once pieces have moved, the first Esc only warns."""
        if not self.checklist.ticked or self.refusal.display:
            self.finish(None)
        elif self.cancels:
            self.refuse("To change nothing, put back what is ticked, and press Esc again.")
            self.checklist.look_back()
        else:
            self.refuse("The record has changed already. Esc again drops the rest of this list.")

    def action_confirm(self) -> None:
        self.finish(True)
