"""The base game's world, and the scene that it makes."""

from collections.abc import Iterator
from typing import Self

from attrs import evolve

from chronicle_tui.core.oath import scene, sites, world
from chronicle_tui.core.oath.cards import SOME_DENIZEN, VISIONS, Cards, Kind
from chronicle_tui.core.oath.losses import Losses
from chronicle_tui.core.oath.places import Spot
from chronicle_tui.core.oath.scene import PileCount
from chronicle_tui.core.oath.terms import Suit
from chronicle_tui.core.values import frozen
from chronicle_tui.rulesets.base import RULESET
from chronicle_tui.rulesets.base.cards import (
    CATALOGUE,
    RELICS,
    SALT_THE_EARTH,
    SITES,
    SUIT,
    WORLD_SIZE,
    blanked,
    by_suit,
    only,
    suit_only,
)


@frozen
class Site(sites.Site):
    catalogue = CATALOGUE

    @property
    def capacity(self) -> int | None:
        return 1 if SALT_THE_EARTH in self.cards else super().capacity


Map = tuple[Site, ...]
NO_SITE = Site(sites.ABSENT)  # for a moment, while sites move


@frozen
class Counts:
    """None stands for a count that the record can't know."""

    world: int  # denizens on the map, in the deck, in the discards and among advisers
    deck: int | None  # Visions included
    pool: int | None
    archive: int | None
    archive_suits: tuple[int, ...] | None  # in the order of the suit wheel
    dispossessed: int | None
    relic_deck: int | None
    site_deck: int
    mid_game: bool = False  # play has moved relics, so the size of their deck is only a guess


@frozen
class Scene(scene.Scene):
    ruleset = RULESET

    map: Map
    counts: Counts

    @property
    def piles(self) -> tuple[PileCount, ...]:
        counts = self.counts
        # Play scatters the world deck, and then only the sum is known.
        deck, caption = (counts.world, "in play") if counts.deck is None else (counts.deck, "")
        return (
            PileCount(Spot.WORLD_DECK, "World deck", deck, WORLD_SIZE + len(VISIONS), caption),
            PileCount(Spot.STACKS, "Archive", counts.archive, 24, suits=counts.archive_suits),
            PileCount(Spot.DISPOSSESSED, "Dispossessed", counts.dispossessed, 48),
            PileCount(
                Spot.RELICS, "Relic deck", counts.relic_deck, len(RELICS), rough=counts.mid_game
            ),
            PileCount(Spot.SITES, "Site deck", counts.site_deck, len(SITES)),
        )


@frozen
class World(world.World):
    """Decks run from the top when the app deals. When the table deals, order means nothing."""

    ruleset = RULESET

    map: Map
    deck: Cards
    archive: Cards
    dispossessed: Cards
    relic_deck: Cards
    tracked: bool = False  # the table names the twelve cards that change
    counted: bool = True  # False while the Dispossessed are lumped in with the Archive

    def site(self, slot: int) -> Site:
        return self.map[slot - 1]

    def sites(self) -> Iterator[tuple[int, Site]]:
        return enumerate(self.map, 1)

    @property
    def denizens(self) -> Cards:
        """Those in the world, as against the Archive and the Dispossessed."""
        return only(Kind.DENIZEN, (*self.deck, *self.on_map))

    @property
    def all_denizens(self) -> Cards:
        """That its box should have."""
        return self.catalogue.every(Kind.DENIZEN)

    @property
    def suit_size(self) -> int:
        return len(self.all_denizens) // len(Suit)

    def with_pack(self, name: str) -> Self:
        """Ruling: its cards all join the Archive."""
        packs = tuple(each for each in CATALOGUE.packs if each in (*self.packs, name))
        return evolve(self, packs=packs, archive=(*self.archive, *CATALOGUE.packs[name].denizens))

    @property
    def relics_counted(self) -> bool:
        """Nobody knows how many relics an unnamed site was dealt."""
        return self.mapped and all(site.name in SITES for site in self.map if site.faceup)

    @property
    def site_deck(self) -> Cards:
        placed = {site.name for site in self.map}
        return tuple(name for name in SITES if name not in placed)

    @property
    def everything(self) -> Cards:
        names = (site.name for site in self.map)
        piles = (*self.deck, *self.archive, *self.dispossessed, *self.relic_deck)
        return (*names, *self.on_map, *piles)

    def scene(self, aside: Cards = ()) -> Scene:
        """`aside` are cards that are in play but in no pile of the world."""
        suits = by_suit(self.archive)
        sorted_by_suit = suits.total() == len(self.archive)
        counts = Counts(
            world=len(self.denizens) + len(only(Kind.DENIZEN, aside)),
            deck=len(self.deck) if self.mapped and self.tallied else None,
            pool=None,
            archive=len(self.archive) if self.counted else None,
            archive_suits=tuple(suits[suit] for suit in Suit) if sorted_by_suit else None,
            dispossessed=len(self.dispossessed) if self.counted else None,
            relic_deck=len(self.relic_deck) if self.relics_counted else None,
            site_deck=len(SITES) - len(self.map),
        )
        return Scene(
            self.oath,
            self.citizens,
            self.map,
            counts,
            mapped=self.mapped,
            rulers=(None,) * len(self.map),
            tallied=self.tallied,
        )

    def forgetting(self, lost: Losses) -> Self:
        rest = self
        for slot in lost.relics:
            relics = rest.site(slot).relics
            rest = rest.with_site(slot, evolve(rest.site(slot), relics=()))
            rest = evolve(rest, relic_deck=(*rest.relic_deck, *relics))
        suits = tuple(Suit) if lost.dispossessed else lost.suits
        archive = tuple(suit_only(c) if SUIT.get(c) in suits else c for c in rest.archive)
        if not lost.dispossessed:
            return evolve(rest, archive=archive)
        archive = blanked(archive) if SOME_DENIZEN in archive else archive
        return evolve(rest, archive=archive, dispossessed=blanked(rest.dispossessed))

    def in_order(self) -> Self:
        """The Archive has no order, and a seed gives it one of its own."""
        return evolve(self, archive=tuple(sorted(self.archive)))


def own(whole: world.World) -> World:
    """For one that shared code has handed back."""
    assert isinstance(whole, World)
    return whole
