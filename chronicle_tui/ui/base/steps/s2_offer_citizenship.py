"""Step 2: boards that flip, and the sites that each offer would keep."""

from chronicle_tui.core.decisions import Decision
from chronicle_tui.core.oath.places import Spot
from chronicle_tui.core.oath.scene import Scene
from chronicle_tui.core.view import Preview
from chronicle_tui.rulesets.base import RULESET, order
from chronicle_tui.ui.base import room
from chronicle_tui.ui.base.figures.sites import NewMap
from chronicle_tui.ui.base.map_form import MapForm
from chronicle_tui.ui.base.ruler_list import RulerList
from chronicle_tui.ui.step_screen import StepScreen
from chronicle_tui.ui.widgets.answers.answer import Answers
from chronicle_tui.ui.widgets.answers.lists import Choice, Ticks
from chronicle_tui.ui.widgets.answers.tiles import BoardTiles
from chronicle_tui.ui.widgets.scene.marks import Marks


class OfferCitizenship(StepScreen):
    ruleset, step = RULESET, order.CITIZENSHIP
    touches = (Spot.BOARDS,)

    def __init__(self) -> None:
        super().__init__(
            Answers(BoardTiles(RULESET.boards), Choice(), MapForm(), RulerList(), Ticks()), NewMap()
        )

    def picture(self, foreseen: Preview, draft: Decision) -> tuple[Scene, Marks]:
        return room.picture(foreseen, draft, self.touches)
