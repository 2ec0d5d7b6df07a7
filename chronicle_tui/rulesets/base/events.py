"""What the eight steps did."""

from enum import StrEnum

from chronicle_tui.core.events import Event
from chronicle_tui.core.oath.cards import Card, Cards
from chronicle_tui.core.oath.sites import SiteFate
from chronicle_tui.core.oath.terms import Board, Oath, Suit
from chronicle_tui.core.values import frozen
from chronicle_tui.rulesets.base.cards import FOREST_TEMPLE
from chronicle_tui.rulesets.base.world import Map, Site


@frozen
class BoardsFlipped(Event):
    offered: bool  # False when no Exile won
    exiled: tuple[Board, ...]
    accepted: tuple[Board, ...]


@frozen
class EdificeBuilt(Event):
    slot: int
    edifice: Card
    denizen: Card


@frozen
class RuinRepaired(Event):
    slot: int
    edifice: Card


class Reason(StrEnum):
    """Why a site meets its fate."""

    RULED = "ruled"
    RULED_RUIN = "ruled ruin"
    FALLS_TO_RUIN = "falls to ruin"
    TEMPLE = "Temple saves it"
    LOST_RUIN = "unruled ruin"
    LOST = "not ruled"


@frozen
class Fate:
    slot: int
    site: Site
    reason: Reason
    to: int | None  # None: to the site deck

    @property
    def keeps_denizens(self) -> bool:
        return self.to is not None and self.reason is not Reason.FALLS_TO_RUIN

    @property
    def shown(self) -> SiteFate:
        return SiteFate(
            self.slot,
            self.to,
            ruled=self.reason in (Reason.RULED, Reason.RULED_RUIN),
            ruined=self.reason is Reason.FALLS_TO_RUIN,
            saved_by=FOREST_TEMPLE if self.reason is Reason.TEMPLE else None,
        )


@frozen
class MapCleaned(Event):
    fates: tuple[Fate, ...]
    map: Map
    flipped: tuple[int, ...]

    @property
    def dealt(self) -> tuple[int, ...]:
        """The slots that get a new site."""
        kept = {fate.to for fate in self.fates}
        return tuple(slot for slot in range(1, len(self.map) + 1) if slot not in kept)


@frozen
class CardsAdded(Event):
    suit: Suit
    cards: Cards


@frozen
class ArchiveHealed(Event):
    wanted: Suit
    suit: Suit | None
    cards: Cards


@frozen
class CardsRemoved(Event):
    cards: Cards
    pool: int | None  # its size, where that is known


@frozen
class RelicsDue:
    slot: int
    site: Card
    count: int | None  # None at a site that nobody has named
    added: Cards


@frozen
class RelicsCleaned(Event):
    sites: tuple[RelicsDue, ...]
    on_top: Cards


@frozen
class WorldPacked(Event):
    map: Map
    oath: Oath
    citizens: tuple[Board, ...]


@frozen
class DeckRebuilt(Event):
    piles: tuple[int, ...]  # denizens in the top, middle and bottom piles
    on_map: int | None  # None where the sites' cards were skipped: the piles then count them too
    expected: int | None = None  # what the record had, if the table counted another number


OWN_EVENTS = (
    BoardsFlipped,
    EdificeBuilt,
    RuinRepaired,
    MapCleaned,
    CardsAdded,
    ArchiveHealed,
    CardsRemoved,
    RelicsCleaned,
    WorldPacked,
    DeckRebuilt,
)
