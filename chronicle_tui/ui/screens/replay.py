"""A finished Chronicle, step by step. It is read from its pages, and nothing is computed again."""

from collections.abc import Sequence

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import VerticalScroll
from textual.widgets import ContentSwitcher, Static

from chronicle_tui.campaigns.campaign_view import CampaignView
from chronicle_tui.core.ruleset import Ruleset
from chronicle_tui.ui.desk import DeskScreen
from chronicle_tui.ui.rooms import room_of
from chronicle_tui.ui.widgets import ink
from chronicle_tui.ui.widgets.bars import Rail, Stop, TitleBar, rewrite, step_title


class Replay(DeskScreen[CampaignView]):
    BINDINGS = [
        Binding("left", "turn(-1)", "Previous", priority=True),
        Binding("right", "turn(1)", "Next", priority=True),
        Binding("enter,space", "confirm", "Next", show=False),
        Binding("escape", "back", "Back"),
    ]

    def __init__(self, number: int, ruleset: Ruleset) -> None:
        self.ruleset, self.room = ruleset, room_of(ruleset)
        self.rail = Rail(ruleset.steps, 1, reached=ruleset.finished)
        super().__init__(TitleBar(self.rail))
        self.number, self.step, self.told = number, 1, Static()
        kinds = enumerate(self.room.figures(), 1)
        self.figures = [figure(id=f"figure-{step}") for step, figure in kinds]
        self.switcher = ContentSwitcher(*self.figures, initial="figure-1", id="aside")
        self.tick.display = False

    def work(self) -> ComposeResult:
        yield VerticalScroll(self.told, id="summary")

    def aside(self) -> ComposeResult:
        yield self.switcher

    def draw(self) -> None:
        done, step = self.view.game(self.number + 1).as_left.chronicle, self.step
        assert done is not None
        scene, marks, drawn = self.room.replayed(done.pages, step)
        self.scene_view.show(scene, marks)
        self.figures[step - 1].show(drawn)
        self.switcher.current = f"figure-{step}"
        self.rail.move_to(step)
        title, last = self.ruleset.steps[step].title, self.ruleset.finished - 1
        self.bar.entitle(*step_title(self.ruleset.steps, step))
        self.say(f"Replay of game {self.number}: {title}", go="Close" if step == last else "Next")
        told = self.ruleset.reports.tell(done.pages[step].events)
        rewrite(self.told, ink.lines(map(ink.plain, told)))
        rule = ink.plain("\n\n".join(self.help()), "$dim")
        rewrite(self.margin, ink.lines((ink.heading("The rule"), rule)))
        self.set_focus(self.query_one("#summary"))

    def help(self) -> Sequence[str]:
        return self.ruleset.steps[self.step].rule

    def action_turn(self, direction: int) -> None:
        if self.step + direction == self.ruleset.finished:
            self.action_back()
        else:
            self.step = max(1, self.step + direction)
            self.draw()

    def action_confirm(self) -> None:
        self.action_turn(1)

    def on_stop_picked(self, message: Stop.Picked) -> None:
        self.action_turn(message.step - self.step)
