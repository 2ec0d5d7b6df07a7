"""Work that an older release left half done, in the forms that only it wrote."""

import pytest

from chronicle_tui.campaigns.session import owed_moves, undo_redo
from chronicle_tui.core.oath.terms import Board, Suit
from chronicle_tui.rulesets.base import topics
from tests.storage.test_format import released
from tests.support.first_game import go_on_to, left_to_do, make_moves, owed
from tests.support.laptop import can_undo, opened, redo_all, restarted
from tests.support.secrets import snapshot

OLD = [
    *(f"format-1/{name}" for name in ("survey", "survey-ahead")),
    *(f"format-2/{name}" for name in ("mending", "mending-after", "setting-up")),
]


@pytest.mark.usefixtures("remembering")
@pytest.mark.parametrize("name", OLD)
def test_it_opens_unchanged_and_undo_and_redo_pass_through_all_of_it(name, library, run):
    folder = released(name, library)
    before = snapshot(folder.path)
    run("check", "released")
    session = opened(folder)
    assert snapshot(folder.path) == before
    worlds = session.game.world, session.state.world
    while can_undo(session):
        undo_redo.undo(session)
    redo_all(session := restarted(session))
    assert (session.game.world, session.state.world) == worlds


def test_a_survey_that_format_1_made_after_the_offer_is_read_before_it(library):
    last = opened(released("format-1/survey", library)).last
    asked = [each.key[0] for each in last.given]
    assert asked.index(topics.EDIFICES) < asked.index(topics.OFFER)
    assert "Fallen Spire" in last.now.world.on_map


def test_an_offer_that_format_1_took_before_the_survey_waits_for_it(library):
    session = opened(released("format-1/survey-ahead", library))
    asked = session.question(False)
    assert asked.topic is topics.EDIFICES
    session.decide(asked.decision(()))
    assert (session.step, session.state.world.citizens) == (3, (Board.BLUE,))


def test_a_half_done_mend_finishes_as_it_was_written(library, run):
    session = opened(released("format-2/mending", library))
    left = [
        "Fetch the Mountain from the site deck, to the bottom of the Cradle",
        "Fetch Taming Charm from the pool, to the Mountain",
    ]
    assert owed(session) == left and left[1] in run("show", "released").out
    owed_moves.tick(session, 2)
    session = restarted(session)
    assert make_moves(session) == left[1:]
    assert left_to_do(session)[0] == "Top up the Mountain to 1 relic"
    assert go_on_to(session, 9).problems() == []


def test_what_format_2_dressed_as_answers_is_now_what_was_lost(library):
    done = opened(released("format-2/mending-after", library)).last.now
    assert done.lost.relics == (3,) and Suit.ARCANE in done.lost.suits


@pytest.mark.parametrize("name", ["mending", "mending-after"])
def test_a_half_done_mend_can_still_be_called_off(name, library):
    session = opened(released(f"format-2/{name}", library))
    undo_redo.undo(session)
    assert [ruler.slot for ruler in session.at_hand.now.said(topics.RULERS)] == [1]
    assert "Clear away the Mountain" in make_moves(session)


def test_a_half_done_setup_keeps_its_place(library):
    assert opened(released("format-2/setting-up", library)).tables.setup_ticked() == 3
