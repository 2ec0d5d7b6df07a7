"""An open campaign. Every change to its record goes one way: it is worked out against the table,
and then saved whole, with what undo needs."""

from collections.abc import Sequence

from attrs import evolve

from chronicle_tui.campaigns.campaign import Campaign
from chronicle_tui.campaigns.session import commits, old_formats, records
from chronicle_tui.campaigns.session.commits import Revised
from chronicle_tui.campaigns.session.drafts import Drafts
from chronicle_tui.campaigns.session.tables import Tables
from chronicle_tui.core import chronicle, topics, view
from chronicle_tui.core.decisions import Decision, Given
from chronicle_tui.core.events import AS_WORDED, Event, warnings
from chronicle_tui.core.game import Game, Story
from chronicle_tui.core.oath.scene import Scene
from chronicle_tui.core.oath.terms import Boards, boards
from chronicle_tui.core.questions import Question
from chronicle_tui.core.refusal import Refusal
from chronicle_tui.core.revising import Asked, Reach, Record, Silent, revise
from chronicle_tui.core.ruleset import Ruleset
from chronicle_tui.core.state import State
from chronicle_tui.core.view import StepView
from chronicle_tui.core.work import Work
from chronicle_tui.history import stories
from chronicle_tui.storage.changes import Change
from chronicle_tui.storage.damage import Damage
from chronicle_tui.storage.folder import journal_file
from chronicle_tui.storage.kept import Cause
from chronicle_tui.storage.records import Journal


class Session:
    def __init__(self, campaign: Campaign) -> None:
        self.campaign = campaign
        self.tables, self.drafts = Tables(self), Drafts(self)
        self.peeked = False  # spoilers have been on
        self.warnings: list[str] = []  # of what the last change parked, or brought back
        self.resume()

    def resume(self) -> None:
        """Read the record afresh."""
        self._last: tuple[Game, Record] | None = None
        try:
            self.record = records.unfinished(self.campaign.head, self.game, self.journal)
        except Refusal as refusal:
            file = self.campaign.folder.file(journal_file(self.number))
            raise Damage(file, str(refusal).rstrip(".")) from None
        old_formats.upgrade(self)

    @property
    def game(self) -> Game:
        return self.campaign.latest

    @property
    def ruleset(self) -> Ruleset:
        return self.game.ruleset

    @property
    def number(self) -> int:
        return self.campaign.numbers[-1]

    @property
    def journal(self) -> Journal:
        return self.campaign.journal(self.number)

    @property
    def state(self) -> State:
        return self.record.now

    @property
    def step(self) -> int:
        return self.state.step

    @property
    def turn(self) -> int:
        return self.state.turn

    @property
    def begun(self) -> bool:
        return self.state.turn > 0

    @property
    def by_hand(self) -> bool:
        return self.game.world.table_deals

    @property
    def quick(self) -> bool:
        return self.campaign.head.quick

    @property
    def can_reopen(self) -> bool:
        return self.game.chronicle is not None and self.number - 1 in self.campaign.numbers

    @property
    def last(self) -> Record:
        """Of the Chronicle that made this game, with the corrections since."""
        if self._last is None or self._last[0] is not self.game:
            head, game = self.campaign.head, self.game
            try:
                before = self.campaign.game(self.number - 1) if self.can_reopen else None
                self._last = game, records.finished(head, game, before)
            except Refusal:  # its world can still be corrected
                self._last = game, records.finished(head, game, None)
        return self._last[1]

    def record_of(self, game: int) -> Record:
        return self.record if game == self.number else self.last

    @property
    def at_hand(self) -> Record:
        """The Chronicle under way, or else the last one."""
        return self.record if self.begun else self.last

    # What screens are shown

    def view(self, spoilers: bool) -> StepView:
        table, since = self.tables.table(self.number), self.tables.since(self.number)
        asked, story = self.question(spoilers), self.journal.story
        return view.step(self.state, asked, story, table, since, spoilers)

    def question(self, spoilers: bool) -> Question:
        return self.drafts.shown(spoilers)

    def scene(self, spoilers: bool) -> Scene:
        return view.scene(self.state, spoilers)

    def corrections(self, spoilers: bool) -> list[Question]:
        return [view.question(each, (), spoilers) for each in self.ruleset.corrections(self.state)]

    def why_not(self, decision: Decision) -> str:
        """The reason that a decision would be refused, if it would."""
        try:
            chronicle.write_down(self.state, decision)
        except Refusal as refusal:
            return str(refusal)
        return ""

    def problems(self) -> list[str]:
        return list(self.ruleset.box.problems(self.game.world))

    def seat(self, seats: Boards) -> None:
        self.campaign.put(evolve(self.journal, seated=boards(seats)))

    def story(self, number: int) -> Story:
        return self.campaign.story(number)

    def edit_story(self, number: int, story: Story) -> None:
        self.campaign.edit_story(number, story)

    # Going forward

    def decide(self, decision: Decision, turn: int | None = None) -> tuple[Event, ...]:
        """Answer the open question or correct the record. Returns what happened, less secrets."""
        self.campaign.ensure_writable()
        if turn is not None and turn != self.turn:
            raise chronicle.Stale("That question has already been answered.")
        record = self.last if chronicle.corrects_world(self.state, decision) else self.record
        given, after = record.giving(decision), record.after(decision)
        events = _events_since(record.now, after)
        if record.finished and after.world == record.now.world:
            self.warnings = []
        else:
            fresh = record if given.correction else record.without_earlier(decision.key)
            revised = self.revised(fresh, (*record.given, given), Reach.ONWARD, self.quick)
            commits.commit(self, revised, by_hands=not (given.correction or self.quick))
            self.drafts.drop(decision.key)
        return view.events(record.ruleset, (*events, *map(AS_WORDED, self.warnings)))

    def go_quick(self, quick: bool) -> None:
        with self.campaign.change():
            self.campaign.put(evolve(self.campaign.head, quick=quick))
            if quick and self.begun:
                revised = self.revised(self.record, self.record.given, Reach.ONWARD, quick)
                commits.commit(self, revised)

    def apply(self, text: str) -> None:
        """A result file's Chronicle, in place of any that is under way. Hands have done it all."""

        self.campaign.ensure_writable()
        results = self.ruleset.results
        result, written = results.read_result(text)
        old, was = self.record, self.journal.story
        story, replaced = stories.rewritten(was, written)
        story = commits.dated(story)
        first = chronicle.losing(old.states[0], self.tables.table(old.game).lost)
        performed = results.perform(first, result)
        revised = self.revised(old, [*map(Given, performed.decisions)], Reach.ONWARD)
        # What is doubtful in the file itself is in none of its answers.
        recorded = warnings(view.told(revised.new.now))
        doubts = [each for each in warnings(view.told(performed)) if each not in recorded]
        told_of = (story if stories.holds(story, was) else was, story)
        change = Change(old.game, old.given, revised.new.given, stories=told_of, whole=True)
        with self.campaign.change(Cause.APPLY):
            self.campaign.keep_the_rest(self.journal)
            self.campaign.put(evolve(self.journal, story=story, tables=(), since=None))
            old_formats.drop(self)
            commits.commit(self, revised, change, by_hands=True)
        self.warnings += (*doubts, *replaced)

    # The one way to another record

    def revised(
        self, record: Record, wanted: Sequence[Given], reach: Silent, quick: bool = False
    ) -> Revised:
        revised = self.work_out(record, wanted, reach, quick)
        assert isinstance(revised, Revised)
        return revised

    def work_out(
        self,
        record: Record,
        wanted: Sequence[Given],
        reach: Reach,
        quick: bool = False,
        found: Sequence[Decision] = (),
    ) -> Revised | Asked:
        """The new record is for the table as it will be once the moves are made. What those moves
        lose is known only from a first try. Hands need not check again what they have `found`."""
        table = self.tables.table(record.game).finding(*view.to_find(record.ruleset, found))
        lost, work = table.lost, None
        for _ in range(2):
            new = self._seated(record, revise(record, wanted, lost, reach, quick), reach, quick)
            if isinstance(new, Asked):
                return new
            if self.tables.by_hand(record.game):
                work = Work.of(table, self.tables.goal_of(new))
            if work is None or work.tables[-1].lost == lost:
                break
            lost = work.tables[-1].lost
        assert isinstance(new, Record)
        return Revised(record, new, table, work)

    def _seated(
        self, old: Record, new: Record | Asked, reach: Reach, quick: bool
    ) -> Record | Asked:
        """A group that has named its seats is not asked again which boards played."""
        seats = self.campaign.seats(old.game) if self.campaign.story(old.game).names else ()
        so_far, waiting = (new.record, new.waiting) if isinstance(new, Asked) else (new, ())
        asked = chronicle.ask(so_far.now) if seats and reach is not Reach.EXACTLY else None
        if not (asked and asked.topic is topics.PLAYERS and so_far.now.winner in seats):
            return new
        wanted = (*so_far.given, so_far.giving(asked.decision(seats)), *waiting)
        return revise(evolve(old, parked=so_far.parked), wanted, so_far.now.lost, reach, quick)

    def now_has(self, record: Record) -> None:
        """It has just been saved."""
        if record.finished:
            self.resume()
            self._last = self.game, record
        else:
            self.record = record


def _events_since(old: State, new: State) -> tuple[Event, ...]:
    if old.finished:
        return new.events
    events = new.pages[-1].events if new.step > old.step else new.events
    return tuple(each for each in events if each not in old.events)
