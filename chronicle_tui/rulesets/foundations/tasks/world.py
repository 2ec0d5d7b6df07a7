"""The World: six denizens are Dispossessed unseen, and one becomes a starting adviser."""

from collections.abc import Iterator

from chronicle_tui.core.oath.terms import Board
from chronicle_tui.core.questions import Confirm, Count, Question
from chronicle_tui.core.ruleset import Step
from chronicle_tui.rulesets.foundations import cards, order, topics
from chronicle_tui.rulesets.foundations.events import WorldTended
from chronicle_tui.rulesets.foundations.state import State

SIX = 6
MOST_LOYAL = 3


def questions(state: State) -> Iterator[Question]:
    if loyal := state.holder(cards.OATHS_OF_LOYALTY):
        prompt = f"How many faceup advisers does {loyal} keep by Oaths of Loyalty?"
        yield Count(topics.LOYAL, prompt, ("advisers",), MOST_LOYAL, default=())
    yield Confirm(topics.WORLD, "Tend the World.", default=None, acts=True)


def perform(state: State) -> State:
    by, loyal = state.picked(topics.WORLD_TASK), state.holder(cards.OATHS_OF_LOYALTY)
    assert by is not None
    kept = sum(state.said(topics.LOYAL))
    if loyal:
        state = with_advisers(state, loyal, kept)
    keeps_one = by is not loyal
    state = with_advisers(state, by, keeps_one).with_world(size=state.world.size - SIX)
    state = state.with_box(dispossessed=plus(state.world.box.dispossessed, SIX))
    return state.log(WorldTended(by, keeps_one, kept))


def plus(count: int | None, more: int | None) -> int | None:
    return None if count is None or more is None else count + more


def with_advisers(state: State, board: Board, more: int) -> State:
    return state.with_lineage(board, advisers=plus(state.world.box.lineage(board).advisers, more))


RULE = (
    "The discard piles are shuffled with everyone's advisers, the winner's too, and nine are dealt "
    "into three piles. Two piles are turned over, and the task's holder saves one of them.",
    "One card of that pile, chosen in secret, is their starting adviser, and two join the world "
    "deck. The other six are Dispossessed.",
    "Oaths of Loyalty first keeps up to three faceup advisers. Its holder buries the adviser that "
    "the World or the Beacon would give them.",
)
# It takes the discards, which the Throne adds to.
AFTER = (order.LEGACIES, order.CROWN, order.CITIZENSHIP, order.EMPIRE, order.BUILD)
STEP = Step("The World", "World", RULE, questions, perform, "The World", "World", AFTER)
