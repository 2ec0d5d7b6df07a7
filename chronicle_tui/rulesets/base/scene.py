"""What lies on the table at one moment: the map, the boards and the sizes of the piles."""

from collections.abc import Sequence

from attrs import evolve, frozen

from chronicle_tui.core.oath.cards import Cards, Kind
from chronicle_tui.core.oath.terms import Board, Oath, Suit
from chronicle_tui.rulesets.base.cards import RUIN_OF, SITES, by_suit, only
from chronicle_tui.rulesets.base.events import EdificeBuilt, Event, MapCleaned, RuinRepaired
from chronicle_tui.rulesets.base.world import Map, World


@frozen
class Counts:
    """None stands for a count that the record can't know."""

    world: int  # denizens on the map, in the deck, in the discards and among advisers
    deck: int | None  # Visions included
    pool: int | None
    archive: int | None
    archive_suits: tuple[int, ...] | None  # in the order of the suit wheel
    dispossessed: int | None
    relic_deck: int | None
    site_deck: int
    mid_game: bool = False  # play has moved relics, so the size of their deck is only a guess


@frozen
class Scene:
    oath: Oath
    citizens: tuple[Board, ...]
    map: Map
    mapped: bool
    rulers: tuple[Board | None, ...]
    counts: Counts
    tallied: bool = True


@frozen
class Page:
    """One finished step: what happened, and the table afterwards."""

    scene: Scene
    events: tuple[Event, ...]


def scene_before(pages: Sequence[Page], step: int) -> Scene:
    """The table as a finished step found it, with all that the step was told of it."""
    before, page = pages[step - 1].scene, pages[step]
    if any(isinstance(event, MapCleaned) for event in page.events):
        return evolve(before, map=map_as_play_ended(page.events))
    return before


def map_as_play_ended(events: Sequence[Event]) -> Map:
    """A fate's site is from after the build, which is taken back here."""
    cleaned = next(event for event in events if isinstance(event, MapCleaned))
    sites = [fate.site for fate in cleaned.fates]
    for event in events:
        if isinstance(event, EdificeBuilt | RuinRepaired):
            was = event.denizen if isinstance(event, EdificeBuilt) else RUIN_OF[event.edifice]
            sites[event.slot - 1] = sites[event.slot - 1].swap(event.edifice, was)
    return tuple(sites)


def scene_of(world: World, aside: Cards = ()) -> Scene:
    """The table between games. `aside` are cards that are in play but in no pile of the world."""
    suits = by_suit(world.archive)
    sorted_by_suit = suits.total() == len(world.archive)
    counts = Counts(
        world=len(world.denizens) + len(only(Kind.DENIZEN, aside)),
        deck=len(world.deck) if world.mapped and world.tallied else None,
        pool=None,
        archive=len(world.archive) if world.counted else None,
        archive_suits=tuple(suits[suit] for suit in Suit) if sorted_by_suit else None,
        dispossessed=len(world.dispossessed) if world.counted else None,
        relic_deck=len(world.relic_deck) if world.relics_counted else None,
        site_deck=len(SITES) - len(world.map),
    )
    nobody = (None,) * len(world.map)
    return Scene(world.oath, world.citizens, world.map, world.mapped, nobody, counts, world.tallied)
