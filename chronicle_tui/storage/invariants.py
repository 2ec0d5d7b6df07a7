"""What must hold in a save beyond its types. Each check yields a field and its fault."""

import re
from collections.abc import Callable, Iterator
from datetime import datetime
from typing import Any

from chronicle_tui.core.game import FinishedChronicle, Game, Outcome, Player, Story
from chronicle_tui.core.losses import Losses
from chronicle_tui.core.oath.cards import OATH_OF, Cards, Kind, known
from chronicle_tui.core.oath.piles import without
from chronicle_tui.core.oath.terms import FINISHED, LAST_GAME_NUMBER, SLOTS, Board, Suit
from chronicle_tui.rulesets.base.audit import doubles
from chronicle_tui.rulesets.base.cards import KIND, RUIN_OF, SUIT, piece
from chronicle_tui.rulesets.base.checklists.table import Table
from chronicle_tui.rulesets.base.events import (
    ArchiveHealed,
    CardsAdded,
    DeckRebuilt,
    EdificeBuilt,
    MapCleaned,
    RuinRepaired,
)
from chronicle_tui.rulesets.base.scene import Counts, Scene
from chronicle_tui.rulesets.base.world import Site, World
from chronicle_tui.storage.changes import Change
from chronicle_tui.storage.kept import Kept
from chronicle_tui.storage.records import RULESET, Bundle, Head, Journal, Move, Older
from chronicle_tui.text import MAX_GAMES, MAX_NAME, MAX_NOTE

Faults = Iterator[tuple[str, str]]


def _holds(field: str, cards: Cards, *kinds: Kind) -> Faults:
    for index, card in enumerate(cards):
        if KIND[card] not in kinds:
            yield f"{field}[{index}]", f"must be a {' or '.join(kinds)}"


def _length(field: str, items: tuple[Any, ...], length: int) -> Faults:
    if len(items) != length:
        yield field, f"must have {length} items, not {len(items)}"


def _name(name: str) -> Faults:
    if not name.strip() or len(name) > MAX_NAME or "\n" in name:
        yield "name", f"must be one line of 1 to {MAX_NAME} characters"


def _site(site: Site) -> Faults:
    if KIND[site.name] is not Kind.SITE:
        yield "name", "must be a site"
    yield from _holds("cards", site.cards, Kind.DENIZEN, Kind.EDIFICE)
    yield from _holds("relics", site.relics, Kind.RELIC)


def _world(world: World) -> Faults:
    if not 1 <= world.game <= LAST_GAME_NUMBER:
        yield "game", f"must be from 1 to {LAST_GAME_NUMBER}"
    if Board.CHANCELLOR in world.citizens or len(set(world.citizens)) < len(world.citizens):
        yield "citizens", "must name each board once, and not the Chancellor's"
    yield from _length("map", world.map, len(SLOTS))
    yield from _holds("deck", world.deck, Kind.DENIZEN, Kind.VISION)
    yield from _holds("archive", world.archive, Kind.DENIZEN)
    yield from _holds("dispossessed", world.dispossessed, Kind.DENIZEN)
    yield from _holds("relic_deck", world.relic_deck, Kind.RELIC)
    unknown = (card for card in world.everything if not known(card))
    if not world.table_deals and any(KIND[card] is not Kind.SITE for card in unknown):
        yield "dealer", "can't be the app while some cards are unknown"


def _game(game: Game) -> Faults:
    world = game.world
    for card in without(doubles(world), game.seed.doubles if game.seed else ())[:1]:
        # The card may be a hidden one, so the message gives only where to look.
        piles = {name: getattr(world, name) for name in ("deck", "archive", "dispossessed")}
        piles["relic_deck"] = world.relic_deck
        piles |= {f"map[{i}]": (s.name, *s.cards, *s.relics) for i, s in enumerate(world.map)}
        first, *_, last = (n for n, pile in piles.items() for c in pile if piece(c) == card)
        yield f"world.{first}", f"has a card that is also in world.{last}"
    if not re.fullmatch("[0-9A-F]{6}", game.suit_digits):
        yield "suit_digits", "must be six hex digits"
    if game.corrections and not game.corrections.decisions:
        yield "corrections.decisions", "can't be empty"
    if game.corrections and game.corrections.original.game != world.game:
        yield "corrections.original.game", "must be this game's number"


def _chronicle(chronicle: FinishedChronicle) -> Faults:
    yield from _length("pages", chronicle.pages, FINISHED)
    events = chronicle.events
    cleaned = [event for event in events if isinstance(event, MapCleaned)]
    works = [event for event in events if isinstance(event, EdificeBuilt | RuinRepaired)]
    if len(cleaned) != 1 or not any(isinstance(e, CardsAdded | ArchiveHealed) for e in events):
        yield "pages", "must tell what steps 3 and 4 did"
    for work in works:
        there = work.slot in SLOTS and work.edifice in cleaned[0].fates[work.slot - 1].site.cards
        if len(works) > 1 or not there or work.edifice not in RUIN_OF:
            yield "pages[3].events", "has an edifice that is not on that step's map"
    if not chronicle.decisions:
        yield "decisions", "can't be empty"


def _built(built: EdificeBuilt) -> Faults:
    if built.denizen not in SUIT or KIND[built.denizen] is not Kind.DENIZEN:
        yield "denizen", "must be a denizen with a suit"


def _map_cleaned(cleaned: MapCleaned) -> Faults:
    yield from _length("map", cleaned.map, len(SLOTS))
    if [fate.slot for fate in cleaned.fates] != list(SLOTS):
        yield "fates", "must be slots 1 to 8, in order"
    to = [fate.to for fate in cleaned.fates if fate.to is not None]
    if len(set(to)) < len(to) or not set(SLOTS).issuperset((*to, *cleaned.flipped)):
        yield "fates", "must lead to different slots from 1 to 8"


def _scene(scene: Scene) -> Faults:
    yield from _length("map", scene.map, len(SLOTS))
    yield from _length("rulers", scene.rulers, len(SLOTS))


def _counts(counts: Counts) -> Faults:
    if counts.archive_suits is not None:
        yield from _length("archive_suits", counts.archive_suits, len(Suit))


def _outcome(outcome: Outcome) -> Faults:
    if outcome.vision is not None and outcome.vision not in OATH_OF:
        yield "vision", "must be a Vision with an oath"


def _story(story: Story) -> Faults:
    if len(story.title) > MAX_NAME or "\n" in story.title:
        yield "title", f"must be one line of {MAX_NAME} characters at most"
    if len(story.note) > MAX_NOTE:
        yield "note", f"can have {MAX_NOTE:,} characters at most"


def _head(head: Head) -> Faults:
    yield from _name(head.name)
    if head.ruleset != RULESET:
        yield "ruleset", f'must be "{RULESET}": this app covers only the base game'


def _journal(journal: Journal) -> Faults:
    if journal.waiting and journal.waiting.original.game != journal.game:
        yield "waiting.original.game", "must be this game's number"
    if any(journal.game - change.game not in (0, 1) for change in journal.undone):
        yield "undone", "must be about this game or the one before"


def _table(table: Table) -> Faults:
    yield from _length("ended", table.ended or tuple(SLOTS), len(SLOTS))
    places = [site.at for site in table.sites]
    origins = [site.origin for site in table.sites if site.origin]
    in_range = all(max(s.at, s.origin) <= SLOTS[-1] and (s.at or s.origin) for s in table.sites)
    if not in_range or len({*places}) < len(places) or len({*origins}) < len(origins):
        yield "sites", "must each lie in a slot of their own, and come from one"
    if table.built and table.built.slot not in origins:
        yield "built", "must stand at one of the sites"


def _losses(lost: Losses) -> Faults:
    if not set(SLOTS).issuperset(lost.relics):
        yield "relics", "must be slots from 1 to 8"


def _older(older: Older) -> Faults:
    if older.moves_ticked > len(older.moves):
        yield "moves_ticked", "is past the last move"


def _kept(kept: Kept) -> Faults:
    if kept.game > LAST_GAME_NUMBER:
        yield "game", f"must be {LAST_GAME_NUMBER} at most"
    try:
        datetime.fromisoformat(kept.when).astimezone()
    except (ValueError, OverflowError, OSError):
        yield "when", "must be a date and a time"


def _bundle(bundle: Bundle) -> Faults:
    numbers = [game.number for game in bundle.games]
    if not 0 < len(numbers) <= MAX_GAMES or numbers != sorted(set(numbers)):
        yield "games", f"must be 1 to {MAX_GAMES:,} games, each once and in order"
    if not all(1 <= journal.game <= LAST_GAME_NUMBER for journal in bundle.journals):
        yield "journals", "must each belong to a game"


CHECKS: dict[type, Callable[[Any], Faults]] = {
    Site: _site,
    World: _world,
    Game: _game,
    FinishedChronicle: _chronicle,
    EdificeBuilt: _built,
    MapCleaned: _map_cleaned,
    DeckRebuilt: lambda rebuilt: _length("piles", rebuilt.piles, 3),
    Scene: _scene,
    Counts: _counts,
    Outcome: _outcome,
    Story: _story,
    Player: lambda player: _name(player.name),
    Head: _head,
    Journal: _journal,
    Table: _table,
    Losses: _losses,
    Older: _older,
    Change: lambda change: _length("stories", change.stories or (0, 0), 2),
    Move: lambda move: _length("map", move.map or tuple(SLOTS), len(SLOTS)),
    Kept: _kept,
    Bundle: _bundle,
}
