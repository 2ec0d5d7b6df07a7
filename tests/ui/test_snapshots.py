"""The three layouts, as text. After a change that is meant, SNAPSHOTS=write renews them."""

from functools import partial
from pathlib import Path

import pytest

from tests.support.driving import SIZES, launched
from tests.support.snapshots import kept

FOLDER = Path(__file__).parent / "snapshots"
MOMENTS = {"oath": "", "build": "⏎ ⏎ ⏎", "hands": "⏎ ␣␣␣␣"}


@pytest.mark.parametrize("size", SIZES)
async def test_the_demo_looks_as_it_did(library, size):
    async with launched(library, demo="base", size=size, painted=True) as app:
        for moment, keys in MOMENTS.items():
            await app.type(keys)
            file = FOLDER / "{}-{}x{}.txt".format(moment, *size)
            shown = "".join(f"{line.rstrip()}\n" for line in app.lines)
            assert shown == kept(file, partial(str, shown))
