"""A full world, guessed from one with unknown cards."""

from attrs import evolve

from chronicle_tui.core.chance import Chance
from chronicle_tui.core.oath.cards import (
    SOME_OF,
    Card,
    Cards,
    Kind,
    known,
)
from chronicle_tui.core.oath.piles import without
from chronicle_tui.core.oath.terms import REGIONS, Dealer
from chronicle_tui.rulesets.base.audit import dark_regions
from chronicle_tui.rulesets.base.cards import (
    ADVISER_ONLY,
    NUMBER,
    RELICS,
    SALT_THE_EARTH,
    SITES,
    WORLD_SIZE,
    descriptions,
    only,
)
from chronicle_tui.rulesets.base.steps.s8_rebuild_deck import stacked
from chronicle_tui.rulesets.base.world import Site, World

OFF_SITES = ADVISER_ONLY | {SALT_THE_EARTH}  # which would shrink a site that it was guessed at


def unknowns(world: World) -> int:
    return sum(not known(card) for card in world.everything)


def reconstructed(world: World, chance: Chance) -> World:
    """A full world for a seed or a checklist. Whatever had to be guessed is legal."""
    if unknowns(world):
        world = _with_sites_guessed(world, chance)
    return dealt_by_app(world, chance, OFF_SITES)


def _with_sites_guessed(world: World, chance: Chance) -> World:
    """As steps 3 and 6 leave a map: a faceup site in each region, with its relics."""
    guessed = {slot for slot, site in world.sites() if not known(site.name)}
    for region in dark_regions(world):
        slot = REGIONS[region][0]
        world = world.with_site(slot, evolve(world.site(slot), faceup=True))
        guessed.add(slot)
    # The fullest sites have the fewest candidates, so they pick first.
    for slot, site in sorted(world.sites(), key=lambda each: -len(each[1].cards)):
        if not known(site.name):
            name = _site_for(site, chance.shuffled("guess", world.site_deck))
            world = world.with_site(slot, evolve(site, name=name))
    for slot, site in world.sites():
        if site.faceup and (slot in guessed or not world.mapped):
            lacking = max(0, SITES[site.name].relics - len(site.relics))
            relics = sorted(chance.shuffled("guess", world.relic_deck), key=known)[:lacking]
            world = world.with_site(slot, evolve(site, relics=(*site.relics, *relics)))
            world = evolve(world, relic_deck=without(world.relic_deck, relics))
    return world


def _site_for(site: Site, names: Cards) -> Card:
    """The first with room for the cards, and then for the relics."""

    def overflow(name: Card) -> tuple[int, int]:
        facts = SITES[name]
        return max(0, len(site.cards) - facts.capacity), max(0, len(site.relics) - facts.relics)

    return min(names, key=overflow)


def dealt_by_app(world: World, chance: Chance, off_sites: frozenset[Card] = ADVISER_ONLY) -> World:
    """A full world that agrees with all that is known. A table's decks are shuffled afresh.

    Saved corrections replay through this, so the cards that it deals must never change.
    """
    full = _guessed(world, chance, off_sites)
    if not world.table_deals:
        return full
    return evolve(
        full,
        dealer=Dealer.APP,
        deck=stacked(chance, only(Kind.DENIZEN, full.deck)),
        relic_deck=chance.shuffled("guess order", full.relic_deck),
        mapped=True,
        counted=True,
        tallied=True,
    )


def _guessed(world: World, chance: Chance, off_sites: frozenset[Card]) -> World:
    unplaced = without((*world.all_denizens, *RELICS, *SITES), world.everything)
    spare = list(chance.shuffled("guess", unplaced))
    # The first game's denizens are the likeliest to be outside the Archive.
    spare.sort(key=lambda card: NUMBER.get(card, 0) > WORLD_SIZE)

    def fill(
        cards: Cards, stand_ins: set[Card], at_site: bool = False, last: bool = False
    ) -> Cards:
        filled = []
        for card in cards:
            if card not in stand_ins:
                filled.append(card)
                continue
            fits = [other for other in spare if card in descriptions(other)]
            fits.sort(key=lambda other: at_site and other in off_sites)
            if fits:  # a miscounted record can have more unknown cards than the game has
                filled.append(fits[-1 if last else 0])
                spare.remove(filled[-1])
        return tuple(filled)

    # Cards of a known suit have fewer candidates, so they pick first.
    for stand_ins in (set(SOME_OF.values()), {c for c in world.everything if not known(c)}):
        sites = tuple(
            Site(
                fill((site.name,), stand_ins)[0],
                site.faceup,
                fill(site.cards, stand_ins, at_site=True),
                fill(site.relics, stand_ins),
            )
            for site in world.map
        )
        world = evolve(
            world,
            map=sites,
            deck=fill(world.deck, stand_ins),
            dispossessed=fill(world.dispossessed, stand_ins),
            archive=fill(world.archive, stand_ins, last=True),
            relic_deck=fill(world.relic_deck, stand_ins),
        )
    return world
