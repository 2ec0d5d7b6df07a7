"""What older formats left that only the rules can bring up to date. The rest is in
`storage/migration.py`. Nothing is rewritten until something changes."""

from collections.abc import Iterable, Sequence
from contextlib import suppress

from attrs import evolve

from chronicle_tui.core import chronicle
from chronicle_tui.core.decisions import Decision, Given, Topic
from chronicle_tui.core.oath.terms import FINISHED
from chronicle_tui.core.refusal import Refusal
from chronicle_tui.core.revising import Reach, Record, revise
from chronicle_tui.rulesets.base import topics
from chronicle_tui.storage.records import Journal

# Older formats didn't ask these, and went on as if so answered.
UNASKED: dict[Topic, object] = {topics.TRADED_IN: (), topics.UNDISTURBED: True}
SURVEY = (topics.EDIFICES, topics.EDIFICE)
SETTINGS = (topics.DEALER, topics.TRACKING)  # how the group plays, which holds whatever the world


def replayed(record: Record, decisions: Iterable[Decision]) -> Record:
    """A save of any format may hold an older one's answers, which lack some later questions."""
    waiting = list(enumerate(decisions))
    while waiting:
        index, decision = waiting[0]
        try:
            record = record.then(decision)
            del waiting[0]
        except Refusal as refusal:
            asked = chronicle.ask(record.now)
            if asked and asked.topic in UNASKED and decision.topic is not asked.topic:
                record = record.then(asked.decision(UNASKED[asked.topic]))
            elif asked and asked.topic in SURVEY and decision.topic is topics.OFFER:
                # It came in step 3. If it was never reached, the offer waits until it is answered.
                survey = next((each for each in waiting if each[1].key == asked.key), None)
                if survey is None:
                    return evolve(record, parked=tuple(Given(each) for _, each in waiting))
                waiting.remove(survey)
                waiting.insert(0, survey)
            else:
                raise Refusal(f"decisions[{index}] can't be made again. {refusal}") from None
    return record


def brought_up(record: Record, wanted: Sequence[Given]) -> Sequence[Given]:
    """The same for answers that wait for an undo or a redo, or were kept."""
    first = next((n for n, each in enumerate(wanted) if each.step is None), None)
    if first is None or tuple(wanted[:first]) != record.given[:first]:
        return wanted
    start = evolve(record, states=record.states[: first + 1], given=record.given[:first])
    with suppress(Refusal):  # then as many as fit are given
        whole = replayed(start, (each.decision for each in wanted[first:])).given
        return whole if len(whole) >= len(wanted) else wanted
    return wanted


def with_waiting_corrections(record: Record, ahead: Journal) -> Record:
    """Format 2 kept an undone game's corrections with the world that they were made to."""
    if ahead.waiting is None:
        return record
    same = record.now.world == ahead.waiting.original
    waiting = (
        Given(each, FINISHED, None if same or each.topic in SETTINGS else "another world", True)
        for each in reversed(ahead.waiting.decisions)
    )
    parked = evolve(record, parked=(*waiting, *record.parked))
    returned = revise(parked, record.given, record.now.lost, Reach.ONWARD)
    assert isinstance(returned, Record)
    return returned
