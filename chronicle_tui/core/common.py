"""What every ruleset says and asks alike: of a win, of the oath, and of packs."""

from typing import TypeVar

from attrs import evolve

from chronicle_tui.core import topics
from chronicle_tui.core.events import OathVowed
from chronicle_tui.core.oath.cards import OATH_OF
from chronicle_tui.core.oath.terms import Oath, Way, Ways
from chronicle_tui.core.questions import Option, PickOne, choices, first_legal, if_several
from chronicle_tui.core.state import State

S = TypeVar("S", bound=State)

WAYS_TO_WIN: dict[Ways, str] = {
    (Way.STABLE_REGIME,): "Stable Regime",
    (Way.WAR_EXHAUSTION,): "War Exhaustion",
    (Way.USURPER,): "Usurper",
    (Way.VISION,): "A Vision",
    (Way.SUCCESSOR,): "Successor",
    (Way.USURPER, Way.VISION): "Usurper and a Vision",
    (Way.USURPER, Way.WAR_EXHAUSTION): "Usurper at round 8",
    (Way.VISION, Way.WAR_EXHAUSTION): "A Vision at round 8",
}


# The first of these beats the others.
VISIONS_BY_RANK = (
    "Vision of Conquest",
    "Vision of Rebellion",
    "Vision of Sanctuary",
    "Vision of Faith",
)


def by_vision_alone(state: State) -> bool:
    # Ruling: at War Exhaustion an Exile wins by the clause that made them the winner.
    return set(state.ways) - {Way.WAR_EXHAUSTION} == {Way.VISION}


def oath_at_end(state: State) -> PickOne[Oath | None]:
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


def vow(state: State) -> PickOne[Oath]:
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


def vowed(state: S) -> S:
    old, vision = state.world.oath, state.forcing_vision
    oath = state.picked(topics.OATH) or old
    event = OathVowed(old, oath, vision if vision and OATH_OF[vision] is oath else None)
    return state.with_world(oath=oath).log(event)


def current_oath(state: State) -> PickOne[Oath]:
    def record(state: State, oath: Oath) -> State:
        return state.with_world(oath=oath)

    prompt, default = f"Which oath is game {state.world.game} under?", state.world.oath
    return PickOne(topics.CURRENT_OATH, prompt, choices(Oath), default=default, record=record)


def pack_added(state: State) -> PickOne[str]:
    def record(state: State, name: str) -> State:
        return evolve(state, world=state.world.with_pack(name))

    packs = dict.fromkeys(state.world.catalogue.absent.values())
    options = tuple(Option(pack.name, pack.title) for pack in packs)
    prompt = "Which pack joins the box?"
    return PickOne(topics.PACK_ADDED, prompt, options, default=options[0].value, record=record)
