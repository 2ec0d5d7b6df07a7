"""The quick way: the choices first, then one page of moves, and the same record."""

import pytest
from attrs import evolve

from chronicle_tui.campaigns.campaign import Campaign
from chronicle_tui.campaigns.session import Session, owed_moves, undo_redo
from chronicle_tui.campaigns.starts import from_new_box
from chronicle_tui.core.decisions import Decision
from chronicle_tui.core.oath.terms import Board, Dealer, Oath, Way
from chronicle_tui.core.refusal import Refusal
from chronicle_tui.rulesets.base import topics
from chronicle_tui.rulesets.base.answers import Draw
from chronicle_tui.rulesets.base.order import FINISHED
from tests.support.first_game import at, go_on_to, left_to_do, make_moves, owed, ruling, texts
from tests.support.laptop import restarted

BOX = from_new_box("A", Dealer.TABLE)
SKIPPING = evolve(ruling(1, 3), skip_cards=True)
GAMES = {
    "plain": {},
    "skipping": {"WHOLE_MAP": SKIPPING},
    "usurper": {"WINNER": Board.RED, "WAYS": (Way.USURPER,), "OFFER": (Board.BLUE,)},
}


def quickly(library, **given):
    session = Session(Campaign(library.create(BOX)))
    session.go_quick(True)
    return go_on_to(session, FINISHED, **given)


def page(session):
    return owed_moves.shown(session, spoilers=False)


@pytest.mark.parametrize("game", GAMES)
def test_both_ways_give_the_same_record(library, game):
    given = GAMES[game] | ({"WHOLE_MAP": ruling()} if game == "usurper" else {})
    slow, quick = at(library, FINISHED, bundle=BOX, **given), quickly(library, **given)
    make_moves(quick)
    assert quick.game == slow.game


def test_the_page_is_in_the_laws_order_for_several_hands_and_has_only_what_is_to_do(library):
    shown = page(quickly(library))
    steps = [action.step for action in shown.actions]
    assert shown.whole and steps == sorted(steps) and len(steps) <= 20
    assert {action.hands for action in shown.actions} == {"Any", "Map", "Cards"}
    assert not any(text.startswith(("Leave", "Keep", "Flip")) for text in texts(shown.actions))


def test_the_pages_picture_starts_from_the_table_as_play_ended(library):
    shown = page(quickly(library))
    first, last = shown.scene(0), shown.scene(len(shown.actions))
    assert (first.oath, first.map[2].name) == (Oath.SUPREMACY, "Mountain")
    assert (last.oath, last.map[1].name) == (Oath.PEOPLE, "Mountain")


def test_hands_are_asked_what_they_find_where_they_find_it(library):
    session = quickly(library)
    shown = page(session)
    asked = {finding.question.topic: n for n, finding in shown.findings.items()}
    assert shown.actions[asked[topics.DRAW]].text.startswith("Check that the Archive has 3 Discord")
    assert shown.actions[asked[topics.REBUILD]].text.startswith("Count them")
    owed_moves.tick(session, asked[topics.DRAW])
    owed_moves.found(session, 1, Decision(topics.DRAW, Draw.HEAL))
    assert owed(session)[0] == "Sort the Dispossessed by suit"
    assert page(restarted(session)).ticked > asked[topics.DRAW]


def test_the_campaign_remembers_the_choice(library):
    assert restarted(quickly(library)).quick and not at(library, 3).quick


@pytest.mark.slow
@pytest.mark.parametrize(("step", "ticked"), [(1, 0), (3, 2), (4, 1), (6, 1), (7, 2), (8, 3)])
def test_switching_at_any_point_repeats_no_move_and_leaves_none_out(library, step, ticked):
    slow, session = at(library, FINISHED, bundle=BOX), at(library, step, ticked, BOX)
    left = left_to_do(session)
    session.go_quick(True)
    if session.number == 1:
        go_on_to(session, FINISHED)
    session.go_quick(False)
    assert [each for each in owed(session) if not each.startswith("Check")][: len(left)] == left
    make_moves(session)
    assert session.game == slow.game


def test_one_undo_takes_back_the_last_answer_with_all_that_was_passed_over(library):
    session = quickly(library)
    undo_redo.undo(session)
    assert (session.question(False).topic, owed_moves.leads(session)) == (topics.SUIT, False)


def test_with_the_cards_skipped_the_count_is_of_the_deck_alone_and_may_be_left_out(library):
    session = at(library, 8, WHOLE_MAP=SKIPPING)
    asked = session.question(False)
    assert "Count them: there should be 54, less those at the sites" in left_to_do(session)
    assert session.why_not(asked.decision(asked.default)) == ""
    assert [each for each in session.decide(asked.decision((52,))) if "too few" in str(each)] == []
    assert session.problems() == []


def test_a_finding_that_is_not_legal_is_refused_and_the_page_stays(library):
    session = quickly(library)
    before = owed(session)
    with pytest.raises(Refusal):
        owed_moves.found(session, 1, Decision(topics.REMOVE, (7,)))
    assert owed(session) == before
