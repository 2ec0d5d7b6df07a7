"""What hands are told when an answer was wrong: only the moves to the right table."""

from attrs import evolve

from chronicle_tui.core.engine.events import ArchiveHealed
from chronicle_tui.core.mending.standing import Standing
from chronicle_tui.core.pieces.terms import Oath
from chronicle_tui.core.pieces.world import Site
from chronicle_tui.words.hands import actions
from chronicle_tui.words.hands.action import Action
from chronicle_tui.words.hands.mending import beyond_mending
from tests.rules.mends import ALL, NOTHING_DONE, REBUILT, change, moves, site
from tests.rules.table import (
    BEAST,
    BLUE,
    BOARDS,
    CHANCELLOR,
    DECK,
    DISPOSSESSED,
    GOAL,
    HEARTH,
    NOMAD,
    ORDER,
    RED,
    RELIC_DECK,
    WHITE,
    after,
    scene,
    texts,
    up,
)


def test_no_difference_takes_no_move():
    assert moves(change(Standing(piles=3, stacked=ALL), Standing(packing=True))) == []


def test_the_oath_and_the_boards():
    steps = moves(change(oath=Oath.DEVOTION, to_exile=(RED,), to_citizen=(BLUE,)))
    assert steps == [
        Action("Swap in the goal reference for the Oath of Devotion", at=GOAL),
        Action("Flip Red to Exile", at=BOARDS),
        Action("Flip Blue to Citizen", at=BOARDS),
    ]
    assert after(steps, scene(citizens=(RED, WHITE))) == scene(
        oath=Oath.DEVOTION, citizens=(BLUE, WHITE)
    )


def test_wrong_cards_go_back_before_the_right_ones_join_the_deck():
    was, right = Standing(added=(ORDER, BEAST, BEAST)), Standing(added=(ORDER, NOMAD))
    back, new = moves(change(was, right))
    assert back == Action(
        "Return 2 Beast cards from the world deck to the Archive",
        "One player looks, and takes them from the new ones on top.", take=DECK, put=(BEAST,),
    )  # fmt: skip
    assert (
        new.line
        == "Put 1 Nomad card from the Archive on the world deck. Shuffle the Nomad stack first. "
        "Nobody looks."
    )
    assert (
        moves(change(evolve(was, mixed=True), right))[0].detail
        == "One player looks, and takes them at random."
    )
    assert texts(moves(change(Standing(added=(NOMAD,)), Standing(added=(BEAST,)))))[0].startswith(
        "Return 1 Nomad"
    )


def test_a_healing_that_was_due_goes_round_the_cards_removed_since():
    healed = Standing(healing_drawn=True, healed=True)
    heal = actions([ArchiveHealed(ORDER, None, ())], scene())
    assert moves(change(right=healed)) == heal
    assert moves(change(Standing(removed=6), healed)) == [
        Action(
            "Keep apart the 6 cards you last put with the Dispossessed",
            "They came after the healing. Nobody looks.", at=DISPOSSESSED,
        ),
        *heal,
        Action("Put the 6 cards you kept apart back as the Dispossessed", put=DISPOSSESSED),
    ]  # fmt: skip
    assert moves(change(healed, healed)) == []
    assert texts(moves(change(Standing(healing_drawn=True)))) == [
        "Return the cards you put on the world deck to the Dispossessed"
    ]


def test_a_deck_that_must_change_is_unstacked_and_stacked_again():
    add = "Put 1 Order card from the Archive on the world deck"
    unstack = "Take the five Visions out of the world deck, and shuffle the rest"
    assert texts(moves(change(Standing(piles=2), Standing(added=(ORDER,))))) == [
        "Put the piles back in the world deck, and set the five Visions aside",
        add,
    ]
    assert texts(moves(change(Standing(piles=3), Standing(added=(ORDER,))))) == [add, unstack]
    steps = moves(change(Standing(piles=3), Standing(added=(ORDER,), piles=3)))
    assert steps[2:] == actions([REBUILT], scene())[2:]


def test_another_winner_changes_whose_advisers_and_relics_were_collected():
    def swap(**was):
        return moves(change(Standing(**was)), winners=(CHANCELLOR, RED))

    advisers = "Put any advisers that the Chancellor still has in the pool"
    assert swap() == swap(pooled=True, gathered=True) == []
    assert swap(pooled=True) == [Action(advisers, "Shuffle them in.")]
    assert swap(pooled=True, removed=6) == [Action(advisers)]
    relics = [
        Action(
            "Give Red back any of their relics that were shuffled in",
            "If one was dealt to a site, swap it for one from the relic deck. One player may look.",
            take=RELIC_DECK,
        ),
        Action("Shuffle any relics that the Chancellor held into the relic deck", put=RELIC_DECK),
    ]
    assert swap(losers_relics_in=True) == relics
    assert texts(swap(losers_relics_in=True, relics_on_top=True)) == [
        "Take the winner's and the Reliquary's relics back off the relic deck",
        *texts(relics),
        "Shuffle the winner's relics with the Reliquary's",
    ]
    assert len(moves(change(Standing(pooled=True), oath=Oath.PEOPLE), winners=(RED, BLUE))) == 2


def test_what_a_shuffle_has_made_impossible_is_said():
    def said(new_winner=False, was=NOTHING_DONE, **rest):
        return list(beyond_mending(change(was, **rest), new_winner))

    back, gone = site(1, up("Plains"), None, 1), site(1, up("Mine"), 1, None)
    assert said(True, sites=(back, gone, site(2, Site("Mine"), None, 2))) == []
    assert (
        said(was=Standing(pooled=True, removed=6, mixed=True), right=Standing(added=(ORDER,))) == []
    )
    assert said(sites=(site(1, up("Mine"), None, 1),)) == [
        "Any relics that the Mine had are lost in the relic deck. Step 6 gives it others."
    ]
    assert said(in_doubt=(3,)) == [
        "The site that comes back may be one that you turned up, so name those again."
    ]
    assert said(was=Standing(removed=6), sites=(gone,)) == [
        "The six are drawn. Denizens discarded now missed that draw, so they stay in play."
    ]
    assert said(was=Standing(mixed=True, added=(ORDER,)), sites=(back,)) == [
        "The pool is shuffled into the deck, so any swap comes from the deck.",
        "The six new cards are shuffled in, so random cards of their suits go back instead.",
    ]
    assert said(True, Standing(pooled=True, added=(ORDER,))) == [
        "If the true winner's advisers went into the pool, they stay where they are now."
    ]


def test_each_suit_that_is_lacking_is_added():
    steps = moves(change(right=Standing(added=(ORDER, ORDER, HEARTH))))
    assert [each.short for each in steps] == ["Add 1 Hearth card", "Add 2 Order cards"]
