"""The sheet, as the table meets it."""

import pytest

from chronicle_tui.core.game import Player, Story
from chronicle_tui.core.oath.terms import Board, Oath, Suit
from chronicle_tui.core.questions import Option, PickOne
from chronicle_tui.rulesets.base import topics
from chronicle_tui.rulesets.base.order import FINISHED
from chronicle_tui.ui.base.suit_tiles import SuitTiles
from chronicle_tui.ui.screens.closing import Closing
from chronicle_tui.ui.screens.moves import MovesOwed
from chronicle_tui.ui.screens.sheet import TheSheet
from tests.support.driving import at_step, launched, new_campaign
from tests.support.first_game import at, texts
from tests.support.laptop import opened
from tests.support.secrets import snapshot
from tests.ui.test_moves import left

NAMES = (Player(Board.CHANCELLOR, "Ana"), Player(Board.RED, "[/]Ben"), Player(Board.YELLOW, "Dev"))


async def test_ctrl_e_opens_it_and_esc_changes_nothing(library):
    folder = at_step(library, 5, (1, 3))
    async with launched(library, folder) as app:
        before = snapshot(folder.path)
        await app.press("ctrl+e")
        assert "Ruled Plains, Mountain" in app.words
        await app.type("1 4⏎")
        assert "The People → Devotion" in app.words and "Swap in the goal reference" in app.words
        await app.type("⎋")
        assert app.screen.step == 5 and snapshot(folder.path) == before


@pytest.mark.slow
async def test_a_click_on_the_rail_opens_that_steps_line_and_a_ruler_is_put_right(library):
    async with launched(library, at_step(library, 6, (1, 3)), painted=True) as app:
        await app.click(app.screen.query_one("#stop-3"))
        await app.type("⏎ 6⏎")
        await app.until("Accept this change?")
        assert "The Rocky Coast stays." in app.words and "Too late" in app.words
        await app.type("⏎")
        assert texts(app.screen.view.actions) == [
            "Return the top Provinces site to the site deck",
            "Fetch the Rocky Coast from the site deck, to the top of the Provinces",
            "Fetch Elders from the pool, to the Rocky Coast",
        ]
        await app.type("⏎")
        site = app.app.session.state.world.site(3)
        assert (app.screen.step, site.name, site.cards) == (6, "Rocky Coast", ("Elders",))


async def test_a_number_and_enter_show_a_change_and_do_not_accept_it(library):
    async with launched(library, at_step(library, 5, (1, 3))) as app:
        await app.type("= 1 4⏎")
        assert app.prompt == "Accept this change?"
        assert app.app.session.state.world.oath is Oath.PEOPLE


async def test_a_change_halfway_through_a_step_goes_on_from_there(library):
    async with launched(library, at_step(library, 6, (1, 3))) as app:
        await app.type("␣␣")
        at_hand = app.prompt
        await app.type("= ↓↓⏎ 4⏎ ⏎ ⏎")
        assert app.prompt == at_hand and app.app.session.state.world.oath is Oath.DEVOTION


async def test_a_new_winner_is_asked_on_the_sheet_by_name(library):
    session = at(library, 5)
    session.edit_story(1, Story(names=NAMES))
    async with launched(library, left(session)) as app:
        await app.type("= ⏎ 2⏎")
        assert isinstance(app.screen, TheSheet) and len(app.app.screen_stack) == 2
        assert "Ana (Chancellor) → [/]Ben (Red)" in app.words and "[/]Ben" in app.prompt
        await app.press("ctrl+z")
        assert "→" not in app.text and app.app.session.state.winner is Board.CHANCELLOR


async def test_a_fact_about_the_box_is_changed_in_place(library):
    async with launched(library, folder := new_campaign(library)) as app:
        await app.type("=")
        await app.click("Site 1 cards")
        assert "which cards" in app.prompt
        await app.type("wol⏎⏎ ⏎")
        assert not isinstance(app.screen, TheSheet) and "Ctrl+Z takes it back" in app.notice
        assert opened(folder).game.world.site(1).cards == ("Longbows", "Wolves")
        await app.press("ctrl+z")
    assert opened(folder).game.world.site(1).cards == ("Longbows",)


async def test_a_story_that_a_change_outdates_has_the_new_draft_beside_it(library):
    session = at(library, FINISHED)
    session.edit_story(1, Story(note="We swore to the People."))
    async with launched(library, folder := left(session)) as app:
        await app.type("= ↓↓⏎ 4⏎")
        assert "story was written before this" in app.words
        await app.type("⏎")
        assert isinstance(app.screen, MovesOwed)
        await app.type("⏎")
        assert isinstance(app.screen, Closing)
        assert "We swore to the People." in app.words and app.screen.query_one("#redraft").display
        await app.press("ctrl+r")
    campaign = opened(folder).campaign
    assert (campaign.story(1).note, campaign.story(1).written_of) == ("", "")  # the draft stands
    assert "We swore to the People." in [each.story.note for each in campaign.kept()]
    assert opened(folder).last.now.picked(topics.OATH) is Oath.DEVOTION


async def test_undo_after_the_new_draft_brings_back_the_story_and_keeps_the_change(library):
    session = at(library, FINISHED)
    session.edit_story(1, Story(note="We swore to the People."))
    async with launched(library, folder := left(session)) as app:
        await app.type("= ↓↓⏎ 4⏎ ⏎ ⏎")
        await app.press("ctrl+r")
        await app.press("ctrl+z")
        await app.type("⎋")
        assert "before the change" not in app.prompt
    assert opened(folder).campaign.story(1).note == "We swore to the People."
    assert opened(folder).last.now.picked(topics.OATH) is Oath.DEVOTION


@pytest.mark.slow
async def test_the_help_names_both_ways_back(library):
    """At a step, on the sheet, at home and in History."""
    async with launched(library, at_step(library, 5), size=(120, 40)) as app:
        for keys in ("", "⎋ =", "⎋ ⎋ ⎋", "⎋ h"):
            await app.type(keys + "?")
            assert "Ctrl+E" in app.words and "Ctrl+Z" in app.words
        assert type(app.app.base).__name__ == "History"


def test_the_suit_wheel_is_only_for_the_suit_that_is_added():
    def takes(topic):
        options = tuple(Option(suit, suit) for suit in Suit)
        return SuitTiles().takes(PickOne(topic, "?", options, default=Suit.BEAST))

    assert takes(topics.SUIT) and not takes(topics.BUILD_SUIT)
