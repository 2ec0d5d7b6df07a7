"""Painting on a terminal that has only 256 colours, or 16.

Rich would round each channel alone, which turns dusk into magenta and brown into olive. Here every
colour goes to the one that looks nearest, and text to the nearest that can be read on its ground.
"""

from collections.abc import Mapping
from functools import cache, lru_cache
from math import dist

from rich.color import Color as RichColor
from rich.segment import Segment
from rich.style import Style
from textual.color import Color, rgb_to_lab
from textual.filter import LineFilter

READABLE = 4.5  # the contrast that WCAG asks of text
ORNAMENT = " ·◊" + "".join(map(chr, range(0x2500, 0x25A0)))  # with lines and blocks
CHROMA = 0.75  # its weight against lightness, which carries the shapes

# Beyond the first 16, which people set as they like, every terminal has the same colours.
XTERM = {n: RichColor.from_ansi(n).get_truecolor().hex for n in range(16, 256)}
ANSI = dict(enumerate((
    "#000000", "#cd0000", "#00cd00", "#cdcd00", "#2050d0", "#cd00cd", "#00cdcd", "#e5e5e5",
    "#767676", "#ff5555", "#55ff55", "#ffff55", "#5c7cff", "#ff55ff", "#55ffff", "#ffffff",
)))  # fmt: skip


@cache
def _light(colour: str) -> float:
    r, g, b = (
        c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4
        for c in Color.parse(colour).normalized
    )
    return 0.2126 * r + 0.7152 * g + 0.0722 * b


def contrast(one: str, other: str) -> float:
    darker, lighter = sorted((_light(one), _light(other)))
    return (lighter + 0.05) / (darker + 0.05)


@cache
def _look(colour: str) -> tuple[float, float, float]:
    lightness, a, b = rgb_to_lab(Color.parse(colour))
    return lightness, a * CHROMA, b * CHROMA


class Rounding(LineFilter):
    def __init__(self, colours: Mapping[int, str], picks: Mapping[str, int]) -> None:
        """`picks` are for colours whose nearest would be mistaken for another's."""
        super().__init__()
        self.colours, self.picks = colours, picks
        self.number = lru_cache(4096)(self._number)
        self._rounded = lru_cache(4096)(self._round)

    def _number(self, colour: str, on: str = "") -> int:
        """The nearest, or the nearest that can be read `on` a ground."""
        if not on and colour in self.picks:
            return self.picks[colour]
        look = _look(colour)
        among = (n for n, each in self.colours.items() if not on or contrast(each, on) >= READABLE)
        return min(among, key=lambda n: dist(look, _look(self.colours[n])))

    def _round(self, colour: RichColor | None, ground: RichColor, is_text: bool) -> Style:
        behind = self.number(ground.get_truecolor(foreground=False).hex)
        if colour is None:
            return Style.from_color(None, RichColor.from_ansi(behind))
        if colour.get_truecolor() == ground.get_truecolor():  # as in a box that is not ticked
            return Style.from_color(RichColor.from_ansi(behind), RichColor.from_ansi(behind))
        number = self.number(colour.get_truecolor().hex)
        if is_text and contrast(self.colours[number], self.colours[behind]) < READABLE:
            number = self.number(colour.get_truecolor().hex, self.colours[behind])
        return Style.from_color(RichColor.from_ansi(number), RichColor.from_ansi(behind))

    def apply(self, segments: list[Segment], background: Color) -> list[Segment]:
        rounded = []
        for text, style, control in segments:
            if style:
                ground = style.bgcolor or background.rich_color
                style += self._rounded(style.color, ground, bool(text.strip(ORNAMENT)))
            rounded.append(Segment(text, style, control))
        return rounded
