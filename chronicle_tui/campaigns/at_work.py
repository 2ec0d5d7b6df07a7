"""How far hands have come with the Chronicle, in the middle of a step too."""

from collections.abc import Iterable

from attrs import evolve, frozen

from chronicle_tui.campaigns.session import Session
from chronicle_tui.core import chronicle, view
from chronicle_tui.core.engine import topics
from chronicle_tui.core.engine.decisions import Decision
from chronicle_tui.core.engine.state import State
from chronicle_tui.core.mending.standing import Standing
from chronicle_tui.core.pieces.terms import Suit
from chronicle_tui.words import hands
from chronicle_tui.words.hands.progress import Work

# Remembered where step 8 was begun and never answered. Its slot keeps it from being offered.
MIXED = Decision(topics.REBUILD, (), slot=1)


@frozen
class Begun:
    draft: Decision  # the open answer, as the step's screen has it
    work: Work
    ticked: int

    @property
    def standing(self) -> Standing:
        return self.work.standing(self.ticked)


def work_for(state: State, draft: Decision, before: Standing) -> Work:
    foreseen = view.preview(state, draft, spoilers=False)
    actions = hands.actions(foreseen.events, foreseen.scene, state.world.tracked)
    return Work(state.step, foreseen.events, tuple(actions), foreseen.scene, before)


def begun(session: Session, before: Standing) -> Begun | None:
    """The open step's work, if any of it is ticked. `before` is the table without it."""
    shown = session.view(spoilers=False)
    question = shown.question
    if not (session.by_hand and question.acts and shown.ticked):
        return None
    # Only the answer is saved of a draft, and it may be half-typed.
    typed = question.decision(question.default)
    plain = view.question(chronicle.ask(session.state) or question, (), spoilers=False)
    drafts = (typed, evolve(typed, house_rule=True), plain.decision(plain.default))
    draft = next(each for each in drafts if not session.why_not(each))
    work = work_for(session.state, draft, before)
    return Begun(draft, work, min(shown.ticked, len(work.actions)))


def _was_mixed(session: Session) -> bool:
    """Whether step 8 has shuffled the deck before, and was then taken back or begun anew."""
    earlier = (*session.undone, *session.journal.remembered)
    return session.begun and any(each.topic is topics.REBUILD for each in earlier)


def left_by_the_past(session: Session, state: State) -> Standing:
    """What earlier mends and undos have done for good. `state` is where the Chronicle stands."""
    mixed = _was_mixed(session)
    drew_blind = state.answer(topics.SWAPPED) is not None
    return Standing(mixed=mixed, scattered=mixed or drew_blind)


def remember_mixing(session: Session) -> None:
    if not _was_mixed(session):
        _remember(session, MIXED)


def remember_swap(session: Session, suits: Iterable[Suit]) -> None:
    """Random cards of these suits have changed piles. The record is told when step 4 is done
    anew, so that a plain redo still changes nothing."""
    earlier = (*session.journal.decisions, *session.journal.remembered)
    swapped = (suit for each in earlier if each.topic is topics.SWAPPED for suit in each.answer)
    if blurred := tuple(dict.fromkeys((*swapped, *suits))):
        _remember(session, Decision(topics.SWAPPED, blurred))


def remember_lost_relics(session: Session, slots: Iterable[int]) -> None:
    """These sites have come back without relics. The record is told when step 3 is done anew."""
    journal, lost = session.journal, set(slots)
    for each in (*journal.decisions, *journal.remembered):
        if each.topic is topics.RELICS_LOST:
            lost.update(each.answer)
    if lost:
        _remember(session, Decision(topics.RELICS_LOST, tuple(sorted(lost))))


def confirm_swap(session: Session) -> None:
    """Hands have made it, so even a redo of step 4 must tell the record."""
    journal = session.journal
    swapped = next((each for each in journal.remembered if each.topic is topics.SWAPPED), None)
    undone = [each for each in journal.undone if each.topic is not topics.SWAPPED]
    draw = next((n for n, each in enumerate(undone) if each.topic is topics.DRAW), None)
    if swapped and draw is not None:
        undone.insert(draw, swapped)
        session.campaign.put(evolve(journal, decisions=(*journal.standing, *undone)))


def _remember(session: Session, decision: Decision) -> None:
    """It stands for its like among the undone too, which would otherwise take its place."""
    journal = session.journal
    undone = (decision if each.key == decision.key else each for each in journal.undone)
    others = (each for each in journal.remembered if each.key != decision.key)
    decisions, remembered = (*journal.standing, *undone), (decision, *others)
    session.campaign.put(evolve(journal, decisions=decisions, remembered=remembered))
