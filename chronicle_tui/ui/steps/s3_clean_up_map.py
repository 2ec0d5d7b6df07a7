"""Step 3: each site's fate, and the new map."""

from chronicle_tui.core.engine import topics
from chronicle_tui.core.engine.decisions import Decision
from chronicle_tui.core.engine.events import Reason
from chronicle_tui.core.engine.scene import Scene
from chronicle_tui.core.pieces.places import site_phrase
from chronicle_tui.core.pieces.terms import SLOTS
from chronicle_tui.core.view import Preview
from chronicle_tui.ui.steps.frame import StepScreen
from chronicle_tui.ui.widgets.answers.base import Answers
from chronicle_tui.ui.widgets.answers.lists import Choice, RulerList, Ticks
from chronicle_tui.ui.widgets.answers.map_form import MapForm
from chronicle_tui.ui.widgets.answers.picker import Picker
from chronicle_tui.ui.widgets.figures.sites import NewMap
from chronicle_tui.ui.widgets.table.marks import Marks, fates_of
from chronicle_tui.words.hands.action import Spot
from chronicle_tui.words.labels import listed, plural


class CleanUpMap(StepScreen):
    step = 3
    touches = (Spot.SITE_DECK,)

    def __init__(self) -> None:
        super().__init__(Answers(MapForm(), RulerList(), Choice(), Ticks(), Picker()), NewMap())

    def picture(self, foreseen: Preview, draft: Decision) -> tuple[Scene, Marks]:
        return fates_of(foreseen, draft, self.touches)

    def effect(self) -> str:
        plan = self.foreseen.plan
        if plan is None or self.view.question.topic not in (topics.BUILD, topics.BUILD_SUIT):
            return ""
        keeps = f"That keeps {plural(len(SLOTS) - len(plan.dealt), 'site')}"
        saved = [site_phrase(f.slot, f.site.name) for f in plan.fates if f.reason is Reason.TEMPLE]
        if self.foreseen.beasts_untold:
            return f"{keeps}, and the Temple saves any other with a Beast."
        if saved:
            return f"{keeps}: the Temple saves {listed(saved)}."
        return f"{keeps}. An edifice replaces a denizen of its suit."
