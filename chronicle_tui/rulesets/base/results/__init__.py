"""Result files: a whole Chronicle at once."""

from chronicle_tui.core.game import Story
from chronicle_tui.rulesets.base.results import file
from chronicle_tui.rulesets.base.results.file import read_recalled as read_recalled
from chronicle_tui.rulesets.base.results.performance import Result
from chronicle_tui.rulesets.base.results.performance import perform as perform


def read_result(text: str) -> tuple[Result, Story]:
    result = file.read_result(text)
    return result, result.story
