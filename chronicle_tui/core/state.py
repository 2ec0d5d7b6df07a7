"""A Chronicle in progress."""

from functools import cached_property
from typing import TYPE_CHECKING, Any, Self

from attrs import evolve

from chronicle_tui.core import topics
from chronicle_tui.core.chance import Chance
from chronicle_tui.core.decisions import A, Decision, Topic
from chronicle_tui.core.events import Event, Page, Warned
from chronicle_tui.core.oath.cards import Card
from chronicle_tui.core.oath.losses import Losses
from chronicle_tui.core.oath.scene import Scene
from chronicle_tui.core.oath.terms import Board, Boards, Way, boards
from chronicle_tui.core.oath.world import World
from chronicle_tui.core.topics import TwoVisions
from chronicle_tui.core.values import frozen

if TYPE_CHECKING:
    from chronicle_tui.core.questions import Question
    from chronicle_tui.core.ruleset import Ruleset


@frozen(kw_only=True)
class State:
    """Each ruleset has a subclass."""

    start: World  # as the game began
    world: World  # as it is now
    chance: Chance
    usual_players: Boards = ()
    lost: Losses = Losses()
    step: int = 0
    decisions: tuple[Decision, ...] = ()
    answers: tuple[Decision, ...] = ()  # the decisions that still stand, one for each question
    pages: tuple[Page, ...] = ()
    events: tuple[Event, ...] = ()  # so far in this step

    @property
    def ruleset(self) -> "Ruleset":
        return self.start.ruleset

    @property
    def finished(self) -> bool:
        return self.step == self.ruleset.finished

    @cached_property
    def question(self) -> "Question | None":
        """The open one. A screen, a preview and a save each want it, and some are costly."""
        if self.finished:
            return None
        questions = self.ruleset.steps[self.step].questions(self)
        return next((each for each in questions if not self.answer(*each.key)), None)

    def scene(self) -> Scene:
        raise NotImplementedError

    @property
    def turn(self) -> int:
        return len(self.decisions)

    @property
    def happened(self) -> tuple[Event, ...]:
        """In the steps that are done."""
        return tuple(event for page in self.pages for event in page.events)

    def answer(self, topic: Topic[A], slot: int = 0) -> Decision[A] | None:
        return next((a for a in self.answers if a.topic is topic and a.slot == slot), None)

    def picked(self, topic: Topic[A]) -> A | None:
        decision = self.answer(topic)
        return decision.answer if decision else None

    def said(self, topic: Topic[tuple[A, ...]]) -> tuple[A, ...]:
        return self.picked(topic) or ()

    def holding(self, *decisions: Decision) -> Self:
        """With these as the answers to their questions."""
        keys = {decision.key for decision in decisions}
        return evolve(self, answers=(*(a for a in self.answers if a.key not in keys), *decisions))

    def forget(self, topic: Topic, slot: int = 0) -> Self:
        return evolve(self, answers=tuple(a for a in self.answers if a.key != (topic, slot)))

    @property
    def winner(self) -> Board:
        winner = self.picked(topics.WINNER)
        assert winner is not None  # it is the first thing asked
        return winner

    @property
    def chancellor(self) -> Board | None:
        """As play ended."""
        return self.start.chancellor

    @property
    def ways(self) -> tuple[Way, ...]:
        return self.said(topics.WAYS)

    @property
    def forcing_vision(self) -> Card | None:
        # Ruling: meeting two Visions is winning in two ways, which forces nothing.
        vision = self.picked(topics.VISION)
        return None if isinstance(vision, TwoVisions) else vision

    @property
    def players(self) -> tuple[Board, ...]:
        return boards(self.said(topics.PLAYERS))

    def with_world(self, **changes: Any) -> Self:
        return evolve(self, world=evolve(self.world, **changes))

    def log(self, *events: Event) -> Self:
        return evolve(self, events=(*self.events, *events))

    def warn(self, *oddities: Warned) -> Self:
        return self.log(*(each for each in oddities if each not in self.events))
