"""Step 5: the pool, and what is safe from it."""

from chronicle_tui.core.oath.places import Spot
from chronicle_tui.rulesets.base import RULESET, order
from chronicle_tui.ui.base.figures.cards import Pool
from chronicle_tui.ui.step_screen import StepScreen
from chronicle_tui.ui.widgets.answers.answer import Answers
from chronicle_tui.ui.widgets.answers.lists import Choice
from chronicle_tui.ui.widgets.answers.numbers import Counters
from chronicle_tui.ui.widgets.answers.picker import Picker
from chronicle_tui.ui.widgets.answers.tiles import BoardTiles


class RemoveSixCards(StepScreen):
    ruleset, step = RULESET, order.REMOVE
    touches = (Spot.DISPOSSESSED,)

    def __init__(self) -> None:
        super().__init__(
            Answers(BoardTiles(RULESET.boards), Choice(), Counters(), Picker()), Pool()
        )
