"""All that the shared rooms ask of a ruleset.

A ruleset is a few types of its own, and a module for each of the parts below. `Own` stands for one
of those types: shared code only ever hands a ruleset back what it made.
"""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Container, Iterable, Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, Any, ClassVar, Protocol

from chronicle_tui.core.values import frozen

if TYPE_CHECKING:
    from chronicle_tui.core.accounts import Account, Eras, WorldChanges
    from chronicle_tui.core.chance import Chance
    from chronicle_tui.core.decisions import Decision, Given, Key, Topic
    from chronicle_tui.core.editing import Editable, Joined
    from chronicle_tui.core.events import Event, Page, Warned
    from chronicle_tui.core.game import (
        FinishedChronicle,
        Game,
        Imported,
        Seating,
        Story,
        Unnumbered,
    )
    from chronicle_tui.core.moves import Action
    from chronicle_tui.core.oath.scene import Scene
    from chronicle_tui.core.oath.sites import Map
    from chronicle_tui.core.oath.terms import Board, Boards, Dealer, Oath, Ways
    from chronicle_tui.core.oath.world import World
    from chronicle_tui.core.questions import Question
    from chronicle_tui.core.revising import Record
    from chronicle_tui.core.schema import Schema
    from chronicle_tui.core.state import State
    from chronicle_tui.core.table import Goal, Table
    from chronicle_tui.core.view import Preview

Own = Any


@frozen
class Step:
    """The first of its `questions` without an answer is the open one. When none is left, it is
    performed. `perform` also runs early, to show what an answer would change, so it must cope with
    questions that have no answer yet."""

    title: str
    short: str  # for the rail
    rule: tuple[str, ...]  # for the help key
    questions: Callable[[Own], Iterator[Question]]
    perform: Callable[[Own], Own]
    group: str = ""  # the name that it shares with its neighbours, if they make one task
    hands: str = "Any"  # steps of other hands can be done at the same time
    after: tuple[int, ...] = ()  # except for these


class Box(Protocol):
    """Worlds to start from, and counting them."""

    def new_box(self, dealer: Dealer, chance: Chance, packs: tuple[str, ...]) -> World: ...
    def unrecorded_box(self, game: int, oath: Oath, packs: tuple[str, ...]) -> World: ...

    def set_up(self, world: Own, seats: Boards) -> World:
        """As the setup leaves it, as far as that follows from who plays."""

    def problems(self, world: Own) -> Iterator[str]:
        """Every count that doesn't add up. No hidden card is named."""

    def deduced(self, world: Own) -> World:
        """With whatever follows from a correction."""

    def demo(self, ending: int) -> tuple[str, int, tuple[Decision, ...]]:
        """A sample, one of its games, and any answers that are to differ from the sample's."""


class Subjects(Protocol):
    """What each answer is about, so that it is carried over only to the same thing."""

    def about(self, state: Own, question: Question) -> str: ...
    def about_the_box(self, state: Own, topic: Topic, slot: int) -> str: ...
    def carried(self, state: Own, question: Question, given: Given) -> Decision | None: ...
    def asked_again(self, state: Own, question: Question, earlier: Sequence[Given]) -> Question: ...
    def still_fits(self, state: Own, correction: Decision) -> bool: ...


class Secrecy(Protocol):
    """For the gate alone. Each gives its value back with the hidden cards unknown."""

    def hide_world(self, world: Own) -> World: ...
    def hide_scene(self, scene: Own) -> Scene: ...
    def hide_event(self, event: Event) -> Event: ...
    def hide_answer(self, made: Decision, state: Own | None) -> Decision: ...
    def public_part(self, made: Decision) -> Decision | None: ...
    def in_sight(self, page: Page) -> Map: ...


class Previews(Protocol):
    def foresee(self, state: Own, after: Own, shown: Own, spoilers: bool) -> Preview: ...

    def second_look(self, parted: Own, old: Record, new: Record) -> bool:
        """Whether something hidden was seen by way of an answer that no longer stands. `parted` is
        the last state that the two records share."""


class Checklists(Protocol):
    """What hands do."""

    AT_ONCE: str  # who can work at the same time, on the quick way's page
    LANES: str  # and more of that, for its help

    def plan(self, moves: Own) -> None:
        """Add every move that leads from their table to their goal."""

    def goal_of(self, scene: Own, world: Own | None, pages: Sequence[Page]) -> Goal:
        """`world` is given if the table deals. It and the pages still have their secrets."""

    def as_told(self, table: Own, goal: Own) -> Own:
        """With the record's latest word on facts, which moves nothing."""

    def picture(self, table: Own, goal: Own) -> Scene: ...
    def setup_actions(self, game: Game, seats: Boards, named: bool) -> list[Action]: ...
    def close_the_lid(self) -> list[Action]: ...


class SheetLines(Protocol):
    """Which lines the sheet has, and their words. Decisions have passed the gate."""

    def is_correction(self, given: Given) -> bool: ...
    def is_part(self, given: Given) -> bool: ...
    def joined(self, record: Record) -> Joined | None: ...
    def facts(self, found: Iterable[Editable], answered: Container[Key]) -> list[Editable]: ...
    def label(self, topic: Topic, slot: int = 0) -> str: ...
    def value(self, decision: Decision, scene: Own | None) -> str: ...
    def lines(self, decision: Decision, scene: Own) -> Iterator[tuple[Key, str]]: ...
    def fact(self, question: Question, scene: Own) -> str: ...
    def to_come(self, state: Own, asked: Topic) -> Iterator[tuple[int, Topic]]: ...
    def quickly(self, question: Question) -> Question: ...


class Reports(Protocol):
    """Events as sentences."""

    def tell(self, events: Iterable[Event]) -> list[str]: ...

    def story_facts(self, events: Sequence[Event]) -> Iterator[str]:
        """What a story may tell of. They are public, and no name given later changes one."""

    def news(self, old: Sequence[Event], new: Sequence[Event]) -> Iterator[str]: ...


class Descriptions(Protocol):
    """Worlds as text, and for scripts."""

    def scene_lines(self, scene: Own, when: str = "now") -> Iterator[str]: ...
    def hidden_piles(self, world: Own) -> list[tuple[str, str]]: ...
    def world_json(self, world: Own, spoilers: bool) -> dict[str, Any]: ...


class History(Protocol):
    """What the history may say of a game."""

    def account(self, chronicle: FinishedChronicle) -> Account: ...
    def changes(self, game: Game, after: Game) -> WorldChanges: ...
    def compare(self, old: Own, new: Own) -> WorldChanges: ...
    def likely_seating(self, game: Game) -> Seating: ...

    def ways_to_win(self, winner: Board | None) -> Mapping[Ways, str]:
        """Those to offer for a game that is over, with their words."""

    def why_not_won(self, winner: Board | None, ways: Ways) -> str:
        """Empty if they can win so."""

    def follows(self, game: Game, after: Game) -> bool:
        """False when no Chronicle could lead from the one to the other."""

    def with_rulers(self, game: Game) -> Game:
        """With what the history needs of its answers, which the gate takes away."""

    def eras(self, world: Own) -> Eras:
        """Nothing, where games are not scored."""

    def phrases(self) -> Mapping[str, Mapping[str, list[str]]]:
        """Its own, to go with those of history/chronicler/phrases.toml."""


class Results(Protocol):
    def read_result(self, text: str) -> tuple[Own, Story]: ...
    def perform(self, state: Own, result: Own) -> State: ...

    def read_recalled(self, text: str) -> tuple[Story, str]:
        """Of a game that is over. The second is the winner's name, if the file has no winner."""


class Seeds(Protocol):
    """A world as a string that other programs share."""

    def is_likely(self, text: str) -> bool: ...
    def is_begun(self, text: str) -> bool: ...
    def read_seeds(self, text: str, required: bool = True) -> list[Imported]: ...
    def unread(self, text: str, seeds: list[Imported]) -> bool: ...
    def is_save(self, text: str) -> bool: ...
    def read_save(self, text: str) -> Imported: ...
    def write_seed(self, name: str, game: Game, chance: Chance) -> tuple[str, list[str]]: ...

    def cannot_hold(self, world: Own) -> tuple[str, str] | None:
        """Why not, and what the nearest seed has instead."""


class Strings(Protocol):
    """A mod's export string, which `formats/export_strings.py` has found and unscrambled."""

    def read_string(self, version: int, body: str) -> Unnumbered: ...

    def following(self, before: Own, world: Own) -> World:
        """With what no string holds, from the campaign that it is added to."""


class Dealing(Protocol):
    """For a ruleset whose record can know every card."""

    MEND: Decision

    def mended(self, world: Own) -> tuple[World, tuple[Warned, ...]]: ...
    def box_list(self, world: Own, chance: Chance) -> str: ...


class Ruleset(ABC):
    """Each part is imported when it is first needed."""

    name: ClassVar[str]  # as in the registry
    finished: ClassVar[int]  # the step after the last
    boards: ClassVar[Boards]
    goals: ClassVar[Mapping[Oath, tuple[str, str]]]  # an Oathkeeper's, and a Successor's
    goals_in_short: ClassVar[Mapping[Oath, tuple[str, str]]]  # for big letters

    def __repr__(self) -> str:
        return self.name

    @property
    @abstractmethod
    def state(self) -> type[State]: ...

    @property
    @abstractmethod
    def table(self) -> type[Table]: ...

    @property
    @abstractmethod
    def steps(self) -> Sequence[Step]:
        """The first is the end of the game, and starts by asking for the winner."""

    @abstractmethod
    def corrections(self, state: Own) -> Iterator[Question]:
        """The questions that may be answered now, beside the open one."""

    @property
    @abstractmethod
    def box(self) -> Box: ...

    @property
    @abstractmethod
    def subjects(self) -> Subjects: ...

    @property
    @abstractmethod
    def secrecy(self) -> Secrecy: ...

    @property
    @abstractmethod
    def previews(self) -> Previews: ...

    @property
    @abstractmethod
    def checklists(self) -> Checklists: ...

    @property
    @abstractmethod
    def sheet(self) -> SheetLines: ...

    @property
    @abstractmethod
    def reports(self) -> Reports: ...

    @property
    @abstractmethod
    def descriptions(self) -> Descriptions: ...

    @property
    @abstractmethod
    def history(self) -> History: ...

    @property
    @abstractmethod
    def results(self) -> Results: ...

    @property
    @abstractmethod
    def schema(self) -> Schema: ...

    # What only some can do

    @property
    def seeds(self) -> Seeds | None:
        return None

    @property
    def strings(self) -> Strings | None:
        return None

    @property
    def dealing(self) -> Dealing | None:
        return None

    def replayed(self, record: Record, decisions: Iterable[Decision]) -> Record:
        """Saved answers, given again. One with older saves may have to fill their gaps."""
        for decision in decisions:
            record = record.then(decision)
        return record
