"""The world: everything that one game hands to the next."""

from collections.abc import Iterator

from attrs import evolve, frozen

from chronicle_tui.core.oath.cards import SOME_SITE, Card, Cards, Kind
from chronicle_tui.core.oath.terms import Board, Dealer, Oath
from chronicle_tui.rulesets.base.cards import INTACT_OF, RUIN_OF, SALT_THE_EARTH, SITES, only


@frozen
class Site:
    name: Card = SOME_SITE
    faceup: bool = False
    cards: Cards = ()  # denizens, and an edifice or a ruin
    relics: Cards = ()

    @property
    def denizens(self) -> Cards:
        return only(Kind.DENIZEN, self.cards)

    @property
    def edifice(self) -> Card | None:
        """The intact edifice here."""
        return next((card for card in self.cards if card in RUIN_OF), None)

    @property
    def ruin(self) -> Card | None:
        return next((card for card in self.cards if card in INTACT_OF), None)

    @property
    def capacity(self) -> int | None:
        if SALT_THE_EARTH in self.cards:
            return 1
        return SITES[self.name].capacity if self.name in SITES else None

    @property
    def relics_due(self) -> int | None:
        """The number of relics printed on the site, if its name is known."""
        return SITES[self.name].relics if self.name in SITES else None

    def swap(self, old: Card, new: Card) -> "Site":
        at = self.cards.index(old)
        return evolve(self, cards=(*self.cards[:at], new, *self.cards[at + 1 :]))


Map = tuple[Site, ...]
NO_SITE = Site("?Nothing")  # a place on the mat that is empty for a moment, while sites move


@frozen
class World:
    """Decks run from the top when the app deals. When the table deals, order means nothing."""

    game: int
    dealer: Dealer
    oath: Oath
    citizens: tuple[Board, ...]
    map: Map
    deck: Cards
    archive: Cards
    dispossessed: Cards
    relic_deck: Cards
    tracked: bool = False  # the table names the twelve cards that change
    mapped: bool = True  # False until a box with nothing recorded has told us its map
    counted: bool = True  # False while the Dispossessed are lumped in with the Archive
    tallied: bool = True  # False while the sites' denizens are lumped in with the deck

    @property
    def table_deals(self) -> bool:
        return self.dealer is Dealer.TABLE

    def site(self, slot: int) -> Site:
        return self.map[slot - 1]

    def with_site(self, slot: int, site: Site) -> "World":
        return evolve(self, map=(*self.map[: slot - 1], site, *self.map[slot:]))

    def sites(self) -> Iterator[tuple[int, Site]]:
        return enumerate(self.map, 1)

    @property
    def on_map(self) -> Cards:
        return tuple(card for site in self.map for card in (*site.cards, *site.relics))

    @property
    def denizens(self) -> Cards:
        """Those in the world, as against the Archive and the Dispossessed."""
        return only(Kind.DENIZEN, (*self.deck, *self.on_map))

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
