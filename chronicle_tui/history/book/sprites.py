"""The pixel pictures as SVG symbols, so that a page defines each one only once."""

from collections.abc import Mapping, Sequence
from functools import cache
from itertools import groupby

from chronicle_tui.art import edifices, emblems, scenery
from chronicle_tui.core.oath.cards import Card, Catalogue
from chronicle_tui.core.oath.terms import Oath
from chronicle_tui.core.values import frozen
from chronicle_tui.text import slug

LANDSCAPE = 36, 10
OWN_COLOUR = "currentColor"  # a board's or a suit's, which the page sets


@frozen
class Sprite:
    id: str
    width: int
    height: int
    paths: tuple[tuple[str, str], ...]  # a colour, and all of its pixels


@cache
def figure(name: str) -> Sprite:
    cloak = {"c": OWN_COLOUR, "y": emblems.EMBLEM_COLOURS["y"]}
    drawn = {
        "crowned": (emblems.CROWNED, cloak),
        "wanderer": (emblems.WANDERER, cloak),
        "compass": (emblems.COMPASS, {"#": "#d9b45e", "o": OWN_COLOUR}),
    }
    return _sprite(name, *drawn[name])


@cache
def emblem(oath: Oath) -> Sprite:
    return _sprite(slug(oath), emblems.EMBLEMS[oath], emblems.EMBLEM_COLOURS)


@cache
def land(site: Card) -> Sprite:
    return _sprite(slug(site), scenery.ground(site, *LANDSCAPE), scenery.COLOURS)


@cache
def building(side: Card, catalogue: Catalogue) -> Sprite:
    ruined = side in catalogue.intact_of
    colours = edifices.RUBBLE if ruined else {**edifices.STONE, "c": OWN_COLOUR}
    return _sprite(f"built-{slug(side)}", edifices.building(catalogue.piece(side), ruined), colours)


def _sprite(id_: str, rows: Sequence[str], colours: Mapping[str, str]) -> Sprite:
    paths: dict[str, str] = {}
    for y, row in enumerate(rows):
        x = 0
        for pixel, run in groupby(row):
            width = len(list(run))
            if colour := colours.get(pixel):
                # A slight overlap, or a printer shows the seams.
                paths[colour] = f"{paths.get(colour, '')}M{x} {y}h{width}.04v1.04H{x}z"
            x += width
    return Sprite(id_, len(rows[0]), len(rows), tuple(paths.items()))
