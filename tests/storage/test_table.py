"""The table is saved beside the record, and the moves that hands owe follow from the two."""

import json

import pytest

from chronicle_tui.campaigns.campaign import Campaign
from chronicle_tui.campaigns.session import Session, owed_moves, undo_redo
from chronicle_tui.campaigns.starts import from_new_box
from chronicle_tui.core.decisions import Decision
from chronicle_tui.core.game import Player, Story
from chronicle_tui.core.oath.terms import Board, Dealer, Oath, Suit, Way
from chronicle_tui.rulesets.base import topics
from chronicle_tui.rulesets.base.order import FINISHED
from chronicle_tui.storage import codec
from chronicle_tui.storage.records import Bundle
from tests.support.first_game import (
    at,
    changed,
    go_on_to,
    left_to_do,
    make_moves,
    owed,
    ruling,
    texts,
)
from tests.support.laptop import exported, finish, import_into, opened, restarted, undo_to


def test_a_record_that_is_level_with_the_table_owes_nothing(library):
    for step in range(1, FINISHED + 1):
        session = at(library, step, ticked=1)
        assert owed_moves.sentences(session) == [] and not owed_moves.leads(session)


def test_redo_after_the_pieces_were_put_back_owes_the_steps_own_moves(library):
    step_3 = left_to_do(at(library, 3))
    session = at(library, 4)
    undo_to(session, 3, last=True)
    assert "Fetch the Rocky Coast from the site deck, to the top of the Hinterland" in make_moves(
        session
    )
    undo_redo.redo(session)
    assert owed(restarted(session)) == step_3[1:]  # the warbands stayed in the box


def test_redo_before_anything_was_put_back_owes_nothing(library):
    session = at(library, 6)
    before = session.state
    undo_to(session, 3)
    assert owed(session)
    while session.journal.undone:
        undo_redo.redo(session)
    assert (owed(session), session.state) == ([], before)


def test_moves_that_are_owed_outlast_the_commands_and_they_report_them(library, run):
    session = at(library, FINISHED)
    changed(session, topics.SUIT, Suit.BEAST)
    owed_moves.tick(session, 1)
    left, lines = owed(session), owed_moves.sentences(session)
    session.campaign.folder.unlock()
    run("undo", "A")
    assert f"Hands owe {len(left)} moves" in run("redo", "A").out
    assert owed(restarted(session)) == left and len(left) > 5
    assert json.loads(run("show", "A", "--json").out)["moves_owed"] == lines
    assert all(line in " ".join(run("show", "A").out.split()) for line in lines)
    assert f"Hands owe {len(left)} moves" in run("check", "A").err


def test_saying_that_the_table_already_matches_ends_the_debt_and_loses_nothing(library, run):
    session = at(library, FINISHED, WHOLE_MAP=ruling(1))
    changed(session, topics.WHOLE_MAP, ruling(1, 3))
    owed_moves.already_matches(session)
    assert owed(restarted(session)) == []
    assert session.game.world.map == at(library, FINISHED).game.world.map
    assert json.loads(run("show", session.campaign.folder.id, "--json").out)["moves_owed"] == []


@pytest.mark.parametrize(("step", "ticked"), [(3, 3), (4, 1), (7, 2), (8, 2), (FINISHED, 0)])
def test_calling_a_change_off_before_any_move_brings_back_the_ticks(library, step, ticked):
    session = at(library, step, ticked)
    before = session.at_hand.now, left_to_do(session)
    changed(session, topics.WHOLE_MAP, ruling(1, 3, 6))
    undo_redo.undo(session := restarted(session))
    assert (session.at_hand.now, left_to_do(session), owed(session)) == (*before, [])


def test_calling_a_change_off_owes_back_the_moves_that_were_ticked(library):
    session = at(library, 5)
    changed(session, topics.SUIT, Suit.HEARTH)
    assert owed(session)[1:3] == [
        "Return the top 6 cards of the world deck to the Archive",
        "Put 3 Hearth cards from the Archive on the world deck",
    ]
    owed_moves.tick(session, 3)
    session.edit_story(1, Story(title="The long night"))
    undo_redo.undo(session := restarted(session))
    assert [each for each in owed(session) if not each.startswith("Check")] == [
        "Return the top 3 cards of the world deck to the Archive",
        "Put 3 Discord cards from the Archive on the world deck",
        "Put 2 Arcane cards from the Archive on the world deck",
        "Put 1 Order card from the Archive on the world deck",
    ]
    assert session.story(1).title == "The long night"


def test_an_export_has_the_table_and_the_undo_too(library):
    session = at(library, FINISHED)
    game = session.game
    changed(session, topics.WHOLE_MAP, ruling(1, 3, 6))
    export = codec.dumps(session.campaign.bundle())
    elsewhere = Session(Campaign(library.create(codec.loads(export, Bundle))))
    assert owed(elsewhere) == owed(session) != []
    undo_redo.undo(elsewhere)
    assert (elsewhere.game, owed(elsewhere)) == (game, [])


def test_a_change_after_the_setup_owes_the_setups_difference_too(library):
    session = at(library, FINISHED, OATH=Oath.PEOPLE)
    session.tables.tick_setup(whole := len(session.tables.setup()))
    changed(session, topics.OATH, Oath.DEVOTION)
    moves = " ".join(owed_moves.sentences(session))
    assert "Oath of Devotion" in moves and "Darkest Secret" in moves and "People's Favor" in moves
    assert len(make_moves(session)) <= 3
    assert restarted(session).tables.setup_ticked() == whole


def test_the_place_in_the_setup_and_in_the_lid_outlast_a_change_and_its_undo(library):
    session = at(library, FINISHED)
    session.tables.tick_setup(3)
    session.tables.tick_lid(2)
    changed(session, topics.SUIT, Suit.BEAST)
    undo_redo.undo(session := restarted(session))
    assert (session.tables.setup_ticked(), session.tables.lid_ticked()) == (3, 2)


def test_a_whole_chronicle_is_put_back_the_last_thing_first(library):
    usurper = {"WINNER": Board.RED, "WAYS": (Way.USURPER,), "OFFER": (Board.BLUE,)}
    session = at(library, FINISHED, WHOLE_MAP=ruling(), **usurper)
    undo_redo.take_back_chronicle(session)
    shown = owed_moves.shown(session, spoilers=False)
    moves = texts(shown.actions)
    in_order = ("Deal the stack back", "Take the winner's", "Return the 6", "Fetch the Plains")
    places = [next(n for n, m in enumerate(moves) if m.startswith(each)) for each in in_order]
    assert places == sorted(places)
    assert {"Flip Blue back to Exile", "Put back the goal reference for the Oath of Supremacy"} < {
        *moves
    }
    assert [site.name for site in shown.scene(len(moves)).map] == [
        site.name for site in session.scene(False).map
    ]


def test_what_a_table_lost_is_nothing_to_a_seed_that_takes_its_games_place(library):
    session = go_on_to(at(library, FINISHED), FINISHED)
    seed = exported(session, "seed", 2)
    for _ in range(2):
        undo_redo.take_back_chronicle(session)
        make_moves(session)
    import_into(session, seed)
    finish(session)
    assert restarted(session).problems() == []


def test_the_setup_of_a_first_game_leaves_no_move_owed(library):
    session = opened(library.create(from_new_box("A", Dealer.TABLE)))
    for ticked in range(len(session.tables.setup()) + 1):
        session.tables.tick_setup(ticked)
        assert not owed_moves.sentences(session)


def test_a_change_to_the_setup_names_those_who_sit_for_the_next_game(library):
    session = at(library, FINISHED)
    for game, name in ((1, "Ann"), (2, "Bob")):
        session.edit_story(game, Story(names=(Player(Board.CHANCELLOR, name),)))
    session.tables.tick_setup(len(session.tables.setup()))
    changed(session, topics.OATH, Oath.DEVOTION)
    assert owed_moves.sentences(session)[-1] == (
        "Bob (Chancellor) gives up the People's Favor and takes the Darkest Secret."
    )


def test_a_deck_that_is_built_again_is_counted_as_the_corrections_since_have_left_it(library):
    def count(*cards):
        session = at(library, FINISHED)
        if cards:
            session.decide(Decision(topics.SITE, cards, 3))
        changed(session, topics.SUIT, Suit.BEAST)
        return next(each for each in owed(session) if each.startswith("Count them"))

    assert (count(), count("Rangers")) == tuple(
        f"Count them: there should be {n}" for n in (52, 51)
    )


def test_undoing_the_second_of_two_like_changes_leaves_the_note_of_the_first(library):
    session = at(library, FINISHED)
    for oath in (Oath.DEVOTION, Oath.PROTECTION):
        changed(session, topics.OATH, oath)
    undo_redo.undo(session)
    assert session.game.chronicle.notes == ("Changed afterwards: the new oath.",)
    undo_redo.undo(session)
    assert session.game.chronicle.notes == ()


def test_a_site_that_comes_back_with_no_card_typed_gets_whatever_stood_there(library):
    session = at(library, 6)
    changed(session, topics.WHOLE_MAP, ruling(1, 3, 4))
    assert any(each.startswith("Fetch any denizens that stood there") for each in owed(session))


def test_the_true_winner_takes_their_advisers_from_a_pool_that_is_not_yet_drawn(library):
    session = at(library, 5, ticked=2)
    changed(session, topics.WINNER, Board.RED)
    assert any("true winner takes back" in each for each in owed_moves.sentences(session))
