"""Step 1. A win by one Vision alone forces its oath. Otherwise the winner picks another one."""

from collections.abc import Iterator

from attrs import evolve

from chronicle_tui.core.engine import topics
from chronicle_tui.core.engine.events import OathVowed
from chronicle_tui.core.engine.questions import Option, PickOne, Question, first_legal, if_several
from chronicle_tui.core.engine.state import State
from chronicle_tui.core.pieces.cards import OATH_OF
from chronicle_tui.core.pieces.terms import Oath


def questions(state: State) -> Iterator[Question]:
    yield _vow(state, state.world.oath)


def perform(state: State) -> State:
    vowed = _vowed(state, state.world.oath)
    return state.with_world(oath=vowed.new).log(vowed)


def amendment(state: State) -> PickOne[Oath]:
    """The vow again, after step 1. No other step depends on it, so none has to be undone."""
    page = state.pages[1]
    first = next(event for event in page.events if isinstance(event, OathVowed))

    def record(state: State, _oath: Oath) -> State:
        vowed = _vowed(state, first.old)
        events = tuple(vowed if event is first else event for event in page.events)
        pages = [state.pages[0], evolve(page, events=events), *state.pages[2:]]
        pages[1:] = (evolve(p, scene=evolve(p.scene, oath=vowed.new)) for p in pages[1:])
        return evolve(state, pages=tuple(pages)).with_world(oath=vowed.new)

    return evolve(_vow(state, first.old), default=state.world.oath, unsure="", record=record)


def _vow(state: State, old: Oath) -> PickOne[Oath]:
    vision = state.forcing_vision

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
        acts=True,
    )


def _vowed(state: State, old: Oath) -> OathVowed:
    oath, vision = state.picked(topics.OATH) or old, state.forcing_vision
    return OathVowed(old, oath, vision if vision and OATH_OF[vision] is oath else None)
