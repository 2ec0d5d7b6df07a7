"""What a change to the record comes to, in a few sentences."""

from collections.abc import Iterator, Sequence

from attrs import evolve

from chronicle_tui.core.events import Event
from chronicle_tui.core.game import Game, Outcome, Story, outcome_of
from chronicle_tui.core.revising import Record
from chronicle_tui.core.ruleset import Ruleset
from chronicle_tui.core.state import State
from chronicle_tui.core.table import Goal
from chronicle_tui.words.labels import about, ways_label

STORY_OUTDATED = "The story was written before this. The new draft will be shown beside it."


def _facts(ruleset: Ruleset, outcome: Outcome, events: Sequence[Event]) -> Iterator[str]:
    if outcome.winner and outcome.ways:
        yield f"{outcome.winner} won: {ways_label(outcome)}."
    yield from ruleset.reports.story_facts(events)


def _facts_of(state: State) -> list[str]:
    return list(_facts(state.ruleset, outcome_of(state, Story()), state.happened))


def stamped(story: Story, state: State) -> Story:
    """Before its facts change, a written story takes note of them."""
    if story.written_of or not (story.note or story.title):
        return story
    return evolve(story, written_of="\n".join(_facts_of(state)))


def settled(story: Story, state: State) -> Story:
    """Its facts hold again."""
    same = story.written_of and story.written_of.splitlines() == _facts_of(state)
    return evolve(story, written_of="") if same else story


def outdated(story: Story, state: State) -> bool:
    """Facts of steps that have yet to be done again don't count."""
    pairs = zip(story.written_of.splitlines(), _facts_of(state), strict=False)
    return any(then != now for then, now in pairs)


def no_longer_so(after: Game) -> list[str]:
    """What held when the last game's story was written."""
    events = after.chronicle.events if after.chronicle else ()
    now = list(_facts(after.ruleset, after.previous, events))
    return [fact for fact in after.previous.story.written_of.splitlines() if fact not in now]


def lit(old: Goal, new: Goal) -> tuple[int, ...]:
    pairs = zip(old.scene.map, new.scene.map, strict=True)
    return tuple(slot for slot, (was, now) in enumerate(pairs, 1) if was != now)


def parking(was: Record, new: Record) -> list[str]:
    """Of corrections that no longer fit, and of those that are back."""
    before = was.parked
    old, now = (
        [e for e in each if e.correction and not e.taken_back] for each in (before, new.parked)
    )
    seen = {each.decision for each in before if was.finished or not new.finished}
    said = []
    if parked := [each for each in now if each.decision not in seen]:
        said.append(
            f"Parked until it fits again: your correction to {about(e.decision for e in parked)}."
        )
    standing = {(each.key[0], each.decision.answer) for each in new.given}
    if back := [e for e in old if e not in now and (e.key[0], e.decision.answer) in standing]:
        said.append(f"Back in the record: your correction to {about(e.decision for e in back)}.")
    return said
