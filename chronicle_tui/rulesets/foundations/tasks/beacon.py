"""The Beacon: six denizens join the world, and a foundation may be turned back."""

from collections.abc import Iterator

from attrs import evolve

from chronicle_tui.core.english import plural
from chronicle_tui.core.oath.terms import Board, Suit
from chronicle_tui.core.questions import Confirm, Count, Option, PickOne, Question, choices
from chronicle_tui.core.ruleset import Step
from chronicle_tui.rulesets.foundations import cards, order, topics
from chronicle_tui.rulesets.foundations.answers import PickInOrder
from chronicle_tui.rulesets.foundations.cards import ALTERED_BY, SIDES, Foundation
from chronicle_tui.rulesets.foundations.events import BeaconLit
from chronicle_tui.rulesets.foundations.state import State
from chronicle_tui.rulesets.foundations.tasks.world import SIX, plus, with_advisers

DRAWS = (3, 2, 1)


def holder(state: State) -> Board:
    by = state.picked(topics.BEACON_TASK)
    assert by is not None
    return by


def questions(state: State) -> Iterator[Question]:
    if state.holder(cards.BRIGHT_BEACON) is holder(state):
        options = (Option(True, "Yes"), Option(False, "No: from the suit stacks"))
        prompt = f"Does {holder(state)} pick six of the Dispossessed, by The Bright Beacon?"
        yield PickOne(topics.BRIGHT, prompt, options, default=True)
    if state.picked(topics.BRIGHT):
        yield Confirm(topics.PICK, "Light the Beacon.", default=None, acts=True)
    else:
        counted = state.world.box.stacks is not None
        yield evolve(_suits(state), acts=counted)
        if not counted:
            yield evolve(short(state), acts=True)
        if is_short(state):
            yield _drawn()
    if any(not each.why_not for each in _turning(state).options[1:]):
        yield _turning(state)


def _suits(state: State) -> PickInOrder[Suit]:
    return PickInOrder(
        topics.SUITS,
        f"Which suits does {holder(state)} name, for three cards, two and one?",
        choices(Suit),
        tuple(plural(count, "card") for count in DRAWS),
        least=len(DRAWS),
        default=(),
    )


def short(state: State) -> PickOne[bool]:
    draws = zip(state.said(topics.SUITS), DRAWS, strict=False)
    wanted = ", ".join(f"{count} {suit}" for suit, count in draws) or "enough"
    options = (Option(False, "Yes"), Option(True, "No: a stack is short"))
    prompt = f"Do the stacks have {wanted}?"
    return PickOne(topics.SHORT, prompt, options, default=is_short(state), unforeseen=True)


def is_short(state: State) -> bool:
    """The table's word, or else what the counts say."""
    if told := state.answer(topics.SHORT):
        return told.answer
    stacks = dict(zip(Suit, state.world.box.stacks or (), strict=False))
    draws = zip(state.said(topics.SUITS), DRAWS, strict=False)
    return any(stacks.get(suit, count) < count for suit, count in draws)


def _drawn() -> Count:
    hint = "Our ruling: a stack that is still short gives what it has."
    prompt = "How many cards did the stacks give?"
    return Count(topics.DRAWN, prompt, ("cards drawn",), SIX, default=(SIX,), hint=hint)


def _turning(state: State) -> PickOne[Foundation | None]:
    box, by = state.world.box, ALTERED_BY
    options: list[Option[Foundation | None]] = [Option(None, "No")]
    for each in box.altered:
        blocker = box.holder(by[each])  # ruling: even one in the box
        why_not = f"{by[each]} is active with {blocker}." if blocker else ""
        label = f"{each}, to {SIDES[each][0]}, unless {by[each]} is active"
        options.append(Option(each, label, why_not, bendable=True))
    prompt = f"Does {holder(state)} turn a foundation back?"
    hint = "If so, turn it now. Our ruling: a legacy that is active in the box blocks it too."
    return PickOne(topics.TURNED_BACK, prompt, tuple(options), default=None, hint=hint)


def perform(state: State) -> State:
    by, suits, bright = holder(state), state.said(topics.SUITS), state.picked(topics.BRIGHT)
    # Once hands have sorted the Dispossessed back, no change of answer can part them again.
    returned = state.lost.dispossessed or (not bright and is_short(state))
    drawn, box = next(iter(state.said(topics.DRAWN)), SIX), state.world.box
    if returned:
        older = plus(box.dispossessed, -SIX)
        box = evolve(box, stacks=None, stacked=plus(box.stacked, older), dispossessed=SIX)
    if bright:
        box = evolve(box, dispossessed=plus(box.dispossessed, -SIX))
    else:
        taken = dict(zip(suits, DRAWS, strict=False))
        left = [n - taken.get(suit, 0) for suit, n in zip(Suit, box.stacks or (), strict=False)]
        sound = left and min(left) >= 0  # the table may have found a card that the record lacks
        box = evolve(box, stacks=tuple(left) if sound else None, stacked=plus(box.stacked, -drawn))
    back = state.picked(topics.TURNED_BACK)
    box = evolve(box, altered=tuple(each for each in box.altered if each is not back))
    keeps_one = drawn > 0 and by is not state.holder(cards.OATHS_OF_LOYALTY)
    state = with_advisers(state.with_world(box=box, size=state.world.size + drawn), by, keeps_one)
    return state.log(BeaconLit(by, keeps_one, () if bright else suits, returned, drawn, back))


RULE = (
    "The task's holder names three different suits, which give three, two and one cards at random "
    "from their stacks. They keep one of the six as a secret starting adviser, and five join the "
    "world deck.",
    "If a named stack is short, the Dispossessed are first sorted back into the stacks, all but "
    "this Chronicle's six. Our ruling: a stack that is still short gives what it has.",
    "With The Bright Beacon they may pick any six of the Dispossessed instead. Our ruling: the "
    "newest six too.",
    "They may then turn one altered foundation back, unless its legacy is active.",
)
AFTER = (order.LEGACIES, order.CROWN, order.WORLD)
STEP = Step("The Beacon", "Beacon", RULE, questions, perform, "The Beacon", "Beacon", AFTER)
