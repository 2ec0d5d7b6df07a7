"""Merging what a sync service has left side by side, after two laptops changed one campaign."""

from collections.abc import Iterable, Iterator
from contextlib import suppress

from attrs import evolve

from chronicle_tui.campaigns.campaign import Campaign
from chronicle_tui.campaigns.imports import journals
from chronicle_tui.campaigns.imports.merge import Merge
from chronicle_tui.campaigns.imports.sources import Import
from chronicle_tui.core.english import listed
from chronicle_tui.core.game import Game, Story
from chronicle_tui.core.refusal import Refusal
from chronicle_tui.history import stories
from chronicle_tui.storage import repair
from chronicle_tui.storage.damage import Conflict, Damage, Overtaken
from chronicle_tui.storage.folder import journal_file
from chronicle_tui.storage.kept import Cause, Kept
from chronicle_tui.storage.records import Head, Journal, Save, typed_in
from chronicle_tui.text import quoted, read_bytes


def merge(campaign: Campaign) -> Iterator[Conflict]:
    """Each on its own, so that one which can't be merged holds up no other."""
    for number in campaign.journal_numbers():
        if number + 1 in campaign.numbers:
            with suppress(Damage), campaign.change():  # Check reports the damage
                yield from _overtaken(campaign, campaign.journal(number))
    for copy in repair.conflicts(campaign.folder):
        try:
            with campaign.change():
                theirs = campaign.folder.parsed(copy.save, read_bytes(copy.file))
                found = _copy(campaign, copy, theirs)
        except Refusal as refusal:
            fault = refusal.fault if isinstance(refusal, Damage) else str(refusal).rstrip(".")
            found = Conflict(copy.file, copy.save, f"it can't be merged ({fault})")
        yield found


def _overtaken(campaign: Campaign, journal: Journal) -> list[Conflict]:
    """One laptop wrote to a game's journal while the other finished that game."""
    news = campaign.lacks(typed_in(journal, Cause.SYNC))
    _take_stories(campaign, news)
    ours = campaign.game(journal.game + 1)
    after, _ = journals.closed(evolve(journal, story=Story()), ours, first=False)
    if after != ours:
        campaign.put(after)
    campaign.put(Journal(journal.game))
    # All of it, since this may be the first half of an undo, whose second takes the game away.
    for kept in typed_in(journal, Cause.SYNC):
        campaign.put(kept)
    name = journal_file(journal.game)
    said = _what_became_of(campaign, news)
    return [Overtaken(campaign.folder.file(name), name, said)] if news else []


def _copy(campaign: Campaign, copy: Conflict, theirs: Save) -> Conflict:
    news = campaign.lacks(typed_in(theirs, Cause.SYNC))
    _take_stories(campaign, news)
    differs = ""
    match theirs:
        case Head():
            differs = _head(campaign, theirs)
        case Game():
            differs = _game(campaign, theirs)
        case Journal():
            unwritten = evolve(theirs, story=Story())
            Merge(campaign, Import(journals=(unwritten,))).save()
    campaign.keep_the_rest(theirs)
    said = "; ".join(filter(None, (differs, _what_became_of(campaign, news))))
    return Conflict(copy.file, copy.save, said, merged=not differs)


def _head(campaign: Campaign, theirs: Head) -> str:
    """Like `_game`, returns whatever differs and can be neither merged nor kept."""
    ours = campaign.head
    if theirs.secret != ours.secret:
        return "it has another secret for the app's chance"
    known = {each.game for each in ours.other_secrets}
    if more := [each for each in theirs.other_secrets if each.game not in known]:
        campaign.put(evolve(ours, other_secrets=(*ours.other_secrets, *more)))
    return f"it names the campaign {quoted(theirs.name)}" if theirs.name != ours.name else ""


def _game(campaign: Campaign, theirs: Game) -> str:
    if theirs.number not in campaign.numbers:
        return f"it holds a game {theirs.number}, which is not on record"
    unwritten = evolve(theirs, previous=evolve(theirs.previous, story=Story()))
    try:
        Merge(campaign, Import({theirs.number: unwritten}, head=campaign.head)).save()
    except Refusal:
        return f"it holds another world for game {theirs.number}, which is not used"
    return ""


def _take_stories(campaign: Campaign, news: list[Kept]) -> None:
    for theirs in (each for each in news if each.is_story):
        ours, versions = campaign.story(theirs.game), campaign.kept_for(theirs.game)
        # If ours has arrived as an earlier version, the other laptop wrote theirs over it.
        if any(each.story == ours and each.cause is not Cause.SYNC for each in versions):
            story, _ = stories.rewritten(ours, theirs.story)
        else:
            story, _ = stories.merged(ours, theirs.story, theirs.game)
        with suppress(Refusal):  # with no place in the record, it is only kept
            campaign.edit_story(theirs.game, story)


def _what_became_of(campaign: Campaign, news: list[Kept]) -> str:
    def named(those: Iterable[Kept]) -> str:
        kinds = (f"{k.kind} for game {k.game}" for k in those)
        return listed(dict.fromkeys(kinds), "")

    taken = named(each for each in news if campaign.holds(each))
    kept = named(each for each in news if not campaign.holds(each))
    parts = (
        taken and f"its {taken} went into the record",
        kept and f"its {kept} could not all be merged, and went to Earlier versions in the menu",
    )
    return "; ".join(filter(None, parts))
