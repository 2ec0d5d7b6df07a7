import pytest
from textual.widgets import OptionList

from chronicle_tui.campaigns.campaign import Campaign
from chronicle_tui.core import view
from chronicle_tui.core.oath.terms import Dealer
from chronicle_tui.storage.location import samples_folder
from tests.support.campaigns import bundle
from tests.support.driving import SIZES, at_the_last_step, launched, new_campaign
from tests.support.readers import SEED
from tests.support.secrets import snapshot


def names(library):
    return sorted(each.name for each in library.summaries())


async def test_rename_duplicate_delete_and_restore(library):
    new_campaign(library)
    async with launched(library) as app:
        await app.type("r Oak⏎ d Ash⏎")
        assert names(library) == ["Ash", "Oak"]
        await app.type("⌫⏎")
        assert (names(library), names(library.trash)) == (["Oak"], ["Ash"])
        await app.type("u1")
        assert names(library) == ["Ash", "Oak"] and "Ash" in app.text


async def test_a_seed_is_pasted_over_several_lines(library):
    async with launched(library) as app:
        await app.paste(SEED[:100])
        await app.type("⏎")
        assert "cut short" in app.text
        await app.press("ctrl+u")
        await app.paste(f"ours:\r```\r{SEED[:90]}\r{SEED[90:]}\r```")
        await app.type("⏎")
        assert "Imported 1 game" in app.notice
    assert names(library) == ["Two Words"]


async def test_browsing_a_sample_changes_no_byte(library):
    before = snapshot(samples_folder())
    async with launched(library) as app:
        await app.type("↓↓⏎ h")
        assert "History · 12 games played" in app.text
        await app.type("⎋ ⏎ ⏎ ⏎")
        assert app.app.session.state.turn == 1
    assert (snapshot(samples_folder()), library.folders()) == (before, [])


@pytest.mark.slow
async def test_every_view_of_the_history_changes_no_byte(library):
    folder = library.create(played := bundle(4, 4))
    before = snapshot(library.path)
    async with launched(library, folder) as app:
        await app.type("h ↓")
        assert f"{played.games[3].previous.winner} won game 3" in app.text
        await app.type("r")
        for step in range(1, 9):
            assert f"Step {step} of 8" in app.text and "Replay of game 3" in app.text
            await app.type("→")
        await app.type("v ↓↓ v")
        assert "Game 1 and game 3" in app.text
        await app.type("⎋ l plains")
        assert "Game 1: already stood in slot 1" in app.text
        await app.type("⎋ c")
        for title in (
            "left in the Archive",
            "Wins by way",
            "The oath of each game",
            "Each site's life",
        ):
            assert title in app.text
            await app.type("→")
    assert snapshot(library.path) == before


async def test_the_list_previews_the_chosen_world(library):
    folder = library.create(played := bundle(4, 3))
    new_campaign(library)
    async with launched(library) as app:
        row = [each.folder.path for each in app.screen.view.campaigns].index(folder.path)
        await app.type("↓" * row)
        shown = [site.subject.site for site in app.screen.scene_view.mat.sites.values()]
        assert shown == list(view.game(played.games[-1], spoilers=False).world.map)


async def every_game_read(app):
    """History reads older games on a timer, whenever it comes to the front."""
    await app.wait_for(lambda: not app.screen.unread)


@pytest.mark.slow
async def test_home_end_the_page_keys_and_the_wheel_work_in_lists(library):
    async with launched(library, library.create(bundle(0, 35, loyalty=0))) as app:
        await app.type("h")
        await every_game_read(app)
        for keys, widget, cursor in (
            ("", OptionList, "highlighted"),
            ("l", OptionList, "highlighted"),
            ("⎋/", OptionList, "highlighted"),
        ):
            await app.type(keys)
            listing, seen = app.screen.query_one(widget), []
            for key in ("end", "home", "pagedown", "pageup"):
                await app.press(key)
                seen.append(getattr(listing, cursor))
            assert seen[0] >= seen[2] > 1 and seen[1] <= 1 >= seen[3]
            if listing.max_scroll_y:
                await app.wheel(listing)
                assert listing.scroll_target_y > 0
        await app.type("⎋")
        await every_game_read(app)
        assert [entry.game.number for entry in app.screen.entries] == list(range(1, 37))
        assert all(entry.changes for entry in app.screen.entries[:-1])


async def test_notes_and_forks(library):
    folder = library.create(bundle(4, 3))
    async with launched(library, folder) as app:
        await app.type("h w close⎋")
        assert Campaign(folder).latest.previous.story.note.endswith(".\n\nclose")
        before = snapshot(folder.path)
        await app.type("f Fork⏎")
    assert library.find("Fork").numbers() == [1, 2, 3]
    assert snapshot(folder.path) == before


async def test_every_export_is_reachable(library, tmp_path):
    async with launched(library, library.create(bundle(4, 2))) as app:
        await app.type("x1⏎ x3⏎ x4⏎ x5⏎ x2")
        assert app.app.clipboard == (tmp_path / "random-game-3.txt").read_text().strip()
        await app.type("x3⏎")
        assert "That file exists" in app.text
    assert {file.suffix for file in tmp_path.glob("random*")} == {".txt", ".md", ".html", ".json"}


@pytest.mark.slow
async def test_from_a_seed_to_a_box_and_a_paused_census(library):
    folder = library.create(bundle(4, 1))
    async with launched(library, folder) as app:
        await app.type("b1⏎")
        assert "SPOILERS" in app.text and "Sort all 198" in app.text
        await app.type("⎋")
        assert "SPOILERS" not in app.text
        await app.type("b1⏎ t")
        assert Campaign(folder).latest.world.dealer is Dealer.TABLE
    async with launched(library, at_the_last_step(library)) as app:
        await app.type("⏎ /b2")
        await app.click("The world deck")
        await app.type("tents⏎ wolves⏎ ⎋")
        assert "The world deck: 50 to name" in app.text
    assert {"Tents", "Wolves"} <= set(Campaign(library.find("Friday")).latest.world.deck)


async def test_a_damaged_campaign_can_be_read_and_restored(library):
    folder = library.create(bundle(4, 2))
    (folder.path / "games" / "0003.json").write_text("{")
    async with launched(library) as app:
        await app.type("⏎")
        assert "not valid JSON" in app.words
        await app.type("2")
        assert "History · 1 game played" in app.text
        await app.type("⎋ ⏎ 1")
        assert "Restored the last good copy" in app.text and app.app.session.game.number == 3


@pytest.mark.slow
async def test_users_text_stays_text(library):
    name = "[/]🐉[b][$a"
    at_the_last_step(library, name)
    async with launched(library) as app:
        assert name in app.text
        await app.type("⌫")
        assert name in app.text
        await app.type("⎋ ⏎ ⏎")
        await app.paste(f"{name}\x1b[2J")
        assert "\x1b" not in app.text
        await app.press("escape", "ctrl+n")
        await app.paste(name)
        for keys in ("⏎", "/h", "e↓", "⎋ c2", "⎋⎋ ⏎", "s", "⏎ ⏎"):
            await app.type(keys)
            assert name in app.text.partition("\n")[2] and "\x1b" not in app.text


async def test_setup_is_led_on_the_map_and_the_seats_make_it_exact(library, run):
    folder = new_campaign(library)
    async with launched(library, folder) as app:
        await app.type("␣ ↓␣↓␣↓␣↓␣⏎" + "␣" * 3)
        assert app.prompt == "Put 4 favor in each bank"
        await app.type("␣" * 4)
        tokens = [site.subject.tokens for site in app.screen.scene_view.mat.sites.values()]
        assert [sum(each.warbands for each in site) for site in tokens] == [2, 0, 1, 0, 0, 1, 0, 0]
        on_screen = [action.line for action in app.screen.checklist.actions]
    async with launched(library, folder) as app:
        assert app.screen.checklist.ticked == 7
    printed = run("setup", folder.id).out
    assert all(line in printed for line in on_screen)


@pytest.mark.slow
@pytest.mark.parametrize("size", SIZES[::2])
async def test_the_sites_chart_reaches_the_foot_of_the_window(library, size):
    async with launched(library, library.create(bundle(0, 12)), size=size) as app:
        await app.type("c4")
        chart = app.screen.sites
        assert app.screen.query_one("#lives").region.bottom == size[1] - 1
        last = chart.subject.lanes[-1].label
        y = max(y for y, line in enumerate(app.lines) if last in line)
        assert y >= size[1] - 4
