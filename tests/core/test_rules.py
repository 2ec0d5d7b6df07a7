"""The rules by example: cases that other tools got wrong, our rulings, and what is refused."""

import pytest
from attrs import evolve

from chronicle_tui.core.events import warnings
from chronicle_tui.core.oath.cards import VISIONS
from chronicle_tui.core.oath.piles import without
from chronicle_tui.core.oath.terms import Dealer, Oath, Suit
from chronicle_tui.core.refusal import Refusal
from chronicle_tui.rulesets.base.cards import DENIZENS, RELICS, SUIT, by_suit
from chronicle_tui.rulesets.base.events import (
    ArchiveHealed,
    CardsAdded,
    CardsRemoved,
    DeckRebuilt,
    MapCleaned,
)
from tests.support.worlds import A_TO_H, IMPERIAL, USURPER, event, played, world

PURPLE = "Chancellor"
BY_VISION = 'winner = "Red"\nwon_by = "vision"\n'


def kept(state):
    """Old slot to new slot."""
    return {fate.slot: fate.to for fate in event(state, MapCleaned).fates if fate.to}


def doubts(state):
    return " ".join(warnings(e for page in state.pages for e in page.events))


def test_a_usurper_who_holds_a_vision_picks_freely():
    assert played(world(), USURPER + 'vision = "Sanctuary"').world.oath is Oath.DEVOTION


@pytest.mark.parametrize("ways", ['"vision"', '["vision", "war exhaustion"]'])
def test_conquest_alone_under_supremacy_is_supremacy_again(ways):
    text = f'winner = "Red"\nwon_by = {ways}\nvision = "Conquest"'
    assert played(world(), text).world.oath is Oath.SUPREMACY


@pytest.mark.parametrize(
    "win",
    [
        'won_by = ["vision", "usurper"]\nvision = "Faith"',
        'won_by = "vision"\nvision = ["Faith", "Conquest"]',
    ],
)
def test_winning_in_two_ways_forces_nothing(win):
    assert played(world(), f'winner = "Red"\n{win}\noath = "Protection"').world.oath == "Protection"


def test_a_citizen_board_in_the_box_flips_and_gets_no_offer():
    text = USURPER + 'players = ["Chancellor", "Red", "Blue"]\n'
    assert played(world(citizens=["White"]), text).world.citizens == ()
    with pytest.raises(Refusal, match="White has just flipped"):
        played(world(citizens=["White"]), text + 'new_citizens = "White"')


def test_a_new_citizens_site_stays_and_purple_goes():
    state = played(world(), USURPER + 'new_citizens = "Blue"', {6: "Blue", 1: PURPLE})
    assert kept(state) == {6: 1}
    assert state.world.citizens == ("Blue",)


def test_an_exiled_citizens_warbands_do_not_count_for_the_exile():
    assert kept(played(world(citizens=["Blue"]), USURPER, {2: "Blue", 3: "Red"})) == {3: 1}


def test_all_ruled_sites_stay_with_one_build():
    start = world({1: ["Longbows"], 4: ["Wolves"], 7: ["Tents"]})
    after = played(start, IMPERIAL + 'build = "Tents"', dict.fromkeys((1, 4, 7), PURPLE)).world
    assert [site.cards for site in after.map[:3]] == [
        ("Longbows",),
        ("Wolves",),
        ("Ancient Forge",),
    ]


@pytest.mark.parametrize("side", ["Hall of Debate", "Hall of Mockery"])
def test_an_edifice_on_the_map_cannot_be_built(side):
    with pytest.raises(Refusal, match="Hearth edifice is on the map"):
        played(
            world({1: ["Storyteller"], 5: [side]}), IMPERIAL + 'build = "Storyteller"', {1: PURPLE}
        )


@pytest.mark.parametrize("secret", "abcdef")
def test_the_replaced_denizen_is_in_the_new_deck(secret):
    text = IMPERIAL + 'build = "Longbows"\nplayers = ["Chancellor", "Red", "Blue"]\ndeck_left = 44'
    assert "Longbows" in played(world({1: ["Longbows"]}), text, {1: PURPLE}, secret).world.deck


def test_a_ruled_ruin_goes_to_the_back_with_its_denizen_unless_repaired():
    start = world({2: ["Fallen Spire", "Tents"]})
    assert played(start, IMPERIAL, {2: PURPLE}).world.site(8) == start.site(2)
    repaired = played(start, IMPERIAL + 'repair = "Fallen Spire"', {2: PURPLE}).world
    assert repaired.site(1).cards == ("Great Spire", "Tents")


def test_an_unruled_ruin_returns_to_the_archive():
    assert (
        played(world({2: ["Fallen Spire", "Tents"]}), IMPERIAL).world.on_map.count("Fallen Spire")
        == 0
    )


def test_the_new_map_of_the_worked_example():
    start = world({1: ["Great Spire"], 4: ["Ancient Forge"]})
    after = played(start, USURPER, {2: "Red", 6: "Red"}).world
    assert [after.site(n).name for n in (1, 2, 7, 8)] == [A_TO_H[n] for n in (1, 5, 0, 3)]
    assert [site.faceup for site in after.map] == [
        True,
        True,
        True,
        False,
        False,
        False,
        True,
        True,
    ]


def test_a_temple_built_now_saves_a_beast_site_whole():
    start = world({1: ["Wolves"], 5: ["Rangers", "Tents"], 6: ["Scouts"]})
    state = played(start, IMPERIAL + 'build = "Wolves"', {1: PURPLE})
    assert kept(state) == {1: 1, 5: 2}
    assert state.world.site(2) == start.site(5)


def test_an_unruled_temple_protects_once_and_falls():
    start = world({1: ["Forest Temple", "Wolves"], 3: ["Fallen Spire", "Bracken"], 5: ["Rangers"]})
    state = played(start, USURPER)
    assert kept(state) == {5: 1, 1: 7, 3: 8}
    assert [state.world.site(n).cards for n in (7, 8)] == [("Ruined Temple",), start.site(3).cards]


def test_the_temple_does_not_save_beasts_at_an_unruled_edifice():
    start = world({1: ["Forest Temple"], 2: ["Great Spire", "Wolves"]})
    assert played(start, IMPERIAL, {1: PURPLE}).world.site(8).cards == ("Fallen Spire",)


@pytest.mark.parametrize(
    ("text", "citizens", "crowned"),
    [
        (IMPERIAL + 'bandit_crown = "Blue"', ["Blue"], True),
        (IMPERIAL + 'bandit_crown = "Blue"', [], False),
        (USURPER + 'relics = "Bandit Crown"', [], True),
        (USURPER + 'bandit_crown = "Blue"\nnew_citizens = "Blue"', [], True),
        (USURPER + 'bandit_crown = "Blue"', [], False),
    ],
)
def test_the_bandit_crown_rules_empty_faceup_sites(text, citizens, crowned):
    state = played(world(citizens=citizens, facedown=(3, 4, 5, 6, 7)), text, {1: "Black"})
    assert kept(state) == ({2: 1, 8: 2} if crowned else {})


def test_nothing_is_built_at_the_drowned_city_even_with_salt_the_earth():
    start = world({1: ["Salt the Earth"]}, names={1: "Drowned City"})
    assert start.site(1).capacity == 1
    with pytest.raises(Refusal, match="Drowned City"):
        played(start, IMPERIAL + 'build = "Salt the Earth"', {1: PURPLE})


@pytest.mark.parametrize(
    ("advisers", "added"),
    [
        ('advisers = "Tents"', {"Nomad": 3, "Discord": 2, "Arcane": 1}),
        (
            'advisers = "Scouts"\nfacedown_advisers = ["Wolves", "Rangers"]',
            {"Order": 3, "Hearth": 2, "Beast": 1},
        ),
        ('advisers = ["Marriage", "Tents", "Faith"]', {"Hearth": 3, "Beast": 2, "Nomad": 1}),
    ],
)
def test_the_advisers_decide_the_suits_added(advisers, added):
    assert by_suit(event(played(world(), IMPERIAL + advisers), CardsAdded).cards) == added


def short_of_order(**dispossessed):
    start = world()
    stacks = {suit: [card for card in start.archive if SUIT[card] is suit] for suit in Suit}
    gone = tuple(card for suit, count in dispossessed.items() for card in stacks[suit][:count])
    drained = stacks[Suit.ORDER][2:]
    return evolve(
        start,
        archive=without(start.archive, (*gone, *drained)),
        dispossessed=gone,
        deck=(*start.deck, *drained),
    )


@pytest.mark.parametrize(("beasts", "added"), [(9, 6), (4, 4)])
def test_a_short_archive_heals_instead(beasts, added):
    start = short_of_order(Beast=beasts, Nomad=3)
    state = played(start, IMPERIAL)
    assert by_suit(event(state, ArchiveHealed).cards) == {"Beast": added}
    assert len(state.world.archive) == len(start.archive) + beasts + 3 - added
    assert state.world.dispossessed == ()


def test_the_winner_breaks_a_tie_in_healing():
    start = short_of_order(Beast=7, Nomad=7, Hearth=2)
    assert event(played(start, IMPERIAL + 'heal_suit = "Nomad"'), ArchiveHealed).suit == "Nomad"
    for text, why in (("", "heal_suit is required"), ('heal_suit = "Hearth"', "largest suit")):
        with pytest.raises(Refusal, match=why):
            played(start, IMPERIAL + text)


@pytest.mark.parametrize(("denizens", "removed"), [(8, 6), (4, 4)])
def test_only_denizens_of_the_pool_are_removed(denizens, removed):
    pool = [*DENIZENS[:denizens], *VISIONS[:3]]
    state = played(world(), IMPERIAL + f"discards = {pool}".replace("'", '"'))
    assert len(state.world.dispossessed) == removed
    assert set(state.world.dispossessed) <= set(DENIZENS[:denizens])


def test_deck_left_finds_the_pool_from_both_ends_of_the_deck():
    start = world()
    state = played(start, IMPERIAL + 'players = ["Chancellor", "Red", "Blue"]\ndeck_left = 45')
    removed = event(state, CardsRemoved)
    assert removed.pool == 2 + 7  # two from the top; twelve from the bottom, five of them Visions
    assert set(removed.cards) <= {*start.deck[:2], *start.deck[-12:]}


def test_a_full_mountain_gets_its_relic_and_facedown_sites_none():
    start = world({1: ["Tents", "Scouts"]}, names={1: "Mountain"})
    after = played(start, IMPERIAL, {1: PURPLE}).world
    assert len(after.site(1).relics) == 1
    assert not any(site.relics for site in after.map if not site.faceup)


def test_the_winners_relics_and_the_reliquarys_go_on_top():
    text = IMPERIAL + 'relics = ["Map", "Grand Scepter", "Sticky Fire"]'
    assert set(played(world(), text).world.relic_deck[:5]) == {"Map", *RELICS[:4]}


def test_when_relics_run_out_sites_are_served_in_map_order():
    start = world(names={1: "Mine", 2: "Mountain"})
    text = IMPERIAL + f"relics = {list(RELICS[4:19])}".replace("'", '"')
    after = played(start, text, {1: PURPLE, 2: PURPLE}).world
    assert [after.site(1).relics, after.site(2).relics] == [RELICS[19:], ()]


def test_with_too_few_denizens_the_upper_piles_fill_first():
    start = world()
    start = evolve(start, deck=start.deck[42:], archive=start.archive + start.deck[:42])
    state = played(start, IMPERIAL)
    assert event(state, DeckRebuilt).piles == (10, 8, 0)
    assert "18 denizens, not 54" in doubts(state)


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ('winner = "Red"\nwon_by = "usurper"\noath = "Supremacy"', "one of the other three"),
        ('winner = "Red"\nwon_by = "usurper"', "oath is required"),
        (BY_VISION, "vision is required"),
        (BY_VISION + 'vision = "Conspiracy"', "Nobody wins by the Conspiracy"),
        (BY_VISION + 'vision = "Faith"\noath = "Protection"', "forces the Oath of Devotion"),
        ('winner = "Red"\nwon_by = "successor"', "must be a Citizen"),
        ('winner = "Red"\nwon_by = "war exhaustion"', "say which"),
        ('winner = "Red"\nwon_by = "stable regime"', "Only the Chancellor"),
        ('winner = "Purple"\nwon_by = "usurper"', "The Chancellor wins only"),
        (USURPER + 'citizens = "Red"', "won as an Exile"),
        (USURPER + 'new_citizens = "Red"', "the winner gets no offer"),
        (USURPER + 'new_citizens = "Chancellor"', "beaten Chancellor"),
        (USURPER + 'players = ["Purple", "Red"]\nnew_citizens = "Blue"', "didn't play"),
        (USURPER + 'players = ["Purple", "Blue"]', "Red must be among"),
        (IMPERIAL + 'new_citizens = "Blue"', "only after an Exile's win"),
        (USURPER + 'build = "Tents"', "Only the Chancellor or a Citizen"),
        (IMPERIAL + 'build = "Wolves"', "not ruled"),
        (IMPERIAL + 'build = "Scouts"', "no such denizen"),
        (IMPERIAL + 'build = "Elders"', "one edifice or ruin at most"),
        (IMPERIAL + 'build = "Tents"\nrepair = "Fallen Spire"', "not both"),
        (IMPERIAL + 'advisers = "Scouts"\nsuit = "Beast"', "advisers decide"),
        (IMPERIAL + 'advisers = ["Scouts", "Rangers"]', "suit is required"),
        (IMPERIAL + 'advisers = "Scouts"\ndiscards = "Scouts"', "Scouts is in two places"),
        (IMPERIAL + 'relics = "Bandit Crown"\nbandit_crown = "Red"', "two places"),
        (IMPERIAL + "sites.1.faceup = false", "facedown site has no ruler"),
        (IMPERIAL + "deck_left = 3", "players are required"),
        (IMPERIAL + 'players = ["Purple", "Red"]\ndeck_left = 58', "Setup left only"),
        (IMPERIAL + "healed = true", "can't heal"),
        (IMPERIAL + 'advisers = "?"', "must be named"),
    ],
)
def test_what_the_rules_forbid_is_refused_with_the_rule(text, why):
    start = world({1: ["Tents"], 2: ["Fallen Spire", "Elders"], 3: ["Wolves"]})
    with pytest.raises(Refusal, match=why):
        played(start, text, {1: PURPLE, 2: PURPLE})


@pytest.mark.parametrize(
    ("text", "warning"),
    [
        ('sites.6.cards = ["Tents", "Scouts", "Wolves"]', "over capacity"),
        ('advisers = "Portal"', "The record had Portal elsewhere"),
        ('citizens = "Blue"', "give reliquary"),
    ],
)
def test_an_odd_table_is_believed_with_a_warning(text, warning):
    assert warning in doubts(played(world(), IMPERIAL + text))


def test_a_table_builds_on_a_suit_and_heals_on_its_word():
    text = IMPERIAL + 'build = "Beast"\nhealed = true\nsites.1.cards = ["?", "Order"]'
    state = played(world(dealer=Dealer.TABLE), text, {1: PURPLE})
    assert state.world.site(1).cards == ("Forest Temple", "?Order")
    assert "The record had enough cards" in doubts(state)
