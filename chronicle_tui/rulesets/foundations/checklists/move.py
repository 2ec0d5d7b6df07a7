"""A move that the record wants, and the places that moves light up."""

from typing import Any, NamedTuple

from attrs import evolve

from chronicle_tui.core.moves import Action
from chronicle_tui.core.oath.places import Spot
from chronicle_tui.core.oath.terms import Board
from chronicle_tui.core.table import Goal
from chronicle_tui.rulesets.foundations.cards import IRON_HAND
from chronicle_tui.rulesets.foundations.checklists.table import Made
from chronicle_tui.rulesets.foundations.events import CitizenshipOffered, Held, LegaciesJudged

DECK, STACKS, DISPOSSESSED = (Spot.WORLD_DECK,), (Spot.STACKS,), (Spot.DISPOSSESSED,)
RELIQUARY, ATLAS, GOAL, BOARDS = (Spot.RELICS,), (Spot.SITES,), (Spot.GOAL,), (Spot.BOARDS,)


def powers(goal: Goal) -> LegaciesJudged | None:
    """The Sun's special cards, with the legacies that have woken since."""
    judged, offered = goal.event(LegaciesJudged), goal.event(CitizenshipOffered)
    if judged and offered:
        return evolve(judged, special=(*judged.special, *offered.woken))
    return judged


def on_waking(goal: Goal, board: Board) -> str:
    judged = goal.event(LegaciesJudged)
    slept = judged is not None and Held(IRON_HAND, board) in judged.fell
    return "The limit is still three legacies." + " Return Iron Hand to the deck." * slept


class Move(NamedTuple):
    made: Made
    action: Action


def move(made: Made, text: str, detail: str = "", **more: Any) -> Move:
    return Move(made, Action(text, detail, effect=lambda table: table.making(made), **more))
