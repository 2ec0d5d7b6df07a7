"""The cards that change a task, and our rulings."""

import pytest
from attrs import evolve

from chronicle_tui.core.events import one
from chronicle_tui.core.oath.terms import Oath, Suit, Way
from chronicle_tui.core.refusal import Refusal
from chronicle_tui.rulesets.foundations import order, topics
from chronicle_tui.rulesets.foundations.cards import Foundation
from chronicle_tui.rulesets.foundations.events import Building, Scored
from chronicle_tui.rulesets.foundations.world import End, EndsBy, EraEnd
from tests.foundations.table import (
    AN_EMPIRE_FALLS,
    BLACK,
    BLUE,
    BROWN,
    FIRST_GAME,
    PINK,
    PLAIN,
    RED,
    WHITE,
    YELLOW,
    asked,
    before_the_fall,
    legacies,
    lines,
    new_box,
    perform,
    question,
    sites,
)

NAMED = PLAIN | {topics.SITES: FIRST_GAME[topics.SITES]}  # Red keeps slots 1 and 4


def holding(**active):
    return NAMED | {topics.LEGACIES: legacies(**active)}


def played(answers, world=None):
    return perform(world or new_box(), answers)


def said(state):
    return " ".join(lines(state))


def cards_at(state, slot):
    return state.pages[order.BUILD].scene.map[slot - 1].cards


def points(state):
    return {each.board: each.points for each in one(state.happened, Scored).points if each.points}


def offered(asking):
    return [option.value for option in asking.options if not option.why_not]


def test_the_cards_that_act_in_judging_are_told_of_and_never_asked_about():
    answers = holding(Blue=("Gatekeeper", "Steadfast"))
    assert question(new_box(), answers, topics.SPECIAL).default == ()
    for words in (
        "Gatekeeper (Blue) acts first",
        "Steadfast (Blue) spares its holder's others",
        "A pawn at the Stone Baths keeps it dormant",
        "a pawn at the Ruined Baths spares all",
    ):
        assert words in said(perform(new_box(), answers, until=topics.WORLD_TASK))


def test_the_public_row_is_given_out_only_if_the_game_had_one():
    public = new_box().with_box(altered=(Foundation.AMBITIONS,))
    assert "public row" in said(played(PLAIN, public))
    assert "public row" not in said(played(holding(Blue=("Gatekeeper",))))


def test_a_legacy_in_the_box_alters_and_blocks_its_foundation_but_has_no_power():
    world = new_box().with_lineage(PINK, active=("Wealthy", "The Ear"))
    state = played(PLAIN, world)
    assert state.world.box.altered == (Foundation.TRIBES,)
    assert topics.TURNED_BACK not in asked(state) and "The Ear" not in said(state)
    assert state.world.box.lineage(PINK).active == ("Wealthy", "The Ear")


def test_a_foundation_outlasts_its_legacy_until_the_beacon_turns_it_back():
    world = new_box().with_box(altered=(Foundation.TRIBES,))
    assert played(PLAIN, world).world.box.altered == (Foundation.TRIBES,)
    assert played(PLAIN | {topics.TURNED_BACK: Foundation.TRIBES}, world).world.box.altered == ()


@pytest.mark.parametrize("topic", [topics.WORLD_TASK, topics.BEACON_TASK, topics.OFFER])
def test_a_lineage_in_the_box_gets_no_task_or_offer(topic):
    assert {*offered(question(new_box(), PLAIN, topic))} <= {*PLAIN[topics.PLAYERS]}


def test_a_citizens_win_makes_the_old_chancellor_a_citizen_and_keeps_the_reliquary():
    won = {topics.WINNER: BLACK, topics.WAYS: (Way.SUCCESSOR,), topics.OFFER: ()}
    state = played(AN_EMPIRE_FALLS | won, before_the_fall())
    assert (state.world.chancellor, state.world.citizens) == (BLACK, (RED, WHITE))
    assert "White is now a Citizen" in said(state) and "Reliquary's relics" not in said(state)


def test_a_former_citizen_brings_no_site():
    state = played(AN_EMPIRE_FALLS | {topics.OFFER: (BLACK,)}, before_the_fall())
    assert "They bring no site" in said(state)


def test_the_ruined_temple_doubles_legacies_but_not_the_three():
    state = played(holding(Red=("Peacemaker",)) | {topics.SPECIAL: ("Ruined Temple",)})
    assert points(state) == {RED: 3 + 2 * 3}
    assert "first gains every bandit site" in said(state)


def test_chronicler_adds_points_that_cannot_be_given_away():
    answers = holding(Blue=("Chronicler",)) | {topics.CHRONICLED: (4, 2, 0, 0)}
    assert points(played(answers)) == {RED: 7, BLUE: 2}
    with pytest.raises(Refusal, match="earned only 3"):
        played(answers | {topics.SCORE: (0, 2, 0, 0)})


def test_reformer_works_only_for_a_winner():
    assert "Reformer: Red may rearrange" in said(state := played(holding(Red=("Reformer",))))
    assert state.world.deck is None
    assert "may rearrange" not in said(played(holding(Blue=("Reformer",))))


def test_the_hiding_place_keeps_a_relic_before_the_reliquary_is_filled():
    hiding = {topics.SPECIAL: ("Hiding Place",), topics.HOLDER["Hiding Place"]: RED}
    state = played(PLAIN | hiding)
    assert state.world.box.lineage(RED).relics == 1
    assert said(state).index("Hiding Place: Red") < said(state).index("in the Reliquary")


def test_a_winner_keeps_no_heirloom_unless_the_table_says_so():
    answers = holding(Red=("Heirloom",))
    assert played(answers).world.box.lineage(RED).relics == 0
    words = said(played(answers | {topics.HOLDER["Heirloom"]: RED}))
    assert words.index("Heirloom: Red") < words.index("in the Reliquary")


def test_the_ear_places_the_relics():
    assert "By The Ear, Blue looks at them" in said(played(holding(Blue=("The Ear",))))


def test_one_site_at_least_is_kept():
    with pytest.raises(Refusal, match="takes their pawn's"):
        played(PLAIN | {topics.KEPT: ()})


def test_rival_may_spare_any_card():
    state = played(holding(Blue=("Rival",)) | {topics.SPARED: ("Broken Forge", "Rangers")})
    assert [cards_at(state, slot) for slot in (5, 6, 8)] == [(), ("Broken Forge",), ("Rangers",)]


def test_the_hall_of_bandits_spares_only_ruins():
    answers = NAMED | {topics.SPECIAL: ("Hall of Bandits",)}
    assert offered(question(new_box(), answers, topics.SPARED)) == ["Broken Forge"]


def test_the_hall_of_ministers_shields_nothing_unless_the_table_says_so():
    answers = PLAIN | {topics.SITES: sites(("Mines",), ("Dunes", "Hall of Ministers", "Scouts"))}
    assert cards_at(played(answers), 2) == ("Hall of Ministers",)
    shielded = {topics.SPECIAL: ("Hall of Ministers",), topics.SPARED: ("Scouts",)}
    assert cards_at(played(answers | shielded), 2) == ("Hall of Ministers", "Scouts")


def test_an_edifice_arrives_intact():
    with pytest.raises(Refusal, match="arrives intact"):
        played(FIRST_GAME | {topics.EDIFICE: ("Cracked Rampart",)})


def test_only_an_imperial_great_architect_builds_and_with_any_suit():
    answers = holding(Blue=("Great Architect",))
    answers |= {topics.BUILD: 4, topics.EDIFICE: ("Towering Rampart",)}
    assert one(played(answers).happened, Building).by is RED
    state = played(answers | {topics.OFFER: (BLUE,)})
    assert cards_at(state, 4) == ("Towering Rampart",)
    assert "Blue buries one card" in said(state) and "edifice of any suit" in said(state)


def test_revolutionary_discards_ruins_too_but_no_intact_edifice():
    answers = FIRST_GAME | {topics.LEGACIES: legacies(Blue=("Revolutionary",))}
    loose = ["Hall of Mockery", "Wayside Inn", "Longbows", "Storyteller"]
    assert offered(question(new_box(), answers, topics.DISCARDED)) == loose
    state = played(answers | {topics.DISCARDED: ("Hall of Mockery", "Longbows")})
    assert (cards_at(state, 1), state.world.deck) == (("Wayside Inn",), 54)


def test_iron_hands_holder_keeps_sites_builds_and_scores():
    answers = holding(Blue=("Iron Hand",)) | {topics.KEPT: (1,)}
    state = played(answers)
    assert (state.world.chancellor, state.world.keeper) == (RED, BLUE)
    assert one(state.happened, Building).by is BLUE
    assert points(state) == {RED: 3, BLUE: 1}  # Longbows, and no 3


def test_beside_iron_hand_a_great_architect_builds_at_an_imperial_site():
    answers = holding(Red=("Great Architect",), Blue=("Iron Hand",))
    building = question(new_box(), answers, topics.BUILD)
    assert "Red" in building.prompt and offered(building) == [None, 3]


def test_an_exile_with_iron_hand_and_great_architect_builds_only_in_suit():
    state = played(holding(Blue=("Iron Hand", "Great Architect")) | {topics.BUILD: 4})
    assert "edifice of its suit" in said(state)


@pytest.mark.parametrize(
    ("world", "answers", "holder"),
    [
        (new_box(), NAMED, RED),  # who is crowned
        (new_box(), NAMED | {topics.OFFER: (BLUE,)}, BLUE),
        (before_the_fall(), AN_EMPIRE_FALLS, BLACK),  # a Citizen, who is then exiled
    ],
)
def test_iron_hand_returns_from_any_imperial(world, answers, holder):
    held = {topics.LEGACIES: legacies(**{holder: ("Iron Hand",)}), topics.SPECIAL: ("Iron Hand",)}
    state = played(answers | held, world)
    assert (state.world.box.holder("Iron Hand"), state.world.keeper) == (None, None)
    assert f"{holder} returns Iron Hand" in said(state)


@pytest.mark.parametrize(
    ("card", "board", "words"),
    [
        ("Reformer", RED, "Reformer: Red"),
        ("The Ear", RED, "By The Ear, Red"),
        ("Heirloom", BLUE, "Heirloom: Blue"),
        ("Great Architect", BLUE, "Blue buries"),
    ],
)
def test_a_legacy_that_wakes_works_for_the_rest_of_the_chronicle(card, board, words):
    world = new_box().with_lineage(board, active=(card,))
    answers = holding(**{board: ()}) | {topics.OFFER: (BLUE,), topics.BUILD: 4}
    assert words in said(played(answers, world))
    assert words not in said(played(answers | {topics.WOKEN: ()}, world))


def test_the_winner_may_not_vow_the_oath_that_stood_but_a_vision_forces_it():
    assert Oath.SUPREMACY not in offered(question(new_box(), PLAIN, topics.OATH))
    conquest = {topics.WAYS: (Way.VISION,), topics.VISION: "Vision of Conquest"}
    assert played(PLAIN | conquest).world.oath is Oath.SUPREMACY


def test_a_usurper_who_meets_a_vision_won_as_usurper():
    with pytest.raises(Refusal, match="won as Usurper"):
        played(PLAIN | {topics.WAYS: (Way.USURPER, Way.VISION)})


@pytest.mark.parametrize(
    ("end", "more"),
    [
        (EraEnd(EndsBy.SCORE, 2), {}),
        (EraEnd(EndsBy.GAMES, 1), {}),
        (EraEnd(EndsBy.DATE, 0), {topics.ERA_OVER: True}),
    ],
)
def test_an_era_ends_with_ties_shared_and_only_the_points_start_again(end, more):
    world = played(
        PLAIN | more | {topics.SCORE: (3, 2, 0, 0)}, new_box().with_box(era_end=end)
    ).world
    assert (world.eras[0].winners, world.pad, world.chancellor) == ((RED, BLUE), (), RED)


def test_oaths_of_loyalty_keeps_advisers_and_buries_the_tasks_one():
    state = played(holding(Blue=("Oaths of Loyalty",)) | {topics.LOYAL: (2,)})
    assert [state.world.box.lineage(board).advisers for board in (BLUE, YELLOW)] == [2, 1]
    assert "Blue buries one, by Oaths of Loyalty" in said(state)


def test_the_bright_beacon_takes_from_the_dispossessed_for_the_tasks_holder_only():
    state = played(holding(Yellow=("The Bright Beacon",)))
    assert topics.SUITS not in asked(state)
    assert (state.world.box.dispossessed, state.world.box.stacks) == (12, new_box().box.stacks)
    assert topics.SUITS in asked(played(holding(Blue=("The Bright Beacon",))))


def test_a_short_stack_brings_back_all_but_the_newest_six_and_may_still_be_short():
    stacks = tuple(2 if suit is Suit.ORDER else 20 for suit in Suit)
    world = new_box().with_box(stacks=stacks, stacked=102, dispossessed=33)
    state = played(PLAIN | {topics.DRAWN: (5,)}, world)
    box = state.world.box
    assert (box.stacks, box.stacked, box.dispossessed, state.world.size) == (None, 130, 6, 59)
    assert "Yellow looks at the 5" in said(state)


def test_explored_sites_come_from_either_end_and_other_slots_stay_empty():
    world = played(NAMED).world.with_box(altered=(Foundation.MAPS,))
    world = evolve(world, atlas=(*world.atlas[1:], world.atlas[0]))
    answers = PLAIN | {topics.WINNER: WHITE, topics.ENDS: (End.FORGOTTEN, End.RECENT)}
    laid = played(answers, world).pages[order.END].scene.map
    assert [site.name for site in laid[2:4]] == ["Mines", "Ancient City"]
    assert all(site.is_absent for site in laid[4:])


def test_an_end_that_nobody_remembers_forgets_the_atlas():
    answers = PLAIN | {topics.ATLAS_END: End.UNKNOWN, topics.PLAYERS: (RED, BLUE, YELLOW, BROWN)}
    stored_now, *older = played(answers | {topics.KEPT: (1,)}, played(NAMED).world).world.atlas
    assert (stored_now.name, {site.name for site in older}) == ("Salt Flats", {"?Site"})
