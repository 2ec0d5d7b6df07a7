"""What happened, told afterwards."""

from collections.abc import Iterable, Iterator, Sequence

from chronicle_tui.core.english import capital, listed, plural
from chronicle_tui.core.events import Event, OathVowed, RuleBent, Warned, one
from chronicle_tui.core.oath.cards import known
from chronicle_tui.core.oath.places import place_name, site_phrase
from chronicle_tui.rulesets.base.events import (
    ArchiveHealed,
    BoardsFlipped,
    CardsAdded,
    CardsRemoved,
    DeckRebuilt,
    EdificeBuilt,
    Fate,
    MapCleaned,
    Reason,
    RelicsCleaned,
    RuinRepaired,
    WorldPacked,
)
from chronicle_tui.rulesets.base.steps.s4_add_six_cards import three_two_one
from chronicle_tui.words.labels import (
    card_name,
    oath_name,
    pile_label,
    slot_name,
)


def tell(events: Iterable[Event]) -> list[str]:
    return [line for event in events for line in _tell(event)]


def _tell(event: Event) -> Iterator[str]:
    match event:
        case OathVowed(_, new, vision):
            yield f"The {vision} set the Oath of {new}." if vision else f"Vowed the Oath of {new}."
        case BoardsFlipped(offered=False):
            yield "No Exile won, so no board flipped."
        case BoardsFlipped(_, exiled, accepted):
            if exiled:
                yield f"{listed(exiled)} flipped to Exile."
            yield f"{listed(accepted, 'Nobody')} accepted Citizenship."
        case EdificeBuilt(_, edifice, denizen):
            yield f"Built {edifice} in place of {card_name(denizen)}."
        case RuinRepaired(_, edifice):
            yield f"Repaired {edifice}."
        case MapCleaned(fates, sites, flipped):
            kept = sorted((fate.to, fate.site.name) for fate in fates if fate.to)
            places = (f"{card_name(name)} in slot {to}" for to, name in kept)
            yield f"Kept {listed(places, 'no site')}."
            for fate in fates:
                if fate.reason is Reason.FALLS_TO_RUIN:
                    yield f"{fate.site.edifice} fell to ruin."
                if fate.reason is Reason.LOST_RUIN:
                    yield f"{fate.site.ruin} returned to the Archive."
                if fate.reason is Reason.TEMPLE:
                    yield f"The Forest Temple saved {card_name(fate.site.name)}."
            if lost := [fate.site.name for fate in fates if not fate.to]:
                named = [name for name in lost if known(name)]
                others = len(lost) - len(named)
                if others:
                    named.append(plural(others, "other" if named else "site"))
                yield f"To the site deck: {listed(named)}."
            if flipped:
                yield f"Flipped up {listed(slot_name(n, sites[n - 1].name) for n in flipped)}."
        case CardsAdded(_, cards):
            most_first = sorted(cards, key=cards.count, reverse=True)
            yield f"Added from the Archive: {pile_label(most_first)}."
        case ArchiveHealed(wanted, _, cards):
            yield f"The Archive was short for {wanted}, and healed."
            yield f"Added from the Dispossessed: {pile_label(cards)}."
        case CardsRemoved(cards):
            yield f"Removed to the Dispossessed: {pile_label(cards)}."
        case RelicsCleaned(sites):
            if due := [slot_name(site.slot, site.site) for site in sites]:
                yield f"Relics were checked and topped up at {listed(due)}."
            yield "The winner's relics and the Reliquary's went on top of the relic deck."
        case WorldPacked():
            yield "The world went back into the box."
        case DeckRebuilt(_, None):
            yield "The deck was rebuilt, with the five Visions."
        case DeckRebuilt(piles):
            yield f"The new deck has {plural(sum(piles), 'denizen')} and the five Visions."
        case Warned():
            yield f"Warning: {event.text}"
        case RuleBent():
            yield f"House rule: {event.text}"


def story_facts(events: Sequence[Event]) -> Iterator[str]:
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


def news(old: Sequence[Event], new: Sequence[Event]) -> Iterator[str]:
    before = list(_deeds(old))
    yield from (each for each in _deeds(new) if each not in before)
    ways: dict[str, list[str]] = {}
    for fate in _other_fates(old, new):
        ruined = fate.reason is Reason.FALLS_TO_RUIN
        way = "leave" if fate.to is None else "fall to ruin" if ruined else "stay"
        ways.setdefault(way, []).append(site_phrase(fate.slot, fate.site.name))
    for way, sites in ways.items():
        verb, _, rest = way.partition(" ")
        yield capital(f"{listed(sites)} {verb}{'s' * (len(sites) == 1)} {rest}".strip()) + "."


def _other_fates(old: Sequence[Event], new: Sequence[Event]) -> list[Fate]:
    plans = one(old, MapCleaned), one(new, MapCleaned)
    if plans[0] is None or plans[1] is None:
        return []

    def kind(fate: Fate) -> tuple[bool, bool]:
        return fate.to is None, fate.reason is Reason.FALLS_TO_RUIN

    return [b for a, b in zip(plans[0].fates, plans[1].fates, strict=True) if kind(a) != kind(b)]
