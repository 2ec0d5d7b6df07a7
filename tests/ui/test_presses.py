"""Keys, clicks and pastes as terminals really send them, and half-made answers."""

import os
import select
import subprocess
import sys

import pytest
from textual import events
from textual.command import CommandPalette
from textual.widgets import Footer, Input, OptionList

from chronicle_tui.core.oath.terms import Board, Oath, Way
from chronicle_tui.storage.folder import Folder
from chronicle_tui.ui import commands
from chronicle_tui.ui.widgets.checklist import Checklist
from tests.support.campaigns import bundle
from tests.support.driving import SIZES, at_step, key_event, launched, mouse_events, new_campaign


def at(time, event):
    event.time = time
    return event


def given(app):
    return [decision.answer for decision in app.app.session.state.decisions]


def cards_typed(app):
    return dict(app.screen.answers.draft.answer.sites).get(1, ("Longbows",))


INTERRUPTIONS = {
    "spoilers": ["ctrl+s", "ctrl+s"],
    "history": ["/", "h", "escape"],
    "the sheet": ["ctrl+e", "escape"],
    "a change": ["ctrl+e", "down", "down", "enter", "4", "enter", "enter", "enter"],
    "help": ["?", "escape"],
}


@pytest.mark.slow
async def test_a_half_made_answer_outlasts_any_interruption(library):
    async with launched(library, at_step(library, 3)) as app:
        await app.type("3 1 wol⏎ te")
        for name, keys in INTERRUPTIONS.items():
            await app.press(*keys)
            assert (cards_typed(app), app.screen.focused.value) == (("Longbows", "Wolves"), "te"), (
                name
            )
        await app.type("nts⏎ ⏎")
        assert app.app.session.state.world.site(1).cards == ("Longbows", "Wolves", "Tents")


async def test_a_half_made_answer_outlasts_leaving_and_quitting(library):
    folder = at_step(library, 3)
    async with launched(library, folder) as app:
        await app.type("3 1 wol⏎ ⎋ ⏎ ten⏎")
        await app.press("ctrl+c")
    async with launched(library, Folder(folder.path)) as app:
        await app.type("⏎")
        assert app.app.session.state.world.site(1).cards == ("Longbows", "Wolves", "Tents")


async def test_keys_that_arrive_together_are_taken_in_order(library):
    async with launched(library, new_campaign(library)) as app:
        await app.press("enter")
        await app.press("2", "enter", "3")
        assert given(app) == [Board.RED]
        assert app.screen.answers.draft.answer == (Way.SUCCESSOR,)


async def test_enters_queued_before_a_question_shows_are_dropped(library):
    async with launched(library, demo="base") as app:
        app.app.inputs.sieve.timed = True
        await app.send(*(at(0.2 * n, key_event("enter")) for n in range(5)))
        assert given(app)[2:] == [Oath.SUPREMACY]


async def test_an_enter_out_of_habit_does_not_answer_the_next_question(library):
    async with launched(library, new_campaign(library)) as app:
        await app.type("⏎ >")
        app.app.inputs.sieve.timed = True
        await app.press("2", "enter")
        assert app.prompt == "How did Red win?"


async def test_a_double_click_answers_one_question(library):
    async with launched(library, new_campaign(library)) as app:
        await app.press("enter")
        app.app.inputs.sieve.timed = True
        await app.click(app.screen.query_one("#go"), times=2)
        assert given(app) == [Board.CHANCELLOR]


@pytest.mark.parametrize("pasted", ["Wolves, Zzzz, Tents", "Wolves\r\nZzzz\r\nTents\r\n"])
async def test_a_pasted_list_loses_no_name(library, pasted):
    async with launched(library, at_step(library, 3)) as app:
        await app.type("3 1")
        await app.paste(pasted)
        assert cards_typed(app) == ("Longbows", "Wolves", "Tents")
        assert app.screen.focused.value == "Zzzz" and 'No name is like "Zzzz"' in app.text
        await app.press("enter")
        assert "Zzzz" in app.text


async def test_a_guess_is_marked_and_a_bare_enter_never_takes_it(library):
    async with launched(library, at_step(library, 3)) as app:
        await app.type("3 1 wlves⏎")
        assert "a guess" in app.text and cards_typed(app) == ("Longbows",)
        await app.type("↓⏎")
        assert cards_typed(app) == ("Longbows", "Wolves")


@pytest.mark.parametrize("size", SIZES[:2])
async def test_a_notice_leaves_the_map_in_sight_and_outlasts_a_bare_modifier(library, size):
    async with launched(library, at_step(library, 3), size=size) as app:
        await app.type("3 1 000⏎")
        assert "Plains in slot 1 is over capacity" in app.notice
        assert not app.screen.notice.region.overlaps(app.screen.scene_view.mat.region)
        await app.press("left_shift", "shift+left_shift", "left_super", "right_alt")
        assert app.notice
        await app.press("down")
        assert not app.notice


async def test_instructions_for_hands_are_never_a_notice(library):
    async with launched(library, new_campaign(library)) as app:
        await app.type("⏎ ⏎ ⏎ 2⏎")
        await app.press("ctrl+z", "down", "x")
        assert "Put back the goal reference" in app.screen.query_one(Checklist).actions[0].text
        assert not app.notice


async def test_clicks_outside_the_palette_close_only_the_palette(library):
    async with launched(library, demo="base") as app:
        await app.press(":")
        palette = app.screen
        assert isinstance(palette, CommandPalette)
        click = events.Click(None, 0, 23, 0, 0, 1, False, False, False)
        for _ in range(3):
            palette.post_message(events.Click.from_event(palette, click))
        await app.wait_for(lambda: app.screen is not palette)
        await app.press(":")
        await app.send(*(event for _ in range(3) for event in mouse_events(0, 23)))
        assert app.screen.step == 1 and app.app.crash is None


@pytest.mark.parametrize("key", ["ctrl+c", "ctrl+q"])
async def test_quitting_takes_one_key_even_in_a_field(library, key):
    async with launched(library) as app:
        await app.type("n")
        assert isinstance(app.screen.focused, Input)
        await app.send(key_event(key))
        assert app.app.return_code == 0


async def test_help_wraps_what_a_key_does_clear_of_the_keys(library):
    async with launched(library, demo="base") as app:
        await app.type("⏎ ⏎ ?")
        cells = app.screen.here.children
        keys, meanings = cells[::2], cells[1::2]
        assert any(meaning.region.height > 1 for meaning in meanings)
        assert max(key.region.right for key in keys) < min(each.region.x for each in meanings)


def found_first(app):
    """The palette searches in a worker, and shows what it has in batches."""
    found = app.screen.query_one(OptionList).highlighted_option
    return found.hit.text if found and not found.disabled else ""


async def test_the_menu_and_the_palette_list_every_command_and_the_palette_runs_one(library):
    async with launched(library, library.create(bundle(4, 2))) as app:
        await app.press("/")
        in_menu = [str(option.prompt) for option in app.screen.query_one(OptionList).options]
        # These two wait for a failed save, and for an undo.
        for command in set(commands.MENU) - {commands.MENU[0], commands.REDO}:
            assert any(command.title in line for line in in_menu)
        await app.press("b")
        tools = [title for title, _ in commands.tools_of(app.app.session)]
        assert [label for label, _ in app.screen.choices] == tools
        await app.type("⎋")
        in_palette = {each.title for each in app.app.get_system_commands(app.screen)}
        assert {*(each.title for each in commands.MENU), *tools} - in_palette == {
            commands.MENU[0].title,
            commands.REDO.title,
        }
        await app.type(": charts")
        await app.wait_for(lambda: found_first(app).startswith("Charts"))
        await app.type("⏎")
        assert type(app.screen).__name__ == "Charts"


async def test_the_footer_shows_all_its_keys_and_each_does_something(library):
    async with launched(library, library.create(bundle(4, 2))) as app:
        seen = set()
        for keys in ("", "h", "r", "⎋c", "⎋⎋⏎", "⎋⎋"):
            await app.type(keys)
            seen.add(type(app.screen))
            footer = app.screen.query_one(Footer)
            for key in footer.children:
                assert footer.region.contains_region(key.region) and key.description != "More"
                assert app.screen.active_bindings[key.key].enabled
    assert len(seen) == 6


@pytest.mark.skipif(os.name == "nt", reason="it needs a pseudo-terminal")
def test_a_key_that_is_not_utf_8_ends_with_a_message_and_a_failing_status():
    master, slave = os.openpty()
    env = os.environ | {"TERM": "xterm", "COLUMNS": "80", "LINES": "24"}
    command = [sys.executable, "-m", "chronicle_tui"]
    app = subprocess.Popen(command, stdin=slave, stdout=slave, stderr=slave, env=env)
    painted = b""
    try:
        for _ in range(600):
            if select.select([master], [], [], 0.1)[0]:
                painted += os.read(master, 65536)
            elif app.poll() is not None:
                break
            elif b"Campaign" in painted:
                os.write(master, b"\xff")
    finally:
        app.kill()
    assert app.wait() == 1 and b"not UTF-8" in painted and b"Traceback" not in painted
