"""A campaign on one machine, used without a screen."""

from contextlib import suppress

from chronicle_tui.campaigns import imports
from chronicle_tui.campaigns.campaign import Campaign
from chronicle_tui.campaigns.exports import export
from chronicle_tui.campaigns.imports.sources import Import
from chronicle_tui.campaigns.session import Session, undo_redo
from chronicle_tui.core.events import warnings
from chronicle_tui.core.questions import PickOne
from chronicle_tui.core.refusal import Refusal
from chronicle_tui.rulesets.base import SIX_BOARDS, topics
from chronicle_tui.storage.folder import Folder


def opened(folder):
    return Session(Campaign(Folder(folder.path)))


def on_disk(session):
    return opened(session.campaign.folder)


def restarted(session):
    session.campaign.folder.unlock()
    return on_disk(session)


def answer(session, pick=0):
    """Give a legal answer to the open question. Returns the warnings."""
    asked = session.question(spoilers=True)
    legal = [asked.default]
    if isinstance(asked, PickOne):
        legal += [option.value for option in asked.options if not option.why_not]
    if asked.topic is topics.PLAYERS:
        legal = [SIX_BOARDS]
    if asked.topic is topics.UNDISTURBED:
        legal = [True]
    if asked.topic is topics.DECK_LEFT:
        legal = [(0,)]
    with suppress(Refusal):
        return warnings(session.decide(asked.decision(legal[pick % len(legal)])))
    return warnings(session.decide(asked.decision(legal[0])))


def finish(session):
    number, said = session.number, []
    while session.number == number:
        said += answer(session)
    return said


def undo_to(session, step, last=False):
    """Until the open question is that step's first, or its `last`."""
    while not session.begun or session.step > step:
        undo_redo.undo(session)
    while not last and session.begun and session.record.given[-1].step == step:
        undo_redo.undo(session)


def can_undo(session):
    return bool(session.at_hand.given)


def redo_all(session):
    while session.journal.undone:
        undo_redo.redo(session)


def exported(session, form="json", number=None):
    return export(session.campaign, form, number)[0]


def arrivals_of(*texts):
    arrivals = Import()
    for text in texts:
        arrivals.read_text(text)
    return arrivals


def import_into(session, *texts):
    """Returns the warnings."""
    arrivals = arrivals_of(*texts)
    imports.add_to(arrivals, session.campaign)
    session.resume()
    return arrivals.warnings


def imported(library, *texts):
    return Session(imports.create(arrivals_of(*texts), library))
