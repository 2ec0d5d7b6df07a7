"""A box that follows only the words of a mend, or of an undo, ends as the right answers end it.

`MENDS=n pytest -s -n0` tries every mistake at every moment on n seeds, and prints a tally.
"""

import os
import random

import pytest
from attrs import evolve

from chronicle_tui.core import amend, chronicle
from chronicle_tui.core.engine import topics
from chronicle_tui.core.engine.answers import MapTold
from chronicle_tui.core.pieces.cards import SOME_DENIZEN
from chronicle_tui.core.pieces.terms import FINISHED
from chronicle_tui.words.hands.mending import HEALING_KEPT
from tests.support.campaigns import chronicles
from tests.support.evening import FOLLOWED
from tests.support.mistakes import AROUND_HEALING, MISTAKES, mistaken

SEEDS = range(int(os.environ.get("MENDS", 1)))
NAMES = [*MISTAKES, *AROUND_HEALING]
MOMENTS = [
    *((step, midway) for step in range(2, FINISHED) for midway in (False, True)),
    (FINISHED, False),
]


def cases(kind, each):
    """With MENDS set, every mistake is found at every moment. Else each at a few."""
    return [
        pytest.param(
            name, *moment, seed, id=f"{name}-{moment[0]}{'-midway' if moment[1] else ''}-{seed}"
        )
        for seed in SEEDS
        for name in NAMES
        for moment in (
            MOMENTS
            if "MENDS" in os.environ
            else random.Random(kind + name).sample(MOMENTS[2:], each)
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
    """A healing that stands, or is put back without counts by suit, leaves another Archive."""
    undone = any("random cards take their places" in each for each in evening.caveats)
    blind = undone and SOME_DENIZEN in evening.world.archive
    evening.check(same_archive=not (blind or HEALING_KEPT in evening.caveats))


def is_answered(evening):
    return evening.session.chronicle_so_far()[-1].answer(evening.mistake.topic)


@pytest.mark.parametrize(("name", "step", "midway", "seed"), cases("mend", 2))
def test_a_mend_ends_in_a_world_that_the_right_answer_could_give(library, name, step, midway, seed):
    evening = found_at(library, name, step, midway, seed)
    evening.mend_all()
    check(evening)


@pytest.mark.parametrize(("name", "step", "midway", "seed"), cases("back", 1))
def test_so_does_going_back_to_a_step(library, name, step, midway, seed):
    evening = found_at(library, name, step, midway, seed)
    states = evening.session.chronicle_so_far()
    evening.undo([s for s in states if not s.answer(evening.mistake.topic)][-1].step)
    evening.realise()
    check(evening)


@pytest.mark.parametrize(("name", "step", "midway", "seed"), cases("undo", 1))
def test_so_does_undoing_one_decision_after_another(library, name, step, midway, seed):
    evening = found_at(library, name, step, midway, seed)
    while evening.finished or evening.session.state.answer(evening.mistake.topic):
        evening.undo()
    evening.realise()
    check(evening)


@pytest.mark.parametrize(("name", "step", "midway", "seed"), cases("both", 1))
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
    if not is_answered(evening):
        evening.play_to(6)
    suit = evening.session.chronicle_so_far()[-1].picked(topics.SUIT)
    if suit and name in MISTAKES and name != "added misnamed" and rng.random() < 0.5:
        evening.mend(topics.SUIT, suit.next)  # a second slip, which scatters a rebuilt deck
        evening.mend(topics.SUIT, suit)
    evening.mend_all()
    wander()
    check(evening)


@pytest.mark.parametrize("seed", SEEDS)
def test_when_the_app_deals_a_mend_gives_the_very_same_world(seed):
    for states, _ in chronicles(seed, 4):
        right = states[-1]
        turn = next(s.turn for s in states if chronicle.ask(s).topic is topics.TABLE)
        nothing_kept = evolve(right.decisions[turn], answer=MapTold())
        wrong = amended(states, turn, nothing_kept, right)
        assert not wrong[-1].said(topics.RULERS)
        mended = amended(wrong, turn, right.decisions[turn], right)
        for asked in amend.changeable(mended):
            if asked.question.topic is topics.BUILD:
                mended = amended(mended, asked.state.turn, right.answer(topics.BUILD), right)
        assert mended[-1].world.map == right.world.map
        assert mended[-1].world.deck == right.world.deck


def amended(states, turn, change, right):
    answers = [change]
    while isinstance(outcome := amend.amend(states, turn, answers), amend.Asked):
        asked = outcome.question
        answer = chronicle.offered_again(asked, right.decisions) or asked.decision(asked.default)
        assert answer not in answers
        answers.append(answer)
    return outcome.states
