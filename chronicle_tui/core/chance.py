"""The app's dice. Each card is ranked by a hash, so changing one card barely changes a draw."""

from collections.abc import Iterable
from hashlib import sha256

from attrs import field

from chronicle_tui.core.oath.cards import Card, Cards
from chronicle_tui.core.values import frozen


@frozen
class Chance:
    secret: str = field(repr=False)
    game: int

    def shuffled(self, purpose: str, cards: Iterable[Card]) -> Cards:
        def rank(card: Card) -> bytes:
            return sha256(f"{self.secret}|{self.game}|{purpose}|{card}".encode()).digest()

        return tuple(sorted(cards, key=rank))
