"""Writing down old games, and putting one right from History."""

import pytest

from chronicle_tui.campaigns.campaign import Campaign
from chronicle_tui.campaigns.starts import from_unrecorded_box
from chronicle_tui.campaigns.stories import past
from chronicle_tui.core.oath.terms import Board, Oath
from chronicle_tui.rulesets.base import SIX_BOARDS
from chronicle_tui.storage.folder import Folder
from tests.support.campaigns import bundle
from tests.support.driving import launched


def saved(driver, game):
    return Campaign(Folder(driver.app.session.campaign.folder.path)).outcome(game).as_recalled


@pytest.mark.slow
async def test_the_start_asks_for_citizens_and_then_takes_the_old_games(library):
    async with launched(library) as driver:
        await driver.type("m ⏎ 4⏎ 4 1 3⏎ 1")
        assert driver.app.session.game.world.citizens == (Board.BLUE,)
        await driver.type("1 Ana↓Ben⏎ 2 2 1 3 ⏎ First⏎ So")
        first = saved(driver, 1)  # before any Enter, so that a kill loses nothing
        assert (first.winner, first.vision, first.story.note) == (
            "Red",
            "Vision of Sanctuary",
            "So",
        )
        assert (first.story.title, first.story.recalled.oath) == ("First", Oath.PROTECTION)
        await driver.type("⏎ ⏎⏎⏎⏎⏎⏎⏎")
        assert saved(driver, 2) == type(first)()  # a skipped line records no default
        await driver.type("Ben⏎ 1 1 ⏎⏎⏎")
        assert "Previously" in driver.text and "silent" not in driver.text
        await driver.type("h")
        assert "2 games played" in driver.text and "Game 2: press Enter" in driver.text
        await driver.type("a")
        assert driver.prompt == "Who sat where in game 2?"
        await driver.press("ctrl+r", "escape", "escape")
        assert saved(driver, 2).story.name(Board.CHANCELLOR) == "Ben"
        assert "3 games played" in driver.text


async def test_an_old_game_is_put_right_once_that_is_accepted(library):
    async with launched(library, library.create(bundle(1, 3))) as driver:
        was, games = saved(driver, 2), driver.app.session.campaign.bundle().games
        number = 2 if was.winner is Board.CHANCELLOR else 1
        await driver.press("h", "down")
        while driver.screen.number != 2:
            await driver.press("down")
        await driver.press("ctrl+e", "2", str(number), "1")
        assert "The world stays as it was" in driver.words and saved(driver, 2) == was
        await driver.press("escape", "=", "2", str(number), "1", "enter")
        assert saved(driver, 2).winner is SIX_BOARDS[number - 1]
        assert "Game 2 is put right" in driver.notice
        now = driver.app.session.campaign.bundle().games
        assert [(g.world, g.chronicle) for g in now] == [(g.world, g.chronicle) for g in games]


async def test_the_last_game_has_both_sheets_and_one_tells_of_the_other(library):
    campaign = Campaign(library.create(bundle(1, 1)))
    past.apply(campaign, 1, 'winner = "Black"\nwon_by = ["usurper", "war exhaustion"]')
    campaign.folder.unlock()
    async with launched(library, Folder(campaign.folder.path)) as driver:
        await driver.type("h")
        assert "? Help" in driver.lines[-1]
        await driver.type("/")
        assert driver.text.count("Write this game's story") == 1
        await driver.type("⎋ = 2")
        assert "The sheet, for the history" in driver.text
        await driver.type("⎋ = 1")
        assert "Black as the winner" in driver.notice


async def test_a_bad_date_stays_to_be_put_right_and_a_line_can_be_blanked(library):
    folder = library.create(from_unrecorded_box("Friday", 2, Oath.PEOPLE))
    async with launched(library, folder) as driver:
        await driver.type("h a ⏎ 2 ⏎ soon⏎")
        assert driver.prompt == "When was game 1 played?" and "soon" in driver.text
        await driver.type("⎋ ↑↑ ⌫")
        assert saved(driver, 1).winner is None
