import errno

import pytest
from textual import events

from chronicle_tui.campaigns.campaign import Campaign
from chronicle_tui.core.engine import topics
from chronicle_tui.core.pieces.cards import known
from chronicle_tui.core.pieces.terms import STEP_TITLES
from chronicle_tui.storage import disk
from chronicle_tui.storage.folder import Folder
from chronicle_tui.ui.steps import STEP_SCREENS
from tests.support.driving import FIRST_GAME, launched, new_campaign


@pytest.mark.parametrize("size", [(80, 24), (120, 40)])
async def test_enter_alone_walks_the_demo_and_every_step_fits(library, size):
    async with launched(library, demo=True, size=size) as app:
        seen = []
        while (screen := app.app.screen) and type(screen) in STEP_SCREENS:
            seen.append(screen.step)
            shown = (
                f"Step {screen.step} of 8",
                STEP_TITLES[screen.step],
                "CRADLE",
                "Archive",
                "Blue",
                "f1 Help",
            )
            assert all(text in app.text for text in shown)
            assert not screen.scroller.more_below, app.text
            await app.press("enter")
        assert sorted(set(seen)) == list(range(1, 9))
        assert "Built" in app.text and "Great Spire" in app.text
    assert library.folders() == []


REFERENCE = {
    # Open, begin, winner, way, oath, boards, rulers, Crown; then the three sites; then the rest.
    "no names": (35, "⏎ ⏎ ⏎ ⏎ 4⏎ ⏎ 145⏎ ⏎  4⏎ 56⏎ 1⏎  3⏎ ⏎ 6⏎ ⏎ ⏎ ⏎ ⏎ ⏎"),
    "named": (
        70,
        "⏎ ⏎ ⏎ ⏎ 4⏎ ⏎ 145⏎ ⏎  way⏎⏎ riv⏎wol⏎ten⏎⏎ dee⏎sec⏎⏎  3⏎ mine⏎ 6⏎ ⏎ ⏎ ⏎ ⏎ ⏎",
    ),
}


@pytest.mark.parametrize("naming", REFERENCE)
async def test_the_reference_game_takes_few_keys(library, naming):
    """A second game: three sites ruled, two revealed in play; four new denizens; a build."""
    folder, (budget, keys) = new_campaign(library), REFERENCE[naming]
    async with launched(library) as app:
        await app.type(FIRST_GAME)
    async with launched(library) as app:
        await app.type(keys)
        assert "game 2 is complete" in app.text
    print(f"{naming}: {app.keys} keys")
    assert app.keys <= budget
    world = Campaign(folder).latest.world
    assert [len(site.cards) for site in world.map[:3]] == [2, 2, 1]
    assert world.site(1).cards == ("Longbows", "Hall of Debate")
    surviving = [name for site in world.map if site.faceup for name in (site.name, *site.cards)]
    assert all(map(known, surviving)) == (naming == "named")


async def test_every_step_done_and_undone_leaves_state_and_screen_as_before(library):
    async with launched(library, demo=True) as app:
        while "is complete" not in app.text:
            state, screen = app.app.session.state, app.lines[:-1]
            await app.press("enter", "ctrl+z")
            assert "Took back" in app.text
            await app.press("f9")  # any key puts the notice away
            assert (app.app.session.state, app.lines[:-1]) == (state, screen)
            await app.press("ctrl+y", "f9")


async def test_an_unfinished_chronicle_resumes_with_its_undo_and_redo(library):
    folder = new_campaign(library)
    async with launched(library) as app:
        await app.type("⏎ ⏎ ⏎ ⏎ 4⏎ ⏎")
        await app.press("ctrl+z")
    async with launched(library) as app:
        assert "(unfinished)" in app.text
        await app.press("enter", "ctrl+z")
        assert "Put back the goal reference for the Oath of Supremacy" in app.text
    async with launched(library, Folder(folder.path)) as app:
        await app.press("ctrl+y", "ctrl+y", "f9")
        assert "Step 3 of 8" in app.text and "Oath of Devotion" in app.text


async def test_undo_after_a_shuffle_offers_to_keep_what_happened(library):
    folder = new_campaign(library)
    async with launched(library) as app:
        await app.type(FIRST_GAME)
        await app.press("ctrl+z")
        assert "Once the deck is shuffled" in app.text
        await app.type("2 oops⏎")
        assert "Kept as it happened" in Campaign(folder).latest.chronicle.notes[0]
        await app.press("ctrl+z", "ctrl+z", "f9")
        assert "Step 8 of 8" in app.text


async def test_an_illegal_answer_says_why_and_needs_a_house_rule(library):
    async with launched(library, demo=True) as app:
        await app.type("1⏎")
        assert "Step 1 of 8" in app.text or "current oath" in app.words
        assert app.app.session.state.step == 1
        await app.type("h")
        await app.until("is complete")
        assert "House rule: Supremacy" in app.text


async def test_the_offer_shows_which_sites_it_would_keep(library):
    async with launched(library, new_campaign(library)) as app:
        await app.type("⏎ 2⏎ 2⏎ ⏎ ⏎ 3⏎ ⏎ 1 66⏎ ⏎")
        assert "Who accepts Citizenship?" in app.text and "2 Rocky Coast" not in app.text
        await app.type("3")
        assert "2 Rocky Coast" in app.text and "Flip Blue to Citizen" in app.text


async def test_a_box_with_nothing_recorded_needs_no_name(library):
    async with launched(library) as app:
        await app.type("m ⏎ 9⏎ 1  ⏎ ⏎ ⏎ ⏎ ⏎ 2⏎ ⏎ 5⏎ 3⏎ 00⏎ ⏎")
        assert "flip Sprawling Rampart to its ruin" in app.words
        await app.until("Does the Archive have all six?")
        await app.type("2")
        assert "Sort the Dispossessed by suit" in app.text
        await app.until("is complete")
        assert app.app.session.game.world.site(8).cards == ("Bandit Rampart",)
        assert "healed" in app.text


async def test_jumping_back_and_amending_the_oath(library):
    async with launched(library, demo=True) as app:
        await app.until("Step 5 of 8")
        await app.press("ctrl+g", "7", "4", "enter", "f9")
        assert "Step 5 of 8" in app.text and "Oath of Devotion" in app.text
        await app.press("ctrl+g", "2", "f9")
        assert "Step 2 of 8" in app.text and "[x] Blue" in app.text


async def test_a_name_skipped_tonight_is_added_tomorrow(library):
    folder = new_campaign(library)
    async with launched(library) as app:
        await app.type(FIRST_GAME)
    async with launched(library, Folder(folder.path)) as app:
        await app.press("ctrl+e")
        await app.type("1 6 2 mine⏎")
        assert Campaign(folder).latest.world.site(6).name == "Mine"
        await app.press("ctrl+z")
        assert not known(Campaign(folder).latest.world.site(6).name)


async def test_the_mouse_alone_gets_through(library):
    async with launched(library, new_campaign(library)) as app:
        for text in (
            "The game is over",
            "⏎ Next",
            "⏎ Next",
            "Devotion",
            "⏎ Done",
            "[ ] Red",
            "⏎ Done",
        ):
            await app.click(text)
        for text in ("3 Mountain", "⏎ Next", "⏎ Next", "Beast", "⏎ Next", "^z Undo"):
            await app.click(text)
        world = app.app.session.states[-1].world
        assert (world.oath, world.citizens) == ("Devotion", ("Red",))
        assert app.app.session.undone[0].answer == ("Taming Charm", "?Beast")


def enter_at(time):
    key = events.Key("enter", "\r")
    key.time = time
    return key


async def test_a_held_enter_answers_one_question(library):
    async with launched(library, demo=True) as app:
        app.app.guard_enter = True
        start = events.Key("x", "x").time + 1000
        for delay in (0, 0.5, *(0.5 + 0.033 * n for n in range(1, 20))):
            app.app.post_message(enter_at(start + delay))
            await app.pilot.pause(0.02)
        await app.pilot.pause(0.2)
        assert app.app.session.state.decisions[-1].topic is topics.OATH
        assert "Step 2 of 8" in app.text


async def test_enters_queued_before_a_question_shows_are_dropped(library):
    async with launched(library, demo=True) as app:
        for key in [events.Key("enter", "\r") for _ in range(5)]:
            app.app.post_message(key)
        await app.pilot.pause(0.2)
        assert app.app.session.state.decisions[-1].topic is topics.OATH


async def test_a_failed_save_is_shown_and_can_be_retried(library, monkeypatch):
    def full(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    folder = new_campaign(library)
    async with launched(library, folder) as app:
        with monkeypatch.context() as patch:
            patch.setattr(disk, "write", full)
            await app.type("⏎ ⏎")
            assert "No space left on device" in app.words
            await app.type("3 ⏎")
            assert "NOT SAVED" in app.text and "Step 1 of 8" in app.text
            await app.press("ctrl+q")
        await app.type("1")
        assert "NOT SAVED" not in app.text
        assert Folder(folder.path).journal(1).cursor == 2


async def test_a_second_instance_says_so(library):
    folder = new_campaign(library)
    folder.lock()
    async with launched(library, Folder(folder.path)) as app:
        assert "open in another Chronicle" in app.text
        await app.type("⏎ ⏎")
        assert "READ-ONLY" in app.text and folder.journal(1).cursor == 0


async def test_a_resize_keeps_the_answer_and_a_tiny_window_says_what_it_needs(library):
    async with launched(library, demo=True) as app:
        await app.type("4")
        await app.pilot.resize_terminal(40, 10)
        await app.press("enter")
        assert "80x24" in app.text
        await app.pilot.resize_terminal(120, 40)
        await app.pilot.pause()
        assert "▸ 4 Devotion" in app.text and "╭─ 1 Plains" in app.text


async def test_help_gives_the_ruling_and_the_palette_reaches_everything(library):
    async with launched(library, demo=True) as app:
        await app.press("f1")
        assert "Ruling: meeting two Visions" in app.text
        await app.press("escape")
        titles = " ".join(command.title for command in app.app.get_system_commands(app.app.screen))
        assert all(
            word in titles for word in ("Undo", "History", "Export", "Census", "Help", "Theme")
        )
        app.app.theme = "textual-light"
        await app.until("Step 2 of 8")
