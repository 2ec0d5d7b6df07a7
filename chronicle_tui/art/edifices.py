"""A small picture of our own for each edifice, and for its ruin."""

from chronicle_tui.core.oath.cards import Card

STONE = {"m": "#f3ead4", "M": "#c4b598", "k": "#2a2130", "s": "#f8e08e"}
RUBBLE = {"m": "#9a94a1", "M": "#6b6575", "k": "#2a2130", "s": "#2a2130", "c": "#7d7788"}
# Nine pixels by nine. "c" is the colour of its suit.
BUILDINGS = {
    "Sprawling Rampart": """
        ....Mcc..
        ....Mcc..
        ....M....
        m.m.m.m.M
        mmmmmmmmM
        mcmmmmmcM
        mcmkkkmcM
        mmmkkkmmM
        mmmkkkmmM""",
    "Hall of Debate": """
        .........
        ....c....
        ..ccccc..
        .ccccccc.
        ccccccccc
        .mmmmmmM.
        .msmkmsM.
        .mmmkmmM.
        MMMMMMMMM""",
    "Forest Temple": """
        ....c....
        ...ccc...
        .ccccccc.
        ...msM...
        ccccccccc
        .mkmkmkM.
        .mkmkmkM.
        .mmmmmmM.
        MMMMMMMMM""",
    "Festival District": """
        ..Ms.....
        ..M...Ms.
        ..c...M..
        .cmc..c..
        cmcmccmc.
        cmcmcmcmc
        mmmmmmmmM
        mkmsmmkmM
        mkmmmmkmM""",
    "Great Spire": """
        ....c....
        ....c....
        ...ccc...
        ...msM...
        ...mmM...
        ..ccccc..
        ..mmsmM..
        ..mmmmM..
        .mmmkmmM.""",
    "Ancient Forge": """
        .......m.
        ......m..
        ......MM.
        ..ccc.MM.
        .cccccMM.
        ccccccccc
        mmkkkmmmM
        mmkskmkmM
        mmsssmkmM""",
}
BROKEN_AT = (6, 4, 3, 5, 7, 6, 5, 6, 7)  # the top of each column of a ruin


def building(edifice: Card, ruined: bool) -> list[str]:
    rows = BUILDINGS[edifice].split()
    if not ruined:
        return rows
    return [
        "".join(pixel if y >= top else "." for pixel, top in zip(row, BROKEN_AT, strict=True))
        for y, row in enumerate(rows)
    ]
