"""Colours and signs. A colour never says what a sign or a word doesn't say too."""

from collections.abc import Mapping
from functools import cache
from typing import Any

from attrs import evolve
from textual.app import App
from textual.color import Color
from textual.theme import Theme

from chronicle_tui.art.colours import DARK_REGIONS
from chronicle_tui.art.colours import FILL as FILL
from chronicle_tui.art.colours import GOLD as GOLD
from chronicle_tui.art.colours import INK as INK
from chronicle_tui.art.colours import PAPER as PAPER
from chronicle_tui.core.oath.terms import Board, Suit
from chronicle_tui.core.values import frozen
from chronicle_tui.ui.rounding import ANSI, XTERM, Rounding

STONE, STAYS, LEAVES = "#8d8596", "#8fd19e", "#b3a9bd"

SIGN = {
    Suit.DISCORD: "×",
    Suit.ARCANE: "☼",
    Suit.ORDER: "■",
    Suit.HEARTH: "♥",
    Suit.BEAST: "♣",
    Suit.NOMAD: "▲",
}
# Only boards are round, which tells the Red board from the red suit.
BOARD_SIGN, EDIFICE_SIGN, RUIN_SIGN, RELIC_SIGN, TICK = "●", "⌂", "¦", "♦", "√"


@frozen(eq=False)
class Palette:
    name: str
    dark: bool
    ground: str
    surface: str
    panel: str
    text: str
    dim: str
    accent: str
    good: str
    bad: str
    regions: Mapping[str, str]
    words: Mapping[Suit | Board, str]  # a suit or a board as the colour of text
    # Where a terminal has few colours, a blend may be lost among them, so these are picked.
    rounding: Rounding | None = None
    cursor: str = ""
    stock: str = ""  # what sites and the plaque are printed on, in place of their region's tint
    bands: Mapping[str, str] | None = None  # behind the name of a faceup site, by its region

    def tint(self, region: str) -> str:
        return self.stock or self.regions[region]

    def band(self, region: str, bright: bool) -> str:
        if bright and self.bands:
            return self.bands[region]
        return mix(self.tint(region), self.text, 0.27 if bright else 0.08)

    @property
    def theme(self) -> Theme:
        words = {word.lower(): colour for word, colour in self.words.items()}
        regions = {region.lower(): colour for region, colour in self.regions.items()}
        ours = {"ink": INK, "gold": GOLD, "dim": self.dim, "good": self.good, "bad": self.bad}
        stock = {
            "backdrop": f"{self.ground} {80 if self.rounding else 55}%",  # half tones round badly
            "footer-background": self.panel,
            "footer-key-foreground": self.accent,
            "block-cursor-background": self.cursor or mix(self.surface, GOLD, 0.3),
            "block-cursor-foreground": self.text,
            "block-cursor-blurred-background": self.cursor or mix(self.surface, GOLD, 0.15),
            "block-hover-background": mix(self.surface, self.text, 0.12),
            "input-selection-background": self.cursor or mix(self.surface, GOLD, 0.35),
            "scrollbar": mix(self.surface, self.text, 0.35),
            "scrollbar-background": self.surface,
        }
        return Theme(
            self.name,
            primary=self.accent,
            accent=self.accent,
            success=self.good,
            error=self.bad,
            foreground=self.text,
            background=self.ground,
            surface=self.surface,
            panel=self.panel,
            dark=self.dark,
            variables=words | regions | ours | stock,
        )


@cache
def mix(base: str, other: str, amount: float) -> str:
    return Color.parse(base).blend(Color.parse(other), amount).hex6


@cache
def writing_on(fill: str) -> str:
    return INK if Color.parse(fill).brightness > 0.5 else PAPER


DARK = Palette(
    name="chronicle-dark",
    dark=True,
    ground="#16121b",
    surface="#211b28",
    panel="#30283a",
    text="#efe6d2",
    dim="#aaa0b4",
    accent=GOLD,
    good=STAYS,
    bad="#ff9585",
    regions=DARK_REGIONS,
    words={
        **{suit: FILL[suit] for suit in Suit},
        Board.CHANCELLOR: "#b896ff",
        Board.RED: "#ff8080",
        Board.BLUE: "#74adff",
        Board.WHITE: "#ffffff",
        Board.YELLOW: "#f3dc4a",
        Board.BLACK: "#aeabb6",
        Board.BROWN: "#cf9a6b",
        Board.PINK: "#ffa3cd",
    },
)
LIGHT = Palette(
    name="chronicle-light",
    dark=False,
    ground="#efe6d2",
    surface="#fbf6ea",
    panel="#e2d6bd",
    text="#2a2130",
    dim="#655a6c",
    accent="#855400",
    good="#1d6b35",
    bad="#a8261c",
    regions={"Cradle": "#d5c7ec", "Provinces": "#ead0a6", "Hinterland": "#b9dccf"},
    words={
        Suit.DISCORD: "#b0301f",
        Suit.ARCANE: "#7332b0",
        Suit.ORDER: "#1552a3",
        Suit.HEARTH: "#a34700",
        Suit.BEAST: "#6f4a26",
        Suit.NOMAD: "#0b6b4d",
        Board.CHANCELLOR: "#6a1fb5",
        Board.RED: "#b81414",
        Board.BLUE: "#0f4fb8",
        Board.WHITE: "#5d5d5d",
        Board.YELLOW: "#705c00",
        Board.BLACK: "#000000",
        Board.BROWN: "#6b3d17",
        Board.PINK: "#ad2468",
    },
)


def _rounding(colours: Mapping[int, str], gold: int, stays: int, *fills: int) -> Rounding:
    """`fills` are in the order of the suits, and then the boards."""
    picks = dict(zip(FILL.values(), fills, strict=True))
    return Rounding(colours, picks | {GOLD: gold, STAYS: stays})


def _words(colours: Mapping[int, str], *numbers: int) -> dict[Suit | Board, str]:
    return {word: colours[number] for word, number in zip(FILL, numbers, strict=True)}


def _regions(colours: Mapping[int, str], *numbers: int) -> dict[str, str]:
    return {region: colours[number] for region, number in zip(DARK.regions, numbers, strict=True)}


_GARISH = (17, 18, 52, 53)  # navy, maroon and magenta, which are nearest to many a quiet shade
_QUIET = {number: colour for number, colour in XTERM.items() if number not in _GARISH}
_TO_256 = _rounding(
    _QUIET, 179, 114, 203, 183, 111, 215, 137, 79, 97, 124, 26, 254, 221, 239, 94, 211
)
DARK_256 = evolve(
    DARK,
    ground=XTERM[233],
    surface=XTERM[234],
    panel=XTERM[236],
    text=XTERM[255],
    dim=XTERM[248],
    accent=XTERM[222],
    good=XTERM[114],
    bad=XTERM[210],
    regions=_regions(XTERM, 60, 95, 23),
    words=_words(XTERM, 203, 183, 111, 215, 180, 79, 141, 210, 75, 231, 221, 249, 173, 218),
    rounding=_TO_256,
    cursor=XTERM[94],
    stock=XTERM[235],
    bands=_regions(XTERM, 238, 238, 238),
)
LIGHT_256 = evolve(
    LIGHT,
    ground=XTERM[255],
    surface=XTERM[231],
    panel=XTERM[254],
    text=XTERM[235],
    dim=XTERM[241],
    accent=XTERM[94],
    good=XTERM[22],
    bad=XTERM[124],
    regions=_regions(XTERM, 189, 223, 152),
    words=_words(XTERM, 160, 91, 25, 94, 95, 23, 55, 124, 26, 240, 58, 16, 94, 125),
    rounding=_TO_256,
    cursor=XTERM[222],
    stock=XTERM[231],
    bands=_regions(XTERM, 146, 180, 109),
)

_TO_16 = _rounding(ANSI, 3, 10, 9, 13, 12, 11, 2, 6, 5, 1, 4, 15, 11, 8, 3, 13)
DARK_16 = evolve(
    DARK,
    ground=ANSI[0],
    surface=ANSI[0],
    panel=ANSI[0],
    text=ANSI[15],
    dim=ANSI[7],
    accent=ANSI[11],
    good=ANSI[10],
    bad=ANSI[9],
    regions=_regions(ANSI, 0, 0, 0),
    words=_words(ANSI, 9, 13, 12, 3, 2, 6, 13, 9, 12, 15, 11, 7, 3, 13),
    rounding=_TO_16,
    cursor=ANSI[6],
    bands=_regions(ANSI, 8, 8, 8),
)
LIGHT_16 = evolve(
    LIGHT,
    ground=ANSI[15],
    surface=ANSI[15],
    panel=ANSI[7],
    text=ANSI[0],
    dim=ANSI[8],
    accent=ANSI[4],
    good=ANSI[0],
    bad=ANSI[1],
    regions=_regions(ANSI, 7, 7, 7),
    words=_words(ANSI, 1, 5, 4, 1, 8, 0, 5, 1, 4, 8, 0, 0, 1, 5),
    rounding=_TO_16,
    cursor=ANSI[14],
    stock=ANSI[15],
    bands=_regions(ANSI, 8, 8, 8),
)

# By Rich's name for what the terminal has: the light palette, and the dark.
PALETTES = {
    "truecolor": (LIGHT, DARK),
    "256": (LIGHT_256, DARK_256),
    "standard": (LIGHT_16, DARK_16),
    "windows": (LIGHT_16, DARK_16),
}


def palettes(app: App[Any]) -> tuple[Palette, Palette]:
    return PALETTES[app.console.color_system or "truecolor"]


def palette_of(app: App[Any]) -> Palette:
    return palettes(app)[app.theme == DARK.name]
