"""The community's seed string, and the Tabletop Simulator saves that hold one."""

from chronicle_tui.rulesets.base.seeds.reader import SEED_HEAD
from chronicle_tui.rulesets.base.seeds.search import LONG_HEX
from chronicle_tui.rulesets.base.seeds.search import read_seeds as read_seeds
from chronicle_tui.rulesets.base.seeds.search import unread as unread
from chronicle_tui.rulesets.base.seeds.tts_save import TTS_KEY
from chronicle_tui.rulesets.base.seeds.tts_save import read_save as read_save
from chronicle_tui.rulesets.base.seeds.writer import cannot_hold as cannot_hold
from chronicle_tui.rulesets.base.seeds.writer import write_seed as write_seed


def is_likely(text: str) -> bool:
    """Whether it is worth searching."""
    return bool(LONG_HEX.search(text) or SEED_HEAD.match(text))


def is_begun(text: str) -> bool:
    return bool(SEED_HEAD.search(text))


def is_save(text: str) -> bool:
    return bool(TTS_KEY.search(text))
