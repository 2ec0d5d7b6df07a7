"""A small landscape of our own for each site, as rows of pixels. Its subject is in the middle."""

from functools import cache

from chronicle_tui.art.pictures import pictures
from chronicle_tui.core.oath.cards import Card

COLOURS = {
    "s": "#f8e08e", "w": "#f0f1f2", "c": "#b9bcc9", "m": "#e2d5ba", "M": "#b3a488",
    "l": "#a3c46a", "g": "#6f9e4c", "G": "#3f7040", "F": "#25472f", "t": "#4f7f72",
    "y": "#dcbd68", "Y": "#b08a45", "e": "#7a5638", "E": "#4b3524", "o": "#cf6a45",
    "r": "#8f8996", "R": "#5a5464", "k": "#221c28", "p": "#e59ab8", "v": "#9470cc",
    "a": "#8fd0dc", "b": "#4b8fc4", "B": "#2c5f94",
}  # fmt: skip
# From overhead down to the horizon: at dusk for the dark theme, and by day for the light.
SKIES = {
    True: {
        "Cradle": ("#3d3166", "#a5739c"),
        "Provinces": ("#5d3f45", "#d0915a"),
        "Hinterland": ("#1f4654", "#6fa79c"),
    },
    False: {
        "Cradle": ("#a9b4ee", "#f3d9e6"),
        "Provinces": ("#9cc6e8", "#fbe6bd"),
        "Hinterland": ("#8cc5d6", "#e4f1dc"),
    },
}
EDGE = 6  # a wider picture repeats this many columns of each side, back and forth

# For a faceup site that nobody has named.
UNNAMED = """
        ........................
        ........................
        ........................
        ..........ttt...........
        .tt.....ttttttt.....ttt.
        tttttttttttttttttttttttt
        GGGttGGGGGGGGGGttGGGGGGG
        GGGGGGGGGGGGGGGGGGGGGGGG"""


def landscape(name: Card, region: str, dark: bool, width: int, height: int) -> list[list[str]]:
    """The colour of each pixel, under a region's sky."""
    overhead, horizon = SKIES[dark][region]
    skies = (blend(horizon, overhead, min(1, up / 10)) for up in range(height, 0, -1))
    return [
        [COLOURS.get(pixel, sky) for pixel in row]
        for row, sky in zip(ground(name, width, height), skies, strict=True)
    ]


def ground(name: Card, width: int, height: int) -> list[str]:
    """Rows for a picture of this size: the middle of the scene, or all of it under more sky."""
    rows = pictures("scenery.txt").get(name) or UNNAMED.split()
    wide = len(rows[0])
    rows = [*["." * wide] * height, *rows][len(rows) :]
    first = (wide - width) // 2
    columns = [_mirrored(column, wide) for column in range(first, first + width)]
    return ["".join(row[column] for column in columns) for row in rows]


@cache
def blend(base: str, other: str, amount: float) -> str:
    pairs = zip(bytes.fromhex(base[1:]), bytes.fromhex(other[1:]), strict=True)
    return "#" + bytes(int(a + (b - a) * amount) for a, b in pairs).hex()


def _mirrored(column: int, wide: int) -> int:
    if column >= wide:
        return wide - 1 - _mirrored(wide - 1 - column, wide)
    if column >= 0:
        return column
    beyond = (-1 - column) % (2 * EDGE)
    return min(beyond, 2 * EDGE - 1 - beyond)
