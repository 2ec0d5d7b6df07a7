"""The Stars: a constellation is named, and the sites that are not kept go into the Atlas."""

from collections.abc import Iterator

from attrs import evolve

from chronicle_tui.core.events import one
from chronicle_tui.core.questions import Count, Question
from chronicle_tui.core.ruleset import Step
from chronicle_tui.rulesets.foundations import events, order, topics
from chronicle_tui.rulesets.foundations.answers import Write
from chronicle_tui.rulesets.foundations.events import Scored, StarsNamed
from chronicle_tui.rulesets.foundations.state import State
from chronicle_tui.rulesets.foundations.world import filled, padded


def questions(state: State) -> Iterator[Question]:
    yield Write(
        topics.CONSTELLATION,
        "The winner draws a constellation on the pad. What is it called?",
        default="",
        hint="It joins the campaign's night sky. Enter leaves it nameless.",
    )
    prompt = "How many denizens are in the world deck?"
    yield Count(topics.COUNT, prompt, ("in the world deck",), optional=True, default=(), acts=True)


def perform(state: State) -> State:
    world, counted = state.world, next(iter(state.said(topics.COUNT)), None)
    if None not in (counted, world.expected) and counted != world.expected:
        state = state.warn(events.MISCOUNTED(counted, world.expected))
    name = state.picked(topics.CONSTELLATION) or ""
    state = state.log(StarsNamed(name, world.map, state.kept, world.expected))
    others = (world.site(slot) for slot in filled(world.map) if slot not in state.kept)
    world = evolve(
        world,
        game=world.game + 1,
        map=padded(tuple(world.site(slot) for slot in state.kept)),
        atlas=(*others, *world.atlas),
        counted=None if counted == world.expected else counted,
    )
    scored = one(state.happened, Scored)
    if scored and scored.era:
        world = evolve(world, pad=(), eras=(*world.eras, scored.era))
    return evolve(state, world=world)


RULE = (
    "The sites that are not kept go into the Recent end of the Atlas with their cards, the lowest "
    "slot outermost, and the divider goes in front of them. The kept sites close up from slot 1.",
    "To play again at once, leave those on the map. To pack up, Space on the next page leads it.",
    "The world deck, the sites and the starting advisers hold 60 denizens between them, those in "
    "the Atlas and the box too. Edifices don't count.",
)
STEP = Step(
    "The Stars", "Stars", RULE, questions, perform, "The Stars", after=tuple(range(order.STARS))
)
