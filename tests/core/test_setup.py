"""The next game's setup, as its checklist tells it."""

import re

import pytest
from attrs import evolve

from chronicle_tui.core.game import Game
from chronicle_tui.core.oath.cards import VISIONS, Kind
from chronicle_tui.core.oath.terms import Oath
from chronicle_tui.rulesets.base import SIX_BOARDS
from chronicle_tui.rulesets.base.cards import only
from chronicle_tui.rulesets.base.checklists.setup import setup_actions
from tests.support.worlds import world


def sheet(start, players=0):
    return [action.line for action in setup_actions(Game(start), SIX_BOARDS[:players])]


def line(lines, word):
    (found,) = (each for each in lines if word in each)
    return found


def test_it_follows_the_laws_order():
    text = " ".join(sheet(world()))
    things = (
        "Deal the stack", "Visions Drawn marker on 0", "on the People's Favor", "each bank",
        "who plays the Chancellor", "Supply markers", "The Chancellor takes 2 favor",
        "purple warbands on the map", "Every other player takes", "on the Salt Flats",
        "top 4 relics", "bottom of the world deck", "their pawn",
    )  # fmt: skip
    assert [text.index(thing) for thing in things] == sorted(map(text.index, things))


@pytest.mark.parametrize(
    ("oath", "banner"),
    [
        (Oath.PEOPLE, " Also the People's Favor."),
        (Oath.DEVOTION, " Also the Darkest Secret."),
        (Oath.SUPREMACY, ""),
    ],
)
def test_the_chancellor_takes_the_oaths_banner(oath, banner):
    assert line(sheet(world(oath=oath)), "Chancellor takes").endswith(f"Oathkeeper title.{banner}")


def test_warbands_go_where_a_denizen_or_an_intact_edifice_stands():
    lines = sheet(world({3: ["Tents"], 4: ["Great Spire"], 5: ["Broken Forge"]}, facedown=[1]))
    assert line(lines, "purple warbands") == (
        "Put 4 purple warbands on the map. "
        "2 on the Lush Coast, 1 on the Fertile Valley and 1 on the Charming Valley."
    )
    assert "Put 2 favor and 1 secret on the Salt Flats." in lines


def test_citizens_who_play_take_purple_warbands():
    start = world(citizens=["Red", "Black"])
    assert "Purple for Red and Black" in line(sheet(start), "Every other player")
    assert "Purple for Red," in line(sheet(start, players=3), "Every other player")


@pytest.mark.parametrize(("players", "favor"), [(4, 3), (5, 4)])
def test_the_banks_are_exact_once_the_seats_are_known(players, favor):
    assert line(sheet(world(), players), "bank") == f"Put {favor} favor in each bank."


def test_favor_runs_short_at_the_sites_only_with_six_players():
    start = world(names={1: "Mine"})
    assert "Only 4 favor is left" in line(sheet(start, 6), "favor on the Mine")
    assert line(sheet(start, 5), "favor on the Mine") == "Put 3 favor on the Mine."


def test_visions_can_be_dealt_only_through_a_thin_bottom_pile():
    start = world()
    thin = evolve(start, deck=(*only(Kind.DENIZEN, start.deck)[:38], *VISIONS))  # 13 at the bottom
    assert "From 4 players up, Visions can be dealt" in line(sheet(thin), "bottom of the world")
    warned = [
        bool(re.search("Visions can be", " ".join(sheet(*each))))
        for each in ((thin, 3), (thin, 4), (start, 6))
    ]
    assert warned == [False, True, False]
