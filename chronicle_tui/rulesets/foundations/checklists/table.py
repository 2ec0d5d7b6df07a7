"""The table of New Foundations is the moves that hands have made, each with its particulars."""

from enum import auto
from typing import Self

from attrs import evolve

from chronicle_tui.core import table
from chronicle_tui.core.oath.terms import Board, Slots
from chronicle_tui.core.values import frozen


class Job(table.Job):
    """In the order in which they are done."""

    JUDGE = auto()
    PUBLIC_ROW = auto()
    ALTER = auto()
    MISS = auto()
    LIMIT = auto()
    CROWN = auto()
    STEP_DOWN = auto()
    EXILE = auto()
    WAKE = auto()
    EMPTY_RELIQUARY = auto()
    REFORM = auto()
    PASTURES = auto()
    HIDE = auto()
    KNEEL = auto()
    IRON_HAND = auto()
    STRIP = auto()
    BUILD = auto()
    SHUFFLE_EDIFICES = auto()
    REVOLT = auto()
    HEIRLOOM = auto()
    RELIQUARY = auto()
    SCATTER = auto()
    SCORE = auto()
    END_ERA = auto()
    VOW = auto()
    VISIONS = auto()
    LOYAL = auto()
    MIX = auto()
    NINE = auto()
    SAVE = auto()
    SIX = auto()
    LOOK = auto()
    RETURN = auto()
    DRAW = auto()
    PICK = auto()
    KEEP = auto()
    TURN_BACK = auto()
    STORE = auto()
    CLEAR = auto()
    CLOSE_UP = auto()
    COUNT = auto()
    SET_UP = auto()


ORDER = {job: place for place, job in enumerate(Job)}


@frozen
class Made:
    job: Job
    board: Board | None = None
    slots: Slots = ()
    count: int = 0
    what: str = ""  # a suit, an oath, a foundation, or all that a part of the setup depends on

    @property
    def rank(self) -> tuple[int, Slots, str, int, str]:
        return ORDER[self.job], self.slots, self.board or "", self.count, self.what


@frozen
class Table(table.Table):
    """`lifted` has the jobs that were once done and have been taken back, since a shuffle makes
    some of them different the second time."""

    made: tuple[Made, ...] = ()

    @property
    def finished(self) -> bool:
        return bool(self.of(Job.CLOSE_UP))

    def of(self, *jobs: Job) -> tuple[Made, ...]:
        return tuple(each for each in self.made if each.job in jobs)

    def making(self, made: Made) -> Self:
        if made in self.made:
            return self
        return evolve(self, made=tuple(sorted((*self.made, made), key=lambda each: each.rank)))

    def unmaking(self, *made: Made) -> Self:
        return evolve(self, made=tuple(each for each in self.made if each not in made))

    def taking_back(self, made: Made) -> Self:
        lifted = tuple(sorted({*self.lifted, made.job}))
        return evolve(self.unmaking(made), lifted=lifted)

    def without_setup(self) -> Self:
        return self.unmaking(*self.of(Job.SET_UP))
