"""What hands do with the cardboard, one action at a time.

There is one list for every case: the moves from the table as it stands to the record's goal. On a
table that is level with the record, those are a step's own checklist.
"""

from collections.abc import Callable
from functools import lru_cache
from typing import Any, Generic, TypeVar

from attrs import evolve, field

from chronicle_tui.core.decisions import Decision, Topic
from chronicle_tui.core.game import Outcome, Story
from chronicle_tui.core.oath.places import Place, Tokens
from chronicle_tui.core.table import Goal, Job, Table
from chronicle_tui.core.values import frozen

ANY_HANDS = "Any"

T = TypeVar("T", bound=Table)
G = TypeVar("G", bound=Goal)
Effect = Callable[[Any], Any]  # from a ruleset's own table to another


@frozen
class Action:
    text: str
    detail: str = ""
    take: tuple[Place, ...] = ()
    put: tuple[Place, ...] = ()
    at: tuple[Place, ...] = ()  # where something is done without being moved
    short: str = ""  # for a list that has no room for the text
    asks: Topic | None = None  # what hands find out at this action
    meanwhile: str = ""  # what other hands can do at the same time
    urgent: bool = False  # it should come to hand as soon as it is on the list
    tokens: tuple[Tokens, ...] = ()  # what it puts on sites, at setup
    # An action whose effect changes nothing is done already.
    effect: Effect = field(default=lambda table: table, eq=False, repr=False)
    step: int = field(default=0, eq=False)  # whose own work it is; 0 for putting something back
    hands: str = field(default=ANY_HANDS, eq=False)  # who does that step, on the quick way
    # The quick way has one line for neighbours with the same gist: its wording, and an item for it.
    gist: tuple[str, str] | None = field(default=None, eq=False)
    loss: str = field(default="", eq=False)  # what a shuffle prevents here
    seated: Story | None = field(default=None, eq=False)  # if it speaks to the next game's players

    def among(self, usual: Outcome) -> Outcome:
        """Whose names go beside the boards."""
        return usual if self.seated is None else Outcome(story=self.seated)

    @property
    def line(self) -> str:
        return f"{self.text}. {self.detail}".strip()


def does(*jobs: Job) -> Effect:
    return lambda table: table.doing(*jobs)


class Moves(Generic[T, G]):
    """A list of moves as it is being made, with the table after each."""

    def __init__(self, table: T, goal: G) -> None:
        self.goal = goal
        self.table: T = goal.scene.ruleset.checklists.as_told(table, goal)
        self.actions: list[Action] = []
        self.tables = [self.table]

    def due(self, action: Action) -> bool:
        return bool(action.effect(self.table) != self.table)

    def check(self, action: Action, step: int, *about: Decision) -> None:
        """An action that only finds out what it asks, if the record has an answer to hold it to."""
        if action.asks and (answer := self.goal.answer(action.asks)):
            self.add(evolve(action, effect=lambda table: table.finding(answer, *about)), step)

    def add(self, action: Action, step: int = 0) -> None:
        if (after := action.effect(self.table)) != self.table:
            self.table = after
            steps = self.goal.scene.ruleset.steps
            hands = steps[step].hands if step < len(steps) else ANY_HANDS
            seated = None if step < len(steps) else self.goal.seated
            self.actions.append(evolve(action, step=step, hands=hands, seated=seated))
            self.tables.append(after)


def moves(table: Table, goal: Goal) -> Moves[Table, Goal]:
    made = Moves(table, goal)
    goal.scene.ruleset.checklists.plan(made)
    return made


@lru_cache(maxsize=4)  # a step's change asks for it several times
def level(game: int, goal: Goal) -> Table:
    """The table of a group that has done all that the record says."""
    return moves(goal.scene.ruleset.table(game, lost=goal.lost), goal).table
