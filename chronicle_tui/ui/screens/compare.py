"""Two games' maps, with the sites that they share lit."""

from textual.app import ComposeResult
from textual.containers import Vertical, VerticalScroll
from textual.widgets import Label, Static

from chronicle_tui.core.accounts import compared
from chronicle_tui.history.wording import comparison_lines
from chronicle_tui.ui.desk import SideScreen
from chronicle_tui.ui.widgets import ink
from chronicle_tui.ui.widgets.scene.marks import Marks
from chronicle_tui.ui.widgets.scene.mat import Mat


class Compare(SideScreen):
    def __init__(self, earlier: int, later: int) -> None:
        super().__init__()
        self.mats, self.changes = (
            {earlier: Mat(in_history=True), later: Mat(in_history=True)},
            Static(id="changes"),
        )

    def body(self) -> ComposeResult:
        yield self.notice
        with VerticalScroll(id="page"):
            yield self.changes
            with Vertical(id="maps"):
                for number, mat in self.mats.items():
                    yield Vertical(Label(f"As game {number} began", classes="caption"), mat)

    def draw(self) -> None:
        self.bar.entitle("Game {} and game {}".format(*self.mats), "· sites in both are lit")
        # Later games may have named these games' sites.
        entries, _ = self.view.timeline([n for n in self.view.numbers if n >= min(self.mats)])
        old, new = (entry.game.world for entry in entries if entry.number in self.mats)
        same_box = old.ruleset is new.ruleset
        changes = new.ruleset.history.compare(old, new) if same_box else compared(old.map, new.map)
        self.changes.update(ink.described(comparison_lines(old, new, changes)))
        for world, mat in zip((old, new), self.mats.values(), strict=True):
            shared = (n for n, site in world.sites() if site.faceup and site.name in changes.kept)
            mat.show(world.scene(), Marks(tuple(shared)))
        self.set_focus(self.query_one("#page"))
