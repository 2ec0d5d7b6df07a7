"""Saving a revised record. It moves between a journal and a game as its Chronicle is finished or
taken up again, and the table and the undo move with it, in one write."""

from collections.abc import Sequence
from datetime import date
from itertools import dropwhile
from typing import TYPE_CHECKING

from attrs import evolve

from chronicle_tui.campaigns.session import old_formats, records
from chronicle_tui.campaigns.stories import past
from chronicle_tui.core import view
from chronicle_tui.core.events import warnings
from chronicle_tui.core.game import Story
from chronicle_tui.core.revising import Record
from chronicle_tui.core.table import Table
from chronicle_tui.core.values import frozen
from chronicle_tui.core.work import Work
from chronicle_tui.storage.changes import Change, between
from chronicle_tui.storage.records import Journal
from chronicle_tui.words import changes

if TYPE_CHECKING:
    from chronicle_tui.campaigns.session import Session

SECOND_LOOK = "A decision was undone after something hidden had been shown."


@frozen
class Revised:
    """What a change comes to. Nothing is saved yet."""

    old: Record
    new: Record
    table: Table
    work: Work | None  # from that table to the new record, if the table deals

    @property
    def doubts(self) -> list[str]:
        """The warnings that are new."""
        old, new = (warnings(view.told(each.now)) for each in (self.old, self.new))
        return [each for each in new if each not in old]

    @property
    def change(self) -> Change:
        gone = (each for each in self.old.parked if each not in self.new.parked)
        returned = tuple(each for each in gone if each.correction and not each.taken_back)
        return evolve(between(self.old.game, self.old.given, self.new.given), returned=returned)


def commit(
    session: "Session", revised: Revised, change: Change | None = None, by_hands: bool = False
) -> None:
    """Something new, which ends the redo. `by_hands` says that its moves have been made."""
    campaign, change = session.campaign, change or revised.change
    if not (change.before or change.after):
        save(session, revised)
        return
    # An undo takes a change's notes with it, so it holds none that an earlier change has left.
    earlier = _notes(session, revised.old)
    change = evolve(change, notes=tuple(each for each in change.notes if each not in earlier))
    parked = tuple(each for each in revised.new.parked if not each.taken_back)
    journal, game = session.journal, session.game
    stale = [each for each in (journal, campaign.journal(game.number + 1)) if each.undone]
    with campaign.change():
        for each in stale:  # answers that were undone with a later game still wait for their redo
            campaign.put(evolve(each, undone=tuple(u for u in each.undone if u.game > change.game)))
        campaign.put(session.journal.having_done(change))
        revised = evolve(revised, new=evolve(revised.new, parked=parked))
        overruled = past.overrule(campaign, change)
        save(session, revised, change.notes, by_hands=by_hands)
        session.warnings += overruled
        campaign.keep_the_rest(*stale, *((journal, game) if change.before else ()))


def save(
    session: "Session",
    revised: Revised,
    notes: Sequence[str] = (),
    unnoted: Sequence[str] = (),
    by_hands: bool = False,
) -> None:
    old, new, campaign, tables = revised.old, revised.new, session.campaign, session.tables
    story, noted = campaign.story(old.game), _notes(session, old)
    change = between(old.game, old.given, new.given)
    if replaced := not all(map(old.follows_the_end, change.before)):
        story = changes.stamped(story, old.now)
    peeked = replaced and session.peeked and not old.now.start.table_deals
    if peeked or old.ruleset.previews.second_look(old.states[-1 - len(change.before)], old, new):
        notes = (*notes, SECOND_LOOK)
    story = changes.settled(story, new.now)
    noted = tuple(each for each in dict.fromkeys((*noted, *notes)) if each not in unnoted)
    rewritten = replaced or (new.now.lost, new.now.pages) != (old.now.lost, old.now.pages)
    with campaign.change():
        if old.finished and not new.finished:
            _take_up_again(session)
        if not new.finished:
            campaign.put(records.as_journal(evolve(session.journal, story=story, notes=noted), new))
        elif not old.finished:
            new = _finish(session, new, dated(story), noted)
        elif rewritten:
            campaign.put(records.as_game(new, campaign.game(old.game), story, noted))
        else:
            campaign.put(records.corrected(session.game, new))
            if SECOND_LOOK in notes:  # it was for the game that is being set up
                campaign.put(session.journal.noted(SECOND_LOOK))
        session.now_has(new)
        if revised.work and by_hands:
            tables.keep(revised.work.tables[-1])
        elif revised.work:
            tables.keep(revised.table, tables.since(old.game))
        elif rewritten or not new.finished:  # when the app deals, the table follows by itself
            tables.forget([old.game])
    session.warnings = changes.parking(old, new)


def _notes(session: "Session", record: Record) -> tuple[str, ...]:
    done = session.game.chronicle
    return (done.notes if done else ()) if record.finished else session.journal.notes


def _take_up_again(session: "Session") -> None:
    """The latest game goes. Its journal stays, for when it is back."""
    campaign, journal, game = session.campaign, session.journal, session.game
    campaign.game(game.number - 1)  # never go back to a damaged game
    campaign.put(journal.taking_over(Journal(journal.game)))
    campaign.withdraw_latest()
    campaign.put(
        Journal(game.number - 1, seated=game.as_recalled.previous.players).taking_over(journal)
    )


def _finish(session: "Session", new: Record, story: Story, notes: tuple[str, ...]) -> Record:
    campaign, journal = session.campaign, session.journal
    ahead = campaign.journal(new.game + 1)
    new = old_formats.with_waiting_corrections(new, ahead)
    owing = {work.tables[0].game for work in session.tables.owed()}
    recent = (each for each in journal.done if each.game >= new.game)
    journal = evolve(
        journal,
        done=tuple(dropwhile(lambda each: each.is_plain, recent)),
        tables=tuple(t for t in journal.tables if t.game >= new.game or t.game in owing),
    )
    campaign.add([records.as_game(new, session.game, story, notes)])
    if (next_journal := evolve(ahead, waiting=None).taking_over(journal)) != ahead:
        campaign.put(next_journal)
    campaign.put(Journal(new.game))
    session.peeked = False
    return new


def dated(story: Story) -> Story:
    return evolve(story, date=story.date or date.today().isoformat())
