"""A question: its legal answers, why the others are not, and what an answer does."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, Generic, TypeVar

from attrs import field

from chronicle_tui.core.decisions import A, Decision, Key, Topic
from chronicle_tui.core.oath.cards import GRAND_SCEPTER, Cards, Catalogue, Kind, known
from chronicle_tui.core.oath.terms import Numbers, Suit
from chronicle_tui.core.refusal import Refusal
from chronicle_tui.core.state import State
from chronicle_tui.core.values import frozen

MOST_CARDS = 258  # every denizen, with the pack's

W = TypeVar("W", bound=str)


@frozen
class Option(Generic[A]):
    value: A
    label: str
    why_not: str = ""  # empty for a legal answer
    bendable: bool = False  # a house rule may pick it anyway
    slot: int = 0  # of the site that it is about
    suit: Suit | None = None


@frozen
class Question(Generic[A]):
    topic: Topic[A]
    prompt: str
    default: A = field(kw_only=True)
    hint: str = field(default="", kw_only=True)
    # Where the default is no better than another answer: what to say to a bare Enter.
    unsure: str = field(default="", kw_only=True)
    slot: int = field(default=0, kw_only=True)
    # The step's instructions are to be carried out at this question.
    acts: bool = field(default=False, kw_only=True)
    # A question with `record` asks for a fact and writes it down. Without, it asks for a choice,
    # which its step reads when it is performed.
    record: Callable[[Any, A], State] | None = field(default=None, kw_only=True)
    forced: bool = field(default=False, kw_only=True)  # so the quick way need not ask it
    # Of something that hands find: the record can't say what it will be, and needs to know.
    unforeseen: bool = field(default=False, kw_only=True)

    @property
    def key(self) -> Key:
        return self.topic, self.slot

    def decision(self, answer: A, house_rule: bool = False) -> Decision[A]:
        return Decision(self.topic, answer, self.slot, house_rule)

    def check(self, decision: Decision[A]) -> tuple[Option, ...]:
        """Refuse an illegal answer. Return the options that only a house rule allows."""
        raise NotImplementedError

    def allows(self, decision: Decision[A]) -> bool:
        try:
            self.check(decision)
        except Refusal:
            return False
        return True


@frozen
class Confirm(Question[A]):
    """There is nothing to choose: the default is the only answer."""

    def check(self, decision: Decision[A]) -> tuple[Option, ...]:
        if decision.answer != self.default:
            raise Refusal(f"That is not among the answers for {self.topic}.")
        return ()


@frozen
class PickOne(Question[A]):
    options: tuple[Option[A], ...]
    unlisted: bool = False  # `record` judges answers that are not among the options

    def check(self, decision: Decision[A]) -> tuple[Option, ...]:
        if self.unlisted and all(option.value != decision.answer for option in self.options):
            return ()
        return _check_picks(decision, [decision.answer], self.options)


@frozen
class PickMany(Question[tuple[A, ...]]):
    options: tuple[Option[A], ...]
    always: tuple[A, ...] = ()  # these are part of any answer but an empty one
    flips: bool = False  # the boards picked are those on their Citizen side

    def check(self, decision: Decision[tuple[A, ...]]) -> tuple[Option, ...]:
        return _check_picks(decision, decision.answer, self.options)


@frozen
class Count(Question[Numbers]):
    """The default may be shorter than the labels, where the record has no number to offer."""

    labels: tuple[str, ...]
    most: int = MOST_CARDS
    optional: bool = False

    def check(self, decision: Decision[Numbers]) -> tuple[Option, ...]:
        numbers = decision.answer
        if self.optional and not numbers:
            return ()
        if len(numbers) != len(self.labels) or not all(0 <= n <= self.most for n in numbers):
            raise Refusal(f"For {self.topic}, give a number from 0 to {self.most}.")
        return ()


@frozen
class NameCards(Question[Cards]):
    catalogue: Catalogue
    accepts: tuple[Kind, ...]
    unnamed: bool = False  # unknown cards are allowed
    hidden: bool = False  # the cards asked about lie facedown
    fill_in: bool = False  # a name is likely to be that of an unnamed card in the default
    most: int = MOST_CARDS
    at_once: bool = False  # the Enter that adds a name gives the answer too
    optional: bool = False  # a bare Enter passes it, so even the only name doesn't

    def check(self, decision: Decision[Cards]) -> tuple[Option, ...]:
        cards = decision.answer
        if len(cards) > self.most:
            raise Refusal(f"That is too many for {self.topic}: {self.most} at most.")
        for card in cards:
            kind = Kind.RELIC if card == GRAND_SCEPTER else self.catalogue.kind.get(card)
            if kind not in self.accepts:
                raise Refusal(f"{card!r} is not a {' or '.join(self.accepts)}.")
            if absent := self.catalogue.why_absent(card):
                raise Refusal(absent)
            if not known(card) and not self.unnamed:
                raise Refusal(f"When the app deals, {self.topic} must be named.")
        check_once_each(self.catalogue, cards)
        return ()


def check_once_each(catalogue: Catalogue, cards: Sequence[str]) -> None:
    named = [catalogue.piece(card) for card in cards if known(card)]
    for card in named:
        if named.count(card) > 1:
            raise Refusal(f"{card} is named twice, and the game has only one.")


def _check_picks(
    decision: Decision, picks: Sequence[object], options: tuple[Option, ...]
) -> tuple[Option, ...]:
    if not {option.value for option in options}.issuperset(picks):
        raise Refusal(f"That is not among the answers for {decision.topic}.")
    bent = tuple(option for option in options if option.why_not and option.value in picks)
    for option in bent:
        if not (decision.house_rule and option.bendable):
            raise Refusal(option.why_not)
    return bent


def choices(words: Iterable[W]) -> tuple[Option[W], ...]:
    return tuple(Option(word, str(word)) for word in words)


def if_several(options: Sequence[Option]) -> str:
    """For `unsure`, where the default is only the first legal option."""
    several = sum(not option.why_not for option in options) > 1
    return "Press Enter again to keep this one, or pick another." if several else ""


def first_legal(options: Sequence[Option[A]]) -> A:
    return next((option for option in options if not option.why_not), options[0]).value
