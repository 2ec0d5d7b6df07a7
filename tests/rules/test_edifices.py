"""What step 3 asks about edifices: building, repairing and the Forest Temple."""

import pytest
from attrs import evolve

from chronicle_tui.core import view
from chronicle_tui.core.decisions import Decision
from chronicle_tui.core.oath.cards import VISIONS, Kind
from chronicle_tui.core.oath.terms import SLOTS, Suit
from chronicle_tui.core.questions import (
    NameCards,
    PickMany,
    PickOne,
)
from chronicle_tui.rulesets.base import topics
from chronicle_tui.rulesets.base.answers import Build, Repair
from chronicle_tui.rulesets.base.events import EdificeBuilt, Reason, RuinRepaired
from chronicle_tui.rulesets.base.state import Pile
from chronicle_tui.rulesets.base.steps import s3_clean_up_map, s3_edifices
from tests.rules.step_3 import alone, at_step_3, fates, slots
from tests.rules.table import (
    ARCANE,
    BEAST,
    DISCORD,
    HEARTH,
    NOMAD,
    ORDER,
    PICK_ONE,
    RED,
    by_hand,
    check,
    legal,
    told,
    up,
    why_nots,
)
from tests.support.worlds import world

NOT_RULED = "Nothing is built or repaired at a site that is not ruled."
CROWDED = "A site holds one edifice or ruin at most."
EDIFICES = [
    (DISCORD, "Festival District", "Squalid District"),
    (ARCANE, "Great Spire", "Fallen Spire"),
    (ORDER, "Sprawling Rampart", "Bandit Rampart"),
    (HEARTH, "Hall of Debate", "Hall of Mockery"),
    (BEAST, "Forest Temple", "Ruined Temple"),
    (NOMAD, "Ancient Forge", "Broken Forge"),
]
DISCORD_TAKEN = "The Discord edifice is on the map, not in the Archive."


def test_an_exile_marks_their_own_colour_and_builds_nothing():
    table = alone()
    assert table.asked.prompt == "Which sites have Red warbands? Give their cards too."
    assert table.say(told({3: RED})).rest_of_step() == [topics.MAP]
    assert fates(table) == {3: (Reason.RULED, 1)}


def test_an_unruled_broken_forge_is_asked_about_since_it_can_flip_itself():
    table = at_step_3(world({4: ["Broken Forge"], 5: ["Fallen Spire"]})).say(told([1]))
    check(
        table.asked, NameCards, topics.SITE, "The Charming Valley: which cards are there now?",
        accepts=(Kind.DENIZEN, Kind.EDIFICE, Kind.SITE), most=12, default=("Broken Forge",), slot=4,
        hint="The Broken Forge can flip itself in play.",
    )  # fmt: skip
    assert table.say(("Ancient Forge",)).rest_of_step() == [topics.BUILD, topics.MAP]
    assert fates(table) == {1: (Reason.RULED, 1), 4: (Reason.FALLS_TO_RUIN, 8)}
    assert table.warnings == []


def test_every_build_and_repair_is_listed_with_the_legal_ones_first():
    cards = {
        1: ["Wolves"], 2: ["Tents", "Scryer"], 3: ["Squalid District", "Keep"], 4: ["Elders"],
        5: ["Great Spire", "Garrison"], 6: ["Hall of Mockery"], 7: ["Rangers"],
    }  # fmt: skip
    table = at_step_3(world(cards, names={4: "Drowned City"}, facedown=[7])).say(told([2, 3, 4, 5]))
    about = [(option.slot, option.suit) for option in table.asked.options[:3]]
    assert about == [(0, None), (2, Suit.NOMAD), (3, None)]
    plain = tuple(evolve(option, slot=0, suit=None) for option in table.asked.options)
    check(
        evolve(table.asked, options=plain), PickOne, topics.BUILD,
        "Does the winner build an edifice, or repair a ruin?",
        options=[
            (None, "Not this time"),
            (Build(2, "Tents"), "Ancient Forge at the Lush Coast, for Tents", "", True),
            (
                Repair(3, "Squalid District"), "Repair the Squalid District at the Fertile Valley",
                "", True,
            ),
            (Build(1, "Wolves"), "Forest Temple at the Plains, for Wolves", NOT_RULED, True),
            (Build(2, "Scryer"), "Festival District at the Lush Coast, for Scryer", DISCORD_TAKEN),
            (Build(3, "Keep"), "Sprawling Rampart at the Fertile Valley, for Keep", CROWDED),
            (
                Build(4, "Elders"), "Ancient Forge at the Drowned City, for Elders",
                "Nothing is ever built at the Drowned City.", True,
            ),
            (Build(5, "Garrison"), "Sprawling Rampart at the Great Slum, for Garrison", CROWDED),
            (
                Repair(6, "Hall of Mockery"), "Repair the Hall of Mockery at the River", NOT_RULED,
                True,
            ),
        ],
        default=None, hint="The edifice replaces a denizen of its suit. The map shows the result.",
    )  # fmt: skip


def test_an_exile_builds_only_by_a_house_rule():
    table = alone(world({1: ["Tents"]})).say(told({1: RED}))
    work = Build(1, "Tents")
    why = "Only the Chancellor or a Citizen may build or repair."
    assert why_nots(s3_edifices.choice(table.state)) == {work: why}
    table.tell(topics.BUILD, work, house_rule=True).to_step(4)
    assert table.world.site(1).cards == ("Ancient Forge",)


def test_a_build_puts_its_denizen_safely_in_the_world_deck():
    table = at_step_3(world({2: ["Tents", "Keep"]})).say(told([2]), Build(2, "Tents"), ())
    assert table.event(EdificeBuilt) == EdificeBuilt(2, "Ancient Forge", "Tents")
    assert table.world.site(1) == up("Lush Coast", "Ancient Forge", "Keep")
    assert table.state.pile(Pile.SAFE) == ("Tents",)


def test_a_repaired_site_goes_to_the_front():
    table = at_step_3(world({5: ["Fallen Spire", "Keep"]}))
    table.say(told([5]), Repair(5, "Fallen Spire"), ())
    assert table.event(RuinRepaired) == RuinRepaired(5, "Great Spire")
    assert table.world.site(1) == up("Great Slum", "Great Spire", "Keep")


def test_building_on_an_unnamed_denizen_asks_for_its_suit():
    start = by_hand(
        {1: ["?Denizen", "?Denizen"], 2: ["?Order"], 3: ["Squalid District"]}, names={1: "?Site"}
    )
    table = at_step_3(start).say(told([1, 2]))
    assert [option.label for option in table.asked.options[1:3]] == [
        "An edifice at the top Cradle site",
        "Sprawling Rampart at the Lush Coast, for its Order denizen",
    ]
    assert legal(table.asked) == [None, Build(1, "?Denizen"), Build(2, "?Order")]
    check(
        table.say(Build(1, "?Denizen")).asked, PickOne, topics.BUILD_SUIT,
        "Which edifice? It matches the denizen that it replaces.",
        options=[
            (suit, f"{name} ({suit})", DISCORD_TAKEN if suit is DISCORD else "")
            for suit, name, _ in EDIFICES
        ],
        default=ARCANE, unsure=PICK_ONE,
    )  # fmt: skip
    assert s3_clean_up_map.plan(table.state).map[0].cards == ("?Denizen", "?Denizen")
    table.say(NOMAD, ())
    assert table.event(EdificeBuilt) == EdificeBuilt(1, "Ancient Forge", "?Nomad")
    assert table.world.site(1).cards == ("Ancient Forge", "?Denizen")


def test_skipped_cards_are_forgotten_but_for_edifices_and_any_ruled_site_may_be_built_on():
    table = at_step_3(by_hand({1: ["Tents"], 2: ["Keep"], 3: ["Great Spire", "Wolves"]}))
    table.say(told([1, 2], {2: ["Keep"]}, skip_cards=True))
    assert [site.cards for site in table.world.map[:3]] == [(), ("Keep",), ("Great Spire",)]
    assert (table.world.tallied, set(table.world.deck)) == (False, {"?Denizen", *VISIONS})
    assert legal(table.asked) == [None, Build(1, "?Denizen"), Build(2, "Keep")]
    table.say(Build(1, "?Denizen"), ORDER, ())
    assert (table.world.site(1).cards, table.world.tallied) == (("Sprawling Rampart",), False)
    assert len(table.world.denizens) == 53


def test_a_temple_built_now_brings_the_question_about_beasts():
    cards = {1: ["Wolves"], 2: ["Rangers", "Keep"], 3: ["Great Spire", "Birdsong"], 4: ["Tents"]}
    table = at_step_3(world(cards)).say(told([1]), Build(1, "Wolves"))
    check(
        table.asked, PickMany, topics.BEASTS, "Which other sites have a Beast card?",
        options=slots(
            {1: "The winner rules it, so it stays anyway.", 3: "Its edifice keeps it anyway."}
        ),
        default=(2,), hint="The Forest Temple is intact, so they stay.",
    )  # fmt: skip
    asked = table.enter().asked
    assert (asked.key, asked.default, asked.fill_in) == (
        (topics.SITE, 2),
        ("Rangers", "Keep"),
        True,
    )
    table.to_step(4)
    assert fates(table) == {
        1: (Reason.RULED, 1),
        2: (Reason.TEMPLE, 2),
        3: (Reason.FALLS_TO_RUIN, 8),
    }
    assert table.world.site(2).cards == ("Rangers", "Keep")


def test_an_unruled_temple_saves_beasts_as_it_falls_and_a_saved_ruin_goes_to_the_back():
    cards = {1: ["Fallen Spire", "Wolves"], 2: ["Forest Temple", "Rangers"]}
    table = at_step_3(world(cards)).to_step(4)
    assert fates(table) == {1: (Reason.TEMPLE, 7), 2: (Reason.FALLS_TO_RUIN, 8)}
    assert table.world.site(8).cards == ("Ruined Temple",)


@pytest.mark.parametrize(("make", "found"), [(world, ("Tents",)), (by_hand, ("Tents", "?Beast"))])
def test_the_table_is_believed_about_where_the_beasts_are(make, found):
    start = make({1: ["Forest Temple"], 2: ["Rangers", "Keep"], 4: ["Tents"]}, facedown=[5])
    table = at_step_3(start).say(told([1], {4: ["Tents"]}), None, (4, 5))
    assert (table.world.site(2).cards, table.world.site(5).faceup) == (("Keep",), True)
    assert (table.asked.key, table.asked.default) == ((topics.SITE, 4), found)


def test_beasts_are_not_named_where_cards_are_skipped_nor_asked_for_where_all_sites_stay():
    table = at_step_3(by_hand({1: ["Forest Temple"]})).say(told([1], skip_cards=True), None, (2,))
    assert table.rest_of_step() == [topics.MAP]
    assert list(fates(table)) == [1, 2]
    table = at_step_3(world({1: ["Forest Temple"]})).say(told(SLOTS))
    assert table.rest_of_step() == [topics.BUILD, topics.MAP]


def test_an_unrecorded_box_is_asked_where_its_edifices_stand_and_which_they_are():
    start = by_hand({1: ["Squalid District"]}, mapped=False)
    table = at_step_3(start).say(told([]))
    check(
        table.asked, PickMany, topics.EDIFICES, "Which sites have an edifice or a ruin?",
        options=slots({}), default=(1,),
    )  # fmt: skip
    taken = {DISCORD: DISCORD_TAKEN}
    check(
        table.say((1, 4)).asked, PickOne, topics.EDIFICE,
        "Which one stands at the middle of the Provinces?",
        options=[
            *((name, f"{name} ({suit})", taken.get(suit, "")) for suit, name, _ in EDIFICES),
            *((ruin, f"{ruin} (ruin)", taken.get(suit, "")) for suit, _, ruin in EDIFICES),
        ],
        default="Great Spire", unsure=PICK_ONE, slot=4,
    )  # fmt: skip
    assert table.say("Hall of Debate").world.site(4).cards == ("Hall of Debate",)
    assert table.to_step(4).world.mapped is True


def test_a_site_said_to_have_an_edifice_is_faceup():
    table = at_step_3(by_hand(facedown=[4], mapped=False)).say(told([]), (4,))
    assert table.world.site(4).faceup is True


def test_an_exile_who_builds_by_a_house_rule_is_asked_for_the_suit_too():
    table = alone(by_hand({1: ["?Denizen"]})).say(told({1: RED}))
    table.tell(topics.BUILD, Build(1, "?Denizen"), house_rule=True)
    assert table.asked.topic is topics.BUILD_SUIT


def test_nothing_is_built_on_a_denizen_that_turns_out_not_to_be_there():
    table = at_step_3(world({1: ["Tents"]})).say(told([1]), Build(1, "Tents"))
    foreseen = view.preview(table.state, Decision(topics.SITE, ("Keep",), 1), spoilers=False)
    assert foreseen.plan.map[0].cards == ("Keep",)
