"""Telling a held-down Enter from presses. A terminal reports no key releases, only the rhythm."""

from enum import Enum, auto

REPEAT = 0.11  # slower than keyboards repeat by default, and quicker than a finger
FIRST_REPEAT = 0.8  # the longest usual wait before a held key starts to repeat


class Press(Enum):
    FRESH = auto()
    REPEAT = auto()
    # A repeat, which shows that the Enter before it was the first repeat and not a press.
    GIVEAWAY = auto()


class HeldEnter:
    def __init__(self) -> None:
        self.reset()

    def reset(self) -> None:
        self._last, self._gap = -FIRST_REPEAT, FIRST_REPEAT

    def press(self, time: float) -> Press:
        before, self._gap, self._last = self._gap, time - self._last, time
        if self._gap >= REPEAT:
            return Press.FRESH
        return Press.GIVEAWAY if REPEAT <= before < FIRST_REPEAT else Press.REPEAT
