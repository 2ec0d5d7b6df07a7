"""Step 4: the suit wheel, with its three, two and one."""

from chronicle_tui.core.decisions import Decision
from chronicle_tui.core.events import one
from chronicle_tui.core.oath.places import Spot
from chronicle_tui.core.oath.scene import Scene
from chronicle_tui.core.view import Preview
from chronicle_tui.rulesets.base import RULESET, order
from chronicle_tui.rulesets.base.events import CardsAdded
from chronicle_tui.rulesets.base.steps.s4_add_six_cards import three_two_one
from chronicle_tui.ui.base.figures.wheel import Wheel
from chronicle_tui.ui.base.suit_tiles import SuitTiles
from chronicle_tui.ui.step_screen import StepScreen
from chronicle_tui.ui.widgets.answers.answer import Answers
from chronicle_tui.ui.widgets.answers.lists import Choice
from chronicle_tui.ui.widgets.answers.numbers import Counters
from chronicle_tui.ui.widgets.answers.picker import Picker
from chronicle_tui.ui.widgets.scene.marks import Marks


class AddSixCards(StepScreen):
    ruleset, step = RULESET, order.ADD
    touches = (Spot.WORLD_DECK,)

    def __init__(self) -> None:
        super().__init__(Answers(SuitTiles(), Choice(), Picker(), Counters()), Wheel())

    def picture(self, foreseen: Preview, draft: Decision) -> tuple[Scene, Marks]:
        added = one(foreseen.events, CardsAdded)
        sources = tuple(three_two_one(added.suit)) if added else (Spot.STACKS, Spot.DISPOSSESSED)
        return foreseen.scene, Marks((*self.touches, *sources))
