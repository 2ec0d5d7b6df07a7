"""Colours and signs. A colour never says what a sign or a word doesn't say too."""

from collections.abc import Mapping
from functools import cache

from attrs import frozen
from textual.color import Color
from textual.theme import Theme

from chronicle_tui.core.pieces.terms import Board, Suit

INK, PAPER = "#1a1420", "#f6efdd"  # for writing on a colour, in either theme
GOLD, STONE, STAYS, LEAVES = "#e8b84f", "#8d8596", "#8fd19e", "#b3a9bd"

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

FILL: dict[Suit | Board, str] = {
    Suit.DISCORD: "#e8705f",
    Suit.ARCANE: "#c79bea",
    Suit.ORDER: "#7fb0ee",
    Suit.HEARTH: "#f2a35e",
    Suit.BEAST: "#c9ad7f",
    Suit.NOMAD: "#66cdaa",
    Board.CHANCELLOR: "#7a45c2",
    Board.RED: "#c0302f",
    Board.BLUE: "#2a66c4",
    Board.WHITE: "#e9e6e1",
    Board.YELLOW: "#f3dc4a",
    Board.BLACK: "#45424c",
}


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

    @property
    def theme(self) -> Theme:
        words = {word.lower(): colour for word, colour in self.words.items()}
        regions = {region.lower(): colour for region, colour in self.regions.items()}
        ours = {"ink": INK, "gold": GOLD, "dim": self.dim, "good": self.good, "bad": self.bad}
        stock = {
            "footer-background": self.panel,
            "footer-key-foreground": self.accent,
            "block-cursor-background": mix(self.surface, GOLD, 0.3),
            "block-cursor-foreground": self.text,
            "block-cursor-blurred-background": mix(self.surface, GOLD, 0.15),
            "block-hover-background": mix(self.surface, self.text, 0.12),
            "input-selection-background": mix(self.surface, GOLD, 0.35),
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
    regions={"Cradle": "#352950", "Provinces": "#47321f", "Hinterland": "#1b3b37"},
    words={
        **{suit: FILL[suit] for suit in Suit},
        Board.CHANCELLOR: "#b896ff",
        Board.RED: "#ff8080",
        Board.BLUE: "#74adff",
        Board.WHITE: "#ffffff",
        Board.YELLOW: "#f3dc4a",
        Board.BLACK: "#aeabb6",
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
    },
)
