"""The next game's setup, in the order of the Law."""

import pytest

from chronicle_tui.core.game import Game, Outcome, Player, Story
from chronicle_tui.core.moves import Action
from chronicle_tui.core.oath.places import Tokens
from chronicle_tui.core.oath.terms import SLOTS, Oath
from chronicle_tui.rulesets.base import SIX_BOARDS
from chronicle_tui.rulesets.base.cards import DENIZENS
from chronicle_tui.rulesets.base.checklists.setup import setup_actions
from chronicle_tui.words.seats import named_setup
from tests.rules.table import (
    BLUE,
    BOARDS,
    CHANCELLOR,
    DECK,
    GOAL,
    RED,
    RELIC_DECK,
    WHITE,
    by_hand,
    lines,
)
from tests.support.worlds import world

SHORT = "If favor runs short, the Chancellor places what is left."
ADVANCE = "advance the Visions Drawn marker for each."
RULE = "2 on the first faceup Cradle site, 1 wherever else a denizen or intact edifice is."


def seats(count):
    return SIX_BOARDS[:count]


def starting(words, start, playing=()):
    """The one action of the setup that starts with these words."""
    (action,) = (
        each for each in setup_actions(Game(start), playing) if each.text.startswith(words)
    )
    return action


def test_the_whole_setup_for_three():
    start = world(
        {4: ["Tents"]}, [RED, WHITE], names={4: "?Site", 7: "Drowned City"}, oath=Oath.DEVOTION
    )
    assert setup_actions(Game(start, Outcome(BLUE)), seats(3)) == [
        Action(
            "Deal the stack onto the mat, from the top of the Cradle on",
            "Go down the Cradle, the Provinces, then the Hinterland. Flip nothing.",
            at=tuple(SLOTS),
        ),
        Action(
            "Put out the goal reference for the Oath of Devotion",
            "The round marker goes on 1, and the Visions Drawn marker on 0.", at=GOAL,
        ),
        Action(
            "Put 1 favor on the People's Favor, and 1 secret on the Darkest Secret",
            "The People's Favor lies with its Mob side down.",
        ),
        Action("Put 3 favor in each bank"),
        Action("Pick who plays the Chancellor", "The last winner is recommended: Blue."),
        Action(
            "The others sit at random, and take any board on its saved side",
            "Citizens: Red and White. Supply markers start at the far left.", at=BOARDS,
        ),
        Action(
            "The Chancellor takes 2 favor, 1 secret and 3 warbands",
            "With them, the Reliquary, the Grand Scepter and the Oathkeeper title. "
            "Also the Darkest Secret.",
        ),
        Action(
            "Put 3 purple warbands on the map",
            "2 on the Plains and 1 on the middle Provinces site.",
            at=(1, 4), tokens=(Tokens(1, warbands=2), Tokens(4, warbands=1)),
        ),
        Action(
            "Every other player takes 1 favor, 1 secret and 3 warbands",
            "Exiles take their own colour. Purple for Red, on the Citizen side.", at=BOARDS,
        ),
        Action("Put 3 secrets on the Drowned City", at=(7,), tokens=(Tokens(7, secrets=3),)),
        Action(
            "Put 2 favor and 1 secret on the Salt Flats", at=(8,),
            tokens=(Tokens(8, favor=2, secrets=1),),
        ),
        Action(
            "Put any favor and secrets printed there on the middle Provinces site", SHORT, at=(4,),
        ),
        Action(
            "Deal the top 4 relics to the Reliquary", "Don't shuffle, or look.", take=RELIC_DECK,
        ),
        Action(
            "From the bottom of the world deck, deal 1 to each discard pile, 3 to each player",
            "That is 12 cards.", take=DECK,
        ),
        Action(
            "In turn order, each player puts their pawn on a faceup site",
            "The Chancellor's goes on the first. Keep 1 card as a facedown adviser; discard 2.",
        ),
    ]  # fmt: skip


def test_with_no_seats_the_setup_covers_any_number_of_players():
    steps = setup_actions(Game(world()))
    assert steps[3:5] == [
        Action("Put 3 favor in each bank, or 4 with five or six players"),
        Action("Pick who plays the Chancellor"),
    ]
    assert [each.detail for each in steps[5:9]] == [
        "All are Exiles. Supply markers start at the far left.",
        "With them, the Reliquary, the Grand Scepter and the Oathkeeper title.",
        "2 on the Plains.",
        "Exiles take their own colour.",
    ]
    assert (steps[10].text, steps[11].detail) == ("Deal the top 4 relics to the Reliquary", "")
    assert "Purple for White," in starting("Every other", world(citizens=[WHITE])).detail


def test_a_box_with_nothing_recorded_is_told_the_rules_instead():
    start = by_hand(mapped=False)
    assert starting("The others", start).detail == "Supply markers start at the far left."
    assert (
        starting("Every other", start).detail
        == "Exiles take their own colour. Citizens take purple."
    )
    assert (
        starting("Put any", start).text
        == "Put any favor and secrets printed there on each faceup site"
    )


@pytest.mark.parametrize("unknown", ["mapped", "tallied"])
def test_without_the_sites_cards_neither_warbands_nor_visions_can_be_worked_out(unknown):
    start = by_hand(**{unknown: False})
    assert starting("Put purple", start) == Action("Put purple warbands on the map", RULE)
    assert starting("From the bottom", start).detail == f"If a Vision is dealt, {ADVANCE}"


@pytest.mark.parametrize(
    ("names", "players", "detail"),
    [
        ({1: "Mine"}, 0, SHORT),
        ({1: "Mine"}, 5, ""),
        ({1: "Mine"}, 6, "Only 4 favor is left: the Chancellor places it."),
        ({1: "Mine", 8: "Wastes"}, 0, ""),
    ],
)
def test_the_favor_can_run_out(names, players, detail):
    start = world(names={2: "Drowned City", **names})
    assert (
        starting("Put 3 favor on the Mine", start, seats(players)).line
        == f"Put 3 favor on the Mine. {detail}".strip()
    )
    assert starting("Put 3 secrets", start, seats(players)).detail == ""


@pytest.mark.parametrize(
    ("players", "detail"),
    [
        (0, f"From 5 players up, Visions can be dealt: {ADVANCE}"),
        (4, "That is 15 cards."),
        (5, f"That is 18 cards. Visions can be dealt: {ADVANCE}"),
    ],
)
def test_visions_are_dealt_only_past_the_bottom_pile(players, detail):
    start = world(deck=DENIZENS[:40])
    assert starting("From the bottom", start, seats(players)).detail == detail


def test_named_players_have_their_boards_already():
    game = Game(world(citizens=[RED]))
    steps = named_setup(game, seats(5), Story(names=(Player(CHANCELLOR, "Ann"), Player(RED, "Bo"))))
    assert lines(steps[3:5]) == [
        "Put 4 favor in each bank.",
        "Everyone takes their board, on its saved side. Citizens: Bo (Red). "
        "Supply markers start at the far left.",
    ]
    assert steps[5].text == "Ann (Chancellor) takes 2 favor, 1 secret and 3 warbands"
    assert named_setup(game, seats(5), Story()) == setup_actions(game, seats(5))
