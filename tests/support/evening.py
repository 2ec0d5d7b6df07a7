"""One game's end on a simulated box, by a group that makes a mistake and puts it right."""

import random
from copy import deepcopy
from functools import cache, lru_cache

from attrs import evolve

from chronicle_tui.campaigns.session import undo_redo
from chronicle_tui.core import chronicle, subjects
from chronicle_tui.core.oath.terms import Dealer, Suit
from chronicle_tui.rulesets.base import topics
from chronicle_tui.rulesets.base.answers import Build, Draw, SiteTold
from chronicle_tui.rulesets.base.box import unrecorded_box
from chronicle_tui.rulesets.base.cards import WORLD_SIZE, by_suit
from chronicle_tui.rulesets.base.events import MapCleaned
from chronicle_tui.rulesets.base.order import FINISHED
from chronicle_tui.rulesets.base.steps import whole_map
from tests.support.campaigns import chronicles, perform
from tests.support.group import FOLLOWED, Group
from tests.support.player import Player
from tests.support.worlds import event

CHOICES = (topics.VISION, topics.OATH, topics.OFFER, topics.BUILD, topics.BUILD_SUIT, topics.SITE)
GROUPS = {  # how often each names a card, and how often it skips the cards
    "naming": (1, 0),
    "vague": (0.5, 0),
    "nameless": (0, 0),
    "skipping": (1, 1),
    "tracking": (1, 0),
    "unrecorded": (0.5, 0),
}


@cache
def campaign(seed, naming, tracked, late):
    """The record and the box before each of a few games. If `late`, some suit has run short."""
    played = chronicles(seed, (11, 20)[seed % 2] if late else 5, Dealer.TABLE, naming, tracked)
    return [
        (states[-1].world, deepcopy(box))
        for states, box in played
        if not late or min(by_suit(box.archive)[suit] for suit in Suit) < 3
    ]


@lru_cache(maxsize=64)
def faultless(seed, number, late):
    """A group, its record and its box as play ends, then that box and the states after step 8."""
    rng = random.Random(f"{seed} {number}")
    kind = list(GROUPS)[number % len(GROUPS)]
    naming, skipping = GROUPS[kind]
    world, box = rng.choice(campaign(seed, naming, kind == "tracking", late))
    if kind == "unrecorded" and len(world.denizens) == WORLD_SIZE:
        world = unrecorded_box(box.game, box.oath)
    box = deepcopy(box)
    box.rng = rng
    box.play(rng.choice(list(Suit)))
    after = deepcopy(box)
    return kind, world, box, after, perform(world, Player(after, naming, skipping))


class Evening(Group):
    """It has a second box, on which the same group makes no mistake."""

    def __init__(self, seed, number, late, rng):
        kind, world, box, after, self.states = faultless(seed, number, late)
        naming, self.skipping = GROUPS[kind]
        super().__init__(world, deepcopy(box), naming)
        self.as_ended, self.right_box = deepcopy(box), deepcopy(after)
        self.box.began_as = set(box.citizens)
        self.rng = self.box.rng = rng
        self.right = self.states[-1]
        self.box.told = self.as_ended.told = getattr(self.right_box, "told", {})
        self.mistake = None

    def player(self, box):
        return Player(box, self.naming, self.skipping)

    def at(self, topic):
        """The state in which the faultless group was asked this."""
        return next((s for s in self.states[:-1] if chronicle.ask(s).topic is topic), None)

    # Answering

    def right_answer(self, state, question):
        """The same choices as on the other box, and the same facts in the same words."""
        given = next((d for d in self.right.decisions if d.key == question.key), None)
        same_winner = state.picked(topics.WINNER) is self.right.winner
        if question.topic is topics.BUILD:
            self.box.pointed_at = getattr(self.right_box, "pointed_at", None)
            given = self.as_misnamed(given)
            return given if given and question.allows(given) else question.decision(None)
        if question.topic in CHOICES or (question.topic is topics.WAYS and same_winner):
            if given and question.allows(given):
                return given
        elif question.topic is topics.WHOLE_MAP:
            told = self.right.picked(topics.WHOLE_MAP)
            marked = chronicle.write_down(
                state, question.decision(evolve(told, skip_cards=question.may_skip))
            )
            needed = whole_map.untold(marked) if state.step == 3 and not told.skip_cards else ()
            return question.decision(self.with_cards(told, needed, state))
        elif question.topic is topics.MAP_CARDS:
            return question.decision(
                self.with_cards(question.default, whole_map.untold(state), state)
            )
        elif subjects.found_by_hands(state, question.topic) and question.topic is not topics.MAP:
            return question.decision(self.finding(state, question))
        elif question.topic is topics.WINNER:
            return question.decision(self.right.winner)
        self.as_ended.winner = state.winner
        return question.decision(self.player(self.as_ended).say(state, question))

    def as_misnamed(self, build):
        names = {real: name for name, real in self.box.misnamed.items()}
        if build and build.answer and build.answer.card in names:
            return evolve(build, answer=evolve(build.answer, card=names[build.answer.card]))
        return build

    def with_cards(self, told, slots, state):
        lacking = [slot for slot in slots if slot not in dict(told.sites)]
        return evolve(told, sites=(*told.sites, *self.cards_at(lacking, state)))

    def cards_at(self, slots, state):
        known = dict(whole_map.told_so_far(self.at(topics.MAP)).sites)
        for slot in slots:
            if slot in known:
                yield SiteTold(slot, known[slot])
            else:
                yield SiteTold(
                    slot, self.player(self.as_ended).site(state, self.as_ended.map[slot])
                )

    def next_answer(self):
        state, box = self.session.state, self.box
        question = chronicle.ask(state)
        if self.mistake and question.topic is self.mistake.topic:
            wrong = question.decision(self.mistake.answer(self, state))
            if isinstance(wrong.answer, Build):
                told, there = box.told, self.as_ended.map[wrong.answer.slot].denizens
                box.pointed_at = next(c for c in there if wrong.answer.card in (c, told.get(c)))
            return wrong
        return self.right_answer(state, question)

    # Going forward

    def play_to(self, step):
        """From the action that the step's screen has at hand."""
        self.box.misrecorded = bool(self.mistake)
        while not self.finished and self.session.step < step:
            self.work(self.session.record.at_work_on or self.next_answer())

    def tick_some(self):
        """Answer up to this step's work, and do part of it."""
        step = self.session.step
        while self.session.step == step and not self.session.drafts.asked.acts:
            self.session.decide(self.next_answer())
        if self.session.step == step and not self.session.record.begun:
            self.work(self.next_answer(), self.rng.randint(1, 8))

    # Putting it right

    def realise(self):
        self.mistake, self.box.misnamed, self.box.misrecorded = None, {}, False

    def undo(self):
        undo_redo.undo(self.session)
        FOLLOWED["undos"] += 1
        self.make_moves()
        self.restart()

    def mend(self, topic, answer=None):
        def answer_to(state, question):
            if answer and question.topic is topic:
                return question.decision(answer)
            return self.right_answer(state, question)

        self.change((topic, 0), answer_to)
        self.make_moves()
        self.restart()

    def mend_all(self):
        """A change keeps the later choices, so those that the mistake swayed are changed next."""
        topic = self.mistake.topic
        self.realise()
        self.mend(topic, Draw.ADD if topic is topics.DRAW else None)
        for later in (topics.OATH, topics.OFFER, topics.BUILD, topics.BUILD_SUIT):
            now = self.record.now
            if now.answer(later) and now.picked(later) != self.right.picked(later):
                self.mend(later)

    def check(self, same_archive=True):
        self.play_to(FINISHED)
        box, right = self.box, self.right_box
        assert (box.game, box.oath, box.citizens) == (right.game, right.oath, right.citizens)
        kept = {fate.to for fate in event(self.right, MapCleaned).fates}
        for slot, spot in box.map.items():
            due = right.map[slot]
            assert (spot.faceup, sorted(spot.cards)) == (due.faceup, sorted(due.cards))
            assert spot.name == due.name or slot not in kept
        if same_archive:
            assert by_suit(box.archive) == by_suit(right.archive)
            assert len(box.dispossessed) == len(right.dispossessed)
            assert len(box.deck) == len(right.deck)
        self.check_box()
