"""A decision: one human answer to one question."""

from enum import Enum, auto
from typing import TYPE_CHECKING, Any, Generic

from chronicle_tui.core.values import frozen

if TYPE_CHECKING:
    from typing_extensions import TypeVar

    A = TypeVar("A", default=Any)  # so that a bare `Decision` is one about any topic
else:
    from typing import TypeVar

    A = TypeVar("A")


class Role(Enum):
    ANSWER = auto()
    FOUND = auto()  # hands find it out as they work, so it is asked on their list of moves
    CHECKED = auto()  # the same, and the table remembers that they have looked
    SETUP = auto()  # how the next game was laid out, which puts nothing right
    SETTING = auto()  # how the group plays, which holds whatever the world


class Topic(Generic[A]):
    """What a question is about. Its name is saved, and reads well after "took back"."""

    def __init__(self, name: str, role: Role = Role.ANSWER, brief: bool = False) -> None:
        """A `brief` answer is short and no secret, so it may be quoted beside the name."""
        self.name, self.role, self.brief = name, role, brief

    def __repr__(self) -> str:
        return self.name


Key = tuple[Topic, int]  # with the slot, which is 0 for a question about no slot


@frozen
class Decision(Generic[A]):
    topic: Topic[A]
    answer: A
    slot: int = 0
    house_rule: bool = False

    @property
    def key(self) -> Key:
        return self.topic, self.slot


@frozen
class Given:
    """A decision, with when it was made and what it was about. None stands for any."""

    decision: Decision
    step: int | None = None
    about: str | None = None
    correction: bool = False  # nobody was asking
    taken_back: bool = False  # a parked correction that is not to return by itself

    @property
    def key(self) -> Key:
        return self.decision.key
