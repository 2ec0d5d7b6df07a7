"""Terminals with 256 colours or 16. What is checked is what each is sent."""

from functools import cache
from itertools import combinations
from math import dist

import pytest
from rich.color import ColorSystem
from textual.color import Color, rgb_to_lab

from chronicle_tui.art.colours import FILL, GOLD
from chronicle_tui.core.oath.terms import Board, Suit
from chronicle_tui.ui.rounding import ANSI, XTERM
from chronicle_tui.ui.screens.closing import Closing
from chronicle_tui.ui.theme import DARK_256, LIGHT_256
from tests.support.driving import at_step, launched
from tests.ui.test_look import contrast

COLOURS = ANSI | XTERM
SYSTEMS = {"xterm-256color": ColorSystem.EIGHT_BIT, "xterm": ColorSystem.STANDARD}


@pytest.fixture(params=["dark", "light"])
def terminal(request, library, monkeypatch):
    """Sets TERM, and returns how to read a screen's rows as (glyph, colour, ground) there."""
    monkeypatch.delenv("COLORTERM")
    library.path.mkdir(exist_ok=True)
    library.prefer_light(request.param == "light")

    def named(term):
        @cache
        def sent(colour):
            return COLOURS[colour.downgrade(SYSTEMS[term]).number]

        def cells(app):
            return [
                [
                    (glyph, *colours)
                    for text, style, _ in strip
                    for colours in [(sent(style.color or style.bgcolor), sent(style.bgcolor))]
                    for glyph in text
                ]
                for strip in app.screen._compositor.render_strips()
            ]

        monkeypatch.setenv("TERM", term)
        return cells

    return named


def apart(colours):
    """The least difference between two of them. An eye notices about 2, and 10 is plain."""
    looks = [rgb_to_lab(Color.parse(each)) for each in colours]
    return min(dist(*pair) for pair in combinations(looks, 2))


@pytest.mark.slow
async def test_all_text_can_be_read_in_256_colours(library, terminal):
    cells = terminal("xterm-256color")

    def check():
        pairs = {(c, on) for row in cells(app) for glyph, c, on in set(row) if glyph.isalnum()}
        assert min(contrast(*pair) for pair in pairs) >= 4.5, app.text

    async with launched(library, demo="base", size=(120, 40)) as app:
        while not isinstance(app.screen, Closing):
            check()
            await app.press("enter")
        for keys in ("", "⏎", "/", "h", "⎋ c", "⎋ ⎋"):
            await app.type(keys)
            check()


async def test_the_regions_differ_in_256_colours_and_none_is_garish(library, terminal):
    cells = terminal("xterm-256color")
    async with launched(library, demo="base") as app:
        grounds = [cells(app)[1][x][2] for x in (2, 30, 60)]
    assert apart(grounds) > 20
    assert all(10 < dist(rgb_to_lab(Color.parse(each))[1:], (0, 0)) < 30 for each in grounds)


@pytest.mark.parametrize("palette", [DARK_256, LIGHT_256], ids=["dark", "light"])
@pytest.mark.parametrize("kind", [Suit, Board])
def test_suits_and_boards_differ_in_256_colours(palette, kind):
    fills = (*(FILL[each] for each in kind), GOLD)
    assert apart(XTERM[palette.rounding.number(fill)] for fill in fills) > 15
    assert apart(palette.words[each] for each in kind) > 15


@pytest.mark.slow
@pytest.mark.parametrize("term", SYSTEMS)
async def test_every_cursor_shows(library, terminal, term):
    cells = terminal(term)

    def grounds(*texts):
        """Behind the last letter of each text, where it last shows."""
        rows = cells(app)
        found = (
            max((y, line.find(t)) for y, line in enumerate(app.lines) if t in line) for t in texts
        )
        return [rows[y][x + len(text) - 1][2] for (y, x), text in zip(found, texts, strict=True)]

    at_step(library, 3)
    async with launched(library) as app:
        assert apart(grounds("Friday unfinished", "The Long Reign")) > 15  # a table
        await app.type("⏎ 1")
        assert apart(grounds("1 Plains", "3 Mountain")) > 15  # a site
        assert apart(grounds(" T", "Type a")) > 15  # a field
        await app.type("⏎")
        assert apart(grounds("Not this time", "for Longbows")) > 15  # a list
        await app.type("/")
        assert apart(grounds("The sheet: change", "Charts")) > 15  # a menu
        await app.type("c")
        assert apart(grounds("1 Suits", "2 Wins")) > 15  # tabs
