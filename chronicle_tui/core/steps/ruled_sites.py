"""Which sites the winner rules. Steps 2 and 3 both need to know."""

from collections.abc import Iterator

from chronicle_tui.core.engine.decisions import Topic, Values
from chronicle_tui.core.engine.questions import Form, Option, Question, choices
from chronicle_tui.core.engine.state import State
from chronicle_tui.core.pieces.terms import SLOTS, Board, boards
from chronicle_tui.core.steps import facts

NOBODY = "Nobody"


def winning_side(state: State) -> tuple[Board, ...]:
    """The boards whose warbands, and whose Bandit Crown, count for the winner."""
    if state.exile_won:
        return state.winner, *boards(state.said(Topic.OFFER))
    return Board.CHANCELLOR, *state.world.citizens


def warbands(state: State) -> dict[int, Board]:
    return parse_rulers(state.said(Topic.RULERS))


def parse_rulers(values: Values) -> dict[int, Board]:
    return {int(slot): Board(board) for slot, board in (value.split(":") for value in values)}


def ruled_slots(state: State) -> tuple[int, ...]:
    side, rulers = winning_side(state), warbands(state)
    crowned = state.slots(Topic.EMPTY) if state.picked(Topic.CROWN) in side else ()
    return tuple(
        slot
        for slot, site in state.world.sites()
        if site.faceup and (rulers[slot] in side if slot in rulers else slot in crowned)
    )


def questions(state: State, side: tuple[Board, ...]) -> Iterator[Question]:
    """What must be known about these boards' holdings."""
    yield rulers(state, side if state.exile_won else (Board.CHANCELLOR,))
    if len(warbands(state)) < len(SLOTS):
        yield crown(state)
        if state.picked(Topic.CROWN) in side:
            yield empty(state)


def rulers(state: State, among: tuple[Board, ...] = tuple(Board)) -> Question:
    def record(state: State, values: Values) -> State:
        return facts.turn_up(state, tuple(str(slot) for slot in parse_rulers(values)))

    if among == (Board.CHANCELLOR,):
        prompt, hint = "Which sites have purple warbands?", ""
    elif len(among) == 1:
        prompt, hint = f"Which sites have {among[0]} warbands?", ""
    else:
        prompt = "Whose warbands are at each site?"
        hint = f"Press a slot's number again for the next of {', '.join(among)}."
    default = state.said(Topic.RULERS)
    return Question(Topic.RULERS, Form.RULERS, prompt, choices(among), default, hint, record=record)


def crown(state: State) -> Question:
    options = (*choices(Board), Option(NOBODY, NOBODY))
    return Question(
        Topic.CROWN,
        Form.ONE,
        "Does anyone hold the Bandit Crown?",
        options,
        state.said(Topic.CROWN) or (NOBODY,),
        hint="Its holder rules every faceup site without warbands.",
    )


def empty(state: State) -> Question:
    held = {slot: f"{board} has warbands there." for slot, board in warbands(state).items()}
    return Question(
        Topic.EMPTY,
        Form.MANY,
        "Which faceup sites have no warbands at all?",
        facts.slot_options(state, held),
        tuple(slot for slot in state.said(Topic.EMPTY) if int(slot) not in held),
        hint="The Bandit Crown rules these.",
        record=facts.turn_up,
    )
