"""Whole Chronicles, undo and saving, on the step screens."""

import errno

import pytest
from textual.widgets import Footer

from chronicle_tui.campaigns.campaign import Campaign
from chronicle_tui.core.decisions import Decision
from chronicle_tui.core.oath.cards import known
from chronicle_tui.core.oath.places import Spot
from chronicle_tui.core.oath.terms import Dealer, Oath
from chronicle_tui.rulesets.base import RULESET, topics
from chronicle_tui.rulesets.base.world import NO_SITE
from chronicle_tui.storage import disk
from chronicle_tui.storage.folder import Folder
from chronicle_tui.ui.screens.closing import Closing
from chronicle_tui.ui.screens.home import Home
from chronicle_tui.ui.step_screen import StepScreen
from chronicle_tui.ui.widgets.buttons import KeyButton
from chronicle_tui.ui.widgets.scene.marks import Light
from tests.support.driving import SIZES, at_step, at_the_last_step, launched, new_campaign
from tests.support.laptop import finish, opened

DECKS = ("World", "Archive", "Dispossessed", "Relics", "Sites")


def shows_the_table_and_the_way_on(app):
    for text in (f"Step {app.screen.step} of 8", "C R A D L E", "Marrowgate", *DECKS):
        assert text in app.text
    assert "…" not in app.text.replace("All names…", "")
    assert "? Help" in app.text and app.screen.query_one(Footer).region.area
    (primary,) = (b for b in app.screen.query(KeyButton) if b.variant == "primary")
    assert str(primary.label) in app.text


@pytest.mark.slow
async def test_enter_alone_walks_both_demos_with_the_table_and_real_choices(library):
    screens, choices = {}, {}
    async with launched(library, demo="base") as app:
        for first in (True, False):
            assert any(site.ruin for site in app.screen.view.scene.map) and app.screen.step == 1
            while isinstance(screen := app.screen, StepScreen):
                screens[screen.step], question = type(screen), screen.view.question
                legal = [o for o in getattr(question, "options", ()) if not o.why_not]
                choices[question.topic] = max(choices.get(question.topic, 0), len(legal))
                if first:
                    shows_the_table_and_the_way_on(app)
                await app.press("enter")
                assert app.notice == ""
            assert isinstance(app.screen, Closing)
            if first:
                assert "Rose: The Great Spire" in app.text
                await app.press("ctrl+o")
    assert list(screens) == list(range(1, 9)) and len(set(screens.values())) == 8
    assert all(choices[each] > 1 for each in (topics.OATH, topics.OFFER, topics.BUILD, topics.SUIT))
    assert library.folders() == []


REFERENCE = {
    # The budget, and the keys from launch to the end of the closing page.
    # Open, begin, winner, way, oath, boards; then the map; then the build and the rest.
    "no names": (25, "⏎ ⏎ ⏎ ⏎ 4⏎ ⏎  145-⏎  2⏎ 4⏎ ⏎ 6⏎ ⏎ ⏎ ⏎ ⏎ ⏎ ⏎"),
    "quick": (14, "⏎ ⏎ ⏎ ⏎ 4 145⏎ 2 4 6 ⏎ ⏎"),
    "named": (48, "⏎ ⏎ ⏎ ⏎ 4⏎ ⏎  1way 4riv,wol,ten 5dee,sec⏎⏎  3⏎ min⏎⏎ 6⏎ ⏎ ⏎ ⏎ ⏎ ⏎ ⏎"),
}


@pytest.mark.slow
@pytest.mark.parametrize("naming", REFERENCE)
async def test_the_reference_game_takes_few_keys(library, naming):
    """A second game: three sites ruled, two revealed in play; four new denizens; a build."""
    folder, (budget, keys) = at_the_last_step(library), REFERENCE[naming]
    session = opened(folder)
    finish(session)
    session.go_quick(naming == "quick")  # the campaign remembers that
    session.campaign.folder.unlock()
    async with launched(library) as app:
        await app.type(keys)
        assert isinstance(app.screen, Home) and app.screen.game.number == 3
    assert app.keys <= budget
    world = Campaign(folder).latest.world
    assert world.site(1).edifice == "Hall of Debate"
    counts = [len(site.cards) for site in world.map[:3]]
    assert counts == ([2, 2, 1] if naming == "named" else [1, 0, 0])
    surviving = [name for site in world.map if site.faceup for name in (site.name, *site.cards)]
    assert all(map(known, surviving)) == (naming == "named")


@pytest.mark.slow
async def test_every_step_done_and_undone_leaves_state_and_screen_as_before(library):
    async with launched(library, demo="base", painted=True) as app:
        while not isinstance(app.screen, Closing):
            state, screen = app.app.session.state, app.lines
            await app.press("enter", "ctrl+z")
            assert "Took back" in app.notice
            await app.press("f9")  # any key puts the notice away
            assert (app.app.session.state, app.lines) == (state, screen)
            await app.press("ctrl+y", "f9")


@pytest.mark.slow
async def test_an_unfinished_chronicle_resumes_with_its_undo_and_redo(library):
    folder = new_campaign(library)
    async with launched(library) as app:
        await app.type("⏎ ⏎ ⏎ ⏎ 4⏎ ⏎")
        await app.press("ctrl+z")
    async with launched(library) as app:
        assert "Friday unfinished" in app.text and "Enter resumes its Chronicle" in app.text
        await app.press("enter", "ctrl+z")
        assert "Put back the goal reference for the Oath of Supremacy" in app.words
    async with launched(library, Folder(folder.path)) as app:
        assert "Bring the table to the record" in app.text
        await app.press("enter", "ctrl+y", "enter", "ctrl+y", "f9")
        assert "Step 3 of 8" in app.text and "OATH OF DEVOTION" in app.text


async def test_the_screens_that_are_mounted_ahead_work(library):
    async with launched(library, at_step(library, 6), painted=True) as app:
        await app.wait_for(lambda: app.app.is_screen_installed(f"{RULESET} TheSheet"))
        assert app.app.is_screen_installed(f"{RULESET} step 7") and "Step 6 of 8" in app.text
        await app.type("⏎")
        assert "Step 7 of 8" in app.text
        await app.type("=")
        assert "The People" in app.text and type(app.screen).__name__ == "TheSheet"


async def test_undo_reopens_a_finished_chronicle(library):
    async with launched(library, at_the_last_step(library)) as app:
        await app.press("enter", "ctrl+z")
        assert app.prompt.startswith("Take the five Visions out")
        await app.press("enter")
        assert "Step 8 of 8" in app.text


async def test_an_illegal_answer_is_folded_away_says_why_and_needs_a_house_rule(library):
    reason = "Devotion is the current oath, and the winner must vow one of the other three."
    async with launched(library, demo="base") as app:
        step = app.screen
        hint = step.query_one("#hint")
        assert str(step.answers.why.label) == "w Why not?" and reason not in app.words
        await app.type("w")
        assert reason in str(app.screen.query_one("#dialog-text Static").content)
        await app.type("⏎ 4")
        assert app.screen is step and hint.display and str(hint.content) == reason
        assert step.answers.draft == Decision(topics.OATH, Oath.SUPREMACY)
        await app.type("w2⏎")
        bent = Decision(topics.OATH, Oath.DEVOTION, house_rule=True)
        assert app.app.session.state.decisions[-1] == bent


async def test_the_offer_shows_which_sites_it_would_keep(library):
    async with launched(library, new_campaign(library)) as app:
        await app.type("⏎ 2⏎ 2⏎ 2⏎ ⏎ 3⏎ ⏎ 1 66⏎")
        coast = app.screen.scene_view.mat.sites[6]
        assert (app.prompt, coast.subject.fate.to) == ("Who accepts Citizenship?", None)
        await app.type("3")
        assert coast.subject.fate.to == 2 and "Flip Blue to Citizen" in app.text


async def test_the_picture_follows_the_checklist(library):
    async with launched(library, at_step(library, 3)) as app:
        await app.type("6⏎ ⏎ ␣␣")
        sites = app.screen.scene_view.mat.sites
        assert app.prompt == "Move the Rocky Coast to the top of the Cradle"
        assert [sites[n].subject.light for n in (6, 1, 2)] == [Light.TAKE, Light.PUT, Light.OFF]
        await app.type("␣")
        assert (sites[1].subject.site.name, sites[6].subject.site) == ("Rocky Coast", NO_SITE)
        assert app.screen.scene_view.piles.piles[Spot.SITES].subject.light is Light.TAKE


@pytest.mark.slow
async def test_a_box_with_nothing_recorded_needs_no_name(library):
    async with launched(library) as app:
        await app.type("m ⏎ 9⏎ 1 1 ⏎ 1")
        await app.press("escape")  # no earlier game is written down
        await app.type("⏎ ⏎ ⏎ 2⏎ ⏎ 200⏎ 5⏎ 3⏎ ⏎ ␣")
        assert app.prompt.startswith("Flip the Sprawling Rampart to its ruin")
        await app.until("Does the Archive have")
        await app.type("2")
        assert "Sort the Dispossessed by suit" in app.text
        await app.until("is complete")
        assert app.app.session.game.world.site(8).cards == ("Bandit Rampart",)


@pytest.mark.slow
async def test_a_name_skipped_tonight_is_added_tomorrow(library):
    folder = at_the_last_step(library)
    async with launched(library, folder) as app:
        await app.type("⏎")
    async with launched(library, Folder(folder.path)) as app:
        await app.type("m")
        await app.click(app.screen.scene_view.mat.sites[6])
        await app.type("mine⏎⏎ ⏎")
        assert Campaign(folder).latest.world.site(6).name == "Mine"
        await app.press("ctrl+z")
        assert not known(Campaign(folder).latest.world.site(6).name)


@pytest.mark.slow
async def test_the_mouse_alone_plays_a_whole_chronicle(library):
    """From the empty list of campaigns, with step 4 ticked off, to the next game's setup."""
    clicks = {
        "Which oath": ["Devotion"],
        "Citizen side": ["2 Red"],
        "Purple warbands": ["3 Mountain", "All names", "A Fast Steed"],
        "build an edifice": ["for A Fast Steed"],
        "Which boards played": ["2 Red"],
        "cards were left": [" + "] * 2,
    }
    async with launched(library, size=(120, 40)) as app:
        for target in ("n A new box", "Enter OK", "The app deals", "1 No", "Enter Game over"):
            await app.click(target)
        for _ in range(40):
            if isinstance(app.screen, Closing):
                break
            for target in next((then for when, then in clicks.items() if when in app.prompt), ()):
                for _ in range(20):
                    if target not in app.text:
                        await app.wheel(app.screen.answers.current.matches)
                await app.click(target)
            while (
                app.screen.step == 4
                and app.screen.tick.display
                and not app.screen.checklist.finished
            ):
                await app.click(app.screen.tick)
            await app.click(app.screen.query_one("#go"))
        assert isinstance(app.screen, Closing), app.text
        await app.click(app.screen.query_one("#go"))
        assert isinstance(app.screen, Home)
    world = Campaign(library.find("Our Chronicle")).latest.world
    assert (world.game, world.oath, world.citizens) == (2, "Devotion", ("Red",))
    assert world.site(1).cards == ("Taming Charm", "Ancient Forge")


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
            await app.press("ctrl+c")
        await app.type("1")
        assert "NOT SAVED" not in app.text
        assert Folder(folder.path).journal(1).decisions[1:2]


async def test_a_second_instance_says_so(library):
    folder = new_campaign(library)
    folder.lock()
    async with launched(library, Folder(folder.path)) as app:
        assert "open in another Chronicle" in app.notice
        await app.type("⏎ ⏎")
        assert "READ-ONLY" in app.text and not folder.journal(1).decisions


async def test_a_resize_keeps_the_answer_and_a_tiny_window_says_what_it_needs(library):
    async with launched(library, demo="base") as app:
        await app.type("3")
        await app.pilot.resize_terminal(40, 10)
        await app.press("enter")
        assert "80x24" in app.text
        await app.pilot.resize_terminal(180, 50)
        await app.pilot.pause()
        assert app.screen.answers.draft == Decision(topics.OATH, Oath.PROTECTION)
        assert app.screen.query_one("#desk").region.x > 100


async def test_space_is_the_primary_button_until_the_last_action_and_a_name_waits_for_its_own(
    library,
):
    async with launched(library, at_step(library, 3)) as app:
        await app.type("14⏎ ⏎")
        screen, seen = app.screen, []
        for _ in range(len(screen.checklist.actions) + 1):
            seen.append((screen.tick.variant, screen.go.variant, "Optional: name" in app.text))
            turning_up = app.prompt.startswith("Turn up") or screen.checklist.finished
            assert seen[-1][2] == turning_up
            await app.type("␣")
        assert {each[:2] for each in seen[:-1]} == {("primary", "default")}
        assert seen[-1][:2] == ("default", "primary")


async def test_each_action_takes_one_line_of_a_small_windows_list(library):
    async with launched(library, at_step(library, 5, (1, 3, 6))) as app:
        for step in range(5, 9):
            checklist = app.screen.checklist
            assert app.screen.step == step
            assert checklist.virtual_size.height == len(checklist.actions)
            await app.type("⏎")


async def test_an_oath_that_nobody_has_picked_is_only_pointed_at(library):
    async with launched(library, new_campaign(library)) as app:
        await app.type("⏎ ⏎ ⏎")
        assert "this one?" in app.text and "vow this" not in app.text
        assert str(app.screen.go.label) == "Enter Pick" and "Why not? " in app.lines[-1]
        await app.type("⏎")
        assert "√ vow this" in app.text and "this one?" not in app.text
        assert (app.screen.step, str(app.screen.go.label)) == (1, "Enter Done")
        await app.type("⏎")
        assert app.app.session.state.world.oath is Oath.PEOPLE


async def test_the_decks_stay_in_sight_beside_a_notice_in_the_smallest_window(library):
    async with launched(library, demo="base") as app:
        app.app.tell("Something happened.")
        await app.pilot.pause()
        tally = "World 54 · Archive 90 · Dispossessed 54 · Relics ~12 · Sites 15"
        assert tally in app.words and "Something happened." in app.text


async def test_delete_unmarks_the_site_at_the_cursor_unless_it_has_a_letter_to_delete(library):
    async with launched(library, at_step(library, 3)) as app:
        assert "Del unmarks" in app.text
        await app.type("13wo←")
        await app.press("delete")
        form = app.screen.query_one("MapForm")
        assert ([ruler.slot for ruler in form.told.rulers], form.field.value) == ([1, 3], "w")
        await app.type("⌫")
        await app.press("delete")
        assert [ruler.slot for ruler in form.draft.answer.rulers] == [1]


@pytest.mark.parametrize("size", SIZES[:2])
async def test_the_lines_that_teach_the_map_are_whole(library, size):
    async with launched(library, at_step(library, 3), size=size) as app:
        rows = app.screen.query_one("MapForm").matches.options
        assert rows
        assert [str(row.prompt) for row in rows if str(row.prompt) not in app.text] == []


async def test_the_screen_asks_about_a_disturbance_before_it_counts_the_deck(library):
    async with launched(library, at_step(library, 5, dealer=Dealer.APP)) as app:
        await app.type("2⏎")  # Red played too
        assert app.prompt == "Did a card's power change the deck's order or the Dispossessed?"
        await app.type("2⏎")
        assert app.prompt.startswith("Name every denizen in the discards")
