"""The colours that the screens and the picture of a game share."""

from chronicle_tui.core.oath.terms import Board, Suit

INK, PAPER = "#1a1420", "#f6efdd"  # for writing on a colour, in either theme
GOLD = "#e8b84f"
DARK_REGIONS = {"Cradle": "#352950", "Provinces": "#47321f", "Hinterland": "#1b3b37"}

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
    Board.BROWN: "#7d4e2a",
    Board.PINK: "#f08fbb",
}
