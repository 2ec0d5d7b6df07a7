"""History shows what was learnt later, and guesses nothing."""

from chronicle_tui.core.oath.cards import known
from chronicle_tui.core.oath.terms import Dealer
from chronicle_tui.history import timeline
from chronicle_tui.storage.records import Bundle, Head
from chronicle_tui.ui.screens import history
from tests.support.campaigns import bundle
from tests.support.driving import launched
from tests.words.truth import unrecorded_campaign


async def test_names_are_carried_from_one_slice_to_the_next(library, monkeypatch):
    monkeypatch.setattr(history, "AT_ONCE", 2)
    monkeypatch.setattr(history, "PER_BREATH", 1)
    played = bundle(1, 6, Dealer.TABLE, naming=0.3)
    whole = timeline.shown(played.games, spoilers=False)
    number, name = next(
        (entry.number, site.name)
        for entry in whole[:-3]
        for site, alone in zip(
            entry.ended.map,
            timeline.shown(played.games[entry.number - 1 :][:2], False)[0].ended.map,
            strict=True,
        )
        if known(site.name) and not known(alone.name)
    )
    async with launched(library, library.create(played), size=(180, 50)) as app:
        await app.type("h")
        await app.wait_for(lambda: not app.screen.unread)
        assert app.screen.entries == whole
        await app.type("↓" * (6 - number))
        assert f"Game {number}, as play ended" in app.text and name in app.text


async def test_an_unrecorded_box_has_no_facedown_site_and_no_exiles(library):
    games, _ = unrecorded_campaign(1, 1)
    async with launched(library, library.create(Bundle(Head("A", "1"), (games[0],)))) as app:
        await app.type("h")
        assert "Citizens not recorded" in app.text
        assert "facedown" not in app.text and "Exile" not in app.text
    async with launched(library, library.create(Bundle(Head("B", "1"), tuple(games)))) as app:
        await app.type("h")
        assert "Game 5, as play ended" in app.text and "facedown" not in app.text
