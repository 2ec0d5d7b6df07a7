"""The sheet: what a changed answer asks, says and keeps, for particular tables."""

import pytest

from chronicle_tui.campaigns.campaign import Campaign
from chronicle_tui.campaigns.session import Session, undo_redo
from chronicle_tui.campaigns.session.sheet import Part, Sheet
from chronicle_tui.campaigns.starts import from_new_box, from_unrecorded_box
from chronicle_tui.core.decisions import Decision
from chronicle_tui.core.game import Player, Story
from chronicle_tui.core.oath.cards import SOME_SITE
from chronicle_tui.core.oath.terms import Board, Dealer, Oath, Suit, Way
from chronicle_tui.core.refusal import Refusal
from chronicle_tui.rulesets.base import topics
from chronicle_tui.rulesets.base.answers import Draw, MapTold
from chronicle_tui.rulesets.base.order import FINISHED
from chronicle_tui.words import changes
from tests.support.campaigns import bundle
from tests.support.first_game import (
    at,
    changed,
    edited,
    go_on_to,
    left_to_do,
    lines,
    make_moves,
    owed,
    ruling,
    texts,
)
from tests.support.hands import follow
from tests.support.laptop import on_disk, restarted, undo_to
from tests.support.mistakes import mistaken
from tests.support.secrets import snapshot

BY_CONQUEST = {"WINNER": Board.RED, "WAYS": (Way.VISION,), "VISION": "Vision of Conquest"}


def values(sheet):
    return {line.label: line.value for line in lines(sheet, Part.ANSWER)}


def test_the_sheet_has_every_answer_with_its_value(library):
    assert values(Sheet(at(library, 5))).items() >= {
        "Winner": "Chancellor",
        "Won by": "Stable Regime",
        "Ruled": "Plains, Mountain",
        "Built": "nothing",
        "Suit": "Discord",
    }.items()  # fmt: skip


def test_an_edit_shows_what_was_what_changes_and_the_moves_but_saves_nothing(library):
    session = at(library, 5)
    before = snapshot(session.campaign.folder.path)
    shown = edited(session, topics.WHOLE_MAP, ruling(1, 3, 6)).view(False)
    (line,) = (each for each in shown.lines if each.label == "Ruled")
    assert (line.was, line.value) == ("Plains, Mountain", "Plains, Mountain, Rocky Coast")
    assert shown.news == ("The Rocky Coast stays.",) and 3 in shown.lit
    assert "Fetch the Rocky Coast from the site deck, to the top of the Provinces" in texts(
        shown.moves
    )
    assert snapshot(session.campaign.folder.path) == before


def test_a_new_winner_gets_nothing_of_the_old_one_unasked(library):
    session = at(library, 5, WHOLE_MAP=MapTold(), **BY_CONQUEST)
    sheet, asked = Sheet(session), []
    answers = {topics.WINNER: Board.YELLOW, topics.WAYS: (Way.VISION,)}
    answers[topics.VISION] = "Vision of Faith"
    line = lines(sheet, Part.ANSWER)[0]
    while line:
        question = sheet.asking(line, False).question
        asked.append(question.topic)
        if asked[1:]:
            with pytest.raises(Refusal, match="First answer"):
                sheet.accept()
        sheet.answer(line, question.decision(answers.get(question.topic, question.default)))
        line = next(iter(lines(sheet, Part.OPEN)), None)
    assert {topics.WAYS, topics.VISION, topics.OFFER, topics.SUIT} <= set(asked)
    sheet.accept()
    assert (session.state.winner, session.state.world.oath) == (Board.YELLOW, Oath.DEVOTION)


def test_what_did_not_depend_on_the_answer_is_not_asked_again(library):
    sheet = Sheet(at(library, FINISHED))
    line = next(each for each in lines(sheet, Part.ANSWER) if each.label == "Oath")
    sheet.answer(line, Decision(topics.OATH, Oath.DEVOTION))
    assert lines(sheet, Part.OPEN) == []
    assert [line.label for line in lines(sheet, Part.ANSWER) if line.was] == ["Oath"]


@pytest.mark.parametrize("step", [5, FINISHED])
def test_undo_takes_back_an_accepted_sheet_whole_and_redo_repeats_it(library, step):
    session = at(library, step, WHOLE_MAP=MapTold(), **BY_CONQUEST)
    before = session.at_hand.now
    changed(session, topics.WINNER, Board.CHANCELLOR)
    after = session.at_hand.now
    assert after.winner is Board.CHANCELLOR
    undo_redo.undo(session := restarted(session))
    assert (session.at_hand.now, owed(session)) == (before, [])
    undo_redo.redo(session := restarted(session))
    assert session.at_hand.now == after


@pytest.mark.slow
@pytest.mark.parametrize("step", range(3, FINISHED))
def test_a_change_that_moves_nothing_keeps_every_tick(library, step):
    session = at(library, step)
    for ticked in range(1, len(left_to_do(session)) + 1):
        asked = session.question(False)
        session.drafts.draft(asked.decision(asked.default), ticked, session.turn)
        before = left_to_do(session)
        assert changed(session, topics.WHOLE_MAP, ruling(*((3, 1), (1, 3))[ticked % 2])).moves == ()
        assert left_to_do(on_disk(session)) == before


def test_a_ruler_found_while_sites_move_fetches_one_site(library):
    session = at(library, 3, ticked=3)  # the Mountain has moved to the Cradle
    changed(session, topics.WHOLE_MAP, ruling(1, 3, 6))
    assert make_moves(session) == [
        "Fetch the Rocky Coast from the site deck, to the top of the Provinces",
        "Fetch Elders from the discards, to the Rocky Coast",
    ]
    assert left_to_do(session) == [
        "Shuffle the site deck, and deal 5 sites facedown",
        "Turn up the top Hinterland site",
    ]


def test_a_suit_found_after_the_first_three_cards_keeps_those_it_can(library):
    session = at(library, 4, ticked=1)
    changed(session, topics.SUIT, Suit.NOMAD)
    assert make_moves(session)[-1] == "Return 1 Discord from the world deck to the Archive"
    assert left_to_do(session) == [
        "Put 3 Nomad cards from the Archive on the world deck",
        "Put 1 Arcane card from the Archive on the world deck",
    ]


def test_an_archive_that_was_never_counted_is_looked_at_again_for_another_suit(library):
    session = at(library, 4, ticked=1, bundle=from_unrecorded_box("A", 9, Oath.SUPREMACY))
    changed(session, topics.SUIT, Suit.NOMAD)
    assert make_moves(session) == ["Return the top 3 cards of the world deck to the Archive"]
    assert (session.question(False).topic, session.record.begun) == (topics.DRAW, None)


def test_a_stack_that_the_change_leaves_alone_is_not_unpacked(library):
    session = at(library, 7, ticked=2, WHOLE_MAP=ruling(1, 3, 6))  # the Hinterland is stacked
    changed(session, topics.OATH, Oath.DEVOTION)
    assert make_moves(session) == ["Swap in the goal reference for the Oath of Devotion"]
    assert left_to_do(session)[0] == "Stack on it the Provinces, bottom site first"


def test_a_shuffle_that_prevents_part_of_a_change_is_said_with_the_nearest_fair_thing(library):
    assert changed(at(library, 5), topics.SUIT, Suit.BEAST).losses == ()
    assert changed(at(library, FINISHED), topics.SUIT, Suit.BEAST).losses == (
        "The six new cards are shuffled in, so random cards of their suits go back instead.",
    )


def test_a_new_site_loses_its_name_if_it_may_be_the_one_that_comes_back(library):
    box = from_unrecorded_box("A", 5, Oath.SUPREMACY)
    session = at(library, 5, bundle=box, MAP=("Mine", "River"))
    assert session.state.world.site(6).name == "River"
    changed(session, topics.WHOLE_MAP, ruling(1, 3, 6))
    assert session.state.world.site(6).name == SOME_SITE


def test_a_healing_that_was_not_due_is_put_back(library):
    session = at(library, 6, DRAW=Draw.HEAL, HEAL_COUNT=(0,))
    shown = changed(session, topics.DRAW, Draw.ADD)
    assert "Put 3 Discord cards from the Archive on the world deck" in texts(shown.moves)
    assert any("Dispossessed" in loss for loss in shown.losses)


def test_what_hands_find_after_an_undo_beats_what_they_had_said(library):
    session = at(library, 5, DRAW=Draw.HEAL, HEAL_COUNT=(0,))
    undo_to(session, 4)
    make_moves(session)
    assert go_on_to(session, 5, DRAW=Draw.ADD).state.picked(topics.DRAW) is Draw.ADD


def relics(session):
    """How many the picture has at the Mountain, and in all."""
    (mountain,) = (s for s in session.scene(spoilers=False).map if s.name == "Mountain")
    world = session.state.world
    return len(mountain.relics), len(world.relic_deck) + sum(len(s.relics) for s in world.map)


@pytest.mark.parametrize(("step", "ticked"), [(3, 2), (4, 0), (6, 0)])
def test_a_site_that_comes_back_has_no_relic_until_step_6(library, step, ticked):
    _, in_all = relics(at(library, step))
    session = at(library, step, ticked, WHOLE_MAP=ruling(1))
    changed(session, topics.WHOLE_MAP, ruling(1, 3))
    make_moves(session)
    assert relics(session) == relics(on_disk(session)) == (0, in_all)
    assert relics(go_on_to(session, 7))[0] == 1


def test_a_site_that_was_not_cleared_yet_keeps_its_relic(library):
    session = at(library, 3, ticked=1, WHOLE_MAP=ruling(1))
    changed(session, topics.WHOLE_MAP, ruling(1, 3))
    assert relics(go_on_to(session, 4))[0] == 1


@pytest.mark.parametrize("step", [4, FINISHED])
def test_after_an_undo_the_picture_shows_no_relic_that_was_shuffled_away(library, step):
    session = at(library, step, WHOLE_MAP=ruling(1))
    undo_to(session, 3)
    assert relics(session)[0] == 0
    make_moves(session)
    assert relics(on_disk(session))[0] == relics(go_on_to(session, 4))[0] == 0


def test_what_was_seen_before_a_put_back_is_not_offered_again(library):
    session = at(library, FINISHED, MAP=("Mine", "River"), REBUILD=(40,))
    undo_to(session, 3)
    make_moves(session)
    offered = {}
    while session.number == 1:
        asked = session.question(False)
        offered[asked.topic] = asked.default
        session.decide(
            asked.decision(ruling(1) if asked.topic is topics.WHOLE_MAP else asked.default)
        )
    assert (offered[topics.MAP], offered[topics.REBUILD]) == ((), (53,))
    assert offered[topics.SUIT] is Suit.DISCORD and session.problems() == []


@pytest.mark.slow
@pytest.mark.parametrize("way", ["sheet", "undo"])
@pytest.mark.parametrize("step", [6, FINISHED])
def test_a_correction_that_no_longer_fits_is_parked_shown_and_back_when_it_does(library, way, step):
    def rule(*slots):
        if way == "sheet":
            changed(session, topics.WHOLE_MAP, ruling(*slots))
        else:
            undo_to(session, 3)
        make_moves(session)
        if way == "undo":
            go_on_to(session, step, WHOLE_MAP=ruling(*slots))

    def wolves():
        return [s.name for s in session.at_hand.now.world.map if "Wolves" in s.cards]

    session = at(library, step)
    session.decide(Decision(topics.SITE, ("Taming Charm", "Wolves"), slot=2))
    assert wolves() == ["Mountain"]
    rule(1)
    (parked,) = lines(Sheet(session := restarted(session)), Part.PARKED)
    assert wolves() == [] and "Wolves" in parked.value
    rule(1, 3)
    assert wolves() == ["Mountain"] and lines(Sheet(session), Part.PARKED) == []


def test_a_parked_correction_that_is_dropped_is_kept_among_the_earlier_versions(library):
    session = at(library, 6)
    session.decide(wolves := Decision(topics.SITE, ("Taming Charm", "Wolves"), slot=2))
    assert "Parked until it fits again" in changed(session, topics.WHOLE_MAP, ruling(1)).news[-1]
    sheet = Sheet(session)
    sheet.remove(*lines(sheet, Part.PARKED))
    sheet.accept()
    assert lines(Sheet(session), Part.PARKED) == []
    assert any(wolves in each.answers for each in session.campaign.kept())


def test_a_fact_about_the_box_is_a_line_of_the_sheet(library):
    session = at(library, 6, ticked=3)
    before, sheet = left_to_do(session), Sheet(session)
    line = next(each for each in sheet.view(False).box() if each.key == (topics.SITE, 1))
    sheet.answer(line, Decision(topics.SITE, ("Longbows", "Wolves"), slot=1))
    sheet.accept()
    assert session.state.world.site(1).cards == ("Longbows", "Wolves")
    undo_redo.undo(session)
    assert (owed(session), left_to_do(session)) == ([], before)
    assert session.state.world.site(1).cards == ("Longbows",)


def test_a_story_knows_which_of_its_facts_have_changed(library):
    session = at(library, FINISHED)
    assert changes.STORY_OUTDATED not in changed(session, topics.OATH, Oath.DEVOTION).news
    story = Story(note="Devotion it is.", names=(Player(Board.CHANCELLOR, "Ada"),))
    session.edit_story(1, story)
    assert changes.STORY_OUTDATED in changed(session, topics.OATH, Oath.PROTECTION).news
    assert changes.no_longer_so(session.game) == ["The next game is under the Oath of Devotion."]
    assert session.story(1).note == story.note
    undo_redo.undo(session)
    assert changes.no_longer_so(session.game) == []


@pytest.mark.parametrize("seed", range(2))
def test_when_the_app_deals_a_change_and_its_reverse_give_the_very_same_world(library, seed):
    session = Session(Campaign(library.create(bundle(seed, 3))))
    right, told = session.game.world, session.last.now.picked(topics.WHOLE_MAP)
    assert changed(session, topics.WHOLE_MAP, MapTold()).moves == ()
    assert session.game.world != right and owed(session) == []
    changed(session, topics.WHOLE_MAP, told)
    build = Campaign(library.create(bundle(seed, 3))).latest.chronicle.decisions
    for each in (each for each in build if each.topic is topics.BUILD):
        changed(session, topics.BUILD, each.answer)
    assert (session.game.world.map, session.game.world.deck) == (right.map, right.deck)


def test_a_new_box_has_a_sheet_of_facts_before_its_first_game(library):
    session = Session(Campaign(library.create(from_new_box("A", Dealer.TABLE))))
    shown = Sheet(session).view(False)
    assert shown.lines == () and topics.CURRENT_OATH in [line.key[0] for line in shown.box()]


def test_the_box_notices_a_map_that_is_stacked_upside_down(library):
    evening = mistaken(library, "suit", 0, "upside down")
    evening.realise()
    evening.play_to(7)
    names = [spot.name for spot in evening.box.map.values()]
    upside_down = [
        "Lay each site's cards and relics on top of it.",
        "Start a stack with the Cradle, top site first. The bottom Cradle site goes on last.",
        "Stack on it the Provinces, top site first. The bottom Provinces site goes on last.",
        "Stack on it the Hinterland, top site first. The bottom Hinterland site goes on last.",
        "Box the stack.",
    ]
    follow(evening.box, upside_down)
    assert [spot.name for spot in evening.box.map.values()] == names[::-1]
