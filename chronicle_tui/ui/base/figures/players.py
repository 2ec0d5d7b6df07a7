"""Before step 1, and steps 1 and 2: what to leave lying, the four oaths, and the boards."""

from collections.abc import Callable
from enum import Enum, auto
from textwrap import wrap

from attrs import frozen

from chronicle_tui.art.emblems import (
    CITIZEN,
    CROWNED,
    EMBLEM_COLOURS,
    EMBLEM_WIDTH,
    EMBLEMS,
    WANDERER,
)
from chronicle_tui.core.english import capital
from chronicle_tui.core.moves import Spot
from chronicle_tui.core.oath.terms import Board, Oath, Suit
from chronicle_tui.core.view import Preview
from chronicle_tui.rulesets.base.events import BoardsFlipped, OathVowed
from chronicle_tui.ui.theme import (
    BOARD_SIGN,
    FILL,
    GOLD,
    INK,
    RELIC_SIGN,
    SIGN,
    STAYS,
    STONE,
    TICK,
    mix,
    writing_on,
)
from chronicle_tui.ui.widgets.canvas import Canvas, clipped
from chronicle_tui.ui.widgets.figure import Figure, first, little_cards
from chronicle_tui.ui.widgets.scene.piles import BACKS
from chronicle_tui.ui.widgets.scene.plaque import COLOURS
from chronicle_tui.words.goals import GOALS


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
        tile.write(0, tile.height - 1, "►", INK if chosen else canvas.palette.accent)
    if look.standing is Standing.BARRED:
        tile.fade(canvas.ground, 0.5)
    canvas.paste(1 if canvas.width > 14 else 0, 0, tile)


def draw_oath(canvas: Canvas, look: TileLook) -> None:
    oath = Oath(str(look.value))
    band = STAYS if look.standing is Standing.CHOSEN else mix(canvas.palette.panel, STONE, 0.35)
    card = _tile(canvas, look, band, oath)
    goal, x, y = capital(GOALS[oath][0]), 0, 1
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
        figure = CROWNED if board is Board.CHANCELLOR else figure
        cloak = canvas.palette.words[Board.CHANCELLOR if look.citizen else board]
        tile.sprite(
            (tile.width - 7) // 2,
            top + max(0, rows - 3) // 2,
            figure[: 2 * rows],
            {"c": cloak, "y": GOLD},
        )
    elif isinstance(board, Board) and rows > 0:
        tile.centre(top + (rows - 1) // 2, BOARD_SIGN, canvas.palette.words[board])
    _lay_tile(canvas, tile, look)


def _lay_in_rows(
    canvas: Canvas, looks: list[TileLook], across: int, draw: Callable[[Canvas, TileLook], None]
) -> None:
    width, height = canvas.width // across, min(8, canvas.height // -(-len(looks) // across))
    for index, look in enumerate(looks):
        row, column = divmod(index, across)
        part = canvas.sheet(width, height)
        draw(part, look)
        canvas.paste(column * width, row * height, part)


class Oaths(Figure):
    @staticmethod
    def draw(canvas: Canvas, view: Preview) -> None:
        vowed = first(view.events, OathVowed)
        if vowed is None:
            return
        captions = {vowed.old: "the old oath"} | {vowed.new: "vowed"}
        looks = [
            TileLook(
                o, "", Standing.CHOSEN if o is vowed.new else Standing.OPEN, captions.get(o, "")
            )
            for o in Oath
        ]
        _lay_in_rows(canvas, looks, 4 if canvas.width >= 70 else 2, draw_oath)


class BoardSides(Figure):
    @staticmethod
    def draw(canvas: Canvas, view: Preview) -> None:
        flipped = first(view.events, BoardsFlipped)
        if flipped is None:
            return
        citizens = flipped.accepted if flipped.offered else view.scene.citizens
        looks = []
        for board in COLOURS:
            turned = board in (*flipped.exiled, *flipped.accepted)
            standing = Standing.CHOSEN if turned else Standing.OPEN
            side = "Citizen" if board in citizens else "Exile"
            looks.append(TileLook(board, "", standing, side, citizen=board in citizens))
        _lay_in_rows(canvas, looks, 5 if canvas.width >= 60 else 3, draw_board)


class LeaveItLying(Figure):
    @staticmethod
    def draw(canvas: Canvas, view: Preview) -> None:
        palette = canvas.palette
        canvas.write(0, 0, "Don't pack up yet. Leave lying:", palette.accent, bold=True)
        things = (
            (BOARD_SIGN, FILL[Board.CHANCELLOR], "the warbands, on their sites"),
            (SIGN[Suit.HEARTH], FILL[Suit.HEARTH], "everyone's advisers"),
            (RELIC_SIGN, GOLD, "relics, and the Reliquary"),
            ("◊", BACKS[Spot.WORLD_DECK], "the world deck and discards"),
        )
        pitch = 2 if canvas.height >= 9 else 1
        for row, (sign, colour, text) in enumerate(things, 1):
            x = little_cards(canvas, 0, row * pitch, [(sign, colour)], 1)
            canvas.write(x, row * pitch, text)
