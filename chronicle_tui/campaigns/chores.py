"""Checklists outside the steps. The journal keeps the place in one, and the moves of a mend or a
put-back too, since those can't be worked out again."""

import signal
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager

from attrs import evolve

from chronicle_tui.campaigns import calling_off
from chronicle_tui.campaigns.session import Session
from chronicle_tui.core.engine.scene import Scene
from chronicle_tui.core.pieces.world import NO_SITE
from chronicle_tui.core.record.game import Outcome
from chronicle_tui.storage.records import Chore, Move, WayBack
from chronicle_tui.words.hands.action import Action, tables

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
    session: Session,
    change: Callable[[], None],
    title: str,
    actions: Sequence[Action],
    now: Scene,
    may_call_off: bool = False,
) -> None:
    """Change the record, and save with it the moves that make the table, as it is `now`, agree."""
    if may_call_off:
        session.keep_draft()
    game, journal = session.game, session.journal
    with _all_or_nothing():
        change()
        if actions:
            back = calling_off.way_back_to(session, game, journal) if may_call_off else None
            moves = tuple(map(_move, actions, tables(now, actions)))
            _save(session, Chore(title, moves=moves, way_back=back))


def _move(action: Action, table: Scene) -> Move:
    take, put, at = (
        tuple(place for place in places if isinstance(place, int))
        for places in (action.take, action.put, action.at)
    )
    sites = tuple(None if site == NO_SITE else site for site in table.map)
    return Move(action.text, action.detail, take, put, at, sites)


def call_off(session: Session, back: WayBack) -> None:
    with _all_or_nothing():
        calling_off.go_back(session, back)


def unfinished(session: Session) -> Chore | None:
    chore = session.journal.chore
    return chore if chore and chore.moves else None


def actions_of(chore: Chore) -> list[Action]:
    return [Action(move.text, move.detail, move.take, move.put, move.at) for move in chore.moves]


def tables_of(chore: Chore, recorded: Scene) -> list[Scene]:
    """The table before each move, and after the last, when it is as recorded."""
    maps = (tuple(site or NO_SITE for site in move.map) for move in chore.moves)
    return [*(evolve(recorded, map=each or recorded.map) for each in maps), recorded]


def seated(session: Session) -> Outcome:
    """The names at the Chronicle's boards. It has no winner, since a mend may speak of two."""
    return Outcome(story=session.journal.story if session.begun else session.game.previous.story)


def tick(session: Session, ticked: int) -> None:
    chore = unfinished(session)
    if chore and chore.ticked != ticked:
        _save(session, evolve(chore, ticked=ticked))


def keep_place(session: Session, title: str, ticked: int | None) -> None:
    """In a list that can be worked out again. None forgets it."""
    kept = session.journal.chore
    if session.campaign.read_only:
        return
    if ticked is not None:
        _save(session, Chore(title, ticked))
    elif kept and kept.title == title:
        _save(session, None)


def finish(session: Session, done: bool) -> None:
    """If not `done`, the group has closed the list without making its moves."""
    from chronicle_tui.campaigns import at_work  # which a step's first frame has no need of

    if done:
        at_work.confirm_swap(session)
    if unfinished(session):
        _save(session, None)


def _save(session: Session, chore: Chore | None) -> None:
    session.campaign.put(evolve(session.journal, chore=chore))
