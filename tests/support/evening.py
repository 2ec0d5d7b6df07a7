"""One game's end on a simulated box, by a group that makes a mistake and puts it right."""

import random
from collections import Counter
from copy import deepcopy
from functools import cache, lru_cache

from attrs import evolve

from chronicle_tui.campaigns import chores, undoing
from chronicle_tui.campaigns.campaign import Campaign
from chronicle_tui.campaigns.mending import Mend, Mending
from chronicle_tui.campaigns.session import Session
from chronicle_tui.core import amend, chronicle
from chronicle_tui.core.engine import topics
from chronicle_tui.core.engine.answers import Build, SiteTold
from chronicle_tui.core.engine.events import MapCleaned
from chronicle_tui.core.mending.reconstruct import unrecorded_box
from chronicle_tui.core.pieces.cards import DENIZENS, RELICS, SITES, SOME_OF, SUIT, VISIONS
from chronicle_tui.core.pieces.piles import by_suit
from chronicle_tui.core.pieces.terms import FINISHED, WORLD_SIZE, Dealer, Suit
from chronicle_tui.core.record.game import Game
from chronicle_tui.core.steps import whole_map
from chronicle_tui.storage.folder import Folder
from chronicle_tui.storage.records import Bundle, Head
from tests.support.campaigns import chronicles, perform
from tests.support.mending_hands import follow
from tests.support.player import Player, instructions, untrue_claims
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
FOLLOWED = Counter()  # over a whole run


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


class Evening:
    """It has a second box, on which the same group makes no mistake."""

    def __init__(self, seed, number, late, rng):
        kind, self.world, box, after, self.states = faultless(seed, number, late)
        self.naming, self.skipping = GROUPS[kind]
        self.box, self.as_ended, self.right_box = deepcopy(box), deepcopy(box), deepcopy(after)
        self.rng = self.box.rng = rng
        self.right = self.states[-1]
        self.box.told = self.as_ended.told = getattr(self.right_box, "told", {})
        self.mistake = None
        self.caveats, self.moves = [], []

    def player(self, box):
        return Player(box, self.naming, self.skipping)

    def open(self, library):
        bundle = Bundle(Head("A", "a"), (Game(self.world),))
        self.session = Session(Campaign(library.create(bundle)))

    def restart(self):
        self.session = Session(Campaign(Folder(self.session.campaign.folder.path)))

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
        elif question.topic is topics.TABLE:
            told = self.right.picked(topics.TABLE)
            marked = chronicle.write_down(
                state, question.decision(evolve(told, skip_cards=question.may_skip))
            )
            needed = whole_map.untold(marked) if state.step == 3 and not told.skip_cards else ()
            return question.decision(self.with_cards(told, needed, state))
        elif question.topic is topics.MAP_CARDS:
            return question.decision(
                self.with_cards(question.default, whole_map.untold(state), state)
            )
        self.as_ended.winner = self.box.winner
        box = self.as_ended if state.step <= 3 else self.box
        return question.decision(self.player(box).say(state, question))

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
        if self.mistake and question.topic is topics.REBUILD:
            piled = [card for pile in box.piles.values() for card in pile]
            cards = box.deck + piled + box.discards + box.advisers + box.facedown
            if not state.world.tallied:
                cards += [card for spot in box.map.values() for card in spot.denizens]
            return question.decision((sum(card not in VISIONS for card in cards),))
        return self.right_answer(state, question)

    # Going forward

    @property
    def finished(self):
        return self.session.number > self.world.game

    def play_to(self, step):
        """From the action that the step's screen has at hand."""
        self.box.misrecorded = bool(self.mistake)
        while not self.finished and self.session.step < step:
            shown = self.session.view(spoilers=False)
            decision = shown.question.decision(shown.question.default) if shown.ticked else None
            state, decision = self.session.state, decision or self.next_answer()
            self.session.decide(self.player(self.box).carry_out(state, decision, shown.ticked or 0))

    def tick_some(self):
        """Answer up to this step's work, and do part of it."""
        step = self.session.step
        while self.session.step == step and not chronicle.ask(self.session.state).acts:
            self.session.decide(self.next_answer())
        if self.session.step != step or self.session.view(spoilers=False).ticked:
            return
        draft = self.next_answer()
        lines = instructions(self.session.state, draft)
        ticked = self.rng.randint(1, len(lines))
        self.follow(lines[:ticked], f"step {step}")
        self.session.draft(draft, ticked, self.session.turn)

    def follow(self, lines, title):
        print(title, *lines, sep="\n  ")  # shown if the test fails
        follow(self.box, lines)

    def move(self, outcome, kind):
        FOLLOWED[kind] += 1
        FOLLOWED[f"{kind} midway"] += bool(self.session.view(spoilers=False).ticked)
        FOLLOWED[f"{kind} with moves"] += bool(outcome.moves)
        FOLLOWED[f"moves of {kind}"] += len(outcome.moves)
        self.caveats += outcome.caveats
        self.moves += outcome.moves
        self.follow([action.line for action in outcome.moves], kind)

    # Putting it right

    def realise(self):
        """Until step 6 has taken them, relics lie with whoever held them."""
        if self.mistake and self.mistake.topic is topics.WINNER:
            self.box.unseat(self.right.winner)
            if not Mending(self.session, spoilers=False).was.losers_relics_in:
                self.box.swap_relics()
        self.mistake, self.box.misnamed = None, {}

    def undo(self, step=None):
        outcome = undoing.work_out(self.session, step)
        self.move(outcome, "undos")
        outcome.undo()
        chores.finish(self.session, done=bool(outcome.moves))
        self.restart()

    def mend(self, topic, answer=None):
        mending = Mending(self.session, spoilers=False)
        asking = next(each for each in mending.changeable() if each.question.topic is topic)
        turn, answers, outcome = asking.turn, [], asking
        while not isinstance(outcome, Mend):
            state = mending.states[turn]
            if answers:
                state = amend.amend(mending.states, turn, answers, mending.was, mending.draft).state
            if answer and not answers:
                answers.append(outcome.question.decision(answer))
            else:
                answers.append(self.mended_answer(state, outcome.question, mending.was))
            assert answers.count(answers[-1]) < 3, f"asked for ever: {answers[-1]}"
            outcome = mending.work_out(turn, answers)
        self.move(outcome, "mends")
        outcome.keep()
        self.restart()

    def mended_answer(self, state, question, was):
        """Step 4's questions are about the piles as they were before it."""
        if question.topic in (topics.DRAW, topics.HEAL_SUIT, topics.HEAL_COUNT):
            box = deepcopy(self.box)
            box.archive += [SOME_OF[suit] for suit in was.added]
            suits = [SUIT[card] for card in box.dispossessed[: -was.removed or None]]
            box.largest = max(Suit, key=suits.count)
            box.added = [box.largest] * min(6, suits.count(box.largest))
            return question.decision(self.player(box).say(state, question))
        return self.right_answer(state, question)

    def mend_all(self):
        """A mend keeps the later choices, so those that the mistake swayed are mended next."""
        topic = self.mistake.topic
        self.realise()
        self.mend(topic)
        for later in (topics.OATH, topics.OFFER, topics.BUILD, topics.BUILD_SUIT):
            now = self.session.chronicle_so_far()[-1]
            if now.answer(later) and now.picked(later) != self.right.picked(later):
                self.mend(later)

    def check(self, same_archive=True):
        self.play_to(FINISHED)
        box, right, game = self.box, self.right_box, self.session.game
        self.restart()
        assert self.session.game == game
        assert list(untrue_claims(game.world, box.world())) == []
        assert (box.game, box.oath, box.citizens) == (right.game, right.oath, right.citizens)
        kept = {fate.to for fate in event(self.right, MapCleaned).fates}
        for slot, spot in box.map.items():
            due = right.map[slot]
            assert (spot.faceup, sorted(spot.cards)) == (due.faceup, sorted(due.cards))
            assert spot.name == due.name or slot not in kept
            assert len(spot.relics) == SITES[spot.name].relics * spot.faceup
        if same_archive:
            assert by_suit(box.archive) == by_suit(right.archive)
            assert len(box.dispossessed) == len(right.dispossessed)
            assert len(box.deck) == len(right.deck)
        assert box.boxed
        piles = (box.deck[:12], box.deck[12:30], box.deck[30:])
        assert [sum(card in VISIONS for card in pile) for pile in piles] == [2, 3, 0]
        pieces = Counter((*box.world().everything, *box.site_deck))
        assert {pieces[each] for each in (*DENIZENS, *RELICS, *VISIONS, *SITES)} == {1}
