"""Corrections, stories and half-made answers, where undo, apply and a restart meet them."""

import pytest

from chronicle_tui.campaigns.session import owed_moves, undo_redo
from chronicle_tui.campaigns.session.commits import SECOND_LOOK
from chronicle_tui.campaigns.starts import from_new_box
from chronicle_tui.core.decisions import Decision
from chronicle_tui.core.game import Player, Story
from chronicle_tui.core.oath.terms import Board, Dealer, Oath
from chronicle_tui.rulesets.base import topics
from chronicle_tui.storage.folder import Folder
from tests.support.campaigns import bundle
from tests.support.laptop import (
    answer,
    finish,
    on_disk,
    opened,
    restarted,
    undo_to,
)
from tests.support.worlds import IMPERIAL

RESULT = IMPERIAL + 'suit = "Order"\n'
WRITTEN = Story(
    "2026-03-14",
    "One.\n\nTwo.",
    (Player(Board.CHANCELLOR, "Ada"), Player(Board.RED, "Wren")),
    "Ash",
)
CORRECTIONS = (
    Decision(topics.TRACKING, True),
    Decision(topics.IN_DECK, ("Tyrant",)),
    Decision(topics.CURRENT_OATH, Oath.SUPREMACY),
)


@pytest.fixture
def session(library):
    return opened(library.create(from_new_box("A", Dealer.TABLE)))


def corrected(session):
    finish(session)
    for decision in CORRECTIONS:
        session.decide(decision)
    assert session.game.corrections.decisions == CORRECTIONS
    return session.campaign.bundle()


def until(session, topic):
    while (asked := session.question(False)).topic is not topic:
        answer(session)
    return asked


@pytest.mark.slow
@pytest.mark.parametrize("step", [0, 3, 8])
def test_a_reopened_chronicle_finished_alike_gives_back_the_same_game(session, step):
    before = corrected(session)
    undo_to(session, step)
    owed_moves.already_matches(session := restarted(session))
    assert all(each.startswith("Back in the record") for each in finish(session))
    assert on_disk(session).campaign.bundle().games == before.games


def test_finished_otherwise_it_keeps_the_corrections_that_fit_and_names_the_rest(session):
    corrected(session)
    undo_to(session, 1)
    owed_moves.already_matches(session)
    session.decide(Decision(topics.OATH, Oath.PROTECTION))
    assert finish(session)[0] == "Parked until it fits again: your correction to the recorded oath."
    game = restarted(session).game
    assert (game.world.oath, game.corrections.decisions) == (Oath.PROTECTION, CORRECTIONS[:2])
    assert [each.decision for each in game.parked if each.correction] == [CORRECTIONS[2]]


def test_a_correction_that_was_undone_stays_undone(session):
    corrected(session)
    undo_redo.undo(session)
    undo_redo.take_back_chronicle(session)
    undo_redo.redo_chronicle(session)
    assert session.game.corrections.decisions == CORRECTIONS[:2]
    undo_redo.redo(session)
    assert session.game.corrections.decisions == CORRECTIONS


def test_two_undos_and_two_redos_pass_a_corrected_game(library, run):
    session = opened(library.create(bundle(0, 1)))
    session.decide(Decision(topics.DEALER, Dealer.TABLE))
    finish(session)
    session.campaign.folder.unlock()
    before = run("export", "Random", "--format", "json").out
    said = [run(command, "Random").out for command in ("undo", "undo", "redo", "redo")]
    assert "corrected for game 2 comes back" in said[1]
    after = run("export", "Random", "--format", "json").out
    assert after.replace(f'"{SECOND_LOOK}"', "") == before


def test_apply_keeps_what_the_file_leaves_out_even_after_an_undo(session):
    session.edit_story(1, WRITTEN)
    for _ in range(2):
        session.apply(RESULT)
        assert (on_disk(session).story(1), session.warnings) == (WRITTEN, [])
        undo_redo.take_back_chronicle(session)


def test_apply_says_what_the_file_replaces(session, run, tmp_path):
    session.edit_story(1, WRITTEN)
    session.campaign.folder.unlock()
    (tmp_path / "r.toml").write_text(RESULT + 'winner_name = "Bo"\nnote = "Three."')
    said = run("apply", "A", tmp_path / "r.toml").err
    assert '"Ada", and is now "Bo"' in said and 'is replaced: "One. Two."' in said
    story = on_disk(session).story(1)
    assert (story.name(Board.CHANCELLOR), story.name(Board.RED)) == ("Bo", "Wren")
    assert (story.note, story.title, story.date) == ("Three.", "Ash", "2026-03-14")


def test_a_half_made_answer_survives_a_kill_and_leaves_the_redo_alone(session):
    finish(session)
    undo_to(session, 2)
    asked, undone = session.question(False), session.journal.undone
    session.drafts.draft(asked.decision((Board.BLUE,)), None, session.turn)
    session = restarted(session)
    assert (session.question(False).default, session.journal.undone) == ((Board.BLUE,), undone)
    undo_redo.redo(session)
    assert session.journal.drafts == ()


def test_a_tick_is_one_save_and_a_look_is_none(session, monkeypatch):
    asked = until(session, topics.MAP)
    saves, save = [], Folder.commit
    monkeypatch.setattr(Folder, "commit", lambda *args: saves.append(save(*args)))
    session.drafts.draft(asked.decision(asked.default), None, session.turn)
    session.drafts.keep()
    assert len(saves) == 0
    session.drafts.draft(asked.decision(("Mine",)), 1, session.turn)
    session.drafts.keep()
    assert len(saves) == 1


def test_hidden_names_that_were_half_given_come_back_only_with_spoilers(session):
    session.decide(Decision(topics.TRACKING, True))
    asked = until(session, topics.REMOVED)
    session.drafts.draft(asked.decision(("Tyrant",)), None, session.turn)
    session = restarted(session)
    session.drafts.draft(asked.decision(session.question(False).default), None, session.turn)
    session = restarted(session)
    assert [session.question(s).default for s in (False, True)] == [(), ("Tyrant",)]


def test_the_place_in_the_setup_lasts_until_its_game_is_over(session):
    finish(session)
    session.tables.tick_setup(3)
    session.seat((Board.RED,))
    session.edit_story(2, WRITTEN)
    session.decide(CORRECTIONS[0])
    undo_redo.undo(session)
    answer(session)
    undo_redo.undo(session)
    assert on_disk(session).tables.setup_ticked() == 3
    finish(session)
    assert on_disk(session).tables.setup_ticked() is None
