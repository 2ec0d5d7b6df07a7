"""Pictures made of cells. Only what Oath alone looks like is drawn this way."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from functools import lru_cache
from itertools import groupby
from operator import itemgetter
from textwrap import wrap
from typing import Generic, Self, TypeVar

from rich.cells import cell_len, set_cell_size
from rich.segment import Segment
from rich.style import Style
from textual.geometry import Region, Size
from textual.reactive import reactive
from textual.strip import Strip
from textual.widget import Widget

from chronicle_tui.ui.theme import Palette, mix, palette_of
from chronicle_tui.ui.widgets.clear import filtered

S = TypeVar("S", bound=Hashable)
Cell = tuple[str, str, str, bool]  # a glyph, its colour, the colour behind it, and bold
_LOOK = itemgetter(1, 2, 3)


class Canvas:
    def __init__(self, width: int, height: int, palette: Palette, ground: str) -> None:
        self.width, self.height, self.palette, self.ground = width, height, palette, ground
        self.rows: list[list[Cell]] = [
            [(" ", ground, ground, False)] * width for _ in range(height)
        ]

    def sheet(self, width: int, height: int, ground: str = "") -> "Canvas":
        """A canvas for one part of the picture, to be pasted in."""
        return Canvas(max(0, width), max(0, height), self.palette, ground or self.ground)

    def paste(self, x: int, y: int, part: "Canvas") -> None:
        for row, cells in zip(self.rows[y:], part.rows, strict=False):
            row[x : x + part.width] = cells[: max(0, self.width - x)]

    def write(
        self, x: int, y: int, text: str, colour: str = "", on: str = "", bold: bool = False
    ) -> int:
        """Returns the column after the text."""
        if not 0 <= y < self.height:
            return x + cell_len(text)
        row, colour = self.rows[y], colour or self.palette.text
        for glyph in text:
            wide = cell_len(glyph)
            if wide and 0 <= x <= self.width - wide:
                cell = (colour, on or row[x][2], bold)
                row[x : x + wide] = [(glyph, *cell), ("", *cell)][:wide]
            x += wide
        return x

    def centre(self, y: int, text: str, colour: str = "", on: str = "", bold: bool = False) -> None:
        self.write((self.width - cell_len(text)) // 2, y, text, colour, on, bold)

    def right(self, y: int, text: str, colour: str = "", on: str = "", bold: bool = False) -> None:
        self.write(self.width - cell_len(text), y, text, colour, on, bold)

    def prose(self, x: int, y: int, text: str, colour: str = "", bold: bool = False) -> int:
        """Wrapped at the right edge. Returns the row after it."""
        lines = wrap(text, max(1, self.width - x))
        for row, line in enumerate(lines, y):
            self.write(x, row, line, colour, bold=bold)
        return y + len(lines)

    def fill(
        self, x: int, y: int, width: int, height: int, on: str, glyph: str = " ", colour: str = ""
    ) -> None:
        x, end = max(0, x), min(self.width, x + width)
        for row in self.rows[max(0, y) : max(0, y + height)]:
            row[x:end] = [(glyph, colour or on, on, False)] * (end - x)

    def frame(self, x: int, y: int, width: int, height: int, colour: str, lines: str) -> None:
        """`lines` are the corners, clockwise from the top left, then the top and the side."""
        self.write(x, y, lines[0] + lines[4] * (width - 2) + lines[1], colour)
        self.write(x, y + height - 1, lines[3] + lines[4] * (width - 2) + lines[2], colour)
        for row in range(y + 1, y + height - 1):
            self.write(x, row, lines[5], colour)
            self.write(x + width - 1, row, lines[5], colour)

    def pixels(self, x: int, y: int, rows: Sequence[Sequence[str]]) -> None:
        """Rows of colours, two to a line of text. An empty colour is see-through."""
        for line, top in enumerate(rows[::2]):
            bottom = rows[2 * line + 1] if 2 * line + 1 < len(rows) else [""] * len(top)
            if not 0 <= y + line < self.height:
                continue
            cells = self.rows[y + line]
            for column, (upper, lower) in enumerate(zip(top, bottom, strict=True), x):
                if 0 <= column < self.width and (upper or lower):
                    upper, lower = upper or cells[column][2], lower or cells[column][2]
                    cells[column] = (" " if upper == lower else "▄", lower, upper, False)

    def sprite(
        self, x: int, y: int, rows: Sequence[Sequence[str]], colours: Mapping[str, str]
    ) -> None:
        self.pixels(x, y, [[colours.get(letter, "") for letter in row] for row in rows])

    def fade(self, into: str, amount: float) -> None:
        for row in self.rows:
            row[:] = [(g, mix(c, into, amount), mix(on, into, amount), b) for g, c, on, b in row]

    def strips(self) -> list[Strip]:
        return [
            Strip(
                [
                    Segment("".join(cell[0] for cell in cells), _style(*look))
                    for look, cells in groupby(row, key=_LOOK)
                ]
            ).adjust_cell_length(self.width)
            for row in self.rows
        ]


def zoomed(rows: Sequence[Sequence[str]], zoom: int) -> list[list[str]]:
    return [[pixel for pixel in row for _ in range(zoom)] for row in rows for _ in range(zoom)]


def clipped(text: str, width: int) -> str:
    """A user's words, cut to fit."""
    return text if cell_len(text) <= width else f"{set_cell_size(text, max(0, width - 1))}…"


@lru_cache(maxsize=4096)
def _style(colour: str, on: str, bold: bool) -> Style:
    return Style(color=colour, bgcolor=on, bold=bold)


@lru_cache(maxsize=64)  # every step shows the same table, so they share its pictures
def _picture(
    draw: Callable[[Canvas, S], None], subject: S, size: Size, palette: Palette, ground: str
) -> list[Strip]:
    canvas = Canvas(*size, palette, ground)
    if subject is not None:
        draw(canvas, subject)
    return canvas.strips()


class Drawing(Widget, Generic[S], inherit_css=False):
    """A picture of one frozen value, at whatever size CSS gives it.

    It never scrolls, so it needs neither Widget's CSS nor a second layout once it has a size.
    """

    ALLOW_SELECT = False
    virtual_size = reactive(Size(0, 0))
    subject: S | None = None
    _painted: tuple[object, list[Strip]] | None = None

    @staticmethod
    def draw(canvas: Canvas, subject: S) -> None:
        raise NotImplementedError

    def show(self, subject: S | None) -> None:
        if subject != self.subject:
            self.subject = subject
            self.refresh()

    def refresh(self, *regions: Region, **what: bool) -> Self:
        self._painted = None
        return super().refresh(*regions, **what)

    def render_lines(self, crop: Region) -> list[Strip]:
        """Textual asks every widget at every repaint, and most have not changed."""
        asked = crop, self.outer_size, self.app.theme
        if self._painted is None or self._painted[0] != asked:
            self._painted = asked, self._lines(crop)
        return self._painted[1]

    def _lines(self, crop: Region) -> list[Strip]:
        """A drawing has no border or padding for Textual to add."""
        palette, ground = palette_of(self.app), self.background_colors[1]
        picture = _picture(self.draw, self.subject, self.outer_size, palette, ground.hex6)
        lines = [line.crop(*crop.column_span) for line in picture[crop.y : crop.bottom]]
        return filtered(self, lines, ground)
