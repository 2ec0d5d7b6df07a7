"""What happened, told afterwards."""

from collections.abc import Iterable, Iterator, Sequence

from chronicle_tui.core.english import capital, listed, plural
from chronicle_tui.core.events import Event, OathVowed, RuleBent, Warned
from chronicle_tui.core.oath.cards import known
from chronicle_tui.core.oath.places import place_name
from chronicle_tui.rulesets.foundations.cards import SIDES
from chronicle_tui.rulesets.foundations.events import (
    BeaconLit,
    Building,
    CitizenshipOffered,
    Crowned,
    EmpireShaped,
    LegaciesJudged,
    RelicsScattered,
    Scored,
    StarsNamed,
    WorldTended,
)
from chronicle_tui.rulesets.foundations.tasks.beacon import DRAWS
from chronicle_tui.rulesets.foundations.words.labels import (
    altered_label,
    points_label,
    sites_label,
    the_edifice,
)
from chronicle_tui.rulesets.foundations.world import filled
from chronicle_tui.words.labels import oath_name


def tell(events: Iterable[Event]) -> list[str]:
    return [line for event in events for line in _tell(event)]


def _tell(event: Event) -> Iterator[str]:
    match event:
        case LegaciesJudged():
            yield from (f"{each.board} has {each.card}." for each in event.gained)
            yield from (f"{each.board} lost {each.card}." for each in event.fell)
            if event.altered:
                yield f"Altered: {altered_label(event.altered)}."
            if event.chronicled:
                yield f"Scored by Chronicler: {points_label(event.chronicled)}."
        case Crowned():
            yield f"{event.winner} {'stays' if event.winner is event.old else 'is'} the Chancellor."
            if event.exiled:
                yield f"Exiled: {listed(event.exiled)}."
        case CitizenshipOffered():
            yield f"{listed(event.accepted, 'Nobody')} accepted Citizenship."
            yield from (f"{each.card} woke for {each.board}." for each in event.woken)
        case EmpireShaped():
            who = f"By Iron Hand, {event.by}" if event.iron_hand else "The Empire"
            yield f"{who} keeps {sites_label(event.after, event.kept)}."
        case Building(slot=None):
            yield "Nothing was built."
        case Building():
            buried = f", burying {event.buried}" if event.buried and known(event.buried) else ""
            yield f"{event.by} built {the_edifice(event.edifice)}{buried}."
        case RelicsScattered(size) if size is not None:
            yield f"The Reliquary has {plural(size, 'relic')}."
        case Scored():
            yield f"Points: {points_label(event.points)}."
            if event.era:
                yield f"The era is over, won by {listed(event.era.winners)}."
        case OathVowed(_, new, vision):
            yield (
                f"The {vision} set the {oath_name(new)}."
                if vision
                else f"Vowed the {oath_name(new)}."
            )
        case WorldTended():
            yield f"{event.by} tended the World, and six were Dispossessed."
        case BeaconLit():
            if event.returned:
                yield "The older Dispossessed returned to the suit stacks."
            fewer = f", of which the stacks gave {event.drawn}" * (event.drawn < sum(DRAWS))
            yield f"{event.by} lit the Beacon: {_drawn(event)}{fewer}."
            if event.turned_back:
                yield f"{event.turned_back} is {SIDES[event.turned_back][0]} again."
        case StarsNamed():
            if event.constellation:
                yield f"The constellation is {event.constellation}."
            others = tuple(slot for slot in filled(event.map) if slot not in event.kept)
            yield f"Into the Atlas: {plural(len(others), 'site')}."
        case Warned():
            yield f"Warning: {event.text}"
        case RuleBent():
            yield f"House rule: {event.text}"


def _drawn(lit: BeaconLit) -> str:
    draws = (f"{count} {suit}" for suit, count in zip(lit.suits, DRAWS, strict=False))
    return listed(draws, "six of the Dispossessed")


def story_facts(events: Sequence[Event], by_name: bool = False) -> Iterator[str]:
    for event in events:
        match event:
            case CitizenshipOffered():
                yield f"{listed(event.accepted, 'Nobody')} accepted Citizenship."
            case EmpireShaped() if by_name:
                yield f"Kept: {sites_label(event.before, event.kept)}."
            case EmpireShaped():
                yield f"The sites at {listed(map(place_name, event.kept))} are kept."
            case Building():
                yield "An edifice is built." if event.slot else "Nothing is built."
            case Scored():
                yield f"The points are {points_label(event.points)}."
                yield f"The era {'ends' if event.era else 'goes on'}."
            case OathVowed():
                yield f"The next game is under the {oath_name(event.new)}."
            case BeaconLit():
                yield capital(f"{_drawn(event)} join the world.")


def news(old: Sequence[Event], new: Sequence[Event]) -> Iterator[str]:
    before = list(story_facts(old, by_name=True))
    yield from (each for each in story_facts(new, by_name=True) if each not in before)
