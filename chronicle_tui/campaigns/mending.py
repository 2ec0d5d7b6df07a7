"""Changing an earlier answer of the Chronicle under way, or of the one just finished."""

from collections.abc import Callable, Sequence
from functools import partial

from attrs import evolve, frozen

from chronicle_tui.campaigns import at_work
from chronicle_tui.campaigns.arriving import about
from chronicle_tui.campaigns.session import SECOND_LOOK, Session
from chronicle_tui.core import amend, chronicle, view
from chronicle_tui.core.engine import topics
from chronicle_tui.core.engine.decisions import Decision
from chronicle_tui.core.engine.events import Event
from chronicle_tui.core.engine.questions import Question
from chronicle_tui.core.engine.scene import Scene
from chronicle_tui.core.engine.state import State
from chronicle_tui.core.mending.carrying import follow_site
from chronicle_tui.core.mending.difference import Difference, difference
from chronicle_tui.core.mending.standing import Standing
from chronicle_tui.core.pieces.terms import FINISHED, Refusal
from chronicle_tui.core.record.game import Corrections, Game, next_game
from chronicle_tui.core.view import Preview
from chronicle_tui.words.hands.action import Action
from chronicle_tui.words.hands.mending import HEALING_KEPT, beyond_mending, mend
from chronicle_tui.words.hands.resuming import resume_at

HEALING_NOTE = "The Archive had healed by then, and that was kept as it happened."
NAMES_LOST = "Some of the cards added will have no name on record. A census names them again."


@frozen
class Asking:
    """A question of the mend, with the table as it was when that question came up."""

    step: int
    turn: int
    question: Question
    scene: Scene
    foresee: Callable[[Decision], Preview]


@frozen
class Mend:
    """What the change comes to. Nothing is saved until it is kept."""

    moves: tuple[Action, ...]
    now: Scene  # the table as they find it
    caveats: tuple[str, ...]  # what can't be as it should have been
    keep: Callable[[], None]


def _loses_track(old: State, new: State) -> bool:
    return len(new.said(topics.ADDED)) < len(old.said(topics.ADDED))


class Mending:
    def __init__(self, session: Session, spoilers: bool) -> None:
        self.session, self.spoilers = session, spoilers
        self.states = session.chronicle_so_far()
        self.by_hand = bool(self.states) and self.states[0].world.table_deals
        self.past = at_work.left_by_the_past(session, (self.states or session.states)[-1])
        done = self._standing(self.states[-1]) if self.states else Standing()
        self.begun = at_work.begun(session, done)
        self.was = self.begun.standing if self.begun else done
        self.draft = self.begun.draft if self.begun else None

    def _standing(self, state: State) -> Standing:
        return self.past.after(*amend.happened(state))

    def changeable(self) -> list[Asking]:
        return (
            [self._shown(asked) for asked in amend.changeable(self.states)] if self.states else []
        )

    def _shown(self, asked: amend.Asked) -> Asking:
        state, spoilers = asked.state, self.spoilers
        question = view.question(asked.question, (), spoilers)
        foresee = partial(view.preview, state, spoilers=spoilers)
        return Asking(state.step, state.turn, question, view.table(state, spoilers), foresee)

    def work_out(self, turn: int, answers: Sequence[Decision]) -> Asking | Mend:
        """The mend, or else the next question that it raises."""
        amended = amend.amend(self.states, turn, answers, self.was, self.draft)
        if isinstance(amended, amend.Asked):
            return self._shown(amended)
        old, new = self.states[-1], amended.states[-1]
        notes = [f"Mended afterwards: {answers[0].topic}."]
        if amended.healing_kept:
            notes.append(HEALING_NOTE)
        if not self.by_hand and view.reveals(self.states[turn], old):
            notes.append(SECOND_LOOK)
        moves, now, caveats, ticked = self._for_hands(amended)
        if answers[0].topic is not topics.ADDED and _loses_track(old, new):
            caveats.append(NAMES_LOST)
        dropped = list(amended.dropped)
        if new.step == FINISHED:
            game, lost = self._next_game(new, amend.happened(old), notes)
            keep, dropped = partial(self.session.replace_game, game), dropped + lost
        else:
            keep = partial(self._keep_answers, amended, notes, ticked)
        if dropped:
            caveats.append(
                f"Your later corrections to {about(dropped)} no longer fit, and are dropped."
            )
        return Mend(tuple(moves), now, tuple(caveats), keep)

    def _for_hands(self, amended: amend.Amended) -> tuple[list[Action], Scene, list[str], int]:
        """The moves, the table that they find, their caveats, and the action to go on from."""
        old, new, begun = self.states[-1], amended.states[-1], self.begun
        now = begun.work.table(begun.ticked) if begun else view.table(old, spoilers=False)
        if not self.by_hand:
            return [], now, [], 0
        before = view.events(amend.happened(old, self.draft))
        events = view.events(amend.happened(new, amended.draft))
        done = self._standing(new)
        work = at_work.work_for(new, amended.draft, done) if amended.draft else None
        winners = None if old.winner is new.winner else (old.winner, new.winner)

        def change_to(ticked: int) -> Difference:
            return difference(before, events, self.was, work.standing(ticked) if work else done)

        def moves_to(ticked: int) -> list[Action]:
            right = work.table(ticked) if work else view.table(new, spoilers=False)
            return mend(change_to(ticked), now, right, events, winners)

        ticked = 0
        if begun and work:
            ticked = resume_at(begun.work, begun.ticked, work, change_to, moves_to)
        caveats = list(beyond_mending(change_to(ticked), winners is not None))
        if amended.healing_kept:
            caveats.append(HEALING_KEPT)
        return moves_to(ticked), now, caveats, ticked

    def _keep_answers(self, amended: amend.Amended, notes: Sequence[str], ticked: int) -> None:
        session = self.session
        session.replace_answers(amended.states, notes)
        if amended.draft:
            session.draft(amended.draft, ticked or None, session.turn)
        if self.by_hand and self.was.mixed:
            at_work.remember_mixing(session)
        if amended.swapped:
            at_work.remember_swap(session, amended.swapped)
        at_work.remember_lost_relics(session, self.states[-1].said(topics.RELICS_LOST))

    def _next_game(
        self, state: State, was: Sequence[Event], notes: Sequence[str]
    ) -> tuple[Game, list[Decision]]:
        """With its story and the corrections made since, and those of them that no longer fit."""
        campaign, old = self.session.campaign, self.session.game
        assert old.chronicle is not None
        before = campaign.game(old.number - 1)
        game = next_game(before, state, old.previous.story, (*old.chronicle.notes, *notes))
        world, kept, lost = game.world, [], []
        for decision in old.corrections.decisions if old.corrections else ():
            moved = follow_site(decision, was, amend.happened(state))
            try:
                if moved is None:
                    raise Refusal
                world, _ = chronicle.correct(world, campaign.secret(old.number), moved)
                kept.append(moved)
            except Refusal:
                lost.append(decision)
        corrections = Corrections(game.world, tuple(kept)) if kept else None
        return evolve(game, world=world, corrections=corrections), lost
