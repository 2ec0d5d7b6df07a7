"""The decks, drawn as piles: the more cards, the more edges show."""

from collections.abc import Sequence

from textual.app import ComposeResult

from chronicle_tui.art.colours import FILL, GOLD, INK, PAPER
from chronicle_tui.core.english import number
from chronicle_tui.core.oath.places import Spot
from chronicle_tui.core.oath.scene import PileCount
from chronicle_tui.core.oath.terms import Suit
from chronicle_tui.core.values import frozen
from chronicle_tui.ui.theme import SIGN, mix, writing_on
from chronicle_tui.ui.widgets.canvas import Canvas, Drawing
from chronicle_tui.ui.widgets.clear import ClearRow
from chronicle_tui.ui.widgets.scene.marks import Light, Marks

BACKS = {
    Spot.WORLD_DECK: "#3f5f9c",
    Spot.DISPOSSESSED: "#6b6473",
    Spot.RELICS: "#b5772e",
    Spot.SITES: "#4a7d55",
}


@frozen
class PileLook:
    pile: PileCount
    light: Light
    suit_lights: tuple[Light, ...] = ()  # of the stacks

    @property
    def label(self) -> str:
        count = self.pile.count
        return f"~{count}" if self.pile.rough and count else number(count)

    @property
    def short_title(self) -> str:
        short = {Spot.WORLD_DECK: "World", Spot.RELICS: "Relics"}
        return short.get(self.pile.spot, self.pile.title.replace(" deck", "s"))

    @property
    def brightest(self) -> Light:
        return next((light for light in self.suit_lights if light is not Light.OFF), self.light)


def draw_pile(canvas: Canvas, back: str, label: str, fullness: float | None, sign: str = "") -> int:
    """A top card with edges beside it, as high as the canvas. Returns the width that it took."""
    height = canvas.height
    edges = 2 if fullness is None else min(4, int(fullness * 3.5 + 0.9))
    width = min(canvas.width - 1, max(len(label), {1: 4, 2: 6, 3: 6}.get(height, 9)))
    if fullness == 0:
        card = canvas.sheet(width, height)
        if height > 2:
            card.frame(0, 0, width, height, canvas.palette.dim, "┌┐┘└╌╎")
        card.centre(height // 2, label if height > 2 else f"[{label}]"[-width:], canvas.palette.dim)
        canvas.paste(0, 0, card)
        return width
    card, writing = canvas.sheet(width, height, back), writing_on(back)
    if height > 2:
        card.frame(0, 0, width, height, mix(back, writing, 0.45), "╭╮╯╰─│")
    if sign and height > 3:
        card.centre(height // 2 - 1, sign, writing)
    card.centre(height // 2, label, writing, bold=True)
    canvas.paste(0, 0, card)
    # Each cell holds two edges, one in each half.
    shades = [mix(back, PAPER, 0.55), mix(back, INK, 0.45)]
    cells = min(canvas.width - width, (edges + 1) // 2 if height < 3 else edges)
    for index in range(cells):
        last = index == cells - 1
        for y in range(height):
            canvas.write(width + index, y, "▌", shades[0], canvas.ground if last else shades[1])
    return width + cells


def _title(canvas: Canvas, y: int, text: str, light: Light) -> None:
    if light is Light.OFF:
        canvas.write(0, y, text, canvas.palette.dim)
        return
    # A gold bar this near the question would rival it.
    canvas.fill(0, y, canvas.width - 1, 1, _lit_ground(canvas, light))
    end = canvas.write(0, y, text, canvas.palette.accent, bold=True)
    if light is not Light.ON and end + len(light) + 1 < canvas.width:
        canvas.write(end + 1, y, light, INK, GOLD, bold=True)


def _lit_ground(canvas: Canvas, light: Light) -> str:
    plain = light is Light.OFF or canvas.height < 4
    return canvas.ground if plain else mix(canvas.ground, GOLD, 0.2)


class Pile(Drawing[PileLook]):
    @staticmethod
    def draw(canvas: Canvas, look: PileLook) -> None:
        title, count = look.pile.title, look.pile.count
        title = title if len(title) < canvas.width else look.short_title
        _title(canvas, 0, title, look.light)
        rows = canvas.height - 1 if canvas.height < 4 else canvas.height - 2
        under = canvas.sheet(canvas.width - 1, canvas.height - 1, _lit_ground(canvas, look.light))
        pile = under.sheet(under.width, rows)
        fullness = None if count is None else count / look.pile.full
        end = draw_pile(pile, BACKS[look.pile.spot], look.label, fullness, "◊")
        under.paste(0, 0, pile)
        x, y = (end, 0) if canvas.height < 4 else (0, rows)
        under.write(x, y, look.pile.caption, canvas.palette.dim)
        canvas.paste(0, 1, under)


class Stacks(Drawing[PileLook]):
    @staticmethod
    def draw(canvas: Canvas, look: PileLook) -> None:
        _title(canvas, 0, f"{look.pile.title} {look.label}", look.brightest)
        width, tall = (canvas.width - 1) // len(Suit), canvas.height >= 4
        for index, suit in enumerate(Suit):
            count = look.pile.suits[index] if look.pile.suits else None
            light = look.suit_lights[index]
            stack = canvas.sheet(width, canvas.height - 1, _lit_ground(canvas, light))
            pile = stack.sheet(width - 1, stack.height - 1 if tall else 1)
            label = number(count) if pile.height > 3 else f"{SIGN[suit]}{number(count):>3}"
            fullness = None if count is None else count / look.pile.full / 2
            if tall:
                draw_pile(pile, FILL[suit], label, fullness, SIGN[suit])
            else:
                _low_stack(pile, suit, count, light)
            if light is Light.OFF and any(each is not Light.OFF for each in look.suit_lights):
                pile.fade(canvas.ground, 0.55)
            stack.paste(0, 0, pile)
            if tall:
                stack.write(0, pile.height, suit, canvas.palette.words[suit])
            canvas.paste(index * width, 1, stack)


def _low_stack(pile: Canvas, suit: Suit, count: int | None, light: Light) -> None:
    """Six bright stacks in a row would outshout the question under them."""
    writing, on = pile.palette.words[suit], mix(pile.ground, FILL[suit], 0.22)
    if light is not Light.OFF:
        writing, on = INK, FILL[suit]
    elif count == 0:
        on = pile.ground
    pile.write(0, 0, f"{SIGN[suit]} {number(count):<2} ", writing, on, bold=True)


class Tally(Drawing[tuple[PileLook, ...]]):
    """The piles in one line, for when a small window needs their rows."""

    @staticmethod
    def draw(canvas: Canvas, piles: tuple[PileLook, ...]) -> None:
        palette, x = canvas.palette, 1
        for pile in piles:
            lit = pile.brightest is not Light.OFF
            if x > 1:
                x = canvas.write(x, 0, "  ·  ", palette.dim)
            x = canvas.write(
                x, 0, pile.short_title, palette.accent if lit else palette.dim, bold=lit
            )
            x = canvas.write(x + 1, 0, pile.label, bold=True)


class Piles(ClearRow):
    def __init__(self) -> None:
        super().__init__()
        self.piles = {spot: Pile(id=spot.name.lower()) for spot in BACKS}
        self.stacks, self.tally = Stacks(), Tally()

    def compose(self) -> ComposeResult:
        """`tally` is placed by the scene's view, as a stand-in for all of these."""
        world_deck, *others = self.piles.values()
        yield from (world_deck, self.stacks)
        yield from others

    def show(self, piles: Sequence[PileCount], marks: Marks) -> None:
        looks = []
        for pile in piles:
            lights = tuple(map(marks.light, Suit)) if pile.spot is Spot.STACKS else ()
            looks.append(PileLook(pile, marks.light(pile.spot), lights))
            self.piles.get(pile.spot, self.stacks).show(looks[-1])
        self.tally.show(tuple(looks))
