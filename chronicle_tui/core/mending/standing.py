"""How the table stands: all that hands have done to it since play ended."""

from collections.abc import Sequence
from typing import TypeVar

from attrs import evolve, frozen

from chronicle_tui.core.engine.answers import Boards, Slots
from chronicle_tui.core.engine.events import (
    ArchiveHealed,
    BoardsFlipped,
    CardsAdded,
    CardsRemoved,
    DeckRebuilt,
    EdificeBuilt,
    Event,
    Fate,
    MapCleaned,
    OathVowed,
    Reason,
    RelicsCleaned,
    RuinRepaired,
    WorldPacked,
)
from chronicle_tui.core.pieces.cards import RUIN_OF, Card, piece
from chronicle_tui.core.pieces.terms import SLOTS, Oath, Suit
from chronicle_tui.core.pieces.world import Site
from chronicle_tui.core.steps.s4_add_six_cards import three_two_one

E = TypeVar("E")
PILES = 3


@frozen
class Lying:
    """What has become of one site of the map as play ended."""

    at: int | None  # None: in the site deck. 0: set aside, while other sites move
    ruined: bool = False  # and so without its denizens
    repaired: bool = False
    ruin_returned: bool = False

    @property
    def has_denizens(self) -> bool:
        return self.at is not None and not self.ruined

    def edifice(self, site: Site) -> Card | None:
        """The side that is up, of the one that the site had as play ended."""
        card = site.edifice or site.ruin
        if card is None or self.at is None or self.ruin_returned:
            return None
        if self.ruined:
            return RUIN_OF[piece(card)]
        return piece(card) if self.repaired else card


@frozen
class Standing:
    """The defaults are the table as play ended. The fields follow the steps."""

    oath: Oath | None = None
    exiled: Boards = ()
    accepted: Boards = ()

    built: EdificeBuilt | None = None
    sites: tuple[Lying, ...] = tuple(Lying(slot) for slot in SLOTS)
    dealt: Slots = ()
    flipped: Slots = ()

    added: tuple[Suit, ...] = ()  # one for each card from the Archive
    healing_drawn: bool = False  # the largest suit's six are on the world deck
    healed: bool = False  # and the other Dispossessed are in the Archive

    pooled: bool = False
    removed: int = 0

    losers_relics_in: bool = False
    topped_up: Slots = ()
    relics_on_top: bool = False

    packing: bool = False  # the cards lie on top of their sites
    stacked: Slots = ()

    gathered: bool = False  # step 8 has shuffled every denizen off the map into the deck
    piles: int = 0  # of the deck's three
    # The deck has had a pool and six new cards shuffled in, even if step 8 was taken back since.
    mixed: bool = False
    # Random cards may have left that deck since, for any other pile.
    scattered: bool = False

    def with_site(self, origin: int, lying: Lying) -> "Standing":
        return evolve(self, sites=(*self.sites[: origin - 1], lying, *self.sites[origin:]))

    def after(self, *events: Event) -> "Standing":
        standing = self
        for event in events:
            standing = standing._after(event)
        return standing

    def _after(self, event: Event) -> "Standing":
        match event:
            case OathVowed():
                return evolve(self, oath=event.new)
            case BoardsFlipped():
                return evolve(self, exiled=event.exiled, accepted=event.accepted)
            case EdificeBuilt():
                return evolve(self, built=event)
            case RuinRepaired():
                return self.with_site(event.slot, Lying(event.slot, repaired=True))
            case MapCleaned():
                sites = tuple(map(_meet, self.sites, event.fates))
                return evolve(self, sites=sites, dealt=event.dealt, flipped=event.flipped)
            case CardsAdded():
                due = three_two_one(event.suit)
                return evolve(self, added=tuple(suit for suit in due for _ in range(due[suit])))
            case ArchiveHealed():
                return evolve(self, healing_drawn=True, healed=True)
            case CardsRemoved():
                return evolve(self, pooled=True, removed=len(event.cards))
            case RelicsCleaned():
                slots = tuple(due.slot for due in event.sites)
                return evolve(self, losers_relics_in=True, topped_up=slots, relics_on_top=True)
            case WorldPacked():
                return evolve(self, packing=True, stacked=tuple(SLOTS))
            case DeckRebuilt():
                return evolve(self, gathered=True, piles=PILES, mixed=True)
            case _:
                return self


def _meet(lying: Lying, fate: Fate) -> Lying:
    if fate.to is None:
        return Lying(None)
    return evolve(lying, at=fate.to, ruined=fate.reason is Reason.FALLS_TO_RUIN)


def one(events: Sequence[Event], kind: type[E]) -> E | None:
    return next((event for event in events if isinstance(event, kind)), None)
