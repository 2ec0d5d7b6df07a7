"""Result files."""

from typing import Any

from chronicle_tui.core.game import Story
from chronicle_tui.core.refusal import Refusal
from chronicle_tui.rulesets.foundations.state import State

NOT_YET = "A game of New Foundations can't be given as a result file yet."


def read_result(text: str) -> tuple[Any, Story]:
    raise Refusal(NOT_YET)


def read_recalled(text: str) -> tuple[Story, str]:
    raise Refusal(NOT_YET)


def perform(state: State, result: Any) -> State:
    raise Refusal(NOT_YET)
