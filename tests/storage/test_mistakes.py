"""A box that follows only the words of a change, or of an undo, ends as the right answers end it.

`MISTAKES=n pytest -s -n0` tries every mistake at every moment on n seeds, and prints a tally.
"""

import os
import random

import pytest

from chronicle_tui.core import chronicle
from chronicle_tui.core.oath.cards import SOME_DENIZEN
from chronicle_tui.rulesets.base import topics
from chronicle_tui.rulesets.base.answers import Draw
from chronicle_tui.rulesets.base.order import FINISHED
from tests.support.group import FOLLOWED
from tests.support.mistakes import AROUND_HEALING, MISTAKES, mistaken

SEEDS = range(int(os.environ.get("MISTAKES", 1)))
NAMES = [*MISTAKES, *AROUND_HEALING]
MOMENTS = [
    *((step, midway) for step in range(2, FINISHED) for midway in (False, True)),
    (FINISHED, False),
]


def cases(kind, some=NAMES):
    """With MISTAKES set, every mistake is found at every moment. Else `some`, each at one."""
    return [
        pytest.param(
            name, *moment, seed, id=f"{name}-{moment[0]}{'-midway' if moment[1] else ''}-{seed}"
        )
        for seed in SEEDS
        for name in (NAMES if "MISTAKES" in os.environ else some)
        for moment in (
            MOMENTS
            if "MISTAKES" in os.environ
            else random.Random(kind + name).sample(MOMENTS[2:], 1)
        )
    ]


@pytest.fixture(scope="module", autouse=True)
def _tally():
    yield
    print("\nFollowed:", dict(FOLLOWED))  # shown with -s


def found_at(library, name, step, midway, seed):
    evening = mistaken(library, name, seed, (step, midway))
    evening.play_to(step)
    while not (evening.finished or evening.session.state.answer(evening.mistake.topic)):
        if midway and not chronicle.ask(evening.session.state).acts:
            evening.session.decide(evening.next_answer())
        else:
            evening.play_to(evening.session.step + 1)
    if midway and not evening.finished:
        evening.tick_some()
    return evening


def check(evening):
    """Without counts by suit, a healing stands or is put back blind, and leaves another Archive."""
    evening.play_to(FINISHED)
    lost = evening.session.tables.table(evening.world.game).lost
    healed = lost.dispossessed or evening.record.now.picked(topics.DRAW) is Draw.HEAL
    evening.check(same_archive=not (healed and SOME_DENIZEN in evening.world.archive))


def is_answered(evening):
    return evening.record.now.answer(evening.mistake.topic)


@pytest.mark.slow
@pytest.mark.usefixtures("remembering")
@pytest.mark.parametrize(("name", "step", "midway", "seed"), cases("mend"))
def test_a_mend_ends_in_a_world_that_the_right_answer_could_give(library, name, step, midway, seed):
    evening = found_at(library, name, step, midway, seed)
    evening.mend_all()
    check(evening)


@pytest.mark.slow
@pytest.mark.usefixtures("remembering")
@pytest.mark.parametrize(("name", "step", "midway", "seed"), cases("undo", NAMES[::2]))
def test_so_does_undoing_one_decision_after_another(library, name, step, midway, seed):
    evening = found_at(library, name, step, midway, seed)
    while evening.finished or evening.session.state.answer(evening.mistake.topic):
        evening.undo()
    evening.realise()
    check(evening)


@pytest.mark.slow
@pytest.mark.usefixtures("remembering")
@pytest.mark.parametrize(("name", "step", "midway", "seed"), cases("both", NAMES[1::4]))
def test_so_do_undos_and_mends_on_top_of_each_other(library, name, step, midway, seed):
    evening = found_at(library, name, step, midway, seed)
    rng = evening.rng

    def wander():
        for _ in range(rng.randint(1, 6)):
            if evening.finished or evening.session.step > 1:
                evening.undo()
        evening.play_to(rng.randint(3, FINISHED))
        if not evening.finished and rng.random() < 0.5:
            evening.tick_some()

    wander()
    wander()
    if not is_answered(evening):
        evening.play_to(6)
    suit = evening.record.now.picked(topics.SUIT)
    if suit and name in MISTAKES and name != "added misnamed" and rng.random() < 0.5:
        evening.mend(topics.SUIT, suit.next)  # a second slip, which scatters a rebuilt deck
        evening.mend(topics.SUIT, suit)
    evening.mend_all()
    check(evening)
