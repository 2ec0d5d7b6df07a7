"""The table as hands have left it, and the table that the record wants."""

from enum import StrEnum
from typing import Self, TypeVar

from attrs import evolve

from chronicle_tui.core.decisions import Decision, Topic
from chronicle_tui.core.events import Event, one
from chronicle_tui.core.game import Game, Story
from chronicle_tui.core.oath.losses import Losses
from chronicle_tui.core.oath.scene import Scene
from chronicle_tui.core.oath.terms import Board, Boards
from chronicle_tui.core.values import frozen

E = TypeVar("E")


class Job(StrEnum):
    """What is either done or not. Each ruleset lists its own."""


@frozen
class Table:
    """What hands have really done since play ended. Only a tick or an Enter on a list changes it.

    The defaults are the table as play ended. Each ruleset has a subclass, with its own pieces.
    """

    game: int
    done: tuple[Job, ...] = ()
    found: tuple[Decision, ...] = ()  # what they have checked, without its secrets
    lid: int | None = None  # how far the lid's list is ticked
    lifted: tuple[Job, ...] = ()  # parts of the setup that have had to make way: owed unless done
    lost: Losses = Losses()

    @property
    def finished(self) -> bool:
        """Whether the Chronicle's last move has been made."""
        raise NotImplementedError

    def without_setup(self) -> Self:
        raise NotImplementedError

    def has(self, *jobs: Job) -> bool:
        """Whether any of these is done."""
        return any(job in self.done for job in jobs)

    def doing(self, *jobs: Job) -> Self:
        return evolve(self, done=tuple(sorted({*self.done, *jobs})))

    def undoing(self, *jobs: Job) -> Self:
        return evolve(self, done=tuple(job for job in self.done if job not in jobs))

    def lifting(self, *jobs: Job) -> Self:
        lifted = {*self.lifted, *(job for job in jobs if job in self.done)}
        return evolve(self.undoing(*jobs), lifted=tuple(sorted(lifted)))

    def finding(self, *found: Decision) -> Self:
        others = self.forgetting(*(each.topic for each in found)).found
        return evolve(self, found=tuple(sorted((*others, *found), key=lambda e: e.topic.name)))

    def forgetting(self, *topics: Topic) -> Self:
        return evolve(self, found=tuple(each for each in self.found if each.topic not in topics))

    def losing(self, lost: Losses) -> Self:
        old = self.lost
        both = Losses(
            relics=tuple(sorted({*old.relics, *lost.relics})),
            suits=tuple(sorted({*old.suits, *lost.suits})),
            dispossessed=old.dispossessed or lost.dispossessed,
            deck=old.deck or lost.deck,
            sites=tuple(sorted(old.sites + lost.sites)),
            steps=tuple(sorted(old.steps + lost.steps)),
        )
        return evolve(self, lost=both)


@frozen
class Goal:
    """It has no secrets, so `core.view` makes it. A ruleset may subclass it."""

    scene: Scene
    done: tuple[Event, ...] = ()  # what led to that scene
    due: tuple[Event, ...] = ()  # what the open step does to it
    winner: Board | None = None
    lost: Losses = Losses()
    to_find: tuple[Decision, ...] = ()  # the answers that only hands can vouch for
    open_step: int | None = None  # the one whose own screen leads its moves
    # Once the Chronicle is finished.
    next_game: Game | None = None
    seats: Boards = ()
    seated: Story = Story()  # for the names of those at the next game's boards

    def event(self, kind: type[E]) -> E | None:
        return one((*self.done, *self.due), kind)

    def answer(self, topic: Topic) -> Decision | None:
        return next((each for each in self.to_find if each.topic is topic), None)
