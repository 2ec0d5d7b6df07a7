"""One stretch of typing in a story. It is saved at every key, but few keys make a version."""

import re

from attrs import evolve

from chronicle_tui.campaigns.campaign import Campaign
from chronicle_tui.core.game import Story
from chronicle_tui.history import stories
from chronicle_tui.storage.kept import Cause

A_SLIP = 30  # characters. To take back fewer of those just typed is only to correct them


class StoryEdit:
    """Keeps the story that it found, once any of that is typed over, and any passage that it
    wrote and then threw away."""

    def __init__(self) -> None:
        self._left: tuple[Campaign, int, Story] | None = None
        self._found = self._fullest = Story()

    def type(self, campaign: Campaign, number: int, story: Story) -> None:
        before = campaign.story(number)
        if self._left != (campaign, number, before):  # then this is another sitting
            self._found = self._fullest = before
        with campaign.change(Cause.TYPING):
            typed_over = _cut(before, story) or story.date != before.date
            if typed_over and not _only_adds(story, self._found):
                campaign.keep(number, story=self._found)
                self._found = Story()
            if _cut(self._fullest, story) >= A_SLIP:
                earlier = (each.story for each in campaign.kept_for(number))
                if not any(_only_adds(each, self._fullest) for each in earlier):
                    campaign.keep(number, story=self._fullest)
                self._fullest = story
            elif len(_text(story)) >= len(_text(before)):
                self._fullest = story
            campaign.edit_story(number, story)
        self._left = campaign, number, story


def _text(story: Story) -> str:
    return f"{story.title}\n{story.note}"


def _only_adds(new: Story, old: Story) -> bool:
    """Whether every word of the old one is still there, in its order."""
    words = iter(re.findall(r"\w+|\S", _text(new)))
    all_there = all(word in words for word in re.findall(r"\w+|\S", _text(old)))
    return all_there and stories.holds(new, evolve(old, title="", note=""))


def _cut(old: Story, new: Story) -> int:
    """The length of the passage that differs, as it was."""
    was, now = _text(old), _text(new)
    start = _in_common(was, now)
    return len(was) - start - _in_common(was[start:][::-1], now[start:][::-1])


def _in_common(one: str, other: str) -> int:
    """How many characters both begin with."""
    differing = (n for n, (a, b) in enumerate(zip(one, other, strict=False)) if a != b)
    return next(differing, min(len(one), len(other)))
