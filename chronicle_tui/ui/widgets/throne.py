"""The closing page's picture: the winner, crowned, before the capital and beside the new oath."""

from chronicle_tui.art.colours import FILL, GOLD, INK, PAPER
from chronicle_tui.art.emblems import EMBLEM_COLOURS, EMBLEMS
from chronicle_tui.art.scenery import landscape
from chronicle_tui.core.oath.cards import Card
from chronicle_tui.core.oath.terms import Board, Oath
from chronicle_tui.core.values import frozen
from chronicle_tui.ui.widgets.canvas import Canvas, Drawing, zoomed

FIGURE = (
    "...y.y.y...",
    "...yyyyy...",
    "...fffff...",
    "y..fffff...",
    "y...fff....",
    "y.wwwwwww..",
    "ycccwywccc.",
    "yfccwywccc.",
    "y.ccwywcccc",
    "y.ccwywcccc",
    "yccccyccccc",
    "ycccccccccc",
)


@frozen
class Coronation:
    winner: Board | None
    oath: Oath | None
    capital: Card


class Throne(Drawing[Coronation]):
    @staticmethod
    def draw(canvas: Canvas, look: Coronation) -> None:
        zoom = max(1, min(canvas.height // 7, canvas.width // 25))
        size = (-(-canvas.width // zoom), -(-2 * canvas.height // zoom))
        scene = landscape(look.capital, "Cradle", canvas.palette.dark, *size)
        canvas.pixels(0, 0, zoomed(scene, zoom)[-2 * canvas.height :])
        canvas.fade(INK, 0.45)
        width, top = len(FIGURE[0]) * zoom, canvas.height - len(FIGURE) * zoom // 2
        left = (canvas.width - 2 * width - zoom) // 2
        if look.winner:
            robes = {"c": FILL[look.winner], "y": GOLD, "w": PAPER, "f": "#caa27c"}
            canvas.sprite(left, top, zoomed(FIGURE, zoom), robes)
        if look.oath:
            emblem = zoomed(EMBLEMS[look.oath], zoom)
            canvas.sprite(left + width + zoom, top, emblem, EMBLEM_COLOURS)
