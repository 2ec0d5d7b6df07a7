"""A pasted list loses no name, wherever it goes."""

from pathlib import Path

import pytest

from chronicle_tui.campaigns.campaign import Campaign
from chronicle_tui.rulesets.base import topics
from chronicle_tui.ui.flows import correct
from tests.support.driving import at_step, launched, new_campaign

INPUTS = Path(__file__).parents[1] / "inputs"
LINES = (INPUTS / "census-dispossessed.txt").read_text()
NAMES = LINES.split()
LISTS = {
    "lines": LINES,
    "commas": ", ".join(NAMES),
    "a heading": f"Dispossessed\n{LINES}",
    "a long heading": f"What we put away after game 1\r\n-----\r\n{LINES}",
    "a label": f"Dispossessed: {'; '.join(NAMES)}",
    "numbers": "# The Dispossessed\n" + "".join(f"{n}. {c}\n" for n, c in enumerate(NAMES, 1)),
    "suits": "Nomad\n- Tents\nBeast (1)\n- Wolves\nOthers:\nScouts\tDazzle\tScryer\tStoryteller",
}


async def at_the_dispossessed(app):
    await app.type("b 2")
    await app.click("The Dispossessed: 6 to name")


@pytest.fixture
def folder(library, run):
    folder = new_campaign(library)
    folder.unlock()
    run("apply", folder.id, INPUTS / "census-game-1.toml")
    return library.find(folder.id)


@pytest.mark.slow
@pytest.mark.parametrize("text", LISTS.values(), ids=LISTS)
async def test_the_census_saves_every_name_of_a_pasted_list(library, folder, text):
    async with launched(library, folder, size=(120, 40)) as app:
        await at_the_dispossessed(app)
        await app.paste(text)
        await app.press("enter")
    assert sorted(Campaign(folder).latest.world.dispossessed) == sorted(NAMES)


async def test_names_that_are_unclear_wait_to_be_mended(library, folder):
    async with launched(library, folder, size=(120, 40)) as app:
        await at_the_dispossessed(app)
        await app.paste("Wlves\nTents\nSc\n")
        assert app.screen.focused.value == "Wlves, Sc"
        await app.type("↓⏎ out⏎")
        assert "3 names are noted. 3 to go" in app.text
        await app.type("dazz⏎")
        assert "Dazzle is noted" in app.text


async def test_a_list_pasted_before_a_site_is_chosen_goes_to_that_site(library):
    async with launched(library, at_step(library, 3)) as app:
        await app.paste("Wolves\nTents\nMine\nRiver")
        await app.type("⏎ 4")
        assert app.screen.answers.current.cards == ["Mine", "Wolves", "Tents"]
        assert app.screen.focused.value == "River"


async def test_pasted_numbers_fill_the_counts(library, folder):
    async with launched(library, folder) as app:
        app.app.start(lambda host: correct.ask(host, topics.ARCHIVE_COUNTS))
        await app.press("f9")
        await app.paste("1 2 3 4 5 6 7")
        assert "Paste 6 numbers" in app.text
        await app.paste("Discord 21\nArcane 22\n23, 24, 20, 19")
        assert app.screen.answers.draft.answer == (21, 22, 23, 24, 20, 19)
