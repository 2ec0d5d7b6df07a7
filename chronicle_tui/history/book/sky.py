"""The night sky as inline SVG. Each row is a picture, so that a page can break between them."""

from collections.abc import Iterable
from unicodedata import east_asian_width

from chronicle_tui.art import stars
from chronicle_tui.core.values import frozen
from chronicle_tui.history.book.templating import render
from chronicle_tui.text import one_line

COLUMNS, WIDTH, HEIGHT = 3, 140, 144  # of a patch; three across can still be read on a phone
SCALE, LETTER, ROOM = 3, 13, 128  # of a figure, of a name's letters, and for its lines
DRIFT = 8, 18


@frozen
class Shown:
    x: int  # of its middle
    y: int  # of its top
    game: int
    name: str
    figure: stars.Constellation
    lines: tuple[tuple[str, bool], ...]  # each with whether it must be squeezed to fit


def night_sky(games: Iterable[tuple[int, str]]) -> str:
    """HTML that is safe as it stands, for each game's number and its constellation's name."""
    rows = [
        ([_shown(place) for place in row], stars.dust(n, COLUMNS * WIDTH, HEIGHT, 45))
        for n, row in enumerate(stars.sky(games, COLUMNS))
    ]
    size = {"width": COLUMNS * WIDTH, "height": HEIGHT, "scale": SCALE, "letter": LETTER}
    return render("sky.html", rows=rows, stars=stars, room=ROOM, **size) if rows else ""


def _shown(place: stars.Place) -> Shown:
    across, down = place.drift
    return Shown(
        round((place.column + 0.5) * WIDTH + (across - 0.5) * DRIFT[0]),
        round(12 + down * DRIFT[1]),
        place.game,
        one_line(place.name),
        stars.constellation(place.game, place.name),
        tuple((line, _ems(line) * LETTER > ROOM) for line in stars.name_lines(place.name, 19, 2)),
    )


def _ems(line: str) -> float:
    """A generous guess, since the font is the reader's."""
    return sum(
        1 if east_asian_width(c) in "WF" or c in "MW" else 0.75 if c.isupper() or c in "mw" else 0.5
        for c in line
    )
