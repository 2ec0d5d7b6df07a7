"""Cards and sites. A card is its printed name; an unknown card is a stand-in starting with "?".

What a name means depends on the ruleset, so all else about it is asked of a `Catalogue`.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from enum import StrEnum
from functools import cache
from typing import Annotated, NamedTuple

from attrs import evolve

from chronicle_tui.core.oath.terms import Oath, Suit
from chronicle_tui.core.values import frozen

Card = Annotated[str, "card"]  # the mark lets a save be checked card by card
Cards = tuple[Card, ...]


class Kind(StrEnum):
    DENIZEN = "denizen"
    EDIFICE = "edifice"
    VISION = "Vision"
    RELIC = "relic"
    SITE = "site"
    LEGACY = "legacy"


class SiteFacts(NamedTuple):
    capacity: int
    relics: int
    favor: int
    secrets: int


SOME_DENIZEN = "?Denizen"
SOME_RELIC = "?Relic"
SOME_SITE = "?Site"
SOME_LEGACY = "?Legacy"
SOME_EDIFICE = "?Edifice"
SOME_EDIFICE_OF = {suit: f"?{suit} Edifice" for suit in Suit}
SOME_OF = {suit: f"?{suit}" for suit in Suit}
SOME = {
    Kind.DENIZEN: SOME_DENIZEN,
    Kind.RELIC: SOME_RELIC,
    Kind.SITE: SOME_SITE,
    Kind.LEGACY: SOME_LEGACY,
}
STAND_IN_KIND = (
    {some: kind for kind, some in SOME.items()}
    | dict.fromkeys(SOME_OF.values(), Kind.DENIZEN)
    | dict.fromkeys((SOME_EDIFICE, *SOME_EDIFICE_OF.values()), Kind.EDIFICE)
)
STAND_IN_SUIT = {some: suit for suit, some in SOME_OF.items()}

CONSPIRACY = "Conspiracy"
GRAND_SCEPTER = "The Grand Scepter"
OATH_OF: dict[Card, Oath] = {
    "Vision of Sanctuary": Oath.PROTECTION,
    "Vision of Rebellion": Oath.PEOPLE,
    "Vision of Faith": Oath.DEVOTION,
    "Vision of Conquest": Oath.SUPREMACY,
}
VISIONS: Cards = (*tuple(OATH_OF)[:2], CONSPIRACY, *tuple(OATH_OF)[2:])  # as seeds number them
VISION_ALIASES = {card.removeprefix("Vision of "): card for card in OATH_OF} | {
    "Dynasty": "Vision of Sanctuary"
}


def known(card: Card) -> bool:
    return not card.startswith("?")


@frozen
class Pack:
    """Denizens that are sold apart, for any ruleset."""

    name: str  # as commands and saves spell it
    title: str
    denizens: Cards


@frozen(eq=False)
class Catalogue:
    """The printed facts of one ruleset's cards, and of every pack's. Each table keeps the order of
    its file."""

    kind: Mapping[Card, Kind]
    suit: Mapping[Card, Suit]
    number: Mapping[Card, int]
    intact_of: Mapping[Card, Card]  # by the ruin
    ruin_of: Mapping[Card, Card]
    sites: Mapping[Card, SiteFacts]
    aliases: Mapping[str, Card]
    flags: Mapping[str, Cards]  # the cards that a rule singles out, by a word for it
    packs: Mapping[str, Pack]
    strangers: Callable[[], Mapping[str, str]]  # names that only another ruleset has, and whose
    absent: Mapping[Card, Pack]  # those of the packs that are not in the box

    def __repr__(self) -> str:
        return "Catalogue(...)"  # or whatever holds one would name every card

    def having(self, packs: tuple[str, ...]) -> "Catalogue":
        """For a box with these packs in it."""
        return _having(self, packs)

    def every(self, kind: Kind) -> Cards:
        """That the box has."""
        return _every(self, kind)

    def why_absent(self, card: Card) -> str:
        """Empty for a card that the box has."""
        if (pack := self.absent.get(card)) is None:
            return ""
        return (
            f"{card} is from {pack.title}, which is not in this campaign. Add it between games, "
            f"from the app's menu or by: chronicle expand CAMPAIGN {pack.name}"
        )

    def flagged(self, flag: str) -> Cards:
        return tuple(card for card in self.flags.get(flag, ()) if card not in self.absent)

    def only(self, kind: Kind, cards: Iterable[Card]) -> Cards:
        return tuple(card for card in cards if self.kind.get(card) is kind)

    def piece(self, card: Card) -> Card:
        """The piece of cardboard: an edifice and its ruin are one."""
        return self.intact_of.get(card, card)

    def blank(self, card: Card) -> Card:
        """What the back of a card shows."""
        return SOME.get(self.kind[card], card)

    def blanked(self, pile: Iterable[Card]) -> Cards:
        return tuple(map(self.blank, pile))

    def suit_only(self, card: Card) -> Card:
        """A denizen with its name forgotten and its suit kept."""
        return SOME_OF[self.suit[card]] if card in self.number else card

    def descriptions(self, card: Card) -> Cards:
        """Every true description of a card, the most exact first."""
        return card, self.suit_only(card), self.blank(card)

    def by_suit(self, pile: Iterable[Card]) -> Counter[Suit]:
        return Counter(self.suit[card] for card in pile if card in self.suit)


@cache
def _having(catalogue: Catalogue, packs: tuple[str, ...]) -> Catalogue:
    missing = (pack for pack in catalogue.packs.values() if pack.name not in packs)
    absent = {card: pack for pack in missing for card in pack.denizens}
    return catalogue if absent == catalogue.absent else evolve(catalogue, absent=absent)


@cache
def _every(catalogue: Catalogue, kind: Kind) -> Cards:
    cards = catalogue.only(kind, catalogue.kind)
    return tuple(card for card in cards if known(card) and card not in catalogue.absent)
