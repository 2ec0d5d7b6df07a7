"""Which sites the winner rules. Steps 2 and 3 both need to know."""

from collections.abc import Iterator

from chronicle_tui.core.oath.terms import SLOTS, Board, boards
from chronicle_tui.core.questions import Option, PickMany, PickOne, Question
from chronicle_tui.rulesets.base import SIX_BOARDS, topics
from chronicle_tui.rulesets.base.answers import Rulers
from chronicle_tui.rulesets.base.questions import MarkRulers
from chronicle_tui.rulesets.base.state import State
from chronicle_tui.rulesets.base.steps import facts


def winning_side(state: State) -> tuple[Board, ...]:
    """The boards whose warbands, and whose Bandit Crown, count for the winner."""
    if state.exile_won:
        return state.winner, *boards(state.said(topics.OFFER))
    return Board.CHANCELLOR, *state.world.citizens


def warbands(state: State) -> dict[int, Board]:
    return dict(state.said(topics.RULERS))


def ruled_slots(state: State) -> tuple[int, ...]:
    side, rulers = winning_side(state), warbands(state)
    crowned = state.said(topics.EMPTY) if state.picked(topics.CROWN) in side else ()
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
        if state.picked(topics.CROWN) in side:
            yield empty(state)


def rulers(state: State, among: tuple[Board, ...] = SIX_BOARDS) -> MarkRulers:
    def record(state: State, marked: Rulers) -> State:
        return facts.turn_up(state, tuple(ruler.slot for ruler in marked))

    if among == (Board.CHANCELLOR,):
        prompt, hint = "Which sites have purple warbands?", ""
    elif len(among) == 1:
        prompt, hint = f"Which sites have {among[0]} warbands?", ""
    else:
        prompt = "Whose warbands are at each site?"
        hint = f"Press a slot's number again for the next of {', '.join(among)}."
    default = state.said(topics.RULERS)
    return MarkRulers(topics.RULERS, prompt, among, default=default, hint=hint, record=record)


def crown(state: State) -> PickOne[Board | None]:
    return PickOne(
        topics.CROWN,
        "Does anyone hold the Bandit Crown?",
        tuple(Option(holder, holder or "Nobody") for holder in (*SIX_BOARDS, None)),
        default=state.picked(topics.CROWN),
        hint="Its holder rules every faceup site without warbands.",
    )


def empty(state: State) -> PickMany[int]:
    held = {slot: f"{board} has warbands there." for slot, board in warbands(state).items()}
    return PickMany(
        topics.EMPTY,
        "Which faceup sites have no warbands at all?",
        facts.slot_options(state, held),
        default=tuple(slot for slot in state.said(topics.EMPTY) if slot not in held),
        hint="The Bandit Crown rules these.",
        record=facts.turn_up,
    )
