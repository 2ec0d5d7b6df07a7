"""Step 3: each site's fate, and the new map."""

from chronicle_tui.core.decisions import Decision
from chronicle_tui.core.english import capital, listed, plural
from chronicle_tui.core.events import one
from chronicle_tui.core.oath.places import Spot, site_phrase
from chronicle_tui.core.oath.scene import Scene
from chronicle_tui.core.oath.terms import SLOTS
from chronicle_tui.core.view import Preview
from chronicle_tui.rulesets.base import RULESET, order, topics
from chronicle_tui.rulesets.base.cards import FOREST_TEMPLE
from chronicle_tui.rulesets.base.events import EdificeBuilt, MapCleaned, Reason
from chronicle_tui.ui.base import room
from chronicle_tui.ui.base.figures.sites import NewMap
from chronicle_tui.ui.base.map_form import MapForm
from chronicle_tui.ui.base.ruler_list import RulerList
from chronicle_tui.ui.step_screen import StepScreen
from chronicle_tui.ui.widgets.answers.answer import Answers
from chronicle_tui.ui.widgets.answers.lists import Choice, Ticks
from chronicle_tui.ui.widgets.answers.picker import Picker
from chronicle_tui.ui.widgets.scene.marks import Marks
from chronicle_tui.words.labels import card_name


class CleanUpMap(StepScreen):
    ruleset, step = RULESET, order.MAP
    touches = (Spot.SITES,)

    def __init__(self) -> None:
        super().__init__(Answers(MapForm(), RulerList(), Choice(), Ticks(), Picker()), NewMap())

    def picture(self, foreseen: Preview, draft: Decision) -> tuple[Scene, Marks]:
        return room.picture(foreseen, draft, self.touches)

    def effect(self) -> str:
        plan, built = self.foreseen.plan, one(self.foreseen.events, EdificeBuilt)
        if (
            not isinstance(plan, MapCleaned)
            or built is None
            or self.view.question.topic not in (topics.BUILD, topics.BUILD_SUIT)
        ):
            return ""
        kept = len(SLOTS) - len(plan.dealt)
        saved = [site_phrase(f.slot, f.site.name) for f in plan.fates if f.reason is Reason.TEMPLE]
        sites = plural(kept, "site") + (" or more" if self.foreseen.provisional else "")
        if built.edifice == FOREST_TEMPLE and saved:
            return f"That keeps {sites}, not {kept - len(saved)}: it saves {listed(saved)}."
        keeps = f"That keeps {sites}."
        if built.edifice == FOREST_TEMPLE:
            return f"{keeps} The Temple saves every site with a Beast."
        return f"{keeps} {capital(card_name(built.denizen))} goes on the world deck."
