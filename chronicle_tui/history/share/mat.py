"""The map in a game's picture: three regions, and the oath under the Cradle."""

from collections.abc import Iterator

from chronicle_tui.art import edifices, emblems, regalia, scenery
from chronicle_tui.art.colours import DARK_REGIONS, FILL, GOLD, INK, PAPER
from chronicle_tui.art.scenery import blend
from chronicle_tui.core.oath.cards import known
from chronicle_tui.core.oath.scene import Scene
from chronicle_tui.core.oath.sites import Site
from chronicle_tui.core.oath.terms import REGIONS
from chronicle_tui.history.share.easel import Box, Easel, width_of

SMALL, DIM, STONE = 4, "#b9b0c2", "#b3a9bd"
HEADING, GAP, NAME, SIGN, ZOOM = 54, 12, 50, 40, 12


def draw(easel: Easel, box: Box, scene: Scene, oath_heading: str) -> None:
    width, height = box.width // len(REGIONS), (box.height - HEADING) // 3
    for column, (region, slots) in enumerate(REGIONS.items()):
        ground, left = DARK_REGIONS[region], box.left + column * width
        easel.fill(Box(left, box.top, width, box.height), ground)
        heading = Box(left, box.top, width, HEADING)
        easel.label(heading, region.upper(), [SMALL], blend(ground, PAPER, 0.6))
        places = [
            Box(left + GAP, heading.bottom + row * height, width - 2 * GAP, height - GAP)
            for row in range(3)
        ]
        for slot, place in zip(slots, places, strict=False):
            site = scene.map[slot - 1]
            if site.faceup:
                _face(easel, place, site, region)
            elif site.is_absent:
                _empty(easel, place, ground)
            else:
                _back(easel, place, ground, scene.mapped)
        if len(slots) < len(places):
            _plaque(easel, places[-1], scene, oath_heading)


def _face(easel: Easel, box: Box, site: Site, region: str) -> None:
    ground, top = DARK_REGIONS[region], box.top + NAME
    easel.fill(box, blend(ground, INK, 0.7))
    easel.fill(box._replace(height=NAME), blend(ground, PAPER, 0.22))
    name = site.name if known(site.name) else "unnamed site"
    band = Box(box.left + 4, box.top - 1, box.width - 8, NAME)
    easel.label(band, name, (SMALL, 3), PAPER if known(site.name) else DIM)
    signs = list(_signs(site))
    rows = (box.height - NAME - (SIGN + 12 if signs else 0)) // ZOOM
    view = scenery.landscape(site.name, region, True, box.width // ZOOM, rows)
    easel.pixels(box.left, top, view, ZOOM)
    for nth, built in enumerate(site.edifices[:3]):
        piece, suit = site.catalogue.piece(built), site.catalogue.suit.get(built)
        colours = edifices.STONE | {"c": FILL[suit]} if built == piece and suit else edifices.RUBBLE
        if edifices.is_drawn(piece):
            shape = edifices.building(piece, ruined=built != piece)
            easel.sprite(
                box.left + 14 + 104 * nth, top + rows * ZOOM - 93, shape, colours, 10, outline=3
            )
    _row_of_signs(easel, Box(box.left + 6, box.bottom - SIGN - 7, box.width - 12, SIGN), signs)


def _signs(site: Site) -> Iterator[tuple[str, str, str]]:
    """For each card: its sign, its colour, and its name if it is an edifice."""
    for card in site.cards:
        suit = site.catalogue.suit.get(card)
        if card in site.catalogue.intact_of:
            yield regalia.RUIN_SIGN, STONE, card
        elif card in site.edifices:
            yield regalia.EDIFICE_SIGN, FILL[suit] if suit else STONE, card * known(card)
        elif suit:
            yield regalia.SUIT_SIGNS[suit], FILL[suit], ""
        else:
            yield regalia.UNKNOWN_SIGN, STONE, ""
    yield from [(regalia.RELIC_SIGN, GOLD, "")] * len(site.relics)


def _row_of_signs(easel: Easel, box: Box, signs: list[tuple[str, str, str]]) -> None:
    step = min(SIGN + 6, (box.width - SIGN) // max(1, len(signs) - 1))
    left, spare = box.left, box.width - (len(signs) - 1) * step
    for sign, colour, name in signs:
        wide = width_of(name, 3) + 14
        tile = Box(left, box.top, wide if name and wide <= spare else SIGN, SIGN)
        spare -= tile.width - SIGN
        easel.fill(tile, colour)
        if tile.width > SIGN:
            easel.label(tile, name, [3], INK)
        else:
            easel.sprite(left + 6, box.top + 6, sign.split(), {"#": INK}, 4)
        left += tile.width + step - SIGN


def _empty(easel: Easel, box: Box, ground: str) -> None:
    easel.fill(box, blend(ground, PAPER, 0.12))
    easel.fill(Box(box.left + 4, box.top + 4, box.width - 8, box.height - 8), ground)
    easel.label(box, "empty", [SMALL], blend(ground, PAPER, 0.4))


def _back(easel: Easel, box: Box, ground: str, mapped: bool) -> None:
    easel.fill(box, blend(ground, PAPER, 0.12))
    inside = Box(box.left + 4, box.top + 4, box.width - 8, box.height - 8)
    easel.fill(inside, blend(ground, INK, 0.35))
    if mapped:
        rose = {"#": blend(ground, GOLD, 0.55), "o": blend(ground, PAPER, 0.25)}
        easel.sprite(box.middle - 58, box.top + 26, emblems.COMPASS, rose, 9)
    words = Box(box.left, box.bottom - 66, box.width, 50) if mapped else box
    easel.label(words, "facedown" if mapped else "not recorded", [SMALL], blend(ground, PAPER, 0.5))


def _plaque(easel: Easel, box: Box, scene: Scene, heading: str) -> None:
    easel.fill(box, GOLD)
    easel.fill(Box(box.left + 4, box.top + 4, box.width - 8, box.height - 8), INK)
    easel.centre(box.middle, box.top + 17, heading, SMALL, PAPER)
    emblem = emblems.EMBLEMS[scene.oath]
    easel.sprite(box.middle - 49, box.top + 59, emblem, emblems.EMBLEM_COLOURS, 9)
    easel.label(Box(box.left + 8, box.bottom - 65, box.width - 16, 46), scene.oath, (6, 5), GOLD)
