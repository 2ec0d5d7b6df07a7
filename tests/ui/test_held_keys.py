"""A key that is held down acts once. The clock is a fake one."""

import asyncio
import selectors
from itertools import product

import pytest

from chronicle_tui.ui import keyboard
from tests.support.driving import at_step, at_the_last_step, key_event, launched, new_campaign


class Clock(selectors.DefaultSelector):
    """An event loop that would sleep moves this on instead."""

    time = 0.0

    def select(self, timeout):
        self.time += timeout
        return []


@pytest.fixture
def acted(monkeypatch):
    """When each of these Enters acts, by the time that it was pressed."""
    clock = Clock()
    loop = asyncio.SelectorEventLoop(clock)
    loop.time = lambda: clock.time
    monkeypatch.setattr(keyboard, "now", loop.time)

    async def run(times):
        clock.time, done = 0.0, {}
        presses = keyboard.Presses(lambda: asyncio.sleep(0))
        holds = keyboard.Holds(presses)
        for time in times:
            loop.call_at(time, presses.put_nowait, stamped("enter", time))
        for _ in times:
            key = await presses.get()
            if not await holds.repeats(key, acts=True):
                done[key.time] = clock.time
        return done

    yield lambda times: loop.run_until_complete(run(times))
    loop.close()


def stamped(key, time):
    event = key_event(key)
    event.time = time
    return event


def held(first, later, repeats=8):
    return [0, *(first + later * n for n in range(repeats))]


def test_a_held_key_acts_once_and_at_once_at_any_rate(acted):
    for first, later, repeats in product(range(250, 701, 25), range(30, 121, 10), (2, 20)):
        times = held(first / 1000, later / 1000, repeats)
        assert acted(times) == {0: 0}
        assert list(acted([*times, times[-1] + 0.3])) == [0, times[-1] + 0.3]


def test_a_stall_in_the_repeats_is_no_new_press(acted):
    times = held(0.5, 0.03)
    assert list(acted([*times, *(1.1 + 0.03 * n for n in range(5))])) == [0]


@pytest.mark.parametrize("gap", [0.15, 0.25, 0.4, 0.7, 0.8, 2])
def test_every_deliberate_press_acts_and_only_a_doubtful_one_waits(acted, gap):
    times = [gap * n for n in range(6)]
    done = acted(times)
    wait = keyboard.REPEAT if 0.25 <= gap <= 0.7 else 0
    assert done == pytest.approx({time: time and time + wait for time in times})


async def hold(app, key, first=0.5, later=0.12):
    """Each repeat is stamped as later than the screen that it would answer."""
    app.app.inputs.sieve.timed = True
    start = key_event(key).time + 1000
    await app.send(*(stamped(key, start + time) for time in held(first, later)))


@pytest.mark.parametrize(
    ("step", "first", "later"), [(0, 0.25, 0.03), (1, 0.7, 0.12), (3, 0.25, 0.03), (4, 0.7, 0.12)]
)
async def test_a_held_enter_answers_nothing_that_was_not_picked(library, step, first, later):
    async with launched(library, at_step(library, step) if step else new_campaign(library)) as app:
        turn = app.app.session.turn
        await hold(app, "enter", first, later)
        assert (app.app.session.turn, app.screen.step) == (turn, step)


async def test_a_held_space_ticks_one_action(library):
    async with launched(library, at_step(library, 7)) as app:
        await hold(app, "space")
        assert app.screen.checklist.ticked == 1


async def test_a_held_number_marks_a_site_once(library):
    async with launched(library, at_step(library, 3)) as app:
        await app.type("1")
        await hold(app, "0")
        assert len(app.screen.answers.current.cards) == 2


async def test_a_held_backspace_clears_the_field_and_spares_the_cards(library):
    async with launched(library, at_step(library, 3)) as app:
        await app.type("1 wol")
        await hold(app, "backspace")
        assert (app.screen.focused.value, app.screen.answers.current.cards) == ("", ["Longbows"])


async def test_a_held_key_repeats_in_a_story(library):
    async with launched(library, at_the_last_step(library)) as app:
        await app.type("⏎ N")
        await hold(app, "o")
        assert app.screen.editor.text.endswith("N" + "o" * 9)
