"""The record of one Chronicle, and the one function that changes it.

To answer, to undo, to redo and to change an answer are all the same: say which answers are wanted,
and they are given again from the first that differs. What no longer fits is parked.
"""

from collections.abc import Sequence
from enum import Enum, auto
from itertools import takewhile
from typing import TYPE_CHECKING, Literal, overload

from attrs import evolve

from chronicle_tui.core import chronicle, subjects, topics
from chronicle_tui.core.decisions import Decision, Given, Key
from chronicle_tui.core.oath.losses import Losses
from chronicle_tui.core.questions import Question
from chronicle_tui.core.refusal import Refusal
from chronicle_tui.core.state import State
from chronicle_tui.core.values import frozen

if TYPE_CHECKING:
    from chronicle_tui.core.ruleset import Ruleset


@frozen
class Record:
    """After the last step it goes on with the corrections to the next game's world."""

    states: tuple[State, ...]  # before each answer, and after the last
    next_secret: str
    given: tuple[Given, ...] = ()
    parked: tuple[Given, ...] = ()  # the latest first
    begun: Given | None = None  # the open answer, once hands have ticked some of its work

    @property
    def now(self) -> State:
        return self.states[-1]

    @property
    def game(self) -> int:
        """The one whose Chronicle this is."""
        return self.states[0].chance.game

    @property
    def ruleset(self) -> "Ruleset":
        return self.now.ruleset

    def follows_the_end(self, given: Given) -> bool:
        """Whether it corrects the next game's world."""
        return given.step == self.ruleset.finished

    @property
    def at_work_on(self) -> Decision | None:
        return self.begun.decision if self.begun else None

    @property
    def finished(self) -> bool:
        return self.now.finished

    def after(self, decision: Decision) -> State:
        """Refuses what is not legal now."""
        return _after(self.now, decision, self.next_secret)

    def giving(self, decision: Decision) -> Given:
        return subjects.given_in(self.now, chronicle.ask(self.now), decision)

    def without_earlier(self, key: Key) -> "Record":
        """What hands have found anew must not give way to what they found before."""
        if not subjects.found_by_hands(self.now, key[0]):
            return self
        parked = tuple(each for each in self.parked if each.key != key)
        begun = None if self.begun and self.begun.key == key else self.begun
        return evolve(self, parked=parked, begun=begun)

    def then(self, decision: Decision) -> "Record":
        states, given = (*self.states, self.after(decision)), (*self.given, self.giving(decision))
        return evolve(self, states=states, given=given)


def _after(state: State, decision: Decision, next_secret: str) -> State:
    if state.finished:
        world, events = chronicle.correct(state.world, next_secret, decision)
        return evolve(state, world=world, events=events)
    if chronicle.corrects_world(state, decision):
        raise Refusal("A Chronicle starts with its winner.")
    return chronicle.decide(state, decision).state


@frozen
class Asked:
    """A question that a change raises, with the record as far as that."""

    record: Record
    question: Question
    waiting: tuple[Given, ...]  # the answers that come after it


class Reach(Enum):
    """How far a revision goes."""

    EXACTLY = auto()  # to the last answer wanted
    ONWARD = auto()  # and parked corrections return on the way
    AS_BEFORE = auto()  # to where the record was, asking what it must


Silent = Literal[Reach.EXACTLY, Reach.ONWARD]  # these ask nothing


@overload
def revise(
    record: Record, wanted: Sequence[Given], lost: Losses, reach: Silent, quick: bool = False
) -> Record: ...
@overload
def revise(
    record: Record, wanted: Sequence[Given], lost: Losses, reach: Reach, quick: bool = False
) -> Record | Asked: ...
def revise(
    record: Record, wanted: Sequence[Given], lost: Losses, reach: Reach, quick: bool = False
) -> Record | Asked:
    """The `quick` way then passes over whatever needs no asking."""
    return _Revision(record, wanted, lost, reach, quick).run()


class _Revision:
    def __init__(
        self, old: Record, wanted: Sequence[Given], lost: Losses, reach: Reach, quick: bool
    ) -> None:
        self.old, self.reach, self.quick = old, reach, quick
        first = old.states[0]
        same = len(list(takewhile(lambda p: p[0] == p[1], zip(old.given, wanted, strict=False))))
        self.record = evolve(old, states=old.states[: same + 1], given=old.given[:same])
        if lost != first.lost and not first.finished:
            same, self.record = 0, evolve(old, states=(chronicle.losing(first, lost),), given=())
        self.waiting, self.parked = list(wanted[same:]), list(old.parked)

    @property
    def state(self) -> State:
        return self.record.now

    def run(self) -> Record | Asked:
        while True:
            question = chronicle.ask(self.state)
            if self._correct(question):
                continue
            if question is None:
                break
            behind = self._behind(question)
            if not (behind or self.quick):
                break
            if not self._answer(question, from_parked=behind and self.reach is Reach.AS_BEFORE):
                if behind and self.reach is Reach.AS_BEFORE:
                    return self._ask(question)
                break
        return evolve(self.record, parked=self._left_over(), begun=self._begun(question))

    def _ask(self, question: Question) -> Asked:
        earlier = (*self.waiting, *self.old.given, *self.parked)
        asked = self.state.ruleset.subjects.asked_again(self.state, question, earlier)
        return Asked(evolve(self.record, parked=tuple(self.parked)), asked, tuple(self.waiting))

    def _behind(self, question: Question) -> bool:
        answers = [each for each in self.waiting if not each.correction]
        if self.reach is not Reach.AS_BEFORE:
            return any(each.step is None or each.step >= self.state.step for each in answers)
        old, step = self.old.now, self.state.step
        if step != old.step:
            return step < old.step
        was_open = chronicle.ask(old)
        if question.acts:
            return old.answer(*question.key) is not None
        going_on = self.old.begun is not None or any(each.step == step for each in answers)
        return going_on and was_open is not None and was_open.key != question.key

    def _take(self, decision: Decision | None, source: Given | None = None) -> bool:
        if decision is None:
            return False
        try:
            self.record = self.record.then(decision)
        except Refusal:
            return False
        for pile in (self.waiting, self.parked):
            if source in pile:
                pile.remove(source)
                break
        return True

    def _correct(self, question: Question | None) -> bool:
        """Each correction is made in its own step again, in its old place among the answers."""
        keys = [each.key for each in self.waiting]
        last_chance = question is None or question.acts or not self._behind(question)
        if question and question.key in keys:
            due = self.waiting[: keys.index(question.key)]
        elif last_chance:
            due = list(self.waiting)
        else:
            due = list(takewhile(self._out_of_turn, self.waiting))
        returning = self.reach is Reach.AS_BEFORE or (self.reach is Reach.ONWARD and not keys)
        if returning and (question is None or question.acts):
            due += (each for each in reversed(self.parked) if not each.taken_back)
        return any(
            self._take(subjects.corrected_again(self.state, each), each)
            for each in due
            if each.step in (None, self.state.step) and _may_be_volunteered(each)
        )

    def _out_of_turn(self, given: Given) -> bool:
        return _may_be_volunteered(given) or (given.step or 0) < self.state.step

    def _answer(self, question: Question, from_parked: bool) -> bool:
        state = self.state
        unasked = subjects.needs_no_asking(state, question)
        wanted = [each for each in self.waiting if each.key == question.key]
        parked = [each for each in self.parked if each.key == question.key and not each.taken_back]
        begun = [each for each in [self.old.begun] if each and each.key == question.key and unasked]
        for each in (*wanted, *begun, *(parked if from_parked or unasked else ())):
            decision = subjects.carried(state, question, each)
            # One that fits only in part stays parked too.
            if self._take(decision, each if decision == each.decision else None):
                break
        else:
            if not (unasked and self._take(subjects.assumed(question, (*wanted, *parked)))):
                return False
        for each in wanted:
            if each in self.waiting and each.step == state.step and not each.correction:
                self.waiting.remove(each)
                self.parked.insert(0, each)
        return True

    def _left_over(self) -> tuple[Given, ...]:
        return parked((*reversed(self.waiting), *self.parked), self.record.given)

    def _begun(self, question: Question | None) -> Given | None:
        begun, state = self.old.begun, self.state
        if not (begun and question and question.key == begun.key):
            return None
        if subjects.must_look_again(self.old.now, state, question, begun.decision):
            return None
        decision = subjects.carried(state, question, begun)
        if decision is None and subjects.needs_no_asking(state, question):
            decision = subjects.assumed(question, [begun])
        return self.record.giving(decision) if decision else None


def _may_be_volunteered(given: Given) -> bool:
    """Who played stays true when no step asks it any more."""
    players = given.decision.topic is topics.PLAYERS and bool(given.decision.answer)
    return given.correction or given.step is None or players


def parked(left_over: Sequence[Given], standing: Sequence[Given]) -> tuple[Given, ...]:
    """Those that are worth keeping: what somebody said, and has not said otherwise since."""
    answered = {(each.key, each.about) for each in standing if not each.correction}
    made = {_correction(each) for each in standing}
    kept = []
    for each in dict.fromkeys(left_over):
        if each.correction and _correction(each) not in made:
            kept.append(each)
        elif not each.correction and (each.key, each.about) not in answered:
            answered.add((each.key, each.about))
            kept += [each] if each.about != subjects.AS_EXPECTED else []
    return tuple(kept)


def _correction(given: Given) -> object:
    """The same one, wherever its site has moved to."""
    decision = given.decision
    return decision.topic, decision.answer, given.step, given.about or decision.slot
