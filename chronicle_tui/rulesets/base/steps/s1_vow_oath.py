"""Step 1. A win by one Vision alone forces its oath. Otherwise the winner picks another one."""

from collections.abc import Iterator

from chronicle_tui.core.events import OathVowed
from chronicle_tui.core.oath.cards import OATH_OF
from chronicle_tui.core.oath.terms import Oath
from chronicle_tui.core.questions import Option, PickOne, Question, first_legal, if_several
from chronicle_tui.core.ruleset import Step
from chronicle_tui.rulesets.base import topics
from chronicle_tui.rulesets.base.state import State


def questions(state: State) -> Iterator[Question]:
    if may_have_changed(state):
        yield _oath_at_end(state)
    yield _vow(state)


def perform(state: State) -> State:
    old, vision = state.world.oath, state.forcing_vision
    oath = state.picked(topics.OATH) or old
    vowed = OathVowed(old, oath, vision if vision and OATH_OF[vision] is oath else None)
    return state.with_world(oath=oath).log(vowed)


def may_have_changed(state: State) -> bool:
    """In any game but the first, which has no card of a pack. To ask only where such a card is in
    the world would tell of the hidden ones."""
    return state.world.game > 1 and bool(state.world.catalogue.flagged("changes-oath"))


def _oath_at_end(state: State) -> PickOne[Oath | None]:
    def record(state: State, oath: Oath | None) -> State:
        return state.with_world(oath=oath) if oath else state

    old, cards = state.world.oath, " or ".join(state.world.catalogue.flagged("changes-oath"))
    options: list[Option[Oath | None]] = [Option(None, f"No: it is still {old}")]
    options += (Option(oath, f"Yes: to {oath}") for oath in Oath if oath is not old)
    return PickOne(
        topics.OATH_AT_END,
        "Did the oath change in play?",
        tuple(options),
        default=None,
        hint=f"{cards} can change it. The winner can't vow the one that stood last.",
        record=record,
    )


def _vow(state: State) -> PickOne[Oath]:
    old, vision = state.world.oath, state.forcing_vision

    def why_not(oath: Oath) -> str:
        if vision and oath is not OATH_OF[vision]:
            return f"A win by the {vision} alone forces the Oath of {OATH_OF[vision]}."
        if not vision and oath is old:
            return f"{old} is the current oath, and the winner must vow one of the other three."
        return ""

    prompt = "The Vision decides the oath." if vision else "Which oath does the winner vow?"
    options = tuple(Option(oath, oath, why_not(oath), bendable=True) for oath in Oath)
    return PickOne(
        topics.OATH,
        prompt,
        options,
        default=first_legal(options),
        unsure=if_several(options),
        forced=vision is not None,
        acts=True,
    )


RULE = (
    "If one Vision was the only way the winner won, the next oath is that Vision's, even when "
    "it is the oath you just played.",
    "After any other win, the winner picks among the three oaths you did not just play. A "
    "Vision that was only held decides nothing.",
    "Ruling: meeting two Visions is winning in two ways, so the winner picks.",
)
STEP = Step("Vow an Oath", "Oath", RULE, questions, perform)
