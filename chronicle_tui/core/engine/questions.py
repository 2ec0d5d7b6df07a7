"""A question: its legal answers, why the others are not, and what an answer does."""

from collections.abc import Callable, Iterable
from enum import StrEnum

from attrs import frozen

from chronicle_tui.core.engine.decisions import Decision, Topic, Values
from chronicle_tui.core.engine.state import State
from chronicle_tui.core.pieces.cards import GRAND_SCEPTER, KIND, Cards, Kind, known, piece
from chronicle_tui.core.pieces.terms import SLOTS, Board, Refusal


class Form(StrEnum):
    """The shape of an answer."""

    CONFIRM = "confirm"  # no values
    ONE = "one"  # one option's value
    MANY = "many"  # any of the options' values
    RULERS = "rulers"  # "slot:board" for each ruled slot; the options are the boards that matter
    CARDS = "cards"  # cards of the accepted kinds
    NUMBERS = "numbers"  # a number for each option


@frozen
class Option:
    value: str
    label: str
    why_not: str = ""  # empty for a legal answer
    bendable: bool = False  # a house rule may pick it anyway


@frozen
class Question:
    topic: Topic
    form: Form
    prompt: str
    options: tuple[Option, ...] = ()
    default: Values = ()
    hint: str = ""
    slot: int = 0
    accepts: tuple[Kind, ...] = ()
    unnamed: bool = False  # unknown cards are allowed
    hidden: bool = False  # the cards asked about lie facedown
    most: int = 198  # the most cards, or the highest number
    unlisted: bool = False  # `record` judges answers that are not among the options
    acts: bool = False  # the step's instructions are to be carried out at this question
    # A question with `record` asks for a fact and writes it down. Without, it asks for a choice,
    # which its step reads when it is performed.
    record: Callable[[State, Values], State] | None = None

    @property
    def key(self) -> tuple[Topic, int]:
        return self.topic, self.slot

    def check(self, decision: Decision) -> tuple[Option, ...]:
        """Refuse an illegal answer. Return the options that only a house rule allows."""
        values = decision.values
        if self.form is Form.CARDS:
            self._check_cards(values)
        elif self.form is Form.NUMBERS:
            numbers = {str(number) for number in range(self.most + 1)}
            if len(values) != len(self.options) or not numbers.issuperset(values):
                raise Refusal(f"For {self.topic}, give a number from 0 to {self.most}.")
        elif self.form is Form.RULERS:
            legal = {f"{slot}:{board}" for slot in SLOTS for board in Board}
            if not legal.issuperset(values) or len({value[0] for value in values}) < len(values):
                raise Refusal("A slot has one ruler at most, which is one of the six boards.")
        elif self.form is Form.ONE and len(values) != 1:
            raise Refusal(f"Pick one answer for {self.topic}.")
        else:
            return self._check_options(decision)
        return ()

    def allows(self, decision: Decision) -> bool:
        try:
            self.check(decision)
        except Refusal:
            return False
        return True

    def _check_options(self, decision: Decision) -> tuple[Option, ...]:
        listed = {option.value: option for option in self.options}
        if not self.unlisted and not listed.keys() >= set(decision.values):
            raise Refusal(f"That is not among the answers for {self.topic}.")
        bent = tuple(o for o in self.options if o.why_not and o.value in decision.values)
        for option in bent:
            if not (decision.house_rule and option.bendable):
                raise Refusal(option.why_not)
        return bent

    def _check_cards(self, cards: Cards) -> None:
        if len(cards) > self.most:
            raise Refusal(f"That is too many for {self.topic}: {self.most} at most.")
        for card in cards:
            kind = Kind.RELIC if card == GRAND_SCEPTER else KIND.get(card)
            if kind not in self.accepts:
                raise Refusal(f"{card!r} is not a {' or '.join(self.accepts)}.")
            if not known(card) and not self.unnamed:
                raise Refusal(f"When the app deals, {self.topic} must be named.")
        named = [piece(card) for card in cards if known(card)]
        for card in named:
            if named.count(card) > 1:
                raise Refusal(f"{card} is named twice, and the game has only one.")


def choices(values: Iterable[str]) -> tuple[Option, ...]:
    return tuple(Option(str(value), str(value)) for value in values)


def confirm(topic: Topic, prompt: str) -> Question:
    return Question(topic, Form.CONFIRM, prompt, acts=True)
