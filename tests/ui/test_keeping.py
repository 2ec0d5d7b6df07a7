"""The screens' side of losing nothing."""

import shutil

import pytest
from attrs import evolve

from chronicle_tui.campaigns.campaign import Campaign
from chronicle_tui.core.game import Story
from chronicle_tui.storage.folder import Folder
from chronicle_tui.storage.library import Library
from chronicle_tui.ui.flows import health
from tests.storage.test_format import released
from tests.storage.test_importing import seed
from tests.storage.test_syncing import Laptops
from tests.support.campaigns import bundle
from tests.support.driving import at_step, launched
from tests.support.laptop import answer, finish, imported, opened
from tests.support.secrets import snapshot


@pytest.mark.parametrize(("key", "campaigns"), [("1", [[2, 3]]), ("2", [[2], [3]])])
async def test_the_next_seed_is_offered_to_its_campaign(library, key, campaigns):
    folder = imported(library, seed(2)).campaign.folder
    async with launched(library) as app:
        await app.paste(seed(3))
        await app.type("⏎")
        assert "Our Game is already here" in app.words
        folder.lock()
        await app.type("1")
        assert "open in another Chronicle" in app.words
        folder.unlock()
        await app.type(key)
        assert "Imported 1 game" in app.notice and app.app.session.number == 3
    assert sorted(each.numbers() for each in library.folders()) == campaigns


async def test_check_tells_of_an_outside_change_and_still_guards_it(library):
    folder = library.create(bundle(0, 1))
    async with launched(library, folder) as app:
        file = folder.file("0002.json")
        file.write_bytes(theirs := file.read_bytes().replace(b'"note": ""', b'"note": "Theirs"'))
        app.app.start(health.check)
        await app.pilot.pause()
        await app.rest()
        assert "changed by something else" in app.words.replace("│ │ ", "")
        app.app.session.edit_story(1, Story(note="Ours"))
    assert file.read_bytes() == theirs


async def test_saving_elsewhere_after_the_saves_folder_has_gone(library, tmp_path):
    played = bundle(0, 3)
    async with launched(library, library.create(played)) as app:
        shutil.rmtree(library.path)
        await app.until("Not saved")
        await app.type("2⏎")
        assert "Saved in" in app.notice
    (folder,) = Library(tmp_path / "chronicle").folders()
    assert Campaign(Folder(folder.path)).bundle().games == played.games
    assert opened(folder).begun


@pytest.mark.parametrize("name", ["table", "app"])
async def test_looking_at_a_format_1_chronicle_changes_no_byte(library, name):
    folder = released(f"format-1/{name}", library)
    (folder.path / ".lock").touch()
    before = snapshot(folder.path)
    async with launched(library, folder) as app:
        assert "Step 3 of 8" in app.text
        await app.press("ctrl+s", "ctrl+s", "ctrl+t", "escape", "ctrl+q")
    assert snapshot(folder.path) == before


async def test_a_half_told_map_is_on_disk_before_anyone_quits(library):
    folder = at_step(library, 3)
    async with launched(library, folder) as app:
        await app.type("13")
        saved = opened(folder).question(spoilers=False).default
        assert [ruler.slot for ruler in saved.rulers] == [1, 3]


async def test_a_story_that_was_typed_over_is_read_and_restored_from_the_menu(library):
    session = opened(library.create(bundle(0, 1)))
    session.edit_story(1, Story("2026-01-01", "The [first] telling."))
    session.campaign.folder.unlock()
    async with launched(library, session.campaign.folder) as app:
        await app.type("/n1")
        await app.press(*["backspace"] * 9, *"try", "escape")
        await app.type("/v")
        assert "Typed over" in app.text and "The [first] telling." in app.text
        assert app.text.count("Game 1: story") == 1
        await app.type("r")
        assert "Restored the story of game 1" in app.notice and "The [first]try" in app.text
        assert app.app.session.story(1).note == "The [first] telling."


async def test_restored_answers_are_the_record_again(library):
    played = bundle(0, 1)
    campaign = Campaign(library.create(evolve(played, games=played.games[:1])))
    campaign.keep(1, played.games[1].chronicle.decisions)
    campaign.folder.unlock()
    async with launched(library, campaign.folder) as app:
        await app.type("/v")
        assert "Game 1: answers" in app.text
        await app.type("r")
        assert app.app.session.game.world == played.games[1].world


async def test_opening_merges_what_a_sync_left_and_says_so(library, tmp_path):
    two = Laptops(library, tmp_path / "there")
    two.here.edit_story(1, Story(note="Ana wrote this."))
    finish(two.there)
    folder = two.sync().campaign.folder
    async with launched(library, folder) as app:
        assert "story for game 1 went into the record" in app.notice
    assert Folder(folder.path).game(2).previous.story.note == "Ana wrote this."


async def test_a_story_that_a_sync_brings_in_the_middle_of_a_chronicle_is_merged(library, tmp_path):
    two = Laptops(library, tmp_path / "there", answer)
    two.there.edit_story(1, Story(note="Ana wrote this."))
    two.here.campaign.folder.unlock()
    async with launched(library, Folder(two.path)) as app:
        two.sync()
        await app.until("Merge the two")
        await app.type("1")
        assert "story for game 1 went into the record" in app.notice
    saved = opened(Folder(two.path))
    assert (saved.turn, saved.story(1).note) == (2, "Ana wrote this.")
