"""A finished Chronicle, step by step. It is read from its pages, and nothing is computed again."""

from attrs import evolve
from textual.app import ComposeResult
from textual.binding import Binding
from textual.content import Content

from chronicle_tui.campaigns.campaign import Campaign
from chronicle_tui.core.engine.events import CardsAdded, MapCleaned
from chronicle_tui.core.pieces.terms import FINISHED
from chronicle_tui.core.view import Preview
from chronicle_tui.ui.base import SideScreen, band
from chronicle_tui.ui.steps import STEP_SCREENS
from chronicle_tui.ui.steps.frame import TALL, first, step_heading
from chronicle_tui.ui.style import BLANK, prose
from chronicle_tui.ui.widgets.sheet import Sheet
from chronicle_tui.ui.widgets.table import draw_table, rows_for
from chronicle_tui.words.rules import RULES
from chronicle_tui.words.story import tell


class Replay(SideScreen):
    BINDINGS = [
        Binding("left", "turn(-1)", "Previous"),
        Binding("right", "turn(1)", "Next"),
        Binding("enter", "turn(1)", show=False),
        Binding("down", "page(1)", show=False),
        Binding("up", "page(-1)", show=False),
    ]

    def __init__(self, campaign: Campaign, game: int) -> None:
        super().__init__()
        self.campaign, self.game, self.step = campaign, game, 1
        self.table, self.band = Sheet(id="table"), Sheet(id="band")

    def body(self) -> ComposeResult:
        yield from (self.table, self.band, self.scroller)

    def heading(self) -> Content:
        return step_heading(self.step)

    def load(self) -> None:
        chronicle = self.campaign.shown(self.game + 1, self.chronicle.spoilers).chronicle
        assert chronicle is not None
        before, page = chronicle.pages[self.step - 1 : self.step + 1]
        scene, plan = page.scene, first(page.events, MapCleaned)
        # The sites' fates and the Archive's stacks belong on the table from before the step.
        if plan:
            scene = evolve(scene, map=tuple(fate.site for fate in plan.fates))
        elif first(page.events, CardsAdded):
            scene = before.scene
        self.view = Preview(scene, page.events, plan)

    def draw(self) -> None:
        view, height = self.view, self.app.size.height
        figure, text = STEP_SCREENS[self.step].figure, tell(view.events)
        title = f"Replay of game {self.game}'s Chronicle. Nothing can change."
        self.table.show(lambda width: draw_table(view.scene, width, rows_for(height), view.plan))
        self.band.show(lambda width: band(title, "Next", width))
        self.page.show(
            lambda width: [*figure(view, width, height >= TALL), BLANK, *prose(text, width)]
        )

    def help(self) -> list[str]:
        return list(RULES[self.step])

    def action_turn(self, direction: int) -> None:
        if self.step + direction == FINISHED:
            self.action_back()
        else:
            self.step = max(1, self.step + direction)
            self.reload()
