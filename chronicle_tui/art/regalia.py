"""Finer ornaments than a terminal has room for, in the picture of a game."""

from chronicle_tui.art.colours import FILL, GOLD, INK, PAPER
from chronicle_tui.art.scenery import blend
from chronicle_tui.core.oath.terms import Board, Suit

# "c" is the colour of the winner's board, and "C" is its shade.
MONARCH = """
    .......y..yy..y......
    .s.....yy.yy.yy......
    sys....yyyyyyyy......
    .s.....yryyyyry......
    .y.....YYYYYYYY......
    .y.....CffffffC......
    .y.....CfkffkfC......
    .y.....CfffffFC......
    .y.....CCfffFCC......
    .y...wwwwwFFwwwww....
    .y..wwkwwwyywwwkwW...
    .y.ccwwwkwyywkwwWCC..
    fffcccccwwccwwcccCC..
    fFFcccccwwccwwcccCCC.
    .y.CCcccwkcckwcccCCC.
    .y.CCcccwwyywwccCffC.
    .y..ccccwwccwwccCCCCC
    .y.cccCckwccwkcccCCCC
    .y.cccCcwwccwwcccCCCC
    .Y.ccCCcwwccwwccccCCC"""
# The new oath's emblem goes on its cloth.
STANDARD = """
    ........s........
    sYYYYYYYYYYYYYYYs
    .ynnnnnnnnnnnnny.
    .ynnnnnnnnnnnnny.
    .ynnnnnnnnnnnnny.
    .ynnnnnnnnnnnnny.
    .ynnnnnnnnnnnnny.
    .ynnnnnnnnnnnnny.
    .ynnnnnnnnnnnnny.
    .ynnnnnnnnnnnnny.
    .ynnnnnnnnnnnnny.
    .yynnnnnnnnnnnyy.
    ...yynnnnnnnyy...
    .....yynnnyy.....
    .......yyy.......
    ........e........
    ........e........
    ........e........
    ........e........
    ........e........"""
COLOURS = {
    "y": GOLD, "Y": "#a97a22", "s": "#f8e08e", "r": "#d8503f", "w": PAPER, "W": "#c4b598",
    "f": "#caa27c", "F": "#a67f5c", "k": INK, "n": "#30283a", "e": "#7a5638",
}  # fmt: skip

# The signs of the screens, seven pixels by seven.
SUIT_SIGNS = {
    Suit.DISCORD: "#.....# ##...## .##.##. ..###.. .##.##. ##...## #.....#",
    Suit.ARCANE: "#..#..# ..###.. .#...#. ##...## .#...#. ..###.. #..#..#",
    Suit.ORDER: "....... .#####. .#####. .#####. .#####. .#####. .......",
    Suit.HEARTH: ".##.##. ####### ####### ####### .#####. ..###.. ...#...",
    Suit.BEAST: "..###.. ..###.. ##.#.## ####### ##.#.## ...#... ..###..",
    Suit.NOMAD: "...#... ...#... ..###.. ..###.. .#####. .#####. #######",
}
RELIC_SIGN = "...#... ..###.. .#####. ####### .#####. ..###.. ...#..."
EDIFICE_SIGN = "...#... ..###.. .#####. ####### .#####. .##.##. .##.##."
RUIN_SIGN = ".#..... .##.... .##..#. .##..## .##.### ####### #######"
UNKNOWN_SIGN = "..###.. .#...#. .....#. ....#.. ...#... ....... ...#..."


def robes(board: Board) -> dict[str, str]:
    return COLOURS | {"c": FILL[board], "C": blend(FILL[board], INK, 0.3)}
