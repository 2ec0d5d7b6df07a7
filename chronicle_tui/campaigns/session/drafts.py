"""The open question as it is shown: a half-made answer, or one given before, is its default."""

from typing import TYPE_CHECKING

from attrs import evolve

from chronicle_tui.core import chronicle, rounds, subjects, topics, view
from chronicle_tui.core.decisions import Decision, Key, Role
from chronicle_tui.core.questions import PickOne, Question
from chronicle_tui.core.work import Work

if TYPE_CHECKING:
    from chronicle_tui.campaigns.session import Session


class Drafts:
    def __init__(self, session: "Session") -> None:
        self.session = session
        # Half-made answers as they are on screen, legal or not, each with the state that it is for.
        self._held: dict[Key, tuple[Decision, object]] = {}

    @property
    def asked(self) -> Question:
        asked = chronicle.ask(self.session.state)
        assert asked is not None  # a finished Chronicle has become the next game
        return asked

    def shown(self, spoilers: bool) -> Question:
        asked = self.asked
        offered, held = self._offered(asked, spoilers), self._holding(asked)
        return evolve(offered, default=held.answer, unsure="") if held else offered

    def _offered(self, asked: Question, spoilers: bool) -> Question:
        record, journal = self.session.record, self.session.journal
        parked = (each for each in record.parked if each.key == asked.key and not each.correction)
        earlier = (subjects.carried(record.now, asked, each) for each in parked)
        seated = [Decision(topics.PLAYERS, journal.seated)] if journal.seated else []
        offers = (journal.begun, *journal.drafts, *earlier, *seated, *journal.remembered)
        if journal.play.round:
            asked = rounds.likely(asked, journal.play.round)
        return view.question(asked, filter(None, offers), spoilers)

    def _holding(self, asked: Question) -> Decision | None:
        held, state = self._held.get(asked.key, (None, None))
        return held if held and (state is self.session.state or asked.allows(held)) else None

    def draft(self, decision: Decision | None, ticked: int | None, turn: int) -> None:
        """Hold an answer so far, if anybody has begun one, and how much of its work is ticked."""
        session, asked = self.session, self.asked
        if turn != session.turn:
            return
        if decision:
            self._held[decision.key] = decision, session.state
        if session.campaign.read_only:
            return
        with session.campaign.change():
            if asked.acts:
                self._tick(ticked)
            if not isinstance(asked, PickOne):  # moving through a list is not worth a save
                self.keep()

    def _tick(self, ticked: int | None) -> None:
        """Hands act on the answer so far, which makes it part of the table's goal."""
        session, tables, record = self.session, self.session.tables, self.session.record
        if not (ticked or record.begun):
            return
        asked, shown = self.asked, self.shown(spoilers=False)
        typed = shown.decision(shown.default)
        # What is being typed may not be legal yet, and the ticks count all the same.
        drafts = (typed, evolve(typed, house_rule=True), record.at_work_on)
        draft = next(
            (d for d in drafts if d and not session.why_not(d)), asked.decision(asked.default)
        )
        begun = evolve(record, begun=record.giving(draft))
        table, since = tables.table(record.game), tables.since(record.game)
        work = Work.of(table, tables.goal_of(begun), since)
        ticked = work.ticked if ticked is None else min(ticked, len(work.actions))
        table = work.tables[ticked]
        if not (ticked or Work.of(table, tables.goal_of(evolve(record, begun=None))).left):
            begun = evolve(record, begun=None)
        session.now_has(begun)
        session.campaign.put(evolve(session.journal, begun=begun.at_work_on))
        tables.keep(table, work.tables[0] if ticked else None)

    def keep(self) -> None:
        """Save the half-made answer to offer next time. What was only offered is no answer."""
        session, asked = self.session, self.asked
        held = self._holding(asked)
        if held is None or session.campaign.read_only or not (session.begun and asked.allows(held)):
            return
        if all(held.answer != self._offered(asked, each).default for each in (False, True)):
            others = (each for each in session.journal.drafts if each.key != asked.key)
            session.campaign.put(evolve(session.journal, drafts=(held, *others)))

    def drop(self, *keys: Key) -> None:
        journal = self.session.journal
        for key in keys:
            self._held.pop(key, None)
        if any(each.key in keys for each in journal.drafts):
            drafts = tuple(each for each in journal.drafts if each.key not in keys)
            self.session.campaign.put(evolve(journal, drafts=drafts))

    def forget_findings(self) -> None:
        """After an undo, pieces will be dealt anew and counted anew."""
        if self.session.record.begun is None:
            keys = (*self._held, *(each.key for each in self.session.journal.drafts))
            self.drop(*(key for key in keys if key[0].role is Role.FOUND))
