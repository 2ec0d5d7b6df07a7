"""A site with its cards, and what a Chronicle does to it."""

from typing import ClassVar, Self

from attrs import evolve

from chronicle_tui.core.oath.cards import SOME_SITE, Card, Cards, Catalogue, Kind
from chronicle_tui.core.oath.terms import Suit
from chronicle_tui.core.values import frozen


@frozen
class Site:
    """Each ruleset has a subclass, which knows its catalogue."""

    catalogue: ClassVar[Catalogue]
    records_relics: ClassVar[bool] = True

    name: Card = SOME_SITE
    faceup: bool = False
    cards: Cards = ()  # denizens, edifices and ruins
    relics: Cards = ()

    @property
    def is_absent(self) -> bool:
        return self.name == ABSENT

    @property
    def sure(self) -> bool:
        """False where a ruleset lets one site's cards go untold."""
        return True

    @property
    def denizens(self) -> Cards:
        return self.catalogue.only(Kind.DENIZEN, self.cards)

    @property
    def edifices(self) -> Cards:
        """Intact or ruined."""
        return self.catalogue.only(Kind.EDIFICE, self.cards)

    @property
    def edifice(self) -> Card | None:
        """The intact edifice here."""
        return next((card for card in self.cards if card in self.catalogue.ruin_of), None)

    @property
    def ruin(self) -> Card | None:
        return next((card for card in self.cards if card in self.catalogue.intact_of), None)

    @property
    def capacity(self) -> int | None:
        printed = self.catalogue.sites.get(self.name)
        return printed.capacity if printed else None

    @property
    def relics_due(self) -> int | None:
        """The number of relics printed on the site, if its name is known."""
        printed = self.catalogue.sites.get(self.name)
        return printed.relics if printed else None

    def swap(self, old: Card, new: Card) -> Self:
        at = self.cards.index(old)
        return evolve(self, cards=(*self.cards[:at], new, *self.cards[at + 1 :]))


Map = tuple[Site, ...]
ABSENT = "?Nothing"  # the name of a place on the mat that is empty


@frozen
class SiteFate:
    slot: int
    to: int | None  # None: it leaves the map
    ruled: bool = False  # by the winner's side
    ruined: bool = False  # its edifice falls
    saved_by: Card | None = None  # the card that keeps it on the map
    held_by: Card | None = None  # the card that rules it, where no warbands do
    unless: Suit | None = None  # it leaves, unless it turns out to have a card of this suit
