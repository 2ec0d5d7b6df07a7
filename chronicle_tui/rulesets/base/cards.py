"""Cards and sites. A card is its printed name; an unknown card is a stand-in starting with "?"."""

from collections.abc import Iterable
from enum import StrEnum
from typing import Annotated, NamedTuple

from chronicle_tui.core.oath.terms import Oath, Suit
from chronicle_tui.rulesets.base import catalogue

Card = Annotated[str, "card"]  # the mark lets a save be checked card by card
Cards = tuple[Card, ...]


class Kind(StrEnum):
    DENIZEN = "denizen"
    EDIFICE = "edifice"
    VISION = "Vision"
    RELIC = "relic"
    SITE = "site"


class SiteFacts(NamedTuple):
    capacity: int
    relics: int
    favor: int
    secrets: int


SOME_DENIZEN = "?Denizen"
SOME_RELIC = "?Relic"
SOME_SITE = "?Site"
SOME_OF = {suit: f"?{suit}" for suit in Suit}

DENIZENS = tuple(name for name, _ in catalogue.DENIZENS)
NUMBER = {name: number for number, name in enumerate(DENIZENS, 1)}
ADVISER_ONLY = frozenset(DENIZENS[number - 1] for number in catalogue.ADVISER_ONLY)
EDIFICE_OF = {Suit(suit): intact for suit, intact, _ in catalogue.EDIFICES}
RUIN_OF = {intact: ruin for _, intact, ruin in catalogue.EDIFICES}
INTACT_OF = {ruin: intact for intact, ruin in RUIN_OF.items()}
EDIFICES = tuple(side for sides in RUIN_OF.items() for side in sides)
VISIONS = tuple(name for name, _ in catalogue.VISIONS)
OATH_OF = {name: Oath(oath) for name, oath in catalogue.VISIONS if oath}
RELICS: Cards = catalogue.RELICS
SITES = {name: SiteFacts(*facts) for name, *facts in catalogue.SITES}

BANDIT_CROWN = "Bandit Crown"
BROKEN_FORGE = "Broken Forge"
CONSPIRACY = "Conspiracy"
DROWNED_CITY = "Drowned City"
FOREST_TEMPLE = "Forest Temple"
GRAND_SCEPTER = "The Grand Scepter"
MARRIAGE = "Marriage"
SALT_THE_EARTH = "Salt the Earth"

KIND: dict[Card, Kind] = {
    **dict.fromkeys((*DENIZENS, SOME_DENIZEN, *SOME_OF.values()), Kind.DENIZEN),
    **dict.fromkeys(EDIFICES, Kind.EDIFICE),
    **dict.fromkeys(VISIONS, Kind.VISION),
    **dict.fromkeys((*RELICS, SOME_RELIC), Kind.RELIC),
    **dict.fromkeys((*SITES, SOME_SITE), Kind.SITE),
}
# A ruin has no suit.
SUIT: dict[Card, Suit] = {
    **{name: Suit(suit) for name, suit in catalogue.DENIZENS},
    **{card: suit for suit, card in (*EDIFICE_OF.items(), *SOME_OF.items())},
}
SOME = {Kind.DENIZEN: SOME_DENIZEN, Kind.RELIC: SOME_RELIC, Kind.SITE: SOME_SITE}


def known(card: Card) -> bool:
    return not card.startswith("?")


def only(kind: Kind, cards: Iterable[Card]) -> Cards:
    return tuple(card for card in cards if KIND.get(card) is kind)


def piece(card: Card) -> Card:
    """The piece of cardboard: an edifice and its ruin are one."""
    return INTACT_OF.get(card, card)


def blank(card: Card) -> Card:
    """What the back of a card shows."""
    return SOME.get(KIND[card], card)


def suit_only(card: Card) -> Card:
    """A denizen with its name forgotten and its suit kept."""
    return SOME_OF[SUIT[card]] if card in NUMBER else card
