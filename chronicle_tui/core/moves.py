"""One thing for hands to do: its words, where it happens, and what it does to the table."""

from collections.abc import Callable
from enum import StrEnum

from attrs import evolve, field, frozen

from chronicle_tui.core.decisions import Decision, Topic
from chronicle_tui.core.oath.terms import Suit
from chronicle_tui.rulesets.base.checklists.goal import Goal, as_told
from chronicle_tui.rulesets.base.checklists.table import Job, Table
from chronicle_tui.rulesets.base.setup import Tokens


class Spot(StrEnum):
    """What lies on the table besides the map."""

    WORLD_DECK = "World deck"
    ARCHIVE = "Archive"
    DISPOSSESSED = "Dispossessed"
    RELIC_DECK = "Relic deck"
    SITE_DECK = "Site deck"
    GOAL = "Goal reference"
    BOARDS = "Boards"


class Hands(StrEnum):
    """Two groups can work at once. The cards' pool waits only for the map's sites to be cleared."""

    ANY = "Any"
    MAP = "Map"
    CARDS = "Cards"


DECK, ARCHIVE, DISPOSSESSED, RELIC_DECK, SITE_DECK, GOAL, BOARDS = ((spot,) for spot in Spot)

Place = int | Suit | Spot  # a slot, a stack of the Archive, or another spot
Effect = Callable[[Table], Table]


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
    # The quick way has one line for neighbours with the same gist: its wording, and an item for it.
    gist: tuple[str, str] | None = field(default=None, eq=False)
    loss: str = field(default="", eq=False)  # what a shuffle prevents here

    @property
    def hands(self) -> Hands:
        if self.step in (3, 6, 7):
            return Hands.MAP
        return Hands.CARDS if self.step in (4, 5, 8) else Hands.ANY

    @property
    def line(self) -> str:
        return f"{self.text}. {self.detail}".strip()


def does(*jobs: Job) -> Effect:
    return lambda table: table.doing(*jobs)


class Moves:
    """A list of moves as it is being made, with the table after each."""

    def __init__(self, table: Table, goal: Goal) -> None:
        self.goal, self.table = goal, as_told(table, goal)
        self.actions: list[Action] = []
        self.tables = [self.table]

    def due(self, action: Action) -> bool:
        return action.effect(self.table) != self.table

    def check(self, action: Action, step: int, *about: Decision) -> None:
        """An action that only finds out what it asks, if the record has an answer to hold it to."""
        if action.asks and (answer := self.goal.answer(action.asks)):
            self.add(evolve(action, effect=lambda table: table.finding(answer, *about)), step)

    def add(self, action: Action, step: int = 0) -> None:
        if (after := action.effect(self.table)) != self.table:
            self.table = after
            self.actions.append(evolve(action, step=step))
            self.tables.append(after)
