"""Reading a Tabletop Simulator save: the world as its game began, or else a refusal.

The mod's state holds a seed, but rewrites it only on a reset, a random setup or a finished
Chronicle. Its `cur` keys are up to date, but mix today's map with the decks of the setup.
"""

import re
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from attrs import evolve

from chronicle_tui.core.game import Imported
from chronicle_tui.core.oath.cards import Kind, known
from chronicle_tui.core.oath.piles import without
from chronicle_tui.core.refusal import Refusal
from chronicle_tui.rulesets.base.audit import doubles
from chronicle_tui.rulesets.base.box import FIRST_MAP
from chronicle_tui.rulesets.base.cards import DENIZENS, RELICS, WORLD_SIZE, only
from chronicle_tui.rulesets.base.seeds.reader import TEMPLATE, Reader, imported
from chronicle_tui.rulesets.base.seeds.tts_keys import Damaged, Keys
from chronicle_tui.rulesets.base.world import Site, World, own
from chronicle_tui.text import parse_json

MODS_STATE, MODS_SEED = "LuaScriptState", "chronicleStateString"
TTS_KEY = re.compile(f'"(LuaScript|{MODS_STATE}|{MODS_SEED})"\\s*:')
# A new table's template has a version that the mod itself won't import, and 2.0.3's layout.
NEW_TABLE = re.compile("^020004")
EXPORT = "Press Export Chronicle in the mod between games, and import that seed."
NO_CHRONICLE = (
    "This Tabletop Simulator save holds no Oath chronicle. Give the TS_Save or TS_AutoSave file "
    "of a table that was playing the Oath mod."
)
FOUNDATIONS = (
    "This Tabletop Simulator save is of New Foundations. Have that mod make its export string "
    "between games, and import that."
)
MANUAL = "This table is under manual control, so the mod keeps no chronicle for it."
SEVERAL = f"This save holds more than one chronicle, and nothing says which is played. {EXPORT}"
UNTOLD = f"This save {{}}, and does not hold the world as that game began. {EXPORT}"


def read_save(text: str) -> Imported:
    """The file's other seeds are templates, or a game half played."""
    first, *others = map(_chronicle, _states(_parsed(text)))
    if any(other.game.world != first.game.world for other in others):
        raise Refusal(SEVERAL)
    return first


def _parsed(text: str) -> Any:
    try:
        return parse_json(text, foreign=True)
    except Refusal as fault:
        raise Damaged(fault) from None


def _states(save: Any) -> list[dict[str, Any]]:
    """The table's own, or that of an object, where a fork of the mod keeps it."""
    listed = save.get("ObjectStates") if isinstance(save, dict) else None
    objects = (
        [each for each in listed if isinstance(each, dict)] if isinstance(listed, list) else []
    )
    if any(each.get("Nickname") == "Atlas Box" for each in objects):
        raise Refusal(FOUNDATIONS)
    own = [save] if _text_at(save, MODS_SEED) else list(_state_of(save))
    # Beside the table's own state, an object with a seed and nothing more is only a note.
    forks = (s for each in objects for s in _state_of(each) if not own or "curGameCount" in s)
    if not (states := [*own, *forks]):
        raise Refusal(NO_CHRONICLE)
    return states


def _state_of(holder: Any) -> Iterator[dict[str, Any]]:
    text = _text_at(holder, MODS_STATE)
    if MODS_SEED in text and _text_at(state := _parsed(text), MODS_SEED):
        yield state


def _text_at(table: Any, key: str) -> str:
    value = table.get(key) if isinstance(table, dict) else None
    return value if isinstance(value, str) else ""


def _seed(text: str) -> Imported:
    return Reader(NEW_TABLE.sub("020003", text.strip()), 0).seed()


def _chronicle(state: dict[str, Any]) -> Imported:
    if state.get("isManualControlEnabled"):
        raise Refusal(MANUAL)
    seed, keys = _seed(state[MODS_SEED]), Keys(state)
    if _in_a_chronicle(seed, keys):
        if TEMPLATE in seed.warnings:
            raise Refusal(UNTOLD.format("was made during the first game's Chronicle"))
        return seed
    if state.get("isGameInProgress"):
        return _in_play(seed, keys)
    if keys.world is None:
        return _by_the_seed(seed, keys, "lacks some of the mod's keys")
    return _between_games(seed, keys, keys.world)


def _in_a_chronicle(seed: Imported, keys: Keys) -> bool:
    """Whether the Chronicle of the seed's game has begun. It counts the game first of all."""
    began, now = own(seed.game.world), keys.dispossessed
    return keys.game == began.game + 1 and now is not None and set(now) == set(began.dispossessed)


def _between_games(seed: Imported, keys: Keys, world: World) -> Imported:
    # A Chronicle that is half done shows in the game that it ends, or in cards that lie twice.
    ended = _game_in_play(keys)
    half_done = ended is not None and _in_a_chronicle(ended, keys)
    same_game = _same_game(own(seed.game.world), world)
    if half_done or (only(Kind.DENIZEN, doubles(world)) and not same_game):
        raise Refusal(UNTOLD.format("seems to have been made during a game's Chronicle"))
    return _changed(seed, keys, world, same_game)


def _game_in_play(keys: Keys) -> Imported | None:
    with suppress(Refusal):
        return _seed(_text_at(keys.state, "ingameStateString"))
    return None


def _in_play(seed: Imported, keys: Keys) -> Imported:
    now, began = keys.world, own(seed.game.world)
    fault = "was made in mid-game after a chronicle was imported"
    if now and now.game == 1:
        # The mod shuffles a first game's decks as it sets up.
        if TEMPLATE not in seed.warnings and _same_game(began, now):
            same_relics = sorted(now.relic_deck) == sorted(began.relic_deck)
            relics = now.relic_deck if same_relics else began.relic_deck
            dealt = evolve(began, oath=now.oath, deck=now.deck, relic_deck=relics, archive=())
            if sorted(now.deck) == sorted(began.deck):
                return _changed(seed, keys, dealt, same_game=True)
        if first := _first_game(now):
            return _changed(seed, keys, first, same_game=False)
        raise Refusal(UNTOLD.format(fault))
    if now is None and (playing := _game_in_play(keys)):
        now = own(playing.game.world)
    if TEMPLATE in seed.warnings or (now and not _set_up_from(began, now)):
        raise Refusal(UNTOLD.format(fault))
    return _by_the_seed(seed, keys, fault)


def _same_game(began: World, now: World) -> bool:
    """By what neither play nor the mod's mending changes."""
    sites = [[site.name for site in world.map] for world in (began, now)]
    same_past = set(began.dispossessed) == set(now.dispossessed)
    return began.game == now.game and sites[0] == sites[1] and same_past


def _set_up_from(began: World, now: World) -> bool:
    deck = iter(only(Kind.DENIZEN, began.deck))
    in_order = all(card in deck for card in only(Kind.DENIZEN, now.deck))
    return _same_game(began, now) and in_order


def _first_game(now: World) -> World | None:
    """Its faceup sites and their denizens are fixed, and its relic is the one not in the deck."""
    sites = (
        fixed if fixed.faceup else Site(site.name)
        for fixed, site in zip(FIRST_MAP, now.map, strict=True)
    )
    world = evolve(now, map=tuple(sites), citizens=())
    dealt = without(RELICS, now.relic_deck)
    takers = [slot for slot, site in world.sites() if site.faceup and site.relics_due]
    sound = (
        all(a.name == b.name and known(a.name) for a, b in zip(world.map, now.map, strict=True))
        and sorted(world.denizens) == sorted(DENIZENS[:WORLD_SIZE])
        and not world.dispossessed
        and len(dealt) == len(takers) == 1
    )
    return (
        world.with_site(takers[0], evolve(world.site(takers[0]), relics=dealt)) if sound else None
    )


def _by_the_seed(seed: Imported, keys: Keys, fault: str) -> Imported:
    """The seed, under the name and the oath that the table has now."""
    world, dispossessed = own(seed.game.world), keys.dispossessed
    another_past = dispossessed is not None and set(dispossessed) != set(world.dispossessed)
    if keys.game not in (None, world.game) or another_past:
        raise Refusal(UNTOLD.format(fault))
    return _changed(seed, keys, evolve(world, oath=keys.oath or world.oath, archive=()), True)


def _changed(seed: Imported, keys: Keys, listed: World, same_game: bool) -> Imported:
    """The seed's text is kept only if it is still true, since an export would give it back."""
    name = keys.name or seed.name
    table = imported(name, listed, "")
    if not same_game:
        return table
    if (table.name, table.game.world) == (seed.name, seed.game.world):
        return seed
    game = evolve(seed.game, world=table.game.world, seed=table.game.seed)
    return evolve(table, game=game, winner_name=seed.winner_name)
