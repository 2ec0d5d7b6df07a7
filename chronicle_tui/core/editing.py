"""What can be changed in a record: each answer, each correction, and the facts about the box."""

from collections.abc import Iterator, Sequence

from attrs import evolve, frozen

from chronicle_tui.core import chronicle
from chronicle_tui.core.decisions import Decision, Given, Key
from chronicle_tui.core.questions import Confirm, Question
from chronicle_tui.core.revising import Asked, Reach, Record, revise
from chronicle_tui.rulesets.base import corrections, subjects, topics
from chronicle_tui.rulesets.base.state import State
from chronicle_tui.rulesets.base.steps import whole_map

# A result file volunteers these, but they are answers all the same.
VOLUNTEERED = (topics.BUILD, topics.SUIT)
NOT_FACTS = (*VOLUNTEERED, topics.RULERS, topics.CROWN, topics.EMPTY, topics.MEND, topics.MAPPED)
NODS = (topics.TOP_UP, topics.PACK)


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


def is_correction(given: Given) -> bool:
    return given.correction and given.key[0] not in (*VOLUNTEERED, topics.RULERS)


def _of_the_map(given: Given) -> bool:
    """The map as play ended is one answer, however many parts it was told in."""
    return given.key[0] in whole_map.PARTS and (given.step or 0) <= 3


def _map_told(record: Record) -> State | None:
    last = [state for state in record.states if state.step <= 3][-1:]
    return last[0] if last and last[0].answer(topics.RULERS) else None


def listed(record: Record) -> Iterator[tuple[int, Given, Decision, State]]:
    """Each answer that somebody could change: its place, and the state that shows it best."""
    told = _map_told(record)
    first = next(
        (each for each in record.given if each.key[0] in (topics.WHOLE_MAP, topics.RULERS)), None
    )
    for place, (given, state) in enumerate(zip(record.given, record.states, strict=False)):
        if told and given is first:
            yield place, given, Decision(topics.WHOLE_MAP, whole_map.told_so_far(told)), told
        elif given.correction and not (told and _of_the_map(given)):
            yield place, given, given.decision, record.states[place + 1]
        elif not (_of_the_map(given) or _is_a_nod(given, state)):
            yield place, given, given.decision, state


def _is_a_nod(given: Given, state: State) -> bool:
    topic = given.key[0]
    unfound = given.about == subjects.AS_EXPECTED and not subjects.found_by_hands(state, topic)
    nothing_turned_up = topic is topics.MAP and isinstance(chronicle.ask(state), Confirm)
    return topic in NODS or unfound or nothing_turned_up


def answer(record: Record, wanted: Sequence[Given], place: int) -> Editable:
    given, told = record.given[place], _map_told(record)
    if given.correction and not _of_the_map(given):
        return correction(record, place)
    if not (told and _of_the_map(given)):
        state = record.states[place]
        asked = chronicle.ask(state)
        assert asked is not None
        asked = evolve(asked, default=given.decision.answer, unsure="")
        return Editable(state, asked, place, (given,))
    # Without its parts, the record stops where the whole map is asked for.
    parts = tuple(filter(_of_the_map, wanted))
    others = [each for each in record.given if not _of_the_map(each)]
    without = revise(evolve(record, parked=()), others, record.now.lost, Reach.EXACTLY)
    assert isinstance(without, Record)
    asked = chronicle.ask(without.now)
    assert asked is not None
    after = [n for n, each in enumerate(record.given) if not _of_the_map(each)][
        len(without.given) :
    ]
    asked = evolve(asked, default=whole_map.told_so_far(told), unsure="")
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
    answered = {each.key for each in record.given if not each.correction}
    step = None
    for place, state in reversed(list(enumerate(record.states))):
        if state.step in (step, 0):
            continue
        step = state.step
        for each in corrections.available(chronicle.for_correcting(state)):
            is_answer = each.key in answered and each.topic not in (topics.SITE, topics.CITIZENS)
            if not (is_answer or each.topic in NOT_FACTS):
                found.setdefault(each.key, Editable(state, each, place))
    worth = (each for each in found.values() if not _is_moot(each))
    return sorted(worth, key=lambda e: (e.question.slot, e.question.topic is not topics.SITE_NAME))


def _is_moot(fact: Editable) -> bool:
    """A facedown site has nothing on it, unless play may have turned it up."""
    state, (topic, slot) = fact.state, fact.question.key
    hidden = bool(slot) and not state.world.site(slot).faceup
    return hidden and topic is not topics.SITE_NAME and state.step > 3
