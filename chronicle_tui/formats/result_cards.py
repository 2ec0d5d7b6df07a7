"""The cards of a result file, by any of their names."""

from typing import Any

from chronicle_tui.core.oath import names
from chronicle_tui.core.oath.cards import SOME, SOME_OF, Card, Cards, Catalogue, Kind
from chronicle_tui.core.oath.terms import Suit
from chronicle_tui.core.refusal import Refusal
from chronicle_tui.core.values import frozen
from chronicle_tui.formats.result_values import (
    VISION_HINTS,
    Read,
    Unknown,
    one_of,
    optional,
    several,
)
from chronicle_tui.text import quoted

OTHER_PACK = "If it is a denizen of another pack, a suit can stand for it when the table deals."
BY_SUIT = "When the table deals, a suit can stand for a denizen."


@frozen
class CardReader:
    catalogue: Catalogue
    title: str  # of its ruleset

    def card(self, *kinds: Kind) -> Read[Card]:
        """Besides names: "?" for an unnamed card, and a suit for an unnamed denizen of it."""
        every = self.catalogue.having(tuple(self.catalogue.packs))  # a campaign says what it lacks
        unnamed = dict.fromkeys(("?", "unknown"), SOME[kinds[0]]) if kinds[0] in SOME else {}
        if Kind.DENIZEN in kinds:
            unnamed |= {f"{word}{s}": SOME_OF[s] for s in Suit for word in ("", "unknown ")}
        what = "an edifice" if kinds == (Kind.EDIFICE,) else f"a known {' or '.join(kinds)}"
        hints = VISION_HINTS if kinds == (Kind.VISION,) else {}
        read = one_of(what, unnamed | names.spellings(every, kinds), hints)

        def read_card(value: Any) -> Card:
            try:
                return read(value)
            except Unknown as unknown:
                if other := names.what_else(every, unknown.text):
                    said = f"{quoted(unknown.text)} is {other}."
                    if names.expansion_of(every, unknown.text):
                        said += f" This game uses {self.title}."
                    raise Refusal(f"{said} {BY_SUIT}" if Kind.DENIZEN in kinds else said) from None
                if Kind.DENIZEN not in kinds or names.matches(every, unknown.text, Kind):
                    raise  # another kind of card, or a part of a name
                foreign = Unknown(unknown.text, f"in {self.title}", unknown.nearest)
                raise Refusal(f"{foreign} {OTHER_PACK}") from None

        return read_card

    def cards(self, *kinds: Kind) -> Read[Cards]:
        return several(optional(self.card(*kinds)))
