"""Steps 1 and 2: the goal reference and the boards."""

from collections.abc import Iterator

from attrs import evolve

from chronicle_tui.core.engine.events import BoardsFlipped, OathVowed
from chronicle_tui.words.hands.action import Action, Spot
from chronicle_tui.words.labels import listed, oath_name


def vow(vowed: OathVowed) -> Action:
    verb = "Keep" if vowed.old is vowed.new else "Swap in"
    return Action(
        f"{verb} the goal reference for the {oath_name(vowed.new)}",
        at=(Spot.GOAL,),
        changes=(lambda scene: evolve(scene, oath=vowed.new),),
    )


def flip_boards(flipped: BoardsFlipped) -> Iterator[Action]:
    if flipped.exiled:
        yield Action(
            f"Flip {listed(flipped.exiled)} to Exile",
            "A board that stayed in the box flips too.",
            at=(Spot.BOARDS,),
            changes=(lambda scene: evolve(scene, citizens=()),),
        )
    if flipped.accepted:
        yield Action(
            f"Flip {listed(flipped.accepted)} to Citizen",
            "Leave all warbands on the map for now.",
            at=(Spot.BOARDS,),
            changes=(lambda scene: evolve(scene, citizens=flipped.accepted),),
        )
    if not (flipped.exiled or flipped.accepted):
        yield Action("Leave every board on the side it is on", at=(Spot.BOARDS,))
