"""Containers with no ground of their own."""

from textual.containers import Horizontal, Vertical
from textual.geometry import Region
from textual.strip import Strip


class ClearColumn(Vertical):
    """Textual would paint and cache every line of it, though its children hide them all."""

    def render_lines(self, crop: Region) -> list[Strip]:
        return []


class ClearRow(Horizontal):
    def render_lines(self, crop: Region) -> list[Strip]:
        return []
