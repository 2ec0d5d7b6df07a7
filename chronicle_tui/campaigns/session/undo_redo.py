"""Undo and redo. They move only the record, and the table then owes whatever follows."""

from collections.abc import Sequence

from attrs import evolve

from chronicle_tui.campaigns.session import Session, commits, old_formats
from chronicle_tui.core.decisions import Given
from chronicle_tui.core.game import Story
from chronicle_tui.core.refusal import Refusal
from chronicle_tui.core.revising import Reach, Record
from chronicle_tui.storage.changes import Change, between
from chronicle_tui.storage.kept import Cause


def undo(session: Session) -> Change:
    """The last thing that the user did."""
    record, done = session.at_hand, session.journal.done
    if done and done[-1].game == record.game:
        return _take_back(session, record, done[-1], done[:-1])
    if not record.given:
        raise Refusal("There is nothing to undo.")
    return _take_back(session, record, Change(record.game, after=record.given[-1:]), done)


def _take_back(
    session: Session, record: Record, change: Change, done: tuple[Change, ...]
) -> Change:
    change = evolve(change, after=record.given) if change.whole else change
    wanted = old_formats.brought_up(record, change.undone(record.given))
    parked = _parked_by_undo(record, change, wanted)
    revised = session.revised(evolve(record, parked=parked), wanted, Reach.EXACTLY)
    exact = between(record.game, revised.new.given, record.given)
    if not change.whole:
        change = evolve(change, before=exact.before, after=exact.after)
    with session.campaign.change(Cause.UNDO):
        session.campaign.put(evolve(session.journal, done=done))
        commits.save(session, evolve(revised, old=record), unnoted=change.notes)
        undone = (*session.journal.undone, evolve(change, begun=record.begun))
        session.campaign.put(evolve(session.journal, undone=undone))
        _exchange(session, change.game, change.stories[::-1])
        session.drafts.forget_findings()
    return change


def _parked_by_undo(record: Record, change: Change, wanted: Sequence[Given]) -> tuple[Given, ...]:
    """Answers are offered again. A correction that is itself taken back stays out, but one that
    undo only passes on its way to an earlier answer returns in its time."""
    answered = {each.key for each in wanted}
    whole = change.whole or not change.before
    passing = any(not each.correction for each in change.after)
    gone = [
        evolve(each, taken_back=each.correction and not (passing and whole))
        for each in reversed(change.after)
        if each not in change.before and (each.correction or each.key not in answered)
        if not change.stories or record.follows_the_end(each)  # a result file's facts go with it
    ]
    earlier = (evolve(each, taken_back=False) if passing else each for each in record.parked)
    # Corrections return from the end of the parked, and these were made before any that are there.
    answers, corrections = ([e for e in gone if e.correction is each] for each in (False, True))
    return (*answers, *change.returned, *earlier, *corrections)


def redo(session: Session) -> Change:
    journal = session.journal
    if not journal.undone:
        raise Refusal("There is nothing to redo.")
    change = journal.undone[-1]
    record = session.record_of(change.game)
    wanted = old_formats.brought_up(record, change.made(record.given))
    begun = change.begun or record.begun
    revised = session.revised(evolve(record, begun=begun), wanted, Reach.EXACTLY)
    if len(revised.new.given) < len(wanted) - sum(each.correction for each in change.after):
        raise Refusal("What was undone no longer fits this world, so it can't be redone.")
    exact = between(record.game, record.given, revised.new.given)
    if not change.whole:
        change = evolve(change, before=exact.before, after=exact.after)
    with session.campaign.change(Cause.UNDO):
        journal = evolve(journal, undone=journal.undone[:-1])
        # A Chronicle that is simply back is undone one answer at a time, as before it went.
        changed = change.before or change.stories or (change.after and not change.whole)
        session.campaign.put(
            journal.having_done(evolve(change, begun=None)) if changed else journal
        )
        _exchange(session, change.game, change.stories)
        session.drafts.drop(*(each.key for each in change.after))
        commits.save(session, revised, change.notes)
    return change


def _exchange(session: Session, game: int, stories: tuple[Story, ...]) -> None:
    """A result file's story goes and comes with it, unless someone has written since."""
    if stories and evolve(session.story(game), written_of="") == stories[0]:
        session.edit_story(game, stories[1])


def take_back_chronicle(session: Session) -> bool:
    """The whole of the last finished one, and any answers since. Returns whether something that
    it had replaced is back."""
    game = session.game
    if not session.can_reopen:
        imported = f"Game {game.number} was imported, and undo doesn't remove it."
        raise Refusal(imported if game.seed else "There is no finished Chronicle to undo.")
    if session.last.states[0].finished:
        raise Refusal("The last Chronicle's answers no longer fit the game before it.")
    with session.campaign.change(Cause.UNDO):
        if session.begun:
            _take_back_all(session)
        change = _take_back_all(session)
    return bool(change.before) or len(set(change.stories)) > 1


def _take_back_all(session: Session) -> Change:
    record, done = session.at_hand, session.journal.done
    filed = next((c for c in reversed(done) if c.game == record.game and c.stories), None)
    change = filed or Change(record.game, whole=True)
    earlier = done[: done.index(filed)] if filed else (c for c in done if c.game < record.game)
    return _take_back(session, record, change, tuple(earlier))


def redo_chronicle(session: Session) -> None:
    """To the end of its last step, or not at all."""
    number = session.number
    try:
        with session.campaign.change(Cause.UNDO):
            while session.number == number:
                if not session.journal.undone:
                    raise Refusal("There is no Chronicle to redo.")
                redo(session)
    except Refusal:
        session.resume()
        raise
