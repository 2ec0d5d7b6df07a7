"""What steps 6, 7 and 8 ask, and what they do."""

import pytest

from chronicle_tui.core.chance import Chance
from chronicle_tui.core.oath.cards import VISIONS, Kind
from chronicle_tui.core.oath.piles import without
from chronicle_tui.core.oath.terms import SLOTS, Oath
from chronicle_tui.core.questions import Confirm, Count, NameCards
from chronicle_tui.rulesets.base import topics
from chronicle_tui.rulesets.base.cards import DENIZENS, RELICS, only
from chronicle_tui.rulesets.base.events import (
    CardsAdded,
    DeckRebuilt,
    RelicsCleaned,
    RelicsDue,
    WorldPacked,
)
from chronicle_tui.rulesets.base.state import Pile
from chronicle_tui.rulesets.base.steps import s6_clean_up_relics, s8_rebuild_deck
from chronicle_tui.rulesets.base.world import Site
from tests.rules.table import CHANCELLOR, RED, by_hand, check, told, up, won
from tests.support.worlds import world

RELIC = (Kind.RELIC,)


def keeping(start, *slots, **rest):
    return won(start).to_step(3).say(told(slots or SLOTS, **rest))


def test_when_the_app_deals_it_asks_who_holds_which_relics():
    table = keeping(world()).to_step(6)
    check(
        table.asked,
        NameCards,
        topics.RELICS,
        "Which relics does the winner hold?",
        accepts=RELIC,
        default=(),
    )
    check(
        table.say(("Map", "Whistle", "The Grand Scepter")).asked, NameCards, topics.LOSERS_RELICS,
        "Which relics do the losers hold?", accepts=RELIC, default=(),
        hint="This tells which ones left the Reliquary and the sites.",
    )  # fmt: skip
    table.say(RELICS[:1])
    check(table.asked, Confirm, topics.TOP_UP, "Clean up the relics.", default=None, acts=True)
    check(
        s6_clean_up_relics.reliquary(table.state), NameCards, topics.RELIQUARY,
        "What is left in the Reliquary?", accepts=RELIC, unnamed=True, hidden=True,
        default=RELICS[1:4],
    )  # fmt: skip
    chance = table.enter().state.chance
    on_top = chance.shuffled("top relics", ("Map", "Whistle", *RELICS[1:4]))
    assert table.world.relic_deck == (*on_top, *chance.shuffled("relics", without(RELICS, on_top)))
    assert table.event(RelicsCleaned) == RelicsCleaned((), on_top)
    assert table.state.pile(Pile.RELIQUARY) == ()


@pytest.mark.parametrize(
    ("holder", "held"), [(CHANCELLOR, [("Bandit Crown",), ()]), (RED, [(), ("Bandit Crown",)])]
)
def test_the_bandit_crown_need_not_be_named_again(holder, held):
    table = keeping(world(), crown=holder).to_step(6)
    assert [table.asked.default, table.enter().asked.default] == held
    assert table.to_step(7).world.relic_deck.count("Bandit Crown") == 1


def test_the_winners_crown_goes_on_top_with_their_other_relics():
    table = keeping(world(), crown=CHANCELLOR).tell(topics.RELICS, ("Map",)).to_step(7)
    assert set(table.event(RelicsCleaned).on_top) == {"Bandit Crown", "Map", *RELICS[:4]}


def test_faceup_sites_are_topped_up_and_lose_no_relic():
    start = world(names={1: "Drowned City", 2: "Mine", 3: "Wastes"}, relic_deck=RELICS[:-3])
    start = start.with_site(1, up("Drowned City", relics=RELICS[-1:]))
    start = start.with_site(3, up("Wastes", relics=RELICS[-3:-1]))
    table = keeping(start).to_step(7)
    first, second, *_ = table.state.chance.shuffled("relics", RELICS[4:-3])
    assert table.event(RelicsCleaned).sites == (
        RelicsDue(1, "Drowned City", 2, (first,)),
        RelicsDue(2, "Mine", 1, (second,)),
        RelicsDue(3, "Wastes", 1, ()),
    )
    assert [site.relics for site in table.world.map[:3]] == [
        (RELICS[-1], first),
        (second,),
        RELICS[-3:-1],
    ]


def test_a_table_is_asked_nothing_and_its_unnamed_sites_get_an_unknown_number():
    table = keeping(by_hand(), 1, 2, 3, crown=RED).to_step(6)
    assert table.rest_of_step() == [topics.TOP_UP]
    assert table.event(RelicsCleaned).sites == (RelicsDue(6, "?Site", None, ()),)
    assert table.world.relic_deck == ("?Relic",) * 20


def test_step_7_packs_the_world_as_it_lies():
    table = keeping(world(citizens=[RED])).to_step(7)
    check(
        table.asked, Confirm, topics.PACK, "Pack the world into the box.", default=None, acts=True
    )
    before = table.world
    assert table.enter().event(WorldPacked) == WorldPacked(before.map, Oath.PEOPLE, (RED,))
    assert table.world == before


def test_step_8_gathers_every_denizen_in_play_and_begins_the_next_game():
    table = (
        keeping(world({1: ["Keep", "Elders"]})).to_step(4).say(("Scouts",), ("Tents",)).to_step(8)
    )
    check(table.asked, Confirm, topics.REBUILD, "Rebuild the world deck.", default=(), acts=True)
    table.enter()
    assert (table.asked, table.world.game, table.state.aside, table.warnings) == (None, 3, {}, [])
    assert table.event(DeckRebuilt) == DeckRebuilt((10, 15, 27), 2)
    assert {"Scouts", "Tents", *table.event(CardsAdded).cards} < set(table.world.deck)
    assert table.world.deck == s8_rebuild_deck.stacked(
        table.state.chance, only(Kind.DENIZEN, table.world.deck)
    )


def test_two_visions_are_shuffled_into_the_top_twelve_and_three_into_the_next_eighteen():
    places, on_top = set(), set()
    for game in range(40):
        deck = s8_rebuild_deck.stacked(Chance("secret", game), DENIZENS[:54])
        assert sorted(deck) == sorted((*DENIZENS[:54], *VISIONS))
        assert [len(only(Kind.VISION, pile)) for pile in (deck[:12], deck[12:30])] == [2, 3]
        places |= {deck.index(vision) for vision in VISIONS}
        on_top |= set(only(Kind.VISION, deck[:12]))
    assert (places, on_top) == (set(range(30)), set(VISIONS))


def test_each_shuffle_of_the_deck_keeps_its_purpose_so_that_a_saved_chronicle_deals_the_same():
    chance = Chance("secret", 2)
    cards, visions = chance.shuffled("deck", DENIZENS[:54]), chance.shuffled("visions", VISIONS)
    top = chance.shuffled("top pile", cards[:10] + visions[:2])
    middle = chance.shuffled("middle pile", cards[10:25] + visions[2:])
    assert s8_rebuild_deck.stacked(chance, DENIZENS[:54]) == top + middle + cards[25:]


def test_with_too_few_denizens_the_upper_piles_fill_first():
    assert [len(pile) for pile in s8_rebuild_deck.three_piles(DENIZENS[:13])] == [10, 3, 0]


def test_a_table_counts_its_deck_and_is_believed():
    table = keeping(by_hand({1: ["Keep", "Elders"]})).to_step(8)
    check(
        table.asked, Count, topics.REBUILD, "Rebuild the world deck.",
        labels=("Denizens counted",), optional=True, default=(52,), acts=True,
    )  # fmt: skip
    assert table.say((51,)).event(DeckRebuilt) == DeckRebuilt((10, 15, 26), 2, expected=52)
    assert table.warnings[0] == "The table counted 51 denizens, not 52, and is believed."
    assert table.warnings[1].startswith("Deck and map hold 53 denizens, not 54.")


def test_where_cards_were_skipped_the_count_is_of_the_deck_alone_and_need_not_be_given():
    table = keeping(by_hand(), sites={1: ["Keep"]}, skip_cards=True).to_step(8)
    assert (table.asked.labels, table.asked.default) == (("Denizens counted",), ())
    assert table.enter().event(DeckRebuilt) == DeckRebuilt((10, 15, 29), None)


@pytest.mark.parametrize(("short", "believed"), [(0, 0), (1, 0), (30, 1)])
def test_a_count_that_the_skipped_sites_could_make_up_is_no_shortfall(short, believed):
    table = keeping(by_hand(), skip_cards=True).to_step(8).say((54 - short,))
    assert (table.event(DeckRebuilt).expected is not None) == believed


def test_a_site_that_has_just_turned_up_hides_no_missing_card():
    start = by_hand()
    table = keeping(start, 1, skip_cards=True).to_step(8)
    room = start.site(1).capacity
    assert not table.say((54 - room,)).warnings
    short = keeping(start, 1, skip_cards=True).to_step(8).say((52 - room,))
    assert short.event(DeckRebuilt) == DeckRebuilt((10, 15, 27), None, expected=54)
    assert short.warnings[0] == (
        f"The table counted {52 - room} denizens, and the sites hold {room} at most. "
        "That is at least 2 too few, and is believed."
    )


def test_the_room_at_sites_is_their_spaces_less_any_edifice():
    sites = (up("Plains", "Great Spire", "Tents"), up("?Site"), up("Drowned City", "Fallen Spire"))
    assert s8_rebuild_deck.room_at_sites((*sites, Site())) == 2 + 3
