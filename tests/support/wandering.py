"""A random evening: a group that answers, ticks, undoes, redoes, changes its mind, switches ways,
runs commands and is killed, in any order."""

import itertools
import random
import shutil
from contextlib import suppress
from copy import deepcopy

import pytest
from attrs import evolve

from chronicle_tui.campaigns.campaign import Campaign
from chronicle_tui.campaigns.session import Session, owed_moves, undo_redo
from chronicle_tui.campaigns.session.sheet import Part, Sheet
from chronicle_tui.core import subjects
from chronicle_tui.core.oath.cards import known
from chronicle_tui.core.refusal import Refusal
from chronicle_tui.rulesets.base import topics
from chronicle_tui.rulesets.base.answers import MapTold, Ruler, SiteTold
from chronicle_tui.rulesets.base.cards import EDIFICES, SUIT, piece
from chronicle_tui.storage.folder import Folder
from tests.support.evening import GROUPS, faultless
from tests.support.group import FOLLOWED, Group
from tests.support.killing import Killed, sabotage
from tests.support.player import Player

CHANGEABLE = (topics.WINNER, topics.OATH, topics.OFFER, topics.WHOLE_MAP, topics.BUILD, topics.SUIT)


class Wandering(Group):
    def __init__(self, seed, kills=0.01):
        """`kills` is the share of changes that are first killed at each write."""
        self.rng = random.Random(seed)
        kind, world, box, *_ = faultless(seed % 4, seed // 4 % 18, late=seed % 3 == 0)
        naming, self.skipping = GROUPS[kind]
        super().__init__(world, deepcopy(box), naming)
        self.box.rng, self.box.began_as, self.kills = self.rng, set(box.citizens), kills
        self.as_ended = deepcopy(self.box)
        player, start = Player(self.as_ended, naming), type("Start", (), {"world": world})
        self.cards = {n: player.site(start, spot) for n, spot in self.as_ended.map.items()}
        self.box.told = self.as_ended.told

    def saving(self, change):
        """Now and then it is first killed at each of its writes, on a copy."""
        if self.rng.random() > self.kills:
            return change(self.session)
        path, before = self.session.campaign.folder.path, on_disk(self.session.campaign.folder.path)
        seen = []
        for at in itertools.count():
            copy = shutil.copytree(path, path.with_name(f"killed-{FOLLOWED['kills']}"))
            session = Session(Campaign(Folder(copy)))
            FOLLOWED["kills"] += 1
            with pytest.MonkeyPatch.context() as patch:
                hit = sabotage(patch, at, Killed())
                with suppress(Killed, Refusal):
                    change(session)
            session.campaign.folder.unlock()
            seen.append(on_disk(copy))
            shutil.rmtree(copy)
            if not hit:
                break
        assert all(each in (before, seen[-1]) for each in seen), "a kill left half of a change"
        return change(self.session)

    # Answers: facts are true, and choices are random

    def answer_to(self, state, question):
        rng, ended = self.rng, self.as_ended
        if subjects.found_by_hands(state, question.topic) and question.topic is not topics.MAP:
            return question.decision(self.finding(state, question))
        match question.topic:
            case topics.WINNER:
                return question.decision(rng.choice(ended.players))
            case topics.WHOLE_MAP:
                return question.decision(self.map_told(question))
            case topics.MAP_CARDS if not self.skipping or not question.may_skip:
                sites = (SiteTold(slot, self.cards[slot]) for slot, _ in question.default.rulers)
                return question.decision(evolve(question.default, sites=tuple(sites)))
            case topics.SITE:
                return question.decision(self.cards[question.slot])
            case topics.BUILD:
                legal = [o.value for o in question.options if not o.why_not]
                return question.decision(rng.choice([w for w in legal if self.suits(state, w)]))
            case topics.BUILD_SUIT:
                return question.decision(rng.choice(self.suits(state, state.picked(topics.BUILD))))
        ended.winner, ended.taste = state.winner, None
        return question.decision(Player(ended, self.naming).say(state, question))

    def map_told(self, question):
        faceup = [slot for slot, spot in self.as_ended.map.items() if spot.faceup]
        ruled = sorted(self.rng.sample(faceup, self.rng.randint(0, len(faceup))))
        rulers = tuple(Ruler(slot, self.rng.choice(question.among)) for slot in ruled)
        if self.skipping and question.may_skip:
            return MapTold(rulers, skip_cards=True)
        return MapTold(rulers, sites=tuple(SiteTold(slot, self.cards[slot]) for slot in ruled))

    def suits(self, state, work):
        """Those that this could really be built in."""
        if work is None or known(work.card):
            return [None]
        there = self.as_ended.map[work.slot].denizens
        told = self.as_ended.told if state.answer(topics.SITE, work.slot) else {}
        standing = {
            SUIT[piece(c)]
            for spot in self.as_ended.map.values()
            for c in spot.cards
            if c in EDIFICES
        }
        fitting = (c for c in there if told.get(c, "?Denizen") == work.card)
        return [SUIT[card] for card in fitting if SUIT[card] not in standing]

    # What the group does

    def go_on(self):
        session = self.session
        if owed_moves.leads(session) and self.rng.random() < 0.5 and self.work_ahead():
            return
        if owed_moves.leads(session):
            self.make_moves(self.rng.choice([1, 2, 5, 100]))
        elif self.finished:
            self.set_up(self.rng.choice([2, 100]))
        elif session.quick:
            question = session.drafts.asked
            unasked = subjects.needs_no_asking(session.state, question)
            decision = question.decision(question.default)
            decision = decision if unasked else self.answer_to(session.state, question)
            print("quickly", decision)
            self.saving(lambda session: session.decide(decision))
        else:
            decision = session.record.at_work_on or self.answer_to(
                session.state, session.drafts.asked
            )
            midway = session.drafts.asked.acts and self.rng.random() < 0.4
            self.work(decision, self.rng.randint(1, 4) if midway else None)

    def work_ahead(self):
        """On the quick way's page, some hands get ahead of the others."""
        for _ in range(self.rng.randint(1, 6)):
            work, owed = (
                owed_moves.at_hand(self.session),
                owed_moves.shown(self.session, spoilers=False),
            )
            later = range(work.ticked + 1, len(work.actions)) if owed.whole else ()
            free = [n for n in later if not (work.waits_for(n) or work.actions[n].asks)]
            if not free:
                return False
            index = self.rng.choice(free)
            self.follow([work.actions[index]])
            self.saving(lambda session, n=index: owed_moves.tick_early(session, n))
            FOLLOWED["ahead"] += 1
        return True

    def undo(self):
        if self.session.begun or self.finished:
            self.saving(undo_redo.undo)
            FOLLOWED["undos"] += 1

    def redo(self):
        if self.session.journal.undone:
            self.saving(undo_redo.redo)
            FOLLOWED["redos"] += 1

    def change_an_answer(self):
        lines = Sheet(self.session).view(False).lines
        keys = [e.key for e in lines if e.part is Part.ANSWER and e.key[0] in CHANGEABLE]
        if keys:
            self.change(self.rng.choice(keys), self.answer_to)
        return bool(keys)

    def call_a_change_off(self):
        if self.change_an_answer():
            self.make_moves(self.rng.randint(0, 6))
            self.undo()

    def switch_ways(self):
        self.saving(lambda session: session.go_quick(not session.quick))

    def run_a_command(self):
        self.restart()
        command = undo_redo.take_back_chronicle if self.finished else undo_redo.redo_chronicle
        try:
            self.saving(command)
            FOLLOWED["commands"] += 1
        except Refusal as refusal:
            assert "no Chronicle to redo" in str(refusal)
        self.restart()

    def wander(self, turns):
        weights = {
            self.go_on: 24, self.undo: 3, self.redo: 3, self.change_an_answer: 3,
            self.call_a_change_off: 1, self.switch_ways: 1, self.run_a_command: 1, self.restart: 2,
        }  # fmt: skip
        for act in self.rng.choices(list(weights), list(weights.values()), k=turns):
            print(act.__name__)
            act()
        while not self.finished or owed_moves.leads(self.session):
            self.go_on()


def on_disk(path):
    return Campaign(Folder(path)).bundle()
