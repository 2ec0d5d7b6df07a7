"""The group's own words: two tellings of a game made into one, and a person renamed in them."""

import re
from collections.abc import Iterator

from attrs import evolve

from chronicle_tui.core.english import listed
from chronicle_tui.core.game import Outcome, Recalled, Story
from chronicle_tui.core.oath.terms import Board
from chronicle_tui.text import MAX_NOTE, quoted
from chronicle_tui.words.labels import ways_label


def holds(new: Story, old: Story) -> bool:
    """Whether all that the old one says is in the new one."""
    paragraphs = all(paragraph in new.note for paragraph in old.note.split("\n\n"))
    return paragraphs and all(was in ("", now) for _, was, now in _parts(old, new))


def rewritten(old: Story, new: Story) -> tuple[Story, list[str]]:
    """What `new` leaves out stays as it was."""
    warnings = [
        f"The {what} was {quoted(was)}, and is now {quoted(now)}."
        for what, was, now in _clashes(old, new)
    ]
    if new.note and old.note not in new.note:
        warnings.append(f"The note that was written for this game is replaced: {quoted(old.note)}")
    return _filled(new, old, new.note or old.note), warnings


def merged(ours: Story, theirs: Story, game: int) -> tuple[Story, list[str]]:
    """Where they differ, ours stands. A note can hold both."""
    warnings = [
        f"Game {game}: the {what} stays {quoted(here)}, though the import has {quoted(there)}."
        for what, here, there in _clashes(ours, theirs)
    ]
    note = theirs.note if ours.note in theirs.note else ours.note
    if more := [paragraph for paragraph in theirs.note.split("\n\n") if paragraph not in note]:
        both = "\n\n".join((note, *more))
        if len(both) > MAX_NOTE:
            warnings.append(f"Game {game}: the import's note is left out. Both would be too long.")
        else:
            note = both
            warnings.append(f"Game {game}: the two notes differ, so the note now holds both.")
    return _filled(ours, theirs, note), warnings


def _parts(one: Story, other: Story) -> list[tuple[str, str, str]]:
    parts = [("date", one.date, other.date), ("title", one.title, other.title)]
    parts += ((f"name for {board}", one.name(board), other.name(board)) for board in Board)
    said, also = recalled_rows(one.recalled), recalled_rows(other.recalled)
    return parts + [(what, said[what], also[what]) for what in said]


def recalled_rows(said: Recalled) -> dict[str, str]:
    return {
        "winner": said.winner or "",
        "way of winning": ways_label(Outcome(ways=said.ways)),
        "Vision": said.vision or "",
        "list of players": listed(said.players, ""),
        "oath vowed": said.oath or "",
    }


def _clashes(one: Story, other: Story) -> Iterator[tuple[str, str, str]]:
    return (
        (what, first, second)
        for what, first, second in _parts(one, other)
        if first and second and first != second
    )


def _filled(first: Story, second: Story, note: str) -> Story:
    more = (each for each in second.names if not first.name(each.board))
    date, title = first.date or second.date, first.title or second.title
    written_of = first.written_of or (second.written_of if note == second.note else "")
    recalled = _recalled(first.recalled, second.recalled)
    return Story(date, note, (*first.names, *more), title, written_of, recalled)


def _recalled(first: Recalled, second: Recalled) -> Recalled:
    """One winner never gets another's way of winning."""
    both = evolve(first, players=first.players or second.players, oath=first.oath or second.oath)
    if not first.has_win or (first.winner is second.winner and not first.ways):
        return both.with_win(second)
    if first.ways == second.ways and first.winner in (None, second.winner):
        return evolve(both, winner=second.winner, vision=first.vision or second.vision)
    return both


def renamed(story: Story, old: str, new: str, in_words: bool = False) -> Story:
    """With `in_words`, in the title and the note too, wherever the name is a whole word."""
    names = (evolve(each, name=new) if each.name == old else each for each in story.names)
    story = evolve(story, names=tuple(names))
    if not in_words:
        return story
    # Longer names first, so that renaming Ann leaves Ann Marie alone.
    everyone = sorted({old, *(each.name for each in story.names)}, key=len, reverse=True)
    mention = re.compile(rf"(?<!\w)(?:{'|'.join(map(re.escape, everyone))})(?!\w)")
    title, note = (
        mention.sub(lambda m: new if m[0] == old else m[0], text)
        for text in (story.title, story.note)
    )
    return evolve(story, title=title, note=note)
