"""The one gate. Whatever a screen, a message or a page shows has passed through here."""

from collections.abc import Callable, Iterable
from functools import partial
from itertools import takewhile

from attrs import evolve, field

from chronicle_tui.core import chronicle, topics
from chronicle_tui.core.decisions import Decision, Role
from chronicle_tui.core.events import Event, Page
from chronicle_tui.core.game import Game, Outcome, Story, outcome_of
from chronicle_tui.core.oath.scene import Scene
from chronicle_tui.core.oath.terms import Board, Boards, Suit
from chronicle_tui.core.questions import NameCards, PickOne, Question
from chronicle_tui.core.refusal import Refusal
from chronicle_tui.core.ruleset import Ruleset
from chronicle_tui.core.secrecy import hide_event, hide_game, hide_page
from chronicle_tui.core.state import State
from chronicle_tui.core.table import Goal, Table
from chronicle_tui.core.values import frozen


@frozen
class Preview:
    """The table as an answer would have it, and what the step would then do."""

    scene: Scene
    events: tuple[Event, ...] = ()
    plan: Event | None = None  # what is to become of the map, even if a later step does it
    refusal: str = ""
    provisional: bool = False  # a later answer may yet change the plan
    undecided: tuple[Suit, ...] = ()  # the suits that have yet to be picked among


@frozen
class StepView:
    """All that a step's screen is given."""

    game: int
    step: int
    turn: int  # names this state, so that a late answer to it can be told from a fresh one
    question: Question
    scene: Scene
    pages: tuple[Page, ...]  # the steps done so far
    outcome: Outcome
    by_hand: bool
    goal: Goal  # of the answers so far
    table: Table
    since: Table | None  # where the step's list began, once some of it is ticked
    foresee: Callable[[Decision], Preview] = field(eq=False)
    seats: Boards = ()  # the boards that play, if anyone has said


def game(whole: Game, spoilers: bool) -> Game:
    whole = whole.ruleset.history.with_rulers(whole.as_recalled)
    return whole if spoilers else hide_game(whole)


def events(ruleset: Ruleset, happened: Iterable[Event]) -> tuple[Event, ...]:
    return tuple(hide_event(ruleset, each) for each in happened)


def told(state: State) -> tuple[Event, ...]:
    """All that has happened so far, less its secrets."""
    done = (event for page in map(hide_page, state.pages) for event in page.events)
    return (*done, *events(state.ruleset, state.events))


def scene(state: State, spoilers: bool) -> Scene:
    whole = state.scene()
    return whole if spoilers else state.ruleset.secrecy.hide_scene(whole)


def question(asked: Question, offered: Iterable[Decision], spoilers: bool) -> Question:
    """A question with its default worked out, and with no way back into the state."""
    again = chronicle.offered_again(asked, offered)
    default = again.answer if again else asked.default
    if isinstance(asked, NameCards) and asked.hidden and not spoilers:
        default = asked.catalogue.blanked(default) if asked.unnamed else ()
    return evolve(asked, default=default, unsure="" if again else asked.unsure, record=None)


def step(
    state: State, asked: Question, story: Story, hands: Table, since: Table | None, spoilers: bool
) -> StepView:
    return StepView(
        game=state.start.game,
        step=state.step,
        turn=state.turn,
        question=asked,
        scene=scene(state, spoilers),
        pages=state.pages if spoilers else tuple(map(hide_page, state.pages)),
        outcome=outcome_of(state, story),
        by_hand=state.world.table_deals,
        goal=goal(state, None, spoilers),
        table=hands,
        since=since,
        foresee=partial(preview, state, spoilers=spoilers),
    )


def goal(state: State, begun: Decision | None, spoilers: bool) -> Goal:
    """The table that these answers want, with the open one if hands have `begun` its work."""
    ruleset, by_hand = state.ruleset, state.start.table_deals
    shown = tuple if spoilers else partial(events, ruleset)
    wanted = evolve(
        ruleset.checklists.goal_of(
            scene(state, spoilers), state.world if by_hand else None, state.pages
        ),
        done=shown(state.happened),
        due=shown(_under_way(state)),
        winner=state.picked(topics.WINNER),
        lost=state.lost,
        to_find=to_find(ruleset, state.answers) if by_hand else (),
        next_game=hide_game(Game(state.world)) if state.finished else None,
    )
    return at_work(wanted, preview(state, begun, spoilers), state.step) if begun else wanted


def to_find(ruleset: Ruleset, answers: Iterable[Decision]) -> tuple[Decision, ...]:
    latest = {each.topic: each for each in answers if each.topic.role is Role.CHECKED}
    return tuple(ruleset.secrecy.hide_answer(each, None) for each in latest.values())


def _under_way(state: State) -> tuple[Event, ...]:
    """What hands have done in a step that still has a question left."""
    if state.finished:
        return ()
    step = state.ruleset.steps[state.step]
    answered = takewhile(lambda each: state.answer(*each.key), step.questions(state))
    if not any(each.acts for each in answered):
        return ()
    done: State = step.perform(state)
    return done.events


def at_work(wanted: Goal, foreseen: Preview, step: int) -> Goal:
    return evolve(wanted, scene=foreseen.scene, due=foreseen.events, open_step=step)


def goal_after(whole: Game, by_hand: bool) -> Goal:
    """The same for the Chronicle that made this game, from its results alone."""
    ruleset, shown, done = whole.ruleset, hide_game(whole), whole.chronicle
    left = whole.corrections.original if whole.corrections else whole.world
    wanted = ruleset.checklists.goal_of(
        shown.world.scene(), left if done and by_hand else None, done.pages if done else ()
    )
    wanted = evolve(wanted, winner=whole.previous.winner, next_game=shown)
    if done is None:
        return wanted
    found = to_find(ruleset, done.decisions) if by_hand else ()
    return evolve(wanted, done=events(ruleset, done.events), lost=done.lost, to_find=found)


def decision(ruleset: Ruleset, made: Decision, state: State | None, spoilers: bool) -> Decision:
    """`state` is the one that it was made in, if it still stands."""
    return made if spoilers else ruleset.secrecy.hide_answer(made, state)


def replaced(ruleset: Ruleset, made: Decision, spoilers: bool) -> Decision | None:
    """What may be shown of an answer that is only kept."""
    return made if spoilers else ruleset.secrecy.public_part(made)


def among(shown: StepView, seats: tuple[Board, ...]) -> StepView:
    """Only a board that has a seat is offered as the winner."""
    asked = shown.question
    if not (seats and asked.topic is topics.WINNER and isinstance(asked, PickOne)):
        return evolve(shown, seats=seats)
    options = tuple(
        option
        if option.value in seats
        else evolve(
            option, why_not=f"{option.value} has no seat in this game. Press s to change that."
        )
        for option in asked.options
    )
    default = asked.default if asked.default in seats else seats[0]
    return evolve(shown, seats=seats, question=evolve(asked, options=options, default=default))


def preview(state: State, decision: Decision, spoilers: bool) -> Preview:
    state = chronicle.for_correcting(state)
    shown = scene(state, spoilers)
    try:
        after = chronicle.write_down(state, decision)
    except Refusal as refusal:
        return Preview(shown, refusal=str(refusal))
    return state.ruleset.previews.foresee(state, after, shown, spoilers)
