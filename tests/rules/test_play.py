"""What the table asks during a game, and the draw for its seats."""

from collections import Counter

import pytest
from attrs import evolve

from chronicle_tui.art.letters import lettered
from chronicle_tui.core import rounds
from chronicle_tui.core.chance import Chance
from chronicle_tui.core.game import Player
from chronicle_tui.core.oath.terms import Board, Dealer, Oath
from chronicle_tui.history.seating import still_in_order
from chronicle_tui.rulesets.base import RULESET
from chronicle_tui.ui.widgets.placards import WIDEST_AIM

PLAY, WORLD = rounds, RULESET.box.new_box(Dealer.TABLE, Chance("", 0), ())
CHANCELLOR, RED, BLUE, WHITE, *_ = Board


def test_how_each_round_can_end_the_game():
    rounds = {n: PLAY.in_round(WORLD, n) for n in range(1, PLAY.ROUNDS + 1)}
    names = {n: {ending.name for ending in each.endings} for n, each in rounds.items()}
    assert [n for n in names if "Stable Regime" in names[n]] == [5, 6, 7]
    assert [rounds[n].call[1] for n in (4, 5, 6, 7)] == ["", "6", "5+", "3+"]
    assert [n for n in names if "War Exhaustion" in names[n]] == [8]
    assert [n for n in names if "Successor" in names[n]] == [5, 6, 7, 8]
    assert all("An Exile's turn" in each for each in names.values())


@pytest.mark.parametrize(
    ("oath", "keeper", "successor"),
    [
        (Oath.SUPREMACY, "Most sites", "Relics + banners"),
        (Oath.PEOPLE, "People's Favor", "Darkest Secret"),
        (Oath.PROTECTION, "Relics + banners", "People's Favor"),
        (Oath.DEVOTION, "Darkest Secret", "Grand Scepter"),
    ],
)
def test_each_oaths_goals_fit_in_big_letters(oath, keeper, successor):
    aims = PLAY.aims(evolve(WORLD, oath=oath))
    assert [aim.short for aim in aims] == [keeper, successor]
    assert all(len(lettered(aim.short)[0]) <= WIDEST_AIM for aim in aims)


def test_the_visions_are_in_the_order_that_breaks_a_tie():
    assert [(each.who, each.short) for each in PLAY.visions(WORLD)] == [
        ("Conquest", "Most sites"),
        ("Rebellion", "People's Favor"),
        ("Sanctuary", "Relics + banners"),
        ("Faith", "Darkest Secret"),
    ]


def test_the_chancellor_is_first_and_every_other_order_is_as_likely():
    playing = (CHANCELLOR, RED, BLUE, WHITE)
    draws = Counter(PLAY.drawn_seats(WORLD, playing, Chance(str(n), 1)) for n in range(1200))
    assert all(order[0] is CHANCELLOR and set(order) == set(playing) for order in draws)
    assert len(draws) == 6 and all(150 < count < 250 for count in draws.values())


def test_a_drawn_seat_is_a_persons_whichever_board_they_take():
    def seated(**names):
        return tuple(Player(Board(board), name) for board, name in names.items())

    drawn = seated(Chancellor="Ana", Blue="Ben", Red="")
    assert still_in_order(drawn, seated(Chancellor="Ana", Red="", White="Ben")) == (
        (CHANCELLOR, WHITE, RED)
    )
    assert still_in_order(drawn, seated(Chancellor="Ben", Red="", Blue="Ana")) == (
        (CHANCELLOR, RED, BLUE)
    )
    assert still_in_order(drawn, seated(Chancellor="Ana", Blue="Ben")) == ()
    assert still_in_order((), drawn) == ()
