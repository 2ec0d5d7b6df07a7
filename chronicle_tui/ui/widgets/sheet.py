"""The one widget that shows lines. A whole map is one of these, which keeps screens quick."""

from collections.abc import Callable
from itertools import zip_longest

from textual import events
from textual.containers import VerticalScroll
from textual.geometry import Region, Size
from textual.message import Message
from textual.strip import Strip
from textual.visual import Visual
from textual.widget import Widget

from chronicle_tui.ui.style import BLANK, Lines

Draw = Callable[[int], Lines]


class Sheet(Widget):
    ALLOW_SELECT = False

    class Clicked(Message):
        def __init__(self, target: str) -> None:
            super().__init__()
            self.target = target

    def __init__(self, draw: Draw = lambda _: [], id: str | None = None) -> None:
        super().__init__(id=id)
        self._draw = draw
        self._of: object = None
        self._lines: dict[int, Lines] = {}

    def show(self, draw: Draw, of: object = None) -> None:
        """`of` is all that the drawing depends on, where it is worth not drawing that again."""
        if of is not None and of == self._of:
            return
        self._of = of
        width = self.content_size.width
        before = self._lines.get(width)
        self._draw, self._lines = draw, {}
        if before is None or self._outgrows(len(before), len(self.lines(width))):
            self.refresh(layout=True)
            return
        pairs = enumerate(zip_longest(before, self.lines(width), fillvalue=BLANK))
        if changed := [Region(0, y, width, 1) for y, (old, new) in pairs if not old.is_same(new)]:
            self.refresh(*changed)

    def _outgrows(self, before: int, after: int) -> bool:
        """A new layout repaints the whole screen, so ask for one only when the height changes."""
        if before == after or not self.styles.is_auto_height:
            return False
        return not self.styles.min_height or max(before, after) >= self.size.height

    def lines(self, width: int) -> Lines:
        if width not in self._lines:
            self._lines[width] = self._draw(width)
        return self._lines[width]

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        return len(self.lines(width))

    def render_line(self, y: int) -> Strip:
        """Line by line, so that a key repaints only the lines that it changed."""
        width = self.content_size.width
        line = next(iter(self.lines(width)[y : y + 1]), BLANK)
        return Visual.to_strips(self, line, width, 1, self.visual_style, pad=True)[0]

    def on_click(self, event: events.Click) -> None:
        target = event.style.meta.get("target")
        # A double click on a key must not answer the next question too.
        if target and not (event.chain > 1 and target.startswith("key:")):
            event.stop()
            self.post_message(self.Clicked(target))


class Scroller(VerticalScroll, can_focus=False):
    """Scrolls by page keys that its screen binds, so that arrow keys stay with the answer."""

    @property
    def more_below(self) -> bool:
        return self.scroll_y < self.max_scroll_y

    def turn_page(self, direction: int) -> None:
        self.scroll_relative(y=direction * max(1, self.size.height - 2), animate=False)
