"""A site as a card: its name and landscape, its ruler, cards, free spaces, relics and fate."""

from textwrap import wrap

from textual import events
from textual.message import Message

from chronicle_tui.art.colours import FILL, GOLD, INK
from chronicle_tui.art.emblems import COMPASS
from chronicle_tui.art.scenery import landscape
from chronicle_tui.core.english import plural
from chronicle_tui.core.oath.cards import Card
from chronicle_tui.core.oath.places import Tokens, warband_colour
from chronicle_tui.core.oath.sites import Site, SiteFate
from chronicle_tui.core.oath.terms import REGION_OF, Board, Suit
from chronicle_tui.core.values import frozen
from chronicle_tui.ui.theme import BOARD_SIGN, RELIC_SIGN, mix, writing_on
from chronicle_tui.ui.widgets.canvas import Canvas, Drawing
from chronicle_tui.ui.widgets.scene import cards
from chronicle_tui.ui.widgets.scene.marks import Light, fate_tags
from chronicle_tui.words.labels import slot_title

SMALL = 25  # the width of a site at 80x24
ROOMY = 30  # the least width that has a landscape beside the cards
BANNER = 6  # the longest colour of warbands


@frozen
class SiteLook:
    slot: int
    site: Site
    recorded: bool = True
    tallied: bool = True
    ruler: Board | None = None
    crowned: bool = False
    fate: SiteFate | None = None
    light: Light = Light.OFF
    tokens: tuple[Tokens, ...] = ()
    as_play_ended: bool = False


class SiteCard(Drawing[SiteLook]):
    class Picked(Message):
        def __init__(self, slot: int) -> None:
            super().__init__()
            self.slot = slot

    def on_click(self, event: events.Click) -> None:
        if self.subject:
            self.post_message(self.Picked(self.subject.slot))

    @staticmethod
    def draw(canvas: Canvas, look: SiteLook) -> None:
        card = card_on(canvas, REGION_OF[look.slot])
        if look.site.is_absent:
            card = canvas.sheet(card.width, card.height)
            _empty(card, look)
        elif look.site.faceup and is_small(card):
            _small_face(card, look)
        elif look.site.faceup:
            _face(card, look)
        elif look.recorded:
            _back(card, look)
        else:  # a card's back would say that it is facedown
            card.centre((card.height + 1) // 2, "?", card.palette.dim)
            _ruler(card, look, card.height - 1)
        if not look.site.is_absent:
            _heading(card, look)
        lay_card(canvas, card, look.light)


def is_small(card: Canvas) -> bool:
    return card.width <= SMALL and card.height < 8


def card_on(canvas: Canvas, region: str) -> Canvas:
    """A blank card for this cell of the mat, with a margin where there is room for one."""
    palette = canvas.palette
    width = canvas.width - 2 if canvas.width >= ROOMY else min(canvas.width, SMALL)
    height = canvas.height - 1 if canvas.height >= 6 else canvas.height
    return canvas.sheet(width, height, mix(palette.tint(region), palette.surface, 0.75))


def lay_card(canvas: Canvas, card: Canvas, light: Light) -> None:
    x = (canvas.width - card.width) // 2
    canvas.paste(x, 0, card)
    if light is Light.OFF:
        canvas.write(x, card.height, "▀" * card.width, mix(canvas.ground, INK, 0.3))
        return
    canvas.write(x, card.height, "▀" * card.width, GOLD)
    for y in range(card.height):
        canvas.write(x - 1, y, "▐", GOLD)
        canvas.write(x + card.width, y, "▌", GOLD)
    canvas.write(x - 1, card.height, "▝", GOLD)
    canvas.write(x + card.width, card.height, "▘", GOLD)


def _heading(card: Canvas, look: SiteLook) -> None:
    palette, site = card.palette, look.site
    region = REGION_OF[look.slot]
    leaves = look.fate is not None and look.fate.to is None and not look.fate.unless
    bright = site.faceup and not leaves  # so that the sites that stay stand out
    band = palette.band(region, bright)
    number, writing = palette.accent, palette.text if bright else palette.dim
    if look.light is Light.ON and is_small(card):  # gold this near the question would rival it
        band = palette.cursor or mix(palette.tint(region), GOLD, 0.4)
        number = writing = palette.text
    elif look.light is not Light.OFF:
        band, number, writing = GOLD, INK, INK
    card.fill(0, 0, card.width, 1, band)
    name = slot_title(site, look.recorded, look.as_play_ended)
    x = card.write(1, 0, f"{look.slot} ", number, bold=True)
    x = card.write(x, 0, name, writing, bold=site.faceup)
    if is_small(card) and site.faceup and len(site.cards) >= card.height - 1:
        x = card.write(x + 1, 0, RELIC_SIGN * len(site.relics), number) - 1
    overfull = site.capacity is not None and len(site.cards) > site.capacity
    if look.light in (Light.TAKE, Light.PUT):
        tag, colour = look.light.value, INK
    elif overfull and (look.light is Light.ON or not look.fate):
        tag, colour = "over" if card.width < 30 else "overfull", FILL[Suit.DISCORD]
    elif look.fate:
        tags, colour = fate_tags(look.fate)
        fitting = [each for each in tags if x + len(each) + 2 <= card.width]
        tag = next((each for each in fitting if not (is_small(card) and "moves" in each)), tags[-1])
        if leaves:
            colour = mix(band, colour, 0.25)
    else:
        return
    if x + len(tag) + 2 < card.width:
        card.right(0, f" {tag} ", writing_on(colour), colour, True)
    else:  # half a cell parts it from a long name
        tag = tag.ljust(card.width - x - 1)
        if x + len(tag) < card.width:
            card.write(x, 0, "▐", colour)
        card.right(0, tag, writing_on(colour), colour, True)


def _empty(card: Canvas, look: SiteLook) -> None:
    palette = card.palette
    if look.light is Light.OFF:
        card.frame(0, 0, card.width, card.height, mix(card.ground, palette.text, 0.25), "┌┐┘└╌╎")
        card.write(1, 0, f" {look.slot} empty ", palette.dim)
        return
    card.fill(0, 0, card.width, card.height, mix(card.ground, GOLD, 0.25))
    card.fill(0, 0, card.width, 1, GOLD)
    card.write(1, 0, f"{look.slot} empty", INK, bold=True)
    if look.light is Light.PUT:
        card.centre((card.height + 1) // 2, "▼ PUT HERE ▼", bold=True)


def _back(card: Canvas, look: SiteLook) -> None:
    region = card.palette.tint(REGION_OF[look.slot])
    weave = mix(card.ground, card.palette.text, 0.13)
    if card.width <= SMALL:  # a weave would drown the faceup sites
        card.centre((card.height + 1) // 2, "╱╲ ◊ ╱╲", mix(weave, GOLD, 0.15))
    else:
        for y in range(1, card.height):
            card.write(0, y, ("╱╲" if y % 2 else "╲╱") * card.width, mix(weave, region, 0.2))
    if card.height >= 9:
        seal = {"#": mix(region, GOLD, 0.45), "-": mix(region, GOLD, 0.15), "o": card.ground}
        card.sprite((card.width - len(COMPASS[0])) // 2, (card.height - 5) // 2, COMPASS, seal)
    hidden = (*look.site.cards, *look.site.relics)
    if hidden:
        card.centre(card.height // 2, f" {plural(len(hidden), 'card')} ", card.palette.dim)
    _ruler(card, look, card.height - 1)


def _face(card: Canvas, look: SiteLook) -> None:
    site = look.site
    free = max(0, (site.capacity or 0) - len(site.cards)) if look.tallied else 0
    places = _faces(site, *site.cards, *[None] * free, *site.relics)
    fits_upright = card.width >= 3 * cards.UPRIGHT + 2 and len(places) <= 3
    if card.height >= 9 and fits_upright:
        tall = min(7, card.height - 4)
        ground = _landscape(card, look, 0, card.height - 1 - tall)
        _uprights(card, places, ground + 1)
    elif card.height >= 8 and len(places) <= card.height - 4:
        ground = _landscape(card, look, 0, card.height - 1 - max(3, len(places)))
        _strips(card, places, ground + 1, card.width)
    elif len(places) < card.height:
        width = min(28, max(23, card.width - 20))
        ground = _landscape(card, look, width, card.height - 1)
        _strips(card, places, 1, width)
    else:
        ground = card.height - 1
        _crowded(card, site)
    if not look.tallied and len(places) < 3:
        card.write(1, card.height - 1, "denizens: ?", card.palette.dim)
    if look.fate and look.fate.to is None:
        card.fade(card.ground, 0.4)
    _ruler(card, look, ground)
    _tokens(card, look, ground)


def _faces(site: Site, *places: Card | None) -> list[cards.Face | None]:
    return [cards.face(card, site.catalogue) if card else None for card in places]


def _small_face(card: Canvas, look: SiteLook) -> None:
    """Beside cards, a scrap of landscape would be only noise."""
    site, rows = look.site, card.height - 1
    free = max(0, (site.capacity or 0) - len(site.cards)) if look.tallied else 0
    if len(site.cards) > rows:
        _crowded(card, site)
    elif site.cards:
        flagged = look.tokens or (len(site.cards) == rows and (look.ruler or look.crowned))
        _strips(
            card,
            _faces(site, *site.cards, *[None] * free),
            1,
            card.width - (BANNER if flagged else 0),
        )
    elif not (look.fate and look.fate.to is None):
        _landscape(card, look, 0, rows)
    if len(site.cards) < rows:
        _last_row(card, look, 0 if site.cards else free)
    if look.fate and look.fate.to is None:
        card.fade(card.ground, 0.5)
    _ruler(card, look, rows)
    _tokens(card, look, rows)


def _last_row(card: Canvas, look: SiteLook, free: int) -> None:
    """A small site's relics, and what its rows of cards don't show."""
    relics, y, x = len(look.site.relics), card.height - 1, 0
    if free or not look.tallied:
        spaces = f" {free} free " if look.tallied else " denizens: ? "
        x = card.write(0, y, spaces, card.palette.dim, card.ground)
    if relics:
        end = card.write(x, y, f" {RELIC_SIGN * relics} ", card.palette.accent, card.ground)
        if x == 0:
            word = " relic " if relics == 1 else " relics "
            card.write(end, y, word, card.palette.dim, card.ground)


def _landscape(card: Canvas, look: SiteLook, x: int, rows: int) -> int:
    """Returns its last row."""
    region, dark = REGION_OF[look.slot], card.palette.dark
    card.pixels(x, 1, landscape(look.site.name, region, dark, card.width - x, 2 * rows))
    return rows


def _uprights(card: Canvas, places: list[cards.Face | None], y: int) -> None:
    gap = max(1, (card.width - 3 * cards.UPRIGHT) // 4)
    left = (card.width - 3 * cards.UPRIGHT - 2 * gap) // 2
    for index, each in enumerate(places):
        part = card.sheet(cards.UPRIGHT, card.height - y)
        cards.upright(part, each)
        card.paste(left + index * (cards.UPRIGHT + gap), y, part)


def _strips(card: Canvas, places: list[cards.Face | None], y: int, width: int) -> None:
    for row, each in enumerate(places, y):
        cards.strip(card, row, width, each)


def _crowded(card: Canvas, site: Site) -> None:
    """More cards than rows: their names run on, and the landscape makes way."""
    faces = [cards.face(each, site.catalogue) for each in site.cards]
    names = [f"{face.sign}{face.name}".replace(" ", "\xa0") for face in faces]
    lines = wrap(
        " ".join((*names, RELIC_SIGN * len(site.relics))), card.width, break_on_hyphens=False
    )
    for y, line in enumerate(lines, 1):
        card.write(0, y, line.replace("\xa0", " "))
    if len(lines) >= card.height:
        card.right(card.height - 1, " …", bold=True)


def _tokens(card: Canvas, look: SiteLook, y: int) -> None:
    """Each kind lies on a row of the landscape, from the ground up."""
    for each in look.tokens:
        for count, sign, word, colour in (
            (each.warbands, BOARD_SIGN, "warband", FILL[Board.CHANCELLOR]),
            (each.favor, "○", "favor", GOLD),
            (each.secrets, "§", "secret", FILL[Suit.ORDER]),
        ):
            if count:
                name = word if card.width >= 32 else ""
                card.right(
                    y, f" {sign * count} {name} ".rstrip() + " ", writing_on(colour), colour, True
                )
                y -= 1


def _ruler(card: Canvas, look: SiteLook, y: int) -> None:
    if look.crowned:
        card.right(y, "Crown " if card.width < 32 else " Crown ", INK, GOLD, bold=True)
    if look.ruler:
        word = warband_colour(look.ruler)
        label = f" {BOARD_SIGN} {word} "
        if card.width < 32 and len(look.site.cards) >= y:  # it shares its row with a card
            label = word.center(BANNER)
        if is_small(card):  # a banner would run into the tag of the site below
            card.right(y, label, card.palette.words[look.ruler], card.ground, bold=True)
        else:
            card.right(y, label, writing_on(FILL[look.ruler]), FILL[look.ruler], bold=True)
