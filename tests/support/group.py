"""A group at a simulated box, with the app open. Its hands follow only the words that are shown,
and it tells the app only what it can see."""

from collections import Counter

from chronicle_tui.campaigns.campaign import Campaign
from chronicle_tui.campaigns.session import Session, owed_moves
from chronicle_tui.campaigns.session.sheet import Part, Sheet
from chronicle_tui.core import view
from chronicle_tui.core.game import Game
from chronicle_tui.core.oath.cards import SOME_SITE, VISIONS
from chronicle_tui.core.oath.terms import Suit
from chronicle_tui.core.work import Work
from chronicle_tui.rulesets.base import topics
from chronicle_tui.rulesets.base.answers import Draw
from chronicle_tui.rulesets.base.cards import DENIZENS, RELICS, SITES, SUIT
from chronicle_tui.rulesets.base.steps import s3_clean_up_map
from chronicle_tui.rulesets.base.steps.s4_add_six_cards import three_two_one
from chronicle_tui.storage.folder import Folder
from chronicle_tui.storage.records import Bundle, Head
from tests.support import setup_hands
from tests.support.going_back_hands import follow
from tests.support.player import untrue_claims

FOLLOWED = Counter()  # over a whole run


def open_work(session, decision):
    """The open step's checklist for this answer, as its screen has it."""
    shown = session.view(spoilers=False)
    goal = view.at_work(shown.goal, shown.foresee(decision), shown.step)
    return Work.of(shown.table, goal, shown.since)


class Group:
    def __init__(self, world, box, naming):
        self.world, self.box, self.naming = world, box, naming
        self.moves = []

    def open(self, library):
        bundle = Bundle(Head("A", "a"), (Game(self.world),))
        self.session = Session(Campaign(library.create(bundle)))

    def restart(self):
        self.session.campaign.folder.unlock()
        self.session = Session(Campaign(Folder(self.session.campaign.folder.path)))

    def saving(self, change):
        """Every change to the campaign passes here."""
        return change(self.session)

    @property
    def finished(self):
        return self.session.number > self.world.game

    @property
    def record(self):
        return self.session.record_of(self.world.game)

    def follow(self, actions):
        self.box.take_for_winner(self.record.now.picked(topics.WINNER) or self.box.winner)
        for action in actions:
            print("  ", action.line)  # shown if the test fails
            follow(self.box, [action.line])
        FOLLOWED["moves"] += len(actions)

    # What hands find

    def finding(self, state, question):
        box = self.box
        match question.topic:
            case topics.BOARDS:
                return tuple(sorted(box.began_as, key=list(type(box.winner)).index))
            case topics.MAP:
                spots = (box.map.get(slot) for slot in s3_clean_up_map.plan(state).flipped)
                named = self.naming == 1
                return tuple(s.name if s and s.faceup and named else SOME_SITE for s in spots)
            case topics.DRAW if self.session.tables.table(self.world.game).has("healed"):
                return question.default  # nobody can tell any longer
            case topics.DRAW:
                held = Counter(map(SUIT.get, box.archive))
                held += Counter(self.session.tables.table(self.world.game).added)
                due = three_two_one(Suit(state.picked(topics.SUIT)))
                return Draw.ADD if all(held[s] >= n for s, n in due.items()) else Draw.HEAL
            case topics.HEAL_SUIT:
                return box.largest
            case topics.HEAL_COUNT:
                return (box.healed_with,)
            case topics.ADDED:
                return tuple(box.added) if len(box.added) == 6 or box.added else ()
            case topics.REMOVE:
                return (min(6, len(box.discards) + sum(map(len, box.others.values()))),)
            case topics.REMOVED:
                return tuple(box.removed)
        piled = [card for pile in box.piles.values() for card in pile]
        cards = box.deck + piled + box.discards + box.advisers + box.facedown
        cards += [card for held in box.others.values() for card in held]
        return (sum(card not in VISIONS for card in cards),)

    def _tell(self, finding):
        question, record = finding.question, self.record
        place = next(n for n, each in enumerate(record.given) if each.key == question.key)
        decision = question.decision(self.finding(record.states[place], question))
        if decision == record.given[place].decision:
            return False
        print("found", decision)
        self.saving(lambda session: owed_moves.found(session, self.world.game, decision))
        return True

    def make_moves(self, most=1000):
        """Those that are owed, one tick at a time."""
        while most and (owed := owed_moves.shown(self.session, spoilers=False)):
            if owed.ticked == len(owed.actions):
                self.saving(owed_moves.finish)
                continue
            action, finding = owed.actions[owed.ticked], owed.findings.get(owed.ticked)
            if finding and action.asks is topics.REMOVE and self._tell(finding):
                self.saving(lambda session, n=owed.ticked: owed_moves.tick(session, n))
                continue
            self.follow([action])
            self.moves.append(action)
            if not (finding and action.asks is not topics.REMOVE and self._tell(finding)):
                self.saving(lambda session, n=owed.ticked + 1: owed_moves.tick(session, n))
            most -= 1

    def work(self, decision, ticks=None):
        """Do the open step's work for this answer and give it, or else only tick some of it."""
        session = self.session
        asked = session.drafts.asked
        if asked.acts:
            work = open_work(session, decision)
            self.follow(work.left[:ticks])
            ticked = work.ticked + len(work.left[:ticks])
            if asked.topic in (topics.MAP, topics.REBUILD):
                decision = asked.decision(self.finding(session.state, asked))
            if ticks is not None:
                self.saving(lambda session: session.drafts.draft(decision, ticked, session.turn))
                return
        print("answer", decision)
        self.saving(lambda session: session.decide(decision))

    def change(self, key, answer_to):
        """On the sheet. `answer_to(state, question)` gives that answer, and any that it raises."""
        sheet, given = Sheet(self.session), []
        line = next(each for each in sheet.view(False).lines if each.key == key)
        while line:
            editable = sheet.editable(line)
            given.append(answer_to(editable.state, editable.question))
            print("sheet", given[-1])
            assert given.count(given[-1]) < 3, f"asked for ever: {given[-1]}"
            sheet.answer(line, given[-1])
            line = next((each for each in sheet.view(False).lines if each.part is Part.OPEN), None)
        shown = sheet.view(False)

        def accept(session):
            sheet.session = session
            sheet.accept()

        self.saving(accept)
        FOLLOWED["changes"] += 1
        return shown

    def set_up(self, ticks=100):
        tables = self.session.tables
        ticked = tables.setup_ticked() or 0
        actions = tables.setup()[ticked : ticked + ticks]
        self.follow(actions)
        self.saving(lambda session: session.tables.tick_setup(ticked + len(actions)))

    def check_box(self):
        box, game = self.box, self.session.game
        self.restart()
        assert self.session.game == game and owed_moves.sentences(self.session) == []
        assert list(untrue_claims(game.world, box.world())) == []
        for spot in box.map.values():
            assert len(spot.relics) == SITES[spot.name].relics * spot.faceup
        assert box.boxed or "map" in box.set_up
        piles = (box.deck[:12], box.deck[12:30], box.deck[30:])
        assert [sum(card in VISIONS for card in pile) for pile in piles] == [2, 3, 0]
        on_top = box.relic_deck[: len(box.on_top)]
        assert sorted(on_top) == sorted(box.owned[game.previous.winner] + box.reliquary)
        pieces = Counter((*box.world().everything, *box.site_deck))
        assert {pieces[each] for each in (*DENIZENS, *RELICS, *VISIONS, *SITES)} == {1}
        self.set_up()
        setup_hands.check_setup(box, game.world.mapped)
