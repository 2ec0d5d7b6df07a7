"""From what an export string lists to what a table's record can hold. Secret cards are only
counted, and no warning names one."""

from collections.abc import Iterator

from attrs import define, evolve, field

from chronicle_tui.core.english import listed, plural
from chronicle_tui.core.game import Unnumbered
from chronicle_tui.core.oath.cards import Card, Cards, Kind
from chronicle_tui.core.oath.terms import Board, Boards, Oath, Suit
from chronicle_tui.rulesets.foundations import LINEAGES, box
from chronicle_tui.rulesets.foundations.cards import CATALOGUE, WORLD_SIZE
from chronicle_tui.rulesets.foundations.strings.sections import Listed
from chronicle_tui.rulesets.foundations.world import (
    SITES,
    UNKNOWN,
    UNSEEN,
    Lineage,
    Map,
    Points,
    Standing,
    Tally,
    World,
    padded,
)


@define
class _Places:
    """A card that is listed twice stays where it is first met."""

    met: set[Card] = field(factory=set)
    doubles: int = 0

    def is_new(self, card: Card) -> bool:
        again = card in self.met
        self.doubles += again
        self.met.add(card)
        return not again

    def cards(self, cards: Cards) -> Cards:
        return tuple(filter(self.is_new, cards))

    def sites(self, sites: Map) -> Map:
        return tuple(
            site.holding(self.cards(site.cards)) for site in sites if self.is_new(site.name)
        )

    @property
    def denizens(self) -> Cards:
        return CATALOGUE.only(Kind.DENIZEN, self.met)


def of(told: Listed) -> Unnumbered:
    places = _Places()
    kept, atlas = places.sites(told.kept), places.sites(told.atlas)
    lineages = tuple(_lineage(told, board, places) for board in LINEAGES)
    for each in told.colourless:
        places.cards(each.advisers)
    deck = None if told.deck is None else len(places.cards(told.deck))
    size = len(places.denizens) if deck and atlas else WORLD_SIZE
    dispossessed = None if told.dispossessed is None else len(places.cards(told.dispossessed))

    packs = tuple(n for n, pack in CATALOGUE.packs.items() if places.met & {*pack.denizens})
    unlisted = {*CATALOGUE.having(packs).every(Kind.DENIZEN)} - places.met
    whole = bool(deck and atlas and dispossessed)
    stacks = tuple(CATALOGUE.by_suit(unlisted)[suit] for suit in Suit) if whole else None

    seats = _with_role(told, "Chancellor")
    points = tuple(
        Points(b, n) for b in LINEAGES if b in told.lineages if (n := told.lineages[b].points)
    )
    untouched = not (kept or seats or points or told.altered) and len(atlas) == SITES
    missing = (UNSEEN if atlas else UNKNOWN,) * (SITES - len(kept) - len(atlas))
    world = evolve(
        box.unrecorded_box(1 if untouched else 2, told.oath or Oath.SUPREMACY, packs),
        chancellor=next(iter(seats), None),
        citizens=tuple(b for b in LINEAGES if b in (*seats[1:], *_with_role(told, "Citizen"))),
        atlas=(*atlas, *missing),
        box=Standing(
            lineages=lineages,
            altered=told.altered or (),
            reliquary=told.reliquary,
            stacks=stacks,
            stacked=len(unlisted) if whole else None,
            dispossessed=dispossessed,
        ),
        new=untouched,
        size=size,
        pad=(Tally(0, points),) if points else (),
    )
    if kept or len(atlas) == SITES:
        world = evolve(world, map=padded(kept), mapped=True)
    world = evolve(world, counted=None if deck == world.expected else deck)
    warnings = (*_doubts(told, world, len(missing), places.doubles), *box.problems(world))
    return Unnumbered(world, told.oath is not None, warnings)


def _lineage(told: Listed, board: Board, places: _Places) -> Lineage:
    if (stored := told.lineages.get(board)) is None:
        return Lineage(board, (), None, None, None)
    advisers = len(places.cards(stored.advisers))
    return Lineage(board, places.cards(stored.active), stored.dormant, advisers, stored.relics)


def _with_role(told: Listed, role: str) -> Boards:
    return tuple(board for board, stored in told.lineages.items() if stored.role == role)


def _doubts(told: Listed, world: World, missing: int, doubles: int) -> Iterator[str]:
    if missing:
        yield (
            f"The string has {SITES - missing} of the {SITES} sites. The rest are taken to be at "
            "the Atlas's Forgotten end."
        )
    if world.size != WORLD_SIZE:
        yield f"The string has {plural(world.size, 'denizen')} in the world, and not {WORLD_SIZE}."
    if doubles:
        yield f"The string lists {plural(doubles, 'card')} twice. Each is recorded in one place."
    if len(seats := _with_role(told, "Chancellor")) > 1:
        yield f"The string's Chancellors are {listed(seats)}. All but the first are Citizens here."
    if told.kept and told.lineages and not seats:
        yield "The string has sites on the map and no Chancellor, as if it was made in mid-game."
    if told.altered is None:
        yield "The string doesn't say which foundations are altered, so none is."
    if more := len(told.colourless):
        yield f"Only the seven colours are recorded, which leaves out {plural(more, 'lineage')}."
