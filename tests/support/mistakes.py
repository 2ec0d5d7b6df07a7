"""Wrong answers for an evening. Each maker gives one, or None if it has no room there."""

import random
from collections.abc import Callable
from itertools import count
from typing import NamedTuple

from attrs import evolve

from chronicle_tui.core import chronicle
from chronicle_tui.core.decisions import Topic
from chronicle_tui.core.oath.cards import SOME_DENIZEN
from chronicle_tui.core.oath.terms import Suit
from chronicle_tui.rulesets.base import topics
from chronicle_tui.rulesets.base.answers import Draw, Ruler, SiteTold
from chronicle_tui.rulesets.base.cards import DENIZENS, SUIT, by_suit
from chronicle_tui.rulesets.base.steps import ruled_sites
from chronicle_tui.rulesets.base.steps.s4_add_six_cards import three_two_one
from tests.support.evening import Evening


class Mistake(NamedTuple):
    topic: Topic
    answer: Callable  # of the evening, and the state in which it is asked


def saying(topic, answer):
    return Mistake(topic, lambda *_: answer)


def ruler(evening, faceup=True):
    """A site of the winner's left out, or another one marked."""
    state, told = evening.at(topics.WHOLE_MAP), evening.right.picked(topics.WHOLE_MAP)
    side = ruled_sites.winning_side(evening.at(topics.MAP))
    slot = evening.rng.randint(1, 8)
    if slot in told.empty or evening.as_ended.map[slot].faceup != faceup:
        return None
    others = tuple(ruler for ruler in told.rulers if ruler.slot != slot)
    sites = tuple(site for site in told.sites if site.slot != slot)
    if dict(told.rulers).get(slot) in side:
        return saying(topics.WHOLE_MAP, evolve(told, rulers=others, sites=sites))
    if not faceup:
        sites += (SiteTold(slot, ()),)
    elif state.step == 3 and not told.skip_cards:
        sites += tuple(evening.cards_at([slot], state))
    return saying(
        topics.WHOLE_MAP, evolve(told, rulers=(*others, Ruler(slot, side[0])), sites=sites)
    )


def _instead_of(evening, card, *others):
    told = evening.right.picked(topics.WHOLE_MAP)
    sites = (
        SiteTold(slot, tuple(c for each in cards for c in (others if each == card else [each])))
        for slot, cards in told.sites
    )
    return saying(topics.WHOLE_MAP, evolve(told, sites=tuple(sites)))


def _a_named_denizen(evening):
    sites = evening.right.picked(topics.WHOLE_MAP).sites
    return evening.rng.choice([c for _, cards in sites for c in cards if c in DENIZENS] or [None])


def card_left_out(evening):
    card = _a_named_denizen(evening)
    return card and _instead_of(evening, card)


def card_misnamed(evening):
    """Often the very one that an edifice replaces."""
    card, built_on = (
        _a_named_denizen(evening),
        getattr(evening.right.picked(topics.BUILD), "card", ""),
    )
    if card is None:
        return None
    card = built_on if built_on in DENIZENS and evening.rng.random() < 0.7 else card
    box = evening.as_ended
    alike = [each for each in box.discards + box.archive if SUIT[each] is SUIT[card]]
    name = evening.rng.choice(alike)
    evening.box.misnamed = {name: card}
    return _instead_of(evening, card, name)


def added_misnamed(evening):
    def answer(evening, _):
        first, *others = evening.box.added
        alike = (card for card in evening.box.archive if SUIT[card] is SUIT[first])
        return (next(alike, first), *others)

    return evening.at(topics.ADDED) and Mistake(topics.ADDED, answer)


def winner(evening):
    board = evening.rng.choice([b for b in evening.box.players if b is not evening.right.winner])
    return saying(topics.WINNER, board)


def another(topic):
    def wrong(evening):
        if not (state := evening.at(topic)):
            return None
        right = evening.right.picked(topic)
        legal = [option.value for option in chronicle.ask(state).options if not option.why_not]
        if topic is topics.OFFER:
            legal = [tuple(b for b in legal if (b in right) != (b is odd)) for odd in legal]
        others = [v for v in legal if v != right and getattr(v, "card", "") != SOME_DENIZEN]
        return saying(topic, evening.rng.choice(others)) if others else None

    return wrong


def heals(evening):
    return evening.right.picked(topics.DRAW) is Draw.HEAL


def suit_that(should_heal, does_heal):
    def wrong(evening):
        held, right = by_suit(evening.as_ended.archive), evening.right.picked(topics.SUIT)
        short = (s for s in Suit if any(held[x] < n for x, n in three_two_one(s).items()))
        suits = sorted((set(short) if does_heal else set(Suit) - set(short)) - {right})
        if suits and heals(evening) == should_heal:
            return saying(topics.SUIT, evening.rng.choice(suits))
        return None

    return wrong


MISTAKES = {
    "ruler": ruler,
    "facedown ruler": lambda evening: ruler(evening, faceup=False),
    "card left out": card_left_out,
    "card misnamed": card_misnamed,
    "added misnamed": added_misnamed,
    "winner": winner,
    "build": another(topics.BUILD),
    "offer": another(topics.OFFER),
    "suit": another(topics.SUIT),
}
AROUND_HEALING = {
    "healing missed": suit_that(should_heal=True, does_heal=False),
    "healing not due": suit_that(should_heal=False, does_heal=True),
    "healing either way": suit_that(should_heal=True, does_heal=True),
    "healing by a slip": lambda evening: None if heals(evening) else saying(topics.DRAW, Draw.HEAL),
    "ruler before a healing": lambda evening: ruler(evening) if heals(evening) else None,
}


def mistaken(library, name, seed, case):
    """An evening that is about to make this mistake."""
    make, late = (MISTAKES | AROUND_HEALING)[name], name in AROUND_HEALING
    rng = random.Random(f"{name} {seed} {case}")
    evenings = (Evening(seed, number, late, rng) for number in count(rng.randrange(18)))
    evening, mistake = next((each, made) for each in evenings if (made := make(each)))
    evening.mistake = mistake
    evening.open(library)
    return evening
