"""What the shared screens ask of a ruleset's own room, which is the package of its name."""

from __future__ import annotations

from collections.abc import Container, Sequence
from importlib import import_module
from pkgutil import resolve_name
from typing import TYPE_CHECKING, Protocol, cast

if TYPE_CHECKING:
    from chronicle_tui.core.decisions import Decision, Topic
    from chronicle_tui.core.events import Page
    from chronicle_tui.core.oath.places import Place
    from chronicle_tui.core.oath.scene import Scene
    from chronicle_tui.core.ruleset import Ruleset
    from chronicle_tui.core.view import Preview
    from chronicle_tui.ui.flows.host import Choices, Host
    from chronicle_tui.ui.step_screen import StepScreen
    from chronicle_tui.ui.widgets.answers.answer import Answer
    from chronicle_tui.ui.widgets.figure import Figure
    from chronicle_tui.ui.widgets.scene.marks import Marks


class Room(Protocol):
    ON_THE_MAP: Container[Topic]  # answers that the sheet takes with the map in sight
    SCREENS: Sequence[str]  # each step's "module:Class", in the package `steps`

    def answers(self) -> Sequence[Answer]:
        """Its own ways of answering, which the sheet tries before the shared ones."""

    def picture(
        self, foreseen: Preview, draft: Decision, lit: tuple[Place, ...] = ()
    ) -> tuple[Scene, Marks]:
        """The scene while an answer is being made."""

    def figures(self) -> Sequence[type[Figure]]:
        """For the replay, from step 1 on."""

    def replayed(self, pages: Sequence[Page], step: int) -> tuple[Scene, Marks, Preview]: ...

    async def who_won(self, host: Host) -> None:
        """When round 8 is over."""

    async def join(self, host: Host) -> None:
        """Whatever a box in mid-campaign must tell that no Chronicle will ask."""

    async def prepare(self, host: Host) -> None:
        """Whatever a setup must ask before it is led."""

    def tools(self) -> Choices:
        """For the box, between games."""


def room_of(ruleset: Ruleset) -> Room:
    return cast(Room, import_module(f"{__package__}.{ruleset.name}.room"))


def step_screen(ruleset: Ruleset, step: int) -> StepScreen:
    name = f"{__package__}.{ruleset.name}.steps.{room_of(ruleset).SCREENS[step]}"
    return cast("StepScreen", resolve_name(name)())
