"""Changing an earlier answer of the Chronicle under way, or of the one just finished."""

from collections.abc import Callable, Sequence
from functools import partial

from attrs import evolve, frozen

from chronicle_tui.campaigns.session import SECOND_LOOK, Session
from chronicle_tui.core import amend, chronicle, view
from chronicle_tui.core.engine.decisions import Decision, Key
from chronicle_tui.core.engine.events import Event
from chronicle_tui.core.engine.questions import Question
from chronicle_tui.core.engine.scene import Scene
from chronicle_tui.core.engine.state import State
from chronicle_tui.core.mending.difference import Difference, difference
from chronicle_tui.core.pieces.terms import FINISHED, Refusal
from chronicle_tui.core.record.game import Corrections, Game, next_game
from chronicle_tui.core.view import Preview

HEALING = (
    "That changes whether the Archive heals, and the Dispossessed can't be sorted back. "
    "The nearest fair thing is to keep the cards as they are, or to undo step 4 with Ctrl+G."
)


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

    change: Difference
    now: Scene
    right: Scene
    events: tuple[Event, ...]
    new_winner: bool
    dropped: tuple[Key, ...]  # corrections that no longer fit
    keep: Callable[[], None]


class Mending:
    def __init__(self, session: Session, spoilers: bool) -> None:
        self.session, self.spoilers = session, spoilers
        self.states = session.chronicle_so_far()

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
        amended = amend.amend(self.states, turn, answers)
        if isinstance(amended, amend.Asked):
            return self._shown(amended)
        old, new = self.states[-1], amended.states[-1]
        was, events = amend.happened(old), amend.happened(new)
        change = difference(view.events(was), view.events(events))
        if change.healing_differs and self.session.by_hand:
            raise Refusal(HEALING)
        note = f"Mended afterwards: {answers[0].topic}."
        notes = (
            (note, SECOND_LOOK)
            if not self.session.by_hand and view.reveals(self.states[turn], old)
            else (note,)
        )
        dropped = list(amended.dropped)
        if new.step == FINISHED:
            game, lost = self._next_game(new, was, notes)
            keep, dropped = partial(self.session.replace_game, game), dropped + lost
        else:
            keep = partial(self.session.replace_answers, amended.states, notes)
        now, right = (view.table(state, spoilers=False) for state in (old, new))
        keys = tuple(decision.key for decision in dropped)
        return Mend(
            change, now, right, view.events(events), old.winner is not new.winner, keys, keep
        )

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
            moved = amend.follow_site(decision, was, amend.happened(state))
            try:
                if moved is None:
                    raise Refusal
                world, _ = chronicle.correct(world, campaign.head.secret, moved)
                kept.append(moved)
            except Refusal:
                lost.append(decision)
        corrections = Corrections(game.world, tuple(kept)) if kept else None
        return evolve(game, world=world, corrections=corrections), lost
