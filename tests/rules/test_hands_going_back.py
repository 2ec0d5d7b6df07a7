"""The moves from one telling of a Chronicle to another: their words, places and effects.

`going_back.txt` has them, to be read. After a change that is meant, SNAPSHOTS=write renews it, with
-n0. That hands can follow them to the right box is for tests/storage/test_evenings.py.
"""

import os
from functools import cache
from pathlib import Path

import pytest
from attrs import asdict, evolve

from chronicle_tui.core import view
from chronicle_tui.core.engine import topics
from chronicle_tui.core.engine.answers import Build, Draw, Repair
from chronicle_tui.core.pieces.terms import FINISHED, Oath
from chronicle_tui.words import hands
from chronicle_tui.words.hands.setup import setup_actions
from tests.rules.table import BLUE, CHANCELLOR, HEARTH, ORDER, RED, WHITE, Table, by_hand, told

FILE = Path(__file__).with_name("going_back.txt")
CARDS = {1: ["Tents", "Wolves"], 3: ["Keep", "Great Spire"], 4: ["Broken Forge"]}
START = by_hand(CARDS, facedown=[8], citizens=(WHITE,))
RED_WON = {"WINNER": RED, "TABLE": told({1: RED, 2: RED})}
HEALED, THREE = {"DRAW": Draw.HEAL}, {"TABLE": told([1, 2, 3])}
RELICS = {"start": by_hand({}, names={2: "Mine", 3: "Drowned City"})}
UNNAMED = {"start": by_hand({5: ["?Denizen"] * 2}, facedown=[5, 6]), "TABLE": told([1])}
TRACKED = {"start": by_hand(CARDS, tracked=True)}
SET_UP = 10  # after step 8, with the next game's setup ticked


def played(step, start=START, **given):
    """Up to that step. The Chancellor rules the first two sites, and adds Order."""
    table, answers = Table(start), {topics.TABLE: told([1, 2]), topics.SUIT: ORDER}
    answers |= {getattr(topics, name): answer for name, answer in given.items()}
    while table.state.step < min(step, FINISHED):
        table.say(answers.get(table.asked.topic, table.asked.default))
    return view.goal(table.state, None, spoilers=False)


@cache
def goals(name):
    step, followed, now, given = CASES[name]
    return played(step, **followed), played(now, **given)


def level(name):
    step, goal = CASES[name][0], goals(name)[0]
    table = hands.level(2, goal)
    for action in setup_actions(goal.next_game, ()) if step == SET_UP else ():
        table = action.effect(table)
    return table


# The step and the answers that hands followed, and then those that the record has now.
CASES = {
    "step 2 undone": (3, RED_WON | {"OFFER": (BLUE,)}, 1, RED_WON),
    "step 3 undone": (4, {}, 3, {}),
    "step 3 undone, with relics": (7, RELICS, 3, RELICS),
    "a repair undone": (4, {"TABLE": told([1, 4]), "BUILD": Repair(4, "Broken Forge")}, 3, {}),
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
    "a site fewer": (6, {}, 6, {"TABLE": told([1])}),
    "a site fewer, after step 8": (FINISHED, {}, FINISHED, {"TABLE": told([2])}),
    "a site more": (7, {}, 7, THREE),
    "an unnamed site more": (5, UNNAMED, 5, UNNAMED | {"TABLE": told([1, 5])}),
    "a ruin after all": (6, THREE, 6, {}),
    "another build": (5, {"BUILD": Build(1, "Wolves")}, 5, {}),
    "a late build": (5, {}, 5, {"BUILD": Build(1, "Wolves")}),
    "another winner": (7, {}, 7, RED_WON),
    "the Chancellor after all": (6, RED_WON | {"OFFER": (BLUE,)}, 6, {"WINNER": CHANCELLOR}),
    "a healing that was due": (6, {}, 6, HEALED),
    "a healing that was not": (6, HEALED, 6, {}),
    "the quick way": (0, {}, FINISHED, {}),
    "the quick way, with a healing": (0, TRACKED, FINISHED, TRACKED | HEALED),
}


def spelled(value):
    if isinstance(value, dict):
        return " ".join(f"{key}={spelled(each)}" for key, each in value.items() if each)
    return f"[{', '.join(map(spelled, value))}]" if isinstance(value, list | tuple) else str(value)


def described(name):
    work = hands.Work.of(level(name), goals(name)[1])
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
    if os.environ.get("SNAPSHOTS") == "write":
        FILE.write_text("\n\n".join(map(described, CASES)) + "\n", encoding="utf-8")
    return FILE.read_text(encoding="utf-8").rstrip().split("\n\n")


@pytest.mark.parametrize("name", CASES)
def test_the_moves_are_as_they_were_read(name):
    assert described(name) == recorded()[list(CASES).index(name)]


@pytest.mark.parametrize("name", CASES)
def test_after_some_of_them_the_rest_are_what_is_owed(name):
    goal = goals(name)[1]
    work = hands.Work.of(level(name), goal)
    for ticked, table in list(enumerate(work.tables))[::4]:
        assert hands.Work.of(table, goal, since=work.tables[0]).left == work.actions[ticked:]
    assert hands.Work.of(work.tables[-1], goal).actions == ()
