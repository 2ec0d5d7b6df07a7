"""Ornaments of our own: for each oath, each side of a board, and the back of a site."""

from chronicle_tui.core.oath.terms import Oath

EMBLEM_COLOURS = {
    "y": "#e8b84f", "Y": "#a97a22", "r": "#d8503f", "o": "#f29a4a", "w": "#f6efdd",
    "b": "#5f97dc", "B": "#34619f", "g": "#62b586", "G": "#37805a", "v": "#a67fe0", "k": "#2a2130",
}  # fmt: skip
# A crown, a crowd, a shield and a candle: eleven pixels by eight.
EMBLEMS = {
    Oath.SUPREMACY: (
        ".....y.....",
        "y...yyy...y",
        "yy..yyy..yy",
        "yyy.yyy.yyy",
        "yyyyyyyyyyy",
        "yryyyryyyry",
        "YYYYYYYYYYY",
        "...........",
    ),
    Oath.PEOPLE: (
        "....ggg....",
        "....ggg....",
        "GG...g...GG",
        "GG.ggggg.GG",
        "...ggggg...",
        "GG.ggggg.GG",
        "GG.ggggg.GG",
        "...........",
    ),
    Oath.PROTECTION: (
        ".bbbbyBBBB.",
        ".bbbbyBBBB.",
        ".yyyyyyyyy.",
        ".BBBBybbbb.",
        "..BBBybbb..",
        "...BBybb...",
        ".....y.....",
        "...........",
    ),
    Oath.DEVOTION: (
        ".....o.....",
        "....oyo....",
        "....oyo....",
        ".....k.....",
        "....vvv....",
        "....vvv....",
        "..YYYYYYY..",
        "...........",
    ),
}
EMBLEM_WIDTH = 11

# Seven pixels by six: "c" is the cloak, and "y" is gold.
CROWNED = (".y.y.y.", ".yyyyy.", "..ccc..", "..ccc..", ".ccccc.", "ccccccc")
WANDERER = ("..cc..y", "..cc..y", ".ccccyy", ".cccc.y", ".cccc.y", "ccccc.y")
CITIZEN = ("..ccc..", "..ccc..", ".cyyyc.", ".ccycc.", ".ccccc.", "ccccccc")

# On the back of a site.
COMPASS = (
    "....oo#oo....",
    "..oo--#--oo..",
    ".o---###---o.",
    ".o---###---o.",
    "o--###o###--o",
    "#####ooo#####",
    "o--###o###--o",
    ".o---###---o.",
    ".o---###---o.",
    "..oo--#--oo..",
    "....oo#oo....",
)
