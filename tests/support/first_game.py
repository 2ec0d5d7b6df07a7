"""A first game at a table, stopped at any action, and changed on the sheet."""

from chronicle_tui.campaigns.campaign import Campaign
from chronicle_tui.campaigns.session import Session, owed_moves
from chronicle_tui.campaigns.session.sheet import Part, Sheet
from chronicle_tui.campaigns.starts import from_new_box
from chronicle_tui.core.oath.terms import Board, Dealer, Suit
from chronicle_tui.rulesets.base import topics
from chronicle_tui.rulesets.base.answers import MapTold, Ruler
from tests.support.group import open_work


def ruling(*slots):
    return MapTold(tuple(Ruler(slot, Board.CHANCELLOR) for slot in slots))


def at(library, step, ticked=0, bundle=None, **given):
    """A first game, whose Chancellor keeps the Plains and the Mountain, and adds Discord."""
    session = Session(Campaign(library.create(bundle or from_new_box("A", Dealer.TABLE))))
    return go_on_to(session, step, ticked, **given)


def go_on_to(session, step, ticked=0, **given):
    game, answers = session.number, {topics.WHOLE_MAP: ruling(1, 3), topics.SUIT: Suit.DISCORD}
    answers |= {getattr(topics, name): answer for name, answer in given.items()}
    while session.number == game:
        asked = session.question(False)
        decision = asked.decision(answers.get(asked.topic, asked.default))
        if session.step == step and asked.acts:
            session.drafts.draft(decision, ticked, session.turn)
            break
        session.decide(decision)
    return session


def lines(sheet, *parts):
    return [line for line in sheet.view(False).lines if line.part in parts]


def edited(session, topic, *answers):
    """The sheet with that line changed. The other answers are for the questions that this raises,
    and any more get their defaults."""
    sheet, answers = Sheet(session), list(answers)
    line = next(each for each in lines(sheet, Part.ANSWER) if each.key[0] is topic)
    while line:
        asked = sheet.asking(line, False).question
        sheet.answer(line, asked.decision(answers.pop(0) if answers else asked.default))
        line = next(iter(lines(sheet, Part.OPEN)), None)
    return sheet


def changed(session, topic, *answers):
    """Returns the sheet as it was accepted."""
    sheet = edited(session, topic, *answers)
    shown = sheet.view(False)
    sheet.accept()
    return shown


def texts(actions):
    return [action.text for action in actions]


def owed(session):
    shown = owed_moves.shown(session, spoilers=False)
    return texts(shown.actions[shown.ticked :]) if shown else []


def make_moves(session):
    """Returns what they were."""
    made = []
    while owed_moves.shown(session, spoilers=False):
        made += owed(session)
        owed_moves.finish(session)
    return made


def left_to_do(session):
    """Of the open step's own list."""
    asked = session.question(False)
    return texts(open_work(session, asked.decision(asked.default)).left)
