"""The Chronicle under way: a sequence of states and a cursor, saved at every decision."""

from collections.abc import Iterable, Sequence
from datetime import date

from attrs import evolve, frozen

from chronicle_tui.campaigns.campaign import Campaign
from chronicle_tui.core import chronicle, result, view
from chronicle_tui.core.engine import topics
from chronicle_tui.core.engine.answers import Boards
from chronicle_tui.core.engine.decisions import Decision, Key
from chronicle_tui.core.engine.events import CardsAdded, Event, MapCleaned
from chronicle_tui.core.engine.questions import PickMany, Question, choices
from chronicle_tui.core.engine.scene import Scene
from chronicle_tui.core.engine.state import State
from chronicle_tui.core.mending import corrections
from chronicle_tui.core.mending.census import Task, tasks
from chronicle_tui.core.pieces.audit import problems
from chronicle_tui.core.pieces.terms import FINISHED, Board, Refusal, boards
from chronicle_tui.core.record.game import Corrections, Game, Story, next_game
from chronicle_tui.core.steps.s4_add_six_cards import three_two_one
from chronicle_tui.core.view import StepView
from chronicle_tui.storage.folder import Damage, journal_file
from chronicle_tui.storage.records import Journal

SECOND_LOOK = "A decision was undone after something hidden had been shown."


@frozen
class Undo:
    """What going back would take back. Its events have no secrets."""

    decisions: tuple[Decision, ...]
    events: tuple[Event, ...] = ()  # what hands have done since
    corrections: tuple[Decision, ...] = ()  # those of the decisions that nothing will ask again
    states: tuple[State, ...] = ()  # those that would remain; none for a correction between games
    revealing: bool = False


@frozen
class _Draft:
    """A half-made answer."""

    decision: Decision
    ticked: int | None
    turn: int


class Session:
    def __init__(self, campaign: Campaign) -> None:
        self.campaign = campaign
        self.peeked = False  # spoilers have been on
        self.resume()

    def resume(self) -> None:
        self._drafts: dict[Key, _Draft] = {}
        journal = self.journal
        try:
            self.states = self._replay(self.game, journal.decisions[: journal.cursor])
            if self.state.step == FINISHED:
                raise Refusal("cursor must come before the last decision of step 8")
        except Refusal as refusal:
            file = self.campaign.folder.file(journal_file(journal.game))
            raise Damage(file, str(refusal).rstrip(".")) from None

    def _replay(self, game: Game, decisions: Iterable[Decision]) -> list[State]:
        states = [chronicle.begin(game.world, self.campaign.head.secret, game.usual_players)]
        for index, decision in enumerate(decisions):
            try:
                if chronicle.corrects_world(states[-1], decision):
                    raise Refusal("A Chronicle starts with its winner.")
                states.append(chronicle.decide(states[-1], decision).state)
            except Refusal as refusal:
                raise Refusal(f"decisions[{index}] can't be made again. {refusal}") from None
        return states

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
        return self.journal.decisions[self.journal.cursor :]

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
        asked = chronicle.ask(self.state)
        assert asked is not None  # a finished Chronicle has become the next game
        shown, draft = view.question(asked, self._offers(), spoilers), self._drafts.get(asked.key)
        if draft and (draft.turn == self.turn or asked.allows(draft.decision)):
            return evolve(shown, default=draft.decision.answer, unsure="")
        return shown

    def _offers(self) -> tuple[Decision, ...]:
        """Earlier answers, the best first. An amended oath is better than the one first vowed."""
        oaths = [decision for decision in self.undone if decision.topic is topics.OATH]
        return (*oaths[-1:], *self.undone, *self.journal.remembered)

    def _offers_by_key(self) -> dict[Key, Decision]:
        return {each.key: each for each in reversed(self._offers())}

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

    def seating(self) -> PickMany[Board]:
        """Asked at setup. Its answer is offered again when the Chronicle needs it."""
        likely = self.campaign.seats(self.number) or self.game.usual_players
        default = boards((*likely, Board.CHANCELLOR))
        return PickMany(topics.PLAYERS, "Which boards will play?", choices(Board), default=default)

    def seat(self, seats: Boards) -> None:
        seated = Decision(topics.PLAYERS, boards((*seats, Board.CHANCELLOR)))
        others = (each for each in self.journal.remembered if each.key != seated.key)
        self.campaign.put(evolve(self.journal, remembered=(seated, *others)))

    # Half-made answers

    def draft(self, decision: Decision, ticked: int | None, turn: int) -> None:
        """Hold an answer so far, to be offered again whatever happens before it is given."""
        if turn == self.turn:
            self._drafts[decision.key] = _Draft(decision, ticked, turn)
            if (ticked or None) != self.journal.ticked and not self.campaign.read_only:
                self.keep_draft()
                self.campaign.put(evolve(self.journal, ticked=ticked or None))

    def keep_draft(self) -> None:
        """On leaving, save the open question's half-made answer as the one to offer next time."""
        asked = chronicle.ask(self.state)
        draft = self._drafts.get(asked.key) if asked and self.begun else None
        if not (asked and draft) or self.campaign.read_only:
            return
        if draft.decision != chronicle.default_answer(asked, self._offers()):
            offers = self._offers_by_key() | {asked.key: draft.decision}
            decisions, remembered = self.state.decisions, tuple(offers.values())
            self.campaign.put(evolve(self.journal, decisions=decisions, remembered=remembered))

    # Going forward

    def decide(self, decision: Decision, turn: int | None = None) -> tuple[Event, ...]:
        """Commit one decision, and return what happened, without its secrets."""
        swapped = next((d for d in self.journal.remembered if d.topic is topics.SWAPPED), None)
        if swapped and decision.topic is topics.DRAW and not self.state.answer(topics.SWAPPED):
            chronicle.decide(self.state, decision, turn)  # a refusal must change nothing
            self._commit(swapped)
            return self._commit(decision)
        return self._commit(decision, turn)

    def _commit(self, decision: Decision, turn: int | None = None) -> tuple[Event, ...]:
        self.campaign.ensure_writable()
        if chronicle.corrects_world(self.state, decision):
            return self._correct_world(decision)
        state, events = chronicle.decide(self.state, decision, turn)
        if state.step == FINISHED:
            self._finish(state, self.journal.story)
        else:
            self.campaign.put(self._journal_after(decision))
            self.states.append(state)
            self._drafts.pop(decision.key, None)
        return view.events(events)

    def _journal_after(self, decision: Decision) -> Journal:
        journal, undone = evolve(self.journal, ticked=None), self.undone
        if undone[:1] == (decision,):
            return evolve(journal, cursor=journal.cursor + 1)
        # A new answer ends the redo, but the answers after it are worth offering again.
        offers = self._offers_by_key()
        decisions = (*self.state.decisions, decision)
        return evolve(
            journal, decisions=decisions, cursor=len(decisions), remembered=tuple(offers.values())
        )

    def _correct_world(self, decision: Decision) -> tuple[Event, ...]:
        game, redone = self.game, self.undone[:1] == (decision,)
        world, events = chronicle.correct(game.world, self.campaign.head.secret, decision)
        if world != game.world:
            past = game.corrections or Corrections(game.world, ())
            past = evolve(past, decisions=(*past.decisions, decision))
            self.campaign.put(evolve(game, world=world, corrections=past))
        if redone:
            self.campaign.put(evolve(self.journal, decisions=self.undone[1:]))
        drafts = self._drafts
        self.resume()
        self._drafts = drafts
        return view.events(events)

    def _finish(self, state: State, story: Story) -> None:
        game = self.game
        story = evolve(story, date=story.date or date.today().isoformat())
        self.campaign.add([next_game(game, state, story, self.journal.notes)])
        self.campaign.retire_journal(game.number)
        self.peeked = False
        self.resume()

    def apply(self, told: result.Result) -> None:
        """A whole Chronicle at once, in place of any that is under way."""
        self.campaign.ensure_writable()
        self._finish(result.perform(self.states[0], told), told.story)

    def redo(self) -> Decision:
        if not self.undone:
            raise Refusal("There is nothing to redo.")
        decision = self.undone[0]
        self._commit(decision)
        return decision

    def redo_chronicle(self) -> None:
        """Redo to the end of step 8, or not at all."""
        try:
            state = self._replay(self.game, self.journal.decisions)[-1]
        except Refusal:
            state = self.state
        if state.step != FINISHED:
            raise Refusal("There is no Chronicle to redo.")
        self._finish(state, self.journal.story)

    # Going back

    @property
    def can_reopen(self) -> bool:
        return self.game.chronicle is not None and self.game.number - 1 in self.campaign.numbers

    @property
    def can_undo(self) -> bool:
        return bool(self.state.turn or self.game.corrections) or self.can_reopen

    def plan_undo(self, step: int | None = None) -> Undo:
        """Back by one decision, or to the start of a step."""
        game = self.game
        if self.state.turn:
            states = self.states
        elif game.corrections and step is None:
            return Undo(game.corrections.decisions[-1:])
        elif self.can_reopen and game.chronicle:
            states = self._replay(self.campaign.game(game.number - 1), game.chronicle.decisions)
        else:
            raise Refusal("There is nothing to undo.")
        now = states[-1]
        then = states[-2] if step is None else next((s for s in states if s.step == step), now)
        if then is now:
            raise Refusal("That step has nothing to take back.")
        revealing = not game.world.table_deals and (self.peeked or view.reveals(then, now))
        kept, taken = states[: then.turn + 1], now.decisions[then.turn :]
        events: list[Event] = []
        corrected = []
        for state, decision in zip(states[then.turn :], taken, strict=False):
            question = chronicle.ask(state)
            if question is not None and question.passable and question.key != decision.key:
                question, _ = chronicle.question_for(state, decision)
            if question is None or question.key != decision.key:
                corrected.append(decision)
            elif question.acts and now.step > state.step:
                events += view.events(now.pages[state.step].events)
            elif question.acts:  # hands have acted, though the step still has a question left
                events += view.preview(state, decision, spoilers=False).events
        return Undo(taken, tuple(events), tuple(corrected), tuple(kept), revealing)

    def undo(self, plan: Undo) -> None:
        self.campaign.ensure_writable()
        if not plan.states:
            self._uncorrect()
            return
        cursor, notes = plan.states[-1].turn, [SECOND_LOOK] * plan.revealing
        if self.state.turn:
            self.campaign.put(_noted(evolve(self.journal, cursor=cursor, ticked=None), notes))
        else:
            self._reopen(cursor, notes)
        self.states = list(plan.states)
        self._remember_swap(plan)
        self._drafts = {key: evolve(each, ticked=None) for key, each in self._drafts.items()}

    def _remember_swap(self, plan: Undo) -> None:
        """Once the deck is rebuilt, other cards go back to the Archive than came from it. The
        record is told when step 4 is done anew, so that a plain redo still changes nothing."""
        added = next((event for event in plan.events if isinstance(event, CardsAdded)), None)
        if added and self.by_hand and any(each.topic is topics.REBUILD for each in self.undone):
            earlier = (d.answer for d in self.journal.remembered if d.topic is topics.SWAPPED)
            suits = dict.fromkeys((*next(earlier, ()), *three_two_one(added.suit)))
            swapped = Decision(topics.SWAPPED, tuple(suits))
            self.campaign.put(evolve(self.journal, remembered=(swapped, *self.journal.remembered)))

    def take_back_chronicle(self) -> None:
        """The whole of the last finished Chronicle. It can be redone."""
        game = self.game
        if not self.can_reopen or not game.chronicle:
            imported = f"Game {game.number} was imported, and undo doesn't remove it."
            raise Refusal(imported if game.seed else "There is no finished Chronicle to undo.")
        shown = any(isinstance(e, MapCleaned) and e.flipped for e in game.chronicle.events)
        self._reopen(0, [SECOND_LOOK] * (shown and not game.world.table_deals))
        self.resume()

    def _reopen(self, cursor: int, notes: Sequence[str]) -> None:
        game, ahead = self.game, self.journal
        assert game.chronicle is not None
        self.campaign.game(game.number - 1)  # never go back to a damaged game
        done = game.chronicle
        journal = Journal(
            game.number - 1, done.decisions, cursor, (), done.notes, game.previous.story
        )
        # In this order, a crash at any point leaves the campaign either before or after.
        self.campaign.put(_noted(journal, notes))
        self.campaign.withdraw_latest()
        if game.corrections:
            decisions = (*game.corrections.decisions, *ahead.decisions)
            self.campaign.put(evolve(ahead, decisions=decisions, cursor=0))

    def _uncorrect(self) -> None:
        game = self.game
        assert game.corrections is not None
        world, (*kept, last) = game.corrections.original, game.corrections.decisions
        for decision in kept:
            world, _ = chronicle.correct(world, self.campaign.head.secret, decision)
        past = evolve(game.corrections, decisions=tuple(kept)) if kept else None
        self.campaign.put(evolve(game, world=world, corrections=past))
        self.campaign.put(evolve(self.journal, decisions=(last, *self.undone)))
        self.resume()

    # Changing an earlier answer

    def chronicle_so_far(self) -> list[State]:
        """The states of the Chronicle under way, or else of the last one."""
        game = self.game
        if self.begun:
            return self.states
        if not (self.can_reopen and game.chronicle):
            return []
        return self._replay(self.campaign.game(game.number - 1), game.chronicle.decisions)

    @property
    def midway(self) -> bool:
        """Hands are midway through a step, so the table is as neither side of it has it."""
        return self.by_hand and self.step >= 3 and bool(self.journal.ticked)

    def replace_answers(self, states: Sequence[State], notes: Sequence[str]) -> None:
        decisions, remembered = states[-1].decisions, tuple(self._offers_by_key().values())
        journal = evolve(
            self.journal,
            decisions=decisions,
            cursor=len(decisions),
            remembered=remembered,
            ticked=None,
        )
        self.campaign.put(_noted(journal, notes))
        self.states = list(states)
        self._drafts = {
            key: evolve(each, ticked=None, turn=-1) for key, each in self._drafts.items()
        }

    def replace_game(self, game: Game) -> None:
        self.campaign.put(game)
        self.resume()

    # The group's own words

    def story(self, number: int) -> Story:
        if number == self.game.number:
            return self.journal.story
        return self._game_after(number).previous.story

    def edit_story(self, number: int, story: Story) -> None:
        if number == self.game.number:
            self.campaign.put(evolve(self.journal, story=story))
        else:
            after = self._game_after(number)
            self.campaign.put(evolve(after, previous=evolve(after.previous, story=story)))

    def _game_after(self, number: int) -> Game:
        if number + 1 not in self.campaign.numbers:
            raise Refusal(
                f"Game {number + 1} is not on record, and it keeps game {number}'s story."
            )
        return self.campaign.game(number + 1)

    def note(self, text: str) -> None:
        """Add a line to the history of the Chronicle under way, or else of the last one."""
        game = self.game
        if self.state.turn or game.chronicle is None:
            self.campaign.put(_noted(self.journal, [text]))
        else:
            done = evolve(game.chronicle, notes=(*game.chronicle.notes, text))
            self.campaign.put(evolve(game, chronicle=done))


def _noted(journal: Journal, notes: Iterable[str]) -> Journal:
    return evolve(journal, notes=tuple(dict.fromkeys((*journal.notes, *notes))))
