"""One module for each step, with the same two functions.

`questions(state)` yields what the step must know, in order; the first one without an answer is the
open question. `perform(state)` carries the step out. It also runs early, to show what an answer
would change, so it must cope with questions that have no answer yet.
"""

from collections.abc import Iterator
from typing import Protocol

from chronicle_tui.core.questions import Question
from chronicle_tui.rulesets.base.state import State
from chronicle_tui.rulesets.base.steps import (
    s0_end_of_game,
    s1_vow_oath,
    s2_offer_citizenship,
    s3_clean_up_map,
    s4_add_six_cards,
    s5_remove_six_cards,
    s6_clean_up_relics,
    s7_return_world,
    s8_rebuild_deck,
)


class Step(Protocol):
    def questions(self, state: State) -> Iterator[Question]: ...
    def perform(self, state: State) -> State: ...


STEPS: tuple[Step, ...] = (
    s0_end_of_game,
    s1_vow_oath,
    s2_offer_citizenship,
    s3_clean_up_map,
    s4_add_six_cards,
    s5_remove_six_cards,
    s6_clean_up_relics,
    s7_return_world,
    s8_rebuild_deck,
)
