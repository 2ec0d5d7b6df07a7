"""What a change to the record comes to, in a few sentences."""

from collections.abc import Iterator, Sequence

from attrs import evolve

from chronicle_tui.core.english import capital, listed
from chronicle_tui.core.game import Game, Outcome, Story, outcome_of
from chronicle_tui.core.oath.places import place_name, site_phrase
from chronicle_tui.core.revising import Record
from chronicle_tui.rulesets.base.checklists.goal import Goal, one
from chronicle_tui.rulesets.base.events import (
    ArchiveHealed,
    BoardsFlipped,
    CardsAdded,
    EdificeBuilt,
    Event,
    Fate,
    MapCleaned,
    OathVowed,
    Reason,
    RuinRepaired,
)
from chronicle_tui.rulesets.base.state import State
from chronicle_tui.rulesets.base.steps.s4_add_six_cards import three_two_one
from chronicle_tui.words.labels import about, oath_name, ways_label

STORY_OUTDATED = "The story was written before this. The new draft will be shown beside it."


def _facts(outcome: Outcome, events: Sequence[Event]) -> Iterator[str]:
    """What a story may tell of. They are public, and no name given later changes one."""
    if outcome.winner and outcome.ways:
        yield f"{outcome.winner} won: {ways_label(outcome)}."
    yield from _deeds(events)
    if plan := one(events, MapCleaned):
        kept = listed((place_name(fate.slot) for fate in plan.fates if fate.to), "")
        yield f"The sites from {kept} stay." if kept else "No site stays."


def _deeds(events: Sequence[Event]) -> Iterator[str]:
    for event in events:
        match event:
            case OathVowed():
                yield f"The next game is under the {oath_name(event.new)}."
            case BoardsFlipped():
                yield f"{listed(event.accepted, 'Nobody')} accepted Citizenship."
            case EdificeBuilt():
                yield f"The {event.edifice} is built."
            case RuinRepaired():
                yield f"The {event.edifice} is repaired."
            case MapCleaned() if not (one(events, EdificeBuilt) or one(events, RuinRepaired)):
                yield "Nothing is built or repaired."
            case CardsAdded():
                six = listed(f"{n} {suit}" for suit, n in three_two_one(event.suit).items())
                yield f"{six} join the world."
            case ArchiveHealed():
                yield "The Archive heals."


def _facts_of(state: State) -> list[str]:
    return list(_facts(outcome_of(state, Story()), state.happened))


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
    now = list(_facts(after.previous, after.chronicle.events if after.chronicle else ()))
    return [fact for fact in after.previous.story.written_of.splitlines() if fact not in now]


def news(old: Goal, new: Goal) -> Iterator[str]:
    before = list(_deeds(old.done))
    yield from (each for each in _deeds(new.done) if each not in before)
    ways: dict[str, list[str]] = {}
    for fate in _other_fates(old, new):
        ruined = fate.reason is Reason.FALLS_TO_RUIN
        way = "leave" if fate.to is None else "fall to ruin" if ruined else "stay"
        ways.setdefault(way, []).append(site_phrase(fate.slot, fate.site.name))
    for way, sites in ways.items():
        verb, _, rest = way.partition(" ")
        yield capital(f"{listed(sites)} {verb}{'s' * (len(sites) == 1)} {rest}".strip()) + "."


def _other_fates(old: Goal, new: Goal) -> list[Fate]:
    plans = one(old.done, MapCleaned), one(new.done, MapCleaned)
    if plans[0] is None or plans[1] is None:
        return []

    def kind(fate: Fate) -> tuple[bool, bool]:
        return fate.to is None, fate.reason is Reason.FALLS_TO_RUIN

    return [b for a, b in zip(plans[0].fates, plans[1].fates, strict=True) if kind(a) != kind(b)]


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
