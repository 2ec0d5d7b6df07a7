"""The one map, the count and the lid, as the table meets them."""

import pytest

from chronicle_tui.campaigns.campaign import Campaign
from chronicle_tui.core.oath.terms import Board, Dealer
from chronicle_tui.storage.folder import Folder
from chronicle_tui.ui.screens.closing import Closing
from tests.support.driving import SIZES, at_step, launched, new_campaign


def fates(app):
    return {n: card.subject.fate.to for n, card in app.screen.scene_view.mat.sites.items()}


async def test_fates_and_free_spaces_change_as_the_map_is_filled_in(library):
    async with launched(library, at_step(library, 3)) as app:
        await app.type("6")
        assert fates(app)[6] == 1
        await app.type("1")
        assert (fates(app)[1], fates(app)[6]) == (1, 2) and "2 spaces free" in app.text
        await app.type("wol,ten,")
        assert "Full" in app.text
        await app.type("0")
        assert "Overfull: only 3 fit" in app.text
        await app.type("1")
        assert (fates(app)[1], fates(app)[6]) == (None, 1)


@pytest.mark.parametrize("size", SIZES[:2])
async def test_every_way_to_build_shows_without_scrolling(library, size):
    async with launched(library, at_step(library, 3), size=size) as app:
        await app.type("1wol,ten 3 6⏎ 6")
        for words in ("Not this time", "Forest Temple at the Plains", "keeps 3 sites"):
            assert words in app.text
        assert app.screen.answers.current.list.max_scroll_y == 0


async def test_a_restart_resumes_at_the_same_action(library):
    folder = at_step(library, 3)
    async with launched(library, folder) as app:
        await app.type("6⏎ ⏎ ␣␣")
        action = app.prompt
        await app.press("ctrl+c")
    async with launched(library, Folder(folder.path)) as app:
        assert app.prompt == action == "Move the Rocky Coast to the top of the Cradle"


@pytest.mark.parametrize("counted", ["50", "60"])
async def test_a_miscount_shows_each_sites_count_first(library, counted):
    async with launched(library, at_step(library, 8, (1, 3))) as app:
        before = list(app.screen.checklist.actions)
        await app.type(counted)
        cause = app.screen.checklist.at_hand
        assert cause not in before and "Plains" in cause.line and "Mountain" in cause.line


async def test_round_8_ends_with_a_winner(library):
    async with launched(library, new_campaign(library)) as app:
        await app.type("⏎ r 1 1")
        assert app.app.session.state.decisions[0].answer is Board.CHANCELLOR


async def test_the_lid_is_closed_one_action_at_a_time(library):
    folder = at_step(library, 8, (1,))
    async with launched(library, folder) as app:
        await app.until("is complete")
        assert isinstance(app.screen, Closing) and Campaign(folder).latest.number == 2
        await app.type("␣")
        prompts = []
        for _ in app.screen.checklist.actions:
            prompts.append(app.prompt)
            assert sum(line.startswith(" ►") for line in app.lines) == 1
            await app.type("␣")
        assert "world deck" in prompts[0] and "close the lid" in prompts[-1]
        await app.type("h ⎋")
        assert app.screen.checklist.finished and app.screen.tick.disabled


async def test_undo_midway_through_a_step_puts_back_what_was_ticked(library):
    async with launched(library, at_step(library, 3)) as app:
        await app.type("6⏎ ⏎ ␣␣␣")
        await app.press("ctrl+z")
        assert [action.text for action in app.screen.view.actions][:2] == [
            "Move the Rocky Coast to the top of the Hinterland",
            "Fetch the Plains from the site deck, to the top of the Cradle",
        ]


async def test_naming_the_beast_that_the_temple_saves_leaves_no_unnamed_one(library):
    async with launched(library, at_step(library, 3)) as app:
        await app.type("1wol⏎⏎ 3⏎ 2⏎ rang⏎⏎")
        assert app.app.session.state.world.site(2).cards == ("Rangers",)


@pytest.mark.slow
async def test_the_app_cannot_deal_without_knowing_who_played(library):
    async with launched(library, at_step(library, 3, dealer=Dealer.APP)) as app:
        await app.type("1⏎")
        await app.until("Which boards played?")
        await app.type("⏎ ⏎")
        assert app.prompt == "Which boards played?" and "players are required" in app.text
        await app.type("2⏎ ⏎")
        assert "change the deck's order" in app.prompt
        await app.type("1⏎")
        assert "cards were left" in app.prompt


async def test_a_long_checklist_keeps_one_finished_action_in_sight(library):
    async with launched(library, at_step(library, 3), painted=True) as app:
        await app.type("368⏎ ⏎ ␣")
        assert app.screen.checklist.max_scroll_y > 0
        assert [line.strip()[0] for line in app.lines if "Box all pawns" in line] == ["√"]
