"""Step 1: the four oaths, as cards."""

from attrs import evolve

from chronicle_tui.core.decisions import Decision
from chronicle_tui.core.events import OathVowed, one
from chronicle_tui.core.oath.places import Spot
from chronicle_tui.core.oath.scene import Scene
from chronicle_tui.core.view import Preview
from chronicle_tui.rulesets.base import RULESET, order
from chronicle_tui.ui.step_screen import StepScreen
from chronicle_tui.ui.widgets.answers.answer import Answers
from chronicle_tui.ui.widgets.answers.lists import Choice
from chronicle_tui.ui.widgets.answers.tiles import OathTiles
from chronicle_tui.ui.widgets.scene.marks import Marks


class VowAnOath(StepScreen):
    ruleset, step = RULESET, order.OATH
    touches = (Spot.GOAL,)

    def __init__(self) -> None:
        super().__init__(Answers(OathTiles(), Choice()))

    def picture(self, foreseen: Preview, draft: Decision) -> tuple[Scene, Marks]:
        vowed = one(foreseen.events, OathVowed)
        scene = evolve(foreseen.scene, oath=vowed.new) if vowed else foreseen.scene
        return scene, Marks(self.touches)
