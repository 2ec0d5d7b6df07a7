"""The one way in: `ask` gives the open question, and `decide` gives the next state."""

from collections.abc import Iterable
from typing import NamedTuple

from attrs import evolve

from chronicle_tui.core.chance import Chance
from chronicle_tui.core.decisions import Decision
from chronicle_tui.core.losses import Losses, forgetting
from chronicle_tui.core.oath.terms import FINISHED, SLOTS, Board
from chronicle_tui.core.questions import Question
from chronicle_tui.core.refusal import Refusal
from chronicle_tui.rulesets.base import corrections, topics
from chronicle_tui.rulesets.base.audit import deduced
from chronicle_tui.rulesets.base.events import CardsRemoved, Event, Remark, Tone
from chronicle_tui.rulesets.base.scene import Page, Scene, scene_of
from chronicle_tui.rulesets.base.state import Pile, State
from chronicle_tui.rulesets.base.steps import STEPS, ruled_sites
from chronicle_tui.rulesets.base.world import World


class Stale(Refusal):
    """An answer to a question that is no longer the open one."""


class Transition(NamedTuple):
    state: State
    events: tuple[Event, ...]


def begin(world: World, secret: str, usual_players: tuple[Board, ...] = ()) -> State:
    return State(world, world, Chance(secret, world.game), usual_players)


def losing(first: State, lost: Losses) -> State:
    """The same beginning, for a table on which pieces have had to go back."""
    if not first.start.table_deals:  # as when a seed has taken the place of an undone game
        return first
    return evolve(first, world=forgetting(first.start, lost), lost=lost)


def ask(state: State) -> Question | None:
    """The open question, or None when the Chronicle is finished."""
    if state.step == FINISHED:
        return None
    questions = STEPS[state.step].questions(state)
    return next((each for each in questions if not state.answer(*each.key)), None)


def decide(state: State, decision: Decision, turn: int | None = None) -> Transition:
    """Answer the open question or correct the record. `turn` names the state being answered."""
    if turn is not None and turn != state.turn:
        raise Stale("That question has already been answered.")
    earlier = state.events
    state = _drop_void_choices(write_down(state, decision))
    if ask(state) is not None:
        return Transition(state, tuple(e for e in state.events if e not in earlier))
    state = STEPS[state.step].perform(state)
    events = state.events
    state = evolve(state, step=state.step + 1, events=())
    state = evolve(state, pages=(*state.pages, Page(scene(state), events)))
    return Transition(state, tuple(e for e in events if e not in earlier))


def question_for(state: State, decision: Decision) -> Question:
    asked = ask(state)
    if asked is None:
        raise Refusal("This Chronicle is finished.")
    if asked.key == decision.key:
        return asked
    for correction in corrections.available(state):
        if correction.key == decision.key:
            return correction
    raise Refusal(f"This is not the time for {decision.topic}: the question is {asked.topic}.")


def write_down(state: State, decision: Decision) -> State:
    """Check an answer and record it, without moving on."""
    question = question_for(state, decision)
    bent = question.check(decision)
    state = evolve(state.holding(decision), decisions=(*state.decisions, decision))
    state = state.log(*(Remark(Tone.HOUSE_RULE, f"{o.label}, though: {o.why_not}") for o in bent))
    return question.record(state, decision.answer) if question.record else state


def _drop_void_choices(state: State) -> State:
    """A correction can make an earlier choice of this step illegal. It is then asked again."""
    for question in STEPS[state.step].questions(state):
        answer = state.answer(*question.key)
        if answer is None:
            break
        if question.record is None and not question.allows(answer):
            return state.forget(*question.key)
    return state


def corrects_world(state: State, decision: Decision) -> bool:
    """Until the winner is named, a decision corrects the world as the game began."""
    return state.turn == 0 and decision.topic is not topics.WINNER


def for_correcting(state: State) -> State:
    """After step 8, corrections are to the next game's world as it begins."""
    return begin(state.world, "") if state.step == FINISHED else state


def correct(world: World, secret: str, decision: Decision) -> tuple[World, tuple[Event, ...]]:
    """Correct a world between games."""
    state = write_down(begin(world, secret), decision)
    return deduced(state.world), state.events


def offered_again(question: Question, offered: Iterable[Decision]) -> Decision | None:
    """The first of these earlier answers that is still legal."""
    plain = (evolve(each, house_rule=False) for each in offered if each.key == question.key)
    return next(filter(question.allows, plain), None)


def scene(state: State) -> Scene:
    aside = tuple(card for pile in state.aside.values() for card in pile)
    table = scene_of(state.world, aside)
    if state.turn == 0 or state.step == FINISHED:
        return table
    # Play has scattered the world deck, and its size is known again only where we were told.
    left = state.said(topics.DECK_LEFT)
    removed = (e for e in state.happened if isinstance(e, CardsRemoved))
    pool = next((e.pool - len(e.cards) for e in removed if e.pool is not None), None)
    counts = evolve(
        table.counts,
        deck=left[0] + len(state.pile(Pile.SAFE)) if left else None,
        pool=pool,
        mid_game=state.step <= 6,
    )
    warbands = ruled_sites.warbands(state) if state.step <= 3 else {}
    return evolve(table, counts=counts, rulers=tuple(warbands.get(slot) for slot in SLOTS))
