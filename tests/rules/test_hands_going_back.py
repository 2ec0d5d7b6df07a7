"""The moves from one telling of a Chronicle to another: their words, places and effects.

`going_back.txt` has them, to be read. After a change that is meant, SNAPSHOTS=write renews it, with
-n0. That hands can follow them to the right box is for tests/storage/test_evenings.py.
"""

from functools import cache
from pathlib import Path

import pytest
from attrs import asdict, evolve

from chronicle_tui.core import moves, view
from chronicle_tui.core.decisions import Decision
from chronicle_tui.core.game import Game, Story, next_game
from chronicle_tui.core.oath.terms import Oath
from chronicle_tui.core.work import Work
from chronicle_tui.rulesets.base import RULESET, topics
from chronicle_tui.rulesets.base.answers import Build, Draw, Repair
from chronicle_tui.rulesets.base.box import unrecorded_box
from chronicle_tui.rulesets.base.checklists.goal import Goal
from chronicle_tui.rulesets.base.checklists.setup import setup_actions
from chronicle_tui.rulesets.base.order import FINISHED
from tests.rules.table import BLUE, CHANCELLOR, HEARTH, ORDER, RED, WHITE, Table, by_hand, told
from tests.support.snapshots import paragraphs

FILE = Path(__file__).with_name("going_back.txt")
CARDS = {1: ["Tents", "Wolves"], 3: ["Keep", "Great Spire"], 4: ["Broken Forge"]}
START = by_hand(CARDS, facedown=[8], citizens=(WHITE,))
RED_WON = {"WINNER": RED, "WHOLE_MAP": told({1: RED, 2: RED})}
HEALED, THREE = {"DRAW": Draw.HEAL}, {"WHOLE_MAP": told([1, 2, 3])}
RELICS = {"start": by_hand({}, names={2: "Mine", 3: "Drowned City"})}
UNNAMED = {"start": by_hand({5: ["?Denizen"] * 2}, facedown=[5, 6]), "WHOLE_MAP": told([1])}
TRACKED = {"start": by_hand(CARDS, tracked=True)}
UNCOUNTED = {"start": by_hand(archive=("?Denizen",) * 138, dispossessed=("?Denizen",) * 6)}
UNRECORDED = {"start": unrecorded_box(9, Oath.SUPREMACY)}
SKIPPING = {"WHOLE_MAP": told([1, 2], skip_cards=True)}
SET_UP = 10  # after step 8, with the next game's setup ticked


def chronicled(step, start=START, **given):
    """Up to that step. The Chancellor rules the first two sites, and adds Order."""
    table, answers = Table(start), {topics.WHOLE_MAP: told([1, 2]), topics.SUIT: ORDER}
    answers |= {getattr(topics, name): answer for name, answer in given.items()}
    while table.state.step < min(step, FINISHED):
        table.say(answers.get(table.asked.topic, table.asked.default))
    return table


def played(step, **given):
    return view.goal(chronicled(step, **given).state, None, spoilers=False)


@cache
def goals(name):
    step, followed, now, given = CASES[name]
    return played(step, **followed), played(now, **given)


def level(name):
    step, goal = CASES[name][0], goals(name)[0]
    table = moves.level(2, goal)
    for action in setup_actions(goal.next_game, ()) if step == SET_UP else ():
        table = action.effect(table)
    return table


# The step and the answers that hands followed, and then those that the record has now.
CASES = {
    "step 2 undone": (3, RED_WON | {"OFFER": (BLUE,)}, 1, RED_WON),
    "step 3 undone": (4, {}, 3, {}),
    "step 3 undone, with relics": (7, RELICS, 3, RELICS),
    "a repair undone": (4, {"WHOLE_MAP": told([1, 4]), "BUILD": Repair(4, "Broken Forge")}, 3, {}),
    "step 4 undone": (5, {}, 4, {}),
    "a healing undone": (5, HEALED, 4, {}),
    "steps 6 and 7 undone": (8, {}, 6, {}),
    "all from step 4 undone": (FINISHED, HEALED, 4, {}),
    "the setup undone": (SET_UP, {}, 8, {}),
    "another suit": (6, {}, 6, {"SUIT": HEARTH}),
    "another suit, tracked": (6, TRACKED, 6, TRACKED | {"SUIT": HEARTH}),
    "another suit, after step 8": (FINISHED, {}, FINISHED, {"SUIT": HEARTH}),
    "another suit, after the setup": (SET_UP, {}, SET_UP, {"SUIT": HEARTH}),
    "another oath, after the setup": (SET_UP, {}, SET_UP, {"OATH": Oath.DEVOTION}),
    "another Citizen, after the setup": (SET_UP, RED_WON, SET_UP, RED_WON | {"OFFER": (BLUE,)}),
    "a site more, after the setup": (SET_UP, {}, SET_UP, THREE),
    "a site fewer": (6, {}, 6, {"WHOLE_MAP": told([1])}),
    "a site fewer, after step 8": (FINISHED, {}, FINISHED, {"WHOLE_MAP": told([2])}),
    "a site more": (7, {}, 7, THREE),
    "an unnamed site more": (5, UNNAMED, 5, UNNAMED | {"WHOLE_MAP": told([1, 5])}),
    "a ruin after all": (6, THREE, 6, {}),
    "another build": (5, {"BUILD": Build(1, "Wolves")}, 5, {}),
    "a late build": (5, {}, 5, {"BUILD": Build(1, "Wolves")}),
    "another winner": (7, {}, 7, RED_WON),
    "the Chancellor after all": (6, RED_WON | {"OFFER": (BLUE,)}, 6, {"WINNER": CHANCELLOR}),
    "a healing that was due": (6, {}, 6, HEALED),
    "a healing that was not": (6, HEALED, 6, {}),
    "a healing of unknown cards": (6, UNCOUNTED, 6, UNCOUNTED | HEALED),
    "a healing of unknown cards undone": (5, UNCOUNTED | HEALED, 4, UNCOUNTED),
    "a healing undone in an unrecorded box": (5, UNRECORDED | HEALED, 4, UNRECORDED),
    "a site more, with the cards skipped": (
        6,
        SKIPPING,
        6,
        {"WHOLE_MAP": told([1, 2, 5], skip_cards=True)},
    ),
    "step 3 undone after step 8": (FINISHED, {"BUILD": Build(1, "Wolves")}, 3, {}),
    "the quick way": (0, {}, FINISHED, {}),
    "the quick way, with a healing": (0, TRACKED, FINISHED, TRACKED | HEALED),
}


def spelled(value):
    if isinstance(value, dict):
        return " ".join(f"{key}={spelled(each)}" for key, each in value.items() if each)
    return f"[{', '.join(map(spelled, value))}]" if isinstance(value, list | tuple) else str(value)


def described(name):
    work = Work.of(level(name), goals(name)[1])
    work, lines = work.brief() if CASES[name][0] == 0 else work, [f"## {name}"]
    for action, before, after in zip(work.actions, work.tables, work.tables[1:], strict=False):
        parts = ("step", "short", "take", "put", "at", "asks", "loss")
        lines += [action.line, f"    {spelled({part: getattr(action, part) for part in parts})}"]
        old, new = (asdict(evolve(each, found=(), ended=(), vow=None)) for each in (before, after))
        changes = {key: each for key, each in new.items() if each != old[key]}
        jobs = {"done": sorted({*after.done} - {*before.done})}
        jobs["undone"] = sorted({*before.done} - {*after.done})
        sites = [asdict(each) for each in after.sites if each not in before.sites]
        lines.append(f"    {spelled(changes | jobs | {'sites': sites})}".rstrip())
    return "\n".join(filter(None, lines))


@cache
def recorded():
    return paragraphs(FILE, described, CASES)


@pytest.mark.parametrize("name", CASES)
def test_the_moves_are_as_they_were_read(name):
    assert described(name) == recorded()[name]


@pytest.mark.parametrize("name", CASES)
def test_after_some_of_them_the_rest_are_what_is_owed(name):
    goal = goals(name)[1]
    work = Work.of(level(name), goal)
    for ticked, table in list(enumerate(work.tables))[::4]:
        assert Work.of(table, goal, since=work.tables[0]).left == work.actions[ticked:]
    assert Work.of(work.tables[-1], goal).actions == ()


@pytest.mark.parametrize("given", [{}, TRACKED | HEALED, RED_WON])
def test_a_finished_chronicles_results_want_the_same_table_as_its_answers(given):
    state = chronicled(FINISHED, **given).state
    game = next_game(Game(state.start), state, Story(), ())
    wanted, after = view.goal(state, None, spoilers=False), view.goal_after(game, by_hand=True)
    assert evolve(after, next_game=None, to_find=()) == evolve(wanted, next_game=None, to_find=())
    assert (after.next_game.world, {*after.to_find}) == (wanted.next_game.world, {*wanted.to_find})
    assert (after.winner, after.tracked) == (state.winner, state.start.tracked)
    dealt = view.goal_after(game, by_hand=False)
    assert (dealt.tracked, dealt.to_find) == (False, ())
    imported = view.goal_after(evolve(game, chronicle=None), by_hand=True)
    assert imported == Goal(scene=after.scene, winner=state.winner, next_game=imported.next_game)
    assert imported.next_game.world == after.next_game.world


def test_the_open_steps_moves_are_its_own_screens_to_lead():
    table = chronicled(4).say(HEARTH)
    goal = view.goal(table.state, table.asked.decision(Draw.ADD), spoilers=False)
    work = Work.of(moves.level(2, played(5)), goal)
    assert (goal.open_step, [each.step for each in work.actions]) == (4, [0, 4, 4, 4])
    assert work.owed() == Work(goal, work.actions[:1], work.tables[:2], 0)
    assert evolve(work, ticked=3).owed() == Work(goal, work.actions[:3], work.tables[:4], 3)
    assert Work.of(moves.level(2, played(4)), goal).owed().actions == ()


def test_each_pair_of_hands_waits_only_for_its_own_moves_and_the_pool_for_the_map():
    work = Work.of(level("the quick way"), goals("the quick way")[1]).brief()

    def free(ticked):
        later = range(ticked, len(work.actions))
        begun = evolve(work, ticked=ticked)
        return [work.actions[n].step for n in later if begun.waits_for(n) is None]

    steps = [each.step for each in work.actions]
    assert (free(0), free(steps.index(5))) == ([1, 3, 4], [5, 6])
    assert work.waits_for(steps.index(5)) == work.actions[steps.index(3)]
    for action, before, after in zip(work.actions, work.tables, work.tables[1:], strict=False):
        assert action.effect(before) == after


def test_like_moves_share_no_line_while_only_some_are_made():
    work = Work.of(level("the quick way"), goals("the quick way")[1])
    first = next(n for n, each in enumerate(work.actions) if each.short == "Add 3 Order cards")
    lines = [evolve(work, ticked=first + made).brief() for made in (0, 1, 3)]
    assert [each.left[0].text for each in lines] == [
        "Add 3 Order, 2 Hearth and 1 Beast to the world deck, at random",
        "Put 2 Hearth cards from the Archive on the world deck",
        "Set all five Visions aside",
    ]
    assert [each.tables[each.ticked] for each in lines] == [
        work.tables[first + made] for made in (0, 1, 3)
    ]


@pytest.mark.parametrize(
    ("topic", "slot", "card", "shown"),
    [
        (topics.SITE, 1, "Tents", "Tents"),
        (topics.SITE_NAME, 1, "Mine", "Mine"),
        (topics.SITE_NAME, 8, "Mine", "?Site"),
        (topics.REMOVED, 0, "Tents", "?Denizen"),
        (topics.RELICS, 0, "Whistle", "?Relic"),
        (topics.PLAYERS, 0, RED, RED),
    ],
)
def test_an_answer_names_a_card_only_if_it_is_in_sight(topic, slot, card, shown):
    state, made = Table(START).state, Decision(topic, (card,), slot)
    assert view.decision(RULESET, made, state, spoilers=False) == Decision(topic, (shown,), slot)
    assert view.decision(RULESET, made, state, spoilers=True) == made
