"""Drawing blocks, sprites and our own letters with Pillow."""

from collections.abc import Mapping, Sequence
from io import BytesIO
from typing import NamedTuple

from PIL import Image, ImageColor, ImageDraw

from chronicle_tui.art import font
from chronicle_tui.art.colours import INK, PAPER


class Box(NamedTuple):
    left: int
    top: int
    width: int
    height: int

    @property
    def right(self) -> int:
        return self.left + self.width

    @property
    def bottom(self) -> int:
        return self.top + self.height

    @property
    def middle(self) -> int:
        return self.left + self.width // 2


class Easel:
    """A `size` or a `zoom` is the side of one of the art's pixels, in the picture's."""

    def __init__(self, width: int, height: int, ground: str) -> None:
        self.image = Image.new("RGB", (width, height), ground)
        self._draw = ImageDraw.Draw(self.image)

    def fill(self, box: Box, colour: str) -> None:
        self._draw.rectangle((box.left, box.top, box.right - 1, box.bottom - 1), colour)

    def pixels(self, left: int, top: int, colours: Sequence[Sequence[str]], zoom: int) -> None:
        """An empty colour leaves what is there."""
        for y, row in enumerate(colours):
            for x, colour in enumerate(row):
                if colour:
                    self.fill(Box(left + x * zoom, top + y * zoom, zoom, zoom), colour)

    def sprite(
        self,
        left: int,
        top: int,
        rows: Sequence[str],
        colours: Mapping[str, str],
        zoom: int,
        outline: int = 0,
    ) -> None:
        if outline:
            inked = [[INK * (pixel in colours) for pixel in row] for row in rows]
            for across in (-outline, outline):
                for down in (-outline, outline):
                    self.pixels(left + across, top + down, inked, zoom)
        self.pixels(left, top, [[colours.get(pixel, "") for pixel in row] for row in rows], zoom)

    def write(self, left: int, top: int, text: str, size: int, colour: str) -> None:
        """`top` is that of a capital."""
        for x, y in font.lettered(text).pixels:
            self.fill(Box(left + x * size, top + y * size, size + _weight(size), size), colour)

    def centre(self, middle: int, top: int, text: str, size: int, colour: str) -> None:
        self.write(middle - width_of(text, size) // 2, top, text, size, colour)

    def label(self, box: Box, text: str, sizes: Sequence[int], colour: str) -> None:
        """One line in the middle of a box, as large as fits."""
        size, (line,) = fitted(text, box.width, [(size, 1) for size in sizes])
        self.centre(
            box.middle, box.top + (box.height - font.CAPITAL * size) // 2, line, size, colour
        )

    def png(self) -> bytes:
        file = BytesIO()
        self.image.save(file, "PNG")
        return file.getvalue()


def _weight(size: int) -> int:
    """Upright strokes are thickened, or they fade when a phone shrinks the picture."""
    return size // 3


def width_of(text: str, size: int) -> int:
    return font.lettered(text).width * size + _weight(size)


def fitted(text: str, width: int, choices: Sequence[tuple[int, int]]) -> tuple[int, list[str]]:
    """The first size whose number of lines holds the text, or else the last, cut short."""
    for size, most in choices:
        lines = _wrapped(text, width, size)
        if len(lines) <= most and " ".join(lines) == text:
            return size, _balanced(text, width, size, lines)
    if len(lines) > most:
        last = " ".join(lines[most - 1 : most + 1])
        while width_of(f"{last}…", size) > width:
            last = last[:-1].rstrip()
        lines[most - 1 :] = [f"{last}…"]
    return size, lines


def _balanced(text: str, width: int, size: int, lines: list[str]) -> list[str]:
    """With the lines as even as they can be, so that no word is left on its own."""
    while len(lines) > 1:
        width -= 8 * size
        narrower = _wrapped(text, width, size)
        if len(narrower) > len(lines) or " ".join(narrower) != text:
            break
        lines = narrower
    return lines


def _wrapped(text: str, width: int, size: int) -> list[str]:
    lines = [""]
    for character in text:
        lines[-1] += character
        if character != " " and width_of(lines[-1], size) > width:
            before, _, word = lines[-1].rpartition(" ")
            lines[-1:] = (before, word) if before else (word[:-1], character)
    return lines


def writing_on(fill: str) -> str:
    return INK if sum(ImageColor.getrgb(fill)) > 3 * 150 else PAPER
