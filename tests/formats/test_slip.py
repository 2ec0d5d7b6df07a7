"""The slip for the box."""

from html import unescape

import pytest
from attrs import evolve

from chronicle_tui.core import view
from chronicle_tui.core.game import Story
from chronicle_tui.rulesets.base.checklists.setup import setup_actions
from tests.support.campaigns import bundle
from tests.support.secrets import SECRETS, leaks, on_show


@pytest.mark.parametrize("number", [2, 3])
def test_the_slip_has_the_map_and_the_setup_and_no_secret(library, run, number):
    played = bundle(0, 2)
    game, folder = played.games[number - 1], library.create(played)
    page = run("export", folder.id, "--format", "slip", "--game", number, "--spoilers").out
    shown = on_show(game.world.map)
    assert all(name in unescape(page) for name in shown)
    assert page.count("<li>") >= len(setup_actions(view.game(game, spoilers=False), ())) > 0
    assert leaks(unescape(page), SECRETS - shown) == []


def test_the_groups_own_words_are_escaped(library, run):
    markup = '<script>"x"&</script>'
    played = bundle(0, 1, name=markup)
    first, last = played.games
    last = evolve(last, previous=evolve(last.previous, story=Story("2026-01-01", markup)))
    folder = library.create(evolve(played, games=(first, last)))
    page = run("export", folder.id, "--format", "slip").out
    assert markup in unescape(page) and page.isascii() and "<script" not in page
