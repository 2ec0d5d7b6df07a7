"""Going on with a new box, under other rules. Numbering, people and the book continue."""

from attrs import evolve

from chronicle_tui.campaigns.session import Session, owed_moves
from chronicle_tui.core.game import Game, Retired
from chronicle_tui.core.oath.terms import Dealer
from chronicle_tui.core.refusal import Refusal
from chronicle_tui.rulesets import DEFAULT, RULESETS, named
from chronicle_tui.storage.records import Journal

NO_CONVERSION = "Nothing of the old world is converted."


def on_offer(session: Session) -> list[str]:
    return [name for name in RULESETS if name != DEFAULT] if session.ruleset.name == DEFAULT else []


def take_up(session: Session, name: str) -> None:
    campaign, game = session.campaign, session.game
    if name not in on_offer(session):
        raise Refusal(f"{campaign.name} is a campaign of {RULESETS[session.ruleset.name]} already.")
    if session.begun:
        raise Refusal("A new box starts between games. Finish this Chronicle first, or undo it.")
    if owed := owed_moves.sentences(session):
        raise Refusal(f"{owed_moves.summary(owed)} Open the campaign, and make them first.")
    world = named(name).box.new_box(Dealer.TABLE, campaign.chance(game.number), game.world.packs)
    _replace(session, Game(evolve(world, game=game.number), game.previous, retired=Retired(game)))


def is_the_last_thing_done(session: Session) -> bool:
    """Once a game has been played under the new rules, undo stops at the switch."""
    if not session.game.retired or session.begun or session.game.corrections:
        return False
    if any(change.game >= session.number for change in session.journal.undone):
        title = RULESETS[session.ruleset.name]
        raise Refusal(f"Undo stops where {title} began, since a game of it has been played.")
    return True


def give_up(session: Session) -> str:
    """Back to the old box. Returns what to say."""
    title = RULESETS[session.ruleset.name]
    _replace(session, session.game.as_left)
    return (
        f"Took back the new box of {title}. The campaign is of "
        f"{RULESETS[session.ruleset.name]} again. To switch after all, press b."
    )


def _replace(session: Session, game: Game) -> None:
    """Seats and answers were for the other rules, so they are only kept. A story stays."""
    campaign, old = session.campaign, session.game
    journals = [campaign.journal(n) for n in campaign.journal_numbers() if n >= game.number]
    with campaign.change():
        campaign.put(game)
        campaign.put(evolve(campaign.head, ruleset=game.ruleset.name))
        for each in journals:
            campaign.put(Journal(each.game, story=evolve(each.story, names=())))
        campaign.keep_the_rest(old, *journals)
    session.resume()
