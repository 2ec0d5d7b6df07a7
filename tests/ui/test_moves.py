"""The moves that hands owe: one list after an undo, a redo or a change, and on the quick way."""

import pytest

from chronicle_tui.campaigns.campaign import Campaign
from chronicle_tui.campaigns.session import owed_moves
from chronicle_tui.core.decisions import Decision
from chronicle_tui.rulesets.base import topics
from chronicle_tui.rulesets.base.answers import Draw
from chronicle_tui.rulesets.base.order import FINISHED
from chronicle_tui.storage.folder import Folder
from chronicle_tui.ui.screens.closing import Closing, Lid
from chronicle_tui.ui.screens.home import Home
from chronicle_tui.ui.screens.moves import MovesOwed
from chronicle_tui.ui.screens.sheet import TheSheet
from tests.support.driving import at_the_last_step, launched, new_campaign
from tests.support.first_game import at, changed, owed, ruling, texts
from tests.support.laptop import opened

QUICK_GAME = "⏎ > ⏎ ⏎ 4 13⏎ 1 3"  # from a new box's home to the page of moves


def left(session):
    session.campaign.folder.unlock()
    return Folder(session.campaign.folder.path)


def owing_the_coast(library, step):
    session = at(library, step)
    changed(session, topics.WHOLE_MAP, ruling(1, 3, 6))
    return left(session)


@pytest.mark.slow
@pytest.mark.parametrize("step", [6, FINISHED])
async def test_opening_leads_the_moves_first_from_the_same_move_and_picture(library, step):
    def seen(app):
        sites = app.screen.scene_view.mat.sites.values()
        return app.prompt, [(each.subject.site, each.subject.light) for each in sites]

    folder = owing_the_coast(library, step)
    async with launched(library, folder) as app:
        first = seen(app)
        await app.type("␣␣")
        third = seen(app)
    async with launched(library, Folder(folder.path)) as app:
        assert isinstance(app.screen, MovesOwed) and seen(app) == third != first
        await app.type("⏎")
        assert not isinstance(app.screen, MovesOwed)
    assert owed(opened(folder)) == []


async def test_the_table_may_already_match(library):
    async with launched(library, folder := owing_the_coast(library, 6)) as app:
        await app.click("Already so")
        assert app.screen.step == 6
    assert owed(opened(folder)) == []


@pytest.mark.slow
@pytest.mark.parametrize("keys", [(), ("ctrl+z", "ctrl+z"), ("ctrl+z", "ctrl+y")])
async def test_esc_leaves_any_list_for_later_and_it_stays_owed(library, keys):
    async with launched(library, owing_the_coast(library, 4)) as app:
        await app.press("space", *keys)
        moves = owed(app.app.session)
        await app.type("⎋")
        assert isinstance(app.screen, Home) and owed(app.app.session) == moves != []
        assert f"is {len(moves)} moves short" in app.words
        await app.type("⏎")
        assert isinstance(app.screen, MovesOwed)


async def test_undo_put_back_and_redo_lead_the_step_again(library):
    async with launched(library, left(at(library, 4))) as app:
        await app.press("ctrl+z", "ctrl+z")
        assert isinstance(app.screen, MovesOwed) and "Took back" in app.notice
        await app.type("⏎")
        assert app.screen.step == 3
        await app.press("ctrl+y")
        assert texts(app.screen.view.actions)[0].startswith("Clear away 6 sites")


async def test_calling_a_change_off_lists_what_was_ticked(library):
    async with launched(library, owing_the_coast(library, 6)) as app:
        await app.type("␣␣")
        await app.press("ctrl+z")
        assert app.prompt == "Clear away the Rocky Coast"


async def test_the_lid_resumes_at_the_same_action_until_it_is_left(library):
    folder = at_the_last_step(library)
    async with launched(library, folder) as app:
        await app.type("⏎ ␣ ␣␣")
        at_hand = app.prompt
    async with launched(library, Folder(folder.path)) as app:
        assert (type(app.screen), app.prompt, app.screen.checklist.ticked) == (Lid, at_hand, 2)
        await app.type("⏎")
        assert app.prompt == "Previously, in Friday"
    assert opened(folder).tables.lid_ticked() is None


async def test_a_campaign_that_is_open_elsewhere_shows_its_moves_and_ticks_none(library):
    folder = owing_the_coast(library, 6)
    holder, moves = Campaign.to_change(Folder(folder.path)), owed(opened(folder))
    async with launched(library, Folder(folder.path)) as app:
        await app.type("␣⏎")
        assert "open in another Chronicle" in app.notice
    assert owed(opened(holder.folder)) == moves


@pytest.mark.slow
async def test_the_quick_way_is_one_sheet_and_one_page(library):
    async with launched(library, folder := new_campaign(library)) as app:
        await app.type(QUICK_GAME)
        assert isinstance(app.screen, MovesOwed) and app.screen.checklist.max_scroll_y == 0
        assert app.screen.view.actions[-1].text in app.words
        await app.type("⏎")
        assert isinstance(app.screen, Closing)
    async with launched(library, Folder(folder.path)) as app:
        await app.type("⏎")
        assert isinstance(app.screen, TheSheet) and app.prompt == "Who won?"


@pytest.mark.slow
async def test_hands_say_what_they_find_on_the_page(library):
    async with launched(library, new_campaign(library)) as app:
        await app.type(QUICK_GAME)
        await app.until("Yes: add them", key="tab")
        await app.type("2⏎")
        assert app.app.session.last.now.picked(topics.DRAW) is Draw.HEAL
        assert "Sort the Dispossessed by suit" in texts(app.screen.view.actions)
        assert app.screen.ticked == 0


@pytest.mark.slow
async def test_the_pages_cursor_ticks_nothing_and_each_pair_of_hands_ticks_its_own(library):
    async with launched(library, folder := new_campaign(library)) as app:
        await app.type(QUICK_GAME)
        whole = owed(opened(folder))
        await app.press("tab", "end", "space")
        assert "waits for an earlier move" in app.notice and owed(opened(folder)) == whole
        await app.until("Yes: add them", key="tab")
        await app.type("␣")
        assert [each for each in whole if each not in owed(opened(folder))] == [
            "Check that the Archive has 3 Order, 2 Hearth and 1 Beast"
        ]
        assert app.prompt.startswith("Add 3 Order")


async def test_one_key_switches_ways_in_the_middle_of_a_step(library):
    async with launched(library, left(at(library, 3, ticked=2))) as app:
        at_hand = app.prompt
        await app.type(">")
        assert isinstance(app.screen, TheSheet) and "suit" in app.prompt
        await app.type(">")
        assert (
            owed_moves.sentences(app.app.session)[0].startswith(at_hand) and app.prompt == at_hand
        )


@pytest.mark.slow
async def test_an_arrow_past_either_end_of_a_list_unticks_nothing_and_ticks_nothing(library):
    async with launched(library, left(at(library, FINISHED))) as app:
        tables = app.app.session.tables
        await app.type("␣ ⎋ ↑")
        assert app.screen.checklist.ticked == 0
        await app.press("end", "down")
        assert tables.setup_ticked() == len(tables.setup()) - 1
        await app.type("␣ ⎋ ↓")
        assert tables.setup_ticked() == len(tables.setup())


@pytest.mark.slow
async def test_space_resumes_a_chronicle_and_leaves_the_setup_that_it_followed(library):
    session = at(library, FINISHED)
    session.tables.tick_setup(whole := len(session.tables.setup()))
    session.decide(Decision(topics.WINNER, session.question(False).default))
    async with launched(library, left(session)) as app:
        await app.type("⎋ ␣ ⎋")
        assert app.app.session.tables.setup_ticked() == whole
