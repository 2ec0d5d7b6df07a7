"""What one game of New Foundations hands to the next, and the scene that shows it."""

from collections import Counter
from collections.abc import Iterator, Mapping
from enum import StrEnum
from typing import Any, Self

from attrs import evolve

from chronicle_tui.core.oath import scene, sites, world
from chronicle_tui.core.oath.cards import Card, Cards
from chronicle_tui.core.oath.losses import Losses
from chronicle_tui.core.oath.places import Spot
from chronicle_tui.core.oath.scene import PileCount
from chronicle_tui.core.oath.sites import ABSENT
from chronicle_tui.core.oath.terms import SLOTS, Board, Boards, Numbers, Slots, Suit
from chronicle_tui.core.values import frozen
from chronicle_tui.rulesets.foundations import LINEAGES, RULESET
from chronicle_tui.rulesets.foundations.cards import (
    CATALOGUE,
    GOAL,
    RELIQUARY_SIZE,
    SUIT,
    WORLD_SIZE,
    Foundation,
    Goal,
)

SITES = len(CATALOGUE.sites)
PAD_ROWS = 8  # the latest games that a scene shows


@frozen
class Site(sites.Site):
    """Its relics are never recorded: hands fill its slots from the card."""

    catalogue = CATALOGUE
    records_relics = False

    sure: bool = False  # every card at it is on record
    counted: bool = False  # every denizen is, though an edifice may not be

    def holding(self, cards: Cards) -> Self:
        return evolve(self, cards=cards, sure=True, counted=True)

    def doubted(self) -> Self:
        return evolve(self, sure=False, counted=False)

    def turned(self, intact: bool) -> Self:
        sides = CATALOGUE.intact_of if intact else CATALOGUE.ruin_of
        return evolve(self, cards=tuple(sides.get(card, card) for card in self.cards))


Map = tuple[Site, ...]
EMPTY = Site(ABSENT, sure=True, counted=True)
UNSEEN = Site(faceup=True, counted=True)  # it has not left the Atlas since the box was new
UNKNOWN = Site(faceup=True)


def padded(some: Map) -> Map:
    return (*some, *[EMPTY] * (len(SLOTS) - len(some)))


def filled(map: Map) -> Slots:
    return tuple(slot for slot, site in enumerate(map, 1) if not site.is_absent)


class End(StrEnum):
    """Of the Atlas."""

    RECENT = "Recent"
    FORGOTTEN = "Forgotten"
    MIXED = "both"
    UNKNOWN = "unknown"


@frozen
class Lineage:
    """What is stored with it. Secret cards are only counted, and None is not known."""

    board: Board
    active: Cards = ()
    dormant: int | None = 0
    advisers: int | None = 0
    relics: int | None = 0


@frozen
class Points:
    board: Board
    points: int


@frozen
class Tally:
    """One game's row of the score pad."""

    game: int  # 0 for points brought forward
    points: tuple[Points, ...]
    chancellor: Board | None = None
    citizens: Boards = ()


def totals(pad: tuple[Tally, ...]) -> tuple[Points, ...]:
    total = Counter[Board]()
    for row in pad:
        total.update({each.board: each.points for each in row.points})
    return tuple(Points(board, total[board]) for board in LINEAGES if board in total)


def brought_to(pad: tuple[Tally, ...], wanted: Mapping[Board, int]) -> tuple[Tally, ...]:
    """The games keep their rows, and a first row makes up the difference if it can."""
    games = tuple(row for row in pad if row.game)
    scored = {each.board: each.points for each in totals(games)}
    if any(wanted.get(board, 0) < points for board, points in scored.items()):
        games, scored = tuple(evolve(row, points=()) for row in games), {}
    more = (Points(board, n - scored.get(board, 0)) for board, n in wanted.items())
    forward = tuple(each for each in more if each.points)
    return (Tally(0, forward), *games) if forward else games


class EndsBy(StrEnum):
    SCORE = "score"
    GAMES = "games"
    DATE = "date"  # which the table keeps, so it is asked after each game


@frozen
class EraEnd:
    by: EndsBy = EndsBy.SCORE
    at: int = 20


@frozen
class Era:
    """One that is over."""

    last_game: int
    points: tuple[Points, ...]

    @property
    def winners(self) -> Boards:
        most = max((each.points for each in self.points), default=0)
        return tuple(each.board for each in self.points if each.points == most)


@frozen
class Reading:
    """What the table read on a card, where only fans vouch for our fact."""

    card: Card
    goal: Goal | None = None
    suit: Suit | None = None
    relics: int | None = None  # a site's slots


@frozen(kw_only=True)
class Standing:
    """What a world and its scene both have."""

    lineages: tuple[Lineage, ...] = tuple(map(Lineage, LINEAGES))
    altered: tuple[Foundation, ...] = ()
    reliquary: int | None = 0
    stacks: Numbers | None = None  # by suit, until the Dispossessed have returned to them
    stacked: int | None = None
    dispossessed: int | None = None
    era_end: EraEnd = EraEnd()
    readings: tuple[Reading, ...] = ()

    def lineage(self, board: Board) -> Lineage:
        return self.lineages[LINEAGES.index(board)]

    def holder(self, legacy: Card, among: Boards = LINEAGES) -> Board | None:
        return next((board for board in among if legacy in self.lineage(board).active), None)

    def reading(self, card: Card) -> Reading:
        """The table's word, or else ours."""
        read = next((each for each in self.readings if each.card == card), Reading(card))
        printed = CATALOGUE.sites.get(card)
        relics = printed.relics if printed and read.relics is None else read.relics
        return Reading(card, read.goal or GOAL.get(card), read.suit or SUIT.get(card), relics)


@frozen(kw_only=True)
class Scene(scene.Scene):
    ruleset = RULESET

    map: Map
    chancellor: Board | None
    box: Standing
    players: Boards = ()  # once a Chronicle has said
    deck: int | None  # without the Visions
    atlas: int  # sites, less those that the map shows
    points: tuple[Points, ...]  # in this era
    pad: tuple[Tally, ...]

    @property
    def piles(self) -> tuple[PileCount, ...]:
        box = self.box
        return (
            PileCount(Spot.WORLD_DECK, "World deck", self.deck, WORLD_SIZE),
            PileCount(Spot.STACKS, "Stacks", box.stacked, 21, suits=box.stacks),
            PileCount(Spot.DISPOSSESSED, "Dispossessed", box.dispossessed, WORLD_SIZE),
            PileCount(Spot.RELICS, "Reliquary", box.reliquary, RELIQUARY_SIZE),
            PileCount(Spot.SITES, "Atlas", self.atlas, SITES),
        )


@frozen(kw_only=True)
class World(world.World):
    """Between games its map has only the kept sites, from slot 1."""

    ruleset = RULESET

    map: Map
    chancellor: Board | None = None
    atlas: Map  # past the divider, from the Recent end
    box: Standing
    new: bool = False  # so it has the first game's setup
    keeper: Board | None = None  # whose the kept sites are by Iron Hand, or else the Empire's
    rival: Board | None = None  # who was said to have Rival, where no lineage has it on record
    size: int = WORLD_SIZE  # a Beacon that ran short leaves fewer
    counted: int | None = None  # the world deck, by the table
    pad: tuple[Tally, ...] = ()
    eras: tuple[Era, ...] = ()
    # What the group has said of the next setup.
    heir: Board | None = None
    filled_from: End | None = None

    def site(self, slot: int) -> Site:
        return self.map[slot - 1]

    def sites(self) -> Iterator[tuple[int, Site]]:
        return enumerate(self.map, 1)

    @property
    def kept(self) -> Map:
        return tuple(site for site in self.map if site.faceup)

    @property
    def expected(self) -> int | None:
        """The world deck, if the record has every denizen that is elsewhere."""
        advisers = [each.advisers for each in self.box.lineages]
        every = (*self.map, *self.atlas)
        if None in advisers or not all(site.counted for site in every):
            return None
        elsewhere = sum(len(site.denizens) for site in every) + sum(filter(None, advisers))
        return max(0, self.size - elsewhere)

    @property
    def deck(self) -> int | None:
        return self.expected if self.counted is None else self.counted

    def with_box(self, **changes: Any) -> Self:
        return evolve(self, box=evolve(self.box, **changes))

    def with_lineage(self, board: Board, **changes: Any) -> Self:
        changed = evolve(self.box.lineage(board), **changes)
        return self.with_box(
            lineages=tuple(changed if each.board is board else each for each in self.box.lineages)
        )

    def with_roles(self, chancellor: Board | None, citizens: Boards) -> Self:
        return evolve(self, chancellor=chancellor, citizens=citizens)

    def with_pack(self, name: str) -> Self:
        added = CATALOGUE.by_suit(CATALOGUE.packs[name].denizens)
        stacks, stacked = self.box.stacks, self.box.stacked
        return evolve(self, packs=(*self.packs, name)).with_box(
            stacks=stacks and tuple(n + added[suit] for suit, n in zip(Suit, stacks, strict=True)),
            stacked=None if stacked is None else stacked + added.total(),
        )

    def scene(self) -> Scene:
        return Scene(
            oath=self.oath,
            citizens=self.citizens,
            map=self.map,
            mapped=self.mapped,
            rulers=(None,) * len(SLOTS),
            chancellor=self.chancellor,
            box=self.box,
            deck=self.deck,
            atlas=len(self.atlas),
            points=totals(self.pad),
            pad=self.pad[-PAD_ROWS:],
        )

    def forgetting(self, lost: Losses) -> Self:
        """The steps read the losses themselves, since they concern the map as play ended."""
        return self


def own(any_world: world.World) -> World:
    assert isinstance(any_world, World)
    return any_world


def own_scene(any_scene: scene.Scene) -> Scene:
    assert isinstance(any_scene, Scene)
    return any_scene
