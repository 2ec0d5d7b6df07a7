"""What hands have done with the base game's pieces."""

from enum import StrEnum
from typing import Self

from attrs import evolve

from chronicle_tui.core import table as shared
from chronicle_tui.core.events import OathVowed
from chronicle_tui.core.oath.cards import SOME_SITE, Card
from chronicle_tui.core.oath.losses import Losses
from chronicle_tui.core.oath.terms import SLOTS, Board, Boards, Slots, Suit
from chronicle_tui.core.values import frozen
from chronicle_tui.rulesets.base import order
from chronicle_tui.rulesets.base.cards import RUIN_OF, piece
from chronicle_tui.rulesets.base.events import EdificeBuilt
from chronicle_tui.rulesets.base.world import Counts, Map, Site

ASIDE = 0  # off the mat, for a site whose place is not free yet


class Job(shared.Job):
    BOARDS_LEFT = "boards left"
    WARBANDS_BOXED = "warbands boxed"
    # Step 4
    SORTED = "Dispossessed sorted"
    LARGEST_SHUFFLED = "largest suit shuffled"
    HEALING_DRAWN = "healing drawn"
    HEALED = "healed"  # the other Dispossessed are in the Archive
    REMOVED_APART = "removed cards kept apart"
    # Step 5
    VISIONS_ASIDE = "Visions aside"
    POOL_SHUFFLED = "pool shuffled"
    # Steps 6 and 7
    SCEPTER_BOXED = "Scepter boxed"
    RELICS_ON_TOP = "relics on top"
    CARDS_ON_SITES = "cards on sites"
    HINTERLAND = "Hinterland stacked"
    PROVINCES = "Provinces stacked"
    CRADLE = "Cradle stacked"
    STACK_BOXED = "stack boxed"
    # Step 8
    MIXED = "deck mixed"  # with the pool and the new cards, which is never undone
    DECK_SHUFFLED = "deck shuffled"
    COUNTED = "deck counted"
    SITES_SEARCHED = "sites searched"
    ROOM_SEARCHED = "room searched"
    PILES_SEARCHED = "piles searched"
    TOP_PILE = "top pile"
    MIDDLE_PILE = "middle pile"
    DECK_STACKED = "deck stacked"
    # The next game's setup
    MAP_OUT = "map out"
    GOAL_OUT = "goal out"
    BANNERS_OUT = "banners out"
    BANKS_FILLED = "banks filled"
    CHANCELLOR_PICKED = "Chancellor picked"
    BOARDS_TAKEN = "boards taken"
    CHANCELLOR_SUPPLIED = "Chancellor supplied"
    WARBANDS_OUT = "warbands out"
    OTHERS_SUPPLIED = "others supplied"
    TOKENS_OUT = "tokens out"
    RELIQUARY_DEALT = "Reliquary dealt"
    CARDS_DEALT = "cards dealt"
    PAWNS_OUT = "pawns out"
    ADVISERS_KEPT = "advisers kept"


SETUP = tuple(Job)[tuple(Job).index(Job.MAP_OUT) :]
STACKED = {"Hinterland": Job.HINTERLAND, "Provinces": Job.PROVINCES, "Cradle": Job.CRADLE}


class Side(StrEnum):
    """What has become of the edifice or ruin that a site had as play ended."""

    AS_IT_WAS = "as it was"
    RUINED = "ruined"
    REPAIRED = "repaired"
    GONE = "gone"


@frozen
class PlacedSite:
    """A site on the mat."""

    at: int
    origin: int = 0  # its slot as play ended, or 0 for one that was dealt since
    name: Card = SOME_SITE  # of one that was dealt and turned up
    turned_up: bool = False
    has_denizens: bool = True
    side: Side = Side.AS_IT_WAS
    topped_up: bool = False

    def edifice(self, site: Site) -> Card | None:
        """The side that is up. `site` is this one as play ended."""
        card = site.edifice or site.ruin
        if card is None or self.side is Side.GONE:
            return None
        sides = {Side.RUINED: RUIN_OF[piece(card)], Side.REPAIRED: piece(card)}
        return sides.get(self.side, card)


@frozen
class Table(shared.Table):
    """The fields follow the steps."""

    vow: OathVowed | None = None
    exiled: Boards = ()
    accepted: Boards = ()
    built: EdificeBuilt | None = None
    sites: tuple[PlacedSite, ...] = tuple(PlacedSite(slot, slot) for slot in SLOTS)
    added: tuple[Suit, ...] = ()  # one for each card from the Archive
    pool_without: Board | None = None  # whose advisers were kept out of the pool, once it is made
    removed: int | None = None
    relics_without: Board | None = None  # whose relics were kept out of the relic deck
    tokens: Slots = ()  # the sites that have their favor and secrets for the next game
    banner: str = ""  # the one that the next Chancellor took
    purple: Boards = ()  # the boards that were to take purple warbands
    # To put things back, hands need what an undo has taken out of the record.
    ended: Map = ()  # the map as play ended, without its secrets
    unhealed: Counts | None = None  # the piles as step 4 found them

    @property
    def finished(self) -> bool:
        return self.has(Job.DECK_STACKED) and self.has(Job.STACK_BOXED)

    def without_setup(self) -> Self:
        return evolve(self.undoing(*SETUP), tokens=(), banner="", purple=(), lifted=())

    # Sites

    def at(self, slot: int) -> PlacedSite | None:
        return next((each for each in self.sites if each.at == slot), None)

    def site_from(self, origin: int) -> PlacedSite | None:
        return next((each for each in self.sites if each.origin == origin), None)

    def without(self, *slots: int) -> "Table":
        return evolve(self, sites=tuple(each for each in self.sites if each.at not in slots))

    def laying(self, *sites: PlacedSite) -> "Table":
        others = self.without(*(each.at for each in sites)).sites
        return evolve(self, sites=tuple(sorted((*others, *sites), key=lambda each: each.at)))

    def stirring_deck(self) -> "Table":
        """Cards have joined the world deck or left it, so step 8's shuffle and count are void."""
        table = self.losing(Losses(steps=(order.DECK,))) if self.has(Job.COUNTED) else self
        searches = (Job.SITES_SEARCHED, Job.ROOM_SEARCHED, Job.PILES_SEARCHED)
        return table.undoing(Job.DECK_SHUFFLED, Job.COUNTED, *searches)
