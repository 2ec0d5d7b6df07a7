"""Taking back what hands have done, the last thing first."""

from collections.abc import Iterator, Sequence
from typing import assert_never

from attrs import evolve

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
from chronicle_tui.core.mending.difference import as_play_ended, difference
from chronicle_tui.core.pieces.terms import SLOTS
from chronicle_tui.words.hands import mending
from chronicle_tui.words.hands.action import Action, Spot
from chronicle_tui.words.labels import listed, oath_name

LOST_TO_A_SHUFFLE: dict[type, str] = {
    MapCleaned: "Once the site deck is shuffled, the old facedown sites can't be found again, and "
    "others take their places.",
    ArchiveHealed: "Once the Dispossessed are in the Archive, they can't be told apart again.",
    CardsRemoved: "Once the pool is shuffled, discards and advisers can't be told apart again.",
    RelicsCleaned: "Once the relic deck is shuffled, the losers' relics can't be found again.",
    DeckRebuilt: "Once the deck is shuffled, the pool and advisers can't be taken out again.",
}


def beyond_undoing(events: Sequence[Event]) -> list[str]:
    return [LOST_TO_A_SHUFFLE[type(e)] for e in events if type(e) in LOST_TO_A_SHUFFLE]


def put_back(events: Sequence[Event], now: Scene) -> list[Action]:
    return [action for event in reversed(events) for action in _put_back(event, events, now)]


def _put_back(event: Event, events: Sequence[Event], now: Scene) -> Iterator[Action]:
    deck, relics = (Spot.WORLD_DECK,), (Spot.RELIC_DECK,)
    match event:
        case OathVowed(old, new):
            if old is not new:
                yield Action(
                    f"Put back the goal reference for the {oath_name(old)}", at=(Spot.GOAL,)
                )
        case BoardsFlipped(_, exiled, accepted):
            for flipped, side in ((accepted, "Exile"), (exiled, "Citizen")):
                if flipped:
                    yield Action(f"Flip {listed(flipped)} back to {side}", at=(Spot.BOARDS,))
        case MapCleaned():
            yield from _map_as_it_was(
                [e for e in events if isinstance(e, MapCleaned | EdificeBuilt | RuinRepaired)], now
            )
        case CardsAdded(_, added):
            text = f"Return the top {len(added)} cards of the world deck to the Archive"
            yield Action(text, "Each goes to its own suit's stack.", take=deck, put=(Spot.ARCHIVE,))
        case ArchiveHealed():
            gone = (Spot.DISPOSSESSED,)
            yield Action(
                "Return the cards you put on the world deck to the Dispossessed",
                take=deck,
                put=gone,
            )
            yield Action(
                "Return those you sorted into the Archive too, if they are still on top",
                take=(Spot.ARCHIVE,),
                put=gone,
            )
        case CardsRemoved(removed):
            if removed:
                text = (
                    f"Return the {len(removed)} cards you last put with the Dispossessed "
                    "to the pool"
                )
                yield Action(text, take=(Spot.DISPOSSESSED,))
        case RelicsCleaned(served):
            yield Action(
                "Take the winner's and the Reliquary's relics back off the relic deck", take=relics
            )
            if served:
                text = "Return the relics that you dealt to sites to the relic deck"
                yield Action(text, take=tuple(due.slot for due in served), put=relics)
        case WorldPacked():
            yield Action(
                "Deal the stack back onto the mat, from the top of the Cradle on", at=tuple(SLOTS)
            )
        case EdificeBuilt() | RuinRepaired() | DeckRebuilt() | Remark():
            return  # a build goes back with its map
        case _:
            assert_never(event)


def _map_as_it_was(step_3: Sequence[Event], now: Scene) -> list[Action]:
    before = as_play_ended(step_3)
    # What is later than this has been put back already, so denizens are among the discards.
    change = evolve(difference(step_3, [before]), done=3)
    return mending.mend(change, now, evolve(now, map=before.map), ())
