"""What was only offered is never held, previewed or recorded, and typing goes where it shows."""

import pytest

from chronicle_tui.campaigns.campaign import Campaign
from chronicle_tui.campaigns.session import Session
from chronicle_tui.core.decisions import Decision
from chronicle_tui.core.oath.terms import Board, Dealer, Oath, Suit
from chronicle_tui.rulesets.base import topics
from chronicle_tui.storage.folder import Folder
from tests.support.driving import at_step, at_the_last_step, launched, new_campaign

DETOURS = [
    ["?", "escape"],
    ["/", "escape"],
    [":", "escape"],
    ["ctrl+e", "escape"],
    ["ctrl+s", "ctrl+s"],
    ["/", "h", "escape"],
    ["escape", "enter"],
    ["space"],
    ["f9"],
]


async def at_the_vision(app):
    await app.type("⏎ 2⏎ 2⏎")
    assert app.prompt == "By which Vision?"


@pytest.mark.slow
@pytest.mark.parametrize("step", [0, 1, 3, 4])
async def test_no_detour_picks_a_default(library, step):
    folder = at_step(library, step)
    async with launched(library, folder) as app:
        if step == 0:
            await at_the_vision(app)
        turn = app.app.session.turn
        for keys in DETOURS:
            await app.press(*keys)
            assert app.app.session.question(False).unsure, keys
        await app.press("enter")
        assert app.app.session.turn == turn and "again" in app.words
        await app.press("ctrl+c")
    async with launched(library, Folder(folder.path)) as app:
        assert app.app.session.journal.drafts == ()
        await app.press("?", "escape", "enter")
        assert app.app.session.turn == turn
        await app.press("enter")
        assert app.app.session.turn == turn + 1


@pytest.mark.slow
async def test_a_default_that_was_picked_outlasts_every_detour(library):
    async with launched(library, at_step(library, 1)) as app:
        await app.press("2", *(key for keys in DETOURS for key in keys), "enter")
        assert app.app.session.state.picked(topics.OATH) is Oath.PEOPLE


async def test_the_number_of_a_list_s_default_picks_it(library):
    async with launched(library, new_campaign(library)) as app:
        await at_the_vision(app)
        assert "Enter Pick" in app.text
        await app.type("1⏎")
        assert app.app.session.step == 1


async def test_a_pick_in_one_campaign_is_none_in_the_next(library):
    other = at_step(library, 1, name="Other")
    async with launched(library, at_step(library, 1)) as app:
        await app.press("2")
        app.app.open_campaign(other)
        await app.press("f9", "enter")
        assert app.app.session.step == 1


def test_a_default_that_hands_have_acted_on_is_still_picked_after_a_restart(library):
    folder = at_step(library, 1)
    session = Session(Campaign(folder))
    session.drafts.draft(Decision(topics.OATH, Oath.PEOPLE), 1, session.turn)
    shown = Session(Campaign(folder)).view(False)
    assert (shown.question.unsure, shown.table.vow.new) == ("", Oath.PEOPLE)


async def test_a_tick_does_not_hold_a_default_against_a_correction(library):
    async with launched(library, at_step(library, 2)) as app:
        await app.type("␣")
        app.app.decide(Decision(topics.CITIZENS, (Board.RED,)))
        await app.type("⏎")
        assert app.app.session.state.world.citizens == (Board.RED,)


@pytest.mark.parametrize("step", [1, 3, 4])
async def test_nothing_follows_from_a_default_until_it_is_picked(library, step):
    async with launched(library, at_step(library, step), size=(120, 40)) as app:
        assert not app.screen.foreseen.events and not app.screen.checklist.actions
        assert "OATH OF THE PEOPLE" not in app.text or step > 1
        await app.press("2")
        assert app.screen.foreseen.events


def test_tied_suits_are_not_previewed_as_decided(library):
    session = Session(Campaign(at_step(library, 4, dealer=Dealer.APP)))
    foresee = session.view(False).foresee
    tie = foresee(Decision(topics.ADVISERS, ("Master of Disguise", "Battle Honors")))
    assert (tie.events, tie.undecided) == ((), (Suit.ARCANE, Suit.ORDER))
    assert foresee(Decision(topics.ADVISERS, ("Battle Honors",))).events[0].suit is Suit.ORDER


@pytest.mark.slow
async def test_the_demo_shows_its_tie(library):
    async with launched(library, demo="base", size=(120, 40)) as app:
        await app.until("Which faceup advisers")
        assert "The Archive heals" not in app.text and app.text.count("tied") == 2


@pytest.mark.slow
@pytest.mark.parametrize("story", ["history", "3 sites fell", "Élan"])
async def test_typing_on_the_closing_page_writes_the_story(library, story):
    folder = at_the_last_step(library)
    async with launched(library, folder) as app:
        await app.type("⏎" + story.replace(" ", "␣"))
        assert Campaign(folder).story(1).note.endswith(f".\n\n{story}")


async def test_a_paste_on_the_closing_page_writes_the_story(library):
    folder = at_the_last_step(library)
    async with launched(library, folder) as app:
        await app.type("⏎")
        await app.paste("One.\nTwo.")
        assert Campaign(folder).story(1).note.endswith("\n\nOne.\nTwo.")


async def test_no_key_edits_a_hidden_field_but_typing_brings_it_out(library):
    async with launched(library, at_step(library, 5)) as app:
        for key in ("backspace", "delete", "ctrl+u", "ctrl+w", "minus", "down", "up"):
            await app.press(key)
            assert app.screen.answers.draft.answer == (6,) and "Cards removed" not in app.text
        await app.press("4")
        assert app.screen.answers.draft.answer == (4,) and "Cards removed" in app.text
        await app.press("backspace", "5", "enter")
        assert app.app.session.state.said(topics.REMOVE) == (5,)
