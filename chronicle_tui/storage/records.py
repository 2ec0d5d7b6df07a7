"""What is saved besides games. docs/save-format.md describes the files."""

from attrs import field, frozen

from chronicle_tui.core.engine.decisions import Decision
from chronicle_tui.core.record.game import Game, Story

FORMAT = 2
RULESET = "base"


@frozen
class Head:
    name: str
    secret: str = field(repr=False)  # all of the app's chance comes from it
    ruleset: str = RULESET


@frozen
class Journal:
    """An unfinished Chronicle. Decisions from the cursor on were undone, and can be redone."""

    game: int
    decisions: tuple[Decision, ...] = ()
    cursor: int = 0
    remembered: tuple[Decision, ...] = ()  # answers to offer again
    notes: tuple[str, ...] = ()
    story: Story = Story()
    ticked: int | None = None  # how many actions of the open question are done


@frozen
class Bundle:
    """A whole campaign as one value, which is what a JSON export holds."""

    campaign: Head
    games: tuple[Game, ...]
    journals: tuple[Journal, ...] = ()
