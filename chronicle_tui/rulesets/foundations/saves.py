"""New Foundations in a save: how its answers are spelled, and what must hold beyond the types."""

from chronicle_tui.core.decisions import Topic
from chronicle_tui.core.events import OathVowed
from chronicle_tui.core.game import FinishedChronicle
from chronicle_tui.core.oath.cards import Kind, known
from chronicle_tui.core.oath.terms import SLOTS, Suit
from chronicle_tui.core.schema import (
    Faults,
    Schema,
    Spelling,
    Words,
    among,
    each_word,
    nothing_else,
    of_kinds,
    of_length,
    one_word,
    shared_spellings,
    special,
)
from chronicle_tui.rulesets import PACKS
from chronicle_tui.rulesets.foundations import LINEAGES, order, topics
from chronicle_tui.rulesets.foundations.answers import Row
from chronicle_tui.rulesets.foundations.cards import CATALOGUE, KIND, Foundation, Goal
from chronicle_tui.rulesets.foundations.checklists.table import Job, Made, Table
from chronicle_tui.rulesets.foundations.events import (
    ODDITIES,
    OWN_EVENTS,
    Building,
    EmpireShaped,
    Held,
    StarsNamed,
)
from chronicle_tui.rulesets.foundations.world import (
    SITES,
    End,
    EndsBy,
    EraEnd,
    Lineage,
    Reading,
    Scene,
    Site,
    Standing,
    World,
)

_card, _lineage = among(KIND), among(LINEAGES)


def _read_row(word: str) -> Row:
    number, cards = word.split(":")
    named = tuple(map(_card, filter(None, cards.split(","))))
    return Row(int(number.removesuffix(" name")), named, whole=not number.endswith(" name"))


def _write_row(row: Row) -> str:
    return f"{row.number}{'' if row.whole else ' name'}:{','.join(row.cards)}"


def _read_reading(words: Words) -> Reading:
    card, goal, suit, relics = words
    return Reading(
        _card(card),
        Goal(goal) if goal else None,
        Suit(suit) if suit else None,
        int(relics) if relics else None,
    )


def _write_reading(read: Reading) -> Words:
    return (
        read.card,
        read.goal or "",
        read.suit or "",
        "" if read.relics is None else str(read.relics),
    )


def _read_era_end(words: Words) -> EraEnd:
    by, at = words
    return EraEnd(EndsBy(by), int(at))


def _or_none(spelling: Spelling) -> Spelling:
    return special(None, (), spelling)


_YES_OR_NO = special(True, ("yes",), special(False, ("no",), one_word(nothing_else)))
_KINDS: tuple[tuple[Spelling, tuple[Topic, ...]], ...] = (
    (_YES_OR_NO, (topics.SAME_ROLES, topics.ERA_OVER, topics.BRIGHT, topics.SHORT)),
    (_or_none(one_word(nothing_else)), (topics.CROWN, topics.POWERS, topics.WORLD, topics.PICK)),
    (one_word(_lineage), (topics.WORLD_TASK, topics.BEACON_TASK, topics.HEIR)),
    (_or_none(one_word(_lineage)), (topics.CHANCELLOR, *topics.HOLDER.values())),
    (one_word(End), (topics.ATLAS_END, topics.FILLED_FROM)),
    (each_word(End), (topics.ENDS,)),
    (
        each_word(_read_row, _write_row),
        (topics.SITES, topics.LEGACIES, topics.OTHERS_WOKEN, topics.ALL_LEGACIES),
    ),
    (each_word(Foundation), (topics.ALTERED, topics.FOUNDATIONS)),
    (_or_none(one_word(Foundation)), (topics.TURNED_BACK,)),
    (
        each_word(_card),
        (
            topics.SPECIAL,
            topics.WOKEN,
            topics.SPARED,
            topics.EDIFICE,
            topics.BURIED_NAME,
            topics.DISCARDED,
            topics.SITE,
        ),
    ),
    (_or_none(one_word(_card)), (topics.BURIED,)),
    (_or_none(one_word(int)), (topics.BUILD,)),
    (each_word(Suit), (topics.SUITS,)),
    (one_word(str), (topics.CONSTELLATION,)),
    (
        each_word(int),
        (
            *(topics.RIVALS, topics.FILLED, topics.CHRONICLED, topics.KEPT, topics.RELIQUARY),
            *(topics.SCORE, topics.LOYAL, topics.DRAWN, topics.COUNT, topics.KEPT_COUNT),
            *(topics.DORMANT, topics.ADVISERS, topics.POINTS, topics.STACKS, topics.IN_RELIQUARY),
        ),
    ),
    (Spelling(_read_era_end, lambda end: (end.by, str(end.at))), (topics.ERA_END,)),
    (Spelling(_read_reading, _write_reading), (topics.READING,)),
)
SPELLINGS = shared_spellings(LINEAGES, PACKS) | {
    topic: spelling for spelling, some in _KINDS for topic in some
}


def _standing(box: Standing) -> Faults:
    if tuple(each.board for each in box.lineages) != LINEAGES:
        yield "lineages", f"must be {', '.join(LINEAGES)}, in that order"
    if box.stacks is not None:
        yield from of_length("stacks", box.stacks, len(Suit))


def _world(world: World) -> Faults:
    yield from of_length("atlas", world.atlas, SITES - len(world.kept))
    if world.map[: len(world.kept)] != world.kept or not all(site.faceup for site in world.atlas):
        yield "map", "must have the kept sites first, and no site lies facedown"
    named = world.chancellor, world.keeper, world.rival, world.heir
    if not {*named, *world.citizens} <= {None, *LINEAGES}:
        yield "chancellor", "must be a lineage's colour, as the Citizens must"
    every = (card for site in (*world.map, *world.atlas) for card in (site.name, *site.cards))
    pieces = [CATALOGUE.piece(card) for card in every if known(card)]
    if len({*pieces}) < len(pieces):
        yield "atlas", "has a site or a card that is somewhere else too"


def _chronicle(chronicle: FinishedChronicle) -> Faults:
    yield from of_length("pages", chronicle.pages, order.FINISHED)
    if not {*OWN_EVENTS, OathVowed} <= set(map(type, chronicle.events)):
        yield "pages", "must tell what every step did"


def _kept(kept: tuple[int, ...], **maps: tuple[Site, ...]) -> Faults:
    for field, sites in maps.items():
        yield from of_length(field, sites, len(SLOTS))
    if not kept or list(kept) != [slot for slot in SLOTS if slot in kept]:
        yield "kept", "must be slots from 1 to 8, in order"


def _slot(slot: int | None) -> Faults:
    if slot and slot not in SLOTS:
        yield "slot", "must be from 1 to 8"


def _made(made: Made) -> Faults:
    if not set(SLOTS).issuperset(made.slots):
        yield "slots", "must be from 1 to 8"


SCHEMA = Schema(
    CATALOGUE,
    types=(Site, World, Scene, Table, Job),
    events=OWN_EVENTS,
    oddities=ODDITIES,
    spellings=SPELLINGS,
    checks={
        World: _world,
        Standing: _standing,
        Lineage: lambda each: of_kinds(CATALOGUE, "active", each.active, Kind.LEGACY),
        FinishedChronicle: _chronicle,
        EmpireShaped: lambda e: _kept(e.kept, before=e.before, after=e.after),
        StarsNamed: lambda e: _kept(e.kept, map=e.map),
        Building: lambda built: _slot(built.slot),
        Made: _made,
    },
    sparse=(Table, Made, Site, Lineage, Reading, Held),
    rare=((World, "rival"),),
)
