"""What must hold in a save beyond its types. Each check yields a field and its fault."""

import re
from collections.abc import Callable
from datetime import datetime
from typing import Any

from chronicle_tui.core.events import Warned
from chronicle_tui.core.game import FinishedChronicle, Game, Outcome, Player, Recalled, Story
from chronicle_tui.core.oath.cards import OATH_OF, Kind
from chronicle_tui.core.oath.losses import Losses
from chronicle_tui.core.oath.scene import Scene
from chronicle_tui.core.oath.sites import Site
from chronicle_tui.core.oath.terms import LAST_GAME_NUMBER, SLOTS, Board
from chronicle_tui.core.oath.world import World
from chronicle_tui.core.play import ROUNDS, Pause
from chronicle_tui.core.schema import Faults, of_kinds, of_length
from chronicle_tui.rulesets import PACKS, RULESETS
from chronicle_tui.storage.changes import Change
from chronicle_tui.storage.kept import Kept
from chronicle_tui.storage.records import Bundle, Head, Journal, Move, Older
from chronicle_tui.text import MAX_GAMES, MAX_NAME, MAX_NOTE, quoted

NO_SUCH_RULESET = f"must be {' or '.join(map(quoted, RULESETS))}: this app has no other"


def _name(name: str) -> Faults:
    if not name.strip() or len(name) > MAX_NAME or "\n" in name:
        yield "name", f"must be one line of 1 to {MAX_NAME} characters"


def _site(site: Site) -> Faults:
    if site.catalogue.kind.get(site.name) is not Kind.SITE and not site.is_absent:
        yield "name", "must be a site"
    yield from of_kinds(site.catalogue, "cards", site.cards, Kind.DENIZEN, Kind.EDIFICE)
    yield from of_kinds(site.catalogue, "relics", site.relics, Kind.RELIC)


def _world(world: World) -> Faults:
    if not 1 <= world.game <= LAST_GAME_NUMBER:
        yield "game", f"must be from 1 to {LAST_GAME_NUMBER}"
    if Board.CHANCELLOR in world.citizens or len(set(world.citizens)) < len(world.citizens):
        yield "citizens", "must name each board once, and not the Chancellor's"
    yield from of_length("map", world.map, len(SLOTS))
    if tuple(pack for pack in PACKS if pack in world.packs) != world.packs:
        yield "packs", f"must be among {', '.join(PACKS)}, each once"


def _game(game: Game) -> Faults:
    world = game.world
    if not re.fullmatch("[0-9A-F]{6}", game.suit_digits):
        yield "suit_digits", "must be six hex digits"
    if game.corrections and not game.corrections.decisions:
        yield "corrections.decisions", "can't be empty"
    if game.corrections and game.corrections.original.game != world.game:
        yield "corrections.original.game", "must be this game's number"


def _chronicle(chronicle: FinishedChronicle) -> Faults:
    if not chronicle.decisions:
        yield "decisions", "can't be empty"


def _scene(scene: Scene) -> Faults:
    yield from of_length("map", scene.map, len(SLOTS))
    yield from of_length("rulers", scene.rulers, len(SLOTS))


def _outcome(outcome: Outcome | Recalled) -> Faults:
    if outcome.vision is not None and outcome.vision not in OATH_OF:
        yield "vision", "must be a Vision with an oath"


def _story(story: Story) -> Faults:
    if len(story.title) > MAX_NAME or "\n" in story.title:
        yield "title", f"must be one line of {MAX_NAME} characters at most"
    if len(story.note) > MAX_NOTE:
        yield "note", f"can have {MAX_NOTE:,} characters at most"


def _head(head: Head) -> Faults:
    yield from _name(head.name)
    if head.ruleset not in RULESETS:
        yield "ruleset", NO_SUCH_RULESET


def _journal(journal: Journal) -> Faults:
    if journal.waiting and journal.waiting.original.game != journal.game:
        yield "waiting.original.game", "must be this game's number"
    if any(journal.game - change.game not in (0, 1) for change in journal.undone):
        yield "undone", "must be about this game or the one before"
    if journal.play.round > ROUNDS:
        yield "play.round", f"must be {ROUNDS} at most"


def _pause(pause: Pause) -> Faults:
    if len(pause.note) > MAX_NOTE:
        yield "note", f"can have {MAX_NOTE:,} characters at most"


def _warned(warned: Warned) -> Faults:
    yield from of_length("facts", warned.facts, len(re.findall(r"{\d}", warned.of.wording)))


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
    Scene: _scene,
    Outcome: _outcome,
    Recalled: _outcome,
    Story: _story,
    Player: lambda player: _name(player.name),
    Head: _head,
    Journal: _journal,
    Pause: _pause,
    Warned: _warned,
    Losses: _losses,
    Older: _older,
    Change: lambda change: of_length("stories", change.stories or (0, 0), 2),
    Move: lambda move: of_length("map", move.map or tuple(SLOTS), len(SLOTS)),
    Kept: _kept,
    Bundle: _bundle,
}
