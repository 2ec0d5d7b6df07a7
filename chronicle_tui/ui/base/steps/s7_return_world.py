"""Step 7: the stack."""

from chronicle_tui.core.oath.places import Spot
from chronicle_tui.rulesets.base import RULESET, order
from chronicle_tui.ui.base.figures.sites import Stack
from chronicle_tui.ui.step_screen import StepScreen
from chronicle_tui.ui.widgets.answers.answer import Answers


class ReturnTheWorld(StepScreen):
    ruleset, step = RULESET, order.PACK
    touches = (Spot.RELICS, Spot.GOAL, Spot.BOARDS)

    def __init__(self) -> None:
        super().__init__(Answers(), Stack())
