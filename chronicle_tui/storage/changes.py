"""What undo and redo work from."""

from attrs import evolve

from chronicle_tui.core.decisions import Given
from chronicle_tui.core.game import Story
from chronicle_tui.core.values import frozen


@frozen
class Change:
    """One thing that the user did: it put some answers in the place of others, at the end of the
    record of one game's Chronicle."""

    game: int
    before: tuple[Given, ...] = ()
    after: tuple[Given, ...] = ()
    begun: Given | None = None  # what hands were at work on when it was undone
    returned: tuple[Given, ...] = ()  # from among the parked
    notes: tuple[str, ...] = ()  # that it added to the history
    stories: tuple[Story, ...] = ()  # before and after, if it came from a result file
    whole: bool = False  # `before` and `after` are all of the record, not only its end

    @property
    def is_plain(self) -> bool:
        """One more answer, which undo can take back without being told."""
        return len(self.after) == 1 and self == Change(self.game, after=self.after)

    def made(self, given: tuple[Given, ...]) -> tuple[Given, ...]:
        """Any of the old answers that has been parked since is no longer there to take away."""
        kept = [] if self.whole else list(given)
        for each in reversed(self.before):
            if kept and kept[-1].key[0] is each.key[0]:
                kept.pop()
        return (*kept, *self.after)

    def undone(self, given: tuple[Given, ...]) -> tuple[Given, ...]:
        return evolve(self, before=self.after, after=self.before).made(given)


def between(game: int, old: tuple[Given, ...], new: tuple[Given, ...]) -> Change:
    pairs = enumerate(zip(old, new, strict=False))
    same = next((n for n, (a, b) in pairs if a.decision != b.decision), min(len(old), len(new)))
    return Change(game, old[same:], new[same:])
