"""Containers that cost little to paint. Textual would style and cache each line of them."""

from functools import lru_cache

from rich.style import Style
from textual.color import Color
from textual.containers import Grid, Horizontal, HorizontalGroup, Vertical
from textual.filter import ANSIToTruecolor
from textual.geometry import Region
from textual.strip import Strip
from textual.widget import Widget


class ClearColumn(Vertical):
    """It has no ground of its own."""

    def render_lines(self, crop: Region) -> list[Strip]:
        return []


class ClearRow(Horizontal):
    def render_lines(self, crop: Region) -> list[Strip]:
        return []


def filtered(widget: Widget, lines: list[Strip], behind: Color) -> list[Strip]:
    """For NO_COLOR, or a terminal with few colours. The lines have no ANSI colour to convert."""
    for each in widget.get_line_filters():
        if not isinstance(each, ANSIToTruecolor):
            lines = [line.apply_filter(each, behind) for line in lines]
    return lines


@lru_cache(maxsize=64)  # a strip remembers how it was cut and painted
def _blank(width: int, colour: Color) -> Strip:
    return Strip.blank(width, Style(bgcolor=colour.rich_color))


def ground(widget: Widget, crop: Region) -> list[Strip]:
    """For one with no border. Textual's own BLANK skips the filters for few colours, or none."""
    colour = widget.background_colors[1]
    return filtered(widget, [_blank(crop.width, colour)], colour) * crop.height


class PlainColumn(Vertical):
    render_lines = ground


class PlainGrid(Grid):
    render_lines = ground


class PlainGroup(HorizontalGroup):
    render_lines = ground
