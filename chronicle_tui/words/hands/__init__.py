"""What hands do with the cardboard to carry out what happened, one action at a time."""

from collections.abc import Iterable, Iterator
from typing import assert_never

from chronicle_tui.core.engine.events import (
    ArchiveHealed,
    BoardsFlipped,
    CardsAdded,
    CardsRemoved,
    DeckRebuilt,
    EdificeBuilt,
    Event,
    MapCleaned,
    OathVowed,
    RelicsCleaned,
    Remark,
    RuinRepaired,
    WorldPacked,
)
from chronicle_tui.core.engine.scene import Scene
from chronicle_tui.words.hands import cards, sites
from chronicle_tui.words.hands.action import Action
from chronicle_tui.words.hands.players import flip_boards, vow


def actions(events: Iterable[Event], scene: Scene, tracked: bool = False) -> list[Action]:
    """`scene` is the table as these events find it."""
    return [action for event in events for action in _carry_out(event, scene, tracked)]


def _carry_out(event: Event, scene: Scene, tracked: bool) -> Iterator[Action]:
    match event:
        case OathVowed():
            yield vow(event)
        case BoardsFlipped():
            yield from flip_boards(event)
        case EdificeBuilt():
            yield sites.build(event, scene.map[event.slot - 1])
        case RuinRepaired():
            yield sites.repair(event, scene.map[event.slot - 1])
        case MapCleaned():
            yield from sites.clean_map(event)
        case CardsAdded():
            yield from cards.add(event, tracked)
        case ArchiveHealed():
            yield from cards.heal(tracked)
        case CardsRemoved():
            yield from cards.remove(event, tracked)
        case RelicsCleaned():
            yield from sites.clean_relics(event)
        case WorldPacked():
            yield from sites.pack(event)
        case DeckRebuilt():
            yield from cards.rebuild(event, scene)
        case Remark():
            return
        case _:
            assert_never(event)
