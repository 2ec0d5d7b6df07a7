"""A Chronicle in progress."""

from collections.abc import Iterable, Iterator, Mapping
from enum import StrEnum
from typing import Any

from attrs import evolve, field, frozen

from chronicle_tui.core.chance import Chance
from chronicle_tui.core.decisions import A, Decision, Topic
from chronicle_tui.core.losses import Losses
from chronicle_tui.core.oath.cards import Card, Cards
from chronicle_tui.core.oath.terms import Board, Way, boards
from chronicle_tui.rulesets.base import topics
from chronicle_tui.rulesets.base.answers import TwoVisions
from chronicle_tui.rulesets.base.events import Event, Remark, Tone
from chronicle_tui.rulesets.base.scene import Page
from chronicle_tui.rulesets.base.world import World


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


@frozen
class State:
    start: World  # as the game began
    world: World  # as it is now
    chance: Chance
    usual_players: tuple[Board, ...] = ()
    lost: Losses = Losses()
    step: int = 0
    decisions: tuple[Decision, ...] = ()
    answers: tuple[Decision, ...] = ()  # the decisions that still stand, one for each question
    aside: Mapping[Pile, Cards] = field(factory=dict)
    pages: tuple[Page, ...] = ()
    events: tuple[Event, ...] = ()  # so far in this step

    @property
    def turn(self) -> int:
        return len(self.decisions)

    @property
    def happened(self) -> tuple[Event, ...]:
        """In the steps that are done."""
        return tuple(event for page in self.pages for event in page.events)

    def answer(self, topic: Topic[A], slot: int = 0) -> Decision[A] | None:
        return next((a for a in self.answers if a.topic is topic and a.slot == slot), None)

    def picked(self, topic: Topic[A]) -> A | None:
        decision = self.answer(topic)
        return decision.answer if decision else None

    def said(self, topic: Topic[tuple[A, ...]]) -> tuple[A, ...]:
        return self.picked(topic) or ()

    def holding(self, *decisions: Decision) -> "State":
        """With these as the answers to their questions."""
        keys = {decision.key for decision in decisions}
        return evolve(self, answers=(*(a for a in self.answers if a.key not in keys), *decisions))

    def forget(self, topic: Topic, slot: int = 0) -> "State":
        return evolve(self, answers=tuple(a for a in self.answers if a.key != (topic, slot)))

    @property
    def winner(self) -> Board:
        winner = self.picked(topics.WINNER)
        assert winner is not None  # it is the first thing asked
        return winner

    @property
    def ways(self) -> tuple[Way, ...]:
        return self.said(topics.WAYS)

    @property
    def exile_won(self) -> bool:
        return Way.USURPER in self.ways or Way.VISION in self.ways

    @property
    def forcing_vision(self) -> Card | None:
        # Ruling: meeting two Visions is winning in two ways, which forces nothing.
        vision = self.picked(topics.VISION)
        return None if isinstance(vision, TwoVisions) else vision

    @property
    def players(self) -> tuple[Board, ...]:
        return boards(self.said(topics.PLAYERS))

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
        state = self
        for pile in piles:
            state = state.add(into, state.pile(pile)).with_pile(pile, ())
        return state

    def places(self) -> Iterator[tuple[Pile, int]]:
        yield from ((pile, 0) for pile in (*WORLD_PILES, *self.aside))
        yield from ((pile, slot) for slot, _ in self.world.sites() for pile in SITE_PILES)

    def with_world(self, **changes: Any) -> "State":
        return evolve(self, world=evolve(self.world, **changes))

    def with_site(self, slot: int, **changes: Any) -> "State":
        site = evolve(self.world.site(slot), **changes)
        return evolve(self, world=self.world.with_site(slot, site))

    def log(self, *events: Event) -> "State":
        return evolve(self, events=(*self.events, *events))

    def warn(self, *texts: str) -> "State":
        remarks = (Remark(Tone.WARNING, text) for text in texts)
        return self.log(*(remark for remark in remarks if remark not in self.events))
