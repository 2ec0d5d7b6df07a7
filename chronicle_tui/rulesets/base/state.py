"""A Chronicle in progress, with the cards that it has set aside."""

from collections.abc import Iterable, Iterator, Mapping
from enum import StrEnum
from typing import Any

from attrs import evolve, field

from chronicle_tui.core import state
from chronicle_tui.core.events import one
from chronicle_tui.core.oath.cards import Cards
from chronicle_tui.core.oath.terms import SLOTS, Way
from chronicle_tui.core.values import frozen
from chronicle_tui.rulesets.base import order, topics
from chronicle_tui.rulesets.base.events import CardsRemoved
from chronicle_tui.rulesets.base.world import Scene, World


class Pile(StrEnum):
    # The world's own piles. Until step 8, DECK also holds whatever nobody has told us about.
    DECK = "deck"
    ARCHIVE = "archive"
    DISPOSSESSED = "dispossessed"
    RELIC_DECK = "relic_deck"
    # At each site.
    SITE_CARDS = "cards"
    SITE_RELICS = "relics"
    # Set aside during a Chronicle.
    ADVISERS = "advisers"
    FACEDOWN_ADVISERS = "facedown_advisers"
    DISCARDS = "discards"
    CLEARED = "cleared"  # discarded from the map in step 3
    SAFE = "safe"  # put into the world deck by steps 3 and 4
    WINNERS_RELICS = "winners_relics"
    LOSERS_RELICS = "losers_relics"
    RELIQUARY = "reliquary"


WORLD_PILES = (Pile.DECK, Pile.ARCHIVE, Pile.DISPOSSESSED, Pile.RELIC_DECK)
SITE_PILES = (Pile.SITE_CARDS, Pile.SITE_RELICS)


@frozen(kw_only=True)
class State(state.State):
    start: World
    world: World
    aside: Mapping[Pile, Cards] = field(factory=dict)

    @property
    def exile_won(self) -> bool:
        return Way.USURPER in self.ways or Way.VISION in self.ways

    def pile(self, pile: Pile, slot: int = 0) -> Cards:
        if pile in WORLD_PILES or pile in SITE_PILES:
            cards: Cards = getattr(self.world.site(slot) if slot else self.world, pile)
            return cards
        return self.aside.get(pile, ())

    def with_pile(self, pile: Pile, cards: Iterable[str], slot: int = 0) -> "State":
        if pile in SITE_PILES:
            return self.with_site(slot, **{pile.value: tuple(cards)})
        if pile in WORLD_PILES:
            return self.with_world(**{pile.value: tuple(cards)})
        return evolve(self, aside={**self.aside, pile: tuple(cards)})

    def add(self, pile: Pile, cards: Iterable[str], slot: int = 0) -> "State":
        return self.with_pile(pile, (*self.pile(pile, slot), *cards), slot)

    def pour(self, into: Pile, *piles: Pile) -> "State":
        rest = self
        for pile in piles:
            rest = rest.add(into, rest.pile(pile)).with_pile(pile, ())
        return rest

    def places(self) -> Iterator[tuple[Pile, int]]:
        yield from ((pile, 0) for pile in (*WORLD_PILES, *self.aside))
        yield from ((pile, slot) for slot, _ in self.world.sites() for pile in SITE_PILES)

    def with_site(self, slot: int, **changes: Any) -> "State":
        site = evolve(self.world.site(slot), **changes)
        return evolve(self, world=self.world.with_site(slot, site))

    def scene(self) -> Scene:
        scene = self.world.scene(tuple(card for pile in self.aside.values() for card in pile))
        if self.turn == 0 or self.finished:
            return scene
        # Play has scattered the world deck, and its size is known again only where we were told.
        left, removed = self.said(topics.DECK_LEFT), one(self.happened, CardsRemoved)
        counts = evolve(
            scene.counts,
            deck=left[0] + len(self.pile(Pile.SAFE)) if left else None,
            pool=removed.pool - len(removed.cards)
            if removed and removed.pool is not None
            else None,
            mid_game=self.step <= order.RELICS,
        )
        warbands = dict(self.said(topics.RULERS)) if self.step <= order.MAP else {}
        return evolve(scene, counts=counts, rulers=tuple(warbands.get(slot) for slot in SLOTS))
