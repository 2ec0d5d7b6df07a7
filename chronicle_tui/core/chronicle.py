"""The one way in: `ask` gives the open question, and `decide` gives the next state."""

from collections.abc import Iterable
from typing import Generic, NamedTuple, TypeVar, cast

from attrs import evolve

from chronicle_tui.core import topics
from chronicle_tui.core.chance import Chance
from chronicle_tui.core.decisions import Decision
from chronicle_tui.core.events import Event, Page, Remark, RuleBent
from chronicle_tui.core.oath.losses import Losses
from chronicle_tui.core.oath.terms import Board
from chronicle_tui.core.oath.world import World
from chronicle_tui.core.questions import Question
from chronicle_tui.core.refusal import Refusal
from chronicle_tui.core.state import State


class Stale(Refusal):
    """An answer to a question that is no longer the open one."""


S = TypeVar("S", bound=State)


class Transition(NamedTuple, Generic[S]):
    state: S
    events: tuple[Event, ...]


def begin(world: World, secret: str, usual_players: tuple[Board, ...] = ()) -> State:
    chance = Chance(secret, world.game)
    return world.ruleset.state(start=world, world=world, chance=chance, usual_players=usual_players)


def losing(first: S, lost: Losses) -> S:
    """The same beginning, for a table on which pieces have had to go back."""
    if not first.start.table_deals:  # as when a seed has taken the place of an undone game
        return first
    return evolve(first, world=first.start.forgetting(lost), lost=lost)


def ask(state: State) -> Question | None:
    """The open question, or None when the Chronicle is finished."""
    return state.question


def decide(state: S, decision: Decision, turn: int | None = None) -> Transition[S]:
    """Answer the open question or correct the record. `turn` names the state being answered."""
    if turn is not None and turn != state.turn:
        raise Stale("That question has already been answered.")
    earlier = state.events
    state = _drop_void_choices(write_down(state, decision))
    if ask(state) is not None:
        return Transition(state, tuple(e for e in state.events if e not in earlier))
    state = state.ruleset.steps[state.step].perform(state)
    events = state.events
    state = evolve(state, step=state.step + 1, events=())
    state = evolve(state, pages=(*state.pages, Page(state.scene(), events)))
    return Transition(state, tuple(e for e in events if e not in earlier))


def question_for(state: State, decision: Decision) -> Question:
    asked = ask(state)
    if asked is None:
        raise Refusal("This Chronicle is finished.")
    if asked.key == decision.key:
        return asked
    for correction in state.ruleset.corrections(state):
        if correction.key == decision.key:
            return correction
    raise Refusal(f"This is not the time for {decision.topic}: the question is {asked.topic}.")


def write_down(state: S, decision: Decision) -> S:
    """Check an answer and record it, without moving on."""
    question = question_for(state, decision)
    bent = question.check(decision)
    state = evolve(state.holding(decision), decisions=(*state.decisions, decision))
    state = state.log(*(RuleBent(o.label, o.why_not) for o in bent))
    return cast(S, question.record(state, decision.answer)) if question.record else state


def _drop_void_choices(state: S) -> S:
    """A correction can make an earlier choice of this step illegal. It is then asked again."""
    for question in state.ruleset.steps[state.step].questions(state):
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
    """After the last step, corrections are to the next game's world as it begins."""
    return begin(state.world, "") if state.finished else state


def correct(world: World, secret: str, decision: Decision) -> tuple[World, tuple[Event, ...]]:
    """Correct a world between games."""
    state = write_down(begin(world, secret), decision)
    return world.ruleset.box.deduced(state.world), state.events


def offered_again(question: Question, offered: Iterable[Decision]) -> Decision | None:
    """The first of these earlier answers that is still legal."""
    plain = (evolve(each, house_rule=False) for each in offered if each.key == question.key)
    return next(filter(question.allows, plain), None)


def foresee(state: S) -> tuple[S, tuple[Event, ...]]:
    """The open step, performed on the answers so far. Its warnings wait for the commit: they could
    be used to probe hidden piles."""
    done = state.ruleset.steps[state.step].perform(state)
    return done, tuple(e for e in done.events[len(state.events) :] if not isinstance(e, Remark))
