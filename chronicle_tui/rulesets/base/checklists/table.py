"""What hands have really done since play ended. Only a tick or an Enter on a list changes it."""

from enum import StrEnum

from attrs import evolve, frozen

from chronicle_tui.core.decisions import Decision, Topic
from chronicle_tui.core.losses import Losses
from chronicle_tui.core.oath.cards import SOME_SITE, Card
from chronicle_tui.core.oath.terms import SLOTS, Board, Boards, Slots, Suit
from chronicle_tui.rulesets.base.cards import RUIN_OF, piece
from chronicle_tui.rulesets.base.events import EdificeBuilt, OathVowed
from chronicle_tui.rulesets.base.scene import Counts
from chronicle_tui.rulesets.base.world import Map, Site

ASIDE = 0  # off the mat, for a site whose place is not free yet


class Job(StrEnum):
    """What is either done or not."""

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
class Table:
    """The defaults are the table as play ended. The fields follow the steps."""

    game: int
    done: tuple[Job, ...] = ()
    found: tuple[Decision, ...] = ()  # what they have checked, without its secrets
    vow: OathVowed | None = None
    exiled: Boards = ()
    accepted: Boards = ()
    built: EdificeBuilt | None = None
    sites: tuple[PlacedSite, ...] = tuple(PlacedSite(slot, slot) for slot in SLOTS)
    added: tuple[Suit, ...] = ()  # one for each card from the Archive
    pool_without: Board | None = None  # whose advisers were kept out of the pool, once it is made
    removed: int | None = None
    relics_without: Board | None = None  # whose relics were kept out of the relic deck
    lid: int | None = None  # how far the lid's list is ticked
    tokens: Slots = ()  # the sites that have their favor and secrets for the next game
    banner: str = ""  # the one that the next Chancellor took
    purple: Boards = ()  # the boards that were to take purple warbands
    lifted: tuple[Job, ...] = ()  # parts of the setup that have had to make way: owed unless done
    lost: Losses = Losses()
    # To put things back, hands need what an undo has taken out of the record.
    ended: Map = ()  # the map as play ended, without its secrets
    unhealed: Counts | None = None  # the piles as step 4 found them

    def has(self, *jobs: Job) -> bool:
        """Whether any of these is done."""
        return any(job in self.done for job in jobs)

    def doing(self, *jobs: Job) -> "Table":
        return evolve(self, done=tuple(sorted({*self.done, *jobs})))

    def undoing(self, *jobs: Job) -> "Table":
        return evolve(self, done=tuple(job for job in self.done if job not in jobs))

    def lifting(self, *jobs: Job) -> "Table":
        lifted = {*self.lifted, *(job for job in jobs if job in self.done)}
        return evolve(self.undoing(*jobs), lifted=tuple(sorted(lifted)))

    def finding(self, *found: Decision) -> "Table":
        others = self.forgetting(*(each.topic for each in found)).found
        return evolve(self, found=tuple(sorted((*others, *found), key=lambda e: e.topic.name)))

    def forgetting(self, *topics: Topic) -> "Table":
        return evolve(self, found=tuple(each for each in self.found if each.topic not in topics))

    def without_setup(self) -> "Table":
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

    # Losses

    def losing(self, lost: Losses) -> "Table":
        old = self.lost
        both = Losses(
            relics=tuple(sorted({*old.relics, *lost.relics})),
            suits=tuple(sorted({*old.suits, *lost.suits})),
            dispossessed=old.dispossessed or lost.dispossessed,
            deck=old.deck or lost.deck,
            sites=tuple(sorted(old.sites + lost.sites)),
            steps=tuple(sorted(old.steps + lost.steps)),
        )
        return evolve(self, lost=both)

    def stirring_deck(self) -> "Table":
        """Cards have joined the world deck or left it, so step 8's shuffle and count are void."""
        table = self.losing(Losses(steps=(8,))) if self.has(Job.COUNTED) else self
        searches = (Job.SITES_SEARCHED, Job.ROOM_SEARCHED, Job.PILES_SEARCHED)
        return table.undoing(Job.DECK_SHUFFLED, Job.COUNTED, *searches)
