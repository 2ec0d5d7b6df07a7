"""What hands are told about the boards and the map: the words, the lit places, the picture."""

import pytest
from attrs import evolve

from chronicle_tui.core.events import OathVowed
from chronicle_tui.core.moves import Action
from chronicle_tui.core.oath.terms import SLOTS, Oath
from chronicle_tui.rulesets.base import oddities, topics
from chronicle_tui.rulesets.base.checklists.lid import close_the_lid
from chronicle_tui.rulesets.base.events import (
    BoardsFlipped,
    EdificeBuilt,
    RelicsCleaned,
    RelicsDue,
    RuinRepaired,
    WorldPacked,
)
from chronicle_tui.rulesets.base.world import NO_SITE
from tests.rules.table import (
    ARCHIVE,
    BLUE,
    BOARDS,
    DECK,
    DISPOSSESSED,
    GOAL,
    LUGGAGE,
    RED,
    RELIC_DECK,
    SITE_DECK,
    WHITE,
    after,
    cleaning,
    counts,
    lines,
    pictures,
    scene,
    texts,
    todo,
    up,
)

BOX_ALL = Action("Box all pawns, warbands, favor and secrets", meanwhile="Everyone can help.")
STAYING = {slot: slot for slot in SLOTS}


def test_a_remark_asks_nothing_of_hands():
    assert todo(oddities.COUNT_OFF(47, 48)) == []


def test_step_1_swaps_the_goal_reference_or_keeps_it():
    vow = todo(vowed := OathVowed(Oath.SUPREMACY, Oath.PEOPLE, None))
    assert vow == [Action("Swap in the goal reference for the Oath of the People", at=GOAL)]
    assert after(vowed) == scene(oath=Oath.PEOPLE)
    same = todo(OathVowed(Oath.DEVOTION, Oath.DEVOTION, "Vision of Faith"), open_step=1)
    assert texts(same) == ["Keep the goal reference for the Oath of Devotion"]


def test_step_2_exiles_the_citizens_before_new_ones_flip():
    flips = todo(flipped := BoardsFlipped(True, (RED, BLUE), (WHITE,)))
    assert flips == [
        Action(
            "Flip Red and Blue to Exile", "A board that stayed in the box flips too.", at=BOARDS
        ),
        Action("Flip White to Citizen", "Leave all warbands on the map for now.", at=BOARDS),
    ]
    assert [each.citizens for each in pictures(flipped, scene(citizens=(RED, BLUE)))] == [
        (RED, BLUE),
        (),
        (WHITE,),
    ]
    assert texts(todo(BoardsFlipped(True, (), (RED,)))) == ["Flip Red to Citizen"]
    assert todo(BoardsFlipped(False, (), ()), open_step=2) == [
        Action("Leave every board on the side it is on", at=BOARDS)
    ]


def test_building_swaps_the_denizen_for_the_edifice():
    start = scene({2: up("Mine", "Keep", "Tents")})
    build = todo(built := EdificeBuilt(2, "Ancient Forge", "Tents"), start)
    assert build == [
        Action(
            "Build the Ancient Forge at the Mine",
            "It comes from the Archive. Put Tents on the world deck to make room.",
            take=ARCHIVE, put=(2, *DECK),
        )
    ]  # fmt: skip
    assert after(built, start) == scene({2: up("Mine", "Keep", "Ancient Forge")})


def test_building_with_no_names_points_by_suit_and_place():
    start = scene({4: up("?Site", "?Denizen")})
    build = todo(built := EdificeBuilt(4, "Ancient Forge", "?Nomad"), start)
    assert lines(build) == [
        "Build the Ancient Forge at the middle Provinces site. It comes from the Archive. "
        "Put the Nomad denizen on the world deck to make room."
    ]
    assert after(built, start) == scene({4: up("?Site", "Ancient Forge")})
    assert after(built, scene()) == scene()


@pytest.mark.parametrize(
    ("name", "where"), [("Mine", "the Mine"), ("?Site", "the top Provinces site")]
)
def test_repairing_flips_the_ruin(name, where):
    start = scene({3: up(name, "Fallen Spire")})
    repair = todo(repaired := RuinRepaired(3, "Great Spire"), start)
    assert repair == [
        Action("Flip the Fallen Spire over to the Great Spire", f"It stands at {where}.", at=(3,))
    ]
    assert after(repaired, start) == scene({3: up(name, "Great Spire")})


def test_step_3_ruins_clears_moves_deals_and_turns_up_in_that_order():
    sites = {
        1: up("Plains", "Great Spire", "Tents"),
        3: up("Wastes", "Broken Forge", "Keep", relics=("Map",)),
        6: up("River", "Wolves", "?Denizen"),
    }
    start = scene(sites, rulers=(RED,) * 8)
    plan = cleaning(start, {1: 8, 6: 1}, ruined=[1], flipped=(3,))
    steps = todo(plan, start)
    assert steps == [
        BOX_ALL,
        Action(
            "Flip the Great Spire to its ruin, the Fallen Spire",
            "It is at the Plains. Discard any denizens beside it.",
            short="Ruin the Great Spire, and clear its denizens", at=(1,),
        ),
        Action(
            "Return the Broken Forge to the Archive", "It lies at the Wastes.", take=(3,),
            put=ARCHIVE,
        ),
        Action(
            "Clear away 6 sites, and keep only the Plains and the River",
            "Denizens go to a discard pile, relics to the relic deck, sites to their deck.",
            short="Clear away 6 sites", take=(2, 3, 4, 5, 7, 8), put=RELIC_DECK + SITE_DECK,
        ),
        Action(
            "Move the Plains to the bottom of the Hinterland",
            "Its cards and relics go with it, Fallen Spire included.", take=(1,), put=(8,),
        ),
        Action(
            "Move the River to the top of the Cradle",
            "Its cards and relics go with it, Wolves included.", take=(6,), put=(1,),
        ),
        Action(
            "Shuffle the site deck, and deal 6 sites facedown",
            "One goes to each empty place. Nobody looks.", take=SITE_DECK, put=(2, 3, 4, 5, 6, 7),
        ),
        Action(
            "Turn up the top Provinces site", "Every region needs a faceup site.", asks=topics.MAP,
            at=(3,),
        ),
    ]  # fmt: skip
    _, boxed, ruined, returned, cleared, moved, *_, done = pictures(plan, start)
    assert boxed == scene(sites)
    assert ruined.map[0] == up("Plains", "Fallen Spire")
    assert returned.map[2] == up("Wastes", "Keep", relics=("Map",))
    assert cleared.map[1:5] == (NO_SITE,) * 4
    assert cleared.counts == counts(relic_deck=11, site_deck=21)
    assert (moved.map[0], moved.map[7]) == (NO_SITE, ruined.map[0])
    assert (done.map, done.counts) == (plan.map, counts(relic_deck=11))


@pytest.mark.parametrize(
    ("kept", "text"),
    [
        (8, None),
        (5, "Clear away the River, the Rocky Coast and the Salt Flats"),
        (
            4,
            "Clear away 4 sites, and keep only the Plains, the Lush Coast, the Fertile "
            "Valley and the Charming Valley",
        ),
        (0, "Clear away every site"),
    ],
)
def test_clearing_names_the_lost_sites_if_they_are_few(kept, text):
    plan = cleaning(scene(), {slot: slot for slot in SLOTS[:kept]})
    assert texts(todo(plan))[1:2] == ([text] if text else [])


def test_unnamed_sites_are_pointed_out_by_their_places():
    start = scene({1: up("?Site", "Broken Forge"), 2: up("?Site", "Great Spire"), 7: up("?Site")})
    steps = todo(cleaning(start, {2: 8}, ruined=[2]), start)
    assert [each.detail for each in steps[1:3]] == [
        "It lies at the top Cradle site.",
        "It is at the bottom Cradle site. Discard any denizens beside it.",
    ]
    assert texts(steps)[3:5] == [
        "Clear away 7 sites, and keep only the bottom Cradle site",
        "Move the bottom Cradle site to the bottom of the Hinterland",
    ]
    assert (
        texts(todo(cleaning(start, {n: n for n in SLOTS if n != 7}), start))[1]
        == "Clear away the middle Hinterland site"
    )


@pytest.mark.parametrize(
    ("name", "first", "again"),
    [("Mine", "the Mine", "the Mine"), ("?Site", "the top Cradle site", "the site you set aside")],
)
def test_sites_that_trade_places_need_one_set_aside(name, first, again):
    start = scene({1: up(name)})
    plan = cleaning(start, STAYING | {1: 2, 2: 1})
    steps = todo(plan, start)
    assert steps[1:] == [
        Action(
            f"Set {first} aside for now", f"Its new place is not free yet. {LUGGAGE}", take=(1,)
        ),
        Action("Move the Lush Coast to the top of the Cradle", LUGGAGE, take=(2,), put=(1,)),
        Action(f"Move {again} to the bottom of the Cradle", LUGGAGE, put=(2,)),
    ]
    assert after(plan, start).map == plan.map


def test_a_site_that_turns_up_is_shown_without_the_relics_that_step_6_will_deal():
    plan = cleaning(scene(), {}, flipped=(1,))
    plan = evolve(plan, map=(up("Mine", relics=("Map",)), *plan.map[1:]))
    assert after(plan).map[0] == up("Mine")


def test_step_6_boxes_the_scepter_tops_up_and_leaves_the_winners_relics_on_top():
    start = scene({2: up("Drowned City", relics=("?Relic",))})
    due = RelicsDue(2, "Drowned City", 2, ("?Relic",)), RelicsDue(3, "?Site", None, ())
    steps = todo(cleaned := RelicsCleaned(due, ()), start)
    how = "Deal facedown from the relic deck. If it has enough already, leave it."
    assert steps == [
        Action(
            "Put the Grand Scepter in the box by itself", "It doesn't matter who holds it.",
            short="Box the Grand Scepter",
        ),
        Action(
            "Shuffle the losers' relics into the relic deck", short="Shuffle in the losers' relics",
            put=RELIC_DECK,
        ),
        Action(
            "Top up the Drowned City to 2 relics", how,
            short="Top up the Drowned City", take=RELIC_DECK, put=(2,),
        ),
        Action(
            "Top up the top Provinces site to the relics printed on it", how,
            short="Top up the top Provinces site", take=RELIC_DECK, put=(3,),
        ),
        Action(
            "Shuffle the winner's relics with the Reliquary's",
            "Put them on top of the relic deck, and don't shuffle that again.",
            short="Winner's and Reliquary's go on top", put=RELIC_DECK,
        ),
    ]  # fmt: skip
    assert after(cleaned, start) == scene(
        {2: up("Drowned City", relics=("?Relic",) * 2)}, counts=counts(relic_deck=9)
    )


def test_step_7_stacks_the_map_from_the_bottom_so_that_slot_1_is_uppermost():
    start = scene({1: up("Plains", "Tents"), 3: up("?Site", relics=("?Relic",))})
    steps = todo(packed := WorldPacked(start.map, Oath.SUPREMACY, ()), start)
    assert steps == [
        Action(
            "Lay each site's cards and relics on top of it", "Flip and shuffle nothing.",
            short="Lay the cards on their sites", at=(1, 3),
            meanwhile="Three people can take a region each.",
        ),
        Action(
            "Start a stack with the Hinterland, bottom site first", "The River goes on last.",
            short="Stack the Hinterland", take=(6, 7, 8),
        ),
        Action(
            "Stack on it the Provinces, bottom site first", "The top Provinces site goes on last.",
            short="Stack the Provinces", take=(3, 4, 5),
        ),
        Action(
            "Stack on it the Cradle, bottom site first", "The Plains goes on last.",
            short="Stack the Cradle", take=(1, 2),
        ),
        Action(
            "Box the stack, the relic deck, the goal reference and the boards",
            "The boards keep their sides, and the relic deck its order.",
            short="Box the stack and the rest", take=RELIC_DECK + GOAL + BOARDS,
        ),
    ]  # fmt: skip
    assert pictures(packed, start)[-2].map == (NO_SITE,) * 8


def test_everything_else_goes_in_the_box_before_the_lid_closes():
    assert close_the_lid() == [
        Action("Box the world deck, just as it is stacked", take=DECK),
        Action(
            "Box the Archive and the Dispossessed, each by itself",
            "Edifices that are not on the map belong in the Archive.", take=ARCHIVE + DISPOSSESSED,
        ),
        Action("Box the site deck, apart from the map's stack", take=SITE_DECK),
        Action(
            "Box the two banners, the Oathkeeper title and the Reliquary",
            meanwhile="Everyone can help from here on.",
        ),
        Action(
            "Box the favor, the secrets, the dice and the markers",
            "Empty the banks and the boards.",
        ),
        Action(
            "Roll up the mat, and close the lid",
            "Look under the table first. Press p for a slip for the box, with the next setup.",
        ),
    ]  # fmt: skip
