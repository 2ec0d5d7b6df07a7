"""Counting a world: what doesn't add up, what can be mended, and what follows by elimination."""

from collections import Counter
from collections.abc import Iterator

from attrs import evolve

from chronicle_tui.core.events import Warned, warnings
from chronicle_tui.core.oath.cards import SOME_SITE, VISIONS, Card, Cards, Kind, known
from chronicle_tui.core.oath.piles import take, without
from chronicle_tui.core.oath.terms import REGIONS
from chronicle_tui.rulesets.base import oddities
from chronicle_tui.rulesets.base.cards import (
    CATALOGUE,
    KIND,
    RELICS,
    WORLD_SIZE,
    by_suit,
    only,
    piece,
)
from chronicle_tui.rulesets.base.world import Site, World


def over_capacity(slot: int, site: Site) -> Iterator[Warned]:
    if site.faceup and site.capacity is not None and len(site.cards) > site.capacity:
        name = site.name if known(site.name) else None
        yield oddities.OVER_CAPACITY(slot, len(site.cards), site.capacity, card=name)


def world_size(world: World) -> Iterator[Warned]:
    if (size := len(world.denizens)) != WORLD_SIZE:
        yield oddities.WORLD_SIZE_OFF(size, WORLD_SIZE)


def dark_regions(world: World) -> tuple[str, ...]:
    """The regions with no faceup site."""
    return tuple(
        region
        for region, slots in REGIONS.items()
        if not any(world.site(slot).faceup for slot in slots)
    )


def doubles(world: World) -> Cards:
    """Each copy of a card beyond the one that the game has."""
    counts = Counter(map(piece, world.everything))
    several = (card for card, count in counts.items() if count > 1 and known(card))
    return tuple(sorted(card for card in several for _ in range(counts[card] - 1)))


def _missing(world: World, full_set: Cards) -> Cards:
    """The cards of a set that are nowhere, unless unknown cards may be them."""
    held = only(KIND[full_set[0]], world.everything)
    return without(full_set, held) if all(map(known, held)) else ()


def problems(world: World) -> Iterator[str]:
    """Every count that doesn't add up, with where to look. No hidden card is named."""
    yield from warnings(world_size(world))
    for slot, site in world.sites():
        yield from warnings(over_capacity(slot, site))
        if len(only(Kind.EDIFICE, site.cards)) > 1:
            yield f"Slot {slot} has more than one edifice or ruin."
    if world.mapped and (dark := dark_regions(world)):
        yield (
            f"There is no faceup site in the {' or the '.join(dark)}. "
            "Every region has a faceup site after a Chronicle."
        )
    for kind, count in Counter(KIND[card] for card in doubles(world)).items():
        yield f"Duplicate {kind}s: {count}. Compare the map with the decks."
    for full_set, where in (
        (VISIONS, "the world deck, and in the box for the Conspiracy"),
        (RELICS, "the relic deck, the Reliquary and under the sites"),
        (world.all_denizens, "the world deck, the Archive and the Dispossessed"),
    ):
        kind = KIND[full_set[0]]
        held = len(only(kind, world.everything))
        if missing := len(_missing(world, full_set)) or max(0, len(full_set) - held):
            yield f"Missing {kind}s: {missing} of {len(full_set)}. Look in {where}."
        elif held - len(only(kind, doubles(world))) > len(full_set):
            yield f"The record has {held} {kind}s, and the game {len(full_set)}. Recount {where}."
    for suit, count in by_suit(
        only(Kind.DENIZEN, without(world.everything, doubles(world)))
    ).items():
        if count > world.suit_size:
            yield f"The record has too many {suit} denizens. Recount that stack of the Archive."
    if not world.table_deals and any(not known(site.name) for site in world.map):
        yield "The map has a slot with no site in it. The next Chronicle deals one."


def mended(world: World) -> tuple[World, tuple[Warned, ...]]:
    """The world with each card once, and a warning for each kind of repair."""
    repairs = [
        oddities.DOUBLES_REMOVED(kind, count)
        for kind, count in Counter(KIND[card] for card in doubles(world)).items()
    ]
    seen: set[Card] = set()

    def first_copies(cards: Cards) -> Cards:
        kept = []
        for card in cards:
            if not known(card) or piece(card) not in seen:
                kept.append(card)
            seen.add(piece(card))
        return tuple(kept)

    # Of two copies, the one on the map is kept, as the mod does.
    sites = tuple(
        Site((*first_copies((s.name,)), SOME_SITE)[0], s.faceup, *map(first_copies, both))
        for s in world.map
        for both in [(s.cards, s.relics)]
    )
    piles = (world.deck, world.dispossessed, world.archive, world.relic_deck)
    deck, dispossessed, archive, relic_deck = map(first_copies, piles)
    visions, relics, denizens = (
        _missing(world, cards) for cards in (VISIONS, RELICS, world.all_denizens)
    )
    for cards, where in (
        (visions, "into the world deck"),
        (relics, "on top of the relic deck"),
        (denizens, "into the Archive"),
    ):
        if cards:
            repairs.append(oddities.MISSING_PUT_BACK(KIND[cards[0]], len(cards), where))
    world = evolve(
        world,
        map=sites,
        deck=(*deck, *visions),
        dispossessed=dispossessed,
        archive=(*archive, *denizens),
        relic_deck=(*reversed(relics), *relic_deck),
    )
    return world, tuple(repairs)


def deduced(world: World) -> World:
    """Where a single pile holds every unknown card of a kind, they are whichever are left over."""
    for full_set, piles in (
        (world.all_denizens, ("deck", "archive", "dispossessed") if world.tallied else ()),
        (RELICS, ("relic_deck",) if world.relics_counted else ()),
    ):
        left_over = without(full_set, world.everything)
        unknown = [card for card in only(KIND[full_set[0]], world.everything) if not known(card)]
        if not unknown or len(unknown) != len(left_over):
            continue
        for name in piles:
            rest: Cards | None = getattr(world, name)
            for card in left_over:
                rest = None if rest is None else take(rest, card, CATALOGUE)
            if rest is not None:
                world = evolve(world, **{name: (*rest, *left_over)})  # type: ignore[arg-type]
                break
    return world
