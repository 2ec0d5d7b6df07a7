"""A pixel font of our own, so that a picture is the same on every machine.

A line of font.txt has the characters that share a shape, and then its rows from the top of a
capital down. An accented letter is put together from its letter and its marks.
"""

import unicodedata
from functools import cache
from importlib.resources import files

from chronicle_tui.core.values import frozen

CAPITAL = 7  # rows, down to the baseline
Pixels = frozenset[tuple[int, int]]

ABOVE = {
    "\u0300": "#.. .#.", "\u0301": "..# .#.", "\u0302": ".#. #.#", "\u0303": ".#.# #.#.",
    "\u0304": "###", "\u0306": "#..# .##.", "\u0307": "#", "\u0308": "#.#",
    "\u030a": ".#. #.# .#.", "\u030b": ".#.# #.#.", "\u030c": "#.# .#.",
}  # fmt: skip
BELOW = {"\u0323": ". #", "\u0326": ". .# #.", "\u0327": ".# ##", "\u0328": "..#. ..##"}
DOTLESS = {"i": "ı", "j": "ȷ"}


@frozen
class Glyph:
    width: int
    pixels: Pixels


def _shape(rows: str) -> Glyph:
    lines = rows.split()
    lit = ((x, y) for y, row in enumerate(lines) for x, pixel in enumerate(row) if pixel == "#")
    return Glyph(max(map(len, lines)), frozenset(lit))


@cache
def _plain() -> dict[str, Glyph]:
    lines = (files(__package__) / "font.txt").read_text(encoding="utf-8").splitlines()
    shapes = (line.split(" ", 1) for line in lines)
    return {" ": _shape("..")} | {each: _shape(rows) for same, rows in shapes for each in same}


@cache
def glyph(character: str) -> Glyph | None:
    if character in _plain():
        return _plain()[character]
    letter, *marks = list(unicodedata.normalize("NFD", character))
    if letter not in _plain() or not all(mark in ABOVE or mark in BELOW for mark in marks):
        return None
    drawn = _plain()[DOTLESS.get(letter, letter) if ABOVE.keys() & marks else letter]
    for mark in marks:
        drawn = _marked(drawn, mark)
    return drawn


def _marked(letter: Glyph, mark: str) -> Glyph:
    # Three pixels can't be centred over four.
    accent = _shape("#..#" if (mark, letter.width) == ("\u0308", 4) else (ABOVE | BELOW)[mark])
    width, top = max(letter.width, accent.width), CAPITAL
    if mark in ABOVE:
        top = min(y for _, y in letter.pixels) - max(y for _, y in accent.pixels) - 2
        top += mark == "\u030a"  # a ring sits on its letter, or it would reach the line above
    placed = (
        (x + (width - part.width) // 2, y + down)
        for part, down in ((letter, 0), (accent, top))
        for x, y in part.pixels
    )
    return Glyph(width, frozenset(placed))


def can_draw(text: str) -> bool:
    return all(map(glyph, text))


def lettered(text: str) -> Glyph:
    """A line that the font can draw, with a pixel between its letters."""
    left, pixels = 0, set[tuple[int, int]]()
    for character in text:
        drawn = glyph(character)
        assert drawn, character
        pixels.update((left + x, y) for x, y in drawn.pixels)
        left += drawn.width + 1
    return Glyph(max(0, left - 1), frozenset(pixels))
