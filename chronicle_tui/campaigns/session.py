"""The Chronicle under way: a sequence of states and a cursor, saved at every decision."""

from collections.abc import Sequence
from datetime import date
from typing import TYPE_CHECKING

from attrs import evolve

from chronicle_tui.campaigns import arriving, going_back, offers, own_words, replaying
from chronicle_tui.campaigns.campaign import Campaign
from chronicle_tui.campaigns.going_back import SECOND_LOOK, Undo
from chronicle_tui.campaigns.offers import Draft
from chronicle_tui.core import chronicle, view
from chronicle_tui.core.engine import topics
from chronicle_tui.core.engine.answers import Boards
from chronicle_tui.core.engine.decisions import Decision, Key
from chronicle_tui.core.engine.events import Event, Remark, Tone
from chronicle_tui.core.engine.questions import PickOne, Question
from chronicle_tui.core.engine.scene import Scene
from chronicle_tui.core.engine.state import State
from chronicle_tui.core.mending import corrections
from chronicle_tui.core.mending.census import Task, tasks
from chronicle_tui.core.pieces.audit import problems
from chronicle_tui.core.pieces.terms import FINISHED, Board, Refusal, boards
from chronicle_tui.core.record.game import Game, Story, next_game
from chronicle_tui.core.view import StepView
from chronicle_tui.storage.folder import Damage, journal_file
from chronicle_tui.storage.records import Journal

if TYPE_CHECKING:
    from chronicle_tui.core.result import Result

__all__ = ["SECOND_LOOK", "Session", "Undo"]


class Session:
    def __init__(self, campaign: Campaign) -> None:
        self.campaign = campaign
        self.peeked = False  # spoilers have been on
        self.warnings: list[str] = []  # of what the last decision, apply or redo could not keep
        self.resume()

    def resume(self) -> None:
        self._drafts: dict[Key, Draft] = {}
        game, journal = self.game, self.journal
        try:
            self.states = replaying.unfinished(game, self._secret, journal)
        except Refusal as refusal:
            file = self.campaign.folder.file(journal_file(journal.game))
            raise Damage(file, str(refusal).rstrip(".")) from None

    @property
    def _secret(self) -> str:
        return self.campaign.secret(self.number)

    @property
    def game(self) -> Game:
        return self.campaign.latest

    @property
    def journal(self) -> Journal:
        return self.campaign.journal(self.game.number)

    @property
    def state(self) -> State:
        return self.states[-1]

    @property
    def undone(self) -> tuple[Decision, ...]:
        return self.journal.undone

    @property
    def number(self) -> int:
        return self.game.number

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

    # What screens are shown

    def view(self, spoilers: bool) -> StepView:
        question = self.question(spoilers)
        draft = self._drafts.get(question.key)
        ticked = draft.ticked if draft else self.journal.ticked
        return view.step(self.state, question, self.journal.story, ticked, spoilers)

    def question(self, spoilers: bool) -> Question:
        asked = self._asked()
        shown, held = offers.shown(asked, self.journal, spoilers), self._held(asked)
        return evolve(shown, default=held.answer, unsure="") if held else shown

    def _held(self, asked: Question) -> Decision | None:
        draft = self._drafts.get(asked.key)
        return draft.fitting(asked, self.turn) if draft else None

    def _asked(self) -> Question:
        asked = chronicle.ask(self.state)
        assert asked is not None  # a finished Chronicle has become the next game
        return asked

    def scene(self, spoilers: bool) -> Scene:
        return view.table(self.state, spoilers)

    def corrections(self, spoilers: bool) -> list[Question]:
        return [view.question(each, (), spoilers) for each in corrections.available(self.state)]

    def why_not(self, decision: Decision) -> str:
        """The reason that a decision would be refused, if it would."""
        try:
            chronicle.write_down(self.state, decision)
        except Refusal as refusal:
            return str(refusal)
        return ""

    def census(self) -> list[Task]:
        return list(tasks(self.game.world))

    def problems(self) -> list[str]:
        return list(problems(self.game.world))

    def seat(self, seats: Boards) -> None:
        seated = Decision(topics.PLAYERS, boards((*seats, Board.CHANCELLOR)))
        others = (each for each in self.journal.remembered if each.key != seated.key)
        self.campaign.put(evolve(self.journal, remembered=(seated, *others)))

    # Half-made answers

    def draft(self, decision: Decision | None, ticked: int | None, turn: int) -> None:
        """Hold an answer so far, to be offered again whatever happens before it is given."""
        if turn != self.turn:
            return
        asked = self._asked()
        self._drafts[(decision or asked).key] = Draft(decision or self._held(asked), ticked, turn)
        journal = evolve(self.journal, ticked=ticked or None)
        # Moving through a list is not worth a save for each key.
        if journal != self.journal or not isinstance(asked, PickOne):
            self._save_draft(journal)

    def keep_draft(self) -> None:
        """On leaving, save the open question's half-made answer as the one to offer next time."""
        self._save_draft(self.journal)

    def _save_draft(self, journal: Journal) -> None:
        asked = self._asked()
        if self.begun and (held := self._held(asked)):
            journal = offers.with_draft(journal, asked, held)
        if journal != self.journal and not self.campaign.read_only:
            self.campaign.put(journal)

    # Going forward

    def decide(self, decision: Decision, turn: int | None = None) -> tuple[Event, ...]:
        """Commit one decision, and return what happened, without its secrets."""
        if due := going_back.correction_due(self.journal, decision):
            chronicle.decide(self.state, decision, turn)  # a refusal must change nothing
            self._commit(due)
            return self._commit(decision)
        return self._commit(decision, turn)

    def _commit(self, decision: Decision, turn: int | None = None) -> tuple[Event, ...]:
        self.campaign.ensure_writable()
        self.warnings = []
        if chronicle.corrects_world(self.state, decision):
            return self._correct_world(decision)
        state, events = chronicle.decide(self.state, decision, turn)
        if state.step == FINISHED:
            self._finish(state, self.journal.story)
        else:
            self.campaign.put(offers.with_answer(self.journal, decision))
            self.states.append(state)
            self._drafts.pop(decision.key, None)
        return view.events((*events, *(Remark(Tone.WARNING, text) for text in self.warnings)))

    def _correct_world(self, decision: Decision) -> tuple[Event, ...]:
        game, events = replaying.corrected(self.game, self._secret, decision)
        if game != self.game:
            self.campaign.put(game)
        if self.undone[:1] == (decision,):
            self.campaign.put(evolve(self.journal, decisions=self.undone[1:]))
        drafts = self._drafts
        self.resume()
        self._drafts = drafts
        return view.events(events)

    def _finish(self, state: State, story: Story) -> None:
        story = evolve(story, date=story.date or date.today().isoformat())
        game = next_game(self.game, state, story, self.journal.notes)
        self.warnings = arriving.add_next(self.campaign, game)
        self.peeked = False
        self.resume()

    def apply(self, told: "Result") -> None:
        """A whole Chronicle at once, in place of any that is under way."""
        from chronicle_tui.core.result import perform  # which the screens have no need of

        self.campaign.ensure_writable()
        story, replaced = own_words.rewritten(self.journal.story, told.story)
        self._finish(perform(self.states[0], told), story)
        self.warnings += replaced

    def redo(self) -> Decision:
        if not self.undone:
            raise Refusal("There is nothing to redo.")
        decision = self.undone[0]
        self._commit(decision)
        return decision

    def redo_chronicle(self) -> None:
        """Redo to the end of step 8, or not at all."""
        journal = self.journal
        try:
            game, state = replaying.redone(self.game, self._secret, journal.decisions)
        except Refusal as refusal:
            raise Refusal(f"The Chronicle no longer fits this world: {refusal}") from None
        if state.step != FINISHED:
            raise Refusal("There is no Chronicle to redo.")
        if game != self.game:
            self.campaign.put(game)
        self._finish(state, journal.story)

    # Going back

    @property
    def can_reopen(self) -> bool:
        return going_back.can_reopen(self.campaign)

    @property
    def can_undo(self) -> bool:
        return bool(self.state.turn or self.game.corrections) or self.can_reopen

    def plan_undo(self, step: int | None = None) -> Undo:
        """Back by one decision, or to the start of a step."""
        if not self.begun and self.game.corrections and step is None:
            return Undo(self.game.corrections.decisions[-1:])
        seated = bool(self.journal.story.names)
        return going_back.plan(self.chronicle_so_far(), step, self.by_hand, self.peeked, seated)

    def undo(self, plan: Undo) -> None:
        self.campaign.ensure_writable()
        if not plan.states:
            going_back.take_back_correction(self.campaign)
            self.resume()
            return
        going_back.undo(self.campaign, plan, self.begun)
        self.states = list(plan.states)
        self._drafts = {key: evolve(each, ticked=None) for key, each in self._drafts.items()}

    def take_back_chronicle(self) -> None:
        """The whole of the last finished Chronicle. It can be redone."""
        going_back.take_back_chronicle(self.campaign)
        self.resume()

    # Changing an earlier answer

    def chronicle_so_far(self) -> list[State]:
        """The states of the Chronicle under way, or else of the last one."""
        return self.states if self.begun else going_back.last_chronicle(self.campaign)

    @property
    def midway(self) -> bool:
        """Hands are midway through a step, so the table is as neither side of it has it."""
        return self.by_hand and self.step >= 3 and bool(self.journal.ticked)

    def replace_answers(self, states: Sequence[State], notes: Sequence[str]) -> None:
        self.campaign.put(offers.with_answers(self.journal, states[-1].decisions).noted(*notes))
        self.states = list(states)
        self._drafts = {
            key: evolve(each, ticked=None, turn=None) for key, each in self._drafts.items()
        }

    def replace_game(self, game: Game) -> None:
        self.campaign.put(game)
        self.resume()

    # The group's own words

    def story(self, number: int) -> Story:
        return self.campaign.story(number)

    def edit_story(self, number: int, story: Story) -> None:
        self.campaign.edit_story(number, story)

    def note(self, text: str) -> None:
        """Add a line to the history of the Chronicle under way, or else of the last one."""
        game = self.game
        if self.state.turn or game.chronicle is None:
            self.campaign.put(self.journal.noted(text))
        else:
            done = evolve(game.chronicle, notes=(*game.chronicle.notes, text))
            self.campaign.put(evolve(game, chronicle=done))
