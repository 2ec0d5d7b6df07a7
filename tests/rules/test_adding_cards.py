"""What step 4 asks, and which denizens it adds."""

import pytest
from attrs import evolve

from chronicle_tui.core.oath.cards import Kind
from chronicle_tui.core.oath.terms import Dealer, Suit
from chronicle_tui.core.questions import Confirm, Count, NameCards, PickOne
from chronicle_tui.rulesets.base import topics
from chronicle_tui.rulesets.base.answers import Draw
from chronicle_tui.rulesets.base.cards import SUIT
from chronicle_tui.rulesets.base.events import ArchiveHealed, CardsAdded
from chronicle_tui.rulesets.base.state import Pile
from chronicle_tui.rulesets.base.steps import facts, s4_add_six_cards, trades
from tests.rules.table import (
    ADVISER_KINDS,
    BEAST,
    DISCORD,
    HEARTH,
    NOMAD,
    ORDER,
    PICK_ONE,
    at_step_4,
    by_hand,
    check,
    dispossessing,
    legal,
    won,
)
from tests.support.worlds import world

NOMADS = (
    "Convoys",
    "Lancers",
    "Resettle",
    "Way Station",
    "Hospitality",
    "Storm Caller",
    "Rival Khan",
)
BEASTS = ("Birdsong", "Mushrooms")
RECOUNTED = "The table is believed, and the counts by suit are now unknown."


def short_of_order(start, left=2):
    """With only so many Order cards in the Archive. Being unnamed, they hide the loss."""
    others = tuple(card for card in start.archive if SUIT[card] is not ORDER)
    return evolve(start, archive=(*others, *["?Order"] * left))


def healing(start, *dispossessed):
    """At step 4 with Order as the suit, which the Archive lacks."""
    table = at_step_4(short_of_order(dispossessing(start, *dispossessed)))
    return table.say(ORDER) if start.table_deals else table.say(("Keep",), ())


def suits(cards):
    return [SUIT[card] for card in cards]


def test_when_the_app_deals_it_asks_for_the_winners_advisers():
    table = at_step_4()
    check(
        table.asked, NameCards, topics.ADVISERS, "Which faceup advisers does the winner have?",
        accepts=ADVISER_KINDS, default=(), hint="They decide the suit, and are safe in step 5.",
    )  # fmt: skip
    check(
        table.say(("Wolves", "Vision of Faith")).asked, NameCards, topics.FACEDOWN_ADVISERS,
        "Which facedown advisers does the winner have?",
        accepts=ADVISER_KINDS, default=(), hint="They have no suit, but are safe in step 5.",
    )  # fmt: skip
    table.say(("Tents", "Elders"))
    check(table.asked, Confirm, topics.DRAW, "Add the cards.", default=None, acts=True)
    added = table.enter().event(CardsAdded)
    assert (added.suit, suits(added.cards)) == (BEAST, [BEAST] * 3 + [NOMAD] * 2 + [DISCORD])
    assert table.state.pile(Pile.SAFE) == added.cards
    assert set(table.state.start.archive) - set(table.world.archive) == set(added.cards)
    beasts = (card for card in table.state.start.archive if SUIT[card] is BEAST)
    assert added.cards[:3] == table.state.chance.shuffled("add", beasts)[:3]
    assert (table.state.pile(Pile.ADVISERS), table.warnings) == (("Wolves",), [])


@pytest.mark.parametrize(
    ("advisers", "most"),
    [
        (("Marriage", "Wolves"), (HEARTH,)),
        (("Marriage", "Wolves", "Rangers"), (HEARTH, BEAST)),
        (("Marriage", "Wolves", "Rangers", "Pied Piper"), (BEAST,)),
        (("Storyteller", "Wolves"), (HEARTH, BEAST)),
        ((), tuple(Suit)),
    ],
)
def test_marriage_counts_as_two_hearth(advisers, most):
    assert s4_add_six_cards.adviser_suits(at_step_4().say(advisers).state) == most


def test_the_winner_breaks_a_tie_between_suits():
    table = at_step_4().say(("Keep", "Wolves"), ())
    why = "The winner's advisers decide the suit, and most of them are Order or Beast."
    check(
        table.asked, PickOne, topics.SUIT, "The winner picks the suit.",
        options=[(s, s, "" if s in (ORDER, BEAST) else why, True) for s in Suit],
        default=ORDER, unsure=PICK_ONE, hint="Among their advisers, Order and Beast tie.",
    )  # fmt: skip
    assert table.say(BEAST, None).event(CardsAdded).suit is BEAST


def test_no_tie_is_spoken_of_with_no_advisers_or_a_clear_suit():
    asked = at_step_4().say((), ()).asked
    assert (legal(asked), asked.hint) == (list(Suit), "")
    assert s4_add_six_cards.suit_choice(at_step_4().say(("Keep",)).state).hint == ""


def test_a_suit_that_corrected_advisers_rule_out_is_dropped():
    table = at_step_4().say(("Keep", "Wolves"), (), BEAST).tell(topics.ADVISERS, ("Keep",))
    assert table.to_step(5).event(CardsAdded).suit is ORDER


def test_a_table_is_asked_only_for_the_suit_and_whether_the_archive_has_the_cards():
    table = at_step_4(by_hand())
    for _ in range(2):  # with no advisers told, and then with one of them unnamed
        check(
            table.asked, PickOne, topics.SUIT,
            "Which suit is most common among the winner's advisers?",
            options=[(s, s, "", True) for s in Suit], default=DISCORD, unsure=PICK_ONE,
            hint="Faceup only; Marriage is two Hearth. On a tie, or with none, the winner picks.",
        )  # fmt: skip
        table.tell(topics.ADVISERS, ("Keep", "?Denizen"))
    check(
        table.say(NOMAD).asked, PickOne, topics.DRAW,
        "Does the Archive have 3 Nomad, 2 Discord and 1 Arcane?",
        options=[(Draw.ADD, "Yes: add them"), (Draw.HEAL, "No, though the record says so")],
        default=Draw.ADD, hint="Look before any card moves.", acts=True,
    )  # fmt: skip
    assert table.rest_of_step() == [topics.DRAW]
    assert table.event(CardsAdded).cards == ("?Nomad",) * 3 + ("?Discord",) * 2 + ("?Arcane",)


def test_the_archive_is_short_when_it_lacks_any_of_the_six():
    def offered(start):
        asked = at_step_4(start).say(ORDER).asked
        return asked.default, [option.label for option in asked.options]

    assert offered(short_of_order(by_hand(), 3))[0] is Draw.ADD
    assert offered(short_of_order(by_hand())) == (
        Draw.HEAL,
        ["Yes, though the record says not", "No: heal it"],
    )
    assert offered(by_hand(archive=("?Denizen",) * 144)) == (
        Draw.ADD,
        ["Yes: add them", "No: heal it"],
    )


def test_stacks_left_too_small_to_give_three_are_running_short():
    assert s4_add_six_cards.running_short({ORDER: 2, HEARTH: 4, BEAST: 4}, ORDER) == {
        ORDER: 0,
        HEARTH: 2,
    }
    assert s4_add_six_cards.running_short({NOMAD: 0}, ORDER) == {}


def test_the_table_is_believed_about_the_archive():
    table = healing(by_hand()).say(Draw.ADD)
    assert table.warnings == [f"The record had the Archive too short for those six. {RECOUNTED}"]
    assert set(table.world.archive) == {"?Denizen"}
    table = at_step_4(by_hand()).say(ORDER, Draw.HEAL)
    assert table.warnings == [
        f"The record had enough cards in the Archive for those six. {RECOUNTED}"
    ]
    assert table.event(ArchiveHealed) == ArchiveHealed(ORDER, None, ())


def test_healing_adds_six_of_the_largest_suit_and_returns_the_other_dispossessed():
    table = healing(world(), *NOMADS, *BEASTS)
    assert table.rest_of_step() == [topics.TRADED_IN, topics.DRAW]
    six = table.state.chance.shuffled("heal", NOMADS)[:6]
    assert table.event(ArchiveHealed) == ArchiveHealed(ORDER, NOMAD, six)
    assert (table.state.pile(Pile.SAFE), table.world.dispossessed, table.warnings) == (six, (), [])
    assert {*NOMADS, *BEASTS} - set(table.world.archive) == set(six)


def test_the_winner_breaks_a_tie_for_the_largest_suit_and_a_small_one_is_added_whole():
    table = healing(world(), *NOMADS[:2], *BEASTS, "Jinx").until(topics.HEAL_SUIT)
    why = "Healing takes the largest suit among the Dispossessed."
    check(
        table.asked, PickOne, topics.HEAL_SUIT, "The winner picks among the largest suits.",
        options=[(s, s, "" if s in (BEAST, NOMAD) else why, True) for s in Suit],
        default=BEAST, unsure=PICK_ONE,
    )  # fmt: skip
    assert sorted(table.say(NOMAD).event(ArchiveHealed).cards) == sorted(NOMADS[:2])


def test_a_table_with_unknown_dispossessed_is_asked_what_healing_added():
    table = healing(by_hand(), *["?Denizen"] * 30).enter()
    check(
        table.asked, PickOne, topics.HEAL_SUIT, "Which suit was the largest?",
        options=[*((s, s) for s in Suit), (None, "Don't record it")], default=None,
    )  # fmt: skip
    check(
        table.say(BEAST).asked, Count, topics.HEAL_COUNT,
        "How many cards went into the world deck?",
        unforeseen=True, labels=("Cards added",), default=(6,), most=6,
    )  # fmt: skip
    assert table.say((5,)).event(ArchiveHealed) == ArchiveHealed(ORDER, BEAST, ("?Beast",) * 5)


def test_among_thirty_one_dispossessed_the_largest_suit_must_have_six():
    table = healing(by_hand(), *["?Denizen"] * 31)
    assert table.rest_of_step() == [topics.DRAW, topics.HEAL_SUIT]
    assert table.event(ArchiveHealed).cards == ("?Denizen",) * 6


def test_healing_tells_a_box_that_was_never_counted_that_nobody_is_dispossessed():
    table = at_step_4(by_hand(archive=("?Denizen",) * 144, counted=False)).say(ORDER, Draw.HEAL)
    assert table.rest_of_step() == [topics.HEAL_SUIT, topics.HEAL_COUNT]
    assert (len(table.world.archive), table.world.counted, table.warnings) == (138, True, [])


def test_a_table_that_tracks_its_deck_names_the_cards_added():
    table = at_step_4(by_hand(tracked=True)).say(BEAST, Draw.ADD)
    check(
        table.asked, NameCards, topics.ADDED, "Name the cards you added.",
        unforeseen=True, accepts=(Kind.DENIZEN,), hidden=True, most=6, default=(),
    )  # fmt: skip
    table.refuses(NOMADS[:3], "This step adds 2 Nomad cards.")
    table.refuses(("Jinx",), "This step adds no Arcane cards.")
    added = table.say(("Convoys", *BEASTS)).event(CardsAdded)
    assert added.cards == (*BEASTS, "?Beast", "Convoys", "?Nomad", "?Discord")


def test_the_cards_named_after_a_healing_are_of_its_suit_if_that_is_known():
    table = healing(by_hand(tracked=True), *NOMADS, *BEASTS).enter()
    table.refuses(BEASTS, "This step adds no Beast cards.")
    assert table.say(NOMADS[:6]).event(ArchiveHealed).cards == NOMADS[:6]
    table = healing(by_hand(tracked=True), *["?Denizen"] * 31).until(topics.ADDED)
    assert table.say(BEASTS).event(ArchiveHealed).cards == (*BEASTS, *["?Denizen"] * 4)


def test_a_spire_in_play_brings_the_question_of_trades_even_if_step_3_cleared_it():
    table = at_step_4(dispossessing(world({2: ["Fallen Spire"]}), *BEASTS)).say(("Keep",), ())
    check(
        table.asked, NameCards, topics.TRADED_IN,
        "Did a card's power send any cards to the Dispossessed? Name them.",
        accepts=(Kind.DENIZEN,), default=(), hint="If none were traded, press Enter.",
    )  # fmt: skip
    check(
        table.say(("Tents",)).asked, NameCards, topics.TRADED_OUT,
        "Which cards came out of the Dispossessed in their place?",
        accepts=(Kind.DENIZEN,), default=(),
    )  # fmt: skip
    table.say(("Birdsong", "Keep"))
    assert (table.world.dispossessed, table.warnings) == (("Mushrooms", "Tents"), [])
    assert [card for card in ("Birdsong", "Tents", "Keep") if card in table.world.deck] == [
        "Birdsong"
    ]


def test_trades_are_asked_about_only_with_a_trader_in_sight_and_someone_to_trade_for():
    def asked(start, *facedown):
        return at_step_4(start).say(("Keep",), facedown).rest_of_step()

    assert asked(dispossessing(world(), *BEASTS), "Pilgrimage") == [topics.TRADED_IN, topics.DRAW]
    assert asked(dispossessing(world({2: ["Pilgrimage"]}, facedown=[2]), *BEASTS)) == [topics.DRAW]
    assert asked(world({2: ["Great Spire"]})) == [topics.DRAW]
    start = dispossessing(world({2: ["Great Spire"]}), *BEASTS)
    table = won(start).to_step(3)
    assert facts.in_sight(table.state, "trades") == ("Great Spire",)
    assert list(trades.questions(table.tell(topics.DISPOSSESSED, BEASTS).state)) == []


@pytest.mark.parametrize("at_a_site", [False, True])
def test_a_table_that_knows_its_dispossessed_is_asked_for_trades(at_a_site):
    start = dispossessing(world({2: ["Great Spire"]}, dealer=Dealer.TABLE), *BEASTS)
    table = won(evolve(start, dispossessed=("Mushrooms", "?Denizen"))).to_step(4)
    if at_a_site:
        table.tell(topics.SITE, ("Birdsong",), 1)
    table.say(("Tents",), ("Birdsong",))
    assert table.world.dispossessed == ("Mushrooms", "Tents")
    assert table.world.everything.count("Birdsong") == 1
    unnamed = evolve(start, dispossessed=("?Denizen",) * 2)
    assert topics.TRADED_IN not in at_step_4(unnamed).rest_of_step()


def test_a_largest_suit_that_a_correction_rules_out_is_dropped():
    table = healing(by_hand(tracked=True), *NOMADS[:2], *BEASTS).say(Draw.HEAL, NOMAD)
    table.tell(topics.DISPOSSESSED, (NOMADS[0], *BEASTS)).to_step(5)
    assert table.event(ArchiveHealed).suit is BEAST
