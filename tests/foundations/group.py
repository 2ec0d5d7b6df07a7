"""A group at a simulated box. It chooses at random, and tells the app only what it can see."""

import random

from chronicle_tui.campaigns.campaign import Campaign
from chronicle_tui.campaigns.session import Session, owed_moves, undo_redo
from chronicle_tui.campaigns.session.sheet import Part, Sheet
from chronicle_tui.core import chronicle, view
from chronicle_tui.core.decisions import Decision, Role
from chronicle_tui.core.game import Game, Story, next_game
from chronicle_tui.core.moves import moves
from chronicle_tui.core.oath.cards import SOME_DENIZEN, known
from chronicle_tui.core.oath.terms import Suit
from chronicle_tui.core.questions import PickOne
from chronicle_tui.core.refusal import Refusal
from chronicle_tui.rulesets.foundations import LINEAGES, RULESET, order, topics
from chronicle_tui.rulesets.foundations.answers import Row
from chronicle_tui.rulesets.foundations.cards import CATALOGUE, SPECIAL, WHILE_JUDGING
from chronicle_tui.rulesets.foundations.checklists.table import Table
from chronicle_tui.rulesets.foundations.words.labels import points_label
from chronicle_tui.rulesets.foundations.world import End
from chronicle_tui.storage.folder import Folder
from chronicle_tui.storage.records import Bundle, Head
from tests.foundations.box import CHANCELLOR, CITIZEN, Box
from tests.foundations.hands import follow
from tests.foundations.table import new_box
from tests.support.group import open_work

WHOSE = {topic: card for card, topic in topics.HOLDER.items()}


class Group:
    """It plays on the core. `naming` is how often it names a card; without, it skips the forms."""

    def __init__(self, seed, naming=1.0, packs=(), special=True):
        self.rng, self.naming = random.Random(seed), naming
        self.box, self.games = Box(self.rng, packs, special), [Game(new_box(packs))]
        self.heard = ""
        self.taste = self.rng.sample(list(Suit), 3)  # which runs these stacks short

    def follow(self, actions, state=None):
        if state:  # nobody needs telling whose the sites are
            kept, iron = state.said(topics.KEPT), bool(state.iron_hand)
            self.box.imperial_slots = [n for n in self.box.ended if (n in kept) != iron]
        for action in actions:
            print("  ", action.line)  # shown if the test fails
            follow(self.box, action.line)
            self.heard += action.line

    def pick_seats(self):
        rng, box = self.rng, self.box
        stay = [board for board in box.players if rng.random() < 0.6]
        others = rng.sample([board for board in LINEAGES if board not in stay], 1)
        seated = {*stay, *others} if len(stay) < 6 else {*stay}
        while len(seated) < 2:
            seated.add(rng.choice(LINEAGES))
        box.seats = tuple(board for board in LINEAGES if board in seated)
        return box.seats

    def play_a_game(self):
        game, seats = self.games[-1], self.pick_seats()
        self.follow(RULESET.checklists.setup_actions(view.game(game, False), seats, False))
        self.box.play()
        state, table = chronicle.begin(game.world, ""), Table(game.number)
        while asked := chronicle.ask(state):
            decision = self.answer(state, asked)
            if asked.acts:
                made = moves(table, view.goal(state, decision, spoilers=False))
                self.follow(made.actions, state)
                table, decision = made.table, self.as_found(state, asked, decision)
            state = chronicle.decide(state, decision).state
        self.games.append(next_game(game, state, Story("2026-01-01")))
        if self.rng.random() < 0.5:
            self.follow(RULESET.checklists.close_the_lid())
        self.check(state.world)
        return state

    # Answering

    def answer(self, state, question):
        decision = question.decision(self.say(state, question))
        print("answer", decision)
        return decision

    def as_found(self, state, question, decision):
        counted = question.topic in (topics.RELIQUARY, topics.COUNT)
        return self.answer(state, question) if counted else decision

    def say(self, state, question):
        box, rng, topic = self.box, self.rng, question.topic
        players = tuple(box.judged)  # the next setup may have seated others
        legal = [each.value for each in getattr(question, "options", ()) if not each.why_not]
        if topic in WHOSE:
            held = (b for b in players if WHOSE[topic] in (*box.judged[b], *box.fell[b]))
            return next(held, players[0])
        match topic:
            case topics.WINNER:
                return rng.choice(players)
            case topics.PLAYERS:
                return players
            case topics.SAME_ROLES:
                return box.began_as == box.ended_as
            case topics.CHANCELLOR:
                return next((b for b in players if box.ended_as[b] == CHANCELLOR), None)
            case topics.CITIZENS:
                return tuple(b for b in players if box.ended_as[b] == CITIZEN)
            case topics.OATH_AT_END:
                return box.last_oath if box.last_oath in legal else None
            case topics.RIVALS:
                return (box.rivals,)
            case topics.ATLAS_END:
                mixed = len({*box.ends}) > 1
                return End.MIXED if mixed else self.recalled(box.ends[0])
            case topics.ENDS:
                return tuple(map(self.recalled, box.ends))
            case topics.SITES:
                return tuple(filter(None, (self.site(row.slot) for row in question.rows)))
            case topics.LEGACIES:
                rows = (Row(LINEAGES.index(b) + 1, cards) for b, cards in box.judged.items())
                return tuple(rows) if self.naming else ()
            case topics.ALTERED:
                return box.remembered.setdefault("altered", tuple(sorted(box.altered)))
            case topics.SPECIAL:
                return self.special()
            case topics.CHRONICLED:
                return tuple(rng.randint(0, 2) for _ in question.labels)
            case topics.OFFER:
                return tuple(board for board in legal if rng.random() < 0.3)
            case topics.WOKEN:
                return tuple(card for card in legal if any(card in c for c in box.fell.values()))
            case topics.KEPT:
                return tuple(sorted(rng.sample(legal, rng.randint(1, len(legal)))))
            case topics.SPARED:
                at = {card: slot for slot, spot in box.ended.items() for card in spot.cards}
                powers = [card for card in SPECIAL if state.has(card)]
                return tuple(card for card in legal if box.stays(at.get(card), card, powers))
            case topics.BUILD:
                return rng.choice([None, *(n for n in legal if n in box.plans and n in state.kept)])
            case topics.EDIFICE:
                return box.plans[state.picked(topics.BUILD)][1:] * (rng.random() < self.naming)
            case topics.BURIED:
                card = box.plans[state.picked(topics.BUILD)][0]
                return next((c for c in CATALOGUE.descriptions(card) if c in legal), None)
            case topics.DISCARDED:
                return tuple(card for card in legal if card in box.hated)
            case topics.RELIQUARY:
                return (len(box.reliquary),)
            case topics.SCORE:
                return (rng.randint(0, 5), *[0] * (len(question.labels) - 2), rng.randint(0, 1))
            case topics.LOYAL:
                return (rng.randint(0, 1),)
            case topics.SUITS:
                return tuple(self.taste if rng.random() < 0.7 else rng.sample(list(Suit), 3))
            case topics.SHORT:
                draws = zip(state.said(topics.SUITS), (3, 2, 1), strict=True)
                return any(self.in_stack(suit) < count for suit, count in draws)
            case topics.DRAWN:
                draws = zip(state.said(topics.SUITS), (3, 2, 1), strict=True)
                return (sum(min(self.in_stack(suit), count) for suit, count in draws),)
            case topics.COUNT:
                return (len(box.deck),) * (rng.random() < 0.5)
        return rng.choice(legal) if isinstance(question, PickOne) else question.default

    def in_stack(self, suit):
        """Before this Chronicle's draw."""
        return len(self.box.stacks[suit]) + self.box.remembered.get(suit, 0)

    def recalled(self, end):
        return End.UNKNOWN if self.naming < 1 and self.rng.random() < 0.1 else End(end)

    def site(self, slot):
        spot, rng = self.box.ended[slot], self.rng
        name = (spot.name,) * (rng.random() < self.naming)
        if rng.random() >= self.naming * 1.5:
            return name and Row(slot, name, whole=False)
        vague = [card for card in spot.denizens if rng.random() >= self.naming]
        return Row(slot, (*name, *(SOME_DENIZEN if c in vague else c for c in spot.cards)))

    def special(self):
        active = [card for cards in self.box.judged.values() for card in cards]
        there = [card for spot in self.box.ended.values() for card in spot.cards]
        return tuple(c for c in (*active, *there) if c in SPECIAL and c not in WHILE_JUDGING)

    # The record must claim nothing that is untrue

    def check(self, world):
        box, told = self.box, world.box
        box.check_pieces()
        assert list(RULESET.box.problems(world)) == []
        assert box.having(CHANCELLOR) == (world.chancellor,)
        assert (box.having(CITIZEN), box.oath) == (world.citizens, world.oath)
        assert box.altered == {*told.altered}
        assert len(world.atlas) == len(box.past_the_divider)
        for site, spot in zip((*world.kept, *world.atlas), box.sites, strict=True):
            assert not known(site.name) or site.name == spot.name
            assert not site.counted or len(site.denizens) == len(spot.denizens), (site, spot)
            if site.sure:
                assert len(site.cards) == len(spot.cards), (site, spot)
                assert {*filter(known, site.cards)} <= {*spot.cards}, (site, spot)
        assert world.deck in (None, len(box.deck))
        assert told.stacks in (None, tuple(len(box.stacks[suit]) for suit in Suit))
        assert told.stacked == sum(map(len, box.stacks.values()))
        assert (told.dispossessed, told.reliquary) == (len(box.dispossessed), len(box.reliquary))
        for each in told.lineages:
            assert each.advisers == len(box.starting[each.board])
            assert each.relics == len(box.kept_relics[each.board])
            assert not self.naming or sorted(each.active) == sorted(box.active[each.board])
        assert len(box.pad) == world.game - 1
        assert not world.pad or box.pad[-1] == points_label(world.pad[-1].points)


class Evening(Group):
    """The same group with the app open, where it changes its mind."""

    def open(self, library, quick):
        bundle = Bundle(Head("A", "a"), tuple(self.games[-2:]))
        self.session = Session(Campaign(library.create(bundle)))
        self.session.go_quick(quick)
        self.number = self.session.number
        self.set_up()
        self.box.play()

    def restart(self):
        self.session.campaign.folder.unlock()
        self.session = Session(Campaign(Folder(self.session.campaign.folder.path)))

    @property
    def finished(self):
        return self.session.number > self.number

    @property
    def record(self):
        return self.session.record_of(self.number)

    def set_up(self, ticks=100):
        session = self.session
        session.seat(self.pick_seats())
        if session.game.world.kept and self.rng.random() < 0.5:
            session.decide(Decision(topics.FILLED_FROM, self.rng.choice(list(End)[:2])))
        actions = session.tables.setup()[:ticks]
        self.follow(actions)
        session.tables.tick_setup(len(actions))

    def go_on(self, until=order.FINISHED, ticks=None):
        """To a step, and then perhaps some way into its work."""
        while not self.finished and (self.session.step < until or ticks):
            session = self.session
            state, asked = session.state, session.drafts.asked
            decision = session.record.at_work_on or self.answer(state, asked)
            if asked.acts and not session.quick:
                work = open_work(session, decision)
                if session.step >= until:
                    self.follow(work.left[:ticks], state)
                    ticked = work.ticked + len(work.left[:ticks])
                    return session.drafts.draft(decision, ticked, session.turn)
                self.follow(work.left, state)
                decision = self.as_found(state, asked, decision)
            elif session.quick and session.step >= until:
                return None
            if asked.topic is topics.TURNED_BACK and decision.answer and not session.quick:
                assert "turn it now" in asked.hint
                self.box.altered.remove(decision.answer)
            session.decide(decision)
            if owed_moves.leads(self.session) and not self.finished:
                self.make_moves()
        return self.make_moves(ticks or 1000)

    def make_moves(self, most=1000):
        """Those that are owed, one tick at a time."""
        while most and owed_moves.leads(self.session):
            owed = owed_moves.shown(self.session, spoilers=False)
            if owed.ticked == len(owed.actions):
                owed_moves.finish(self.session)
                continue
            finding = owed.findings.get(owed.ticked)
            self.follow([owed.actions[owed.ticked]], self.record.now)
            if not (finding and self.tell(finding.question, owed.ticked)):
                owed_moves.tick(self.session, owed.ticked + 1)
            most -= 1

    def tell(self, question, ticked):
        """Whether what hands found was news."""
        record = self.record
        place = next(n for n, each in enumerate(record.given) if each.key == question.key)
        decision = self.answer(record.states[place], question)
        if decision == record.given[place].decision:
            return False
        try:
            owed_moves.found(self.session, self.number, decision)
        except Refusal as refusal:
            assert "on the sheet" in str(refusal)
            owed_moves.tick(self.session, ticked + 1)
            self.change(decision.key, decision)
        return True

    def undo(self, times):
        """But not a true finding, which would only make the record wrong."""
        for _ in range(times):
            if not self.record.now.turn:
                return
            change = undo_redo.undo(self.session)
            print("undo", change.after)
            if change.before and change.before[0].key[0].role is Role.FOUND:
                undo_redo.redo(self.session)
                return

    def redo(self):
        try:
            while self.session.journal.undone:
                undo_redo.redo(self.session)
        except Refusal:  # an answer named a card that a shuffle has lost
            assert self.record.now.lost.sites

    def change(self, key, decision=None):
        """On the sheet, with any question that the change raises."""
        sheet = Sheet(self.session)
        line = next(each for each in sheet.view(False).lines if each.key == key)
        while line:
            editable = sheet.editable(line)
            sheet.answer(line, decision or self.answer(editable.state, editable.question))
            decision = None
            line = next((each for each in sheet.view(False).lines if each.part is Part.OPEN), None)
        sheet.accept()

    def choices(self):
        return [each.key for each in self.record.given if each.key[0] in CHOICES]


CHOICES = (
    topics.WINNER, topics.WORLD_TASK, topics.BEACON_TASK, topics.OFFER, topics.KEPT, topics.BUILD,
    topics.SCORE, topics.OATH, topics.LOYAL, topics.BRIGHT, topics.SUITS, topics.TURNED_BACK,
)  # fmt: skip
