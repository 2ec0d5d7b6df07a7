"""Properties of random legal campaigns, each long enough to heal the Archive."""

import os
import random
from collections import Counter

import pytest
from attrs import evolve

from chronicle_tui.core import chronicle
from chronicle_tui.core.chance import Chance
from chronicle_tui.core.decisions import Decision
from chronicle_tui.core.oath.cards import VISIONS, known
from chronicle_tui.core.oath.terms import Dealer
from chronicle_tui.rulesets.base import topics
from chronicle_tui.rulesets.base.answers import Draw, SiteTold
from chronicle_tui.rulesets.base.audit import problems
from chronicle_tui.rulesets.base.box import new_box, unrecorded_box
from chronicle_tui.rulesets.base.cards import DENIZENS, EDIFICES, RELICS, SITES, by_suit, piece
from chronicle_tui.rulesets.base.events import (
    ArchiveHealed,
    CardsAdded,
    CardsRemoved,
    DeckRebuilt,
    MapCleaned,
)
from chronicle_tui.rulesets.base.reconstruction import dealt_by_app, unknowns
from tests.support.box import Box
from tests.support.campaigns import chronicles, perform
from tests.support.player import Player, untrue_claims

SEEDS, GAMES = range(int(os.environ.get("CAMPAIGNS", 1))), 14


def events(state, kind):
    return [event for page in state.pages for event in page.events if isinstance(event, kind)]


@pytest.mark.parametrize("seed", SEEDS)
def test_every_card_is_in_exactly_one_place_after_every_decision(seed):
    healed = False
    for states, _ in chronicles(seed, GAMES):
        for state in states:
            aside = [card for pile in state.aside.values() for card in pile]
            held = Counter(map(piece, (*state.world.everything, *aside)))
            assert set(held.values()) == {1}
            assert held.keys() - {*SITES, *EDIFICES} == {*DENIZENS, *RELICS, *VISIONS}
        healed |= bool(events(states[-1], ArchiveHealed))
    assert healed


@pytest.mark.parametrize("seed", SEEDS)
def test_the_deck_is_stacked_in_three_piles(seed):
    for states, _ in chronicles(seed, 4):
        deck = states[-1].world.deck
        visions = [
            sum(card in VISIONS for card in pile) for pile in (deck[:12], deck[12:30], deck[30:])
        ]
        assert visions == [2, 3, 0]


@pytest.mark.parametrize("seed", SEEDS)
def test_the_order_of_a_list_never_changes_a_draw(seed):
    rng = random.Random(seed)
    for states, _ in chronicles(seed, GAMES):
        start = states[0].world
        jumbled = {
            n: tuple(rng.sample(p, len(p)))
            for n in ("archive", "dispossessed")
            for p in [getattr(start, n)]
        }
        state = chronicle.begin(evolve(start, **jumbled), str(seed))
        for decision in states[-1].decisions:
            if isinstance(answer := decision.answer, tuple):
                answer = tuple(rng.sample(answer, len(answer)))
            state = chronicle.decide(state, evolve(decision, answer=answer)).state
        ours, theirs = state.world, states[-1].world
        assert (ours.deck, ours.relic_deck) == (theirs.deck, theirs.relic_deck)
        assert set(ours.dispossessed) == set(theirs.dispossessed)
        assert [(s.name, s.relics) for s in ours.map] == [(s.name, s.relics) for s in theirs.map]


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("naming", [0, 0.5, 1])
def test_a_box_that_only_follows_the_instructions_ends_as_the_core_says(seed, naming):
    healed = False
    for states, box in chronicles(seed, GAMES, Dealer.TABLE, naming):
        assert list(untrue_claims(states[-1].world, box.world())) == []
        healed |= bool(events(states[-1], ArchiveHealed))
        if not healed:
            assert by_suit(states[-1].world.archive) == by_suit(box.archive)
    assert healed


@pytest.mark.parametrize("seed", SEEDS)
def test_a_group_that_skips_the_cards_on_some_nights_is_guided_rightly(seed):
    tallied = set()
    for states, box in chronicles(seed, GAMES, Dealer.TABLE, naming=0.5, skipping=0.6):
        assert list(untrue_claims(states[-1].world, box.world())) == []
        tallied.add(states[-1].world.tallied)
    assert tallied == {True, False}


@pytest.mark.parametrize("seed", SEEDS)
def test_a_tracked_deck_stays_known_exactly(seed):
    for states, box in chronicles(seed, GAMES, Dealer.TABLE, tracked=True):
        world = states[-1].world
        assert sorted(world.deck) == sorted(box.deck)
        assert sorted(world.archive) == sorted(box.archive)
        assert sorted(world.dispossessed) == sorted(box.dispossessed)


@pytest.mark.parametrize("seed", SEEDS)
def test_a_box_with_nothing_recorded_is_guided_rightly(seed):
    # With nothing recorded the app takes the world for 54, as it is until a step runs short.
    worlds = [states[0].world for states, _ in chronicles(seed, 7)]
    box = Box([world for world in worlds if len(world.denizens) == 54][-1], random.Random(seed))
    world = unrecorded_box(box.game, box.oath)
    for _ in range(8):
        box.play()
        world = perform(world, Player(box, naming=0.3))[-1].world
        assert list(untrue_claims(world, box.world())) == []


def public_answer(question, dealt):
    """What anyone who watched the app's Chronicle could say."""
    (cleaned,), drawn = events(dealt, MapCleaned), events(dealt, CardsAdded | ArchiveHealed)[0]
    healed = isinstance(drawn, ArchiveHealed)
    match question.topic:
        case topics.WHOLE_MAP | topics.MAP_CARDS:
            told = dealt.picked(question.topic)
            sites = (SiteTold(n, (*cs, cleaned.fates[n - 1].site.name)) for n, cs in told.sites)
            return evolve(told, sites=tuple(sites))
        case topics.REBUILD:
            return (sum(events(dealt, DeckRebuilt)[0].piles),)
        case topics.SITE:
            said = [d for d in dealt.decisions if d.key == question.key][-1]
            return (*said.answer, cleaned.fates[question.slot - 1].site.name)
        case topics.MAP:
            return tuple(cleaned.map[slot - 1].name for slot in cleaned.flipped)
        case topics.SUIT:
            return drawn.wanted if healed else drawn.suit
        case topics.DRAW:
            return Draw.HEAL if healed else Draw.ADD
        case topics.HEAL_SUIT:
            return drawn.suit
        case topics.HEAL_COUNT:
            return (len(drawn.cards),)
        case topics.REMOVE:
            return (len(events(dealt, CardsRemoved)[0].cards),)
    return dealt.answer(*question.key).answer


@pytest.mark.parametrize("seed", SEEDS)
def test_a_table_told_only_public_facts_claims_nothing_untrue(seed):
    world = new_box(Dealer.TABLE, Chance("", 0))
    for states, _ in chronicles(seed, GAMES):
        state = chronicle.begin(world, "another secret")
        while question := chronicle.ask(state):
            answer = Decision(question.topic, public_answer(question, states[-1]), question.slot)
            state = chronicle.decide(state, answer).state
        world = state.world
        assert list(untrue_claims(world, states[-1].world)) == []
        assert not any(map(known, world.dispossessed))


@pytest.mark.parametrize("seed", SEEDS)
def test_a_reconstruction_is_a_whole_world_that_fits_the_record(seed):
    for states, _ in chronicles(seed, GAMES, Dealer.TABLE, naming=0.5):
        record = states[-1].world
        guess = dealt_by_app(record, Chance("guess", 1))
        assert unknowns(guess) == 0
        assert list(untrue_claims(record, guess)) == []
        assert not [line for line in problems(guess) if "Missing" in line or "Duplicate" in line]


def test_changing_one_card_of_a_pool_barely_changes_the_draw():
    chance = Chance("secret", 3)
    drawn = set(chance.shuffled("remove", DENIZENS[:30])[:6])
    for swapped in range(30):
        pool = (*DENIZENS[:swapped], DENIZENS[99], *DENIZENS[swapped + 1 : 30])
        assert len(drawn & set(chance.shuffled("remove", pool)[:6])) >= 5


@pytest.mark.slow
def test_hands_can_stack_a_dwindled_deck_whose_size_the_record_does_not_know():
    played = chronicles(4, 21, Dealer.TABLE, naming=0.3, skipping=0.3)
    *_, (states, box) = played
    assert not states[-1].world.tallied and len(box.deck) < 25 + 5  # with the Visions
