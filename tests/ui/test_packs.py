"""The Denizen Deck, in the app."""

from chronicle_tui.campaigns.starts import from_unrecorded_box
from chronicle_tui.core.events import OathVowed, one
from chronicle_tui.core.oath.terms import Oath
from tests.support.driving import at_step, launched, new_campaign


async def test_a_new_box_is_asked_once_about_the_pack(library):
    async with launched(library) as app:
        await app.type("n⏎⏎2")
        assert "Shuffle the 60 cards of the Denizen Deck into the Archive" in app.text
        assert "Archive 204" in app.text


async def test_it_is_added_from_the_menu_and_undo_takes_it_out(library):
    async with launched(library, new_campaign(library)) as app:
        await app.type("b7")
        assert app.app.session.game.world.packs == ("denizen-deck",)
        await app.type("l watchd")
        assert "Watchdog" in app.text
        await app.type("⎋")
        await app.press("ctrl+z")
        assert app.app.session.game.world.packs == ()


async def test_one_of_its_cards_says_how_to_add_it(library):
    async with launched(library, at_step(library, 3)) as app:
        await app.type("1 watchdog")
        assert "Watchdog is from the Denizen Deck, which is not in this campaign" in app.text


async def test_step_1_first_asks_whether_the_oath_changed(library):
    bundle = from_unrecorded_box("Ours", 4, Oath.SUPREMACY, packs=("denizen-deck",))
    async with launched(library, library.create(bundle)) as app:
        await app.type("⏎⏎⏎")
        assert app.prompt == "Did the oath change in play?"
        await app.type("4⏎1⏎")
        assert one(app.app.session.state.happened, OathVowed) == OathVowed(
            Oath.DEVOTION, Oath.SUPREMACY, None
        )
