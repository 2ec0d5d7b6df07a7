"""Worlds to start from: a new box, one with nothing recorded, and the demo's."""

from functools import reduce

from attrs import evolve

from chronicle_tui.core.chance import Chance
from chronicle_tui.core.decisions import Decision
from chronicle_tui.core.oath.cards import SOME_DENIZEN, SOME_RELIC, VISIONS, Kind
from chronicle_tui.core.oath.piles import without
from chronicle_tui.core.oath.terms import SLOTS, Boards, Dealer, Oath, Suit
from chronicle_tui.rulesets.base import topics
from chronicle_tui.rulesets.base.answers import Build
from chronicle_tui.rulesets.base.audit import deduced as deduced
from chronicle_tui.rulesets.base.audit import problems as problems
from chronicle_tui.rulesets.base.cards import CATALOGUE, DENIZENS, RELICS, WORLD_SIZE, only
from chronicle_tui.rulesets.base.reconstruction import dealt_by_app
from chronicle_tui.rulesets.base.world import Map, Site, World

FIRST_MAP = (
    Site("Plains", True, ("Longbows",)),
    Site("Lush Coast"),
    Site("Mountain", True, ("Taming Charm",)),
    Site("Buried Giant"),
    Site("Salt Flats"),
    Site("Rocky Coast", True, ("Elders",)),
    Site("Wastes"),
    Site("Great Slum"),
)
# No one winner has all four decisions, so the demo has two endings. Each is a game of the sample,
# with any answers that differ from the sample's own.
DEMO_ENDINGS: dict[int, tuple[Decision, ...]] = {
    10: (  # the Chancellor builds, or repairs
        Decision(topics.BUILD, Build(2, "Cracking Ground")),  # in sight in the smallest window
        Decision(topics.ADVISERS, ("Master of Disguise", "Battle Honors")),
        Decision(topics.SUIT, Suit.ORDER),
        Decision(topics.DECK_LEFT, (24,)),
    ),
    9: (),  # an Exile offers Citizenship
}


def new_box(
    dealer: Dealer, chance: Chance, packs: tuple[str, ...] = (), first_map: Map = FIRST_MAP
) -> World:
    """The first game: denizens 1 to 54, and unseen relics wherever a faceup site takes them."""
    sites = tuple(
        evolve(site, relics=site.relics or (SOME_RELIC,) * (site.relics_due or 0))
        if site.faceup
        else site
        for site in first_map
    )
    world = World(1, Dealer.TABLE, Oath.SUPREMACY, (), sites, (), (), (), ())
    world = evolve(
        world,
        deck=(*without(DENIZENS[:WORLD_SIZE], world.on_map), *VISIONS),
        archive=without(DENIZENS[WORLD_SIZE:], world.on_map),
        relic_deck=(SOME_RELIC,) * (len(RELICS) - len(only(Kind.RELIC, world.on_map))),
    )
    world = reduce(World.with_pack, packs, world)
    return world if dealer is Dealer.TABLE else dealt_by_app(world, chance)


def unrecorded_box(game: int, oath: Oath, packs: tuple[str, ...] = ()) -> World:
    """A box in mid-campaign, of which nothing is known but its oath."""
    denizens = CATALOGUE.having(packs).every(Kind.DENIZEN)
    return World(
        game=game,
        dealer=Dealer.TABLE,
        oath=oath,
        citizens=(),
        map=(Site(),) * len(SLOTS),
        deck=(*(SOME_DENIZEN,) * WORLD_SIZE, *VISIONS),
        archive=(SOME_DENIZEN,) * (len(denizens) - WORLD_SIZE),
        dispossessed=(),
        relic_deck=(SOME_RELIC,) * len(RELICS),
        mapped=False,
        counted=False,
        packs=packs,
    )


def set_up(world: World, seats: Boards) -> World:
    return world


def demo(ending: int) -> tuple[str, int, tuple[Decision, ...]]:
    game, changed = list(DEMO_ENDINGS.items())[ending % len(DEMO_ENDINGS)]
    return "the-long-reign", game, changed
