"""Oaths and boards, drawn as the pieces that they are."""

from enum import Enum, auto
from textwrap import wrap

from chronicle_tui.art.colours import FILL, GOLD, INK
from chronicle_tui.art.emblems import (
    CITIZEN,
    CROWNED,
    EMBLEM_COLOURS,
    EMBLEM_WIDTH,
    EMBLEMS,
    WANDERER,
)
from chronicle_tui.core.english import capital
from chronicle_tui.core.oath.terms import Board, Oath, Suit
from chronicle_tui.core.values import frozen
from chronicle_tui.ui.theme import BOARD_SIGN, STAYS, STONE, TICK, mix, writing_on
from chronicle_tui.ui.widgets.canvas import Canvas, clipped


class Standing(Enum):
    OPEN = auto()
    CHOSEN = auto()
    BARRED = auto()


@frozen
class TileLook:
    """One answer, drawn as the piece that it is."""

    value: Oath | Board | Suit | None
    key: str
    standing: Standing
    caption: str = ""
    citizen: bool = False
    cursor: bool = False
    due: int = 0  # of a suit: how many cards it adds
    name: str = ""  # of a board: who sits there
    goal: str = ""  # of an oath
    crowned: bool = False


def _tile(canvas: Canvas, look: TileLook, band: str, title: str) -> Canvas:
    """A blank tile under its title, for `_lay_tile` to put down."""
    gap = 1 if canvas.height > 6 else 0
    chosen = look.standing is Standing.CHOSEN
    body = mix(canvas.ground, band, 0.35 if chosen else 0.12)
    tile = canvas.sheet(canvas.width - (2 if canvas.width > 14 else 1), canvas.height - gap, body)
    tile.fill(0, 0, tile.width, 1, band)
    tile.centre(0, f"{look.key} {title}".strip(), writing_on(band), bold=True)
    return tile


def _lay_tile(canvas: Canvas, tile: Canvas, look: TileLook) -> None:
    chosen = look.standing is Standing.CHOSEN
    if chosen and tile.height > 1:
        tile.fill(0, tile.height - 1, tile.width, 1, STAYS)
    if look.caption or chosen:
        caption = f"{TICK} {look.caption}".strip() if chosen else look.caption
        tile.centre(tile.height - 1, caption, INK if chosen else "", bold=chosen)
    if look.cursor:
        crowded = len(look.caption) + 2 > tile.width and tile.height > 2
        tile.write(0, tile.height - 1 - crowded, "►", INK if chosen else canvas.palette.accent)
    if look.standing is Standing.BARRED:
        tile.fade(canvas.ground, 0.5)
    canvas.paste(1 if canvas.width > 14 else 0, 0, tile)


def draw_oath(canvas: Canvas, look: TileLook) -> None:
    oath = Oath(str(look.value))
    band = STAYS if look.standing is Standing.CHOSEN else mix(canvas.palette.panel, STONE, 0.35)
    card = _tile(canvas, look, band, oath)
    goal, x, y = capital(look.goal), 0, 1
    if card.height >= 6 and card.width >= EMBLEM_WIDTH + 12:
        y = max(1, (card.height - 4) // 2)
        card.sprite(1, y, EMBLEMS[oath], EMBLEM_COLOURS)
        x, y = EMBLEM_WIDTH + 2, y + 1
    elif card.height >= 7:
        card.sprite((card.width - EMBLEM_WIDTH) // 2, 2, EMBLEMS[oath], EMBLEM_COLOURS)
        goal = ""
    elif card.height < 5:
        goal = capital(goal.partition(" the ")[2])  # no room for the verb
    for row, line in enumerate(wrap(goal, max(1, card.width - x - 1)), y):
        card.write(x or (card.width - len(line)) // 2, row, line)
    _lay_tile(canvas, card, look)


def draw_board(canvas: Canvas, look: TileLook) -> None:
    board = look.value
    colour = FILL[board] if isinstance(board, Board) else STONE
    tile = _tile(canvas, look, colour, board or "Nobody")
    top = 1
    if look.name and tile.height > 2:
        tile.centre(top, clipped(look.name, tile.width), bold=True)
        top += 1
    rows = tile.height - 1 - top
    if isinstance(board, Board) and rows >= (2 if look.name else 3):
        figure = CITIZEN if look.citizen else WANDERER
        figure = CROWNED if look.crowned or board is Board.CHANCELLOR else figure
        cloak = canvas.palette.words[Board.CHANCELLOR if look.citizen or look.crowned else board]
        tile.sprite(
            (tile.width - 7) // 2,
            top + max(0, rows - 3) // 2,
            figure[: 2 * rows],
            {"c": cloak, "y": GOLD},
        )
    elif isinstance(board, Board) and rows > 0:
        tile.centre(top + (rows - 1) // 2, BOARD_SIGN, canvas.palette.words[board])
    _lay_tile(canvas, tile, look)
