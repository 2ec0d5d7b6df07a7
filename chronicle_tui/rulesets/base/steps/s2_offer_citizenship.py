"""Step 2. After an Exile's win every Citizen is exiled, and other Exiles may become Citizens."""

from collections.abc import Iterator

from attrs import evolve

from chronicle_tui.core.oath.terms import Board, boards
from chronicle_tui.core.questions import Option, PickMany, Question
from chronicle_tui.core.ruleset import Step
from chronicle_tui.rulesets.base import SIX_BOARDS, topics
from chronicle_tui.rulesets.base.events import BoardsFlipped
from chronicle_tui.rulesets.base.state import State
from chronicle_tui.rulesets.base.steps import facts, ruled_sites, s3_edifices, whole_map


def questions(state: State) -> Iterator[Question]:
    if not state.exile_won:
        yield evolve(facts.citizens(state), topic=topics.BOARDS, acts=True)
        return
    yield facts.players(state)
    yield facts.citizens(state)
    options = tuple(_offer(state, board) for board in SIX_BOARDS)
    invited = boards(option.value for option in options if not option.why_not)
    if invited:
        # Asked now, so that the winner can see what each offer would keep.
        side = (state.winner, *invited)
        if not state.answer(topics.RULERS):
            yield whole_map.question(state, topics.WHOLE_MAP, side)
        yield from ruled_sites.questions(state, side)
        if not state.world.mapped:
            yield from s3_edifices.survey(state)
    prompt = "Who accepts Citizenship?" if invited else "Nobody can be offered Citizenship."
    hint = "The sites of whoever accepts become the winner's." if invited else ""
    yield PickMany(topics.OFFER, prompt, options, flips=True, default=(), hint=hint, acts=True)


def perform(state: State) -> State:
    if not state.exile_won:
        return state.log(BoardsFlipped(offered=False, exiled=(), accepted=()))
    if not state.players:
        state = state.forget(topics.PLAYERS)  # step 5 may need to know after all
    accepted = boards(state.said(topics.OFFER))
    flipped = BoardsFlipped(offered=True, exiled=state.world.citizens, accepted=accepted)
    return state.with_world(citizens=accepted).log(flipped)


def _offer(state: State, board: Board) -> Option[Board]:
    if board is Board.CHANCELLOR:
        return Option(board, board, "The beaten Chancellor gets no offer of Citizenship.")
    if board is state.winner:
        why_not = f"{board} won, and the winner gets no offer of Citizenship."
    elif board in state.world.citizens:
        why_not = f"{board} has just flipped to Exile, so gets no offer of Citizenship."
    elif state.players and board not in state.players:
        why_not = f"{board} didn't play, so gets no offer of Citizenship."
    else:
        why_not = ""
    return Option(board, board, why_not, bendable=True)


RULE = (
    "This step happens only when an Exile has won. First every Citizen board turns to its "
    "Exile side, even one that stayed in the box.",
    "The winner may then invite the other Exiles, apart from those just turned. Anyone may "
    "decline. Whoever accepts becomes a Citizen, and the winner counts their sites in step 3.",
    "Ruling: offers go only to Exiles who played. The winner, the Chancellor and unused boards "
    "get none.",
    "Ruling: those sites count for the winner even if the winner holds the Ring of Devotion.",
)
STEP = Step("Offer Citizenship", "Citizens", RULE, questions, perform)
