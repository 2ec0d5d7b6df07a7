"""The pictures of the page for play. Each writes as large as its room allows."""

from chronicle_tui.art.colours import FILL, GOLD, INK, PAPER
from chronicle_tui.art.emblems import (
    CITIZEN,
    CROWNED,
    EMBLEM_COLOURS,
    EMBLEM_WIDTH,
    EMBLEMS,
    WANDERER,
)
from chronicle_tui.art.letters import HEIGHT, lettered
from chronicle_tui.core.english import capital, ordinal
from chronicle_tui.core.oath.terms import Board, Oath
from chronicle_tui.core.play import Aim
from chronicle_tui.core.values import frozen
from chronicle_tui.ui.theme import mix, writing_on
from chronicle_tui.ui.widgets.canvas import Canvas, Drawing, clipped, zoomed
from chronicle_tui.words.labels import oath_name

FIGURES = {"Chancellor": CROWNED, "Citizen": CITIZEN}
WIDEST_AIM = 59  # pixels, so that an emblem is drawn beside every goal or beside none


def _zoom(texts: list[str], width: int, rows: int) -> int:
    """The largest at which each of these fits. 0 if one can't be drawn, or fits at none."""
    drawn = [lettered(text) for text in texts]
    if not all(drawn):
        return 0
    return max(0, min(2 * rows // HEIGHT, *(width // len(each[0]) for each in drawn)))


def _rows(zoom: int) -> int:
    return -(-HEIGHT * zoom // 2) or 1


def _big(canvas: Canvas, x: int | None, y: int, text: str, colour: str, zoom: int) -> None:
    """Centred, without an `x`. Where there is no room for big letters, bold ones stand in."""
    if zoom:
        pixels = zoomed(lettered(text), zoom)
        x = (canvas.width - len(pixels[0])) // 2 if x is None else x
        canvas.sprite(x, y, pixels, {"#": colour})
    elif x is None:
        canvas.centre(y, clipped(text, canvas.width), colour, bold=True)
    else:
        canvas.write(x, y, clipped(text, canvas.width - x), colour, bold=True)


class Headline(Drawing[str]):
    @staticmethod
    def draw(canvas: Canvas, text: str) -> None:
        zoom = _zoom([text], canvas.width, canvas.height)
        _big(canvas, 0, 0, text, canvas.palette.accent, zoom)


class OathBanner(Drawing[Oath]):
    @staticmethod
    def draw(canvas: Canvas, oath: Oath) -> None:
        name = oath.removeprefix("The ")
        size = max(1, min(canvas.height // 4, canvas.width // 44))
        x = (EMBLEM_WIDTH + 2) * size + 1
        top = canvas.height - 7 * size // 2
        canvas.sprite(size, top // 2, zoomed(EMBLEMS[oath], size), EMBLEM_COLOURS)
        zoom = _zoom([name], canvas.width - x - 1, canvas.height - 1)
        y = (canvas.height - _rows(zoom) - 1) // 2
        lead = oath_name(oath).upper().removesuffix(name.upper())
        canvas.write(x, y, " ".join(lead), canvas.palette.accent, bold=True)
        _big(canvas, x, y + 1, name, canvas.palette.accent, zoom)


class Aims(Drawing[tuple[Aim, ...]]):
    """One under the other: the whole sentence, over its gist in big letters."""

    @staticmethod
    def draw(canvas: Canvas, aims: tuple[Aim, ...]) -> None:
        rows = canvas.height // len(aims)
        zoom = _zoom([aim.short for aim in aims], canvas.width - 1, rows - 1)
        x = max(1, min(2, canvas.width - WIDEST_AIM * zoom - 1))
        for index, aim in enumerate(aims):
            y = index * rows + (rows - _rows(zoom)) // 2
            if zoom:
                _sentence(canvas, x, y, aim.who, aim.does)
                _big(canvas, x, y + 1, aim.short, canvas.palette.text, zoom)
            else:
                canvas.prose(1, y, f"{aim.who} {aim.does}", bold=True)


def _sentence(canvas: Canvas, x: int, y: int, who: str, does: str) -> None:
    x = canvas.write(x, y, who, canvas.palette.accent, bold=True)
    canvas.write(x + 1, y, clipped(does, canvas.width - x - 1))


@frozen
class VisionsLook:
    visions: tuple[Aim, ...]
    need: str


class Visions(Drawing[VisionsLook]):
    @staticmethod
    def draw(canvas: Canvas, look: VisionsLook) -> None:
        palette, count = canvas.palette, len(look.visions)
        margin = 1 if canvas.width < WIDEST_AIM + EMBLEM_WIDTH else 2
        x = canvas.write(margin, 0, "VISIONS", palette.dim, bold=True)
        canvas.write(x + 1, 0, f"win {look.need}", palette.dim)
        across = 2 if canvas.width >= 2 * WIDEST_AIM else 1
        width, rows = canvas.width // across, (canvas.height - 1) // -(-count // across)
        longest = max(len(each.who) for each in look.visions)
        for index, vision in enumerate(look.visions):
            part = canvas.sheet(width, rows)
            if rows < 4:
                _sentence(part, margin, 0, vision.who.ljust(longest + 1), capital(vision.does))
            else:
                _vision(part, vision)
            row, column = divmod(index, across)
            canvas.paste(column * width, 1 + row * rows, part)


def _vision(canvas: Canvas, vision: Aim) -> None:
    x, y = 2, min(1, canvas.height - 4)
    if vision.emblem and canvas.width >= WIDEST_AIM + EMBLEM_WIDTH + 3:
        canvas.sprite(x, y, EMBLEMS[vision.emblem], EMBLEM_COLOURS)
        x += EMBLEM_WIDTH + 1
    _sentence(canvas, x, y, f"{vision.who}:", vision.does)
    zoom = _zoom([vision.short], canvas.width - x, 3)
    _big(canvas, x, y + 1, vision.short, canvas.palette.dim, zoom)


@frozen
class RoundLook:
    number: int
    last: int
    call: tuple[str, str]


class RoundDial(Drawing[RoundLook]):
    """The round's number over its track, beside whatever is to be called out."""

    @staticmethod
    def draw(canvas: Canvas, look: RoundLook) -> None:
        (small, large), palette = look.call, canvas.palette
        rows = canvas.height - (1 if canvas.height < 9 else 3)
        width = canvas.width * 9 // 20 if large else canvas.width
        number = canvas.sheet(width, rows)
        zoom = _zoom([str(look.number)], width - 2, rows - 1)
        top = (rows - _rows(zoom)) // 2
        number.centre(top, "ROUND", palette.accent, bold=True)
        _big(number, None, top + 1, str(look.number), palette.accent, zoom)
        canvas.paste(0, 0, number)
        if large:
            # On a ground of its own, or 6 and 5+ would read as 65+.
            call = canvas.sheet(canvas.width - width - 1 - canvas.width // 30, _rows(zoom), PAPER)
            zoom = _zoom([large], call.width - 2, call.height - 2)
            y = (call.height - _rows(zoom) - 1) // 2
            call.centre(y, small, INK)
            _big(call, None, y + 1, large.upper(), INK, zoom)
            canvas.paste(width, top + 1, call)
        step = (canvas.width - 2) // look.last
        left = (canvas.width - step * look.last + 1) // 2
        for each in range(1, look.last + 1):
            now, x = each == look.number, left + (each - 1) * step
            label, y = str(each).center(step - 1), (rows + canvas.height) // 2
            canvas.write(x, y, label, INK if now else palette.dim, GOLD if now else "", bold=now)


@frozen
class SeatLook:
    board: Board
    name: str
    role: str
    place: int = 0  # in the order of turns, if that was drawn
    to_play: bool = False

    @property
    def called(self) -> str:
        return self.name or self.board


class SeatRow(Drawing[tuple[SeatLook, ...]]):
    @staticmethod
    def draw(canvas: Canvas, seats: tuple[SeatLook, ...]) -> None:
        width = (canvas.width + 1) // len(seats)
        left = (canvas.width + 1 - width * len(seats)) // 2
        # Big names are all of one size. A few that can't be big hold no other back.
        rows = min(5, canvas.height - 2)
        zooms = [_zoom([each.called], width - 3, rows) for each in seats]
        zoom = min(filter(None, zooms), default=0) if 2 * zooms.count(0) <= len(seats) else 0
        for index, seat in enumerate(seats):
            card = canvas.sheet(width - 1, canvas.height, FILL[seat.board])
            _seat(card, seat, zooms[index] and zoom)
            canvas.paste(left + index * width, 0, card)


def _small_print(card: Canvas, seat: SeatLook) -> list[str]:
    """Whatever the name does not say already: the board, the role and the place in the turn."""
    facts = [each for each in dict.fromkeys((seat.board, seat.role)) if each != seat.called]
    standing = " ".join(facts)
    if card.height > 3:
        mark = "► " if seat.to_play else f"{seat.place} · " if seat.place else ""
        return [clipped(f"{mark}{standing}".rstrip(" ·"), card.width)]
    if len(standing) > card.width:
        return facts
    return [standing, "► to play" if seat.to_play else ordinal(seat.place) if seat.place else ""]


def _seat(card: Canvas, seat: SeatLook, zoom: int) -> None:
    writing, lines = writing_on(card.ground), _small_print(card, seat)
    spare = card.height - _rows(zoom) - len(lines)
    y = max(0, spare)
    if spare >= 3:
        figure = zoomed(FIGURES.get(seat.role, WANDERER), 2 if spare >= 8 else 1)
        colours = {"c": mix(card.ground, writing, 0.75), "y": GOLD if writing != INK else INK}
        top = min(1, (spare - 3) // 2)
        card.sprite((card.width - len(figure[0])) // 2, top, figure, colours)
        y -= top
    _big(card, None, y, seat.called, writing, zoom)
    for row, line in enumerate(lines, y + _rows(zoom)):
        card.centre(row, line, writing, bold=seat.to_play)
