"""A random walk of bursts of keys, double clicks, pastes and resizes over the whole app."""

import random
from collections import Counter

from textual import events

from chronicle_tui.campaigns.checks import check
from chronicle_tui.core.oath.terms import Dealer
from tests.support.campaigns import bundle
from tests.support.driving import at_the_last_step, key_event, launched, mouse_events, new_campaign
from tests.support.readers import SEED

KEYS = [
    *["enter"] * 28, *"1234567890" * 2, *"abcdefghlmnorstuvwxz", *["escape"] * 5, "space", "tab",
    "up", "down", "down", "left", "right", "backspace", "delete", "pagedown", "pageup", "f1",
    "home", "end", "?", ">", "=", "/", "/", ":", ",", "space", "space",
    *(f"ctrl+{letter}" for letter in "zzyeeostpnr"),
]  # fmt: skip
PASTES = [SEED, SEED[:70], "[/]🐉\x1b[2J\nx", "tents, wolves"]
SIZES = [(80, 24), (80, 24), (120, 40), (180, 50), (100, 30), (72, 22), (30, 8)]


async def walk(library, seed, moves, start=None):
    """Returns how often each kind of screen was on top. `start` is a campaign to open."""
    rng, visited = random.Random(seed), Counter()
    library.create(bundle(seed, 2, rng.choice(list(Dealer)), naming=0.5))
    new_campaign(library, rng.choice(list(Dealer)))
    # Few walks get through a whole Chronicle, so every other one starts just before its end.
    start = start or (at_the_last_step(library) if seed % 2 else None)
    async with launched(library, start, painted=True) as app:
        app.app.exit = lambda *_, **__: None  # the walk goes on when it picks Quit
        for _ in range(moves):
            roll, (width, height) = rng.random(), app.app.size
            if roll < 0.02 or width < 72:
                await app.pilot.resize_terminal(*rng.choice(SIZES))
            elif roll < 0.03:
                await app.send(events.Paste(rng.choice(PASTES)))
            elif roll < 0.16:
                x, y = rng.randrange(width), rng.randrange(height)
                await app.send(
                    *(e for _ in range(rng.choice([1, 1, 2, 3])) for e in mouse_events(x, y))
                )
            else:
                await app.send(*map(key_event, rng.choices(KEYS, k=rng.choice([1, 1, 1, 4]))))
            visited[type(app.app.screen).__name__] += 1
    assert app.app.crash is None
    for folder in library.folders():
        assert check(folder).damage == []
    return visited
