"""Before step 1: who won, and how."""

from textual.app import ComposeResult
from textual.binding import Binding

from chronicle_tui.rulesets.base import RULESET, order
from chronicle_tui.ui.base.figures.players import LeaveItLying
from chronicle_tui.ui.base.round_eight import who_won
from chronicle_tui.ui.step_screen import StepScreen
from chronicle_tui.ui.widgets.answers.answer import Answers
from chronicle_tui.ui.widgets.answers.lists import Choice
from chronicle_tui.ui.widgets.answers.tiles import BoardTiles
from chronicle_tui.ui.widgets.buttons import key_button


class EndOfGame(StepScreen):
    BINDINGS = [
        Binding("r", "round_eight", show=False, tooltip="Round 8 is over: find out who won"),
        Binding("s", "app.command('s')", "Say who sat where", show=False),
    ]
    ruleset, step = RULESET, order.END

    def __init__(self) -> None:
        super().__init__(Answers(BoardTiles(RULESET.boards), Choice()), LeaveItLying())
        self.round_eight = key_button("r", "Round 8?", "screen.round_eight", id="round-eight")
        self.seats = key_button("s", "Seats", "app.command('s')", id="who-played")
        self.quick = key_button(">", "Quick", "app.command('>')", id="quick")

    def buttons(self) -> ComposeResult:
        yield from (self.round_eight, self.seats, self.quick)
        yield from super().buttons()

    def draw(self) -> None:
        self.round_eight.display = self.seats.display = self.view.turn == 0
        self.quick.display = self.view.turn == 0 and self.view.by_hand
        super().draw()
        if self.seats.display:
            self.answers.why.display = False  # the tiles say which boards have no seat

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return (
            self.round_eight.display
            if action == "round_eight"
            else super().check_action(action, parameters)
        )

    def action_round_eight(self) -> None:
        self.start(who_won)
