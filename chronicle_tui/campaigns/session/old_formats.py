"""What formats 1 and 2 left that only an open campaign can bring up to date. The rest is in
`storage/migration.py`. Nothing is rewritten until something changes."""

from collections.abc import Sequence
from contextlib import suppress
from typing import TYPE_CHECKING

from attrs import evolve

from chronicle_tui.core.decisions import Given, Role
from chronicle_tui.core.refusal import Refusal
from chronicle_tui.core.revising import Reach, Record, revise
from chronicle_tui.core.work import Work
from chronicle_tui.storage.records import Journal, Older

if TYPE_CHECKING:
    from chronicle_tui.campaigns.session import Session


def upgrade(session: "Session") -> None:
    """Format 2 saved how far a list was ticked, and not the table, which is worked out from that.
    A list of bare sentences is led to its end as it is."""
    older, tables, record = session.journal.older, session.tables, session.record
    if older is None or older == Older(moves=older.moves, moves_ticked=older.moves_ticked):
        return
    journal, saved = session.journal, []
    if older.done or older.ticked:
        saved.append(tables.table(record.game).doing(*older.done))
    asked = session.question(spoilers=False)
    draft = asked.decision(asked.default)
    if older.ticked and asked.acts and not session.why_not(draft):
        session.now_has(evolve(record, begun=record.giving(draft)))
        work = Work.of(saved[0], tables.goal_of(session.record))
        saved[0] = work.tables[min(older.ticked, len(work.actions))]
        journal = evolve(journal, begun=draft, since=work.tables[0])
    if older.setup or older.lid is not None:
        table = evolve(tables.table(record.game - 1), lid=older.lid)
        for action in tables.setup()[: older.setup]:
            table = action.effect(table)
        saved.append(table)
    rest = Older(moves=older.moves, moves_ticked=older.moves_ticked) if older.moves else None
    session.campaign.read_as(evolve(journal, tables=tuple(saved), older=rest))


def tick(session: "Session", ticked: int) -> None:
    if older := session.journal.older:
        session.campaign.put(evolve(session.journal, older=evolve(older, moves_ticked=ticked)))


def drop(session: "Session") -> None:
    session.campaign.put(evolve(session.journal, older=None))


def brought_up(record: Record, wanted: Sequence[Given]) -> Sequence[Given]:
    """Answers that wait for an undo or a redo, or were kept, may lack some later questions."""
    first = next((n for n, each in enumerate(wanted) if each.step is None), None)
    if first is None or tuple(wanted[:first]) != record.given[:first]:
        return wanted
    start = evolve(record, states=record.states[: first + 1], given=record.given[:first])
    with suppress(Refusal):  # then as many as fit are given
        whole = record.ruleset.replayed(start, (each.decision for each in wanted[first:])).given
        return whole if len(whole) >= len(wanted) else wanted
    return wanted


def with_waiting_corrections(record: Record, ahead: Journal) -> Record:
    """Format 2 kept an undone game's corrections with the world that they were made to."""
    if ahead.waiting is None:
        return record
    finished = record.ruleset.finished
    same = record.now.world == ahead.waiting.original
    waiting = (
        Given(
            each,
            finished,
            None if same or each.topic.role is Role.SETTING else "another world",
            True,
        )
        for each in reversed(ahead.waiting.decisions)
    )
    parked = evolve(record, parked=(*waiting, *record.parked))
    return revise(parked, record.given, record.now.lost, Reach.ONWARD)
