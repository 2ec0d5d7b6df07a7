"""Marking a ruler for each site, in a list."""

from textual.binding import Binding
from textual.content import Content
from textual.widgets import OptionList

from chronicle_tui.core.english import capital
from chronicle_tui.core.oath.places import site_phrase, warband_colour
from chronicle_tui.core.oath.scene import Scene
from chronicle_tui.core.oath.terms import SLOTS, Board
from chronicle_tui.core.questions import Question
from chronicle_tui.rulesets.base.answers import Ruler
from chronicle_tui.rulesets.base.questions import MarkRulers
from chronicle_tui.ui.theme import BOARD_SIGN
from chronicle_tui.ui.widgets import ink
from chronicle_tui.ui.widgets.answers.answer import number_keys
from chronicle_tui.ui.widgets.answers.lists import Listed


class RulerList(Listed):
    """A site's number steps through the boards that matter, and back to none."""

    BINDINGS = [
        *number_keys("Mark that site, or unmark it")[: len(SLOTS)],
        Binding("space", "mark", "Mark this site", show=False),
    ]
    question: MarkRulers

    def __init__(self) -> None:
        super().__init__()
        self.list = OptionList(compact=True)
        self.rulers: dict[int, Board] = {}

    def takes(self, question: Question) -> bool:
        return isinstance(question, MarkRulers)

    def ask(self, question: Question, scene: Scene) -> None:
        assert isinstance(question, MarkRulers)
        self.question, self.sites, self.rulers = question, scene.map, dict(question.default)
        self.list.set_options(map(self._row, SLOTS))
        self.list.highlighted = 0
        self.draft = question.decision(question.default)

    def _row(self, slot: int) -> Content:
        site, ruler = self.sites[slot - 1], self.rulers.get(slot)
        name = capital(site_phrase(slot, site.name).removeprefix("the "))
        mark = (
            (f"{BOARD_SIGN} {warband_colour(ruler)}", f"bold ${ruler.lower()}")
            if ruler
            else ("○", "$dim")
        )
        return ink.numbered(
            slot, Content.assemble((f"{name:<24}", "" if site.faceup else "$dim"), mark)
        )

    def pick_slot(self, slot: int) -> bool:
        self.action_number(slot)
        return True

    def action_number(self, slot: int) -> None:
        cycle, now = [*self.question.among, None], self.rulers.pop(slot, None)
        following = cycle[(cycle.index(now) + 1) % len(cycle)] if now in cycle else None
        if following:
            self.rulers[slot] = following
        self.list.replace_option_prompt_at_index(slot - 1, self._row(slot)).highlighted = slot - 1
        self.draft = self.question.decision(
            tuple(Ruler(*each) for each in sorted(self.rulers.items()))
        )

    def action_mark(self) -> None:
        self.action_number((self.list.highlighted or 0) + 1)

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        self.action_number(event.option_index + 1)
