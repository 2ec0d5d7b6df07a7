"""Whatever replaces a story or a set of answers, it is kept for good."""

import json
import shutil

import pytest
from attrs import evolve

from chronicle_tui.campaigns.campaign import Campaign
from chronicle_tui.campaigns.session import undo_redo
from chronicle_tui.campaigns.starts import from_new_box
from chronicle_tui.campaigns.stories import seats, versions
from chronicle_tui.campaigns.stories.edits import StoryEdit
from chronicle_tui.core.decisions import Decision
from chronicle_tui.core.game import Story
from chronicle_tui.core.oath.terms import Board, Dealer
from chronicle_tui.rulesets.base import topics
from chronicle_tui.storage import codec
from chronicle_tui.storage.folder import Folder
from chronicle_tui.storage.kept import Cause, Kept
from chronicle_tui.storage.library import Library
from chronicle_tui.storage.records import Bundle
from chronicle_tui.text import MAX_NOTE
from tests.storage.test_format import FIXTURES, released
from tests.storage.test_importing import seed
from tests.storage.test_keeping import RESULT, WRITTEN
from tests.support.campaigns import bundle
from tests.support.driving import new_campaign
from tests.support.laptop import (
    answer,
    exported,
    finish,
    import_into,
    imported,
    on_disk,
    opened,
    restarted,
)
from tests.support.secrets import hidden_names, leaks

RETOLD = RESULT + 'note = "Three."\ntitle = "Ember"\n'


@pytest.fixture
def session(library):
    session = opened(library.create(from_new_box("A", Dealer.TABLE)))
    session.edit_story(1, WRITTEN)
    return session


def earlier(session):
    return [each.answers or each.story for each in versions.earlier(on_disk(session).campaign)]


@pytest.mark.parametrize("answers", [0, 3])
def test_undo_brings_back_what_apply_replaced_and_redo_replaces_it_again(
    session, run, tmp_path, answers
):
    for _ in range(answers):
        answer(session)
    session.campaign.folder.unlock()
    (tmp_path / "r.toml").write_text(RETOLD)
    run("apply", "A", tmp_path / "r.toml")
    applied = on_disk(session).game
    assert applied.previous.story.note == "Three."
    for _ in range(2):
        assert "is back" in run("undo", "A").out
        assert on_disk(session).story(1) == WRITTEN
        assert on_disk(session).state.decisions == session.state.decisions
        assert "Three." in run("export", "A", "--format", "json").out
        run("redo", "A")
        assert on_disk(session).game == applied


def test_a_story_written_after_apply_outlasts_undo_and_redo(session):
    answer(session)
    state = session.state
    session.apply(RETOLD)
    session.edit_story(1, later := Story("2026-03-15", "Four."))
    undo_redo.take_back_chronicle(session)
    assert (session.story(1).note, session.state.decisions) == (later.note, state.decisions)
    undo_redo.redo_chronicle(session)
    assert (session.story(1), session.number) == (later, 2)


@pytest.mark.slow
@pytest.mark.usefixtures("remembering")
def test_nothing_expires_and_it_goes_wherever_the_campaign_goes(session, library, tmp_path):
    for number in range(25):
        session.apply(f'{RESULT}note = "Telling {number}."')
        undo_redo.take_back_chronicle(session)
    kept = session.campaign.kept()
    assert sum(each.is_story for each in kept) == 26 and kept[0].story == WRITTEN
    merged = opened(library.create(evolve(session.campaign.bundle(), kept=())))
    for _ in range(2):
        import_into(merged, exported(session))
    copies = [imported(library, exported(session)), merged]
    shutil.rmtree(session.campaign.folder.path)
    session.campaign.save_elsewhere(Library(tmp_path / "usb"))
    assert [on_disk(each).campaign.kept() for each in (*copies, session)] == [kept] * 3


def test_playing_and_adding_to_a_story_keep_nothing(session):
    finish(session)
    session.edit_story(1, evolve(WRITTEN, note=f"{WRITTEN.note} Three."))
    session.apply(RESULT.replace("Devotion", "Protection"))
    undo_redo.take_back_chronicle(session)
    undo_redo.redo_chronicle(session)
    assert session.campaign.kept() == ()


def test_a_rename_keeps_the_names_as_they_were(session):
    seats.rename(session.campaign, "Wren", "Ash")
    assert earlier(session) == [WRITTEN]


def test_an_import_keeps_what_it_does_not_take(library):
    ours = imported(library, seed(2))
    theirs = imported(library, exported(ours))
    for each, board, letter in ((ours, Board.RED, "a"), (theirs, Board.BLUE, "b")):
        each.edit_story(1, Story(note=letter * MAX_NOTE, title=letter))
        each.decide(Decision(topics.CITIZENS, (board, Board.WHITE)))
        each.decide(Decision(topics.WINNER, board))
    import_into(ours, exported(theirs))
    left_out = {theirs.story(1), theirs.state.decisions, theirs.game.corrections.decisions}
    assert set(earlier(ours)) == left_out


@pytest.mark.parametrize("into", [True, False])
def test_a_seed_keeps_the_chronicle_that_it_overtakes(library, into):
    ours = imported(library, seed(2))
    answer(ours)
    answers = ours.state.decisions
    if into:
        import_into(ours, seed(3))
    assert earlier(ours if into else imported(library, exported(ours), seed(3))) == [answers]


def test_a_second_export_in_one_import_is_kept(session, library):
    first = exported(session)
    session.edit_story(1, longer := evolve(WRITTEN, note=f"{WRITTEN.note} Three."))
    assert earlier(imported(library, first, exported(session))) == [longer]


def typing(session, *notes):
    sitting = StoryEdit()
    for note in notes:
        sitting.type(session.campaign, 1, evolve(WRITTEN, note=note))


def key_by_key(text, start=0):
    return [text[:length] for length in range(start, len(text) + 1)]


LONG = f"{WRITTEN.note} And then the long night came down over the Salt Flats, and nobody slept."


@pytest.mark.parametrize(
    ("notes", "kept"),
    [
        ([*key_by_key(LONG, 10), LONG[:-1], LONG[:-2], LONG[:-2] + "!"], []),
        ([*key_by_key(WRITTEN.note)[::-1], *key_by_key("Quite another.")], [WRITTEN.note]),
        ([*key_by_key(LONG, 10), *key_by_key(LONG, 10)[::-1]], [LONG]),
        ([*key_by_key(LONG, 10), "x"], [LONG, WRITTEN.note]),
        ([LONG, WRITTEN.note + " Pasted over." * 9], [LONG]),
    ],
    ids=["a slip", "written anew", "rubbed out", "all typed over", "pasted over"],
)
def test_a_sitting_keeps_what_it_throws_away_but_not_for_each_key(session, notes, kept):
    typing(session, *notes)
    assert [each.story.note for each in reversed(session.campaign.kept())] == kept


def test_restoring_keeps_what_it_replaces(session):
    for _ in range(3):
        answer(session)
    state = session.state
    session.apply(RETOLD)
    applied = session.game.chronicle.decisions
    answers, story = sorted(versions.earlier(session.campaign), key=lambda each: each.is_story)
    versions.restore(session, story)
    versions.restore(session, answers)
    assert on_disk(session).story(1).note == WRITTEN.note
    assert on_disk(session).state.decisions == state.decisions
    assert earlier(session)[0] == applied and earlier(session)[1].note == "Three."


@pytest.mark.parametrize("options", [{}, {"dealer": Dealer.TABLE, "tracked": True}])
def test_kept_answers_name_no_hidden_card_without_spoilers(library, options):
    played = bundle(0, 3, **options)
    campaign = Campaign(library.create(played))
    for game in played.games[1:]:
        campaign.keep(game.number - 1, game.chronicle.decisions)
    plain, spoiled = (
        repr([list(versions.answer_rows(each, spoilers)) for each in campaign.kept()])
        for spoilers in (False, True)
    )
    hidden = hidden_names(played.games)
    assert leaks(plain, hidden) == [] != leaks(spoiled, hidden)


def test_what_format_2_had_in_undone_is_an_earlier_version_and_never_expires(library, run):
    folder = released("format-2/stories", library)
    game = json.loads((FIXTURES / "format-2/stories/games/0002.json").read_bytes())
    game["previous"]["story"]["note"] = "As it was first told."
    (folder.path / "undone").mkdir()
    old = folder.path / "undone" / "20260314-201500-000000001-0002.json.bak"
    old.write_text(json.dumps(game))
    (folder.path / "undone" / ".DS_Store").touch()
    session = opened(folder)
    for _ in range(11):
        undo_redo.redo_chronicle(session)
        undo_redo.take_back_chronicle(session)
    assert old.exists()
    moved = imported(library, exported(session))
    assert [story.note for story in earlier(moved)] == ["As it was first told."]


def test_a_damaged_version_stops_no_game_and_is_restored(session, run):
    session.edit_story(1, Story(note="Three."))
    (file,) = session.campaign.folder.path.glob("games/kept-*")
    file.write_bytes(b"torn")
    finish(session := restarted(session))
    session.campaign.folder.unlock()
    assert f"{file} is damaged" in run("export", "A", "--format", "json", status=1).err
    run("check", "--restore")
    assert Campaign(Folder(file.parents[1])).kept()[0].story == WRITTEN


def test_an_export_with_thousands_of_versions_is_read(session):
    kept = tuple(Kept(1, Cause.RENAME, Story(title=str(n))) for n in range(5_001))
    export = codec.dumps(evolve(session.campaign.bundle(), kept=kept))
    assert codec.loads(export, Bundle).kept == kept


@pytest.mark.slow
@pytest.mark.usefixtures("remembering")
def test_every_story_and_title_that_apply_replaced_is_in_the_export(library, run, tmp_path):
    session = opened(new_campaign(library))
    session.edit_story(1, Story(note="Ana wrote this.", title="Dusk"))
    session.campaign.folder.unlock()
    result = 'winner = "Red"\nwon_by = "usurper"\noath = "Devotion"\nsuit = "Order"\n'
    told = ["Ana wrote this.", "Dusk"]
    for number in range(22):
        told += (note := f"Telling {number}.", title := f"Title {number}.")
        (tmp_path / "r.toml").write_text(f'{result}note = "{note}"\ntitle = "{title}"')
        run("apply", "Friday", tmp_path / "r.toml")
        run("undo", "Friday")
    export = run("export", "Friday", "--format", "json").out
    assert [each for each in told if each not in export] == []
