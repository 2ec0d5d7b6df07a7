"""A box that follows only the words of a mend, or of an undo, ends as the right answers end it."""

import os
import random
from collections import Counter
from copy import deepcopy
from functools import cache
from itertools import count

import pytest
from attrs import evolve

from chronicle_tui.campaigns.campaign import Campaign
from chronicle_tui.campaigns.mending import Mend, Mending
from chronicle_tui.campaigns.session import Session
from chronicle_tui.core import amend, chronicle
from chronicle_tui.core.engine import topics
from chronicle_tui.core.engine.answers import Build, MapTold, Ruler, SiteTold
from chronicle_tui.core.engine.events import MapCleaned
from chronicle_tui.core.mending.reconstruct import unrecorded_box
from chronicle_tui.core.pieces.cards import (
    DENIZENS,
    RELICS,
    SITES,
    SOME_DENIZEN,
    VISIONS,
)
from chronicle_tui.core.pieces.piles import by_suit
from chronicle_tui.core.pieces.terms import FINISHED, WORLD_SIZE, Dealer, Suit
from chronicle_tui.core.record.game import Game
from chronicle_tui.core.steps import ruled_sites, whole_map
from chronicle_tui.storage.folder import Folder
from chronicle_tui.storage.records import Bundle, Head
from chronicle_tui.words.hands.mending import mend
from chronicle_tui.words.hands.putting_back import put_back
from tests.support.campaigns import chronicles, perform
from tests.support.hands import follow
from tests.support.player import Player, untrue_claims
from tests.support.worlds import event

SEEDS = range(int(os.environ.get("MENDS", 2)))
FOUND_AT = (4, 5, 6, 7, 8, FINISHED)
CHOICES = (topics.WAYS, topics.VISION, topics.OATH, topics.OFFER, topics.BUILD, topics.BUILD_SUIT)
GROUPS = {  # how often each names a card, and how often it skips the cards
    "naming": (1, 0),
    "vague": (0.5, 0),
    "nameless": (0, 0),
    "skipping": (1, 1),
    "tracking": (1, 0),
    "unrecorded": (0.5, 0),
}


@cache
def campaign(seed, naming, tracked):
    """The record and the box before each of a few games."""
    played = chronicles(seed, 5, Dealer.TABLE, naming, tracked)
    return [(states[-1].world, deepcopy(box)) for states, box in played]


class Evening:
    """One game's end, with a second box on which the same group makes no mistake."""

    def __init__(self, seed):
        self.rng = rng = random.Random(seed)
        kind = rng.choice(list(GROUPS))
        self.naming, self.skipping = GROUPS[kind]
        self.world, box = rng.choice(campaign(rng.randrange(3), self.naming, kind == "tracking"))
        if kind == "unrecorded" and len(self.world.denizens) == WORLD_SIZE:
            self.world = unrecorded_box(box.game, box.oath)
        self.box = deepcopy(box)
        self.box.rng = rng
        self.box.play(rng.choice(list(Suit)))
        self.right_box, self.as_ended = deepcopy(self.box), deepcopy(self.box)
        self.states = perform(self.world, self.player(self.right_box))
        self.right = self.states[-1]

    def player(self, box):
        return Player(box, self.naming, self.skipping)

    def open(self, library):
        self.session = Session(
            Campaign(library.create(Bundle(Head("A", "a"), (Game(self.world),))))
        )

    def right_answer(self, state, question):
        """The same choices as on the other box, and the same facts in the same words."""
        self.box.told = self.as_ended.told = getattr(self.right_box, "told", {})
        if question.topic is topics.BUILD:
            self.box.pointed_at = getattr(self.right_box, "pointed_at", None)
        given = next((d for d in self.right.decisions if d.key == question.key), None)
        if given and question.topic in (*CHOICES, topics.TABLE, topics.SITE):
            if question.allows(given):
                return given
            if question.topic is topics.BUILD:
                return question.decision(None)
        if question.topic is topics.BUILD:
            return question.decision(None)
        if question.topic is topics.MAP_CARDS:
            given = dict(question.default.sites)
            told = self.cards_at([n for n in whole_map.untold(state) if n not in given], state)
            return question.decision(
                evolve(question.default, sites=(*question.default.sites, *told))
            )
        box = self.as_ended if state.step <= 3 else self.box
        return question.decision(self.player(box).say(state, question))

    def cards_at(self, slots, state):
        known = dict(whole_map.told_so_far(self.at(topics.MAP)).sites)
        for slot in slots:
            spot = self.as_ended.map[slot]
            if slot in known:
                yield SiteTold(slot, known[slot])
            elif spot.faceup:
                yield SiteTold(slot, self.player(self.as_ended).site(state, spot))

    def at(self, topic):
        """The state in which the faultless group was asked this."""
        return next((s for s in self.states[:-1] if chronicle.ask(s).topic is topic), None)

    def play_to(self, step, wrong=None):
        session, self.box.misrecorded = self.session, bool(wrong)
        while session.number == self.world.game and session.step < step:
            question = chronicle.ask(session.state)
            if wrong and wrong.key == question.key:
                decision = wrong
                if isinstance(wrong.answer, Build):
                    self.box.pointed_at = self.card_meant(wrong.answer)
            elif wrong and question.topic is topics.REBUILD:
                decision = question.decision((self.count(session.state.world.tallied),))
            else:
                decision = self.right_answer(session.state, question)
            session.decide(self.player(self.box).carry_out(session.state, decision))

    def count(self, tallied):
        box = self.box
        on_map = [] if tallied else [card for spot in box.map.values() for card in spot.denizens]
        return len(box.deck + box.discards + box.advisers + box.facedown + on_map)

    def card_meant(self, build):
        told, there = self.right_box.told, self.as_ended.map[build.slot].denizens
        return next(card for card in there if build.card in (card, told.get(card)))

    def follow(self, actions):
        print(*(action.line for action in actions), sep="\n")  # shown if the test fails
        follow(self.box, [action.line for action in actions])

    def mend(self, topic):
        mending = Mending(self.session, spoilers=False)
        asking = next(each for each in mending.changeable() if each.question.topic is topic)
        turn, answers, outcome = asking.turn, [], asking
        while not isinstance(outcome, Mend):
            answers.append(self.mended_answer(mending, turn, answers, outcome))
            assert answers.count(answers[-1]) < 3, f"asked for ever: {answers[-1]}"
            outcome = mending.work_out(turn, answers)
        self.follow(mend(outcome.change, outcome.now, outcome.right, outcome.events))
        outcome.keep()

    def mended_answer(self, mending, turn, answers, asking):
        state = (
            amend.amend(mending.states, turn, answers).state if answers else mending.states[turn]
        )
        return self.right_answer(state, asking.question)

    def mend_all(self, topic):
        """A mend keeps the later choices, so those that the mistake swayed are mended next."""
        self.mend(topic)
        for later in (topics.BUILD, topics.BUILD_SUIT):
            now = self.session.chronicle_so_far()[-1]
            if now.picked(later) != self.right.picked(later):
                self.mend(later)

    def check(self):
        self.play_to(FINISHED)
        box, right = self.box, self.right_box
        reopened = Session(Campaign(Folder(self.session.campaign.folder.path)))
        assert reopened.game == self.session.game
        assert list(untrue_claims(reopened.game.world, box.world())) == []
        assert (box.game, box.oath, box.citizens) == (right.game, right.oath, right.citizens)
        kept = {fate.to for fate in event(self.right, MapCleaned).fates}
        for slot, spot in box.map.items():
            due = right.map[slot]
            assert (spot.faceup, sorted(spot.cards)) == (due.faceup, sorted(due.cards))
            assert spot.name == due.name or slot not in kept
            assert len(spot.relics) == SITES[spot.name].relics * spot.faceup
        assert by_suit(box.archive) == by_suit(right.archive)
        assert (len(box.deck), len(box.dispossessed)) == (len(right.deck), len(right.dispossessed))
        piles = (box.deck[:12], box.deck[12:30], box.deck[30:])
        assert [sum(card in VISIONS for card in pile) for pile in piles] == [2, 3, 0]
        pieces = Counter((*box.world().everything, *box.site_deck))
        assert {pieces[each] for each in (*DENIZENS, *RELICS, *VISIONS, *SITES)} == {1}


def wrong_ruler(evening):
    """A site of the winner's left out, or another one marked."""
    state, told = evening.at(topics.TABLE), evening.right.picked(topics.TABLE)
    side = ruled_sites.winning_side(evening.at(topics.MAP))
    slot = evening.rng.randint(1, 8)
    if slot in told.empty or not evening.as_ended.map[slot].faceup:
        return None
    others = tuple(ruler for ruler in told.rulers if ruler.slot != slot)
    sites = tuple(site for site in told.sites if site.slot != slot)
    if dict(told.rulers).get(slot) in side:
        return topics.TABLE, evolve(told, rulers=others, sites=sites)
    if state.step == 3 and not told.skip_cards:
        sites += tuple(evening.cards_at([slot], state))
    return topics.TABLE, evolve(told, rulers=(*others, Ruler(slot, side[0])), sites=sites)


def wrong_card(evening):
    """A denizen left out."""
    told = evening.right.picked(topics.TABLE)
    cards = [(n, c) for n, cards in told.sites for c in cards if c in DENIZENS]
    if not cards:
        return None
    _, missed = evening.rng.choice(cards)
    sites = (SiteTold(n, tuple(c for c in cards if c != missed)) for n, cards in told.sites)
    return topics.TABLE, evolve(told, sites=tuple(sites))


def another(topic):
    def wrong(evening):
        if not (state := evening.at(topic)):
            return None
        right = evening.right.picked(topic)
        legal = [option.value for option in chronicle.ask(state).options if not option.why_not]
        if topic is topics.OFFER:
            legal = [tuple(b for b in legal if (b in right) != (b is odd)) for odd in legal]
        others = [v for v in legal if v != right and getattr(v, "card", "") != SOME_DENIZEN]
        return (topic, evening.rng.choice(others)) if others else None

    return wrong


MISTAKES = {
    "ruler": wrong_ruler,
    "card": wrong_card,
    "build": another(topics.BUILD),
    "offer": another(topics.OFFER),
    "suit": another(topics.SUIT),
}


def mistaken(library, mistake, step, seed):
    """A table that has come to this step on one wrong answer, and that answer's topic."""
    evenings = (Evening(f"{mistake} {step} {seed} {n}") for n in count())
    evening, (topic, answer) = next((e, w) for e in evenings if (w := MISTAKES[mistake](e)))
    evening.open(library)
    wrong = chronicle.ask(evening.at(topic)).decision(answer)
    evening.play_to(max(step, evening.at(topic).step + 1), wrong)
    return evening, topic


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("step", FOUND_AT)
@pytest.mark.parametrize("mistake", MISTAKES)
def test_a_mend_ends_in_a_world_that_the_right_answer_could_give(library, mistake, step, seed):
    evening, topic = mistaken(library, mistake, step, seed)
    evening.mend_all(topic)
    evening.check()


@pytest.mark.parametrize("seed", SEEDS)
def test_when_the_app_deals_a_mend_gives_the_very_same_world(seed):
    for states, _ in chronicles(seed, 4):
        right = states[-1]
        turn = next(s.turn for s in states if chronicle.ask(s).topic is topics.TABLE)
        nothing_kept = evolve(right.decisions[turn], answer=MapTold())
        wrong = amended(states, turn, nothing_kept, right)
        assert not wrong[-1].said(topics.RULERS)
        mended = amended(wrong, turn, right.decisions[turn], right)
        for asked in amend.changeable(mended):
            if asked.question.topic is topics.BUILD:
                mended = amended(mended, asked.state.turn, right.answer(topics.BUILD), right)
        assert mended[-1].world.map == right.world.map
        assert mended[-1].world.deck == right.world.deck


def amended(states, turn, change, right):
    answers = [change]
    while isinstance(outcome := amend.amend(states, turn, answers), amend.Asked):
        answer = chronicle.default_answer(outcome.question, right.decisions)
        assert answer not in answers
        answers.append(answer)
    return outcome.states


@pytest.mark.parametrize("seed", SEEDS[::2])
@pytest.mark.parametrize("step", FOUND_AT)
@pytest.mark.parametrize("mistake", ["ruler", "build", "offer", "suit"])
def test_an_undo_ends_in_a_world_that_the_right_answer_could_give(library, mistake, step, seed):
    evening, topic = mistaken(library, mistake, step, seed)
    session = evening.session
    plan, standing = session.plan_undo(evening.at(topic).step), session.scene(spoilers=False)
    session.undo(plan)
    evening.follow(put_back(plan.events, standing))
    assert sorted(evening.box.map) == list(range(1, 9))
    evening.check()
