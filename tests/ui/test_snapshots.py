"""The three layouts, as text. After a change that is meant, SNAPSHOTS=write renews them."""

import os
from pathlib import Path

import pytest

from tests.support.driving import SIZES, launched

FOLDER = Path(__file__).parent / "snapshots"
MOMENTS = {"oath": "", "build": "⏎ ⏎ ⏎", "hands": "⏎ ␣␣␣␣"}


@pytest.mark.parametrize("size", SIZES)
async def test_the_demo_looks_as_it_did(library, size):
    async with launched(library, demo="base", size=size, painted=True) as app:
        for moment, keys in MOMENTS.items():
            await app.type(keys)
            file = FOLDER / "{}-{}x{}.txt".format(moment, *size)
            shown = "".join(f"{line.rstrip()}\n" for line in app.lines)
            if os.environ.get("SNAPSHOTS") == "write":
                file.write_text(shown, encoding="utf-8")
            assert shown == file.read_text(encoding="utf-8")
