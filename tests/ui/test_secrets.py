"""Every screen and message of random campaigns, searched for hidden names."""

import pytest
from attrs import evolve

from chronicle_tui.core.oath.terms import Dealer
from chronicle_tui.rulesets.base import topics
from tests.support.campaigns import bundle
from tests.support.driving import key_event, launched
from tests.support.secrets import hidden_names, leaks, on_show

# The user types these, so seeing them at that question is no leak.
TYPED = (
    topics.ADVISERS,
    topics.FACEDOWN_ADVISERS,
    topics.RELICS,
    topics.LOSERS_RELICS,
    topics.ADDED,
    topics.REMOVED,
)


@pytest.mark.slow
@pytest.mark.parametrize(("seed", "dealer"), [(0, Dealer.APP), (2, Dealer.TABLE)])
async def test_no_screen_names_a_hidden_card(library, seed, dealer):
    played = bundle(seed, 10, dealer, tracked=True)
    healed = next(n for n, game in enumerate(played.games) if "Healed" in str(game.chronicle))
    games = played.games[healed - 1 : healed + 1]
    folder = library.create(evolve(played, games=games[:1]))
    async with launched(library, folder, size=(180, 50)) as app:

        async def look(keys, hidden):
            for key in keys:
                await app.send(key_event(key))
                assert leaks(text := app.text, hidden) == [], text

        await look(["f9", "ctrl+t", "escape", "enter"], hidden_names(games[:1]))
        public = set()
        for decision in games[1].chronicle.decisions:
            session = app.app.session
            public |= on_show(session.state.world.map)
            hidden = hidden_names(games[:1]) - public
            hidden -= (
                set(decision.answer)
                if decision.topic in TYPED or decision.topic is topics.SITE
                else set()
            )
            if session.question(False).topic is topics.WHOLE_MAP:
                await look("2478", hidden)
            await look(["down"], hidden)
            app.app.decide(decision)
            hidden -= on_show(session.state.world.map)
            await look(["f9"], hidden)
        hidden = hidden_names(games)
        await look(["enter", "ctrl+e", "end", "enter", *["pagedown"] * 2, "escape"], hidden)
        await look(["b", "3", "escape", "b", "1", "escape"], hidden)
        await look(
            ["h", "r", *["right"] * 8, "v", "up", "v", "escape", "c", *"234", "escape"], hidden
        )
        await look(["l", "down", "down", "escape", "escape"], hidden)
        await app.press("ctrl+s", "ctrl+t")
        assert "SPOILERS" in app.text and leaks(app.text, hidden)
