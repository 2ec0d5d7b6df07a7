"""The picture of the table: what it shows, and that it can be read."""

import re
from pathlib import Path

import pytest
from attrs import evolve
from textual.color import Color

import chronicle_tui.ui
from chronicle_tui.art.colours import FILL, GOLD
from chronicle_tui.core.events import one
from chronicle_tui.core.game import Player, Story
from chronicle_tui.core.oath.terms import Board, Oath
from chronicle_tui.core.view import Preview
from chronicle_tui.rulesets.base import RULESET, SIX_BOARDS
from chronicle_tui.rulesets.base.cards import DENIZENS, EDIFICES, RELICS, SITES
from chronicle_tui.rulesets.base.events import Fate, MapCleaned, Reason
from chronicle_tui.rulesets.base.pages import scene_before
from chronicle_tui.rulesets.base.world import Site
from chronicle_tui.ui.base import room
from chronicle_tui.ui.theme import DARK, DARK_256, LIGHT, LIGHT_256, writing_on
from chronicle_tui.ui.widgets.canvas import Canvas
from chronicle_tui.ui.widgets.scene.plaque import Plaque, PlaqueLook
from chronicle_tui.ui.widgets.scene.site import SiteCard, SiteLook
from tests.support.campaigns import bundle
from tests.support.driving import SIZES, launched


def drawn(widget, subject, size, palette=DARK):
    canvas = Canvas(*size, palette, palette.ground)
    widget.draw(canvas, subject)
    return [strip.text for strip in canvas.strips()]


@pytest.mark.parametrize("size", SIZES)
async def test_no_name_is_cut_at_any_size(library, size):
    async with launched(library, demo="base", size=size) as app:
        cells = {site.size for site in app.screen.scene_view.mat.sites.values()}
    on_show = [*DENIZENS, *EDIFICES, *RELICS]
    fate = Fate(1, Site(), Reason.FALLS_TO_RUIN, 8).shown
    for cell in cells:
        for name in SITES:
            look = SiteLook(1, Site(name, True), ruler=Board.CHANCELLOR, fate=fate)
            assert name in drawn(SiteCard, look, cell)[0]
        for start in range(0, len(on_show), 3):
            cards = tuple(on_show[start : start + 3])
            look = SiteLook(1, Site("Plains", True, cards), ruler=Board.YELLOW)
            text = " ".join(drawn(SiteCard, look, cell))
            assert all(word in text for card in cards for word in card.split()), text


def test_an_overfull_site_names_all_its_cards_and_says_so():
    cards = ("Longbows", "Tents", "Disgraced Captain", "Wayside Inn", "Wolves")
    lines = drawn(SiteCard, SiteLook(1, Site("Mine", True, cards)), (26, 4))
    assert "over" in lines[0] and all(card in "".join(lines) for card in cards)


@pytest.mark.parametrize("cell", [(26, 4), (40, 6), (42, 13)])
def test_kinds_of_card_differ_without_colour(cell):
    def picture(*cards, faceup=True):
        return "\n".join(drawn(SiteCard, SiteLook(1, Site("River", faceup, cards)), cell))

    assert "♣" in picture("Wolves") and "ruin" in picture("Squalid District").lower()
    assert re.search("⌂|█▄▄█", picture("Forest Temple")) and not re.search(
        "⌂|█▄▄█", picture("Wolves")
    )
    assert "╱╲" in picture(faceup=False)


def test_every_figure_can_be_drawn_in_any_room():
    pages = bundle(3, 1).games[1].chronicle.pages
    for step, figure in enumerate(room.figures(), 1):
        events = pages[step].events
        view = Preview(scene_before(pages, step), events, one(events, MapCleaned))
        for size in [(0, 0), (1, 1), (10, 2), (30, 3), (200, 60)]:
            assert len(drawn(figure, view, size)) == size[1]
        for size in [(36, 5), (56, 10), (50, 13)]:
            assert len("".join(drawn(figure, view, size)).split()) > 4


def test_only_glyphs_that_every_terminal_font_has():
    wgl4 = set("¦§·×…←↑→↓−√≈∩≡⌂■▲►▼◄◊○●☼♠♣♥♦’\xa0")
    root = Path(chronicle_tui.ui.__file__).parent
    used = {c for file in root.rglob("*.py") for c in file.read_text("utf-8") if not c.isascii()}
    assert {c for c in used - wgl4 if not "\u2500" <= c <= "\u259f"} == set()


def contrast(one, other):
    def light(colour):
        channels = (
            c / 12.92 if c <= 0.03928 else ((c + 0.055) / 1.055) ** 2.4
            for c in Color.parse(colour).normalized
        )
        return sum(c * weight for c, weight in zip(channels, (0.2126, 0.7152, 0.0722), strict=True))

    darker, lighter = sorted((light(one), light(other)))
    return (lighter + 0.05) / (darker + 0.05)


@pytest.mark.parametrize("palette", [DARK, LIGHT, DARK_256, LIGHT_256])
def test_text_stands_out_from_its_ground(palette):
    for colour in (
        palette.text,
        palette.dim,
        palette.accent,
        palette.good,
        palette.bad,
        *palette.words.values(),
    ):
        assert min(contrast(colour, ground) for ground in (palette.ground, palette.surface)) >= 4.5
    assert all(contrast(fill, writing_on(fill)) >= 4.5 for fill in (*FILL.values(), GOLD))


async def test_the_light_theme_reaches_every_screen_and_is_remembered(library):
    async with launched(library, demo="base") as app:
        await app.press("enter", "/", "end", "up", "up", "enter", "ctrl+z")
        assert app.screen.query_one("#desk").styles.background.hex6.lower() == LIGHT.surface
    async with launched(library) as app:
        assert app.app.theme == LIGHT.name


async def test_a_name_with_a_boards_word_in_it_is_not_painted_as_that_board(library):
    played = bundle(4, 1)
    first_game, second = played.games
    outcome = evolve(
        second.previous, winner=Board.BLUE, story=Story(names=(Player(Board.BLUE, "Red Beard"),))
    )
    library.create(evolve(played, games=(first_game, evolve(second, previous=outcome))))
    async with launched(library, size=(120, 40)) as app:
        for keys in ("", "⏎", "h", "c2"):
            await app.type(keys)
            segments = [s for strip in app.screen._compositor.render_strips() for s in strip]
            assert any("Red Beard" in segment.text for segment in segments)
            assert not any(
                each.text == "Red"
                and each.style.color
                and each.style.color.name == DARK.words[Board.RED]
                for each in segments
            )


@pytest.mark.parametrize(
    ("exiles", "shown"),
    [
        (["Wren", "Otter"], "Exiles ●Wren ●Otter"),
        (["Owlglass", "Quillfeather"], "Exiles ●Red ●Blue"),
        (["Owlglass", "Quillfeather", "Thistlewick"], "●Thistlewick"),
    ],
)
def test_names_that_do_not_fit_the_plaque_give_way_to_colours(exiles, shown):
    names = tuple(map(Player, SIX_BOARDS, ["Marrowgate", *exiles]))
    look = PlaqueLook(RULESET, Oath.PEOPLE, (Board.WHITE,), False, False, names)
    text = "\n".join(drawn(Plaque, look, (27, 4)))
    assert shown in text and "…" not in text
