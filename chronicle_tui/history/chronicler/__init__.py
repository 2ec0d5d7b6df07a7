"""The chronicler, who drafts each game's chapter from what is known of it.

A draft is never saved. It depends only on the public facts of its game and the games before,
though a later game may have supplied a site's name.
"""

from collections.abc import Iterator, Sequence

from chronicle_tui.core.english import capital, ordinal
from chronicle_tui.core.game import Story
from chronicle_tui.core.refusal import Refusal
from chronicle_tui.core.values import frozen
from chronicle_tui.history.annals import annals
from chronicle_tui.history.chronicler.ceremony import ceremony
from chronicle_tui.history.chronicler.drafting import Draft, compose
from chronicle_tui.history.chronicler.pen import Pen
from chronicle_tui.history.timeline import Entry, up_to
from chronicle_tui.words.labels import oath_name

__all__ = ["Chapter", "ceremony", "chapter", "chapters", "draft", "drafts"]


@frozen
class Chapter:
    title: str
    text: str  # a blank line parts its paragraphs
    drafted: bool  # the text is the chronicler's, whoever gave the title


def chapters(entries: Sequence[Entry]) -> dict[int, Chapter]:
    """By game number, in order: every entry, and any game that is only remembered or told of."""
    found = {entry.number: _untold(entry, entry is entries[-1]) for entry in entries}
    found |= {each.number: _chapter(each, story) for each, story in drafts(entries)}
    return dict(sorted(found.items()))


def chapter(entries: Sequence[Entry], number: int) -> Chapter:
    """The group's own title and words where it wrote them, and else the draft's."""
    return _find(entries, number, own_words=True)


def draft(entries: Sequence[Entry], number: int) -> Chapter:
    """Give it the whole timeline: firsts, ages and even phrasing depend on earlier games."""
    return _find(entries, number, own_words=False)


def drafts(entries: Sequence[Entry]) -> Iterator[tuple[Draft, Story]]:
    """For each game whose end is on record, with what the group wrote of it."""
    pen = None
    for annal in annals(entries):
        outcome = annal.ending.outcome
        # Campaigns that begin differently are told differently.
        pen = pen or Pen(f"{outcome.winner} {outcome.ways} {annal.ending.vowed}")
        yield compose(annal, pen), outcome.story
        pen.reserve(outcome.story.title)


def _find(entries: Sequence[Entry], number: int, own_words: bool) -> Chapter:
    so_far = up_to(entries, number)
    for each, story in drafts(so_far):
        if each.number == number:
            return _chapter(each, story if own_words else Story())
    entry = next((entry for entry in entries if entry.number == number), None)
    if entry is None:
        raise Refusal(f"This campaign has no game {number}.")
    return _untold(entry, entry is entries[-1])


def _chapter(drafted: Draft, story: Story) -> Chapter:
    return Chapter(story.title or drafted.title.text, story.note or drafted.text, not story.note)


def _untold(entry: Entry, latest: bool) -> Chapter:
    oath = oath_name(entry.game.world.oath)
    if latest:
        return Chapter("Yet to Be Played", f"The world waits, under the {oath}.", True)
    text = f"This game began under the {oath}. The page that told how it ended is missing."
    return Chapter(f"The {capital(ordinal(entry.number))} Page Is Missing", text, True)
