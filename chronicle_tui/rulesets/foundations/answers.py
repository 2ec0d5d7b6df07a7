"""The answers and questions that only New Foundations has."""

from collections.abc import Sequence

from chronicle_tui.core.decisions import A, Decision
from chronicle_tui.core.oath.cards import Cards
from chronicle_tui.core.questions import Count, NameCards, Option, Question, check_once_each
from chronicle_tui.core.refusal import Refusal
from chronicle_tui.core.values import frozen
from chronicle_tui.rulesets.foundations.cards import CATALOGUE
from chronicle_tui.text import printable

LONGEST_NAME = 60


@frozen
class Row:
    """The cards of one site, or the active legacies of one lineage."""

    number: int  # the slot, or the lineage's place among the seven
    cards: Cards
    whole: bool = True  # False: of a site, only the name was given


Rows = tuple[Row, ...]


@frozen
class NameRows(Question[Rows]):
    """Several lists of cards on one form. An answer has only the rows that were told."""

    rows: tuple[NameCards, ...]  # each has its number as its slot, and its label as its prompt

    def check(self, decision: Decision[Rows]) -> tuple[Option, ...]:
        asked, told = {row.slot: row for row in self.rows}, decision.answer
        if len({row.number for row in told}.intersection(asked)) < len(told):
            raise Refusal(f"That is not among the answers for {self.topic}.")
        for row in told:
            asked[row.number].check(asked[row.number].decision(row.cards))
        check_once_each(CATALOGUE, [card for row in told for card in row.cards])
        return ()


@frozen
class PickInOrder(Question[tuple[A, ...]]):
    options: tuple[Option[A], ...]
    places: Sequence[str]  # what each pick is for
    least: int
    repeats: bool = False

    def check(self, decision: Decision[tuple[A, ...]]) -> tuple[Option, ...]:
        picks = decision.answer
        if not {option.value for option in self.options}.issuperset(picks):
            raise Refusal(f"That is not among the answers for {self.topic}.")
        if len(picks) > len(self.places):
            raise Refusal(f"That is too many for {self.topic}: {len(self.places)} at most.")
        if len(picks) < self.least:
            raise Refusal(f"Pick one for {self.places[len(picks)]}.")
        if len({*picks}) < len(picks) and not self.repeats:
            raise Refusal("They must all be different.")
        return ()


@frozen
class Pad(Count):
    """Numbers of which most stay as they are offered, so Enter gives them all at once."""


@frozen
class Write(Question[str]):
    """A few words of the group's own, or none."""

    def check(self, decision: Decision[str]) -> tuple[Option, ...]:
        if (
            len(decision.answer) > LONGEST_NAME
            or printable(decision.answer) != decision.answer
            or "\n" in decision.answer
        ):
            raise Refusal(
                f"A constellation's name is one line, of {LONGEST_NAME} characters at most."
            )
        return ()
