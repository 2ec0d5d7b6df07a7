"""The moves that mend the map."""

import pytest
from attrs import evolve

from chronicle_tui.core.engine.events import EdificeBuilt, WorldPacked
from chronicle_tui.core.mending.standing import Lying, Standing
from chronicle_tui.core.pieces.terms import Oath
from chronicle_tui.core.pieces.world import NO_SITE, Site
from chronicle_tui.words.hands import actions, mending_map
from chronicle_tui.words.hands.action import Action, tables
from tests.rules.mends import ALL, NOTHING_DONE, change, moves, site
from tests.rules.table import (
    ARCHIVE,
    DECK,
    ORDER,
    RELIC_DECK,
    SITE_DECK,
    after,
    lines,
    scene,
    texts,
    up,
)

SCATTERED = (
    "If one is in another pile, swap it for a random card from the world deck, of its own suit "
    "if that pile is the Archive. One player may look."
)
FORGE = EdificeBuilt(2, "Ancient Forge", "Tents")


def test_a_wrong_build_is_taken_down_and_the_right_one_goes_up():
    now = scene({2: up("Mine", "Ancient Forge"), 3: up("Wastes", "Keep")})
    right = scene({2: up("Mine", "Tents"), 3: up("Wastes", "Sprawling Rampart")})
    steps = moves(
        change(unbuild=FORGE, build=EdificeBuilt(3, "Sprawling Rampart", "Keep")), now, right
    )
    assert steps[0] == Action(
        "Return the Ancient Forge to the Archive",
        "Fetch Tents from the world deck, and put it back at the Mine.", take=(2, *DECK),
        put=ARCHIVE,
    )  # fmt: skip
    assert texts(steps[1:]) == ["Build the Sprawling Rampart at the Wastes"]
    assert after(steps, now) == after(steps, right) == right


@pytest.mark.parametrize(
    ("built", "was", "detail"),
    [
        (
            evolve(FORGE, denizen="?Nomad"),
            Standing(mixed=True, removed=6),
            "Fetch the Nomad denizen that made way from the world deck, and put "
            "it back at the bottom Cradle site.",
        ),
        (
            evolve(FORGE, slot=0),
            Standing(mixed=True, scattered=True),
            f"Fetch Tents from the world deck, and put it back at the site you set aside. "
            f"{SCATTERED}",
        ),
    ],
)
def test_the_denizen_that_made_way_is_fetched(built, was, detail):
    assert moves(change(was, unbuild=built), scene({2: up("?Site")}))[0].detail == detail


@pytest.mark.parametrize(
    ("was", "slipped"),
    [
        (NOTHING_DONE, False),
        (Standing(added=(ORDER,)), True),
        (Standing(healing_drawn=True), True),
        (Standing(added=(ORDER,), gathered=True), False),
    ],
)
def test_a_denizen_replaced_late_goes_under_the_new_cards(was, slipped):
    (build,) = moves(change(was, was, build=FORGE))
    assert build.detail.endswith("make room. Slip it under step 4's cards.") is slipped


@pytest.mark.parametrize(
    ("was", "heap"),
    [
        (NOTHING_DONE, "the discards"),
        (Standing(pooled=True), "the pool"),
        (Standing(gathered=True), "the world deck"),
    ],
)
def test_a_site_kept_by_mistake_is_cleared_and_another_dealt(was, heap):
    gone = site(5, up("Mine"), 3, None, edifice=("Fallen Spire", None))
    right = scene({3: up("Wastes")})
    steps = moves(change(was, sites=(gone,), dealt=(3,), turned_up=(3,)), right=right)
    assert steps[0] == Action(
        "Take the Mine off the map, to the site deck",
        f"Its denizens go to {heap}, and its relics under the relic deck. "
        f"The Fallen Spire goes to the Archive.",
        take=(3,), put=SITE_DECK,
    )  # fmt: skip
    assert lines(steps[1:]) == [
        "Shuffle the site deck, and deal 1 site facedown. One goes to each empty place. "
        "Nobody looks.",
        "Turn up the top Provinces site. Every region needs a faceup site.",
    ]
    assert [each.map[2] for each in tables(scene(), steps)[1:]] == [NO_SITE, Site(), up("Wastes")]


@pytest.mark.parametrize(
    ("at", "name", "words"),
    [
        (1, "?Site", "the top Cradle site"),
        (0, "?Site", "the site you set aside"),
        (0, "Mine", "the Mine"),
    ],
)
def test_a_site_is_pointed_out_wherever_it_lies(at, name, words):
    assert lines(moves(change(sites=(site(5, up(name), at, None),)))) == [
        f"Take {words} off the map, to the site deck. "
        "Its denizens go to the discards, and its relics under the relic deck."
    ]


def test_a_site_lost_by_mistake_comes_back_with_its_edifice_and_denizens():
    lost = up("Mine", "Great Spire", "Tents", "?Denizen", relics=("?Relic",))
    now, right = scene({2: Site()}), scene({2: lost})
    was = Standing(dealt=(2,), removed=6, pooled=True, topped_up=(2,))
    back = site(5, lost, None, 2, edifice=(None, "Great Spire"))
    steps = moves(
        change(
            was, Standing(topped_up=(2,), sites=(Lying(None),) * 8), sites=(back,), returned=(2,)
        ),
        now,
        right,
    )
    assert steps == [
        Action(
            "Return the bottom Cradle site to the site deck",
            "Any relics there go under the relic deck.", take=(2,), put=SITE_DECK,
        ),
        Action(
            "Fetch the Mine from the site deck, to the bottom of the Cradle",
            "If it is back on the map, take it from its new place, and deal another there. "
            "One player may look.",
            take=SITE_DECK, put=(2,),
        ),
        Action("Fetch the Great Spire from the Archive, to the Mine", take=ARCHIVE, put=(2,)),
        Action(
            "Fetch Tents and the 1 other denizen that stood there from the pool, to the Mine",
            "If a card went to the Dispossessed, swap it for a random card from the pool. "
            "One player may look.",
            put=(2,),
        ),
        Action(
            "Top up the Mine to 1 relic", "Deal facedown from the relic deck.", take=RELIC_DECK,
            put=(2,),
        ),
    ]  # fmt: skip
    bare = evolve(lost, relics=())
    assert [each.map[1] for each in tables(now, steps)[1:]] == [
        NO_SITE,
        up("Mine"),
        bare,
        bare,
        lost,
    ]


def test_a_new_site_with_no_relics_yet_just_goes_back():
    assert moves(change(returned=(1,))) == [
        Action("Return the Plains to the site deck", take=(1,), put=SITE_DECK)
    ]


def test_an_unnamed_site_is_known_by_where_it_stood_and_an_unseen_one_is_as_good_as_any():
    back = site(5, up("?Site"), None, 1), site(6, Site(), None, 2), site(7, Site(), None, None)
    steps = moves(change(sites=back, dealt=(3,)))
    assert steps[0].line == (
        "Fetch the site that stood at the bottom of the Provinces from the site deck, to the top "
        "of the Cradle. One player may look."
    )
    assert [each.put for each in steps[1:]] == [(2, 3)]


@pytest.mark.parametrize(
    ("cards", "guessed", "tallied", "what", "detail"),
    [
        (["Tents"], False, True, "Tents", ""),
        (["?Denizen"] * 2, False, True, "the 2 denizens that stood there", ""),
        (
            ["Tents"],
            True,
            True,
            "Tents and any other denizens that stood there",
            "Leave out any that play took away.",
        ),
        ([], True, True, "any denizens that stood there", ""),
        ([], False, False, "any denizens that stood there", ""),
    ],
)
def test_denizens_are_fetched_as_exactly_as_the_record_knows_them(
    cards, guessed, tallied, what, detail
):
    back = site(1, up("?Site", *cards), 1, 1, (False, True))
    right = scene({1: up("?Site", "Keep")}, tallied=tallied)
    steps = moves(change(sites=(back,), guessed=guessed), right=right)
    assert steps == [
        Action(f"Fetch {what} from the discards, to the top Cradle site", detail, put=(1,))
    ]
    assert after(steps, scene()).map == right.map


def test_denizens_come_from_a_deck_that_they_were_shuffled_into():
    back = site(1, up("Plains", "Tents"), 1, 1, (False, True))
    assert lines(moves(change(Standing(mixed=True, scattered=True), sites=(back,)))) == [
        f"Fetch Tents from the world deck, to the Plains. {SCATTERED}"
    ]
    assert moves(change(Standing(mixed=True), sites=(back,)))[0].detail == ""


def test_a_site_that_should_have_fallen_to_ruin_moves_as_it_lies_and_then_falls():
    stood = up("Mine", "Tents", "Great Spire", relics=("?Relic",))
    now, right = scene({1: stood}), scene({1: NO_SITE, 8: evolve(stood, cards=("Fallen Spire",))})
    falls = site(1, stood, 1, 8, (True, False), ("Great Spire", "Fallen Spire"))
    steps = moves(change(sites=(falls,)), now, right)
    assert steps[0].text == "Move the Mine to the bottom of the Hinterland"
    assert steps[1:] == [
        Action("Flip the Great Spire over to the Fallen Spire", "It stands at the Mine.", at=(8,)),
        Action("Put the denizens at the Mine in the discards", take=(8,)),
    ]
    assert steps[0].done(now).map[7] == stood
    assert after(steps[:2], now) == after(steps[::2], now) == right


def test_a_site_moves_with_its_denizen_before_it_is_built_on():
    moved, other = site(5, up("Mine", "Tents"), 5, 2), site(6, up("River", "Keep"), 6, 3)
    right = scene({2: up("Mine", "Ancient Forge"), 3: up("River", "Wolves")})
    steps = moves(change(sites=(moved, other), build=FORGE), right=right)
    assert [each.detail for each in steps[:2]] == [
        "Its cards and relics go with it, Tents included.",
        "Its cards and relics go with it, Wolves included.",
    ]
    assert len(steps) == 3


def test_an_edifice_that_does_not_belong_returns_to_the_archive():
    extra = site(1, up("?Site"), 1, 1, edifice=("Fallen Spire", None))
    steps = moves(change(sites=(extra,)))
    assert steps == [
        Action(
            "Return the Fallen Spire to the Archive",
            "It lies at the top Cradle site.",
            take=(1,),
            put=ARCHIVE,
        )
    ]
    assert after(steps, scene({1: up("?Site", "Fallen Spire")})) == scene()


def test_relics_come_from_the_bottom_once_the_top_is_spoken_for():
    bare = change(Standing(relics_on_top=True), Standing(topped_up=(3,)))
    assert lines(moves(bare, right=scene({3: up("?Site")}))) == [
        "Top up the top Provinces site to the relics printed on it. "
        "Deal facedown from the bottom of the relic deck, since its top is spoken for."
    ]


def test_a_stack_is_dealt_out_for_a_mend_and_packed_again():
    packed = Standing(packing=True, stacked=ALL)
    packing = actions([WorldPacked(scene().map, Oath.SUPREMACY, ())], scene())
    unpack = Action("Deal the stack back onto the mat, from the top of the Cradle on", at=ALL)
    steps = moves(change(packed, packed, dealt=(3,)))
    assert (steps[0], steps[2:]) == (unpack, packing)
    assert steps[1].detail == "One goes to each empty place. Nobody looks."
    assert moves(change(packed, dealt=(3,))) == steps[:2]


def test_a_mend_away_from_the_stack_leaves_it_be():
    begun = Standing(packing=True, stacked=(6, 7, 8))
    deal, lay_cards = moves(change(begun, begun, dealt=(2,)))
    assert deal == Action(
        "Shuffle the site deck, and deal 1 site facedown",
        "Deal to the bottom of the Cradle. Nobody looks.", take=SITE_DECK, put=(2,),
    )  # fmt: skip
    assert lay_cards.text == "Lay each site's cards and relics on top of it"


@pytest.mark.parametrize(
    ("difference", "disturbs"),
    [
        ({"returned": (2,), "sites": (site(1, up("Mine"), 1, 3),)}, True),
        ({"returned": (2,), "build": evolve(FORGE, slot=1)}, True),
        ({"unbuild": FORGE}, True),
        ({"sites": (site(1, up("Mine"), 2, 3),)}, True),
        ({"sites": (site(1, up("Mine"), None, 3),)}, True),
        ({"sites": (site(1, up("Mine"), 1, 3),)}, False),
    ],
)
def test_which_moves_reach_into_the_stack(difference, disturbs):
    was = Standing(stacked=(2,), dealt=(2,))
    assert mending_map.disturbs_stack(change(was, **difference)) is disturbs


def test_a_site_that_fell_by_mistake_moves_without_the_denizens_that_it_lost():
    stood = up("Mine", "Tents", "Great Spire")
    fell = site(1, stood, 8, 1, (False, True), ("Fallen Spire", "Great Spire"))
    move, *_ = moves(change(sites=(fell,)), right=scene({1: stood}))
    assert move.detail == "Its cards and relics go with it, Fallen Spire included."


def test_an_unnamed_new_site_may_be_the_one_fetched_so_it_is_topped_up_again():
    served = Standing(dealt=(3,), topped_up=(3,))
    back = site(5, up("Plains"), None, 1)
    steps = moves(change(served, served, sites=(back,)), right=scene({3: up("?Site")}))
    assert steps[-1].text == "Top up the top Provinces site to the relics printed on it"
