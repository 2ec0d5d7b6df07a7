"""A game while it is played: the little that is tracked, and what a ruleset says of it."""

from chronicle_tui.core.oath.terms import Board, Boards, Oath
from chronicle_tui.core.values import frozen

ROUNDS = 8


@frozen
class Pause:
    turn: Board | None = None
    note: str = ""  # for the next sitting. It is no part of the story


@frozen
class Play:
    """None of it is an answer, so none of it reaches the history."""

    round: int = 0  # 0 until play begins
    order: Boards = ()  # of turns, if the seats were drawn
    pause: Pause | None = None

    @property
    def note(self) -> str:
        return self.pause.note if self.pause else ""

    def in_order(self, seats: Boards) -> Boards:
        """A draw that was made among other boards no longer counts."""
        return self.order if sorted(self.order) == sorted(seats) else ()


@frozen
class Aim:
    """A goal that somebody may play for."""

    who: str
    does: str
    short: str  # for big letters
    emblem: Oath | None = None


@frozen
class Ending:
    name: str
    how: str
    briefly: str


@frozen
class Round:
    """How the game can end in one round."""

    endings: tuple[Ending, ...]
    call: tuple[str, str] = ("", "")  # what to shout as it ends: small words, then big ones
