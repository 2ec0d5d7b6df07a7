"""The five tasks, key by key."""

import os

import pytest

from chronicle_tui.campaigns.campaign import Campaign
from chronicle_tui.campaigns.session import Session, owed_moves, undo_redo
from chronicle_tui.campaigns.starts import from_new_box
from chronicle_tui.campaigns.stories import seats
from chronicle_tui.core import chronicle
from chronicle_tui.core.decisions import Decision
from chronicle_tui.core.game import Player
from chronicle_tui.core.oath.terms import Dealer, Oath
from chronicle_tui.rulesets.foundations import topics
from chronicle_tui.rulesets.foundations.world import End, Points, totals
from chronicle_tui.ui.screens.closing import Closing
from chronicle_tui.ui.screens.home import Home
from tests.foundations import test_peeking
from tests.foundations.table import (
    BLACK,
    BLUE,
    FIRST_GAME,
    PLAIN,
    RED,
    WHITE,
    YELLOW,
    names,
    new_box,
    perform,
)
from tests.support.driving import launched
from tests.support.walk import walk
from tests.ui.test_moves import left

PEOPLE = tuple(map(Player, (RED, BLUE, WHITE, YELLOW), ("Ana", "Bo", "Cy", "Di")))


def campaign(library, answers=None):
    """A new box, or one after a first game with these answers."""
    folder = library.create(from_new_box("Friday", Dealer.TABLE, "foundations"))
    session = Session(Campaign.to_change(folder))
    while answers and session.number == 1:
        asked = chronicle.ask(session.state)
        session.decide(asked.decision(answers.get(asked.topic, asked.default)))
    folder.unlock()
    return folder


def set_up_for_game_two(library, quick):
    folder = campaign(library, PLAIN)
    session = Session(Campaign.to_change(folder))
    seats.seat(session, 2, PEOPLE)
    session.decide(Decision(topics.FILLED_FROM, End.RECENT))
    session.go_quick(quick)
    folder.unlock()
    return folder


@pytest.mark.slow
async def test_the_first_example_by_keys(library):
    folder = campaign(library)
    sites = (
        "golden⏎mockery⏎wayside⏎longb⏎ 2mines⏎- 3ancientc⏎tents⏎wolves⏎ 4saltf⏎storyt⏎ "
        "5dunes⏎scouts⏎ 6steppe⏎brokenf⏎elders⏎ 7buried⏎- 8greens⏎rangers⏎"
    )
    async with launched(library, folder) as app:
        await app.type("⏎ 1⏎ ⏎ 24⏎ ⏎")
        await app.type(sites)
        await app.type("⏎ peace⏎ 2heirl⏎")
        assert "Peacemaker (most sites)" in app.text
        await app.type("⏎ ⏎")
        assert "[x] ♣ Heirloom" in app.text
        await app.type("⏎ ⏎ ⏎ 2⏎ 4⏎")
        assert "The Throne: Citizenship · Red" in app.text
        await app.type("4⏎ ⏎ 1457⏎ 5⏎ ⏎ towering⏎⏎ 1⏎")
        assert "We make it 3 for Peacemaker" in app.words
        await app.type("↓↓1")
        await app.type("⏎ 4⏎ ⏎ 356")
        assert "Enter Next" in app.text  # the list of suits crowds the moves out
        await app.type("⏎")
        assert app.prompt.startswith("Draw 3") and "Enter All done" in app.text
        await app.type("⏎ Owl⏎")
        await app.type("53⏎")
        assert isinstance(app.screen, Closing)
    assert Campaign(folder).latest.world == perform(new_box(), FIRST_GAME).world


@pytest.mark.slow
@pytest.mark.parametrize(
    ("quick", "budget", "keys"),
    [
        (False, 40, "2⏎ ⏎ ⏎ ⏎ ⏎ ⏎ ⏎ ⏎ 1⏎ 3⏎ 4⏎ 2356⏎ ⏎ 2⏎ ⏎ ⏎ 2⏎ 4⏎ 4⏎ ⏎ 124⏎ ⏎ ⏎ ⏎"),
        (True, 25, "2 1 1 ⏎ 1 3 4⏎ 2356⏎ 2 4⏎ 4 124 ⏎ ⏎2⏎⏎"),
    ],
)
async def test_a_game_of_four_with_no_card_names_takes_few_keys(library, quick, budget, keys):
    """An Exile wins, one player kneels, four sites are kept, and an edifice is built."""
    folder = set_up_for_game_two(library, quick)
    async with launched(library, folder) as app:
        await app.type("⏎")
        before = app.keys
        await app.type(keys)
        assert isinstance(app.screen, Closing), app.text
    assert app.keys - before <= budget
    world = Campaign(folder).latest.world
    assert (world.chancellor, world.citizens, world.oath) == (BLUE, (YELLOW,), Oath.DEVOTION)
    assert (len(world.kept), len(world.site(1).edifices), world.box.reliquary) == (4, 1, 2)
    assert Points(BLUE, 7) in totals(world.pad)


async def test_the_setup_asks_for_the_end_of_the_atlas_and_only_then_shows_its_sites(library):
    async with launched(library, campaign(library, FIRST_GAME)) as app:
        await app.press("m")
        assert "Golden Valley" in app.text and "Mines" not in app.text
        await app.press("space", "enter")  # the same seats
        assert "From which end of the Atlas" in app.words and "Mines" not in app.text
        await app.press("enter")
        assert "Mines" in app.text and "Hall of Debate" in app.text


@pytest.mark.slow
async def test_the_sheet_changes_the_kept_sites_and_owes_the_moves(library):
    folder = campaign(library, FIRST_GAME)
    async with launched(library, folder, size=(120, 40)) as app:
        await app.press("ctrl+e")
        await app.type("4 7⏎")
        await app.until("Accept this change?", most=8)
        assert "Lay the kept sites in order" in app.words
        await app.press("enter")
    assert names(Campaign(folder).latest.world.map) == ["Golden Valley", "Salt Flats", "Dunes"]


async def test_the_campaign_remembers_what_a_card_says(library):
    folder = campaign(library, FIRST_GAME)
    async with launched(library, folder) as app:
        await app.type("b 3 peace⏎ 1 2")
        await app.type("b 1")
        assert "× Peacemaker (Grand Scepter)" in app.text and "THE ATLAS" in app.text


@pytest.mark.slow
async def test_a_new_box_can_be_of_new_foundations(library):
    async with launched(library) as app:
        await app.type("n⏎ 3 1")
        assert app.app.session.ruleset.name == "foundations"
        await app.type("␣ Ana↓Bo⏎")  # nobody is seated yet, not even a Chancellor
        assert "ten of each" in app.prompt
        await app.until("Next round", key="space")


@pytest.mark.slow
async def test_a_box_in_mid_campaign_keeps_the_roles_that_it_was_told(library):
    async with launched(library) as app:
        await app.type("m ⏎ 4⏎ 3 2 3 15⏎ 1 12⏎ ⎋ ⏎ 7⏎ ⏎ 356⏎ ⏎ ⏎ ⏎")
        world = app.app.session.state.world
    assert (world.chancellor, world.citizens) == (WHITE, (RED, BLACK))
    assert totals(world.pad) == (Points(RED, 12),)


@pytest.mark.slow
async def test_space_leads_the_moves_and_unpicks_nothing(library):
    async with launched(library, campaign(library)) as app:
        await app.type("⏎ 1⏎ ⏎ 24⏎ ⏎ ⏎ ⏎ ⏎ ⏎ ⏎ 2⏎ 4⏎ 4␣")
        assert app.prompt.startswith("Yellow is a Citizen")
        await app.type("⏎ 14␣")
        assert app.prompt.startswith("Move the denizens at") and "Kept: 1 and 4" in app.text


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(int(os.environ.get("WALKS", 1))))
async def test_a_random_walk_ends_with_no_crash(library, tmp_path, monkeypatch, seed):
    """Each starts at another answer of a first game, or after it."""
    monkeypatch.chdir(tmp_path)
    folder = campaign(library, FIRST_GAME)
    session = Session(Campaign.to_change(folder))
    for _ in range(seed * 7 % 22):
        undo_redo.undo(session)
    owed_moves.already_matches(session)
    folder.unlock()
    assert await walk(library, seed, 60 if "WALKS" in os.environ else 30, folder)


@pytest.mark.slow
async def test_moves_that_take_the_setup_back_end_at_the_setup_and_not_in_play(library):
    session = test_peeking.played(library)
    session.tables.tick_setup(len(session.tables.setup()))
    async with launched(library, left(session)) as app:
        await app.type("␣ =")
        await app.click("Kept")
        await app.type("2 ⏎")
        await app.until("Take the next game's setup back")
        await app.until("to be done again")
        assert isinstance(app.screen, Home) and app.screen.checklist.ticked is None
