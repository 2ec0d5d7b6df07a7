"""Bringing seeds and exported campaigns in."""

from collections.abc import Callable, Collection, Iterator
from contextlib import suppress

from attrs import evolve

from chronicle_tui.campaigns import checks
from chronicle_tui.campaigns.campaign import Campaign
from chronicle_tui.campaigns.imports import journals
from chronicle_tui.campaigns.imports.merge import Merge
from chronicle_tui.campaigns.imports.sources import Import
from chronicle_tui.campaigns.session import Session
from chronicle_tui.campaigns.starts import new_head
from chronicle_tui.campaigns.stories.versions import KEPT
from chronicle_tui.core.english import games_label
from chronicle_tui.core.game import Game, Story
from chronicle_tui.core.play import Play
from chronicle_tui.core.refusal import Refusal
from chronicle_tui.history.timeline import follows
from chronicle_tui.storage.damage import Damage
from chronicle_tui.storage.kept import Cause
from chronicle_tui.storage.library import Library
from chronicle_tui.storage.records import Bundle, typed_in


def create(incoming: Import, library: Library) -> Campaign:
    games, open_journals = dict(sorted(incoming.games.items())), {}
    kept = list(incoming.kept)
    if len(set(incoming.names.values())) > 1:
        incoming.warnings.append("The seeds have different chronicle names. The latest is used.")
    for journal in incoming.journals:
        if after := games.get(journal.game + 1):  # an export came with the next seed
            games[after.number], warnings = journals.closed(journal, after, first=True)
            incoming.warnings += warnings
            if warnings or journal.play.note:
                kept += (*typed_in(journal, Cause.IMPORT), *typed_in(after, Cause.IMPORT))
        else:
            open_journals[journal.game] = journal
    incoming.warnings += _breaks(games.__getitem__, games, games)
    head = incoming.head or new_head(_name(incoming), games[min(games)].ruleset.name)
    head = evolve(head, name=incoming.name or head.name)
    bundle = Bundle(head, tuple(games.values()), tuple(open_journals.values()), tuple(kept))
    campaign = Campaign(library.create(bundle))
    try:
        Session(campaign)
    except Damage as damage:
        library.destroy(campaign.folder)
        raise Refusal(f"The export's unfinished Chronicle is damaged: {damage.fault}.") from None
    return campaign


def _name(incoming: Import) -> str:
    if incoming.name:
        return incoming.name
    if incoming.head:
        return incoming.head.name
    return incoming.names[max(incoming.games)] or "Chronicle"


def add_to(incoming: Import, campaign: Campaign) -> tuple[list[int], list[str]]:
    """Returns the games that were new, and sentences for whatever else was taken."""
    merge = Merge(campaign, incoming)
    incoming.warnings += (*merge.warnings, *_breaks(merge.game, merge.numbers, merge.added))
    taken = []
    if merge.updated:
        taken.append(f"Added to the record of {games_label(merge.updated)}.")
    for theirs in incoming.journals:
        ours = campaign.journal(theirs.game)
        both = merge.journals.get(theirs.game, ours)
        if both.decisions and both.decisions != ours.decisions:
            taken.append(f"Took the unfinished Chronicle of game {theirs.game}.")
        if both.story not in (ours.story, Story()):
            taken.append(f"Took what was written for game {theirs.game}.")
        if both.play not in (ours.play, Play()):
            taken.append(f"Took where play stands in game {theirs.game}.")
    before = len(campaign.kept_for(None))
    merge.save()
    if len(campaign.kept_for(None)) > before:
        taken.append(KEPT)
    return merge.added, taken


def _breaks(
    game: Callable[[int], Game], here: Collection[int], new: Collection[int]
) -> Iterator[str]:
    """Where a new game and its neighbour can't be of one campaign."""
    for number in sorted({*new, *(each + 1 for each in new)}):
        if number in here and number - 1 in here:
            with suppress(Damage):  # which Check reports
                if not follows(game(number - 1), game(number)):
                    yield checks.does_not_follow(number)


def continued(incoming: Import, library: Library) -> list[Campaign]:
    """The campaigns of this name to which it would add a game."""
    found: list[Campaign] = []
    if incoming.string and not incoming.name:
        return found
    for folder in library.named(_name(incoming)):
        with suppress(Refusal):
            campaign = Campaign(folder)
            if Merge(campaign, incoming).added:
                found.append(campaign)
    return found
