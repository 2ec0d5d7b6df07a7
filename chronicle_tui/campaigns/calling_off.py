"""Calling a mend off while its moves are being made. The way back is saved with them."""

from hashlib import sha256

from attrs import evolve

from chronicle_tui.campaigns import replaying
from chronicle_tui.campaigns.session import Session
from chronicle_tui.core.record.game import Game
from chronicle_tui.storage import codec
from chronicle_tui.storage.records import Chore, Journal, Place, WayBack


def way_back_to(session: Session, game: Game, journal: Journal) -> WayBack:
    """From the record as a mend has just left it."""
    return WayBack(
        mended=_digest(session),
        game=None if game == session.game else game,
        place=Place(journal.chore.title, journal.chore.ticked) if journal.chore else None,
        decisions=journal.decisions,
        cursor=journal.cursor,
        remembered=journal.remembered,
        notes=journal.notes,
        ticked=journal.ticked,
        drafts=journal.drafts,
    )


def _digest(session: Session) -> str:
    """Of all that going back would write over, but for ticks and defaults."""
    journal = session.journal
    answers = Journal(journal.game, journal.decisions, journal.cursor, notes=journal.notes)
    return sha256((codec.dumps(session.game) + codec.dumps(answers)).encode()).hexdigest()


def way_back(session: Session) -> WayBack | None:
    """None once a command has changed the record since, because going back would lose that."""
    chore = session.journal.chore
    back = chore.way_back if chore else None
    return back if back and back.mended == _digest(session) else None


def go_back(session: Session, back: WayBack) -> None:
    game, campaign = back.game or session.game, session.campaign
    journal = evolve(
        session.journal,
        chore=Chore(back.place.title, back.place.ticked) if back.place else None,
        decisions=back.decisions,
        cursor=back.cursor,
        remembered=back.remembered,
        notes=back.notes,
        ticked=back.ticked,
        drafts=back.drafts,
    )
    # An edited save is refused before anything is written.
    replaying.unfinished(game, campaign.secret(game.number), journal)
    if back.game:
        campaign.put(game)
    campaign.put(journal)
    session.resume()
