"""A card, drawn as a strip or upright. Both have room for the longest name."""

from textwrap import wrap

from chronicle_tui.art.colours import FILL, GOLD, INK
from chronicle_tui.core.oath.cards import Card, Catalogue, Kind, known
from chronicle_tui.core.oath.terms import Suit
from chronicle_tui.core.values import frozen
from chronicle_tui.ui.theme import EDIFICE_SIGN, RELIC_SIGN, RUIN_SIGN, SIGN, STONE, mix
from chronicle_tui.ui.widgets.canvas import Canvas
from chronicle_tui.words.labels import card_name

UPRIGHT = 12  # the longest word


@frozen
class Face:
    sign: str
    word: str  # what its colour says
    name: str
    colour: str
    named: bool
    solid: bool = False  # an edifice, which stands out from the denizens around it
    ruined: bool = False


def face(card: Card, catalogue: Catalogue) -> Face:
    kind, suit, named = catalogue.kind[card], catalogue.suit.get(card), known(card)
    if kind is Kind.RELIC:
        return Face(RELIC_SIGN, "Relic", card if named else "relic", GOLD, named)
    if card in catalogue.intact_of:
        return Face(RUIN_SIGN, "Ruin", card, STONE, named, ruined=True)
    if suit is None:
        edifice = kind is Kind.EDIFICE
        return Face(
            "?", kind.title(), card_name(card) if edifice else "unnamed", STONE, named, edifice
        )
    name = card_name(card)
    return Face(SIGN[suit], suit, name, FILL[suit], named, solid=kind is Kind.EDIFICE)


def _body(canvas: Canvas, look: Face) -> tuple[str, str]:
    if look.solid:
        return INK, look.colour
    # In the smallest sites, rows of strong colour would hide where one site ends.
    tint = 0.14 if canvas.height <= 4 and canvas.width <= 25 else 0.3
    return canvas.palette.text, mix(canvas.ground, look.colour, tint)


def strip(canvas: Canvas, y: int, width: int, look: Face | None) -> None:
    """None is a free space."""
    if look is None:
        canvas.write(1, y, "· " * ((width - 1) // 2), mix(canvas.ground, canvas.palette.text, 0.4))
        return
    writing, body = _body(canvas, look)
    canvas.fill(0, y, width, 1, body, "░" if look.ruined else " ", look.colour)
    chip = f" {EDIFICE_SIGN}{look.sign}" if look.solid else f" {look.sign} "
    if look.ruined:
        chip = "ruin"
    name = look.name if len(look.name) + 3 < width or look.named else look.name.split()[-1]
    x = canvas.write(0, y, chip[: width - len(name)], INK, look.colour, bold=True)
    end = canvas.write(
        x, y, f" {name} " if x + len(name) + 1 < width else name, writing, body, look.solid
    )
    if isinstance(look.word, Suit) and look.named and width > max(25, end + len(look.word) + 1):
        canvas.write(width - len(look.word) - 1, y, look.word, writing, body)


def upright(canvas: Canvas, look: Face | None) -> None:
    """Fills the canvas. Its top row is for an edifice's battlements."""
    width, height = canvas.width, canvas.height
    if look is None:
        faint = mix(canvas.ground, canvas.palette.text, 0.3)
        canvas.frame(0, 1, width, height - 1, faint, "┌┐┘└╌╎")
        canvas.centre(height // 2, "free", mix(faint, canvas.palette.text, 0.3))
        return
    writing, body = _body(canvas, look)
    canvas.fill(0, 2, width, height - 2, body, "░" if look.ruined else " ", look.colour)
    if look.solid:
        canvas.centre(0, "█▄▄█▄██▄█▄▄█", look.colour)
    elif look.ruined:
        canvas.centre(0, "█▄ ▄   ▄  ▄▄", look.colour)
    canvas.fill(0, 1, width, 1, look.colour)
    canvas.centre(1, f"{look.sign} {look.word}", INK, bold=True)
    name = look.name if look.named else "facedown" if look.word == "Relic" else "unnamed"
    lines = wrap(name, width - 2, break_long_words=False)
    for y, line in enumerate(lines, 2 + (height - 2 - len(lines)) // 2):
        canvas.centre(y, line, writing, bold=look.named)
    if look.solid and height > 5:
        canvas.centre(height - 1, "▐█▌", mix(look.colour, INK, 0.7))
