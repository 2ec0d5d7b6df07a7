"""Worlds to start from, and counting one."""

from collections.abc import Iterator
from functools import reduce

from attrs import evolve

from chronicle_tui.core.chance import Chance
from chronicle_tui.core.decisions import Decision
from chronicle_tui.core.oath.cards import Kind
from chronicle_tui.core.oath.terms import SLOTS, Boards, Dealer, Oath, Suit
from chronicle_tui.core.refusal import Refusal
from chronicle_tui.rulesets.foundations import LINEAGES, setup
from chronicle_tui.rulesets.foundations.cards import CATALOGUE
from chronicle_tui.rulesets.foundations.world import (
    SITES,
    UNKNOWN,
    UNSEEN,
    Lineage,
    Site,
    Standing,
    World,
    padded,
)

IN_THE_WORLD, DISPOSSESSED = 10, 2  # of each suit, in a new box
SAMPLE, DEMO_GAMES = "the-turning-sky", (4, 3)


def new_box(dealer: Dealer, chance: Chance, packs: tuple[str, ...] = ()) -> World:
    if dealer is not Dealer.TABLE:
        raise Refusal("In New Foundations the table always deals. Leave out --dealer.")
    printed = CATALOGUE.by_suit(CATALOGUE.every(Kind.DENIZEN))
    stacks = tuple(printed[suit] - IN_THE_WORLD - DISPOSSESSED for suit in Suit)
    world = World(
        game=1,
        dealer=dealer,
        oath=Oath.SUPREMACY,
        citizens=(),
        map=padded(()),
        atlas=(UNSEEN,) * SITES,
        box=Standing(stacks=stacks, stacked=sum(stacks), dispossessed=DISPOSSESSED * len(Suit)),
        new=True,
    )
    return reduce(World.with_pack, packs, world)


def unrecorded_box(game: int, oath: Oath, packs: tuple[str, ...] = ()) -> World:
    lineages = tuple(Lineage(board, (), None, None, None) for board in LINEAGES)
    return World(
        game=game,
        dealer=Dealer.TABLE,
        oath=oath,
        citizens=(),
        map=(Site(),) * len(SLOTS),
        atlas=(UNKNOWN,) * SITES,
        box=Standing(lineages=lineages, reliquary=None),
        mapped=False,
        packs=packs,
    )


def set_up(world: World, seats: Boards) -> World:
    opened = setup.opening(world, seats)
    if not world.mapped:
        return world
    sites, atlas = setup.laid_out(world, opened.empire, setup.known_ends(world, opened) or ())
    if not opened.explores:  # sites come out, whether or not the record can say which
        sites = tuple(UNKNOWN if site.is_absent else site for site in sites)
        atlas = atlas[: SITES - len(SLOTS)]
    chancellor = opened.chancellor or (world.chancellor if opened.empire else None)
    citizens = tuple(board for board in opened.imperials if board is not chancellor)
    changed = evolve(world, map=sites, atlas=atlas, chancellor=chancellor, citizens=citizens)
    return evolve(changed, counted=world.deck).with_box(altered=opened.altered)


def problems(world: World) -> Iterator[str]:
    box, printed = world.box, len(world.catalogue.every(Kind.DENIZEN))
    if (sites := len(world.kept) + len(world.atlas)) != SITES:
        yield f"There are {sites} sites, where the box has {SITES}."
    if box.stacked is not None and box.dispossessed is not None:
        denizens = world.size + box.stacked + box.dispossessed
        if denizens != printed:
            yield f"There are {denizens} denizens, where the box has {printed}."
    if world.expected is not None and world.deck != world.expected:
        yield (
            f"The world deck was counted as {world.deck}, where {world.expected} would make "
            f"{world.size}."
        )
    if world.citizens and world.mapped and world.chancellor is None:
        yield "There are Citizens, but no Chancellor."


def deduced(world: World) -> World:
    """The sizes of the stacks tell how many are Dispossessed."""
    if world.box.stacked is None or world.box.dispossessed is not None:
        return world
    printed = len(world.catalogue.every(Kind.DENIZEN))
    return world.with_box(dispossessed=max(0, printed - world.size - world.box.stacked))


def demo(ending: int) -> tuple[str, int, tuple[Decision, ...]]:
    return SAMPLE, DEMO_GAMES[ending % len(DEMO_GAMES)], ()
