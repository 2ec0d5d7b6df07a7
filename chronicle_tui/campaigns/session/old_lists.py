"""Format 2 saved how far a list was ticked, and not the table. So the table is worked out from that
when its campaign is opened. A list of bare sentences is led to its end as it is."""

from typing import TYPE_CHECKING

from attrs import evolve

from chronicle_tui.rulesets.base.checklists import Work
from chronicle_tui.rulesets.base.checklists.table import Job
from chronicle_tui.storage.records import Older

if TYPE_CHECKING:
    from chronicle_tui.campaigns.session import Session


def upgrade(session: "Session") -> None:
    """In memory only."""
    older, tables, record = session.journal.older, session.tables, session.record
    if older is None or older == Older(moves=older.moves, moves_ticked=older.moves_ticked):
        return
    journal, saved = session.journal, []
    if older.mixed or older.ticked:
        table = tables.table(record.game)
        saved.append(table.doing(Job.MIXED, Job.VISIONS_ASIDE) if older.mixed else table)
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
