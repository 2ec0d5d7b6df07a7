"""Seeds and exports that come into a campaign which is already here."""

from pathlib import Path

import pytest
from attrs import evolve

from chronicle_tui.campaigns.campaign import Campaign
from chronicle_tui.campaigns.session import Session, undo_redo
from chronicle_tui.campaigns.starts import from_new_box
from chronicle_tui.core.decisions import Decision
from chronicle_tui.core.game import Player, Story
from chronicle_tui.core.oath.terms import Board, Dealer
from chronicle_tui.core.refusal import Refusal
from chronicle_tui.rulesets.base import SIX_BOARDS, topics
from chronicle_tui.rulesets.base.seeds.writer import write_seed
from chronicle_tui.text import MAX_NOTE
from tests.support.laptop import (
    answer,
    exported,
    finish,
    import_into,
    imported,
    on_disk,
    opened,
)
from tests.support.readers import CHANCE, GAMES
from tests.support.secrets import snapshot

INPUTS = Path(__file__).parents[1] / "inputs"
WINNER = GAMES[2].previous.winner
LOSER = next(board for board in SIX_BOARDS if board is not WINNER)
WRITTEN = Story("2026-03-14", "A long night.", (Player(LOSER, "Ada"),), "Ash")


def seed(number, winner=""):
    game = GAMES[number - 1]
    names = (Player(game.previous.winner, winner),) if winner else ()
    game = evolve(game, previous=evolve(game.previous, story=Story(names=names)))
    return write_seed("Our Game", game, CHANCE)[0]


@pytest.fixture
def ours(library):
    return imported(library, seed(2))


@pytest.fixture
def theirs(library, ours):
    """The same campaign on another laptop."""
    return imported(library, exported(ours))


# Seeds


def test_the_next_seed_keeps_what_was_written_and_adds_its_winner(ours):
    ours.edit_story(2, WRITTEN)
    assert import_into(ours, seed(3, "Wren")) == []
    assert on_disk(ours).story(2) == evolve(WRITTEN, names=(*WRITTEN.names, Player(WINNER, "Wren")))


def test_a_name_written_here_stands_against_the_seeds_which_is_said_once(ours):
    ours.edit_story(2, Story(names=(Player(WINNER, "Wren"),)))
    (warning,) = import_into(ours, seed(3, "wren_77"))
    assert '"Wren"' in warning and '"wren_77"' in warning
    assert import_into(ours, seed(3, "wren_77")) == []
    assert on_disk(ours).story(2).name(WINNER) == "Wren"


def test_a_story_waits_for_a_seed_that_was_skipped(ours, library):
    ours.edit_story(2, WRITTEN)
    assert import_into(ours, seed(4)) == []
    moved = imported(library, exported(ours))
    import_into(moved, seed(3))
    assert on_disk(moved).campaign.game(3).previous.story == WRITTEN


def test_an_export_and_the_next_seed_in_one_call_keep_the_story(ours, library):
    ours.edit_story(2, WRITTEN)
    assert imported(library, exported(ours), seed(3)).story(2) == WRITTEN


def test_a_seed_says_what_it_overtakes(ours):
    finish(ours)
    ours.decide(Decision(topics.DEALER, Dealer.TABLE))
    undo_redo.take_back_chronicle(ours)
    said = " ".join(import_into(ours, seed(3)))
    assert "unfinished Chronicle of game 2 is left behind" in said
    assert "corrections to the undone game 3 are left behind" in said
    assert exported(ours, "seed").strip() == seed(3)


def test_the_next_seed_without_into_makes_a_campaign_and_hints(run, library):
    first = run("import", seed(2)).id
    assert f"--into {first}" in run("import", seed(3)).err
    assert [folder.numbers() for folder in library.folders()] in ([[2], [3]], [[3], [2]])


@pytest.mark.parametrize("order", [(4, 5), (5, 4), ()])
def test_another_groups_seed_gets_a_warning_and_check_mentions_it(run, order):
    files = {4: INPUTS / "our-game-4.txt", 5: INPUTS / "their-game-5.txt"}
    if order:
        done = run("import", files[order[1]], "--into", run("import", files[order[0]]).id)
    else:
        done = run("import", *files.values())
    for outcome in (done, run("check")):
        assert "Game 5 cannot follow from game 4" in outcome.err


def test_a_new_name_alone_is_fine(run):
    renamed = write_seed("Another Name", GAMES[2], CHANCE)[0]
    assert run("import", renamed, "--into", run("import", seed(2)).id).err == ""
    assert run("check").err == ""


# Exports


def test_an_export_brings_its_games_stories_corrections_and_unfinished_chronicle(ours, theirs):
    ours.edit_story(2, WRITTEN)
    theirs.decide(Decision(topics.CITIZENS, (Board.WHITE,)))
    finish(theirs)
    theirs.edit_story(2, Story(names=(Player(WINNER, "Wren"),)))
    theirs.edit_story(3, Story(note="So far."))
    for _ in range(3):
        answer(theirs)
    assert import_into(ours, exported(theirs)) == []
    saved = on_disk(ours)
    assert (saved.state, saved.story(3).note) == (theirs.state, "So far.")
    assert saved.story(2) == evolve(WRITTEN, names=(*WRITTEN.names, Player(WINNER, "Wren")))
    assert saved.campaign.game(2) == theirs.campaign.game(2)
    before = snapshot(saved.campaign.folder.path)
    assert import_into(ours, exported(theirs)) == []
    assert snapshot(saved.campaign.folder.path) == before


@pytest.mark.parametrize(
    ("here", "there", "both", "said"),
    [
        ("One.", "One. Two.", "One. Two.", ""),
        ("One. Two.", "One.", "One. Two.", ""),
        ("One.\n\nTwo.", "One.\n\nThree.", "One.\n\nTwo.\n\nThree.", "holds both"),
        ("a" * MAX_NOTE, "Two.", "a" * MAX_NOTE, "is left out"),
    ],
    ids=["theirs goes on", "ours goes on", "both do", "too long"],
)
def test_two_notes_of_one_game(ours, theirs, here, there, both, said):
    for session, note in ((ours, here), (theirs, there)):
        session.edit_story(1, Story(note=note))
    warnings = import_into(ours, exported(theirs))
    assert on_disk(ours).story(1).note == both
    assert [said in warning for warning in warnings] == ([True] if said else [])


def test_answers_and_corrections_that_part_ways_stay_ours_and_are_said(ours, theirs):
    for session, board in ((ours, Board.RED), (theirs, Board.BLUE)):
        session.decide(Decision(topics.CITIZENS, (board, Board.WHITE)))
        session.decide(Decision(topics.WINNER, board))
    state = ours.state
    corrections, answers = import_into(ours, exported(theirs))
    assert "corrections are not taken: the Citizens" in corrections
    assert "unfinished Chronicle of game 2 is not taken" in answers
    assert on_disk(ours).state == state


def test_another_campaigns_export_is_refused_though_both_began_with_a_new_box(library):
    ours, other = (opened(library.create(from_new_box("A", Dealer.TABLE))) for _ in range(2))
    finish(other)
    before = snapshot(library.path)
    with pytest.raises(Refusal, match="another campaign"):
        import_into(ours, exported(other))
    assert snapshot(library.path) == before


@pytest.mark.parametrize("seed_came_first", [False, True])
def test_games_played_on_from_our_seed_replay_with_their_own_secret(library, ours, seed_came_first):
    finish(ours)
    friend = imported(library, exported(ours, "seed"))
    finish(friend)
    if seed_came_first:
        import_into(ours, exported(friend, "seed"))
    while friend.step < 6:
        answer(friend)
    worlds = [ours.campaign.game(3).world, friend.game.world]
    import_into(ours, exported(friend))
    ours = imported(library, exported(ours))
    assert ours.state.pages == friend.state.pages
    for command in (undo_redo.take_back_chronicle,) * 2 + (undo_redo.redo_chronicle,) * 2:
        command(ours)
    assert [ours.campaign.game(n).world.deck for n in (3, 4)] == [each.deck for each in worlds]


def test_the_command_says_what_it_took(ours, theirs, run):
    theirs.edit_story(1, WRITTEN)
    answer(theirs)
    done = run("import", exported(theirs), "--into", ours.campaign.folder.id)
    assert "Added to the record of game 2" in done.out
    assert "Took the unfinished Chronicle of game 2" in done.out
    assert done.id == ours.campaign.folder.id


def test_a_tables_own_seed_is_known_after_any_correction(run, library):
    id_, seeds = run("new", "Ours").id, []
    for card in ("Tents", "Scouts", "Wolves"):
        seeds.append(run("export", id_).out)
        session = Session(Campaign.to_change(library.find(id_)))
        session.decide(Decision(topics.SITE, (card,), 1))
        session.campaign.folder.unlock()
    assert len(set(seeds)) == 3
    for earlier in seeds:
        run("import", earlier, "--into", id_)
    assert library.find(id_).game(1).world.site(1).cards == ("Wolves",)
    other = run("export", run("new", "Theirs").id).out
    assert "a different game 1" in run("import", other, "--into", id_, status=1).err


@pytest.mark.parametrize(
    ("first", "then", "kept"),
    [("05Qu", "05Quill", "Quill"), ("05Quill", "05Qu", "Quill"), ("02Qu", "05Quill", "Qu")],
)
def test_a_later_seed_mends_a_winners_name_only_if_it_was_cut(run, library, first, then, kept):
    start = seed(2, "Quill").removesuffix("05Quill")
    id_ = run("import", start + first).id
    run("import", start + then, "--into", id_)
    last = library.find(id_).game(2).previous
    assert last.story.name(last.winner) == kept
    assert run("export", id_).out == f"{start}{len(kept):02X}{kept}\n"
