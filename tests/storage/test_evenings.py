"""Whatever a group does, a box that follows only the words on screen ends as the record has it.

`EVENINGS=n pytest -s -n0 tests/storage/test_evenings.py | tail -3` plays n, and prints a tally.
"""

import os

import pytest

from tests.support.group import FOLLOWED
from tests.support.wandering import Wandering

# One for each kind of group. In 213 a swap leaves one of the six added in the pool.
SEEDS = sorted({0, 4, 8, 12, 16, 213, *range(int(os.environ.get("EVENINGS", 0)))})


@pytest.fixture(scope="module", autouse=True)
def _tally():
    yield
    print("\nFollowed:", dict(FOLLOWED))  # shown with -s


@pytest.mark.usefixtures("remembering")
@pytest.mark.parametrize(
    "seed", [SEEDS[0], *(pytest.param(seed, marks=pytest.mark.slow) for seed in SEEDS[1:])]
)
def test_a_random_evening_ends_in_a_box_that_matches_the_record(library, seed):
    evening = Wandering(seed)
    evening.open(library)
    evening.wander(turns=60)
    evening.check_box()
