"""The oath and the boards, which lie in the Cradle's spare place."""

from collections.abc import Sequence

from rich.cells import cell_len

from chronicle_tui.art.colours import FILL, GOLD, INK
from chronicle_tui.art.emblems import EMBLEM_COLOURS, EMBLEM_WIDTH, EMBLEMS
from chronicle_tui.core.english import capital
from chronicle_tui.core.game import Player
from chronicle_tui.core.oath.terms import Board, Oath
from chronicle_tui.core.ruleset import Ruleset
from chronicle_tui.core.values import frozen
from chronicle_tui.ui.theme import BOARD_SIGN, mix, writing_on
from chronicle_tui.ui.widgets.canvas import Canvas, Drawing
from chronicle_tui.ui.widgets.scene.site import card_on, is_small
from chronicle_tui.words.labels import goals, oath_name


@frozen
class PlaqueLook:
    ruleset: Ruleset
    oath: Oath
    citizens: tuple[Board, ...]
    oath_lit: bool
    boards_lit: bool
    names: tuple[Player, ...] = ()
    sides_known: bool = True
    chancellor: Board | None = Board.CHANCELLOR
    players: tuple[Board, ...] = ()

    @property
    def colours(self) -> tuple[Board, ...]:
        return tuple(
            board for board in self.players or self.ruleset.boards if board is not self.chancellor
        )

    @property
    def crowns_a_colour(self) -> bool:
        return self.chancellor is not Board.CHANCELLOR


class Plaque(Drawing[PlaqueLook]):
    @staticmethod
    def draw(canvas: Canvas, look: PlaqueLook) -> None:
        size = card_on(canvas, "Cradle")
        plaque = canvas.sheet(size.width, size.height, canvas.palette.stock)
        top = max(0, (plaque.height - 11) // 2)
        writing = canvas.palette.accent
        if look.oath_lit and is_small(plaque):
            plaque.fill(
                0, top, plaque.width, 1, plaque.palette.cursor or mix(plaque.ground, GOLD, 0.4)
            )
            writing = canvas.palette.text
        elif look.oath_lit:
            plaque.fill(0, top, plaque.width, 1, GOLD)
            writing = INK
        plaque.centre(top, oath_name(look.oath).upper(), writing, bold=True)
        roomy = plaque.width >= 35 and plaque.height >= 5
        if not look.sides_known:
            if roomy:
                _goals(plaque, look, top + 1)
            y = min(plaque.height - 1, top + 9) if roomy else top + 1
            plaque.centre(y, "Citizens not recorded", plaque.palette.dim)
        elif look.names:
            if roomy:
                _goals(plaque, look, top + 1)
            _players(plaque, look, min(plaque.height - 3, top + 8) if roomy else top + 1)
        elif roomy:
            _goals(plaque, look, top + 1)
            sides = _board_names if look.crowns_a_colour else _boards  # seven boards don't fit
            sides(plaque, look, min(plaque.height - 2 - look.crowns_a_colour, top + 9))
        else:
            _board_names(plaque, look, top + 1)
        canvas.paste((canvas.width - plaque.width) // 2, 0, plaque)


def _goals(plaque: Canvas, look: PlaqueLook, y: int) -> None:
    oath, dim = look.oath, plaque.palette.dim
    if plaque.height < 10:
        plaque.centre(y, capital(look.ruleset.goals[oath][0]), dim)
        return
    plaque.sprite(1, y + 2, EMBLEMS[oath], EMBLEM_COLOURS)
    y += 1
    for goal in goals(look.ruleset, oath):
        y = plaque.prose(EMBLEM_WIDTH + 3, y, goal, dim)


def _players(plaque: Canvas, look: PlaqueLook, y: int) -> None:
    """A row for each side, with each name in its board's colour."""
    palette, names = plaque.palette, {player.board: player.name for player in look.names}
    sides = (
        (
            "Chancellor",
            [
                b
                for b in look.ruleset.boards
                if b is look.chancellor and (b in names or look.crowns_a_colour)
            ],
        ),
        ("Citizens", list(look.citizens)),
        (
            "Exiles",
            [board for board in look.colours if board in names and board not in look.citizens],
        ),
    )
    rows = [(side, members) for side, members in sides if members]
    while y + len(rows) < plaque.height and any(len(members) > 2 for _, members in rows):
        at = max(range(len(rows)), key=lambda row: len(rows[row][1]))
        side, members = rows[at]
        rows[at : at + 1] = [(side, members[:-2]), ("", members[-2:])]
    labelled = [_labels(plaque, side, members, names) for side, members in rows]
    if not all(labelled):
        _board_names(plaque, look, y)
        return
    for row, ((side, members), labels) in enumerate(zip(rows, labelled, strict=True), y):
        x = _side(plaque, look, row, side) if side else 1
        for board, label in zip(members, labels, strict=True):
            x = plaque.write(x, row, label, palette.words[board]) + 1


def _labels(
    plaque: Canvas, side: str, members: Sequence[Board], names: dict[Board, str]
) -> list[str]:
    """The people's names if they fit beside their side, or else their colours, or else nothing."""
    for known in (names, {}):
        labels = [f"{BOARD_SIGN}{known.get(board, board)}" for board in members]
        if cell_len(" ".join((side, *labels))) < plaque.width:
            return labels
    return []


def _side(plaque: Canvas, look: PlaqueLook, y: int, side: str) -> int:
    """Returns the column for its first board."""
    colour = plaque.palette.accent if look.boards_lit else plaque.palette.dim
    return plaque.write(1, y, side, colour, bold=look.boards_lit) + 1


def _boards(plaque: Canvas, look: PlaqueLook, y: int) -> None:
    sides = {board: "Citizen" if board in look.citizens else "Exile" for board in look.colours}
    least = [max(len(board), len(side)) for board, side in sides.items()]
    spare = (plaque.width + 1 - sum(least)) // len(least)
    gap, padding = min(1, spare), 2 if spare >= 3 else 0
    whole = sum(least) + (padding + gap) * len(least) - gap
    x = left = (plaque.width - whole) // 2
    for (board, side), width in zip(sides.items(), least, strict=True):
        citizen = board in look.citizens
        colour = FILL[Board.CHANCELLOR] if citizen else mix(plaque.ground, FILL[board], 0.2)
        part = plaque.sheet(width + padding, 2, colour)
        part.fill(0, 0, part.width, 1, FILL[board])
        part.centre(0, board, writing_on(FILL[board]), bold=True)
        part.centre(1, side, writing_on(colour), bold=citizen)
        plaque.paste(x, y, part)
        x += part.width + gap
    if look.boards_lit:
        plaque.write(left, y - 1, "▄" * whole, GOLD)


def _board_names(plaque: Canvas, look: PlaqueLook, y: int) -> None:
    """Where the rows run out, names are cut short so that no board is left out."""
    exiles = tuple(board for board in look.colours if board not in look.citizens)
    crowned = (look.chancellor,) if look.chancellor and look.crowns_a_colour else ()
    sides = (("Chancellor", crowned), ("Citizens", look.citizens), ("Exiles", exiles))

    def write(canvas: Canvas, row: int, letters: int | None) -> int:
        for side, members in (each for each in sides if each[1]):
            x = _side(canvas, look, row, side)
            for board in members:
                label = f"{BOARD_SIGN}{board[:letters]}"
                if x + len(label) > canvas.width:
                    x, row = 1, row + 1
                x = canvas.write(x, row, label, canvas.palette.words[board]) + 1
            row += 1
        return row

    trial = plaque.sheet(plaque.width, plaque.height, plaque.ground)
    write(plaque, y, next((n for n in (None, 3) if write(trial, y, n) <= plaque.height), 0))
