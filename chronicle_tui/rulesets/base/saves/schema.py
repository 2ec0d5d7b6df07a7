"""The base game's values in a save, and what must hold of them beyond their types."""

from chronicle_tui.core.game import FinishedChronicle, Game
from chronicle_tui.core.oath.cards import Kind, known
from chronicle_tui.core.oath.piles import without
from chronicle_tui.core.oath.terms import SLOTS, Suit
from chronicle_tui.core.schema import Faults, Schema, of_kinds, of_length
from chronicle_tui.rulesets.base import oddities, order
from chronicle_tui.rulesets.base.audit import doubles
from chronicle_tui.rulesets.base.cards import CATALOGUE, KIND, RUIN_OF, SUIT, piece
from chronicle_tui.rulesets.base.checklists.table import Job, PlacedSite, Table
from chronicle_tui.rulesets.base.events import (
    OWN_EVENTS,
    ArchiveHealed,
    CardsAdded,
    DeckRebuilt,
    EdificeBuilt,
    MapCleaned,
    RuinRepaired,
)
from chronicle_tui.rulesets.base.saves import old_warnings
from chronicle_tui.rulesets.base.saves.spelling import SPELLINGS
from chronicle_tui.rulesets.base.world import Counts, Scene, Site, World, own


def _world(world: World) -> Faults:
    yield from of_kinds(CATALOGUE, "deck", world.deck, Kind.DENIZEN, Kind.VISION)
    yield from of_kinds(CATALOGUE, "archive", world.archive, Kind.DENIZEN)
    yield from of_kinds(CATALOGUE, "dispossessed", world.dispossessed, Kind.DENIZEN)
    yield from of_kinds(CATALOGUE, "relic_deck", world.relic_deck, Kind.RELIC)
    unknown = (card for card in world.everything if not known(card))
    if not world.table_deals and any(KIND[card] is not Kind.SITE for card in unknown):
        yield "dealer", "can't be the app while some cards are unknown"


def _game(game: Game) -> Faults:
    world = own(game.world)
    for card in without(doubles(world), game.seed.doubles if game.seed else ())[:1]:
        # The card may be a hidden one, so the message gives only where to look.
        piles = {name: getattr(world, name) for name in ("deck", "archive", "dispossessed")}
        piles["relic_deck"] = world.relic_deck
        piles |= {f"map[{i}]": (s.name, *s.cards, *s.relics) for i, s in enumerate(world.map)}
        first, *_, last = (n for n, pile in piles.items() for c in pile if piece(c) == card)
        yield f"world.{first}", f"has a card that is also in world.{last}"


def _chronicle(chronicle: FinishedChronicle) -> Faults:
    yield from of_length("pages", chronicle.pages, order.FINISHED)
    events = chronicle.events
    cleaned = [event for event in events if isinstance(event, MapCleaned)]
    works = [event for event in events if isinstance(event, EdificeBuilt | RuinRepaired)]
    if len(cleaned) != 1 or not any(isinstance(e, CardsAdded | ArchiveHealed) for e in events):
        yield "pages", "must tell what steps 3 and 4 did"
    for work in works:
        there = work.slot in SLOTS and work.edifice in cleaned[0].fates[work.slot - 1].site.cards
        if len(works) > 1 or not there or work.edifice not in RUIN_OF:
            yield "pages[3].events", "has an edifice that is not on that step's map"


def _built(built: EdificeBuilt) -> Faults:
    if built.denizen not in SUIT or KIND[built.denizen] is not Kind.DENIZEN:
        yield "denizen", "must be a denizen with a suit"


def _map_cleaned(cleaned: MapCleaned) -> Faults:
    yield from of_length("map", cleaned.map, len(SLOTS))
    if [fate.slot for fate in cleaned.fates] != list(SLOTS):
        yield "fates", "must be slots 1 to 8, in order"
    to = [fate.to for fate in cleaned.fates if fate.to is not None]
    if len(set(to)) < len(to) or not set(SLOTS).issuperset((*to, *cleaned.flipped)):
        yield "fates", "must lead to different slots from 1 to 8"


def _counts(counts: Counts) -> Faults:
    if counts.archive_suits is not None:
        yield from of_length("archive_suits", counts.archive_suits, len(Suit))


def _table(table: Table) -> Faults:
    yield from of_length("ended", table.ended or tuple(SLOTS), len(SLOTS))
    places = [site.at for site in table.sites]
    origins = [site.origin for site in table.sites if site.origin]
    in_range = all(max(s.at, s.origin) <= SLOTS[-1] and (s.at or s.origin) for s in table.sites)
    if not in_range or len({*places}) < len(places) or len({*origins}) < len(origins):
        yield "sites", "must each lie in a slot of their own, and come from one"
    if table.built and table.built.slot not in origins:
        yield "built", "must stand at one of the sites"


SCHEMA = Schema(
    CATALOGUE,
    types=(Site, World, Scene, Table, Job),
    events=OWN_EVENTS,
    oddities=oddities.ALL,
    spellings=SPELLINGS,
    checks={
        World: _world,
        Game: _game,
        FinishedChronicle: _chronicle,
        EdificeBuilt: _built,
        MapCleaned: _map_cleaned,
        DeckRebuilt: lambda rebuilt: of_length("piles", rebuilt.piles, 3),
        Counts: _counts,
        Table: _table,
    },
    sparse=(Table, PlacedSite),
    old_remark=old_warnings.remark,
)
