"""A question: its legal answers, why the others are not, and what an answer does."""

from collections.abc import Callable, Iterable, Sequence
from typing import Generic, TypeVar

from attrs import field, frozen

from chronicle_tui.core.decisions import A, Decision, Key, Topic
from chronicle_tui.core.oath.cards import GRAND_SCEPTER, Cards, Kind, known
from chronicle_tui.core.oath.terms import SLOTS, Boards, Numbers
from chronicle_tui.core.refusal import Refusal
from chronicle_tui.rulesets.base import topics
from chronicle_tui.rulesets.base.answers import MapTold, Rulers
from chronicle_tui.rulesets.base.cards import KIND, only, piece
from chronicle_tui.rulesets.base.state import State

W = TypeVar("W", bound=str)


@frozen
class Option(Generic[A]):
    value: A
    label: str
    why_not: str = ""  # empty for a legal answer
    bendable: bool = False  # a house rule may pick it anyway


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
    record: Callable[[State, A], State] | None = field(default=None, kw_only=True)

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

    def check(self, decision: Decision[tuple[A, ...]]) -> tuple[Option, ...]:
        return _check_picks(decision, decision.answer, self.options)


@frozen
class MarkRulers(Question[Rulers]):
    among: Boards  # those whose sites matter

    def check(self, decision: Decision[Rulers]) -> tuple[Option, ...]:
        _check_slots([ruler.slot for ruler in decision.answer])
        return ()


@frozen
class Count(Question[Numbers]):
    """The default may be shorter than the labels, where the record has no number to offer."""

    labels: tuple[str, ...]
    most: int = 198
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
    accepts: tuple[Kind, ...]
    unnamed: bool = False  # unknown cards are allowed
    hidden: bool = False  # the cards asked about lie facedown
    fill_in: bool = False  # a name is likely to be that of an unnamed card in the default
    most: int = 198
    at_once: bool = False  # the Enter that adds a name gives the answer too

    def check(self, decision: Decision[Cards]) -> tuple[Option, ...]:
        cards = decision.answer
        if len(cards) > self.most:
            raise Refusal(f"That is too many for {self.topic}: {self.most} at most.")
        for card in cards:
            kind = Kind.RELIC if card == GRAND_SCEPTER else KIND.get(card)
            if kind not in self.accepts:
                raise Refusal(f"{card!r} is not a {' or '.join(self.accepts)}.")
            if not known(card) and not self.unnamed:
                raise Refusal(f"When the app deals, {self.topic} must be named.")
        _check_once_each(cards)
        return ()


@frozen
class FillMap(Question[MapTold]):
    among: Boards  # those whose warbands matter
    holders: Boards  # those whose Bandit Crown matters
    recorded: tuple[Cards, ...]  # what the record has at each site
    unnamed: bool
    may_skip: bool

    def about(self, slot: int, told: MapTold) -> NameCards:
        """The part of this question that is about one site's cards."""
        recorded = self.recorded[slot - 1]
        untold = only(Kind.EDIFICE, recorded) if told.skip_cards else recorded
        return site_cards(slot, "", dict(told.sites).get(slot, untold), self.unnamed)

    def check(self, decision: Decision[MapTold]) -> tuple[Option, ...]:
        told = decision.answer
        _check_slots([*(ruler.slot for ruler in told.rulers), *told.empty])
        _check_slots([site.slot for site in told.sites])
        if told.skip_cards and not self.may_skip:
            raise Refusal("Here the app needs each site's cards.")
        for slot, cards in told.sites:
            self.about(slot, told).check(Decision(topics.SITE, cards, slot))
        _check_once_each([card for site in told.sites for card in site.cards])
        return ()


def site_cards(slot: int, prompt: str, cards: Cards, unnamed: bool) -> NameCards:
    kinds = (Kind.DENIZEN, Kind.EDIFICE, Kind.SITE)
    return NameCards(topics.SITE, prompt, kinds, unnamed, most=12, default=cards, slot=slot)


def _check_slots(slots: Sequence[int]) -> None:
    if len(set(slots)) < len(slots) or not set(slots).issubset(SLOTS):
        raise Refusal("Each of the eight slots is told of once at most.")


def _check_once_each(cards: Sequence[str]) -> None:
    named = [piece(card) for card in cards if known(card)]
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
