"""Who won, who played, and where the map came from."""

from attrs import evolve
from textual.app import ComposeResult
from textual.binding import Binding

from chronicle_tui.core.decisions import Decision
from chronicle_tui.core.oath.scene import Scene
from chronicle_tui.core.view import Preview
from chronicle_tui.rulesets.foundations import LINEAGES, order
from chronicle_tui.rulesets.foundations.world import Site
from chronicle_tui.ui.foundations.answers.in_order import InOrder
from chronicle_tui.ui.foundations.steps.task import Task
from chronicle_tui.ui.widgets.answers.lists import Choice
from chronicle_tui.ui.widgets.answers.numbers import Counters
from chronicle_tui.ui.widgets.answers.tiles import BoardTiles
from chronicle_tui.ui.widgets.buttons import key_button
from chronicle_tui.ui.widgets.scene.marks import Marks


class EndOfGame(Task):
    BINDINGS = [Binding("s", "app.command('s')", "Say who sat where", show=False)]
    step = order.END

    def __init__(self) -> None:
        super().__init__(BoardTiles(LINEAGES), Choice(), InOrder(), Counters())
        self.seats = key_button("s", "Seats", "app.command('s')", id="who-played")
        self.quick = key_button(">", "Quick", "app.command('>')", id="quick")

    def buttons(self) -> ComposeResult:
        yield from (self.seats, self.quick)

    def draw(self) -> None:
        self.seats.display = self.quick.display = self.view.turn == 0
        super().draw()

    def picture(self, foreseen: Preview, draft: Decision) -> tuple[Scene, Marks]:
        """The record has yet to hear what came out of the Atlas."""
        sites = (Site() if site.is_absent else site for site in foreseen.scene.map)
        return evolve(foreseen.scene, map=tuple(sites), mapped=False), Marks()
