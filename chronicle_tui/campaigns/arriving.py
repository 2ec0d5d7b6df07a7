"""Adding games to a campaign, with what was written and corrected for them before they came."""

from collections.abc import Iterable, Sequence

from attrs import evolve

from chronicle_tui.campaigns import replaying
from chronicle_tui.campaigns.campaign import Campaign
from chronicle_tui.core.engine.decisions import Decision
from chronicle_tui.core.record.game import Game
from chronicle_tui.storage.records import Journal
from chronicle_tui.words.labels import listed, topic_label


def add_next(campaign: Campaign, game: Game) -> list[str]:
    """The game that a Chronicle has just set up. Returns warnings."""
    journal = campaign.journal(game.number)
    left_out: list[Decision] = []
    if journal.corrections:
        secret = campaign.secret(game.number)
        game, left_out = replaying.corrected_again(game, secret, journal.corrections)
    with campaign.change():
        campaign.add([game])
        if (met := _met(journal, left_out)) != journal:
            campaign.put(met)
        campaign.put(Journal(game.number - 1))
    return _not_made_again(game, left_out)


def meet_imported(game: Game, journal: Journal) -> tuple[Journal, list[str]]:
    """An imported world is taken as it is, so corrections that waited for it are only offered."""
    waiting = journal.corrections.decisions if journal.corrections else ()
    made = game.corrections.decisions if game.corrections else ()
    left_out = [decision for decision in waiting if decision not in made]
    return _met(journal, left_out), _not_made_again(game, left_out)


def _met(journal: Journal, left_out: Sequence[Decision]) -> Journal:
    """A journal left from an undone game was not about this world, so its answers await a redo."""
    decisions = (*left_out, *journal.decisions)
    return evolve(journal, decisions=decisions, cursor=0, ticked=None, chore=None, corrections=None)


def _not_made_again(game: Game, left_out: Sequence[Decision]) -> list[str]:
    if not left_out:
        return []
    return [
        f"Game {game.number} has come out differently, so these corrections were not made again: "
        f"{about(left_out)}. In the app, Ctrl+Y makes each again."
    ]


def about(decisions: Iterable[Decision]) -> str:
    return listed(dict.fromkeys(topic_label(*decision.key) for decision in decisions))
