"""What each of the base game's answers is about."""

from collections.abc import Sequence

from attrs import evolve

from chronicle_tui.core.decisions import Decision, Given, Topic
from chronicle_tui.core.events import OathVowed, one
from chronicle_tui.core.oath.cards import SOME_SITE, Cards, known
from chronicle_tui.core.oath.piles import without
from chronicle_tui.core.oath.terms import SLOTS
from chronicle_tui.core.questions import PickMany, Question
from chronicle_tui.core.subjects import found_by_hands, legal, offering, same_subject
from chronicle_tui.rulesets.base import order, topics
from chronicle_tui.rulesets.base.answers import MapTold
from chronicle_tui.rulesets.base.events import BoardsFlipped, CardsAdded, MapCleaned
from chronicle_tui.rulesets.base.questions import FillMap
from chronicle_tui.rulesets.base.state import State
from chronicle_tui.rulesets.base.steps import s3_clean_up_map, whole_map
from chronicle_tui.rulesets.base.steps.s4_add_six_cards import winners_suit

THE_WINNERS_OWN = (
    topics.WAYS, topics.VISION, topics.OATH, topics.OFFER, topics.BUILD, topics.BUILD_SUIT,
    topics.ADVISERS, topics.FACEDOWN_ADVISERS, topics.SUIT, topics.HEAL_SUIT, topics.DISCARDS,
    topics.RELICS, topics.LOSERS_RELICS,
)  # fmt: skip
ABOUT_A_SITE = (topics.SITE, topics.SITE_NAME, topics.SITE_RELICS)
ABOUT_THE_PILES = (
    topics.DISPOSSESSED, topics.ARCHIVE_COUNTS, topics.PILE_COUNTS, topics.IN_DECK,
    topics.IN_DISPOSSESSED,
)  # fmt: skip


def about(state: State, question: Question) -> str:
    topic = question.topic
    if found_by_hands(state, topic):
        return _about_what_is_found(state, topic)
    if isinstance(question, FillMap):
        return f"step {state.step}, {' '.join(question.among)}"
    if isinstance(question, PickMany) and topic in (topics.OFFER, topics.BEASTS):
        return f"{about_the_box(state, topic)} {' '.join(map(str, legal(question)))}"
    return about_the_box(state, *question.key)


def _about_what_is_found(state: State, topic: Topic) -> str:
    """It expires when its pieces go back."""
    again = state.lost.steps
    match topic:
        case topics.MAP:
            return ",".join(_turned_up(state))
        case topics.DRAW:
            return winners_suit(state)
        case topics.HEAL_SUIT | topics.HEAL_COUNT | topics.ADDED:
            return f"draw {again.count(order.ADD)}"
        case topics.REMOVED:
            return f"draw {again.count(order.REMOVE)}"
        case topics.REBUILD:
            return f"count {again.count(order.DECK)}, {state.world.tallied}"
    return ""


def about_the_box(state: State, topic: Topic, slot: int = 0) -> str:
    events = state.happened
    if topic is topics.OATH:
        return f"{state.winner}, {state.forcing_vision}"
    if topic is topics.BUILD_SUIT:
        return f"{state.winner}, {getattr(state.picked(topics.BUILD), 'slot', 0)}"
    if topic in THE_WINNERS_OWN or topic is topics.BOARDS:
        return state.winner
    if topic is topics.RULERS:
        return state.winner if state.exile_won else "purple"
    if topic is topics.CITIZENS:
        flipped = one(events, BoardsFlipped)
        return " ".join(flipped.accepted) if flipped else state.picked(topics.WINNER) or ""
    if topic is topics.CURRENT_OATH and (vowed := one(events, OathVowed)):
        return vowed.new
    plan = one(events, MapCleaned)
    if plan and topic in ABOUT_A_SITE:
        return _site(state, plan, slot, topic)
    if plan and topic in (topics.FACEUP, topics.MAPPED):
        return ",".join(_site(state, plan, each) for each in SLOTS)
    if plan and topic in ABOUT_THE_PILES:
        added = one(events, CardsAdded)
        on_map = sum(len(site.denizens) for site in plan.map)
        return f"{on_map} on the map, {added and added.suit}, {state.lost.steps}"
    return ""


def _site(state: State, plan: MapCleaned, slot: int, topic: Topic | None = None) -> str:
    """Which piece of cardboard step 3 left in this slot."""
    origin = next((fate.slot for fate in plan.fates if fate.to == slot), None)
    if origin is None:
        dealt = "" if state.start.table_deals else plan.map[slot - 1].name
        return f"deal {state.lost.sites.count(slot)} to {slot}{dealt and f' {dealt}'}"
    if topic is topics.SITE_RELICS and origin in state.lost.relics:
        return f"site {origin} bare"
    cards = sorted(plan.map[slot - 1].cards) if topic is topics.SITE else ()
    return " ".join((f"site {origin}", *cards))


def _turned_up(state: State) -> list[str]:
    plan = s3_clean_up_map.plan(state.forget(topics.MAP))
    return [_site(state, plan, slot) for slot in plan.flipped]


def carried(state: State, question: Question, given: Given) -> Decision | None:
    decision = given.decision
    if question.topic is topics.MAP and given.about and found_by_hands(state, topics.MAP):
        names = _still_turned_up(state, given.about, decision.answer)
        return evolve(decision, answer=names) if any(map(known, names)) else None
    if not same_subject(state, question, given):
        return None
    if question.topic is topics.REMOVED:
        decision = evolve(decision, answer=without(decision.answer, state.world.on_map))
    if question.topic is topics.MAP_CARDS and given.about and not decision.answer.skip_cards:
        told = _with_cards(state, question.default, decision.answer)
        same_sites = evolve(told, sites=()) == evolve(decision.answer, sites=())
        return evolve(decision, answer=told) if same_sites or _covers(state, told) else None
    if question.topic is topics.MAP_CARDS and given.about:
        return evolve(decision, answer=evolve(question.default, skip_cards=True))
    return decision if question.allows(decision) else None


def _still_turned_up(state: State, sites: str, names: Cards) -> Cards:
    named = dict(zip(sites.split(","), names, strict=False))
    kept = {site.name for site in s3_clean_up_map.plan(state.forget(topics.MAP)).map}
    still = [named.get(site, SOME_SITE) for site in _turned_up(state)]
    still = [SOME_SITE if name in kept else name for name in still]
    while len(still) > len(names) and not known(still[-1]):
        still.pop()
    return tuple(still)


def _with_cards(state: State, told: MapTold, earlier: MapTold) -> MapTold:
    """The rulers as they are now, and the cards that were given for the sites that stay."""
    sites = (site for site in earlier.sites if site.slot in whole_map.untold(state))
    return evolve(told, sites=tuple(sorted((*told.sites, *sites))))


def _covers(state: State, told: MapTold) -> bool:
    return set(whole_map.untold(state)) <= {site.slot for site in told.sites}


def asked_again(state: State, question: Question, earlier: Sequence[Given]) -> Question:
    """A new winner's choices start afresh."""
    if question.topic is topics.MAP_CARDS:
        maps = [each.decision.answer for each in earlier if each.key[0] in whole_map.FORMS]
        told = question.default
        for each in maps:
            told = told if _covers(state, told) else _with_cards(state, question.default, each)
        return evolve(question, default=told)
    return question if question.topic in THE_WINNERS_OWN else offering(question, earlier)


def still_fits(state: State, correction: Decision) -> bool:
    """A new site can't have the name of one that now stays."""
    plan = one(state.happened, MapCleaned)
    if not (plan and correction.slot in plan.dealt and correction.topic in ABOUT_A_SITE):
        return True
    kept = {fate.site.name for fate in plan.fates if fate.to}
    return not any(known(name) and name in kept for name in correction.answer)
