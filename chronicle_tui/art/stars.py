"""A constellation of our own for each game, and its place in the night sky.

All comes from hashes and whole numbers, so that a sky is the same on every machine.
"""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from hashlib import sha256
from itertools import count
from textwrap import wrap
from unicodedata import east_asian_width

from chronicle_tui.core.values import frozen
from chronicle_tui.text import one_line

WIDE, TALL = 36, 20  # every figure lies in this box, edges included
APART, REACH, CLEAR = 8, 14, 6  # the least between stars, the longest line, and from star to line
NIGHT, LINE, STARLIGHT, DUST = "#171a38", "#3c4684", "#fff7dc", "#8088bd"

Point = tuple[int, int]
Line = tuple[Point, Point]


@frozen
class Star:
    x: int
    y: int
    brightness: int  # 1 to 3, and one star alone has 3


@frozen
class Constellation:
    stars: tuple[Star, ...]
    lines: tuple[Line, ...]


@frozen
class Place:
    """A patch of sky, one column wide and one row high."""

    game: int
    name: str
    row: int
    column: float  # of its left edge
    drift: tuple[float, float]  # across and down, from 0 to 1 of the room that it has to spare


class _Dice:
    def __init__(self, seed: str) -> None:
        key = seed.encode("utf-8", "replace")
        self.bytes = (byte for n in count() for byte in sha256(b"%d %b" % (n, key)).digest())

    def roll(self, least: int, most: int) -> int:
        return least + (next(self.bytes) << 8 | next(self.bytes)) % (most - least + 1)


@lru_cache(maxsize=1024)
def constellation(game: int, name: str) -> Constellation:
    dice = _Dice(f"{game} {one_line(name).casefold()}")
    wanted = dice.roll(5, 8)
    while True:
        points, lines = _grown(dice, wanted)
        (left, right), (top, bottom) = (
            (min(axis), max(axis)) for axis in zip(*points, strict=True)
        )
        if len(points) == wanted and right - left >= 0.6 * WIDE and bottom - top >= 0.7 * TALL:
            break
    if dice.roll(0, 3):  # most have a body, as well as limbs
        loops = [(a, b) for a in points for b in points if a < b and _fits((a, b), points, lines)]
        if loops:
            lines.append(loops[dice.roll(0, len(loops) - 1)])
    across, down = (WIDE - left - right) // 2, (TALL - top - bottom) // 2
    at = {(x, y): (x + across, y + down) for x, y in points}
    lights = [3, 2, 2, 1, 1, 1, 2, 1][:wanted]
    return Constellation(
        tuple(Star(*at[each], lights.pop(dice.roll(0, len(lights) - 1))) for each in points),
        tuple((at[a], at[b]) for a, b in lines),
    )


def _grown(dice: _Dice, wanted: int) -> tuple[list[Point], list[Line]]:
    """A chain of stars that now and then branches. It may come out short."""
    points = [(dice.roll(0, WIDE), dice.roll(0, TALL))]
    lines: list[Line] = []
    for _ in range(20 * wanted):
        old = points[-1] if dice.roll(0, 9) else points[dice.roll(0, len(points) - 1)]
        new = old[0] + dice.roll(-REACH, REACH), old[1] + dice.roll(-REACH, REACH)
        if (
            0 <= new[0] <= WIDE
            and 0 <= new[1] <= TALL
            and all(_dot(new, each, each) >= APART**2 for each in points)
            and not any(_near(new, each) for each in lines)
            and _fits((old, new), points, lines)
        ):
            points.append(new)
            lines.append((old, new))
            if len(points) == wanted:
                break
    return points, lines


def _fits(line: Line, points: list[Point], lines: list[Line]) -> bool:
    a, b = line
    return (
        _dot(a, b, b) <= REACH**2
        and not any(_near(each, line) for each in points if each not in line)
        and not any({a, b} == {c, d} or _crosses(a, b, c, d) for c, d in lines)
        and not any(_straight(line, each) for each in lines)
    )


def _straight(one: Line, other: Line) -> bool:
    """Whether they meet with too slight a bend to be seen."""
    for joint in set(one) & set(other):
        a, b = set(one) ^ set(other)
        return 3 * abs(_turn(joint, a, b)) < -_dot(joint, a, b)
    return False


def _dot(origin: Point, a: Point, b: Point) -> int:
    return (a[0] - origin[0]) * (b[0] - origin[0]) + (a[1] - origin[1]) * (b[1] - origin[1])


def _turn(origin: Point, a: Point, b: Point) -> int:
    return (a[0] - origin[0]) * (b[1] - origin[1]) - (a[1] - origin[1]) * (b[0] - origin[0])


def _crosses(a: Point, b: Point, c: Point, d: Point) -> bool:
    return _turn(a, b, c) * _turn(a, b, d) < 0 and _turn(c, d, a) * _turn(c, d, b) < 0


def _near(point: Point, line: Line) -> bool:
    """Beside the line, that is. Stars are too far apart to be near its ends."""
    a, b = line
    length = _dot(a, b, b)
    return 0 <= _dot(a, b, point) <= length and _turn(a, b, point) ** 2 < CLEAR**2 * length


def sky(games: Iterable[tuple[int, str]], columns: int) -> list[list[Place]]:
    """Rows of places, oldest first. A later game moves none of them."""
    rows: list[list[Place]] = []
    for (game, name), (row, column) in zip(sorted(games), _patches(columns), strict=False):
        dice = _Dice(f"drift {game}")
        if row == len(rows):
            rows.append([])
        drift = dice.roll(0, 100) / 100, dice.roll(0, 100) / 100
        rows[row].append(Place(game, name, row, column, drift))
    return rows


def _patches(columns: int) -> Iterator[tuple[int, float]]:
    """Staggered like bricks. The first row fills from its middle, where a lone figure belongs."""
    for column in sorted(range(columns), key=lambda each: abs(2 * each + 1 - columns)):
        yield 0, column
    for row in count(1):
        inset = row % 2 if columns > 2 else 0
        for column in range(columns - inset):
            yield row, column + inset / 2


def dust(seed: int, width: int, height: int, specks: int) -> list[Point]:
    """The faint stars that belong to no figure."""
    dice = _Dice(f"dust {seed}")
    return [(dice.roll(0, width - 1), dice.roll(0, height - 1)) for _ in range(specks)]


def name_lines(name: str, width: int, most: int) -> list[str]:
    """A name in at most so many lines, of so many narrow letters."""
    name = one_line(name)
    if any(east_asian_width(letter) in "WF" for letter in name):
        width //= 2
    width = max(2, width)
    lines = wrap(name, width)
    if len(lines) > most:
        lines[most - 1 :] = [" ".join(lines[most - 1 :])[: width - 1].rstrip() + "…"]
    return lines
