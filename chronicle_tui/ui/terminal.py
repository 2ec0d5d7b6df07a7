"""What a real terminal needs of the app: presses in order, a minimum size, and quiet crashes."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from rich.console import Console, RenderableType
from textual import events
from textual.app import App
from textual.dom import DOMNode
from textual.errors import NoWidget
from textual.filter import ANSIToTruecolor, LineFilter
from textual.widget import Widget
from textual.worker import WorkerFailed

from chronicle_tui.core.refusal import Refusal
from chronicle_tui.ui.keyboard import Holds, Press, Presses, Sieve, is_modifier, now, settle
from chronicle_tui.ui.screens.too_small import TooSmall, too_small
from chronicle_tui.ui.theme import palette_of

MOVING = ("up", "down", "left", "right", "pageup", "pagedown", "tab")
ERASING = ("delete_left", "delete_right")  # the actions of a text field
NOT_UTF_8 = (
    "The terminal sent a key that is not UTF-8, which closed the app. Saved decisions are safe. "
    "Set the terminal's encoding to UTF-8."
)


class Terminal(App[None]):
    def __init__(self) -> None:
        super().__init__()
        self.crash: Exception | None = None
        # Textual would print local variables, secrets among them. The command reports instead.
        self.error_console = Console(quiet=True)
        self.presses = Presses(partial(settle, self))
        self.holds, self.sieve = Holds(self.presses), Sieve()

    @property
    def showing(self) -> object:
        """Changes whenever the screen or its question does."""
        return self.screen

    def before_press(self) -> None:
        """A key or a click that someone meant is about to be handled."""

    def get_line_filters(self) -> Sequence[LineFilter]:
        """Our themes have no ANSI colours, and looking for them copies every line."""
        filters = (*super().get_line_filters(), palette_of(self).rounding)
        return [each for each in filters if each and not isinstance(each, ANSIToTruecolor)]

    def update_styles(self, node: DOMNode, animate: bool = True) -> None:
        """Widgets set classes as they are made, and are styled again when they are mounted."""
        if node is self or node.parent is not None:
            super().update_styles(node, animate)

    # Presses

    def on_ready(self) -> None:
        self.sieve.timed = not self.is_headless
        self.run_worker(self._hand_out_presses(), group="presses")

    async def on_event(self, event: events.Event) -> None:
        if not isinstance(event, Press) or event.is_forwarded:
            await super().on_event(event)
        elif not (isinstance(event, events.Key) and is_modifier(event.key)):
            self.presses.put_nowait(event)

    async def _hand_out_presses(self) -> None:
        while True:
            event = await self.presses.get()
            try:
                await self._sift(event)
            finally:
                self.presses.task_done()

    async def _sift(self, event: Press) -> None:
        prose, began = self.focused is not None and self.focused.has_class("prose"), now()
        if isinstance(event, events.Key) and self.sieve.timed:
            acts = not (prose or self._moves_or_types(event))
            if await self.holds.repeats(event, acts):
                return
        waited = now() - began
        if prose:
            event = self.presses.with_letters_behind(event)
        if self.sieve.passes(event, self.showing, prose) and not self._pages_nothing(event):
            await self._hand_out(event, waited)

    def _moves_or_types(self, key: events.Key) -> bool:
        if key.key in ("backspace", "delete"):
            active = self.active_bindings.get(key.key)
            return active is not None and active.binding.action in ERASING
        typed = self.focused is not None and self.focused.check_consume_key(key.key, key.character)
        return typed or key.key.rpartition("+")[2] in MOVING

    def _pages_nothing(self, event: Press) -> bool:
        """An OptionList crashes if it is paged while it has no room, as before its layout."""
        paging = isinstance(event, events.Key) and event.key in ("pageup", "pagedown")
        return paging and self.focused is not None and not self.focused.scrollable_content_region

    async def _hand_out(self, event: Press, waited: float) -> None:
        target = self._under(event)
        if isinstance(event, events.MouseDown):
            await super().on_event(event)  # a layout that moved now would lose the click
            return
        with self.batch_update():  # a press and all of its effects are one frame
            self.before_press()
            await super().on_event(event)
            await settle(self, target)
        self.screen.check_idle()  # which paints it
        self.sieve.shown(waited)

    def _under(self, event: Press) -> Widget | None:
        try:
            return (
                self.get_widget_at(*event.screen_offset)[0]
                if isinstance(event, events.MouseEvent)
                else None
            )
        except NoWidget:
            return None

    # Size

    def on_resize(self) -> None:
        self.call_later(self.mind_size)

    def mind_size(self) -> None:
        covered = isinstance(self.screen, TooSmall)
        if too_small(self.size) and not covered and len(self.screen_stack) > 1:
            self.push_screen(TooSmall())
        elif covered and not too_small(self.size):
            self.pop_screen()

    # Crashes

    def _handle_exception(self, error: Exception) -> None:
        """Textual has no public way to learn what went wrong."""
        cause = error.error if isinstance(error, WorkerFailed) else error
        self.crash = self.crash or (cause if isinstance(cause, Exception) else error)
        super()._handle_exception(error)

    def panic(self, *renderables: RenderableType) -> None:
        """The thread that reads keys ends here, with nothing but a drawn traceback."""
        stacks: list[Any] = [
            s for each in renderables if hasattr(each, "trace") for s in each.trace.stacks
        ]
        if any(stack.exc_type == "UnicodeDecodeError" for stack in stacks):
            self.crash = self.crash or Refusal(NOT_UTF_8)
        self.crash = self.crash or RuntimeError("the terminal could not be read")
        super().panic()
