"""What step 3 asks about the map, and what it does to it."""

import pytest

from chronicle_tui.core.decisions import Decision
from chronicle_tui.core.oath.cards import Kind
from chronicle_tui.core.oath.terms import SLOTS
from chronicle_tui.core.questions import Confirm, NameCards, PickMany, PickOne
from chronicle_tui.rulesets.base import SIX_BOARDS, topics
from chronicle_tui.rulesets.base.answers import MapTold, Ruler
from chronicle_tui.rulesets.base.cards import RELICS, SITES
from chronicle_tui.rulesets.base.events import Fate, MapCleaned, Reason
from chronicle_tui.rulesets.base.questions import FillMap, MarkRulers
from chronicle_tui.rulesets.base.state import Pile
from chronicle_tui.rulesets.base.steps import ruled_sites, s3_clean_up_map, whole_map
from chronicle_tui.rulesets.base.world import Site
from tests.rules.step_3 import alone, at_step_3, fates, slots
from tests.rules.table import (
    BLUE,
    CHANCELLOR,
    RED,
    WHITE,
    by_hand,
    check,
    told,
    up,
    won,
)
from tests.support.worlds import A_TO_H, world

NONE_MARKED = "No site is marked, so the winner keeps none. If that is so, press Enter again."


def test_the_whole_map_is_asked_for_at_once():
    table = at_step_3(world({1: ["Tents"], 2: ["Wolves"]}, [BLUE], facedown=[2]))
    check(
        table.asked, FillMap, topics.WHOLE_MAP,
        "Which sites have Purple warbands? Give their cards too.",
        among=(CHANCELLOR,), holders=(CHANCELLOR, BLUE), recorded=(("Tents",), *[()] * 7),
        unnamed=False, may_skip=False, default=MapTold(), unsure=NONE_MARKED,
    )  # fmt: skip
    assert table.say(told([1])).rest_of_step() == [topics.BUILD, topics.MAP]


def test_only_a_table_that_does_not_track_its_deck_may_skip_the_cards():
    asked = at_step_3(by_hand()).asked
    assert (asked.unnamed, asked.may_skip, asked.default.skip_cards) == (True, True, False)
    assert not at_step_3(by_hand(tracked=True)).asked.may_skip
    assert at_step_3(by_hand(tallied=False)).asked.default.skip_cards


def test_before_an_offer_the_warbands_are_asked_for_and_the_cards_wait():
    table = won(world({1: ["Tents"]}), RED).enter().say((CHANCELLOR, RED, BLUE, WHITE), ())
    asked = table.asked
    assert (asked.prompt, asked.among) == (
        "First, to see what each offer would keep: whose warbands are at each site?",
        (RED, BLUE, WHITE),
    )
    assert (
        asked.hint
        == "A site's number marks it; again, the next colour. Other colours don't matter."
    )
    assert (
        whole_map.question(table.state, topics.WHOLE_MAP, (RED,)).prompt
        == "Which sites have Red warbands?"
    )
    assert whole_map.question(table.state, topics.WHOLE_MAP, (RED, BLUE)).prompt == asked.prompt
    marked = told({1: RED, 2: BLUE, 3: WHITE}, crown=WHITE, empty=(4,))
    asked = table.say(marked, (BLUE,)).asked
    assert (asked.topic, asked.default, asked.unsure) == (topics.MAP_CARDS, marked, "")
    assert (asked.prompt, asked.among) == ("Which cards are at the sites that stay?", (RED, BLUE))
    assert asked.hint == "If the map already shows them all, press Enter."
    later = whole_map.question(table.state, topics.WHOLE_MAP, (RED, BLUE))
    assert later.prompt == "Whose warbands are at each site?"
    assert table.rest_of_step() == [topics.MAP_CARDS, topics.MAP]
    assert list(fates(table)) == [1, 2]
    assert table.world.site(1) == up("Plains", "Tents")


def test_what_was_told_of_the_map_is_offered_again():
    table = at_step_3(by_hand(names={2: "?Site", 3: "?Site"}, tallied=False))
    sites = {1: ["Tents"], 2: ["Mine", "Wolves"], 3: []}
    table.say(told([1, 2], sites))
    assert whole_map.told_so_far(table.state) == told([1, 2], sites)
    assert table.world.tallied is True


@pytest.mark.parametrize(
    ("holder", "kept"), [(CHANCELLOR, [1, 4]), (BLUE, [1, 4]), (RED, [1]), (None, [1])]
)
def test_the_bandit_crown_of_any_imperial_player_rules_the_empty_sites(holder, kept):
    table = at_step_3(world(citizens=[BLUE], facedown=[4]))
    table.say(told({1: CHANCELLOR, 2: RED}, crown=holder, empty=(4,))).to_step(4)
    assert list(fates(table)) == kept


def test_the_map_can_be_told_one_fact_at_a_time():
    table = at_step_3(world(facedown=[2, 3])).tell(topics.RULERS, (Ruler(2, CHANCELLOR),))
    check(
        table.asked, PickOne, topics.CROWN, "Does anyone hold the Bandit Crown?",
        options=[*((board, board) for board in SIX_BOARDS), (None, "Nobody")], default=None,
        hint="Its holder rules every faceup site without warbands.",
    )  # fmt: skip
    options = slots({2: "Chancellor has warbands there."})
    options[2] = (3, "The top Provinces site")
    check(
        table.say(CHANCELLOR).asked, PickMany, topics.EMPTY,
        "Which faceup sites have no warbands at all?",
        options=options, default=(), hint="The Bandit Crown rules these.",
    )  # fmt: skip
    table.say((3, 4)).tell(topics.RULERS, (Ruler(4, CHANCELLOR),))
    assert ruled_sites.crown(table.state).default is CHANCELLOR
    assert ruled_sites.empty(table.state).default == (3,)
    assert table.asked.topic is topics.MAP_CARDS
    table.tell(topics.SITE, (), 3)
    assert table.rest_of_step() == [topics.MAP_CARDS, topics.BUILD, topics.MAP]


def test_the_crown_is_not_asked_about_when_every_site_has_warbands():
    everywhere = tuple(Ruler(slot, CHANCELLOR) for slot in SLOTS)
    assert at_step_3().tell(topics.RULERS, everywhere).asked.topic is topics.MAP_CARDS


def test_the_warbands_by_themselves_are_asked_for_in_the_winners_colours():
    state = at_step_3().say(told([2])).state
    marked = (Ruler(2, CHANCELLOR),)
    check(
        next(ruled_sites.questions(state, (CHANCELLOR, BLUE))), MarkRulers, topics.RULERS,
        "Which sites have purple warbands?", among=(CHANCELLOR,), default=marked,
    )  # fmt: skip
    check(
        next(ruled_sites.questions(alone().state, (RED,))), MarkRulers, topics.RULERS,
        "Which sites have Red warbands?", among=(RED,), default=(),
    )  # fmt: skip
    check(
        ruled_sites.rulers(state, (RED, BLUE)), MarkRulers, topics.RULERS,
        "Whose warbands are at each site?", among=(RED, BLUE), default=marked,
        hint="Press a slot's number again for the next of Red, Blue.",
    )  # fmt: skip


def test_the_map_is_tallied_if_no_site_that_keeps_its_cards_was_skipped():
    table = at_step_3(by_hand({3: ["Great Spire"]}))
    table.say(told([1], {1: ["Keep"]}, skip_cards=True)).to_step(4)
    assert table.world.tallied is True
    assert whole_map.told_so_far(table.state).skip_cards


def test_the_example_of_the_law():
    start = world({1: ["Great Spire", "Tents"], 4: ["Hall of Debate"], 6: ["Keep"], 7: ["Wolves"]})
    table = at_step_3(start).say(told([2, 6]), None)
    check(table.asked, Confirm, topics.MAP, "Lay out the new map.", default=(), acts=True)
    new = table.enter().world.map
    assert new[:2] == (up("Lush Coast"), up("River", "Keep"))
    assert [site.faceup for site in new[2:6]] == [True, False, False, False]
    assert new[6:] == (up("Plains", "Fallen Spire"), up("Charming Valley", "Hall of Mockery"))
    assert len({site.name for site in new} & set(SITES)) == 8
    assert (table.event(MapCleaned).map, table.event(MapCleaned).flipped) == (new, (3,))
    assert table.event(MapCleaned).fates[6] == Fate(7, start.site(7), Reason.LOST, None)
    assert table.state.pile(Pile.CLEARED) == ("Tents", "Wolves")
    assert (table.world.mapped, table.world.tallied) == (True, True)


def test_a_ruled_ruin_goes_to_the_back_and_an_unruled_one_is_lost_with_its_relics():
    start = world({1: ["Fallen Spire", "Keep"]}, relic_deck=RELICS[1:])
    start = start.with_site(2, up("Mine", "Hall of Mockery", relics=RELICS[:1]))
    table = at_step_3(start).say(told([1])).to_step(4)
    assert fates(table) == {1: (Reason.RULED_RUIN, 8)}
    assert table.event(MapCleaned).fates[1].reason is Reason.LOST_RUIN
    assert table.world.site(8) == up("Plains", "Fallen Spire", "Keep")
    assert RELICS[0] in table.world.relic_deck


def test_a_site_that_was_just_returned_can_come_straight_back():
    def dealt(secret):
        table = at_step_3(secret=secret).say(told([1])).to_step(4)
        return {site.name for site in table.world.map[1:]}

    names = dealt("one") | dealt("two") | dealt("three")
    assert names & set(A_TO_H[1:])
    assert "Plains" not in names


def test_the_app_deals_sites_in_the_order_that_chance_gives_them():
    table = at_step_3().to_step(4)
    assert tuple(s.name for s in table.world.map) == table.state.chance.shuffled("sites", SITES)[:8]


def test_a_table_may_name_the_sites_that_it_turns_up():
    table = at_step_3(by_hand({5: ["Tents"]})).say(told([1]), None)
    check(
        table.asked, NameCards, topics.MAP, "Optional: name the sites turned up",
        accepts=(Kind.SITE,), unnamed=True, most=2, default=(), acts=True,
    )  # fmt: skip
    table.refuses(("Plains",), "Plains stays on the map, so it can't be a new site too.")
    table.say(("River",))
    assert table.world.map == (
        up("Plains"),
        Site(),
        up("River"),
        Site(),
        Site(),
        up("?Site"),
        Site(),
        Site(),
    )
    assert table.state.pile(Pile.CLEARED) == ("?Denizen",)


def test_a_table_is_asked_for_no_more_names_than_sites_turn_up():
    assert (
        at_step_3(by_hand()).say(told([1, 2, 3]), None).asked.prompt
        == "Optional: name the site turned up"
    )
    assert isinstance(at_step_3(by_hand()).say(told(range(1, 7)), None).asked, Confirm)


def test_warbands_that_were_told_early_are_not_asked_for_again():
    table = won(None, RED).tell(topics.RULERS, (Ruler(1, RED),)).enter()
    assert table.rest_of_step() == [topics.PLAYERS, topics.CITIZENS, topics.CROWN, topics.OFFER]
    assert table.rest_of_step() == [topics.MAP_CARDS, topics.MAP]


def test_the_whole_map_is_written_down_as_an_answer_for_each_ruled_site():
    state = at_step_3(world({2: ["Keep"]})).say(told([1, 2], {1: ["Tents"]})).state
    assert [state.answer(topics.SITE, slot).answer for slot in (1, 2)] == [("Tents",), ("Keep",)]


def test_cards_may_be_skipped_when_step_3_asks_for_them_after_an_offer():
    table = won(by_hand(), RED).until(topics.WHOLE_MAP).say(told({1: RED}), ())
    table.say(told({1: RED}, {1: ["Keep"]}, skip_cards=True))
    assert whole_map.cards_skipped(table.state)
    assert whole_map.told_so_far(table.to_step(4).state).skip_cards


def test_a_site_named_as_turned_up_is_not_taken_for_one_that_stays():
    state = (
        at_step_3(by_hand()).say(told([1]), None).state.holding(Decision(topics.MAP, ("River",)))
    )
    *_, naming = s3_clean_up_map.questions(state)
    assert naming.record(state, ("River",)) == state
