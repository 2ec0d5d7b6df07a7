"""What a setup makes of a world: the roles, the foundations and the map."""

from collections.abc import Iterator, Sequence

from attrs import evolve

from chronicle_tui.core.decisions import Topic
from chronicle_tui.core.oath.terms import SLOTS, Board, Boards, boards
from chronicle_tui.core.values import frozen
from chronicle_tui.rulesets.foundations import LINEAGES, topics
from chronicle_tui.rulesets.foundations.cards import RIVAL, Foundation, in_order
from chronicle_tui.rulesets.foundations.world import UNKNOWN, End, Map, World, padded

MOST_RIVALS = 3  # sites


@frozen
class Opening:
    """A game as its setup leaves it, for those who play."""

    players: Boards
    heirs: Boards  # the Chancellor, or the Citizens among whom the seat is drawn, or nobody
    imperials: Boards  # those in the box too
    altered: tuple[Foundation, ...]
    keeper: Board | None  # by Iron Hand
    rival: Board | None

    @property
    def empire(self) -> bool:
        return bool(self.heirs)

    @property
    def chancellor(self) -> Board | None:
        return self.heirs[0] if len(self.heirs) == 1 else None

    @property
    def citizens(self) -> Boards:
        return tuple(board for board in self.imperials if board is not self.chancellor)

    @property
    def explores(self) -> bool:
        return Foundation.MAPS in self.altered


def opening(world: World, players: Boards) -> Opening:
    """Until somebody says who plays, everyone is taken to."""
    players = players or LINEAGES
    citizens = tuple(board for board in world.citizens if board in players)
    heirs = next(((b,) for b in (world.chancellor,) if b and b in players), citizens)
    if world.heir and world.heir in heirs:
        heirs = (world.heir,)
    # Ruling: an absent Chancellor becomes a Citizen, or an Exile if there is no Empire.
    imperials = boards(filter(None, (world.chancellor, *world.citizens)))
    imperials = imperials if heirs or not world.mapped else ()
    altered = set(world.box.altered)
    if world.mapped and not (heirs or world.new):
        altered = (altered | {Foundation.MAPS}) - {Foundation.FAVOR}
    rival = world.box.holder(RIVAL) or world.rival
    return Opening(
        players,
        heirs,
        imperials,
        in_order(altered),
        world.keeper if world.keeper in players else None,
        rival if rival in players and rival not in imperials else None,
    )


def free_slots(world: World) -> int:
    return len(SLOTS) - len(world.kept)


def laid_out(world: World, empire: bool, ends: Sequence[End], rivals: int = 0) -> tuple[Map, Map]:
    """The map, and what is left of the Atlas. `ends` are those of the slots after Rival's."""
    sites, atlas = [site.turned(intact=empire) for site in world.kept], list(world.atlas)
    for nth, end in enumerate((*[End.RECENT] * rivals, *ends)):
        if end is End.UNKNOWN:  # then nothing is known of the order, only of what they all share
            bare = all(site.counted and not site.denizens for site in atlas)
            atlas = [evolve(UNKNOWN, counted=bare)] * len(atlas)
        # Ruling: from the Forgotten end, the outermost site fills the lowest slot.
        sites.append(atlas.pop(-1 if end is End.FORGOTTEN else 0).turned(intact=nth < rivals))
    return padded(tuple(sites)), tuple(atlas)


def known_ends(world: World, opened: Opening) -> tuple[End, ...] | None:
    """Of the slots that the setup fills, if the record can say."""
    if world.new:
        return (End.RECENT,) * free_slots(world)
    if not free_slots(world):
        return ()
    if opened.explores or opened.rival or world.filled_from in (None, End.MIXED):
        return None
    assert world.filled_from is not None
    return (world.filled_from,) * free_slots(world)


def to_ask(world: World, players: Boards) -> Iterator[Topic]:
    """What the setup leaves to the group, and it has not yet said."""
    opened = opening(world, players)
    if len(opened.heirs) > 1:
        yield topics.HEIR
    fills = world.mapped and free_slots(world) and not (world.new or opened.explores)
    if fills and world.filled_from is None and not opened.rival:
        yield topics.FILLED_FROM
