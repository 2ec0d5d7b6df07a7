"""Handing keys and clicks to the app one at a time, each once the last has had its effect."""

from collections.abc import Awaitable, Callable
from functools import partial
from typing import Any

from textual import events
from textual.app import App
from textual.errors import NoWidget
from textual.widget import Widget

from chronicle_tui.ui.keyboard import Holds, Press, Presses, Sieve, now, settle

MOVING = ("up", "down", "left", "right", "pageup", "pagedown", "tab")
ERASING = ("delete_left", "delete_right")  # the actions of a text field


class Inputs:
    def __init__(
        self,
        app: App[Any],
        deliver: Callable[[Press], Awaitable[None]],
        showing: Callable[[], object],
        before_press: Callable[[], None],
    ) -> None:
        """`showing` changes whenever the screen or its question does."""
        self.app, self.deliver, self.showing, self.before_press = (
            app,
            deliver,
            showing,
            before_press,
        )
        self.presses = Presses(partial(settle, app))
        self.holds, self.sieve = Holds(self.presses), Sieve()

    async def hand_out_presses(self) -> None:
        while True:
            event = await self.presses.get()
            try:
                await self._sift(event)
            finally:
                self.presses.task_done()

    async def _sift(self, event: Press) -> None:
        prose, began = self.app.focused is not None and self.app.focused.has_class("prose"), now()
        if isinstance(event, events.Key) and self.sieve.timed:
            acts = not (prose or self._moves_or_types(event))
            if await self.holds.repeats(event, acts):
                return
        waited = now() - began
        if prose:
            event = self.presses.with_letters_behind(event)
        if self.sieve.passes(event, self.showing(), prose) and not self._pages_nothing(event):
            await self._hand_out(event, waited)

    def _moves_or_types(self, key: events.Key) -> bool:
        if key.key in ("backspace", "delete"):
            active = self.app.active_bindings.get(key.key)
            return active is not None and active.binding.action in ERASING
        typed = self.app.focused is not None and self.app.focused.check_consume_key(
            key.key, key.character
        )
        return typed or key.key.rpartition("+")[2] in MOVING

    def _pages_nothing(self, event: Press) -> bool:
        """An OptionList crashes if it is paged while it has no room, as before its layout."""
        paging = isinstance(event, events.Key) and event.key in ("pageup", "pagedown")
        return (
            paging
            and self.app.focused is not None
            and not self.app.focused.scrollable_content_region
        )

    async def _hand_out(self, event: Press, waited: float) -> None:
        target = self._under(event)
        if isinstance(event, events.MouseDown):
            await self.deliver(event)  # a layout that moved now would lose the click
            return
        with self.app.batch_update():  # a press and all of its effects are one frame
            self.before_press()
            await self.deliver(event)
            await settle(self.app, target)
        self.app.screen.check_idle()  # which paints it
        self.sieve.shown(waited)

    def _under(self, event: Press) -> Widget | None:
        try:
            return (
                self.app.get_widget_at(*event.screen_offset)[0]
                if isinstance(event, events.MouseEvent)
                else None
            )
        except NoWidget:
            return None
