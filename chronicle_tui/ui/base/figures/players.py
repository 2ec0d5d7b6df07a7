"""Before step 1, and steps 1 and 2: what to leave lying, the four oaths, and the boards."""

from collections.abc import Callable

from chronicle_tui.art.colours import FILL, GOLD
from chronicle_tui.core.events import OathVowed, one
from chronicle_tui.core.oath.places import Spot
from chronicle_tui.core.oath.terms import Board, Oath, Suit
from chronicle_tui.core.view import Preview
from chronicle_tui.rulesets.base import SIX_BOARDS
from chronicle_tui.rulesets.base.events import BoardsFlipped
from chronicle_tui.ui.theme import BOARD_SIGN, RELIC_SIGN, SIGN
from chronicle_tui.ui.widgets.canvas import Canvas
from chronicle_tui.ui.widgets.figure import Figure, little_cards
from chronicle_tui.ui.widgets.pieces import Standing, TileLook, draw_board, draw_oath
from chronicle_tui.ui.widgets.scene.piles import BACKS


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
        vowed = one(view.events, OathVowed)
        if vowed is None:
            return
        captions = {vowed.old: "the old oath"} | {vowed.new: "vowed"}
        looks = [
            TileLook(
                o,
                "",
                Standing.CHOSEN if o is vowed.new else Standing.OPEN,
                captions.get(o, ""),
                goal=view.scene.ruleset.goals[o][0],
            )
            for o in Oath
        ]
        _lay_in_rows(canvas, looks, 4 if canvas.width >= 70 else 2, draw_oath)


class BoardSides(Figure):
    @staticmethod
    def draw(canvas: Canvas, view: Preview) -> None:
        flipped = one(view.events, BoardsFlipped)
        if flipped is None:
            return
        citizens = flipped.accepted if flipped.offered else view.scene.citizens
        looks = []
        for board in SIX_BOARDS[1:]:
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
