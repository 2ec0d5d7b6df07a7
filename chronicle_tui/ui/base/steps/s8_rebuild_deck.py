"""Step 8: the three piles."""

from chronicle_tui.core.oath.places import Spot
from chronicle_tui.rulesets.base import RULESET, order
from chronicle_tui.ui.base.figures.cards import ThreePiles
from chronicle_tui.ui.step_screen import StepScreen
from chronicle_tui.ui.widgets.answers.answer import Answers
from chronicle_tui.ui.widgets.answers.numbers import Counters


class RebuildTheDeck(StepScreen):
    ruleset, step = RULESET, order.DECK
    touches = (Spot.WORLD_DECK,)

    def __init__(self) -> None:
        super().__init__(Answers(Counters()), ThreePiles())
