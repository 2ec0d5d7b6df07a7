"""Piles in which some cards are unknown. No operation claims more than it can know."""

from collections import Counter
from collections.abc import Iterable

from chronicle_tui.core.oath.cards import SOME_DENIZEN, Card, Cards, Catalogue, Kind, known
from chronicle_tui.core.oath.terms import Suit


def without(pile: Iterable[Card], cards: Iterable[Card]) -> Cards:
    """The pile less one copy of each of these, where it has one."""
    kept = list(pile)
    for card in cards:
        if card in kept:
            kept.remove(card)
    return tuple(kept)


def take(pile: Cards, card: Card, catalogue: Catalogue) -> Cards | None:
    """The pile after this card leaves it, or None if it can't have been there."""
    if not known(card):
        # Any card that fits may be the one that left, so none of them is still certain.
        pile = tuple(card if card in catalogue.descriptions(other) else other for other in pile)
    for description in catalogue.descriptions(card):
        if description in pile:
            return without(pile, [description])
    return None


def resized(pile: Cards, denizens: int, catalogue: Catalogue) -> Cards:
    """Unknown cards come and go first. If a named one must go, nobody knows which."""
    cards = tuple(sorted(catalogue.only(Kind.DENIZEN, pile), key=lambda card: not known(card)))
    size = max(0, denizens)
    if any(map(known, cards[size:])):
        cards = catalogue.blanked(cards)
    return (*(*cards, *[SOME_DENIZEN] * size)[:size], *catalogue.only(Kind.VISION, pile))


def most_held(counts: Counter[Suit]) -> tuple[Suit, ...]:
    """The suits that tie for the most. With no cards at all, that is every suit."""
    most = max(counts.values(), default=0)
    return tuple(suit for suit in Suit if counts[suit] == most)
