"""Work that is partly done: how it leaves the table, how it is put back, and where it goes on."""

from attrs import evolve

from chronicle_tui.core.engine.events import (
    ArchiveHealed,
    BoardsFlipped,
    CardsAdded,
    CardsRemoved,
    DeckRebuilt,
    EdificeBuilt,
    OathVowed,
    RelicsCleaned,
    RelicsDue,
    RuinRepaired,
    WorldPacked,
)
from chronicle_tui.core.mending.difference import SiteChange, difference
from chronicle_tui.core.mending.standing import Lying, Standing
from chronicle_tui.core.pieces.terms import SLOTS, Oath
from chronicle_tui.core.pieces.world import Site
from chronicle_tui.words.hands import actions
from chronicle_tui.words.hands.action import Action
from chronicle_tui.words.hands.mending import mend
from chronicle_tui.words.hands.progress import Work
from chronicle_tui.words.hands.putting_back import beyond_undoing, put_back
from chronicle_tui.words.hands.resuming import resume_at
from tests.rules.table import (
    ARCHIVE,
    BEAST,
    BLUE,
    BOARDS,
    DECK,
    DISPOSSESSED,
    GOAL,
    HEARTH,
    ORDER,
    RED,
    RELIC_DECK,
    after,
    by_hand,
    cleaning,
    scene,
    texts,
    up,
)
from tests.support.worlds import world

START = scene(
    {
        1: up("Plains", "Great Spire", "Tents"),
        3: up("Wastes", "Broken Forge"),
        6: up("River", "Wolves"),
    }
)
PLAN = cleaning(START, {1: 8, 6: 1}, ruined=[1], flipped=(3,))
STAYING = {slot: slot for slot in SLOTS}
ADDED = CardsAdded(ORDER, ())
HEALED = ArchiveHealed(ORDER, BEAST, ("?Beast",) * 4)
REMOVED = CardsRemoved(("?Denizen",) * 6, None)
RELICS_DONE = RelicsCleaned((RelicsDue(1, "Mine", 1, ()), RelicsDue(3, "?Site", None, ())), ())
PACKED = WorldPacked(START.map, Oath.SUPREMACY, ())
REBUILT = DeckRebuilt((10, 15, 29), 0)
VOWED = Standing(oath=Oath.PEOPLE)


def work(step, *events):
    return Work(step, events, tuple(actions(events, START)), START, VOWED)


def standings(step, *events):
    """The table before each of a step's actions, and after the last."""
    whole = work(step, *events)
    return [whole.standing(ticked) for ticked in range(len(whole.actions) + 1)]


def vowed(**more):
    return evolve(VOWED, **more)


def test_the_picture_follows_the_ticks_except_while_the_map_is_packed():
    assert work(3, PLAN).table(2).map[0] == up("Plains", "Fallen Spire")
    assert work(7, PACKED).table(3) == START


def test_how_the_table_stands_after_each_tick():
    assert standings(2, BoardsFlipped(True, (RED,), (BLUE,))) == [
        VOWED, vowed(exiled=(RED,)), vowed(exiled=(RED,), accepted=(BLUE,)),
    ]  # fmt: skip
    assert standings(4, ADDED)[1:3] == [
        vowed(added=(ORDER,) * 3),
        vowed(added=(ORDER,) * 3 + (HEARTH,) * 2),
    ]
    assert standings(4, HEALED)[2:4] == [VOWED, vowed(healing_drawn=True)]
    assert standings(5, REMOVED)[1:] == [VOWED, vowed(pooled=True), vowed(pooled=True, removed=6)]
    assert standings(6, RELICS_DONE)[1:4] == [
        VOWED, vowed(losers_relics_in=True), vowed(losers_relics_in=True, topped_up=(1,)),
    ]  # fmt: skip
    assert standings(7, PACKED)[1:4] == [
        vowed(packing=True, stacked=stacked) for stacked in ((), (6, 7, 8), (3, 4, 5, 6, 7, 8))
    ]
    assert standings(8, REBUILT) == [
        VOWED,
        *(vowed(gathered=True, mixed=True, piles=n) for n in (0, 0, 1, 2, 3)),
    ]


def test_how_the_map_stands_after_each_tick():
    _, boxed, ruined, returned, cleared, moved, _, dealt, done = standings(3, PLAN)
    assert boxed == VOWED
    assert ruined == boxed.with_site(1, Lying(1, ruined=True))
    assert returned == ruined.with_site(3, Lying(3, ruin_returned=True))
    assert [each.at for each in cleared.sites] == [1, None, None, None, None, 6, None, None]
    assert moved == cleared.with_site(1, Lying(8, ruined=True))
    assert (dealt, done.flipped) == (evolve(done, flipped=()), (3,))


def test_a_site_set_aside_and_sites_turned_up_one_by_one():
    swapped = cleaning(scene(), {1: 2, 2: 1}, flipped=(3, 6))
    ticks = standings(3, swapped)
    assert [[site.at for site in each.sites[:2]] for each in ticks[3:6]] == [[0, 2], [0, 1], [2, 1]]
    assert [each.flipped for each in ticks[6:]] == [(), (3,), (3, 6)]


def test_turning_up_a_site_where_a_ruin_once_fell_is_no_second_fall():
    start = scene({3: up("Plains", "Great Spire")})
    assert standings(3, cleaning(start, {3: 8}, ruined=[3], flipped=(1, 3, 6)))[-2].flipped == (
        1,
        3,
    )


def test_the_build_or_the_repair_is_the_first_tick():
    built = EdificeBuilt(6, "Forest Temple", "Wolves")
    assert standings(3, built, PLAN)[1:3] == [vowed(built=built)] * 2
    repaired = VOWED.with_site(3, Lying(3, repaired=True))
    assert standings(3, RuinRepaired(3, "Ancient Forge"), PLAN)[1:3] == [repaired] * 2


def test_what_cannot_be_undone_is_said():
    assert list(beyond_undoing(Standing())) == []
    assert list(beyond_undoing(Standing().after(PLAN, HEALED, REMOVED, RELICS_DONE, REBUILT))) == [
        "Once they are in the site deck, the old facedown sites can't be found "
        "again, and others take their places. A site comes back without its relics, until step 6.",
        "Once the Dispossessed are in the Archive, they can't be told apart "
        "again, and random cards take their places.",
        "Once the pool is shuffled, discards and advisers can't be told apart again.",
        "Once the relic deck is shuffled, the losers' relics can't be found again.",
        "Once the deck is shuffled, the pool, the advisers and the six new "
        "cards can't be taken out again.",
    ]


def test_the_last_thing_done_is_the_first_put_back():
    events = (
        OathVowed(Oath.SUPREMACY, Oath.PEOPLE, None), BoardsFlipped(True, (RED,), (BLUE,)),
        ADDED, REMOVED, RELICS_DONE, PACKED,
    )  # fmt: skip
    assert put_back(events, scene({3: up("?Site")})) == [
        Action("Deal the stack back onto the mat, from the top of the Cradle on", at=tuple(SLOTS)),
        Action(
            "Take the winner's and the Reliquary's relics back off the relic deck", take=RELIC_DECK,
        ),
        Action(
            "Return the relics that you dealt to sites to the relic deck",
            "Look at the Plains and the top Provinces site.", take=(1, 3), put=RELIC_DECK,
        ),
        Action(
            "Return the 6 cards you last put with the Dispossessed to the pool", take=DISPOSSESSED,
        ),
        Action(
            "Return the top 6 cards of the world deck to the Archive",
            "Each goes to its own suit's stack.", take=DECK, put=ARCHIVE,
        ),
        Action("Put back the goal reference for the Oath of Supremacy", at=GOAL),
        Action("Flip Blue back to Exile", at=BOARDS),
        Action("Flip Red back to Citizen", at=BOARDS),
    ]  # fmt: skip


def test_a_rebuilt_deck_gives_back_random_cards_of_the_suits_added():
    for_good = "The pool and the winner's advisers are in it for good."
    steps = put_back([ADDED, REBUILT], START)
    assert steps[0] == Action(
        "Take the five Visions out of the world deck, and shuffle the rest", for_good, at=DECK
    )
    assert [each.put for each in steps[1:]] == [(ORDER,), (HEARTH,), (BEAST,)]
    assert put_back([REBUILT], START, Standing(piles=1)) == [
        Action(
            "Put the piles back in the world deck, and set the five Visions aside",
            for_good,
            at=DECK,
        )
    ]


def test_a_healing_is_put_back_at_random_within_the_counts_of_the_archive():
    assert put_back([HEALED], START, then=world()) == [
        Action(
            "Return the cards that healing added from the world deck to the Archive",
            "They are on top. That is 4 Beast cards.", take=DECK, put=ARCHIVE,
        ),
        Action(
            "Put the Archive's surplus with the Dispossessed",
            "Shuffle each stack, and leave 24 Discord, 24 Arcane, 24 Order, 24 Hearth, 24 Beast "
            "and 24 Nomad. Nobody looks.", take=ARCHIVE, put=DISPOSSESSED,
        ),
    ]  # fmt: skip
    assert texts(put_back([HEALED], START, Standing(healing_drawn=True))) == [
        "Return the cards you put on the world deck to the Dispossessed"
    ]
    assert put_back([evolve(HEALED, suit=None), REBUILT], START, then=world())[1].detail == (
        "They are shuffled in, so one player takes as many of that suit at random."
    )


def test_a_healing_is_put_back_where_the_counts_are_unknown():
    how = "Shuffle the stacks together, deal unseen, and sort what is left by suit."
    some = by_hand(archive=("?Denizen", "?Order", "?Order"), dispossessed=("?Denizen",) * 9)
    assert put_back([HEALED], START, then=some)[1].line == (
        f"Deal 9 cards from the Archive to the Dispossessed. Keep back 2 Order. {how}"
    )
    none = by_hand(archive=("?Denizen",), counted=False)
    assert put_back([HEALED], START, then=none)[1].line == (
        f"Deal as many cards from the Archive to the Dispossessed as there were. {how}"
    )


def test_the_map_is_put_back_after_the_cards_unless_the_deck_has_been_shuffled():
    start = scene({7: up("Mine", "Tents"), 8: Site()})
    plan = cleaning(start, {slot: slot for slot in range(1, 7)})
    now = evolve(start, map=plan.map)
    steps = put_back([plan, REMOVED], now)
    assert texts(steps) == [
        "Return the 6 cards you last put with the Dispossessed to the pool",
        "Return the middle Hinterland site and the bottom Hinterland site to the site deck",
        "Fetch the Mine from the site deck, to the middle of the Hinterland",
        "Fetch Tents and any other denizens that stood there from the pool, to the Mine",
        "Shuffle the site deck, and deal 1 site facedown",
        "Bring back any site that was turned up in play",
    ]
    swap = "Swap it for the facedown site in its place, and fetch its denizens from"
    assert (steps[-1].detail, steps[-1].at) == (f"{swap} the pool.", (8,))
    assert after(steps, now).map == start.map
    *_, bring_back, cards = put_back([plan, REMOVED, REBUILT], now)
    assert cards == steps[0]
    assert bring_back.detail == (
        f"{swap} the world deck. If a card went to the Dispossessed, swap it for a random card "
        "from the world deck. One player may look."
    )


def resumed(step, old_events, ticked, new_events, cost=None, **whole):
    """Where the step goes on. `cost` stands in for the length of the mend to each place."""
    old, new = work(step, *old_events), work(step, *new_events)

    def change_to(done):
        return evolve(
            difference(old_events, new_events, old.standing(ticked), new.standing(done)), **whole
        )

    def moves_to(done):
        if cost:
            return [None] * cost(done)
        return mend(change_to(done), old.table(ticked), new.table(done), new_events, None)

    return resume_at(old, ticked, new, change_to, moves_to)


def places(step, old_events, ticked, new_events, **whole):
    """Every place where the step may go on: one is taken if it alone needs no mend."""
    every = range(len(work(step, *new_events).actions) + 1)
    return [
        n
        for n in every
        if resumed(step, old_events, ticked, new_events, lambda done, n=n: done != n, **whole) == n
    ]


def test_a_step_goes_on_where_the_least_work_is_left_and_then_with_the_shortest_mend():
    def best(*costs):
        return resumed(4, [ADDED], 1, [ADDED], lambda done: costs[done])

    assert best(0, 9, 9, 1) == 0
    assert best(1, 1, 1, 4) == 2
    assert best(4, 2, 9, 9) == 1
    assert best(1, 2, 3, 4) == 0
    assert resumed(4, [ADDED], 2, [ADDED]) == 2


def test_where_the_steps_with_cards_may_go_on():
    discards = (SiteChange(1, up("Mine"), 1, None, True, False, None, None),)
    assert places(4, [ADDED], 1, [CardsAdded(BEAST, ())]) == [0, 1, 2, 3]
    assert places(4, [HEALED], 2, [HEALED]) == [2]
    assert places(4, [ADDED], 2, [HEALED]) == [0]
    assert places(5, [REMOVED], 2, [REMOVED]) == [2]
    assert places(5, [REMOVED], 2, [REMOVED], sites=discards) == [1]
    assert places(5, [REMOVED], 1, [REMOVED], sites=discards) == [1]
    other = DeckRebuilt((10, 15, 28), 1)
    assert places(8, [REBUILT], 3, [REBUILT], sites=discards) == [0]
    assert places(8, [REBUILT], 3, [other]) == [3]
    assert places(8, [REBUILT], 2, [other]) == [1]


def test_where_the_relics_and_the_packing_may_go_on():
    assert places(6, [RELICS_DONE], 1, [RELICS_DONE]) == [1]
    assert places(6, [RELICS_DONE], 2, [RELICS_DONE]) == [2, 3, 4]
    assert places(6, [RELICS_DONE], 3, [RELICS_DONE]) == [3, 4]
    assert places(6, [RELICS_DONE], 5, [RelicsCleaned((), ())]) == [3]
    assert places(7, [PACKED], 2, [PACKED], dealt=(2,)) == [2]
    assert places(7, [PACKED], 2, [PACKED], dealt=(7,)) == [0]
    assert places(7, [PACKED], 2, [evolve(PACKED, map=scene().map)]) == [2]


def test_the_map_goes_on_only_where_no_site_is_moved_just_to_get_there():
    built = EdificeBuilt(6, "Forest Temple", "Wolves")
    assert places(3, [built, PLAN], 1, [PLAN]) == [0]
    assert places(3, [PLAN], 1, [PLAN]) == [0, 1, 2, 3, 4, 5, 6, 7, 8]
    assert places(3, [PLAN], 4, [PLAN]) == [4, 5, 6, 7, 8]
    assert places(3, [PLAN], 7, [PLAN]) == [7, 8]
    swapped = cleaning(START, STAYING | {1: 2, 2: 1})
    assert places(3, [swapped], 1, [swapped]) == [0, 1, 4]


def test_a_site_cleared_by_mistake_is_worth_fetching_only_if_it_was_seen():
    def keeping(last):
        start = scene({8: last})
        return [cleaning(start, {n: n for n in range(1, 8)})], [
            cleaning(start, STAYING | {7: 8, 8: 7})
        ]

    wrong, right = keeping(up("Mine"))
    assert places(3, wrong, 2, right) == [0, 1, 4]
    wrong, right = keeping(Site())
    assert places(3, wrong, 2, right) == [4]


def test_the_first_site_is_worth_fetching_like_any_other():
    wrong = cleaning(scene(), {slot: slot for slot in SLOTS[1:]})
    assert places(3, [wrong], 2, [cleaning(scene(), STAYING)]) == [0, 1]
