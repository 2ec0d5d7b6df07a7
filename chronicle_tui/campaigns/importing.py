"""Bringing seeds and exported campaigns in."""

from chronicle_tui.campaigns.campaign import Campaign, new_head
from chronicle_tui.campaigns.session import Session
from chronicle_tui.campaigns.sources import Arrivals
from chronicle_tui.core.pieces.terms import Refusal
from chronicle_tui.core.record.game import Game
from chronicle_tui.formats.seed_text import read_seeds
from chronicle_tui.formats.seed_writer import write_seed
from chronicle_tui.storage.library import Library
from chronicle_tui.storage.records import Bundle

WAY_OUT = "Import it as a campaign of its own, or fork this one from an earlier game."


def create(arrivals: Arrivals, library: Library) -> Campaign:
    games = tuple(arrivals.games[number] for number in sorted(arrivals.games))
    if len(set(arrivals.names.values())) > 1:
        arrivals.warnings.append("The seeds have different chronicle names. The latest is used.")
    head = arrivals.head or new_head(arrivals.names[games[-1].number] or "Chronicle")
    journals = {journal.game: journal for journal in arrivals.journals}
    campaign = Campaign(library.create(Bundle(head, games, tuple(journals.values()))))
    try:
        Session(campaign)
    except Refusal as refusal:
        library.destroy(campaign.folder)
        fault = str(refusal).partition(" is damaged: ")[2]
        raise Refusal(f"The export's unfinished Chronicle is damaged: {fault}") from None
    return campaign


def add_to(arrivals: Arrivals, campaign: Campaign) -> list[int]:
    """Returns the numbers of the games that were new."""
    new = [game for _, game in sorted(arrivals.games.items()) if not _has(campaign, game)]
    latest = campaign.latest.number
    if new and new[-1].number > latest and campaign.journal(latest).cursor:
        arrivals.warnings.append(f"The unfinished Chronicle of game {latest} is left behind.")
    if new:
        campaign.add(new)
    return [game.number for game in new]


def _has(campaign: Campaign, game: Game) -> bool:
    if game.number not in campaign.numbers:
        return False
    there = campaign.game(game.number)
    exported, _ = write_seed(campaign.name, there, campaign.chance(there.number))
    originals = [there.world, read_seeds(exported)[0].game.world]
    originals += [there.corrections.original] if there.corrections else []
    if game.world not in originals:
        raise Refusal(f"This campaign already has a different game {game.number}. {WAY_OUT}")
    return True
