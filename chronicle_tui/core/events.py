"""What happened, as data. Instructions, undo, history and exports are all renderings of it."""

from collections.abc import Iterable
from enum import Enum, auto
from typing import TypeVar

from chronicle_tui.core.oath.cards import Card
from chronicle_tui.core.oath.scene import Scene
from chronicle_tui.core.oath.terms import Oath
from chronicle_tui.core.values import frozen

E = TypeVar("E")


@frozen
class Event:
    """Each ruleset adds kinds of its own."""


@frozen
class OathVowed(Event):
    old: Oath
    new: Oath
    vision: Card | None  # the Vision that forced it


class Sight(Enum):
    """When a warning may name its card."""

    ALWAYS = auto()  # it was taken from a faceup site
    AS_SAID = auto()  # it was faceup then, though a correction may since have hidden it
    ONCE_SEEN = auto()  # only if its step leaves it faceup


@frozen
class Oddity:
    """Something to warn of. Its name is saved, and its wording never is."""

    name: str
    wording: str  # with "{card}", and "{0}" and on for the facts
    sight: Sight = Sight.ONCE_SEEN
    unnamed: str = ""  # what stands for a card that is hidden or has no name

    def __call__(self, *facts: object, card: Card | None = None) -> "Warned":
        return Warned(self, card, tuple(map(str, facts)))


@frozen
class Warned(Event):
    """The record and the table differed, or a count was off."""

    of: Oddity
    card: Card | None = None
    facts: tuple[str, ...] = ()  # numbers and the game's own words, and never a card

    @property
    def text(self) -> str:
        return self.of.wording.format(*self.facts, card=self.card or self.of.unnamed)


AS_WORDED = Oddity("as worded", "{0}")  # for a sentence that can name no card


@frozen
class RuleBent(Event):
    """An answer that only a house rule allows."""

    answer: str
    rule: str

    @property
    def text(self) -> str:
        return f"{self.answer}, though: {self.rule}"


Remark = Warned | RuleBent


@frozen
class Page:
    """One finished step: what happened, and the scene afterwards."""

    scene: Scene
    events: tuple[Event, ...]


def one(events: Iterable[Event], kind: type[E]) -> E | None:
    return next((event for event in events if isinstance(event, kind)), None)


def warnings(events: Iterable[Event]) -> list[str]:
    return [event.text for event in events if isinstance(event, Warned)]
