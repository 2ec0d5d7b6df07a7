"""What `apply` replaces comes back with `undo`, and gives way again with `redo`."""

import json
from hashlib import sha256

from attrs import evolve

from chronicle_tui.campaigns import own_words, replaying
from chronicle_tui.campaigns.campaign import Campaign
from chronicle_tui.campaigns.session import Session
from chronicle_tui.core.pieces.terms import Refusal
from chronicle_tui.core.record.game import Story
from chronicle_tui.core.result import Result
from chronicle_tui.storage.kept import Cause, Kept
from chronicle_tui.storage.records import Journal
from chronicle_tui.storage.structuring import converter


def apply(session: Session, told: Result) -> None:
    campaign, old = session.campaign, session.journal
    with campaign.change(Cause.APPLY):
        session.apply(told)
        assert session.game.chronicle is not None
        new = Journal(old.game, session.game.chronicle.decisions, story=campaign.story(old.game))
        if not own_words.holds(new.story, old.story):
            campaign.put(_story_giving_way(old, new, Cause.APPLY))
        if old.standing:
            standing = evolve(old, decisions=old.standing)
            campaign.put(_answers_giving_way(standing, new, Cause.APPLY))
        campaign.keep_the_rest(old)


def undo(session: Session) -> bool:
    """Take back the last Chronicle. Returns whether anything that it had replaced is back."""
    with session.campaign.change(Cause.UNDO):
        session.take_back_chronicle()
        return _exchange(session, Cause.APPLY, Cause.UNDO)


def redo(session: Session) -> None:
    try:
        with session.campaign.change(Cause.APPLY):
            _exchange(session, Cause.UNDO, Cause.APPLY)
            session.redo_chronicle()
    finally:
        session.resume()


def _exchange(session: Session, earlier: Cause, cause: Cause) -> bool:
    """Bring back whatever gave way to the journal's story and answers, if those are untouched."""
    campaign = session.campaign
    old = new = session.journal
    if answers := _gave_way(campaign, old.game, earlier, _digest(old, None)):
        cursor = len(answers.answers) if cause is Cause.UNDO else 0
        new = evolve(old, decisions=answers.answers, cursor=cursor, drafts=answers.drafts)
        try:
            replaying.unfinished(session.game, campaign.secret(old.game), new)
        except Refusal:  # the world has been corrected since
            new, answers = old, None
    if story := _gave_way(campaign, old.game, earlier, _digest(old, old.story)):
        new = evolve(new, story=story.story)
    if new.story != old.story:
        campaign.put(_story_giving_way(old, new, cause))
    if answers:
        campaign.put(_answers_giving_way(old, new, cause))
    if new != old:
        campaign.put(new)
        session.resume()
    return new != old


def _gave_way(campaign: Campaign, game: int, cause: Cause, successor: str) -> Kept | None:
    latest_first = reversed(campaign.kept_for(game))
    return next((k for k in latest_first if (k.cause, k.successor) == (cause, successor)), None)


def _story_giving_way(old: Journal, new: Journal, cause: Cause) -> Kept:
    return Kept(old.game, cause, old.story, successor=_digest(new, new.story))


def _answers_giving_way(old: Journal, new: Journal, cause: Cause) -> Kept:
    successor = _digest(new, None)
    return Kept(old.game, cause, answers=old.decisions, drafts=old.drafts, successor=successor)


def _digest(journal: Journal, story: Story | None) -> str:
    """Of its answers, and of a story too if one is given."""
    parts = [converter.unstructure(each) for each in (*journal.decisions, story)]
    return sha256(json.dumps(parts).encode()).hexdigest()[:16]
