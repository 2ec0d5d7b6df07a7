"""Who won when round 8 ends: the first clause that holds names the winner."""

from chronicle_tui.core.common import VISIONS_BY_RANK
from chronicle_tui.core.decisions import Decision
from chronicle_tui.core.oath.cards import Card
from chronicle_tui.core.oath.terms import Board, Boards, Way
from chronicle_tui.core.values import frozen
from chronicle_tui.rulesets.base import SIX_BOARDS, topics

Verdict = tuple[Decision, ...]


@frozen
class Clause:
    prompt: str
    answers: "tuple[tuple[str, Clause | Verdict], ...]"


def _verdict(board: Board, *ways: Way) -> Verdict:
    return Decision(topics.WINNER, board), Decision(topics.WAYS, ways)


def first_clause(seats: Boards = ()) -> Clause:
    colours = tuple(board for board in seats or SIX_BOARDS if board is not Board.CHANCELLOR)
    successors = ((f"Yes: {board}", _verdict(board, Way.SUCCESSOR)) for board in colours)
    empire = Clause(
        "Does a Citizen meet the Successor goal?",
        (("No", _verdict(Board.CHANCELLOR, Way.WAR_EXHAUSTION)), *successors),
    )
    visions = Clause(
        "Have three Visions been drawn, and does an Exile meet one that is revealed?",
        (
            ("No", empire),
            (
                "Yes",
                Clause(
                    "Which is the first of these that is met?",
                    tuple(_met(v, colours) for v in VISIONS_BY_RANK),
                ),
            ),
        ),
    )
    usurpers = ((f"Yes: {b}", _verdict(b, Way.USURPER, Way.WAR_EXHAUSTION)) for b in colours)
    usurper = Clause(
        "Does an Exile have the title on its Usurper side?", (("No", visions), *usurpers)
    )
    return Clause(
        "Is the Chancellor or a Citizen the Oathkeeper?", (("Yes", empire), ("No", usurper))
    )


def _met(vision: Card, colours: Boards) -> tuple[str, Clause]:
    by_it = Decision(topics.VISION, vision)
    exiles = ((str(b), (*_verdict(b, Way.VISION, Way.WAR_EXHAUSTION), by_it)) for b in colours)
    return vision, Clause(f"Which Exile meets the {vision}?", tuple(exiles))
