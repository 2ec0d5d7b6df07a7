"""The constellations: one of them large, and the whole night sky."""

from collections.abc import Iterable

from rich.cells import cell_len
from textual.geometry import Region, Size
from textual.scroll_view import ScrollView
from textual.strip import Strip

from chronicle_tui.art import stars
from chronicle_tui.art.colours import GOLD, PAPER
from chronicle_tui.art.stars import DUST, LINE, NIGHT, STARLIGHT, TALL, WIDE, Constellation, Point
from chronicle_tui.core.values import frozen
from chronicle_tui.ui.theme import Palette, mix, palette_of
from chronicle_tui.ui.widgets.canvas import Canvas, Drawing, clipped

LARGEST = 2.4  # pixels to a unit of the figure
# Of the sky. The larger is for a room that holds three by two of them.
PATCH, LARGE_PATCH = Size(25, 11), Size(36, 14)
CAPTION = "#b4badf"


@frozen
class Named:
    game: int
    name: str = ""


class ConstellationFigure(Drawing[Named]):
    """Its name is under it, or beside it in a low room. It is night in either theme."""

    DEFAULT_CSS = "ConstellationFigure { width: 1fr; height: 1fr; }"

    @staticmethod
    def draw(canvas: Canvas, named: Named) -> None:
        width, height = canvas.width, canvas.height
        _night(canvas, named.game)
        if height < 12:
            scale = min((2 * height - (1 if height < 7 else 3)) / TALL, (width - 15) / WIDE)
            wide = round(WIDE * scale) + 3
            room = min(30, width - wide)
            lines = stars.name_lines(named.name, room, max(1, height - 1))
            room = min(room, max(map(cell_len, [*lines, f"Game {named.game}"])) + 2)
            figure = Region((width - wide - room) // 2, 0, wide, height)
            words = Region(figure.right, (height - len(lines) - 1) // 2, room, 0)
        else:
            lines = stars.name_lines(named.name, width - 2, 2)
            room = height - len(lines) - 2
            scale = min((2 * room - 5) / TALL, (width - 6) / WIDE, LARGEST)
            tall = min(room, round(TALL * scale / 2) + 4)
            figure = Region(0, (room - tall + 1) // 2, width, tall)
            words = Region(0, figure.bottom, width, 0)
        _figure(canvas, stars.constellation(named.game, named.name), figure, max(0, scale))
        _caption(canvas, words, lines, named.game, GOLD)


class NightSky(ScrollView, can_focus=True):
    """Every constellation, oldest at the top. Only the rows that come into view are drawn."""

    ALLOW_SELECT = False
    DEFAULT_CSS = """
    NightSky { width: 1fr; height: 1fr; overflow: hidden scroll; scrollbar-size-vertical: 1; }
    """

    def __init__(
        self, games: Iterable[tuple[int, str]] = (), lit: int | None = None, id: str | None = None
    ) -> None:
        super().__init__(id=id)
        self.games, self.lit = tuple(games), lit
        self._rows: list[list[stars.Place]] = []
        self._patch, self._columns = PATCH, 1
        self._drawn: dict[tuple[int, Palette], list[Strip]] = {}

    def show(self, games: Iterable[tuple[int, str]], lit: int | None = None) -> None:
        """The game that is `lit` is drawn in gold, and scrolled to."""
        self.games, self.lit = tuple(games), lit
        self._lay_out()

    def on_resize(self) -> None:
        self._lay_out()

    def _lay_out(self) -> None:
        width, height = self.scrollable_content_region.size
        roomy = width >= 3 * LARGE_PATCH.width and height >= 2 * LARGE_PATCH.height
        self._patch = patch = LARGE_PATCH if roomy else PATCH
        self._columns = max(1, width // patch.width)
        self._rows = stars.sky(self.games, self._columns)
        self._drawn.clear()
        self.virtual_size = Size(width, len(self._rows) * patch.height)
        self.refresh()
        for place in (each for row in self._rows for each in row if each.game == self.lit):
            self.scroll_to(y=place.row * patch.height - (height - patch.height) // 2, animate=False)

    def render_line(self, y: int) -> Strip:
        row, line = divmod(y + self.scroll_offset.y, self._patch.height)
        key = row, palette_of(self.app)
        if key not in self._drawn:
            self._drawn[key] = self._row(*key).strips()
        return self._drawn[key][line]

    def _row(self, row: int, palette: Palette) -> Canvas:
        canvas = Canvas(self.scrollable_content_region.width, self._patch.height, palette, NIGHT)
        _night(canvas, row)
        width = canvas.width // self._columns
        tall = canvas.height - 4
        scale = min((2 * tall - 3) / TALL, (self._patch.width - 5) / WIDE)
        wide = min(width, self._patch.width - 2)
        for place in self._rows[row] if row < len(self._rows) else ():
            lines = stars.name_lines(place.name, wide - 1, 2)
            x = int(place.column * width + place.drift[0] * (width - wide))
            figure = Region(x, round(place.drift[1]), wide, tall)
            lit = place.game == self.lit
            _figure(canvas, stars.constellation(place.game, place.name), figure, scale, lit)
            words = Region(x, figure.bottom, wide, 0)
            _caption(canvas, words, lines, place.game, GOLD if lit else PAPER)
        return canvas


def _night(canvas: Canvas, seed: int) -> None:
    width, height = canvas.width, canvas.height
    canvas.fill(0, 0, width, height, NIGHT)
    for n, (x, y) in enumerate(stars.dust(seed, width, height, width * height // 45)):
        canvas.write(x, y, "·" if n % 2 else ".", mix(NIGHT, DUST, 0.5 if n % 3 else 1))


def _figure(
    canvas: Canvas, figure: Constellation, room: Region, scale: float, lit: bool = False
) -> None:
    """In the middle of its room, at `scale` pixels to a unit."""

    def pixel(x: float, y: float) -> Point:
        return (
            int(room.width / 2 + (x - WIDE / 2) * scale),
            int(room.height + (y - TALL / 2) * scale),
        )

    # Among few colours, a dim gold would be lost in the night.
    thread = mix(NIGHT, GOLD, 0.35) if lit and not canvas.palette.rounding else LINE
    colours: dict[Point, str] = {}
    for start, end in figure.lines:
        (x, y), (to_x, to_y) = pixel(*start), pixel(*end)
        steps = max(abs(to_x - x), abs(to_y - y))
        for step in range(1, steps):
            at = round(x + (to_x - x) * step / steps), round(y + (to_y - y) * step / steps)
            colours[at] = thread
    for star in figure.stars:
        x, y = pixel(star.x, star.y)
        light = (mix(STARLIGHT, DUST, 0.35), STARLIGHT, GOLD)[star.brightness - 1]
        rays = min(star.brightness - 1, int(star.brightness * scale / 1.5), 2)
        for ray in range(1, rays + 1):
            for at in ((x - ray, y), (x + ray, y), (x, y - ray), (x, y + ray)):
                colours[at] = mix(NIGHT, light, (0.8 if light == GOLD else 0.55) / ray)
        colours[x, y] = STARLIGHT if rays else light
    rows = [[colours.get((x, y), "") for x in range(room.width)] for y in range(2 * room.height)]
    canvas.pixels(room.x, room.y, rows)


def _caption(canvas: Canvas, room: Region, lines: list[str], game: int, colour: str) -> None:
    """Without a name, the game's number stands for one."""
    for n, line in enumerate([*lines, f"Game {game}"]):
        text, is_name = clipped(line, room.width), n < max(1, len(lines))
        x = room.x + (room.width - cell_len(text)) // 2
        canvas.fill(x - 1, room.y + n, cell_len(text) + 2, 1, NIGHT)  # or dust reads as a full stop
        canvas.write(x, room.y + n, text, colour if is_name else CAPTION, bold=is_name)
