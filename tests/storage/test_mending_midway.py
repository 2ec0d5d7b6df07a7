"""What a mend or an undo says and keeps, for particular tables."""

import pytest

from chronicle_tui.campaigns import undoing
from chronicle_tui.campaigns.campaign import Campaign, from_unrecorded_box
from chronicle_tui.campaigns.mending import HEALING_NOTE
from chronicle_tui.campaigns.session import Session
from chronicle_tui.core.engine import topics
from chronicle_tui.core.engine.answers import Draw
from chronicle_tui.core.engine.decisions import Decision
from chronicle_tui.core.pieces.cards import SOME_SITE
from chronicle_tui.core.pieces.terms import FINISHED, Oath, Suit
from chronicle_tui.storage.folder import Folder
from chronicle_tui.words.hands.mending import HEALING_KEPT
from tests.support.first_game import at, mended, ruling
from tests.support.hands import follow
from tests.support.mistakes import mistaken
from tests.support.player import instructions


def texts(outcome):
    return [action.text for action in outcome.moves]


def left_to_do(session):
    """After a restart."""
    session = Session(Campaign(Folder(session.campaign.folder.path)))
    shown = session.view(spoilers=False)
    lines = instructions(session.state, shown.question.decision(shown.question.default))
    return [line.split(".")[0] for line in lines[shown.ticked or 0 :]]


@pytest.mark.parametrize("step", range(3, FINISHED))
def test_a_change_that_moves_nothing_keeps_every_tick(library, step):
    session = at(library, step)
    for ticked in range(1, len(left_to_do(session)) + 1):
        asked = session.question(False)
        session.draft(asked.decision(asked.default), ticked, session.turn)
        before = left_to_do(session)
        assert texts(mended(session, topics.TABLE, ruling(3, 1))) == []
        assert (left_to_do(session), session.journal.ticked) == (before, ticked)


def test_a_ruler_found_while_sites_move_fetches_one_site(library):
    session = at(library, 3, ticked=3)  # the Mountain has moved to the Cradle
    assert texts(mended(session, topics.TABLE, ruling(1, 3, 6))) == [
        "Fetch the Rocky Coast from the site deck, to the top of the Provinces",
        "Fetch Elders from the discards, to the Rocky Coast",
    ]
    assert left_to_do(session) == [
        "Shuffle the site deck, and deal 5 sites facedown",
        "Turn up the top Hinterland site",
    ]


def test_a_suit_found_after_the_first_three_cards_keeps_those_it_can(library):
    session = at(library, 4, ticked=1)
    assert texts(mended(session, topics.SUIT, Suit.NOMAD)) == [
        "Return 1 Discord card from the world deck to the Archive",
        "Put 3 Nomad cards from the Archive on the world deck",
    ]
    assert left_to_do(session) == ["Put 1 Arcane card from the Archive on the world deck"]


def test_a_stack_that_the_change_leaves_alone_is_not_unpacked(library):
    session = at(library, 7, ticked=2, TABLE=ruling(1, 3, 6))  # the Hinterland is stacked
    assert "stack" not in " ".join(texts(mended(session, topics.TABLE, ruling(1, 3))))
    assert left_to_do(session)[0] == "Stack on it the Provinces, bottom site first"


def test_a_new_site_loses_its_name_if_it_may_be_the_one_that_comes_back(library):
    bundle = from_unrecorded_box("A", 5, Oath.SUPREMACY)
    session = at(library, 5, bundle=bundle, MAP=("Mine", "River"))
    assert session.state.world.site(6).name == "River"
    outcome = mended(session, topics.TABLE, ruling(1, 3, 6))
    assert any("name those again" in caveat for caveat in outcome.caveats)
    assert session.state.world.site(6).name == SOME_SITE


def test_a_later_name_for_the_site_that_comes_back_is_dropped_aloud(library):
    session = at(library, 5)
    session.decide(Decision(topics.SITE_NAME, ("Rocky Coast",), slot=6))
    outcome = mended(session, topics.TABLE, ruling(1, 3, 6))
    assert "are dropped" in outcome.caveats[-1]
    assert [session.state.world.site(slot).name for slot in (3, 6)] == ["Rocky Coast", SOME_SITE]


def relics(session):
    """How many the picture has at the Mountain, and in all."""
    (mountain,) = (s for s in session.scene(spoilers=False).map if s.name == "Mountain")
    world = session.state.world
    return len(mountain.relics), len(world.relic_deck) + sum(len(s.relics) for s in world.map)


def go_on_to(session, step, told):
    while session.step < step:
        asked = session.question(False)
        session.decide(asked.decision(told if asked.topic is topics.TABLE else asked.default))


@pytest.mark.parametrize(("step", "ticked"), [(3, 2), (4, 0), (6, 0)])
def test_a_site_that_comes_back_has_no_relic_until_step_6(library, step, ticked):
    _, in_all = relics(at(library, step))
    session = at(library, step, ticked, TABLE=ruling(1))
    mended(session, topics.TABLE, ruling(1, 3))
    assert relics(session) == (0, in_all)
    assert "are dropped" not in " ".join(mended(session, topics.TABLE, ruling(1, 3, 6)).caveats)
    assert relics(Session(Campaign(Folder(session.campaign.folder.path)))) == (0, in_all)
    go_on_to(session, 7, ruling(1, 3, 6))
    assert relics(session)[0] == 1


def test_a_site_that_was_not_cleared_yet_keeps_its_relic(library):
    session = at(library, 3, ticked=1, TABLE=ruling(1))
    mended(session, topics.TABLE, ruling(1, 3))
    go_on_to(session, 4, ruling(1, 3))
    assert relics(session)[0] == 1


@pytest.mark.parametrize("mend_first", [False, True])
@pytest.mark.parametrize("step", [4, FINISHED])
def test_a_site_that_was_put_back_has_no_relic_either(library, step, mend_first):
    session = at(library, step, TABLE=ruling(1))
    if mend_first:
        mended(session, topics.TABLE, ruling(1, 3))
    outcome = undoing.work_out(session, step=3)
    outcome.undo()
    assert "without its relics" in outcome.caveats[0] and outcome.corrections == ()
    go_on_to(session, 4, ruling(1, 3, 6))
    assert relics(session)[0] == 0


@pytest.mark.parametrize(("step", "ticked"), [(3, 2), (4, 0)])
def test_undo_spends_no_key_on_lost_relics(library, step, ticked):
    def taken_back(session):
        taken = []
        while session.begun:
            outcome = undoing.work_out(session)
            outcome.undo()
            taken.append([each.topic for each in outcome.decisions])
        return taken

    session = at(library, step, ticked, TABLE=ruling(1))
    mended(session, topics.TABLE, ruling(1, 3))
    assert taken_back(session) == taken_back(at(library, step, ticked))


def test_a_healing_that_is_done_stands_and_the_rest_is_mended(library):
    session = at(library, 6, DRAW=Draw.HEAL, HEAL_COUNT=(0,))
    outcome = mended(session, topics.SUIT, Suit.BEAST)
    assert (texts(outcome), outcome.caveats) == ([], (HEALING_KEPT,))
    state = session.state
    assert (state.picked(topics.SUIT), state.picked(topics.DRAW)) == (Suit.BEAST, Draw.HEAL)
    assert HEALING_NOTE in session.journal.notes


def test_undoing_a_correction_midway_keeps_the_ticks(library):
    session = at(library, 6, ticked=3)
    before = left_to_do(session)
    session.decide(Decision(topics.SITE, ("Longbows", "Wolves"), slot=1))
    outcome = undoing.work_out(session)
    outcome.undo()
    assert (outcome.moves, outcome.caveats, left_to_do(session)) == ((), (), before)
    assert session.state.world.site(1).cards == ("Longbows",)


def test_what_was_seen_before_a_put_back_is_not_offered_again(library):
    session = at(library, FINISHED, MAP=("Mine", "River"))
    undoing.work_out(session, step=3).undo()
    offered = {}
    while session.number == 1:
        asked = session.question(False)
        offered[asked.topic] = asked.default
        session.decide(asked.decision(ruling(1) if asked.topic is topics.TABLE else asked.default))
    assert (offered[topics.MAP], offered[topics.REBUILD]) == ((), ())
    assert offered[topics.SUIT] is Suit.DISCORD and session.problems() == []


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
