"""What was typed and then replaced. Each is saved once, under a name that only it can have."""

from datetime import UTC, datetime
from enum import StrEnum

from attrs import field

from chronicle_tui.core.decisions import Decision
from chronicle_tui.core.game import Story
from chronicle_tui.core.values import frozen
from chronicle_tui.rulesets import DEFAULT


class Cause(StrEnum):
    CHANGE = "change"
    TYPING = "typing"
    RENAME = "rename"
    APPLY = "apply"
    UNDO = "undo"
    IMPORT = "import"
    SYNC = "sync"
    RESTORE = "restore"


def now() -> str:
    return datetime.now(UTC).isoformat(timespec="microseconds")


@frozen
class Kept:
    """A game's story, the note of a pause in it, or a set of answers about it, as they were."""

    game: int
    cause: Cause
    story: Story = Story()
    answers: tuple[Decision, ...] = ()
    drafts: tuple[Decision, ...] = ()  # half-made answers
    notes: tuple[str, ...] = ()
    pause_note: str = ""
    when: str = field(factory=now, eq=False)
    ruleset: str = field(default=DEFAULT, eq=False)

    @property
    def content(self) -> tuple[object, ...]:
        return self.game, self.story, self.answers, self.drafts, self.notes, self.pause_note

    @property
    def is_story(self) -> bool:
        return self.story != Story()

    @property
    def is_words(self) -> bool:
        return self.is_story or bool(self.pause_note)

    @property
    def kind(self) -> str:
        return "story" if self.is_story else "pause note" if self.pause_note else "answers"

    def __bool__(self) -> bool:
        return bool(self.is_words or self.answers or self.drafts or self.notes)
