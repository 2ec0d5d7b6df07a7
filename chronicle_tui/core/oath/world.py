"""The world: everything that one game hands to the next."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, ClassVar, Self

from attrs import evolve, field

from chronicle_tui.core.oath.cards import Cards, Catalogue, Kind
from chronicle_tui.core.oath.losses import Losses
from chronicle_tui.core.oath.scene import Scene
from chronicle_tui.core.oath.sites import Map, Site
from chronicle_tui.core.oath.terms import Board, Boards, Dealer, Oath
from chronicle_tui.core.values import frozen

if TYPE_CHECKING:
    from chronicle_tui.core.ruleset import Ruleset


@frozen
class World:
    """Each ruleset has a subclass, with its own piles."""

    ruleset: ClassVar["Ruleset"]

    game: int
    dealer: Dealer
    oath: Oath
    citizens: Boards
    map: Map
    # False until a box with nothing recorded has told us its map.
    mapped: bool = field(default=True, kw_only=True)
    # False while the sites' denizens are lumped in with the deck.
    tallied: bool = field(default=True, kw_only=True)
    packs: tuple[str, ...] = field(default=(), kw_only=True)

    @property
    def chancellor(self) -> Board | None:
        """A ruleset may make this a role, which nobody need have."""
        return Board.CHANCELLOR

    @property
    def catalogue(self) -> Catalogue:
        return self.map[0].catalogue.having(self.packs)

    @property
    def table_deals(self) -> bool:
        return self.dealer is Dealer.TABLE

    def role(self, board: Board) -> str:
        return self.scene().role(board)

    def site(self, slot: int) -> Site:
        return self.map[slot - 1]

    def with_site(self, slot: int, site: Site) -> Self:
        return evolve(self, map=(*self.map[: slot - 1], site, *self.map[slot:]))

    def sites(self) -> Iterator[tuple[int, Site]]:
        return enumerate(self.map, 1)

    @property
    def on_map(self) -> Cards:
        return tuple(card for site in self.map for card in (*site.cards, *site.relics))

    @property
    def denizens(self) -> Cards:
        """Those in play, as far as the record has them."""
        return self.catalogue.only(Kind.DENIZEN, self.on_map)

    def scene(self) -> Scene:
        """As its game begins."""
        raise NotImplementedError

    def forgetting(self, lost: Losses) -> Self:
        """Less what the record can no longer vouch for, since pieces have had to go back."""
        raise NotImplementedError

    def with_roles(self, chancellor: Board | None, citizens: Boards) -> Self:
        """The first counts only where it is a role."""
        return evolve(self, citizens=citizens)

    def with_pack(self, name: str) -> Self:
        raise NotImplementedError

    def in_order(self) -> Self:
        """With any pile that has no order sorted, to compare it with another world."""
        return self
