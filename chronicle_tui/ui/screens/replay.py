"""A finished Chronicle, step by step. It is read from its pages, and nothing is computed again."""

from collections.abc import Sequence

from attrs import evolve
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import VerticalScroll
from textual.widgets import ContentSwitcher, Static

from chronicle_tui.campaigns.campaign_view import CampaignView
from chronicle_tui.core.oath.terms import FINISHED, STEP_TITLES
from chronicle_tui.core.view import Preview
from chronicle_tui.rulesets.base.events import MapCleaned
from chronicle_tui.rulesets.base.scene import scene_before
from chronicle_tui.rulesets.base.words import reports
from chronicle_tui.ui.base.figures.cards import Pool, ThreePiles
from chronicle_tui.ui.base.figures.players import BoardSides, Oaths
from chronicle_tui.ui.base.figures.sites import NewMap, RelicsToSites, Stack
from chronicle_tui.ui.base.figures.wheel import Wheel
from chronicle_tui.ui.desk import DeskScreen
from chronicle_tui.ui.widgets import ink
from chronicle_tui.ui.widgets.bars import Rail, Stop, TitleBar, rewrite
from chronicle_tui.ui.widgets.figure import first
from chronicle_tui.ui.widgets.scene.marks import Marks
from chronicle_tui.words.rules import RULES

FIGURES = (Oaths, BoardSides, NewMap, Wheel, Pool, RelicsToSites, Stack, ThreePiles)


class Replay(DeskScreen[CampaignView]):
    BINDINGS = [
        Binding("left", "turn(-1)", "Previous", priority=True),
        Binding("right", "turn(1)", "Next", priority=True),
        Binding("enter,space", "confirm", "Next", show=False),
        Binding("escape", "back", "Back"),
    ]

    def __init__(self, number: int) -> None:
        self.rail = Rail(1, reached=FINISHED)
        super().__init__(TitleBar(self.rail))
        self.number, self.step, self.told = number, 1, Static()
        self.figures = [figure(id=f"figure-{step}") for step, figure in enumerate(FIGURES, 1)]
        self.switcher = ContentSwitcher(*self.figures, initial="figure-1", id="aside")
        self.tick.display = False

    def work(self) -> ComposeResult:
        yield VerticalScroll(self.told, id="summary")

    def aside(self) -> ComposeResult:
        yield self.switcher

    def draw(self) -> None:
        done, step = self.view.game(self.number + 1).chronicle, self.step
        assert done is not None
        page, before = done.pages[step], scene_before(done.pages, step)
        plan = first(page.events, MapCleaned)
        # The fates belong on the map from before the step.
        scene = evolve(page.scene, map=tuple(f.site for f in plan.fates)) if plan else page.scene
        self.scene_view.show(scene, Marks(fates=plan.fates if plan else ()))
        self.figures[step - 1].show(Preview(page.scene if step == 2 else before, page.events, plan))
        self.switcher.current = f"figure-{step}"
        self.rail.move_to(step)
        self.bar.entitle(f"Step {step} of 8", f"· {STEP_TITLES[step]}")
        last = step == FINISHED - 1
        self.say(
            f"Replay of game {self.number}: {STEP_TITLES[step]}", go="Close" if last else "Next"
        )
        rewrite(self.told, ink.lines(map(ink.plain, reports.tell(page.events))))
        rewrite(
            self.margin,
            ink.lines((ink.heading("The rule"), ink.plain("\n\n".join(RULES[step]), "$dim"))),
        )
        self.set_focus(self.query_one("#summary"))

    def help(self) -> Sequence[str]:
        return RULES[self.step]

    def action_turn(self, direction: int) -> None:
        if self.step + direction == FINISHED:
            self.action_back()
        else:
            self.step = max(1, self.step + direction)
            self.draw()

    def action_confirm(self) -> None:
        self.action_turn(1)

    def on_stop_picked(self, message: Stop.Picked) -> None:
        self.action_turn(message.step - self.step)
