"""A mend can be called off until its moves are made, and that loses nothing done since."""

import json

import pytest
from attrs import evolve

from chronicle_tui.campaigns import chores
from chronicle_tui.campaigns.calling_off import way_back
from chronicle_tui.campaigns.campaign import Campaign
from chronicle_tui.campaigns.reading import LID
from chronicle_tui.campaigns.session import Session
from chronicle_tui.core.engine import topics
from chronicle_tui.core.engine.decisions import Decision
from chronicle_tui.core.pieces.terms import FINISHED, Refusal
from chronicle_tui.core.record.game import Story
from chronicle_tui.storage import codec
from chronicle_tui.storage.folder import Folder
from chronicle_tui.storage.records import Bundle, Chore, Journal
from tests.support.first_game import at, ruling, worked_out


def restarted(session):
    assert not session.campaign.unsaved
    session.campaign.folder.unlock()
    return Session(Campaign(Folder(session.campaign.folder.path)))


def mid_mend(session):
    mend = worked_out(session, topics.TABLE, ruling(1, 3, 6))
    chores.begin(session, mend.keep, "Mend", mend.moves, mend.now, may_call_off=True)
    chores.tick(session, 1)
    return restarted(session)


@pytest.mark.parametrize(("step", "ticked"), [(3, 3), (4, 1), (7, 2), (8, 2), (FINISHED, 0)])
def test_calling_off_brings_back_the_record_and_its_ticks(library, step, ticked):
    before = at(library, step, ticked)
    game, journal = before.game, before.journal
    session = mid_mend(before)
    chores.call_off(session, way_back(session))
    assert (restarted(session).game, restarted(session).journal) == (game, journal)


def test_a_story_written_since_is_kept(library):
    session = mid_mend(at(library, 6))
    session.edit_story(1, Story(title="The long night"))
    chores.call_off(session, way_back(session))
    assert restarted(session).story(1).title == "The long night"


@pytest.mark.parametrize(
    ("step", "change"),
    [
        (6, lambda session: session.note("Blue spilt the tea.")),
        (6, lambda session: session.undo(session.plan_undo())),
        (FINISHED, lambda session: session.edit_story(1, Story(title="The long night"))),
        (FINISHED, lambda session: session.decide(Decision(topics.SITE, ("Wolves",), slot=1))),
        (FINISHED, lambda session: session.take_back_chronicle()),
    ],
)
def test_after_any_other_change_the_mend_stands_and_its_moves_are_still_owed(library, step, change):
    session = mid_mend(at(library, step))
    change(session)
    session = restarted(session)
    assert way_back(session) is None and chores.unfinished(session).ticked == 1


def test_an_export_can_call_it_off_too(library):
    before = at(library, FINISHED)
    game = before.game
    export = codec.dumps(mid_mend(before).campaign.bundle())
    session = Session(Campaign(library.create(codec.loads(export, Bundle))))
    chores.call_off(session, way_back(session))
    assert session.game == game


def test_an_edited_way_back_is_refused_and_writes_nothing(library):
    session = mid_mend(at(library, 6))
    journal, back = session.journal, way_back(session)
    with pytest.raises(Refusal, match="can't be made again"):
        chores.call_off(session, evolve(back, decisions=back.decisions[::-1]))
    assert restarted(session).journal == journal


@pytest.mark.parametrize(
    ("edit", "fault"),
    [
        (lambda back: back["game"]["world"].update(game=7), "game must be this game's number"),
        (lambda back: back.update(cursor=7), "cursor is past the last decision"),
    ],
)
def test_a_way_back_that_cannot_be_is_damage(library, edit, fault):
    data = json.loads(codec.dumps(mid_mend(at(library, FINISHED)).journal))
    edit(data["chore"]["way_back"])
    with pytest.raises(Refusal, match=fault):
        codec.loads(json.dumps(data), Journal)


def test_the_place_in_the_lid_comes_back(library):
    session = at(library, FINISHED)
    chores.keep_place(session, LID, 2)
    session = mid_mend(session)
    chores.call_off(session, way_back(session))
    assert restarted(session).journal.chore == Chore(LID, 2)
