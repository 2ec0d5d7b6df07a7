"""Charts that fill the room they are given. A question mark is what the record doesn't know."""

from itertools import pairwise

from rich.cells import cell_len

from chronicle_tui.art.colours import FILL
from chronicle_tui.core.oath.terms import Suit
from chronicle_tui.core.values import frozen
from chronicle_tui.ui.theme import SIGN
from chronicle_tui.ui.widgets.canvas import Canvas, Drawing, clipped

EIGHTHS = " ▁▂▃▄▅▆▇█"
# Of one game, one bar and one lane, so that a young campaign is not a wall.
WIDEST, THICKEST, TALLEST = 10, 4, 6
Span = tuple[int, int]  # the first game and the last


@frozen
class Columns:
    suit: Suit
    span: Span
    counts: tuple[tuple[int, int], ...]  # by game
    top: int


@frozen
class Bar:
    label: str
    count: int
    colour: str


@frozen
class Bars:
    title: str
    bars: tuple[Bar, ...]
    if_none: str = "No game has ended yet."


@frozen
class Lane:
    label: str
    marks: tuple[tuple[int, str, str], ...]  # a game, a glyph and its colour


@frozen
class Lanes:
    span: Span
    recorded: frozenset[int]
    lanes: tuple[Lane, ...]


def _games_by_column(span: Span, width: int) -> list[range]:
    """In a long campaign, a column covers several games."""
    games = span[1] - span[0] + 1
    width = min(width, WIDEST * games)
    starts = [span[0] + column * games // width for column in range(width + 1)]
    return [range(start, max(start + 1, end)) for start, end in pairwise(starts)]


def _rows_by_lane(count: int, height: int) -> list[range]:
    """Spare rows go to the first lanes, since a thin lane would run into a thick one below it."""
    rows = max(count, min(height - 1, TALLEST * count))
    each, spare = divmod(rows, max(1, count))
    tops = [1 + lane * each + min(lane, spare) for lane in range(count + 1)]
    return [range(top, bottom) for top, bottom in pairwise(tops)]


def _axis(canvas: Canvas, left: int, y: int, columns: list[range]) -> None:
    free = 0
    for x, games in enumerate(columns):
        label, starts = str(games[0]), x == 0 or games != columns[x - 1]
        if starts and free <= x <= len(columns) - len(label):
            free = canvas.write(left + x, y, label, canvas.palette.dim) - left + 1


def _is_gap(columns: list[range], x: int) -> bool:
    """Where a game is three columns wide, its last is left blank."""
    wide = len(columns) >= 3 * (columns[-1][-1] - columns[0][0] + 1)
    return wide and columns[x + 1 : x + 2] != [columns[x]]


class ColumnChart(Drawing[Columns]):
    @staticmethod
    def draw(canvas: Canvas, chart: Columns) -> None:
        palette, counts, rows = canvas.palette, dict(chart.counts), canvas.height - 2
        ends = " ► ".join(str(counts.get(game, "?")) for game in chart.span)
        x = canvas.write(
            0, 0, f"{SIGN[chart.suit]} {chart.suit} ", palette.words[chart.suit], bold=True
        )
        canvas.write(x, 0, ends)
        canvas.write(0, 1, f"{chart.top:>2}", palette.dim)
        canvas.write(0, rows, " 0", palette.dim)
        canvas.fill(3, 1, canvas.width - 3, rows, palette.surface)
        columns = _games_by_column(chart.span, max(1, canvas.width - 3))
        for x, games in enumerate(columns):
            count = next((counts[game] for game in games if game in counts), None)
            if _is_gap(columns, x):
                continue
            if count is None:
                canvas.write(3 + x, rows, "?", palette.dim)
                continue
            eighths = round(8 * rows * count / max(1, chart.top))
            for row in range(rows):
                glyph = EIGHTHS[max(0, min(8, eighths - 8 * row))]
                if glyph == "█":
                    canvas.fill(3 + x, rows - row, 1, 1, FILL[chart.suit])
                else:
                    canvas.write(3 + x, rows - row, glyph, FILL[chart.suit])
        _axis(canvas, 3, rows + 1, columns)


class BarChart(Drawing[Bars]):
    @staticmethod
    def draw(canvas: Canvas, chart: Bars) -> None:
        palette = canvas.palette
        canvas.write(0, 0, chart.title, palette.accent, bold=True)
        if not chart.bars:
            canvas.write(0, 1, chart.if_none, palette.dim)
            return
        pitch = max(1, min(THICKEST, (canvas.height - 1) // len(chart.bars)))
        left = min(canvas.width // 2, 1 + max(cell_len(bar.label) for bar in chart.bars))
        unit = (canvas.width - left - 5) / max(4, *(bar.count for bar in chart.bars))
        for index, bar in enumerate(chart.bars):
            y, length = 1 + index * pitch, round(bar.count * unit)
            canvas.write(left, y, "▄" * length, bar.colour)
            canvas.fill(left, y + 1, length, pitch - 1, bar.colour)
            canvas.write(0, y + pitch // 2, clipped(bar.label, left - 1))
            canvas.write(left + length + 1, y + pitch // 2, str(bar.count), bold=True)


class LaneChart(Drawing[Lanes]):
    @staticmethod
    def draw(canvas: Canvas, chart: Lanes) -> None:
        palette = canvas.palette
        left = 1 + max((len(lane.label) for lane in chart.lanes), default=4)
        rows = _rows_by_lane(len(chart.lanes), canvas.height)
        columns = _games_by_column(chart.span, max(1, canvas.width - left))
        canvas.write(0, 0, "Game", palette.dim)
        _axis(canvas, left, 0, columns)
        for index, lane in enumerate(chart.lanes):
            top, pitch = rows[index].start, len(rows[index])
            marks = {game: look for game, *look in lane.marks}
            canvas.fill(
                0, top, canvas.width, pitch, palette.surface if index % 2 else canvas.ground
            )
            canvas.write(0, top + (pitch - 1) // 2, lane.label)
            for x, games in enumerate(columns):
                look = next((marks[game] for game in games if game in marks), None)
                if look and not _is_gap(columns, x):
                    for y in rows[index]:
                        last = y == top + pitch - 1 and look[0] == "█"
                        canvas.write(
                            left + x,
                            y,
                            "▀" if last and pitch > 1 else "▇" if last else look[0],
                            look[1],
                        )
                elif chart.recorded.isdisjoint(games):
                    canvas.write(left + x, top, "?", palette.dim)
