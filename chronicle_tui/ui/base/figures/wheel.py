"""Step 4: the six suits in a ring, with the three, two and one cards that a choice adds."""

from chronicle_tui.art.colours import FILL, INK
from chronicle_tui.core.english import listed
from chronicle_tui.core.events import one
from chronicle_tui.core.oath.terms import Suit
from chronicle_tui.core.view import Preview
from chronicle_tui.rulesets.base.events import ArchiveHealed, CardsAdded
from chronicle_tui.rulesets.base.steps.s4_add_six_cards import running_short, three_two_one
from chronicle_tui.ui.theme import SIGN, TICK, mix
from chronicle_tui.ui.widgets.canvas import Canvas
from chronicle_tui.ui.widgets.figure import Figure, little_cards

SUITS = tuple(Suit)
RING = (*SUITS[:3], *reversed(SUITS[3:]))  # in two rows of three, which read clockwise
IN_WORDS = {3: "three", 2: "two", 1: "one"}  # a digit would be taken for a key


def draw_spoke(canvas: Canvas, suit: Suit, due: int, key: str = "", caption: str = "") -> None:
    """One suit's sixth of the ring, with its arrow to the next suit. One that may be picked has a
    `key`."""
    palette = canvas.palette
    row, column = divmod(RING.index(suit), 3)
    gap = 3 if canvas.width >= 20 else 2
    chosen = due == 3
    body = mix(canvas.ground, FILL[suit], 0.34 if chosen else 0.16 if due else 0.07)
    tile = canvas.sheet(canvas.width - gap, canvas.height - 1 + row, body)
    band = FILL[suit] if chosen else mix(canvas.ground, FILL[suit], 0.2)
    tile.fill(0, 0, tile.width, 1, band)
    title = f"{suit} {SIGN[suit]}"
    if key and chosen:
        title = f"{suit} {TICK} chosen" if tile.width >= 20 else f"{suit} {TICK}"
    x = (tile.width - len(f"{key} {title}".strip())) // 2
    if key:
        x = tile.write(x, 0, f"{key} ", INK if chosen else palette.accent, bold=True)
    tile.write(x, 0, title, INK if chosen else palette.words[suit], bold=bool(due or key))
    if due:
        _cards(tile, suit, due)
    else:
        tile.centre(tile.height // 2, caption, palette.dim)
    canvas.paste(0, 0, tile)

    def arrow(x: int, y: int, sign: str, source: Suit) -> None:
        canvas.write(x, y, sign, palette.words[source], bold=True)

    if column < 2:
        arrow(tile.width + gap // 3, (tile.height - 1) // 2, "◄" if row else "►", suit)
    if row == 0 and column != 1:
        arrow(tile.width // 2, tile.height, "▼" if column else "▲", suit)


def _cards(tile: Canvas, suit: Suit, due: int) -> None:
    faces, words, rows = [(SIGN[suit], FILL[suit])] * due, f"add {IN_WORDS[due]}", tile.height - 1
    if rows >= 3 and tile.width >= 30:
        little_cards(tile, 1, 1, faces, 3)
        tile.write(20, 2, words, bold=True)
    elif rows >= 2:
        little_cards(
            tile, (tile.width + 1 - 4 * due) // 2, 2 if rows > 3 else 1, faces, min(2, rows - 1)
        )
        tile.centre(rows, words, bold=True)
    elif tile.width >= 16:
        tile.centre(1, f"{' '.join(SIGN[suit] * due)}  {words}", bold=True)
    else:
        tile.centre(1, words, bold=True)


def shortage(stacks: tuple[int, ...] | None, suit: Suit) -> str:
    low = running_short(dict(zip(Suit, stacks or (), strict=False)), suit)
    left = listed(f"{count} {each}" for each, count in low.items())
    return f"The Archive is running short: this leaves {left}." if low else ""


class Wheel(Figure):
    @staticmethod
    def draw(canvas: Canvas, view: Preview) -> None:
        added, healed = one(view.events, CardsAdded), one(view.events, ArchiveHealed)
        suit = added.suit if added else healed.wanted if healed else None
        due = three_two_one(suit) if suit else {}
        if healed:
            y = canvas.prose(0, 0, "The Archive heals", canvas.palette.bad, bold=True)
            canvas.prose(0, y, f"It can't give {listed(f'{n} {s}' for s, n in due.items())}.")
            return
        width, tall = canvas.width // 3, min(5, (canvas.height - 1) // 2)
        for index, each in enumerate(RING):
            row, column = divmod(index, 3)
            spoke = canvas.sheet(width, tall + 1 - row)
            tied = each in view.undecided and len(view.undecided) < len(SUITS)
            draw_spoke(spoke, each, due.get(each, 0), caption="tied" if tied else "")
            canvas.paste(column * width, row * (tall + 1), spoke)
