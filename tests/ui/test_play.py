"""Previously, the page for play, a pause, and the draw for the seats."""

import pytest

from chronicle_tui.campaigns.campaign import Campaign
from chronicle_tui.core.oath.terms import Board, Way
from chronicle_tui.core.play import Play
from chronicle_tui.ui.screens.home import Home
from chronicle_tui.ui.screens.play import PlayPage
from tests.support.driving import SIZES, at_the_last_step, launched, new_campaign

SEATED = "s Wren ↓ Heron ↓↓↓ Otter"


@pytest.mark.parametrize("size", SIZES)
async def test_the_page_has_all_that_the_table_asks_at_every_size(library, size):
    async with launched(library, new_campaign(library), size=size) as app:
        await app.type("g" + "␣" * 7)
        for words in (
            "The Oathkeeper rules the most sites",
            "A Successor has the most relics and banners in the Empire",
            *("Conquest", "Rebellion", "Sanctuary", "Faith", "olds the Darkest Secret"),
            *("round 8", "War Exhaustion", "Chancellor's place" if size[0] < 180 else "place."),
            "Exile",
        ):
            assert words in app.words, app.text
        goals = app.screen.aims.region
        strips = app.screen._compositor.render_strips()[goals.y : goals.bottom]
        assert sum(len(strip.crop(0, goals.right)) > 15 for strip in strips) >= 6  # big letters


async def test_the_setup_leads_to_play_and_the_round_to_a_default(library):
    folder = new_campaign(library)
    async with launched(library, folder) as app:
        await app.type("␣⎋")
        await app.until("Next round", key="space")
        await app.type("␣" * 9 + "⌫")
        await app.press("ctrl+z")
        assert app.screen.round == 6 and "5 or more" in app.words
        await app.type("␣␣ ⏎ ⎋")
        assert isinstance(app.screen, PlayPage)
        await app.type("⏎ ⏎")
        assert app.screen.answers.draft.answer == (Way.WAR_EXHAUSTION,)
        assert len(Campaign(folder).journal(1).decisions) == 1


async def test_a_look_at_the_page_begins_no_game(library):
    folder = new_campaign(library)
    async with launched(library, folder) as app:
        await app.type("g ⎋")
        assert isinstance(app.screen, Home) and Campaign(folder).journal(1).play == Play()


async def test_a_pause_is_in_the_list_and_first_on_reopening(library):
    folder = new_campaign(library)
    async with launched(library, folder) as app:
        await app.type(f"{SEATED} ⏎ z 9⏎ ↓↓⏎ [/]Mind␣the␣Plains ⏎")
        assert "from 1 to 8" in app.text
        await app.type("5⏎ ⏎ ⏎")
    async with launched(library) as app:
        assert "Friday paused" in app.text
        assert "Paused in round 5, Heron (Red) to play. [/]Mind the Plains" in app.text
        await app.type("⏎")
        assert "In round 5, Heron (Red) to play." in app.text and "[/]Mind the Plains" in app.text
        await app.type("␣")
        assert app.screen.view.play == Play(5) and "The Oathkeeper" in app.text
        await app.type("/v")
        assert "Game 1: pause note" in app.text and "[/]Mind the Plains" in app.text
    assert Campaign(folder).story(1).note == ""


async def test_drawn_seats_are_the_order_on_the_page_and_a_cancelled_draw_is_not(library):
    async with launched(library, new_campaign(library)) as app:
        await app.type("g s")
        await app.press("ctrl+r")
        assert "Say which boards play" in app.text
        await app.type(SEATED[1:])
        await app.press("ctrl+r")
        said = str(app.screen.shown_order.content)
        await app.type("⏎")
        seats = app.screen.seats.subject
        assert said == f"Sit clockwise: {', '.join(seat.name for seat in seats)}."
        assert [seat.place for seat in seats] == [1, 2, 3] and seats[0].board is Board.CHANCELLOR
        await app.type("s ↓↓ Finch")
        assert "changed since the draw" in app.text
        await app.press("ctrl+r")
        await app.type("⎋")
        assert app.screen.seats.subject == seats


async def test_previously_has_the_small_window_and_gives_it_to_the_map_on_a_key(library):
    async with launched(library, at_the_last_step(library)) as app:
        await app.type("⏎ ⏎")
        assert app.screen.query_one("#aside").size.height >= 12 and "C R A D L E" not in app.text
        await app.type("m")
        assert "C R A D L E" in app.text
        await app.type("m ␣⎋")
        assert "C R A D L E" in app.text and app.prompt.startswith("Deal the stack")
