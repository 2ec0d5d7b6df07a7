"""A warning is saved with its Chronicle, and must give away no more than the rest of it."""

import random
import re

import pytest
from attrs import evolve

from chronicle_tui.core import view
from chronicle_tui.core.events import warnings
from chronicle_tui.core.game import Game, Story, next_game
from chronicle_tui.core.refusal import Refusal
from chronicle_tui.rulesets.base import RULESET, oddities
from chronicle_tui.rulesets.base.saves import old_warnings
from tests.support.secrets import hidden_names, leaks
from tests.support.worlds import IMPERIAL, played, world

START = world({1: ["Tents"]}, facedown=[7, 8])
START = evolve(START, archive=START.archive[6:], dispossessed=START.archive[:6])
GONE, STORED = START.dispossessed[0], START.archive[0]


def finished(text):
    return next_game(Game(START), played(START, f'{IMPERIAL}suit = "Order"\n{text}'), Story())


def said(game, spoilers):
    return " ".join(warnings(view.game(game, spoilers).chronicle.events))


@pytest.mark.parametrize(
    ("text", "name"),
    [
        (f'dispossessed = ["{STORED}"]', STORED),
        (f'facedown_advisers = ["{GONE}"]', GONE),
        (f'discards = ["{STORED}"]', STORED),
        ('sites.8.name = "Mine"', "Mine"),
        ('sites.6 = {name = "Mine", faceup = false}', "Mine"),
    ],
)
def test_a_hidden_name_shows_only_with_spoilers(text, name):
    game = finished(text)
    assert name in said(game, True)
    assert said(game, False) and name not in said(game, False)


@pytest.mark.parametrize(
    ("text", "name"), [(f'sites.2.cards = ["{GONE}"]', GONE), ('sites.2.name = "Mine"', "Mine")]
)
def test_what_lay_faceup_is_named(text, name):
    game = finished(text)
    assert name in said(game, False)
    assert name in " ".join(warnings(view.events(RULESET, game.chronicle.events)))


@pytest.mark.parametrize(
    ("stored", "shown"),
    [
        (
            "The record had Tyrant elsewhere. The table is believed.",
            "The record had one of the cards named else",
        ),
        (
            "The record didn't have Mine in slot 8. The table is believed.",
            "The record didn't have the site named in slot",
        ),
        (
            "Oracle can disturb the deck's order, so deck_left may give the wrong pool.",
            "Oracle or the Cracked Horn can disturb",
        ),
        ("Pilgrimage can trade cards with the Dispossessed.", "Pilgrimage or a Spire can trade"),
    ],
)
def test_the_wordings_that_saves_already_hold_lose_their_names(stored, shown):
    game, remark = finished(""), old_warnings.remark(True, stored)
    first, *rest = game.chronicle.pages
    pages = (evolve(first, events=(remark,)), *rest)
    game = evolve(game, chronicle=evolve(game.chronicle, pages=pages))
    assert said(game, False).startswith(shown)
    assert view.events(RULESET, [remark])[0].text.startswith(shown)
    assert said(game, True).startswith(stored)


@pytest.mark.slow
def test_no_odd_table_leaves_a_hidden_name_in_a_shown_game():
    rng, warned = random.Random(0), 0
    for _ in range(40):
        cards = iter(rng.sample([*START.dispossessed, *START.archive[:9], *START.deck[:9]], 8))
        keys = ("facedown_advisers", "discards", "dispossessed", "sites.2.cards", "sites.7.cards")
        lines = [f'{key} = ["{next(cards)}"]' for key in keys if rng.random() < 0.5]
        lines.append(f'sites.{rng.randint(1, 8)}.name = "{rng.choice(["Mine", "Salt Flats"])}"')
        try:
            game = finished("\n".join(lines))
        except Refusal:
            continue
        warned += bool(leaks(said(game, True), hidden_names([Game(START), game])))
        assert leaks(repr(view.game(game, False)), hidden_names([Game(START), game])) == []
    assert warned > 20


@pytest.mark.parametrize("oddity", oddities.ALL, ids=lambda each: each.name)
def test_an_old_saves_sentence_is_read_back_into_the_same_warning(oddity):
    facts = range(1, len(re.findall(r"{\d}", oddity.wording)) + 1)
    warned = oddity(*facts, card="Tyrant" if "{card}" in oddity.wording else None)
    assert old_warnings.remark(True, warned.text) == warned
