"""Two whole Chronicles, worked out beforehand, with the setup after each."""

import pytest

from chronicle_tui.core.events import one
from chronicle_tui.core.oath.terms import Oath, Suit
from chronicle_tui.rulesets.foundations import order, topics
from chronicle_tui.rulesets.foundations.cards import Foundation
from chronicle_tui.rulesets.foundations.events import Building, Crowned, LegaciesJudged, Scored
from chronicle_tui.rulesets.foundations.world import End, Points
from tests.foundations.table import (
    AN_EMPIRE_FALLS,
    BLACK,
    BLUE,
    BROWN,
    FIRST_GAME,
    PINK,
    RED,
    WHITE,
    YELLOW,
    asked,
    before_the_fall,
    corrected,
    lines,
    names,
    new_box,
    perform,
    question,
    setup,
)


@pytest.fixture(scope="module")
def first():
    return perform(new_box(), FIRST_GAME)


@pytest.fixture(scope="module")
def fall():
    return perform(before_the_fall(), AN_EMPIRE_FALLS)


def active(world):
    return {each.board: each.active for each in world.box.lineages if each.active}


def test_the_first_setup_has_no_empire_and_normal_foundations():
    said = setup(new_box(), RED, BLUE, YELLOW)
    for words in (
        "take ten of each as the world deck. Two more of each suit are Dispossessed",
        "Oath of Supremacy",
        "Pick a random first player, and put the Usurper Limiter on round 4",
        "Fill all eight slots from the Recent end",
        "Give each bank 3 favor",
        "draws two legacies, and keeps one dormant",
        "Red draws 3, Blue draws 3, Yellow draws 3",
        "as the Mob's Favor and the Wandering Flame",
        "It may start on any site",
    ):
        assert words in said
    assert "Chancellor" not in said


def test_the_first_sun(first):
    assert active(first.world) == {RED: ("Peacemaker",), BLUE: ("Heirloom",)}
    crowned = one(first.happened, Crowned)
    assert (crowned.old, crowned.world_task, crowned.beacon_task) == (None, BLUE, YELLOW)
    assert one(first.happened, LegaciesJudged).holder("Heirloom") is BLUE  # announced by its name


def test_whoever_has_both_banners_passes_a_task_on():
    options = question(new_box(), FIRST_GAME, topics.BEACON_TASK).options
    assert [option.value for option in options if not option.why_not] == [RED, YELLOW]


def test_the_first_throne(first):
    world, after = first.world, first.pages[order.BUILD].scene.map
    assert (world.chancellor, world.citizens, first.kept) == (RED, (YELLOW,), (1, 4, 5, 7))
    assert [site.cards for site in after] == [
        ("Hall of Mockery", "Wayside Inn", "Longbows"),
        (),
        ("Tents", "Wolves"),
        ("Storyteller",),
        ("Towering Rampart",),
        (),
        (),
        (),
    ]
    assert one(first.happened, Building).buried == "Scouts"
    assert (world.box.reliquary, world.box.lineage(BLUE).relics) == (1, 1)
    assert "Heirloom: Blue puts one relic away for the next game. In secret." in lines(first)
    assert question(new_box(), FIRST_GAME, topics.SCORE).default == (3, 0, 0)
    assert one(first.happened, Scored).points == (
        Points(RED, 4),
        Points(BLUE, 0),
        Points(YELLOW, 1),
    )
    assert world.oath is Oath.DEVOTION


def test_the_first_world_and_beacon(first):
    box = first.world.box
    assert [box.lineage(board).advisers for board in (RED, BLUE, YELLOW)] == [0, 1, 1]
    assert (box.dispossessed, first.world.deck) == (18, 53)
    assert dict(zip(Suit, box.stacks, strict=True)) == {
        Suit.DISCORD: 20, Suit.ARCANE: 21, Suit.ORDER: 17, Suit.HEARTH: 21,
        Suit.BEAST: 19, Suit.NOMAD: 19,
    }  # fmt: skip


def test_the_first_atlas(first):
    assert names(first.world.map) == ["Golden Valley", "Salt Flats", "Dunes", "Buried Giant"]
    others = ["Mines", "Ancient City", "Steppe", "Green Shore"]
    assert names(first.world.atlas) == [*others, *["?Site"] * 16]


def test_the_setup_after_the_first_game(first):
    said = setup(corrected(first.world, topics.FILLED_FROM, End.RECENT), RED, BLUE, YELLOW)
    for words in (
        "refill no relic slot. The Hall of Mockery is now the Hall of Debate.",
        "Red takes the Grand Scepter and the end die, and one relic of the Reliquary",
        "Red takes the Darkest Secret.",
        "Red fills the other slots from the Recent end",
        "purple for Red and Yellow",
        "That is Hearth 6, Order 5, Beast 4, Nomad 4, Discord 3, Arcane 3.",
        "Red draws 3. Deal two",
    ):
        assert words in said


def test_the_sun_of_the_fall(fall):
    assert active(fall.world) == {
        WHITE: ("Scepter Bearer", "Steadfast"),
        BLACK: ("Circle of Swords",),
        PINK: ("Beloved", "The Needle"),
    }
    assert fall.world.box.altered == (Foundation.FELLOWSHIP,)
    crowned = one(fall.happened, Crowned)
    assert crowned.exiled == (RED, WHITE, BLACK)
    assert (crowned.world_task, crowned.beacon_task) == (PINK, BROWN)
    assert "Put the Reliquary's relics with the discarded ones." in lines(fall)


def test_the_throne_of_the_fall(fall):
    world = fall.world
    assert [site.cards for site in fall.pages[order.BUILD].scene.map] == [
        ("Towering Rampart",),
        ("Wizard School",),
        (),
        ("Wolves", "The Old Oak"),
        ("Mushrooms",),
        (),
        (),
        (),
    ]
    assert (world.chancellor, world.citizens, world.box.reliquary) == (PINK, (WHITE,), 0)
    assert any("The old Empire's sites rejoin." in line for line in lines(fall))
    assert Points(PINK, 9) in one(fall.happened, Scored).points
    assert world.oath is Oath.PEOPLE


def test_an_active_legacy_blocks_its_foundation(fall):
    assert topics.TURNED_BACK not in asked(fall)


def test_the_atlas_after_the_fall(fall):
    assert names(fall.world.map) == ["Riverbank", "Narrow Pass", "Deep Woods", "Hidden Place"]
    others = ["Painted Towers", "Steppe", "Sunken Isles", "Fair Isle"]
    assert names(fall.world.atlas) == [*others, *["?Site"] * 16]


def test_the_setup_after_the_fall(fall):
    world, seats = (
        corrected(fall.world, topics.FILLED_FROM, End.RECENT),
        (WHITE, BLACK, BROWN, PINK),
    )
    assert world.deck == 54
    assert world.ruleset.box.set_up(world, seats).site(5).cards == ("Cracked Rampart",)
    said = setup(world, *seats)
    for words in (
        "Pink takes the People's Favor.",
        "Read the setup power of Scepter Bearer and Circle of Swords.",
        "White draws 3, Black draws 3, Brown draws 2, Pink draws 2.",
        "Cradle first: 15, 15 and 14.",
    ):
        assert words in said
