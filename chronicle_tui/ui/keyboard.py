"""Keys and clicks, as a terminal really sends them: in bursts, held down, and doubled."""

import asyncio
from collections import deque
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from math import inf
from typing import Any

from textual import events
from textual.app import App
from textual.geometry import Offset
from textual.message import Message
from textual.message_pump import MessagePump

Press = events.Key | events.MouseDown | events.MouseUp | events.Paste
# Keyboards repeat a held key after 0.25 to 0.7 s, and then every 30 to 120 ms. These allow for lag.
SOONEST, LATEST, REPEAT = 0.2, 0.75, 0.14
BOUNCE = 0.11  # quicker than a finger
DOUBLE_CLICK = 0.35
HABIT = 0.4  # an Enter this soon after a menu's number was meant for that menu
QUIET_TURNS = 4  # of the event loop: enough for a flow to start, and open its dialog
MODIFIERS = ("shift", "control", "alt", "super", "hyper", "meta", "_lock")


def now() -> float:
    """By the clock that events are stamped with."""
    return Message().time


class Presses(asyncio.Queue[Press]):
    """Those that wait their turn."""

    _queue: deque[Press]

    def __init__(self, catch_up: Callable[[], Awaitable[None]]) -> None:
        """`catch_up` waits for any that have been read, and are still on their way here."""
        super().__init__()
        self._catch_up, self._arrived = catch_up, asyncio.Event()

    def put_nowait(self, item: Press) -> None:
        super().put_nowait(item)
        self._arrived.set()

    async def peek(self, until: float) -> Press | None:
        """The next, if it has come by then."""
        if self.empty():
            self._arrived.clear()
            with suppress(TimeoutError):
                await asyncio.wait_for(self._arrived.wait(), min(REPEAT, until - now()))
            await self._catch_up()
        return self._queue[0] if self._queue and self._queue[0].time <= until else None

    def with_letters_behind(self, first: Press) -> Press:
        """Letters that wait together become one paste, which costs one save and one frame."""
        letters = _letter(first)
        while letters and self._queue and _letter(self._queue[0]):
            letters += _letter(self.get_nowait())
            self.task_done()
        return events.Paste(letters) if len(letters) > 1 else first


def _letter(event: Press) -> str:
    return (event.character or "") if isinstance(event, events.Key) and event.is_printable else ""


class Holds:
    """Tells a held key by its rhythm, since a terminal sends each repeat as a press."""

    def __init__(self, presses: Presses) -> None:
        self._presses = presses
        self._last: events.Key | None = None
        self._late = False  # the last key came when a first repeat would
        self._held = self._acted = False

    async def repeats(self, key: events.Key, acts: bool) -> bool:
        """Whether to drop it. A key `acts` unless it only moves or types, which may repeat.

        Only what follows can tell a first repeat from a second press, so that alone waits.
        """
        last, self._last = self._last, key
        gap = key.time - last.time if last and last.key == key.key else inf
        self._held = gap < SOONEST if self._held else self._late and gap <= REPEAT
        self._late = SOONEST <= gap <= LATEST
        once = acts or (self._acted and gap <= LATEST)
        if once and self._late:
            behind = await self._presses.peek(key.time + REPEAT)
            self._held = isinstance(behind, events.Key) and behind.key == key.key
        if not self._held:
            self._acted = acts
        return self._held and once


class Sieve:
    """Drops what nobody meant. It never takes back anything that it has let through."""

    def __init__(self) -> None:
        self._enter: float | None = None  # when the last key was pressed, if it was Enter
        self._click: tuple[Offset, float, object] | None = None
        self._digit_at: object = None  # what was showing at the last key, if it was a digit
        self._dropping_click = False
        self._shown_at = 0.0
        self.timed = True  # False where no hand is at the keys

    def shown(self, waited: float) -> None:
        """The last press has had its effect. A wait for its repeats must not cost the next one."""
        self._shown_at = now() - waited

    def passes(self, event: Press, showing: object, prose: bool = False) -> bool:
        """`showing` changes whenever the screen or its question does. In `prose`, two quick Enters
        are a new paragraph."""
        if isinstance(event, events.MouseUp):
            return not self._dropping_click
        last = self._enter
        self._enter = event.time if isinstance(event, events.Key) and event.key == "enter" else None
        digit = isinstance(event, events.Key) and event.key.isdigit()
        picked_at, self._digit_at = self._digit_at, showing if digit else None
        if prose and isinstance(event, events.Key):
            return True
        if self.timed and self._enter is not None and picked_at not in (None, showing):
            return self._enter >= self._shown_at + HABIT
        if self.timed and last is not None and self._enter is not None:
            # A bounce, or a second Enter from before the next question could be seen.
            return self._enter - last >= BOUNCE and self._enter >= self._shown_at
        if isinstance(event, events.MouseDown):
            self._dropping_click = self.timed and self._is_second_half(event, showing)
            return not self._dropping_click
        return True

    def _is_second_half(self, event: events.MouseDown, showing: object) -> bool:
        """Of a double click whose first half changed what is under the pointer."""
        if self._click:
            where, when, was_showing = self._click
            if (
                where == event.screen_offset
                and event.time - when < DOUBLE_CLICK
                and was_showing != showing
            ):
                self._click = where, event.time, was_showing
                return True
        self._click = event.screen_offset, event.time, showing
        return False


def is_modifier(key: str) -> bool:
    """Terminals with the kitty protocol send a bare Shift or Cmd as a key, such as left_shift."""
    name = key.rpartition("+")[2]
    return name.endswith(MODIFIERS)


async def settle(app: App[Any], target: MessagePump | None = None) -> None:
    """Wait until a press has had its whole effect.

    Textual routes a key before the one ahead of it has been acted on, so in a burst it would reach
    a question that is already answered, or the screen beneath a dialog that is about to open.
    """
    if target:
        await _caught_up(target)
    while app.is_running:
        focus = app.focused or app.screen
        nodes = focus.ancestors_with_self
        # An empty queue may still have a handler at work. Asking costs, so that comes last.
        if await _stay_quiet(nodes):
            for node in nodes:
                await _caught_up(node)
            if await _stay_quiet(nodes) and focus is (app.focused or app.screen):
                return


async def _stay_quiet(nodes: Sequence[MessagePump]) -> bool:
    """Whether no message turns up in a few turns of the loop. Any that does is waited for."""
    for _ in range(QUIET_TURNS):
        await asyncio.sleep(0)
        if busy := next((node for node in nodes if node.message_queue_size), None):
            await _caught_up(busy)
            return False
    return True


class _Marker:
    """Put at the end of a queue, to learn when the queue has been worked through."""

    def __init__(self) -> None:
        self.reached = asyncio.get_running_loop().create_future()

    def reach(self) -> None:
        self.reached.set_result(None)


async def _caught_up(node: MessagePump) -> None:
    marker = _Marker()
    # Not call_later, which inspects the callback's signature every time.
    if node.post_message(events.Callback(marker.reach)):
        # A screen that closes never gets to the end of its queue.
        closed = [] if isinstance(node, App) else [node.task]
        await asyncio.wait([marker.reached, *closed], return_when=asyncio.FIRST_COMPLETED)
