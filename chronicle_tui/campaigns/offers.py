"""What a question is offered as its default: half-made answers, and those given before."""

from attrs import evolve, frozen

from chronicle_tui.core import view
from chronicle_tui.core.engine import topics
from chronicle_tui.core.engine.decisions import Decision, Key
from chronicle_tui.core.engine.questions import Question
from chronicle_tui.storage.records import Journal


def _earlier(journal: Journal) -> tuple[Decision, ...]:
    """The best first. An amended oath is better than the one first vowed."""
    oaths = [decision for decision in journal.undone if decision.topic is topics.OATH]
    return (*oaths[-1:], *journal.undone, *journal.remembered)


def shown(asked: Question, journal: Journal, spoilers: bool) -> Question:
    return view.question(asked, (*journal.drafts, *_earlier(journal)), spoilers)


def with_answers(journal: Journal, decisions: tuple[Decision, ...]) -> Journal:
    """New answers end the redo, but those that were undone are worth offering again."""
    best = tuple({each.key: each for each in reversed(_earlier(journal))}.values())
    return evolve(journal, decisions=decisions, cursor=len(decisions), remembered=best, ticked=None)


def with_answer(journal: Journal, decision: Decision) -> Journal:
    journal = _without_draft(journal, decision.key)
    if journal.undone[:1] == (decision,):
        return evolve(journal, cursor=journal.cursor + 1, ticked=None)
    return with_answers(journal, (*journal.standing, decision))


def with_draft(journal: Journal, asked: Question, draft: Decision) -> Journal:
    """A default is saved only where it had to be picked, and hands have acted on it."""
    offered = [shown(asked, journal, spoilers) for spoilers in (False, True)]
    known = (each.default for each in offered if not (each.unsure and journal.ticked))
    if draft.key != asked.key or draft.answer in known or not asked.allows(draft):
        return journal
    return evolve(journal, drafts=(draft, *_without_draft(journal, draft.key).drafts))


def _without_draft(journal: Journal, key: Key) -> Journal:
    return evolve(journal, drafts=tuple(each for each in journal.drafts if each.key != key))


@frozen
class Draft:
    """A half-made answer as it is on screen, which may not be legal yet."""

    decision: Decision | None  # what was only offered is no draft, though its actions are ticked
    ticked: int | None
    turn: int | None  # None once the answers before it have changed

    def fitting(self, asked: Question, turn: int) -> Decision | None:
        fits = self.decision and (self.turn == turn or asked.allows(self.decision))
        return self.decision if fits else None
