"""Step 1. A win by one Vision alone forces its oath. Otherwise the winner picks another one."""

from collections.abc import Iterator

from chronicle_tui.core import common
from chronicle_tui.core.questions import Question
from chronicle_tui.core.ruleset import Step
from chronicle_tui.rulesets.base.state import State


def questions(state: State) -> Iterator[Question]:
    if may_have_changed(state):
        yield common.oath_at_end(state)
    yield common.vow(state)


def may_have_changed(state: State) -> bool:
    """In any game but the first, which has no card of a pack. To ask only where such a card is in
    the world would tell of the hidden ones."""
    return state.world.game > 1 and bool(state.world.catalogue.flagged("changes-oath"))


RULE = (
    "If one Vision was the only way the winner won, the next oath is that Vision's, even when "
    "it is the oath you just played.",
    "After any other win, the winner picks among the three oaths you did not just play. A "
    "Vision that was only held decides nothing.",
    "Ruling: meeting two Visions is winning in two ways, so the winner picks.",
)
STEP = Step("Vow an Oath", "Oath", RULE, questions, common.vowed)
