"""The setups that the worked examples don't reach, and the secret of the Atlas."""

import pytest
from attrs import evolve

from chronicle_tui.core import chronicle, view
from chronicle_tui.core.game import Game
from chronicle_tui.core.oath.terms import Oath
from chronicle_tui.rulesets.foundations import RULESET, order, topics
from chronicle_tui.rulesets.foundations.cards import Foundation
from chronicle_tui.rulesets.foundations.world import UNSEEN, End, Site
from tests.foundations.table import (
    BLACK,
    BLUE,
    BROWN,
    FIRST_GAME,
    PLAIN,
    RED,
    WHITE,
    YELLOW,
    corrected,
    lines,
    names,
    new_box,
    perform,
    setup,
)

AFTER = perform(new_box(), FIRST_GAME).world  # Red is Chancellor and Yellow a Citizen


def laid(world, *seats):
    return RULESET.box.set_up(world, seats)


def altering(*foundations):
    return AFTER.with_box(altered=foundations)


def test_a_citizen_takes_over_from_an_absent_chancellor_who_becomes_a_citizen():
    assert "Yellow takes over as Chancellor" in setup(AFTER, BLUE, YELLOW)
    world = laid(AFTER, BLUE, YELLOW)
    assert (world.chancellor, world.citizens) == (YELLOW, (RED,))


def test_the_table_draws_among_several_citizens():
    world = evolve(AFTER, citizens=(BLUE, YELLOW))
    assert "One of Blue and Yellow, at random, takes over" in setup(world, BLUE, YELLOW)
    assert laid(corrected(world, topics.HEIR, BLUE), BLUE, YELLOW).citizens == (RED, YELLOW)


def test_with_no_imperial_there_is_no_empire_whatever_legacies_are_active():
    before = altering(Foundation.FAVOR).with_lineage(BLUE, active=("Reformer",))
    world, said = laid(before, BLUE, WHITE), setup(before, BLUE, WHITE)
    assert (world.chancellor, world.citizens, world.box.altered) == (None, (), (Foundation.MAPS,))
    assert (len(names(world.map)), world.site(5).is_absent) == (4, True)
    assert world.site(3).cards == ("Cracked Rampart",)
    for words in ("Discard the Reliquary", "Limiter on round 4", "bandits to capacity", "explored"):
        assert words in said
    assert "takes the Darkest Secret" not in said


def test_from_the_forgotten_end_the_outermost_site_fills_the_lowest_slot():
    world = corrected(evolve(AFTER, atlas=AFTER.atlas[::-1]), topics.FILLED_FROM, End.FORGOTTEN)
    assert names(laid(world, RED, BLUE).map)[4:] == names(AFTER.atlas[:4])


@pytest.mark.parametrize(
    ("foundation", "words"),
    [
        (Foundation.MAPS, "Leave the other slots empty"),
        (Foundation.TRIBES, "Give each player 5 more favor. Each bank gets only 1 for each"),
        (Foundation.AMBITIONS, "Lay four legacies faceup"),
        (Foundation.FELLOWSHIP, "Red draws 3, Blue draws 2."),
        (Foundation.FAVOR, "Grand Council"),
        (Foundation.SECRET, "the Festival's marker"),
    ],
)
def test_each_altered_foundation_changes_the_setup(foundation, words):
    assert words in setup(altering(foundation), RED, BLUE)
    assert words not in setup(AFTER, RED, BLUE)


def test_five_players_have_richer_banks():
    assert "each bank 3 favor" in setup(AFTER, RED, BLUE, WHITE, YELLOW)
    assert "each bank 4 favor" in setup(AFTER, RED, BLUE, WHITE, YELLOW, BLACK)


def test_the_chancellor_starts_with_a_banner_only_if_the_oath_asks_for_it():
    assert "Red takes the P" not in setup(evolve(AFTER, oath=Oath.PROTECTION), RED, BLUE)
    assert "Red takes the People's Favor" in setup(evolve(AFTER, oath=Oath.PEOPLE), RED, BLUE)


def test_iron_hand_holds_the_kept_sites_only_if_its_holder_plays_both_games():
    world = AFTER.with_lineage(BLUE, active=("Iron Hand",))
    said = setup(evolve(world, keeper=BLUE), RED, BLUE)
    assert "one warband of Blue's" in said and "It may start on any site" in said
    assert "one purple warband" in setup(evolve(world, keeper=BLUE), RED, WHITE)
    assert "one purple warband" in setup(world, RED, BLUE)


def test_only_an_exile_lays_out_sites_by_rival_and_from_the_recent_end():
    world = AFTER.with_lineage(BLUE, active=("Rival",))
    assert "Rival: Blue may lay out" in setup(world, RED, BLUE)
    assert "Rival" not in setup(evolve(world, citizens=(BLUE,)), RED, BLUE)
    state = perform(world, PLAIN | {topics.RIVALS: (2,), topics.ATLAS_END: End.FORGOTTEN})
    assert names(state.pages[order.END].scene.map)[4:] == ["Mines", "Ancient City", *["?Site"] * 2]


def test_world_crafter_fills_the_map_from_either_end():
    world = AFTER.with_lineage(BROWN, active=("World Crafter",))
    assert "Brown fills the other slots from either end" in setup(world, RED, BROWN)


def all_that_is_shown(world):
    """Before, during and after a Chronicle whose setup takes the four Recent sites."""
    state, shown = chronicle.begin(world, ""), []
    while asked := chronicle.ask(state):
        decision = asked.decision(PLAIN.get(asked.topic, asked.default))
        tries = [asked.decision(each.value) for each in getattr(asked, "options", ())[:4]]
        shown += [view.scene(state, False), view.question(asked, (), False), view.told(state)]
        shown += [view.question(each, (), False) for each in RULESET.corrections(state)]
        if asked.topic is topics.ATLAS_END:
            shown += [view.preview(state, each, False) for each in tries]
        shown.append(view.preview(state, decision, False))
        state = chronicle.decide(state, decision).state
    for each in (world, state.world):
        shown += [setup(each, RED, BLUE), setup(each, BLUE, WHITE), *between_games(each)]
    return repr([*shown, lines(state)])


def between_games(world):
    hidden = view.game(Game(world), spoilers=False).world
    words = RULESET.descriptions
    return [hidden, words.world_json(hidden, False), list(words.scene_lines(hidden.scene()))]


SECRET = Site("Deep Woods", True, ("Mushrooms", "Fallen Spire"), sure=True, counted=True)


def names_the_secret(shown):
    return any(card in str(shown) for card in (SECRET.name, *SECRET.cards))


@pytest.mark.parametrize("place", [4, 19])
def test_nothing_without_spoilers_names_what_stays_in_the_atlas(place):
    atlas = (*AFTER.atlas[:place], SECRET, *AFTER.atlas[place + 1 :])
    assert not names_the_secret(all_that_is_shown(evolve(AFTER, atlas=atlas)))
    assert names_the_secret(all_that_is_shown(evolve(AFTER, atlas=(SECRET, *AFTER.atlas[1:]))))


@pytest.mark.parametrize(
    "world", [altering(Foundation.MAPS), AFTER.with_lineage(BLUE, active=("Rival",))]
)
def test_picking_an_end_shows_no_site_that_may_stay_in_the_atlas(world):
    world = evolve(world, atlas=(*[UNSEEN] * 18, SECRET, UNSEEN), filled_from=End.FORGOTTEN)
    assert not names_the_secret(between_games(world))
    assert names_the_secret(between_games(evolve(world, box=AFTER.box)))
