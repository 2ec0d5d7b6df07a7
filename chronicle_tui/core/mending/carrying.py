"""What an answer becomes when it is carried over into a mended Chronicle."""

from collections.abc import Sequence

from attrs import evolve

from chronicle_tui.core.engine import topics
from chronicle_tui.core.engine.decisions import Decision
from chronicle_tui.core.engine.events import Event, MapCleaned
from chronicle_tui.core.engine.questions import Confirm, FillMap, PickMany, Question
from chronicle_tui.core.engine.state import Pile, State
from chronicle_tui.core.mending.difference import Difference, difference
from chronicle_tui.core.pieces.cards import SOME_SITE, SUIT, Cards, Kind, known, only
from chronicle_tui.core.pieces.terms import Suit

ABOUT_A_SITE = (topics.SITE, topics.SITE_NAME, topics.SITE_RELICS)
BEFORE_STEP_4 = "Count any cards that step 4 has taken as still in the Archive."
BEFORE_HEALING = (
    "One player counts the largest suit of the Dispossessed, leaving out any that step 5 has "
    "added. Six of it go, or all if there are fewer."
)


def is_another_question(was: Question, now: Question) -> bool:
    """Whether the old answer can't have meant what is asked now."""
    if isinstance(was, PickMany) and isinstance(now, PickMany):
        was_legal, is_legal = ({o.value for o in q.options if not o.why_not} for q in (was, now))
        return not is_legal <= was_legal
    if isinstance(was, FillMap) and isinstance(now, FillMap):
        return was.prompt != now.prompt or not set(now.among) <= set(was.among)
    return now.topic is topics.DRAW and was.prompt != now.prompt


def needs_no_asking(question: Question) -> bool:
    """A nod, or a largest suit that nobody will see before the moves are made."""
    unseen = question.topic is topics.HEAL_SUIT and question.default is None
    return unseen or isinstance(question, Confirm)


def asked_late(question: Question, old: State) -> Question:
    """For a table that has moved on since, with the old answer where that is a good guess."""
    if question.topic is topics.DRAW:
        return evolve(question, hint=BEFORE_STEP_4)
    if question.topic is topics.HEAL_COUNT:
        return evolve(question, prompt="How many cards will healing add?", hint=BEFORE_HEALING)
    given = old.answer(*question.key)
    return evolve(question, default=given.answer) if given and question.allows(given) else question


def names_turned_up(old: MapCleaned, change: Difference) -> Cards:
    """A new site that stays where it is keeps its name."""
    names = tuple(
        SOME_SITE if slot in (*change.turned_up, *change.in_doubt) else old.map[slot - 1].name
        for slot in change.right.flipped
    )
    return names if any(map(known, names)) else ()


def still_added(names: Cards, change: Difference) -> Cards:
    """Where some of a suit go back, nobody knows yet which of them stay."""
    return tuple(card for card in names if change.cards.get(SUIT[card], 0) >= 0)


def swaps_blindly(old: State, change: Difference) -> bool:
    """Whether a random card of the deck may take the place of one that a site needs back."""
    if not change.was.mixed:
        return False
    if change.was.scattered:
        return bool(change.fetches_denizens or change.unbuild)
    if not change.fetches_denizens:
        return False
    named = old.said(topics.REMOVED)
    if len(named) < change.was.removed:
        return True
    fetched = [each.site for each in change.sites if each.needs_denizens and not each.has_denizens]
    return any(card in named or not known(card) for site in fetched for card in site.denizens)


def blurred_suits(old: State, new: State, change: Difference) -> tuple[Suit, ...]:
    """Those whose names in the deck and the Archive are unsure, once random cards have moved."""
    suits = [suit for suit, count in change.cards.items() if count < 0 and change.was.mixed]
    if swaps_blindly(old, change):
        suits += [SUIT[card] for card in new.pile(Pile.SAFE) if card in SUIT]
    return tuple(suits)


def follow_site(decision: Decision, old: Sequence[Event], new: Sequence[Event]) -> Decision | None:
    """A correction to the new map, at the slot where its site now is. None if it no longer fits."""
    change = difference(old, new)
    if decision.topic is topics.FACEUP:
        return None if change.sites or change.returned else decision
    if decision.topic not in ABOUT_A_SITE:
        return decision
    if decision.slot in change.returned or decision.slot in change.cards_changed_at:
        return None
    if decision.slot in change.was.dealt and any(
        map(change.may_raid, only(Kind.SITE, decision.answer))
    ):
        return None
    to = next((site.to for site in change.sites if site.at == decision.slot), decision.slot)
    return evolve(decision, slot=to) if to else None
