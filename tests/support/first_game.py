"""A first game at a table, stopped at any action, and mended."""

from chronicle_tui.campaigns.campaign import Campaign, from_new_box
from chronicle_tui.campaigns.mending import Mend, Mending
from chronicle_tui.campaigns.session import Session
from chronicle_tui.core.engine import topics
from chronicle_tui.core.engine.answers import MapTold, Ruler
from chronicle_tui.core.pieces.terms import Board, Dealer, Suit


def ruling(*slots):
    return MapTold(tuple(Ruler(slot, Board.CHANCELLOR) for slot in slots))


def at(library, step, ticked=0, bundle=None, **given):
    """A first game, whose Chancellor keeps the Plains and the Mountain, and adds Discord."""
    session = Session(Campaign(library.create(bundle or from_new_box("A", Dealer.TABLE))))
    game = session.number
    answers = {topics.TABLE: ruling(1, 3), topics.SUIT: Suit.DISCORD}
    answers |= {getattr(topics, name): answer for name, answer in given.items()}
    while session.number == game:
        asked = session.question(False)
        decision = asked.decision(answers.get(asked.topic, asked.default))
        if session.step == step and asked.acts:
            session.draft(decision, ticked, session.turn)
            break
        session.decide(decision)
    return session


def worked_out(session, topic, answer):
    """Any question that it raises gets its default."""
    mending = Mending(session, spoilers=False)
    asking = next(each for each in mending.changeable() if each.question.topic is topic)
    answers = [asking.question.decision(answer)]
    while not isinstance(outcome := mending.work_out(asking.turn, answers), Mend):
        answers.append(outcome.question.decision(outcome.question.default))
    return outcome


def mended(session, topic, answer):
    outcome = worked_out(session, topic, answer)
    outcome.keep()
    return outcome
