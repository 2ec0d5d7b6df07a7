"""The closing page and the story editor."""

import pytest

from chronicle_tui.campaigns.campaign import Campaign
from chronicle_tui.history import chronicler
from chronicle_tui.text import MAX_NOTE
from tests.support.driving import at_the_last_step, key_event, launched


def saved(folder, number=1):
    return Campaign(folder).game(number + 1).previous.story


async def test_the_closing_page_starts_from_a_draft_that_is_not_saved_until_it_changes(library):
    folder = at_the_last_step(library)
    async with launched(library, folder) as app:
        await app.type("⏎")
        draft = chronicler.draft(Campaign(folder).timeline(False)[0], 1)
        assert (app.screen.heading.value, app.screen.editor.text) == (draft.title, draft.text)
        assert "Vowed: The Oath of the People" in app.text
        await app.type("x⌫ ⎋ ⏎")
        assert app.prompt == "Previously, in Friday"
    assert (saved(folder).title, saved(folder).note) == ("", "")


async def test_each_key_is_saved_and_two_quick_enters_make_a_paragraph(library):
    folder = at_the_last_step(library)
    async with launched(library, folder) as app:
        await app.type("⏎ ⇥ Dusk⏎ a")
        app.app.inputs.sieve.timed = True
        await app.send(*map(key_event, ["enter", "enter", "h", "w"]))
        assert saved(folder).note.endswith(".\n\na\n\nhw")
        await app.press("ctrl+z")
        assert app.app.session.number == 2 and "hw" not in saved(folder).note
        assert saved(folder).title == "Dusk"


async def test_a_burst_of_letters_is_one_save(library, monkeypatch):
    folder = at_the_last_step(library)
    async with launched(library, folder) as app:
        await app.type("⏎ ⇥ Dusk⏎")
        campaign = app.app.session.campaign
        saves, edit = [], campaign.edit_story
        monkeypatch.setattr(campaign, "edit_story", lambda *a: saves.append(edit(*a)))
        await app.type("We␣knelt.")
        assert len(saves) == 1 and saved(folder).note.endswith("\n\nWe knelt.")


@pytest.mark.slow
async def test_the_sheet_asks_which_games_story_is_meant(library):
    folder = at_the_last_step(library)
    async with launched(library, folder) as app:
        await app.type("⏎ ⏎ n 2")
        assert "The story of game 2" in app.text
        await app.type("early ⎋")
        assert (saved(folder).note, Campaign(folder).journal(2).story.note) == ("", "early")
        await app.type("⏎ ⏎ ⏎ 1⏎ ⏎ 1⏎ ⏎ ⏎ 3⏎")
        await app.until("is complete")
        await app.press("ctrl+r")
        assert saved(folder, 2).note == f"early\n\n{app.screen.draft.note}"


async def test_what_cannot_be_saved_is_said_and_stays_on_screen(library):
    folder = at_the_last_step(library)
    async with launched(library, folder) as app:
        await app.type("⏎")
        await app.paste(("\n" + "word " * 20) * 1_000)
        await app.type("⎋")
        assert "100,000" in app.notice and app.app.focused is app.screen.editor
        assert MAX_NOTE - 2 < len(saved(folder).note) <= MAX_NOTE
        date = saved(folder).date
        await app.press("ctrl+z", "tab", *"soon", "escape")
        assert "is not a date" in app.notice and saved(folder).date == date
