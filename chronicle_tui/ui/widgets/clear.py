"""Containers that cost little to paint. Textual would style and cache each line of them."""

from rich.style import Style
from textual.containers import Grid, Horizontal, HorizontalGroup, Vertical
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


def ground(widget: Widget, crop: Region) -> list[Strip]:
    """For one with no border. Textual's own BLANK skips the filters for few colours, or none."""
    colour = widget.background_colors[1]
    line = Strip.blank(crop.width, Style(bgcolor=colour.rich_color))
    for each in widget.get_line_filters():
        line = line.apply_filter(each, colour)
    return [line] * crop.height


class PlainColumn(Vertical):
    render_lines = ground


class PlainGrid(Grid):
    render_lines = ground


class PlainGroup(HorizontalGroup):
    render_lines = ground
