"""The round and a pause: what they suggest, where they show, and that no note is lost."""

import json
import subprocess
import sys

import pytest

from chronicle_tui.campaigns import playing
from chronicle_tui.campaigns.starts import from_new_box
from chronicle_tui.campaigns.stories import seats, versions
from chronicle_tui.core.decisions import Decision
from chronicle_tui.core.game import Player
from chronicle_tui.core.oath.terms import Board, Dealer, Way
from chronicle_tui.core.play import Pause, Play
from chronicle_tui.core.refusal import Refusal
from chronicle_tui.rulesets.base import topics
from tests.storage.test_syncing import Laptops
from tests.support.laptop import answer, exported, finish, import_into, imported, on_disk, opened
from tests.support.readers import RESULT

NOTE = "Ben owes [b]Ana[/] a favor"


@pytest.fixture
def session(library):
    return opened(library.create(from_new_box("A", Dealer.TABLE)))


def kept_notes(session):
    return {each.pause_note for each in versions.earlier(on_disk(session).campaign)} - {""}


@pytest.mark.parametrize(
    ("round_", "winner", "ways"),
    [
        (6, Board.CHANCELLOR, (Way.STABLE_REGIME,)),
        (8, Board.CHANCELLOR, (Way.WAR_EXHAUSTION,)),
        (7, Board.RED, (Way.USURPER,)),
        (8, Board.RED, (Way.USURPER, Way.WAR_EXHAUSTION)),
    ],
)
def test_the_round_gives_a_default_and_no_answer(session, round_, winner, ways):
    playing.move_round(session, round_ - 1)
    session.decide(Decision(topics.WINNER, winner))
    assert session.question(spoilers=False).default == ways
    session.drafts.keep()
    journal = on_disk(session).journal
    assert [each.topic for each in (*journal.decisions, *journal.drafts)] == [topics.WINNER]


def test_the_round_stays_on_its_track(session):
    playing.move_round(session, 20)
    assert session.journal.play.round == 8
    with pytest.raises(Refusal, match="from 1 to 8"):
        playing.pause(session, 9, None, NOTE)
    playing.move_round(session, -20)
    assert on_disk(session).journal.play == Play(1)


def test_the_list_shows_a_pause_until_the_chronicle_begins(session, run):
    seats.seat(session, 1, (Player(Board.CHANCELLOR, "Ana"), Player(Board.RED, "Ben")))
    playing.pause(session, 5, Board.RED, NOTE)
    assert f'paused in round 5, Ben (Red) to play: "{NOTE}"' in run("list").out
    paused = {"round": 5, "turn": "Red", "turn_name": "Ben", "note": NOTE}
    assert json.loads(run("list", "--json").out)[0]["paused"] == paused
    answer(session)
    assert json.loads(run("list", "--json").out)[0]["paused"] is None


def test_listing_a_pause_loads_no_ruleset(session, library):
    playing.pause(session, 5, Board.RED, NOTE)
    code = (
        "import sys, pathlib; from chronicle_tui.storage.library import Library;"
        "print(Library(pathlib.Path(sys.argv[1])).summaries()[0].paused.round,"
        "'chronicle_tui.rulesets.base' in sys.modules)"
    )
    said = subprocess.check_output([sys.executable, "-c", code, library.path], text=True)
    assert said.split() == ["5", "False"]


@pytest.mark.parametrize("end", [playing.play_on, finish, lambda session: session.apply(RESULT)])
def test_a_note_that_is_replaced_or_outlived_is_kept_and_is_in_no_story(session, end, library):
    playing.pause(session, 2, None, "First")
    playing.pause(session, 3, None, NOTE)
    assert kept_notes(session) == {"First"}
    end(session)
    assert kept_notes(session) == {"First", NOTE} and session.journal.play.pause is None
    assert "Ben owes" not in exported(session, "markdown") + session.story(1).note
    assert kept_notes(imported(library, exported(session))) == {"First", NOTE}


def test_a_kept_note_is_restored_as_a_pause_of_its_own_game_alone(session):
    playing.pause(session, 3, None, NOTE)
    playing.play_on(session)
    (kept,) = versions.earlier(session.campaign)
    versions.restore(session, kept)
    assert session.journal.play == Play(3, pause=Pause(None, NOTE))
    finish(session)
    with pytest.raises(Refusal, match="game 1, which is not being played"):
        versions.restore(session, kept)


def test_an_export_carries_a_pause_and_an_old_one_does_not_bring_it_back(session, library):
    other = imported(library, exported(session))
    playing.pause(session, 4, Board.BLUE, NOTE)
    export = exported(session)
    import_into(other, export)
    assert other.journal.play == imported(library, export).journal.play == session.journal.play
    playing.play_on(session)
    import_into(session, export)
    import_into(other, exported(session))
    assert session.journal.play == other.journal.play == Play(4)
    assert kept_notes(session) == kept_notes(other) == {NOTE}


def test_two_laptops_pauses_leave_the_later_and_keep_the_other(library, tmp_path):
    two = Laptops(library, tmp_path / "there")
    playing.pause(two.here, 3, None, "Here")
    playing.pause(two.there, 6, None, "There")
    merged = two.sync()
    merged.campaign.flush()
    assert merged.journal.play.note == "There" and kept_notes(merged) == {"Here"}


def test_a_pause_on_one_laptop_outlasts_the_game_finished_on_the_other(library, tmp_path):
    two = Laptops(library, tmp_path / "there")
    finish(two.here)
    playing.pause(two.there, 6, None, "There")
    merged = two.sync()
    merged.campaign.flush()
    assert kept_notes(merged) == {"There"} and "There" not in merged.story(1).note
