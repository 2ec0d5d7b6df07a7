"""Players' files and other packs' cards, on screen."""

import re
import shutil

import pytest

from tests.cli.test_exports import crowded
from tests.cli.test_players_files import INPUTS, TTS
from tests.support.driving import at_step, launched
from tests.ui.test_presses import cards_typed


@pytest.mark.parametrize("how", ["dragged", "pasted"])
async def test_a_tabletop_simulator_save_is_imported(library, tmp_path, how):
    path = shutil.copy(INPUTS / "tts-save.json", tmp_path / "TS Save (4).json")
    dragged = re.sub(r"([ ()])", r"\\\1", str(path)) + " "
    async with launched(library) as app:
        await app.paste(dragged if how == "dragged" else TTS + " " * 200_000)
        await app.press("enter")
        assert "Imported" in app.notice
    assert library.find("Ashfall Annals").numbers() == [4]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "said"),
    [
        ("Baron", "from the Denizen Deck"),
        ("Golden Valley", "is from New Foundations"),
        ("Darkest Secret", "is a banner, not a relic"),
        ("Barun", "a guess"),
        ("Xqzzy", "No name is like"),
    ],
)
async def test_a_card_of_another_pack_is_never_taken_for_ours(library, name, said):
    async with launched(library, at_step(library, 3)) as app:
        await app.type(f"3 1 {name}⏎⏎,")
        assert cards_typed(app) == ("Longbows",)
        assert said in app.text and ("a guess" in app.text) == (name == "Barun")
        assert "Not in this box? Pick its suit:" in app.text
        await app.type("↑⏎")
        assert cards_typed(app) == ("Longbows", "?Nomad")


async def test_the_app_asks_before_it_exports_the_nearest_seed(run, library, tmp_path):
    async with launched(library, library.find(crowded(run, tmp_path, "app"))) as app:
        await app.type("x2")
        assert "the Mountain in slot 1 has 4" in " ".join(app.text.split())
        await app.type("⏎")
        assert not app.app.clipboard
        await app.type("x22")
        assert app.app.clipboard.startswith("0303030002")
        await app.type("x3⏎")
    book = (tmp_path / "crowded.md").read_text("utf-8")
    assert "### Game 1" in book and "### Game 2" in book
