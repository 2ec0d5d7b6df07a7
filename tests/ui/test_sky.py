"""The constellations on screen."""

from textual.app import App

from chronicle_tui.ui.theme import DARK
from chronicle_tui.ui.widgets.canvas import Canvas
from chronicle_tui.ui.widgets.sky import ConstellationFigure, Named, NightSky


def drawn(name, width, height):
    canvas = Canvas(width, height, DARK, DARK.ground)
    ConstellationFigure.draw(canvas, Named(12, name))
    assert [len(row) for row in canvas.rows] == [width] * height
    return "\n".join(strip.text for strip in canvas.strips())


def test_a_constellation_and_its_name_fit_any_room():
    for size in ((30, 5), (30, 11), (30, 12), (78, 7), (60, 20), (180, 50)):
        assert all(part in drawn("[b]Heron", *size) for part in ("[b]Heron", "Game 12", "▄"))
        assert all(part in drawn("竜" * 255, *size) for part in ("…", "Game 12"))
        assert "\x1b" not in drawn("\x1b[2J", *size)
    for size in ((0, 0), (1, 1), (8, 3), (3, 14)):
        drawn("The Heron", *size)


async def test_the_sky_opens_at_the_lit_game_and_scrolls_to_both_ends():
    sky = NightSky([(game, f"Heron {game}!") for game in range(1, 301)], lit=150)

    class Night(App):
        def compose(self):
            yield sky

    def seen():
        return "\n".join(sky.render_line(y).text for y in range(sky.size.height))

    app = Night()
    app.animation_level = "none"
    async with app.run_test(size=(80, 24)) as pilot:
        await pilot.pause()
        assert "Heron 150!" in seen()
        for key, name in (("home", "Heron 1!"), ("end", "Heron 300!")):
            await pilot.press(key)
            await pilot.pause()
            assert name in seen() and "Heron 150!" not in seen()
        sky.show([(4, "The Crow")])
        await pilot.pause()
        assert "The Crow" in seen()
