"""A small picture of our own for each edifice, and for its ruin.

In edifices.txt they stand side by side, each nine pixels by nine. "c" is the colour of its suit.
"""

from chronicle_tui.art.pictures import pictures
from chronicle_tui.core.oath.cards import Card

STONE = {
    "m": "#f3ead4", "M": "#c4b598", "k": "#2a2130", "s": "#f8e08e",
    "b": "#6fbde6", "g": "#7fb356", "e": "#96693f",
}  # fmt: skip
RUBBLE = {
    "m": "#9a94a1", "M": "#6b6575", "k": "#2a2130", "s": "#2a2130", "c": "#7d7788",
    "b": "#56788a", "g": "#66735c", "e": "#6f6260",
}  # fmt: skip


def is_drawn(edifice: Card) -> bool:
    return edifice in pictures("edifices.txt")


def building(edifice: Card, ruined: bool) -> list[str]:
    """`edifice` is its name when intact."""
    return [row.split()[ruined] for row in pictures("edifices.txt")[edifice]]
