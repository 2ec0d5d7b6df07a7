"""The moves of a mend or a put-back. They can't be worked out again, so the journal keeps them."""

import signal
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager

from attrs import evolve

from chronicle_tui.campaigns.session import Session
from chronicle_tui.core.record.game import Outcome
from chronicle_tui.storage.records import Chore, Move
from chronicle_tui.words.hands.action import Action

CLOSING = [each for each in signal.Signals if each.name in ("SIGHUP", "SIGTERM", "SIGBREAK")]


@contextmanager
def _all_or_nothing() -> Iterator[None]:
    """A change and its moves take several writes, so a terminal that closes waits for the last."""
    caught: list[int] = []
    before = {each: signal.signal(each, lambda n, _: caught.append(n)) for each in CLOSING}
    try:
        yield
    finally:
        for each, handler in before.items():
            signal.signal(each, handler)
        for number in caught:
            signal.raise_signal(number)


def begin(
    session: Session, change: Callable[[], None], title: str, actions: Sequence[Action]
) -> None:
    """Change the record, and save with it the moves that make the table agree."""
    with _all_or_nothing():
        change()
        if actions:
            moves = tuple(Move(action.text, action.detail) for action in actions)
            _save(session, Chore(title, moves=moves))


def way_back(session: Session) -> Callable[[], None]:
    """What would bring the record back to the present, for a mend that is called off."""
    session.keep_draft()
    game, journal = session.game, session.journal

    def restore() -> None:
        with _all_or_nothing():
            if session.game != game:
                session.campaign.put(game)
            session.campaign.put(journal)
        session.resume()

    return restore


def unfinished(session: Session) -> Chore | None:
    chore = session.journal.chore
    return chore if chore and chore.moves else None


def actions_of(chore: Chore) -> list[Action]:
    return [Action(move.text, move.detail) for move in chore.moves]


def seated(session: Session) -> Outcome:
    """The names at the Chronicle's boards. It has no winner, since a mend may speak of two."""
    return Outcome(story=session.journal.story if session.begun else session.game.previous.story)


def tick(session: Session, ticked: int) -> None:
    chore = unfinished(session)
    if chore and chore.ticked != ticked:
        _save(session, evolve(chore, ticked=ticked))


def finish(session: Session, done: bool) -> None:
    """If not `done`, the group has closed the list without making its moves."""
    from chronicle_tui.campaigns import at_work  # which a step's first frame has no need of

    if done:
        at_work.confirm_swap(session)
    if unfinished(session):
        _save(session, None)


def _save(session: Session, chore: Chore | None) -> None:
    session.campaign.put(evolve(session.journal, chore=chore))
