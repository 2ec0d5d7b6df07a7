"""Corrections, stories and half-made answers, where undo, apply and a restart meet them."""

import pytest
from attrs import evolve

from chronicle_tui.campaigns.campaign import from_new_box
from chronicle_tui.core.engine import topics
from chronicle_tui.core.engine.decisions import Decision
from chronicle_tui.core.pieces.terms import Board, Dealer, Oath
from chronicle_tui.core.record.game import Player, Story
from chronicle_tui.formats.result_file import read_result
from chronicle_tui.storage.folder import Folder
from chronicle_tui.storage.records import Chore, Move
from tests.support.campaigns import bundle
from tests.support.laptop import answer, finish, on_disk, opened, restarted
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


@pytest.mark.parametrize("step", [0, 3, 8])
def test_a_reopened_chronicle_finished_alike_gives_back_the_same_game(session, step):
    before = corrected(session)
    session.undo(session.plan_undo(step))
    session = restarted(session)
    assert finish(session) == []
    assert on_disk(session).campaign.bundle() == before


def test_finished_otherwise_it_keeps_the_corrections_that_fit_and_names_the_rest(session):
    corrected(session)
    session.undo(session.plan_undo(step=1))
    session.decide(Decision(topics.OATH, Oath.PROTECTION))
    (warning,) = finish(session)
    assert "not made again: the recorded oath." in warning
    assert (session.game.world.oath, session.game.corrections.decisions) == (
        Oath.PROTECTION,
        CORRECTIONS[:2],
    )
    assert restarted(session).redo() == CORRECTIONS[2]


def test_a_correction_that_was_undone_stays_undone(session):
    corrected(session)
    session.undo(session.plan_undo())
    session.take_back_chronicle()
    session.redo_chronicle()
    assert (session.game.corrections.decisions, session.undone) == (
        CORRECTIONS[:2],
        CORRECTIONS[2:],
    )


def test_two_undos_and_two_redos_pass_a_corrected_game(library, run):
    session = opened(library.create(bundle(0, 1)))
    session.decide(Decision(topics.DEALER, Dealer.TABLE))
    finish(session)
    session.campaign.folder.unlock()
    before = run("export", "Random", "--format", "json").out
    said = [run(command, "Random").out for command in ("undo", "undo", "redo", "redo")]
    assert "corrected for game 2 comes back" in said[1]
    assert run("export", "Random", "--format", "json").out == before


def test_redo_makes_the_corrections_that_wait_before_the_winner(session):
    """As format 1 left them, after two undos."""
    finish(session)
    finish(session)
    answers = session.game.chronicle.decisions
    session.take_back_chronicle()
    session.campaign.put(evolve(session.journal, decisions=(CORRECTIONS[1], *answers)))
    session.redo_chronicle()
    assert session.number == 3
    assert session.campaign.game(2).corrections.decisions == CORRECTIONS[1:2]


def test_apply_keeps_what_the_file_leaves_out_even_after_an_undo(session):
    session.edit_story(1, WRITTEN)
    for _ in range(2):
        session.apply(read_result(RESULT))
        assert (on_disk(session).story(1), session.warnings) == (WRITTEN, [])
        session.take_back_chronicle()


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
    session.undo(session.plan_undo(step=2))
    asked, undone = session.question(False), session.undone
    session.draft(asked.decision((Board.BLUE,)), None, session.turn)
    session = restarted(session)
    assert (session.question(False).default, session.undone) == ((Board.BLUE,), undone)
    session.redo()
    assert session.journal.drafts == ()


def test_a_tick_is_one_save_and_a_look_is_none(session, monkeypatch):
    asked = until(session, topics.MAP)
    saves, save = [], Folder.commit
    monkeypatch.setattr(Folder, "commit", lambda *args: saves.append(save(*args)))
    session.draft(asked.decision(asked.default), None, session.turn)
    session.keep_draft()
    assert len(saves) == 0
    session.draft(asked.decision(("Mine",)), 1, session.turn)
    session.keep_draft()
    assert len(saves) == 1


def test_hidden_names_that_were_half_given_come_back_only_with_spoilers(session):
    session.decide(Decision(topics.TRACKING, True))
    asked = until(session, topics.REMOVED)
    session.draft(asked.decision(("Tyrant",)), None, session.turn)
    session = restarted(session)
    session.draft(asked.decision(session.question(False).default), None, session.turn)
    session = restarted(session)
    assert [session.question(s).default for s in (False, True)] == [(), ("Tyrant",)]


def test_a_chore_lasts_until_its_game_is_over(session):
    chore = Chore("Setup", 3)
    session.campaign.put(evolve(session.journal, chore=chore))
    session.seat((Board.RED,))
    session.edit_story(1, WRITTEN)
    session.decide(CORRECTIONS[0])
    session.undo(session.plan_undo())
    until(session, topics.MAP)
    session.undo(session.plan_undo())
    session.replace_answers(session.states, ["Mended."])
    assert on_disk(session).journal.chore == chore
    finish(session)
    assert on_disk(session).journal.chore is None


@pytest.mark.parametrize("moves", [(), (Move("Put Longbows back."),)])
def test_reopening_keeps_only_the_moves_that_hands_owe(session, moves):
    finish(session)
    chore = Chore("Some work", 0, moves)
    session.campaign.put(evolve(session.journal, chore=chore))
    session.take_back_chronicle()
    assert on_disk(session).journal.chore == (chore if moves else None)
    session.redo_chronicle()
    assert on_disk(session).journal.chore is None
