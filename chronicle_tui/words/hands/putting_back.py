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
from chronicle_tui.core.mending.difference import Difference, as_play_ended, difference
from chronicle_tui.core.pieces.terms import SLOTS
from chronicle_tui.core.steps.s4_add_six_cards import three_two_one
from chronicle_tui.words.hands import mending
from chronicle_tui.words.hands.action import Action, Spot
from chronicle_tui.words.labels import listed, oath_name

LOST_TO_A_SHUFFLE: dict[type, str] = {
    MapCleaned: "Once the site deck is shuffled, the old facedown sites can't be found again, and "
    "others take their places.",
    ArchiveHealed: "Once the Dispossessed are in the Archive, they can't be told apart again.",
    CardsRemoved: "Once the pool is shuffled, discards and advisers can't be told apart again.",
    RelicsCleaned: "Once the relic deck is shuffled, the losers' relics can't be found again.",
    DeckRebuilt: "Once the deck is shuffled, the pool, the advisers and the six new cards can't be "
    "taken out again.",
}


def beyond_undoing(events: Sequence[Event]) -> list[str]:
    return [LOST_TO_A_SHUFFLE[type(e)] for e in events if type(e) in LOST_TO_A_SHUFFLE]


def half_done(ticked: Sequence[Action]) -> list[Action]:
    """The part of an unfinished step that hands have done."""
    return [
        Action(f'Reverse "{each.text}"', "A shuffle can stay as it is.", at=(*each.take, *each.put))
        for each in reversed(ticked)
    ]


def put_back(events: Sequence[Event], now: Scene) -> list[Action]:
    order = list(reversed(events))
    if _shuffled_in(events):
        # The sites' denizens come out of the deck before any random card does.
        order.sort(key=lambda event: isinstance(event, CardsAdded | CardsRemoved))
    return [action for event in order for action in _put_back(event, events, now)]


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
            step_3 = [e for e in events if isinstance(e, MapCleaned | EdificeBuilt | RuinRepaired)]
            # Short of step 8, what is later has been put back, so denizens are among the discards.
            yield from _map_as_it_was(step_3, now, done=8 if _shuffled_in(events) else 3)
        case CardsAdded(suit) if _shuffled_in(events):
            surplus = tuple((each, -count) for each, count in three_two_one(suit).items())
            yield from mending.six_cards(Difference(done=8, cards=surplus))
        case CardsAdded(suit, added):
            text = f"Return the top {len(added)} cards of the world deck to the Archive"
            six = listed(f"{count} {each}" for each, count in three_two_one(suit).items())
            detail = f"Each goes to its own suit's stack. If it was shuffled since, take any {six}."
            yield Action(text, detail, take=deck, put=(Spot.ARCHIVE,))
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
        case DeckRebuilt():
            hint = "The pool is in it for good, so any card wanted from the discards comes from it."
            yield evolve(mending.UNSTACK, detail=hint)
        case EdificeBuilt() | RuinRepaired() | Remark():
            return  # a build goes back with its map
        case _:
            assert_never(event)


def _map_as_it_was(step_3: Sequence[Event], now: Scene, done: int) -> Iterator[Action]:
    before = as_play_ended(step_3)
    change = evolve(difference(step_3, [before]), done=done, guessed=True)
    yield from mending.restore_map(change, now, evolve(now, map=before.map))
    if unseen := tuple(each.origin for each in change.sites if not each.site.faceup):
        how = (
            "Swap it for the facedown site in its place, and fetch its denizens from "
            f"{mending.pool(change)}. {mending.swap_hint(change)}"
        )
        yield Action("Bring back any site that was turned up in play", how.strip(), at=unseen)


def _shuffled_in(events: Sequence[Event]) -> bool:
    return any(isinstance(event, DeckRebuilt) for event in events)
