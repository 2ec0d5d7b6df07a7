"""Formats 1 and 2 saved a warning as its sentence. It is read back into data, so that the gate
can hide a card that it names."""

import re
from functools import cache

from chronicle_tui.core.events import AS_WORDED, Oddity, Remark, RuleBent
from chronicle_tui.rulesets.base import oddities
from chronicle_tui.rulesets.base.cards import KIND


def remark(is_warning: bool, text: str) -> Remark:
    if not is_warning:
        answer, _, rule = text.partition(", though: ")
        return RuleBent(answer, rule)
    for oddity in oddities.ALL:
        if said := _pattern(oddity).match(text):
            facts = said.groupdict()
            card = facts.pop("card", "")
            return oddity(*facts.values(), card=card if card in KIND else None)
    return AS_WORDED(text)


@cache
def _pattern(oddity: Oddity) -> re.Pattern[str]:
    """A sentence that was worded otherwise is known by its start, if that names a card."""
    words, *rest = re.split(r"\{(\w+)\}", oddity.wording)
    fields, pattern = rest[::2], re.escape(words)
    for field, words in zip(fields, rest[1::2], strict=True):
        name = field if field == "card" else f"fact{field}"
        said = words[:30] if "card" in fields and field == fields[-1] else words
        pattern += f"(?P<{name}>.+?){re.escape(said)}"
    return re.compile(pattern)
