"""Answers of formats 1 and 2, which lack some of today's questions."""

from collections.abc import Iterable

from attrs import evolve

from chronicle_tui.core import chronicle
from chronicle_tui.core.decisions import Decision, Given, Topic
from chronicle_tui.core.refusal import Refusal
from chronicle_tui.core.revising import Record
from chronicle_tui.rulesets.base import topics

# Older formats didn't ask these, and went on as if so answered.
UNASKED: dict[Topic, object] = {topics.TRADED_IN: (), topics.UNDISTURBED: True}
SURVEY = (topics.EDIFICES, topics.EDIFICE)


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
