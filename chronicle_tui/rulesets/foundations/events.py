"""What each task of New Foundations did, and what it warns of. All of it is done in plain sight."""

from chronicle_tui.core.events import Event, Oddity, Sight
from chronicle_tui.core.oath.cards import Card
from chronicle_tui.core.oath.terms import Board, Boards, Slots, Suit
from chronicle_tui.core.values import frozen
from chronicle_tui.rulesets.foundations.cards import (
    BLASTED_PASTURES,
    HIDING_PLACE,
    REFORMER,
    Foundation,
)
from chronicle_tui.rulesets.foundations.world import Era, Map, Points, Site


@frozen
class Held:
    card: Card
    board: Board | None = None


@frozen
class LegaciesJudged(Event):
    public_row: bool  # the game had Public Ambitions
    gained: tuple[Held, ...]  # named legacies that are active now, and were not
    fell: tuple[Held, ...]
    altered: tuple[Foundation, ...]  # since the setup
    special: tuple[Held, ...]
    chronicled: tuple[Points, ...] = ()

    def has(self, card: Card) -> bool:
        return any(each.card == card for each in self.special)

    def holder(self, card: Card) -> Board | None:
        return next((each.board for each in self.special if each.card == card), None)

    def first_powers(self, winner: Board) -> tuple[Held, ...]:
        """Those that act before any invitation to Citizenship."""
        return tuple(
            each
            for each in self.special
            if each in (Held(REFORMER, winner), Held(BLASTED_PASTURES))
            or (each.card == HIDING_PLACE and each.board)
        )


@frozen
class Crowned(Event):
    winner: Board
    old: Board | None  # the Chancellor as play ended
    citizens: Boards  # then
    exiled: Boards
    world_task: Board | None
    beacon_task: Board | None

    @property
    def by_exile(self) -> bool:
        return self.winner is not self.old and self.winner not in self.citizens


@frozen
class CitizenshipOffered(Event):
    accepted: Boards
    woken: tuple[Held, ...] = ()


@frozen
class EmpireShaped(Event):
    by: Board
    iron_hand: bool
    kept: Slots
    before: Map
    after: Map


@frozen
class Building(Event):
    """It was on offer. Without a slot, nothing was built."""

    by: Board
    slot: int | None = None
    buried: Card | None = None
    edifice: Card | None = None
    site: Site | None = None  # afterwards


@frozen
class RelicsScattered(Event):
    reliquary: int | None
    heir: Board | None = None  # who kept a relic by Heirloom


@frozen
class Scored(Event):
    points: tuple[Points, ...]  # as they go on the pad
    gifts: Boards  # one for each point
    era: Era | None  # if it ends here


@frozen
class WorldTended(Event):
    by: Board
    keeps_one: bool
    loyal: int  # the advisers that Oaths of Loyalty kept


@frozen
class BeaconLit(Event):
    by: Board
    keeps_one: bool
    suits: tuple[Suit, ...]  # for three, two and one cards. None with The Bright Beacon
    returned: bool  # the Dispossessed went back into the stacks
    drawn: int
    turned_back: Foundation | None = None


@frozen
class StarsNamed(Event):
    constellation: str
    map: Map  # before it was closed up
    kept: Slots
    expected: int | None  # of the world deck


OWN_EVENTS = (
    LegaciesJudged, Crowned, CitizenshipOffered, EmpireShaped, Building, RelicsScattered, Scored,
    WorldTended, BeaconLit, StarsNamed,
)  # fmt: skip

# A site on the map is faceup, so these give nothing away.
OTHER_SITE = Oddity(
    "another site",
    "The record had another site where {card} is. The table is believed.",
    Sight.ALWAYS,
)
OVERFULL = Oddity("overfull", "{card} has {0} cards, and room for {1}.", Sight.ALWAYS)
TOO_MANY_ACTIVE = Oddity("too many legacies", "{0} has {1} active legacies, and the limit is 3.")
BIG_RELIQUARY = Oddity("big Reliquary", "The Reliquary has {0} relics, and the limit is 5.")
MISCOUNTED = Oddity(
    "miscounted",
    "The world deck has {0} denizens where the record expects {1}. Look among the advisers, the "
    "discards and the Atlas. The count is believed.",
)
ODD_WIN = Oddity(
    "odd win",
    "{0} won in a way that is not for their role, {1}. Unless a legacy chose the winner, check "
    "the roles as play ended.",
)
ODDITIES = (ODD_WIN, OTHER_SITE, OVERFULL, TOO_MANY_ACTIVE, BIG_RELIQUARY, MISCOUNTED)
