"""Result files: a whole Chronicle at once."""

from chronicle_tui.rulesets.foundations.results.file import read_recalled as read_recalled
from chronicle_tui.rulesets.foundations.results.file import read_result as read_result
from chronicle_tui.rulesets.foundations.results.performance import perform as perform
