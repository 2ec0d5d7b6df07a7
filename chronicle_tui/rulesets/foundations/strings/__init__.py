"""The fan mod's export string, once it is unscrambled. It is read, and never written."""

from chronicle_tui.core.game import Unnumbered
from chronicle_tui.rulesets.foundations.strings import record, sections


def read_string(version: int, body: str) -> Unnumbered:
    return record.of(sections.read(version, body))
