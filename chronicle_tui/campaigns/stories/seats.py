"""The people and their stories: seating them, renaming them, and what they write."""

from collections import Counter
from contextlib import suppress
from functools import partial

from attrs import evolve

from chronicle_tui.campaigns.campaign import Campaign
from chronicle_tui.campaigns.session import Session
from chronicle_tui.core import topics
from chronicle_tui.core.decisions import Decision
from chronicle_tui.core.game import Seating, Story
from chronicle_tui.history.seating import check_seating, seating_of
from chronicle_tui.history.stories import renamed
from chronicle_tui.storage.damage import Damage
from chronicle_tui.storage.kept import Cause
from chronicle_tui.storage.records import Bundle
from chronicle_tui.text import clean_name, clean_note


def roster(campaign: Campaign) -> list[str]:
    """Everyone who has had a seat, the most frequent first."""
    stories = [campaign.journal(campaign.numbers[-1]).story]
    told = {*(number - 1 for number in campaign.numbers), *campaign.journal_numbers()}
    for number in sorted((each for each in told if each < campaign.numbers[-1]), reverse=True):
        with suppress(Damage):
            stories.append(campaign.story(number))
    seats = Counter(player.name for story in stories for player in story.names)
    return [name for name, _ in seats.most_common()]


def is_seated(session: Session) -> bool:
    return bool(session.journal.story.names or session.campaign.seats(session.number))


def seating(session: Session, number: int) -> Seating:
    """As it was said, or for the game at hand as it is likely to be."""
    if number == session.number and not is_seated(session):
        return session.ruleset.history.likely_seating(session.game.as_recalled)
    story = session.story(number)
    playing = story.recalled.players or session.campaign.seats(number)
    return seating_of(playing, story, session.campaign.ruleset(number))


def seat(session: Session, number: int, seated: Seating) -> None:
    check_seating(seated)
    played = Decision(topics.PLAYERS, tuple(player.board for player in seated))
    answered = session.state.answer(topics.PLAYERS) if number == session.number else None
    names = tuple(player for player in seated if player.name)
    with session.campaign.change():
        if answered and len(seated) > 1 and answered != played:
            session.decide(played)  # as a correction
        session.edit_story(number, evolve(session.story(number), names=names))
        # The Chancellor never plays alone, so that would only mean that nothing was said.
        if number == session.number and len(seated) > 1:
            session.seat(played.answer)


def _stories(whole: Bundle) -> list[Story]:
    return [*(game.previous.story for game in whole.games), *(j.story for j in whole.journals)]


def mentions(campaign: Campaign, old: str, new: str) -> int:
    """In how many written stories a change of name would change the words."""
    return sum(
        renamed(each, old, new, True) != renamed(each, old, new)
        for each in _stories(campaign.bundle())
    )


def rename(campaign: Campaign, old: str, new: str, in_words: bool = False) -> None:
    """In every game. To take a name that is in use merges two people."""
    campaign.ensure_writable()
    whole = campaign.bundle()  # a damaged game refuses it before anything has changed
    change = partial(renamed, old=old, new=new, in_words=in_words)
    for story in _stories(whole):
        if (changed := change(story)) != story:
            check_seating(changed.names)
            clean_name(changed.title, "A title")  # a longer name can take these past their limits
            clean_note(changed.note)
    with campaign.change(Cause.RENAME):
        for game in whole.games:
            if (story := change(game.previous.story)) != game.previous.story:
                campaign.put(evolve(game, previous=evolve(game.previous, story=story)))
        for journal in whole.journals:
            if (story := change(journal.story)) != journal.story:
                campaign.put(evolve(journal, story=story))
