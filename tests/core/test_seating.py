import pytest
from attrs import evolve

from chronicle_tui.core.chance import Chance
from chronicle_tui.core.game import Game, Outcome, Player, Story
from chronicle_tui.core.oath.terms import CLOCKWORK_PRINCE, Board, Dealer
from chronicle_tui.history.stories import renamed
from chronicle_tui.rulesets.base import SIX_BOARDS
from chronicle_tui.rulesets.base.box import new_box
from chronicle_tui.rulesets.base.cards import KIND
from chronicle_tui.rulesets.base.history import likely_seating
from chronicle_tui.words.seats import short_name, with_names


def outcome(winner, players=(), **names):
    story = Story(names=tuple(Player(Board(board), name) for board, name in names.items()))
    return Outcome(Board(winner), players=tuple(map(Board, players)), story=story)


@pytest.mark.parametrize(
    ("last", "seats"),
    [
        (outcome("Chancellor", Chancellor="A", Red="B"), {"Chancellor": "A", "Red": "B"}),
        (outcome("Red", Chancellor="A", Red="B"), {"Chancellor": "B", "Red": "A"}),
        (outcome("Red", ["Red", "Blue"], Red="B"), {"Chancellor": "B", "Red": "", "Blue": ""}),
        (
            outcome("Red", Chancellor=CLOCKWORK_PRINCE, Red="B"),
            {"Chancellor": CLOCKWORK_PRINCE, "Red": "B"},
        ),
        (Outcome(), {"Chancellor": ""}),
    ],
)
def test_the_likely_seats(last, seats):
    game = Game(new_box(Dealer.TABLE, Chance("", 0)), last)
    assert {player.board: player.name for player in likely_seating(game)} == seats


@pytest.mark.parametrize(
    ("ours", "named"),
    [
        ("Flip Red and Blue to Exile", "Flip Blue Jay (Red) and Blue to Exile"),
        ("Which oath does the winner vow?", "Which oath does Blue Jay (Red) vow?"),
        ("Shuffle the winner's relics", "Shuffle Blue Jay's relics"),
        ("Mark each site with Red warbands.", "Mark each site with Blue Jay's Red warbands."),
        ("The Chancellor takes 2 favor", "the winner (Chancellor) takes 2 favor"),
    ],
)
def test_names_go_beside_their_boards_and_are_never_read_as_our_words(ours, named):
    assert with_names(ours, outcome("Red", Red="Blue Jay", Chancellor="the winner")) == named


def test_no_card_or_site_has_a_boards_word_in_its_name():
    everyone = outcome("Red", **dict.fromkeys(SIX_BOARDS, "X"))
    assert [card for card in KIND if with_names(card, everyone) != card] == []


def test_a_short_name_drops_only_a_first_word_that_is_shared():
    story = outcome(
        "Red", Red="House Ash", Blue="House Oak", White="Red Beard", Black="House"
    ).story
    assert [short_name(story, player.board) for player in story.names] == [
        "Ash",
        "Oak",
        "Red Beard",
        "House",
    ]


def test_renaming_in_the_words_takes_whole_names_only():
    story = evolve(
        outcome("Red", Red="Ann", Blue="Ann Marie").story, note="Ann's Annex; Ann Marie."
    )
    assert renamed(story, "Ann", r"B\1", in_words=True).note == r"B\1's Annex; Ann Marie."
    assert renamed(story, "Ann", "Bo").note == story.note
