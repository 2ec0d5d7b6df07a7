"""Steps 1 and 2: the goal reference and the boards."""

from attrs import evolve

from chronicle_tui.core.english import listed
from chronicle_tui.core.events import OathVowed
from chronicle_tui.core.moves import Action, does
from chronicle_tui.core.oath.terms import Board, boards
from chronicle_tui.rulesets.base import order, topics
from chronicle_tui.rulesets.base.checklists.goal import Moves
from chronicle_tui.rulesets.base.checklists.spots import BOARDS, GOAL
from chronicle_tui.rulesets.base.checklists.table import Job, Table
from chronicle_tui.rulesets.base.events import BoardsFlipped
from chronicle_tui.words.labels import oath_name


def vow(moves: Moves) -> None:
    sworn, vowed = moves.table.vow, moves.goal.event(OathVowed)
    last = vowed or sworn
    if last is None:
        return
    has, needs = sworn.new if sworn else last.old, vowed.new if vowed else last.old
    verb = "Keep" if has is needs else "Swap in" if vowed else "Put back"
    if has is not needs or (moves.goal.open_step == order.OATH and not sworn):
        text = f"{verb} the goal reference for the {oath_name(needs)}"
        action = Action(text, at=GOAL, effect=lambda table: evolve(table, vow=vowed))
        moves.add(action, order.OATH if vowed else 0)


def flip_boards(moves: Moves) -> None:
    table, flipped = moves.table, moves.goal.event(BoardsFlipped)
    # Only an Exile's win tells which boards were Citizens as play ended.
    ended = set(flipped.exiled if flipped and flipped.offered else table.exiled)
    has = ended.difference(table.exiled).union(table.accepted)
    needs = set(flipped.accepted) if flipped and flipped.offered else ended
    step = order.CITIZENSHIP if flipped and flipped.offered else 0

    def flip(turning: set[Board], side: str, detail: str) -> None:
        def effect(table: Table) -> Table:
            now = ended.difference(table.exiled).union(table.accepted) ^ turning
            return evolve(table, exiled=boards(ended - now), accepted=boards(now - ended))

        back = bool(turning.intersection((*table.exiled, *table.accepted)))
        text = f"Flip {listed(boards(turning))} {'back to' if back else 'to'} {side}"
        if turning:
            moves.add(Action(text, "" if back else detail, at=BOARDS, effect=effect), step)

    flip(has - needs, "Exile", "A board that stayed in the box flips too.")
    lying = "" if table.has(Job.WARBANDS_BOXED) else "Leave all warbands on the map for now."
    flip(needs - has, "Citizen", lying)
    if (
        flipped
        and moves.goal.open_step == order.CITIZENSHIP
        and has == needs
        and not table.exiled + table.accepted
    ):
        text = "Leave every board on the side it is on"
        moves.add(Action(text, at=BOARDS, effect=does(Job.BOARDS_LEFT)), order.CITIZENSHIP)
    if flipped and (recorded := moves.goal.answer(topics.BOARDS)):
        citizens = listed(recorded.answer, "no board")
        verb = "are" if len(recorded.answer) > 1 else "is"
        text = f"Check that {citizens} {verb} on the Citizen side"
        detail = "Boards flip during play. Count those in the box too."
        moves.check(Action(text, detail, at=BOARDS, asks=topics.BOARDS), order.CITIZENSHIP)
