"""An answer belongs to what it was about, and is carried over only to the same thing."""

from collections.abc import Sequence

from attrs import evolve

from chronicle_tui.core.decisions import Decision, Given, Topic
from chronicle_tui.core.oath.cards import SOME_SITE, Cards, known
from chronicle_tui.core.oath.piles import without
from chronicle_tui.core.oath.terms import SLOTS
from chronicle_tui.core.questions import Confirm, FillMap, PickMany, PickOne, Question
from chronicle_tui.rulesets.base import topics
from chronicle_tui.rulesets.base.answers import Draw, MapTold
from chronicle_tui.rulesets.base.checklists.goal import one
from chronicle_tui.rulesets.base.events import (
    BoardsFlipped,
    CardsAdded,
    MapCleaned,
    OathVowed,
)
from chronicle_tui.rulesets.base.state import State
from chronicle_tui.rulesets.base.steps import s3_clean_up_map, whole_map
from chronicle_tui.rulesets.base.steps.s4_add_six_cards import archive_short, winners_suit

AS_EXPECTED = "as expected"  # hands found what the record had, so the answer follows the record
THE_WINNERS_OWN = (
    topics.WAYS, topics.VISION, topics.OATH, topics.OFFER, topics.BUILD, topics.BUILD_SUIT,
    topics.ADVISERS, topics.FACEDOWN_ADVISERS, topics.SUIT, topics.HEAL_SUIT, topics.DISCARDS,
    topics.RELICS, topics.LOSERS_RELICS,
)  # fmt: skip
FOUND_BY_HANDS = (
    topics.BOARDS, topics.MAP, topics.DRAW, topics.HEAL_SUIT, topics.HEAL_COUNT, topics.ADDED,
    topics.REMOVE, topics.REMOVED, topics.REBUILD,
)  # fmt: skip
ABOUT_A_SITE = (topics.SITE, topics.SITE_NAME, topics.SITE_RELICS)
ABOUT_THE_PILES = (
    topics.DISPOSSESSED, topics.ARCHIVE_COUNTS, topics.PILE_COUNTS, topics.IN_DECK,
    topics.IN_DISPOSSESSED,
)  # fmt: skip


def found_by_hands(state: State, topic: Topic) -> bool:
    """Hands find these out as they work, so they are asked on the list of moves."""
    return state.start.table_deals and topic in FOUND_BY_HANDS


def needs_no_asking(state: State, question: Question) -> bool:
    if isinstance(question, Confirm) or found_by_hands(state, question.topic):
        return True
    forced = question.topic is topics.OATH and state.forcing_vision is not None
    return forced or (isinstance(question, PickMany) and not _legal(question))


def nothing_to_expect(state: State, question: Question) -> bool:
    """Of something that hands find: the record can't say what it will be, and needs to know."""
    if question.topic is topics.DRAW:
        return archive_short(state) is None
    named = question.topic in (topics.ADDED, topics.REMOVED, topics.HEAL_COUNT)
    return named or bool(question.unsure)


def _legal(question: PickOne | PickMany) -> list[object]:
    return [option.value for option in question.options if not option.why_not]


def given_in(state: State, question: Question | None, decision: Decision) -> Given:
    """`question` is the open one, which a correction doesn't answer."""
    if question is None or question.key != decision.key:
        return Given(decision, state.step, _about_the_box(state, *decision.key), correction=True)
    unchosen = isinstance(question, Confirm) or found_by_hands(state, question.topic)
    expected = unchosen and decision.answer == question.default
    return Given(decision, state.step, AS_EXPECTED if expected else _about(state, question))


def _about(state: State, question: Question) -> str:
    topic = question.topic
    if found_by_hands(state, topic):
        return _about_what_is_found(state, topic)
    if isinstance(question, FillMap):
        return f"step {state.step}, {' '.join(question.among)}"
    if isinstance(question, PickMany) and topic in (topics.OFFER, topics.BEASTS):
        return f"{_about_the_box(state, topic)} {' '.join(map(str, _legal(question)))}"
    return _about_the_box(state, *question.key)


def _about_what_is_found(state: State, topic: Topic) -> str:
    """It expires when its pieces go back."""
    again = state.lost.steps
    match topic:
        case topics.MAP:
            return ",".join(_turned_up(state))
        case topics.DRAW:
            return winners_suit(state)
        case topics.HEAL_SUIT | topics.HEAL_COUNT | topics.ADDED:
            return f"draw {again.count(4)}"
        case topics.REMOVED:
            return f"draw {again.count(5)}"
        case topics.REBUILD:
            return f"count {again.count(8)}, {state.world.tallied}"
    return ""


def _about_the_box(state: State, topic: Topic, slot: int = 0) -> str:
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
    """An earlier answer to this question, if it was about the same thing and is still legal."""
    decision = given.decision
    if given.about == AS_EXPECTED:
        return None
    if question.topic is topics.MAP and given.about and found_by_hands(state, topics.MAP):
        names = _still_turned_up(state, given.about, decision.answer)
        return evolve(decision, answer=names) if any(map(known, names)) else None
    if given.about not in (None, _about(state, question)):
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


def _still_turned_up(state: State, about: str, names: Cards) -> Cards:
    named = dict(zip(about.split(","), names, strict=False))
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
    """Facts start from what was said of them before. A new winner's choices start afresh."""
    last = next((each.decision for each in earlier if each.key == question.key), None)
    if question.topic is topics.MAP_CARDS:
        maps = [each.decision.answer for each in earlier if each.key[0] in whole_map.FORMS]
        told = question.default
        for each in maps:
            told = told if _covers(state, told) else _with_cards(state, question.default, each)
        return evolve(question, default=told)
    if last is None or question.topic in THE_WINNERS_OWN or not question.allows(last):
        return question
    return evolve(question, default=last.answer, unsure="")


def assumed(state: State, question: Question, earlier: Sequence[Given]) -> Decision:
    """What stands until hands have looked. Where the record can't tell whether the Archive had
    the six, the last word on it does: a healing is not put back on a guess."""
    last = next((each.decision for each in earlier if each.key == question.key), None)
    blind = question.topic is topics.DRAW and archive_short(state) is None
    return last if last and blind else question.decision(question.default)


def must_look_again(before: State, state: State, begun: Decision) -> bool:
    """Hands had begun to add six cards, and nobody knows if the Archive has these other six."""
    if begun.answer is not Draw.ADD or archive_short(state) is not None:
        return False
    return winners_suit(before) != winners_suit(state)


def corrected_again(state: State, given: Given) -> Decision | None:
    """A correction, at the slot where its site now lies. None if what it was about is gone."""
    decision = given.decision
    if given.about is None:
        return decision
    slots = (decision.slot, *SLOTS) if decision.slot else (0,)
    slot = next((n for n in slots if _about_the_box(state, decision.topic, n) == given.about), None)
    plan = one(state.happened, MapCleaned)
    if slot and plan and slot in plan.dealt and decision.topic in ABOUT_A_SITE:
        kept = {fate.site.name for fate in plan.fates if fate.to}
        if any(known(name) and name in kept for name in decision.answer):
            return None
    return None if slot is None else evolve(decision, slot=slot)
