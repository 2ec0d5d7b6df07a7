"""What step 5 asks, and which denizens it removes."""

import json

import pytest
from attrs import evolve

from chronicle_tui.core import chronicle
from chronicle_tui.core.events import one
from chronicle_tui.core.oath.cards import VISIONS, Kind
from chronicle_tui.core.oath.terms import Dealer
from chronicle_tui.core.questions import Confirm, Count, NameCards, PickOne
from chronicle_tui.core.refusal import Refusal
from chronicle_tui.rulesets.base import topics
from chronicle_tui.rulesets.base.cards import RELICS
from chronicle_tui.rulesets.base.events import CardsRemoved, RelicsCleaned
from chronicle_tui.rulesets.base.results import performance
from chronicle_tui.rulesets.base.results.file import read_result
from chronicle_tui.rulesets.base.state import Pile
from chronicle_tui.rulesets.base.steps import s5_remove_six_cards
from tests.rules.table import (
    ADVISER_KINDS,
    BLUE,
    CHANCELLOR,
    RED,
    at_step_4,
    by_hand,
    check,
    told,
    won,
)
from tests.support.worlds import IMPERIAL, world


def test_when_the_app_deals_step_5_works_the_pool_out_from_the_players_and_the_deck():
    table = won(world({8: ["Tents"]})).to_step(5)
    assert table.asked.hint == "Setup dealt three cards to each of them."
    table.refuses((), "The players are required, since setup dealt three cards to each.")
    check(
        table.say((CHANCELLOR, RED, BLUE), True).asked, Count, topics.DECK_LEFT,
        "How many cards were left in the world deck when play ended?",
        labels=("Cards, Visions included",), default=(),
    )  # fmt: skip
    table.refuses((47,), "Setup left only 46 cards in the world deck, so no more remain.")
    check(
        table.say((40,)).asked, Confirm, topics.REMOVE, "Remove the cards.", default=(), acts=True
    )
    # Play drew the top six, setup dealt the bottom twelve, and five of those were Visions.
    deck = table.state.start.deck
    pool = (*deck[:6], *deck[46:53], "Tents")
    six = table.state.chance.shuffled("remove", pool)[:6]
    assert table.enter().event(CardsRemoved) == CardsRemoved(six, 14)
    assert (table.world.dispossessed, table.world.deck) == (six, (*deck[6:46], *VISIONS))
    assert (set(table.state.pile(Pile.DISCARDS)), table.warnings) == (set(pool) - set(six), [])


@pytest.mark.parametrize(("left", "pool"), [(47, 7), (0, 54)])
def test_the_deck_may_be_untouched_or_empty(left, pool):
    table = won().until(topics.DECK_LEFT).say((left,), ())
    assert table.event(CardsRemoved).pool == pool


def test_players_who_were_skipped_in_step_2_are_asked_for_in_step_5():
    assert won(None, RED).to_step(5).asked.topic is topics.PLAYERS
    table = won(None, RED).enter().say((CHANCELLOR, RED)).to_step(5)
    assert table.asked.topic is topics.UNDISTURBED
    table = won().to_step(4).tell(topics.PLAYERS, ()).until(topics.DECK_LEFT)
    table.refuses((9,), "The players are required too, since setup dealt three cards to each.")


def test_a_first_games_file_hears_of_the_reshuffle_before_it_is_believed():
    with pytest.raises(Refusal, match="reshuffles a first game"):
        applied(world(game=1), "deck_left = 9")


def test_a_count_of_the_deck_that_may_mislead_is_warned_of():
    first = applied(world(game=1), "deck_left = 9\nundisturbed = true")
    assert "reshuffles a first game" in first.pages[1].events[0].text
    assert at_step_4().say(("Tents",)).until(topics.DECK_LEFT).say((47,)).warnings == [
        "By that count, 1 of the cards you placed would still be in the world deck. "
        "The table is believed."
    ]


def test_the_discards_of_step_3_are_in_the_pool_and_with_fewer_than_six_all_go():
    start = world({1: ["Keep"], 2: ["Tents"], 3: ["Great Spire", "Elders"]})
    table = won(start).to_step(3).say(told([1])).to_step(5)
    check(
        s5_remove_six_cards.discards(table.state), NameCards, topics.DISCARDS,
        "Name every denizen in the discards or among the losers' advisers.",
        accepts=ADVISER_KINDS, default=(), hint="Include those played to sites that did not stay.",
    )  # fmt: skip
    table.tell(topics.DISCARDS, ("Wolves", "Conspiracy"))
    assert table.rest_of_step() == [topics.REMOVE]
    assert sorted(table.world.dispossessed) == ["Elders", "Tents", "Wolves"]
    assert table.event(CardsRemoved).pool == 3


def test_a_table_is_asked_only_how_many_went():
    table = won(by_hand()).to_step(5)
    check(
        table.asked, Count, topics.REMOVE, "Six go, unless the pool is smaller.",
        labels=("Cards removed",), default=(6,), most=6, acts=True,
    )  # fmt: skip
    assert table.say((4,)).event(CardsRemoved) == CardsRemoved(("?Denizen",) * 4, None)


def test_a_table_that_tracks_its_deck_names_the_cards_removed():
    table = won(by_hand(tracked=True)).to_step(5).say((3,))
    check(
        table.asked, NameCards, topics.REMOVED,
        "One player looks at the cards removed, and names them.",
        unforeseen=True, accepts=(Kind.DENIZEN,), hidden=True, most=3, default=(),
    )  # fmt: skip
    assert table.say(("Tents", "Keep")).world.dispossessed == ("Tents", "Keep", "?Denizen")


def test_the_pool_has_no_size_until_the_deck_is_counted():
    assert s5_remove_six_cards.perform(won().to_step(5).state).events[-1].pool is None


def test_setup_can_use_up_a_small_deck():
    table = won(world(deck=VISIONS)).until(topics.DECK_LEFT)
    table.refuses((1,), "Setup left only 0 cards in the world deck, so no more remain.")


def with_dispossessed(*cards):
    start = world({1: cards})
    return evolve(start, archive=start.archive[6:], dispossessed=start.archive[:6])


@pytest.mark.parametrize("relics", [RELICS, RELICS[::-1], ("Cracked Horn",)])
def test_whether_the_deck_was_disturbed_is_asked_alike_wherever_the_cards_lay(relics):
    check(
        won(world(relic_deck=relics)).until(topics.UNDISTURBED).asked, PickOne, topics.UNDISTURBED,
        "Did a card's power change the deck's order or the Dispossessed?",
        options=[(True, "No: count the deck"), (False, "Yes, or maybe: name the discards")],
        default=True, unsure="Press Enter again to keep this one, or pick another.",
    )  # fmt: skip
    assert "reshuffles a first game" in won(world(game=1)).until(topics.UNDISTURBED).asked.hint


def test_after_a_disturbance_only_the_named_discards_can_be_removed():
    start = with_dispossessed()
    table = won(start).until(topics.UNDISTURBED).say(False)
    sent, freed = start.deck[9], start.dispossessed[0]
    table.say((sent,), (freed,), ("Tents", freed)).enter()
    assert table.state.step == 6 and not table.state.answer(topics.DECK_LEFT)
    assert set(table.world.dispossessed) == {*start.dispossessed, sent, "Tents"}


def test_a_pilgrimage_among_the_discards_brings_the_question_of_trades():
    table = won(with_dispossessed()).to_step(5).tell(topics.DISCARDS, ("Pilgrimage",))
    assert table.rest_of_step() == [topics.TRADED_IN, topics.REMOVE]


def applied(start, text):
    told = read_result(f'{IMPERIAL}suit = "Order"\nplayers = ["Purple", "Red"]\n{text}')
    return performance.perform(chronicle.begin(start, "secret"), told)


@pytest.mark.parametrize(
    ("start", "text", "way_out"),
    [
        (world(), "deck_left = 9", "discards"),
        (world(), 'deck_left = 9\nrelics = "Cracked Horn"', "discards"),
        (with_dispossessed(), "deck_left = 9\ndispossessed = []", "discards"),
        (with_dispossessed(), "deck_left = 0", "dispossessed"),
        (with_dispossessed("Great Spire"), "discards = []", "dispossessed"),
        (with_dispossessed(), 'discards = ["Pilgrimage"]', "dispossessed"),
        (with_dispossessed(), 'discards = []\nfacedown_advisers = "Pilgrimage"', "dispossessed"),
        (evolve(with_dispossessed("Fallen Spire"), dealer=Dealer.TABLE), "", "dispossessed"),
    ],
)
def test_a_file_must_say_undisturbed_where_a_card_could_have_moved_others(start, text, way_out):
    for said in ("", "undisturbed = false"):
        with pytest.raises(Refusal, match=f"undisturbed = true. Otherwise give {way_out}") as why:
            applied(start, f"{text}\n{said}")
        assert not [card for card in ("Horn", "Oracle", "Pilgrimage") if card in str(why.value)]
    assert applied(start, f"{text}\nundisturbed = yes").world.game == 3


@pytest.mark.parametrize(
    ("start", "text"),
    [
        (world(), "deck_left = 0"),
        (world({1: ["Great Spire"]}), "discards = []"),
        (with_dispossessed(), 'deck_left = 9\ndiscards = ["Oracle"]\nundisturbed = false'),
        (with_dispossessed("Great Spire"), 'discards = []\ndispossessed = ["Tents"]'),
        (world({1: ["Great Spire"]}, dealer=Dealer.TABLE, dispossessed=("?Denizen",)), ""),
    ],
)
def test_a_file_that_leaves_nothing_in_doubt_need_not(start, text):
    assert applied(start, text).world.game == 3


def test_a_file_with_citizens_made_in_play_must_say_what_left_the_reliquary():
    text = 'discards = []\ncitizens = ["Red"]'
    with pytest.raises(Refusal, match="Give reliquary: what is left in it"):
        applied(world(), text)
    with pytest.raises(Refusal, match=r"give discards.*Give reliquary"):  # both causes at once
        applied(world(), 'deck_left = 9\ncitizens = ["Red"]')
    left = world().relic_deck[:3]
    told = applied(world(), f"{text}\nreliquary = {json.dumps(left)}")
    assert set(one(told.pages[6].events, RelicsCleaned).on_top) == set(left)
    vouched = applied(world(), f"{text}\nundisturbed = true")
    assert "relics probably left the Reliquary" in vouched.pages[1].events[0].text
    for start in (world(citizens=[RED]), world(dealer=Dealer.TABLE)):
        assert applied(start, text).world.game == 3
