"""An answer belongs to what it was about, and is carried over only to the same thing.

A ruleset says what each answer is about. This is what follows from that.
"""

from collections.abc import Sequence

from attrs import evolve

from chronicle_tui.core.decisions import Decision, Given, Role, Topic
from chronicle_tui.core.oath.terms import SLOTS
from chronicle_tui.core.questions import Confirm, PickMany, PickOne, Question
from chronicle_tui.core.state import State

AS_EXPECTED = "as expected"  # hands found what the record had, so the answer follows the record


def found_by_hands(state: State, topic: Topic) -> bool:
    return state.start.table_deals and topic.role in (Role.FOUND, Role.CHECKED)


def needs_no_asking(state: State, question: Question) -> bool:
    if isinstance(question, Confirm) or found_by_hands(state, question.topic):
        return True
    return question.forced or (isinstance(question, PickMany) and not legal(question))


def legal(question: PickOne | PickMany) -> list[object]:
    return [option.value for option in question.options if not option.why_not]


def given_in(state: State, question: Question | None, decision: Decision) -> Given:
    """`question` is the open one, which a correction doesn't answer."""
    subjects = state.ruleset.subjects
    if question is None or question.key != decision.key:
        about = subjects.about_the_box(state, *decision.key)
        return Given(decision, state.step, about, correction=True)
    unchosen = isinstance(question, Confirm) or found_by_hands(state, question.topic)
    expected = unchosen and decision.answer == question.default
    return Given(decision, state.step, AS_EXPECTED if expected else subjects.about(state, question))


def carried(state: State, question: Question, given: Given) -> Decision | None:
    """An earlier answer to this question, if it was about the same thing and is still legal."""
    if given.about == AS_EXPECTED:
        return None
    return state.ruleset.subjects.carried(state, question, given)


def same_subject(state: State, question: Question, given: Given) -> bool:
    return given.about in (None, state.ruleset.subjects.about(state, question))


def last_said(question: Question, earlier: Sequence[Given]) -> Decision | None:
    return next((each.decision for each in earlier if each.key == question.key), None)


def offering(question: Question, earlier: Sequence[Given]) -> Question:
    """A fact starts from what was said of it before."""
    last = last_said(question, earlier)
    if last is None or not question.allows(last):
        return question
    return evolve(question, default=last.answer, unsure="")


def _is_a_guess(question: Question) -> bool:
    return question.unforeseen and isinstance(question, PickOne)


def assumed(question: Question, earlier: Sequence[Given]) -> Decision:
    """What stands until hands have looked. Where the record can only guess, the last word on it
    does: no work is put back on a guess."""
    last = last_said(question, earlier)
    return last if last and _is_a_guess(question) else question.decision(question.default)


def must_look_again(before: State, state: State, question: Question, begun: Decision) -> bool:
    """Hands had begun on a guess that held, and nobody knows if it holds for what is now asked."""
    if not _is_a_guess(question) or begun.answer != question.default:
        return False
    about = state.ruleset.subjects.about
    return about(before, question) != about(state, question)


def corrected_again(state: State, given: Given) -> Decision | None:
    """A correction, at the slot where its site now lies. None if what it was about is gone."""
    decision, subjects = given.decision, state.ruleset.subjects
    if given.about is None:
        return decision
    for slot in (decision.slot, *SLOTS) if decision.slot else (0,):
        if subjects.about_the_box(state, decision.topic, slot) == given.about:
            moved = evolve(decision, slot=slot)
            return moved if subjects.still_fits(state, moved) else None
    return None
