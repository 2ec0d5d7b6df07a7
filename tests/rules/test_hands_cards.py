"""What hands are told about the denizens, in steps 4, 5 and 8."""

import pytest
from attrs import evolve

from chronicle_tui.core.moves import Action
from chronicle_tui.rulesets.base import topics
from chronicle_tui.rulesets.base.events import (
    ArchiveHealed,
    CardsAdded,
    CardsRemoved,
    DeckRebuilt,
)
from tests.rules.table import (
    ARCHIVE,
    BEAST,
    DECK,
    DISCORD,
    DISPOSSESSED,
    NOMAD,
    ORDER,
    after,
    counts,
    scene,
    texts,
    todo,
    up,
)


def test_step_4_adds_three_two_and_one_round_the_wheel():
    steps = todo(CardsAdded(BEAST, ()))
    assert steps == [
        Action(
            f"Put {cards} from the Archive on the world deck",
            f"Shuffle the {suit} stack first. Nobody looks.",
            short=f"Add {cards}", take=(suit,), put=DECK, meanwhile=meanwhile,
        )
        for suit, cards, meanwhile in (
            (BEAST, "3 Beast cards", "Three people can take a suit each."),
            (NOMAD, "2 Nomad cards", ""),
            (DISCORD, "1 Discord card", ""),
        )
    ]  # fmt: skip
    assert after(CardsAdded(BEAST, ())).counts == counts(
        world=60, archive=138, archive_suits=(23, 24, 24, 24, 21, 22)
    )


def test_a_count_stays_unknown_and_never_falls_below_nothing():
    added = CardsAdded(BEAST, ())
    unknown = counts(archive=None, archive_suits=None)
    assert after(added, scene(counts=unknown)).counts == evolve(unknown, world=60)
    empty = counts(archive=0, archive_suits=(0,) * 6)
    assert after(added, scene(counts=empty)).counts == evolve(empty, world=60)


def test_healing_is_four_actions():
    assert todo(ArchiveHealed(ORDER, None, ())) == [
        Action("Sort the Dispossessed by suit", "Take nothing from the Archive.", at=DISPOSSESSED),
        Action("Shuffle the largest suit", "The winner breaks a tie.", at=DISPOSSESSED),
        Action(
            "Put 6 of that suit on the world deck",
            "If there are fewer, put them all. Nobody looks.",
            take=DISPOSSESSED, put=DECK,
        ),
        Action(
            "Return all other Dispossessed to the Archive", "Each goes to its own suit's stack.",
            take=DISPOSSESSED, put=ARCHIVE,
        ),
    ]  # fmt: skip


def test_step_5_sets_the_visions_aside_and_removes_six_unseen():
    steps = todo(removed := CardsRemoved(("?Denizen",) * 6, 20))
    assert steps == [
        Action(
            "Set all five Visions aside", "The Conspiracy may be in the box.", at=DECK,
            meanwhile="Meanwhile the losers hand in their advisers.",
        ),
        Action(
            "Shuffle the discards and the losers' advisers into one pool of 20 denizens",
            "Keep out the world deck, the winner's advisers and the cards on the map.",
            short="Shuffle the pool",
        ),
        Action(
            "Put 6 cards from the pool with the Dispossessed", "Nobody looks.",
            short="Remove 6 cards from it", asks=topics.REMOVE, put=DISPOSSESSED,
        ),
    ]  # fmt: skip
    assert after(removed).counts == counts(world=48, dispossessed=12)
    assert texts(todo(CardsRemoved((), None)))[1].endswith("into one pool")


@pytest.mark.parametrize(
    "event", [CardsAdded(BEAST, ()), ArchiveHealed(BEAST, None, ()), CardsRemoved((), None)]
)
def test_a_table_that_tracks_its_deck_keeps_the_cards_apart(event):
    assert todo(event, tracked=True)[2].detail.split(". ")[-1] == "Keep them apart, to name next."


def test_step_8_counts_the_denizens_and_makes_three_piles():
    assert todo(DeckRebuilt((10, 15, 26), 3)) == [
        Action(
            "Shuffle together the world deck, the pool and the winner's advisers",
            "The five Visions stay aside.", short="Shuffle all denizens off the map", at=DECK,
        ),
        Action(
            "Count them: there should be 51", "If you count another number, type it.",
            short="Count them: 51", asks=topics.REBUILD, at=DECK,
        ),
        Action(
            "Shuffle 10 of them with 2 random Visions", "This is the top pile.",
            short="Top pile: 10 and 2 Visions", at=DECK,
            meanwhile="Someone else can make the middle pile.",
        ),
        Action(
            "Shuffle 15 of them with the other 3 Visions", "This is the middle pile.",
            short="Middle pile: 15 and 3 Visions", at=DECK,
        ),
        Action(
            "Stack the top pile on the middle pile, and both on the other 26",
            "Don't shuffle again.", short="Stack the three piles", put=DECK,
        ),
    ]  # fmt: skip


def test_a_card_too_few_is_looked_for_in_the_likeliest_places_first():
    start = scene({1: up("Plains", "Tents", "Keep"), 4: up("?Site", "Wolves")})
    steps = todo(DeckRebuilt((10, 15, 25), 3, expected=51), start)
    assert steps[1].text == "Count them: there should be 51"
    assert steps[2:5] == [
        Action(
            "1 too few. Count each site's denizens in the stack",
            "The record has 2 at the Plains and 1 at the middle Provinces site. "
            "If one differs, Ctrl+E corrects it.",
            short="Count each site's denizens", at=(1, 4), urgent=True,
        ),
        Action(
            "Look where cards hide",
            "On and under the boards, the discard piles, the site deck, the box and the floor.",
        ),
        Action(
            "Count the Dispossessed and the Archive",
            "The record has 6 and 144. If nothing turns up, go on: your count is believed.",
            short="Count the other piles", at=DISPOSSESSED + ARCHIVE,
        ),
    ]  # fmt: skip


def test_a_card_too_many_where_the_sites_cards_were_skipped():
    steps = todo(DeckRebuilt((10, 15, 30), None, expected=54), scene(tallied=False))
    assert steps[1].text == "Count them: there should be 54, less those at the sites"
    assert steps[2] == Action(
        "At least 1 too many. Look for a card that doesn't belong",
        "A Vision or an edifice among them; fewer than six removed, or more than six added.",
        urgent=True,
    )
    assert steps[-1].text == "Stack the top pile on the middle pile, and both on the rest"
