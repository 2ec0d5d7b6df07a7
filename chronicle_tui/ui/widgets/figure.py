"""What the figures share."""

from collections.abc import Sequence

from chronicle_tui.core.view import Preview
from chronicle_tui.ui.theme import mix, writing_on
from chronicle_tui.ui.widgets.canvas import Canvas, Drawing


class Figure(Drawing[Preview]):
    """The picture of one step. It is drawn for the room that it has, from five rows up."""


def little_cards(
    canvas: Canvas, x: int, y: int, faces: Sequence[tuple[str, str]], rows: int
) -> int:
    """A row of cards, each a sign on a colour. Returns the column after them."""
    width = 3 if rows < 3 else 5
    for sign, colour in faces:
        card = canvas.sheet(width, rows, colour)
        if rows > 2:
            card.frame(0, 0, width, rows, mix(colour, writing_on(colour), 0.4), "╭╮╯╰─│")
        card.centre((rows - 1) // 2, sign, writing_on(colour), bold=True)
        canvas.paste(x, y, card)
        x += width + 1
    return x
