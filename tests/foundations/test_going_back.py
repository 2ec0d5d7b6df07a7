"""Which moves a change takes back, and which parts of a setup it makes owed."""

import pytest
from attrs import evolve

from chronicle_tui.core import moves, view
from chronicle_tui.rulesets.foundations import RULESET, topics
from chronicle_tui.rulesets.foundations.answers import Row
from chronicle_tui.rulesets.foundations.cards import Foundation
from chronicle_tui.rulesets.foundations.checklists.table import Job
from chronicle_tui.rulesets.foundations.world import EndsBy, EraEnd
from tests.foundations.starts import altering, played
from tests.foundations.table import BLUE, PLAIN, RED, WHITE, YELLOW, new_box

WHOSE = topics.HOLDER
STARS = "CLOSE_UP STORE"


def goal(answers, world=None):
    wanted = view.goal(played(answers, world), None, spoilers=False)
    return evolve(wanted, seats=(RED, BLUE, YELLOW))


def held(card, board, **more):
    said = {getattr(topics, name): answer for name, answer in more.items()}
    return {topics.SPECIAL: (card,), WHOSE[card]: board} | said


def loyal(board, count):
    return held("Oaths of Loyalty", board, LOYAL=(count,))


def taken_back(old, new, world=None):
    table = moves.level(1, goal(PLAIN | old, world))
    after = moves.moves(table, goal(PLAIN | new, world)).table
    return {job.name for job in after.lifted}


@pytest.mark.parametrize(
    ("old", "new", "jobs"),
    [
        ({topics.OFFER: (BLUE,)}, {topics.OFFER: (WHITE,)}, "KNEEL"),
        ({topics.BUILD: 1}, {topics.BUILD: 4}, f"BUILD {STARS}"),
        (
            held("Great Architect", RED, BUILD=1, OFFER=(BLUE,)),
            held("Great Architect", BLUE, BUILD=1, OFFER=(BLUE,)),
            f"BUILD {STARS}",
        ),
        (held("Revolutionary", RED), held("Revolutionary", BLUE), f"REVOLT {STARS}"),
        (held("The Ear", RED), held("The Ear", BLUE), f"SCATTER {STARS}"),
        (held("Heirloom", WHITE), held("Heirloom", BLUE), f"HEIRLOOM RELIQUARY SCATTER {STARS}"),
        (held("Hiding Place", RED), held("Hiding Place", BLUE), f"HIDE RELIQUARY SCATTER {STARS}"),
        (loyal(RED, 1), loyal(RED, 2), "LOYAL"),
        (loyal(RED, 1), loyal(WHITE, 1), "LOYAL"),
        ({}, loyal(BLUE, 0), "NINE SAVE SIX"),
        ({}, loyal(YELLOW, 0), "KEEP"),
        ({}, {topics.BEACON_TASK: RED}, "KEEP"),
        (
            held("The Bright Beacon", YELLOW),
            held("The Bright Beacon", RED, BEACON_TASK=RED),
            "PICK KEEP",
        ),
        ({}, {topics.CONSTELLATION: "The Inn", topics.RELIQUARY: (4,)}, ""),
    ],
)
def test_a_move_is_taken_back_when_its_particulars_change(old, new, jobs):
    assert taken_back(old, new) == {*jobs.split()}


@pytest.mark.parametrize("learnt", [("Steppe",), ("Ancient City", "Tents"), ("Steppe", "Tents")])
def test_naming_a_stored_site_afterwards_leaves_the_table_and_its_setup_alone(learnt):
    old, new = goal(PLAIN), goal(PLAIN | {topics.SITES: (Row(7, learnt),)})
    table = moves.level(1, old)
    for part in RULESET.checklists.setup_actions(old.next_game, old.seats, False):
        table = part.effect(table)
    assert [each.line for each in moves.moves(table, new).actions] == []


def test_a_site_that_was_taken_for_another_gets_its_denizens_back_as_the_ancient_city():
    def named(*sites):
        return {topics.SITES: tuple(Row(slot, (site, card)) for slot, site, card in sites)}

    old = named((6, "Ancient City", "Tents"), (7, "Steppe", "Wolves"))
    assert "STRIP" in taken_back(old, named((6, "Steppe", "Tents"), (7, "Ancient City", "Wolves")))


def test_another_winner_takes_back_all_that_was_the_old_ones():
    era = new_box().with_box(era_end=EraEnd(EndsBy.GAMES, 1))
    reformed = held("Reformer", RED)
    assert taken_back(reformed, held("Reformer", WHITE, WINNER=WHITE), era) == {
        *f"CROWN WAKE REFORM STRIP RELIQUARY SCATTER SCORE END_ERA {STARS}".split()
    }


def test_another_foundation_is_turned_back_in_place_of_the_first():
    world = altering(new_box(), Foundation.TRIBES, Foundation.SECRET)
    old, new = ({topics.TURNED_BACK: each} for each in world.box.altered)
    assert taken_back(old, new, world) == {Job.TURN_BACK.name}


def test_a_part_of_the_setup_is_owed_only_once_hands_have_passed_it():
    wanted = goal(PLAIN)
    parts = RULESET.checklists.setup_actions(wanted.next_game, wanted.seats, False)
    table = parts[2].effect(parts[0].effect(moves.level(1, wanted)))
    assert [each.line for each in moves.moves(table, wanted).actions] == [parts[1].line]


def test_the_ancient_city_gets_nothing_back_if_it_is_named_afterwards_and_then_kept():
    named = {topics.SITES: (Row(7, ("Ancient City", "Tents")),), topics.KEPT: (1, 4, 7)}
    assert "STRIP" not in taken_back({}, named)
    assert "STRIP" in taken_back({}, {topics.KEPT: (1, 4, 7)})


def test_a_foundation_that_turns_and_turns_back_is_set_up_again_both_times():
    plain, altered = goal(PLAIN), goal(PLAIN | {topics.ALTERED: (Foundation.FELLOWSHIP,)})
    table = moves.level(1, plain)
    for part in RULESET.checklists.setup_actions(plain.next_game, plain.seats, False):
        table = part.effect(table)
    for wanted, words in ((altered, "draws until"), (plain, "with no starting adviser")):
        made = moves.moves(table, wanted)
        assert made.actions[0].text.startswith(f"Set up again: Each player {words}")
        table = made.table
