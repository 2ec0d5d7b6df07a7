"""What can be changed in a record: each answer, each correction, and the facts about the box."""

from collections.abc import Iterator, Sequence

from attrs import evolve

from chronicle_tui.core import chronicle, subjects
from chronicle_tui.core.decisions import Decision, Given, Key
from chronicle_tui.core.questions import Confirm, Question
from chronicle_tui.core.revising import Asked, Reach, Record, revise
from chronicle_tui.core.state import State
from chronicle_tui.core.values import frozen

NOT_GIVEN = "not given"


@frozen
class Editable:
    """A question, the state in which it is asked, and where its answer goes among the others."""

    state: State
    question: Question  # its default is the answer so far
    place: int
    replaces: tuple[Given, ...] = ()

    def wanted(self, given: Sequence[Given], decision: Decision) -> tuple[Given, ...]:
        fresh = subjects.given_in(self.state, chronicle.ask(self.state), decision)
        before, after = (
            [each for each in part if not any(each is old for old in self.replaces)]
            for part in (given[: self.place], given[self.place :])
        )
        return (*before, fresh, *after)


@frozen
class Joined:
    """An answer that was given in several parts, and is shown and changed as one."""

    first: Given | None  # the part in whose place it is listed
    decision: Decision
    state: State


def listed(record: Record) -> Iterator[tuple[int, Given, Decision, State]]:
    """Each answer that somebody could change: its place, and the state that shows it best."""
    sheet = record.ruleset.sheet
    joined = sheet.joined(record)
    for place, (given, state) in enumerate(zip(record.given, record.states, strict=False)):
        if joined and given is joined.first:
            yield place, given, joined.decision, joined.state
        elif given.correction and not (joined and sheet.is_part(given)):
            yield place, given, given.decision, record.states[place + 1]
        elif not (sheet.is_part(given) or isinstance(chronicle.ask(state), Confirm)):
            yield place, given, given.decision, state


def answer(record: Record, wanted: Sequence[Given], place: int) -> Editable:
    given, is_part = record.given[place], record.ruleset.sheet.is_part
    joined = record.ruleset.sheet.joined(record)
    if given.correction and not is_part(given):
        return correction(record, place)
    if not (joined and is_part(given)):
        state = record.states[place]
        asked = chronicle.ask(state)
        assert asked is not None
        asked = evolve(asked, default=given.decision.answer, unsure="")
        return Editable(state, asked, place, (given,))
    # Without its parts, the record stops where the whole is asked for.
    parts = tuple(filter(is_part, wanted))
    others = [each for each in record.given if not is_part(each)]
    without = revise(evolve(record, parked=()), others, record.now.lost, Reach.EXACTLY)
    assert isinstance(without, Record)
    asked = chronicle.ask(without.now)
    assert asked is not None
    after = [n for n, each in enumerate(record.given) if not is_part(each)][len(without.given) :]
    asked = evolve(asked, default=joined.decision.answer, unsure="")
    return Editable(without.now, asked, after[0] if after else len(record.given), parts)


def correction(record: Record, place: int) -> Editable:
    state, given = chronicle.for_correcting(record.states[place]), record.given[place]
    asked = chronicle.question_for(state, given.decision)
    return Editable(
        record.states[place], evolve(asked, default=given.decision.answer), place, (given,)
    )


def raised(asked: Asked) -> Editable:
    return Editable(asked.record.now, asked.question, len(asked.record.given))


def facts(record: Record) -> list[Editable]:
    """Each is told at the last moment at which it can be."""
    found: dict[Key, Editable] = {}
    step = None
    for place, state in reversed(list(enumerate(record.states))):
        if state.step not in (step, 0):
            step = state.step
            for each in record.ruleset.corrections(chronicle.for_correcting(state)):
                found.setdefault(each.key, Editable(state, each, place))
    answered = {each.key for each in record.given if not each.correction}
    return record.ruleset.sheet.facts(found.values(), answered)
