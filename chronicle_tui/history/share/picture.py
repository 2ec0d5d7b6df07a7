"""A game as a picture: its title over the capital, the winner's banner, and the world it left.

A phone shows it at about a third of its size, so no letter is smaller than `SMALL`, bar the names
of edifices.
"""

import re

from chronicle_tui.art import emblems, font, regalia, scenery, stars
from chronicle_tui.art.colours import FILL, GOLD, INK, PAPER
from chronicle_tui.art.scenery import blend
from chronicle_tui.core.english import capital
from chronicle_tui.core.oath.cards import SOME_SITE
from chronicle_tui.history.book.contents import long_date
from chronicle_tui.history.share import mat
from chronicle_tui.history.share.easel import Box, Easel, fitted, width_of, writing_on
from chronicle_tui.history.share.mat import DIM, SMALL
from chronicle_tui.history.share.recap import Recap
from chronicle_tui.text import one_line
from chronicle_tui.words.labels import board_in_sentence

WIDTH, MARGIN = 1080, 36
ZOOM, FINE = 18, 12  # of the land, and of what stands before it
BAR = Box(0, 0, WIDTH, 72)
VIEW = Box(0, BAR.bottom, WIDTH, 24 * ZOOM)
BANNER = Box(0, VIEW.bottom, WIDTH, 156)
MAT = Box(0, BANNER.bottom, WIDTH, 690)  # which makes it four by five, as chats show uncropped
OATH = Box(0, BANNER.bottom, WIDTH, 180)  # where there is no map
HINTERLAND = Box(2 * WIDTH // 3, MAT.top, WIDTH // 3, MAT.height)
NIGHT, DUSK, PANEL = "#191330", "#9a628c", "#30283a"
TITLE_SIZES = ((11, 1), (10, 1), (9, 1), (8, 1), (7, 2), (6, 2), (5, 2), (4, 3))
STARS = (
    (1, 10), (3, 14), (8, 11), (18, 13), (22, 11), (29, 12), (36, 11), (40, 14), (56, 10), (58, 13),
)  # fmt: skip


def png(recap: Recap) -> bytes:
    last = MAT if recap.scene else OATH if recap.oath else BANNER
    easel = Easel(WIDTH, last.bottom, INK)
    _bar(easel, recap)
    _view(easel, recap)
    _title(easel, title(recap))
    _banner(easel, recap)
    if recap.scene:
        mat.draw(easel, MAT, recap.scene, recap.oath_heading)
        if recap.constellation is not None and all(s.is_absent for s in recap.scene.map[-3:]):
            _constellation(easel, recap.number, recap.constellation)
    elif recap.oath:
        easel.fill(OATH, PANEL)
        easel.centre(OATH.middle, OATH.top + 34, recap.oath_heading, SMALL, DIM)
        easel.centre(OATH.middle, OATH.top + 86, recap.oath, 8, GOLD)
    return easel.png()


def _drawable(text: str) -> str:
    """Or nothing, if the font lacks any of it."""
    return one_line(text) if font.can_draw(one_line(text)) else ""


def title(recap: Recap) -> str:
    """The group's, or else the drafted one, which may have a name in it that must give way too."""
    drafted = recap.drafted_title
    for player in sorted(recap.outcome.story.names, key=lambda each: -len(each.name)):
        if player.name and not _drawable(player.name):
            either = "|".join(map(re.escape, (player.name, capital(player.name))))
            drafted = re.sub(either, board_in_sentence(player.board), drafted)
    return _drawable(recap.chapter.title) or _drawable(capital(drafted)) or f"Game {recap.number}"


def winner(recap: Recap) -> tuple[str, str]:
    """The banner's two lines."""
    board = recap.outcome.winner
    if board is None:
        return "No winner is recorded", recap.how and f"The game was won {recap.how}"
    won = f"won {recap.how or f'game {recap.number}'}"
    if name := _drawable(recap.outcome.story.name(board)):
        return name, f"{won}, playing {board_in_sentence(board)}"
    return capital(board_in_sentence(board)), won


def _bar(easel: Easel, recap: Recap) -> None:
    game, date, top = f"Game {recap.number}", long_date(recap.outcome.story.date), BAR.top + 22
    left, right = MARGIN + width_of(f"{game} ", SMALL), WIDTH - MARGIN - width_of(date, SMALL)
    name = f" · {_drawable(recap.campaign) or 'A chronicle of Oath'}".strip()
    _, (name,) = fitted(name, right - left - MARGIN, [(SMALL, 1)])
    easel.write(MARGIN, top, game, SMALL, GOLD)
    easel.write(left + SMALL, top, name, SMALL, PAPER)
    easel.write(right, top, date, SMALL, DIM)


def _view(easel: Easel, recap: Recap) -> None:
    """The winner and the new oath, on either side of the capital."""
    columns, rows = VIEW.width // ZOOM, VIEW.height // ZOOM
    first = recap.scene.map[0] if recap.scene else None
    ground = scenery.ground(first.name if first and first.faceup else SOME_SITE, columns, rows)
    land = {pixel: blend(colour, NIGHT, 0.25) for pixel, colour in scenery.COLOURS.items()}
    land["s"] = scenery.COLOURS["s"]  # the sun and the lamps still shine at dusk
    sky = [[blend(NIGHT, DUSK, min(1, (y / (rows - 4)) ** 2))] * columns for y in range(rows)]
    easel.pixels(0, VIEW.top, sky, ZOOM)
    for x, y in STARS:
        easel.fill(Box(x * ZOOM, VIEW.top + y * ZOOM, 6, 6), blend(DUSK, PAPER, 0.6))
    easel.sprite(0, VIEW.top, ground, land, ZOOM)
    monarch, standard = regalia.MONARCH.split(), regalia.STANDARD.split()
    top = VIEW.bottom - len(monarch) * FINE
    if board := recap.outcome.winner:
        easel.sprite(7 * FINE, top, monarch, regalia.robes(board), FINE, outline=4)
    if recap.oath:
        left, emblem = 65 * FINE, emblems.EMBLEMS[recap.oath]
        easel.sprite(left, top, standard, regalia.COLOURS, FINE, outline=4)
        easel.sprite(left + 3 * FINE, top + 3 * FINE, emblem, emblems.EMBLEM_COLOURS, FINE)


def _constellation(easel: Easel, game: int, name: str) -> None:
    """In the place of a Hinterland with no sites."""
    box, figure = HINTERLAND, stars.constellation(game, name)
    easel.fill(box, stars.NIGHT)
    for x, y in stars.dust(game, box.width - 3, box.height - 3, 60):
        easel.fill(Box(box.left + x, box.top + y, 3, 3), blend(stars.NIGHT, stars.DUST, 0.6))
    scale = (box.width - 2 * MARGIN) / stars.WIDE

    def dot(x: float, y: float, size: int, colour: str) -> None:
        left, top = box.left + MARGIN + round(x * scale), box.top + 150 + round(y * scale)
        easel.fill(Box(left - size // 2, top - size // 2, size, size), colour)

    for (x, y), (to_x, to_y) in figure.lines:
        for step in range(60):
            dot(x + (to_x - x) * step / 60, y + (to_y - y) * step / 60, 4, stars.LINE)
    for star in figure.stars:
        dot(star.x, star.y, 4 + 5 * star.brightness, GOLD if star.brightness == 3 else PAPER)
    size, lines = fitted(_drawable(name), box.width - MARGIN, [(5, 2), (SMALL, 3)])
    for nth, line in enumerate(lines):
        easel.centre(box.middle, box.bottom - 220 + 11 * size * nth, line, size, GOLD)


def _title(easel: Easel, text: str) -> None:
    size, lines = fitted(text, WIDTH - 2 * MARGIN, TITLE_SIZES)
    step = 11 * size
    top = VIEW.top + 90 - ((len(lines) - 1) * step + font.CAPITAL * size) // 2
    for nth, line in enumerate(lines):
        for drop, colour in ((size // 2 + 1, "#5a3a14"), (0, GOLD)):
            easel.centre(VIEW.middle, top + nth * step + drop, line, size, colour)


def _banner(easel: Easel, recap: Recap) -> None:
    board = recap.outcome.winner
    fill, (name, how) = FILL[board] if board else INK, winner(recap)
    easel.fill(BANNER, GOLD)
    easel.fill(Box(0, BANNER.top + 6, WIDTH, BANNER.height - 12), fill)
    line = Box(MARGIN, BANNER.top + (20 if how else 42), WIDTH - 2 * MARGIN, 66)
    easel.label(line, name, (8, 7, 6, 5), writing_on(fill))
    easel.label(line._replace(top=line.bottom + 10, height=40), how, (SMALL, 3), writing_on(fill))
