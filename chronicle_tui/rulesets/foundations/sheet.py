"""The answers of New Foundations as lines of the sheet: their labels and their values."""

from collections.abc import Container, Iterable, Iterator
from typing import Any

from chronicle_tui.core.common import WAYS_TO_WIN
from chronicle_tui.core.decisions import Decision, Given, Key, Topic
from chronicle_tui.core.editing import NOT_GIVEN, Editable, Joined
from chronicle_tui.core.english import listed
from chronicle_tui.core.oath.cards import SOME_SITE
from chronicle_tui.core.oath.places import site_phrase
from chronicle_tui.core.oath.terms import Boards, Numbers
from chronicle_tui.core.questions import Question
from chronicle_tui.core.revising import Record
from chronicle_tui.rulesets import PACKS
from chronicle_tui.rulesets.foundations import LINEAGES, order, topics
from chronicle_tui.rulesets.foundations.answers import NameRows, Row
from chronicle_tui.rulesets.foundations.state import State
from chronicle_tui.rulesets.foundations.words.labels import era_end_label, reading_label
from chronicle_tui.rulesets.foundations.world import EraEnd, Reading, Scene
from chronicle_tui.words.labels import card_name, pile_label

LABELS: dict[Topic, str] = {
    topics.WINNER: "Winner",
    topics.WAYS: "Won by",
    topics.VISION: "Vision",
    topics.PLAYERS: "Played",
    topics.SAME_ROLES: "Roles",
    topics.CHANCELLOR: "Chancellor",
    topics.CITIZENS: "Citizens",
    topics.RIVALS: "Rival's sites",
    topics.ATLAS_END: "Atlas end",
    topics.ENDS: "Atlas ends",
    topics.FILLED: "Slots filled",
    topics.OATH_AT_END: "Oath at end",
    topics.SITES: "Sites",
    topics.LEGACIES: "Legacies",
    topics.ALTERED: "Altered",
    topics.SPECIAL: "Special cards",
    topics.CHRONICLED: "Chronicler's",
    topics.WORLD_TASK: "The World",
    topics.BEACON_TASK: "The Beacon",
    topics.OFFER: "Accepted",
    topics.WOKEN: "Woken",
    topics.OTHERS_WOKEN: "Also woken",
    topics.KEPT: "Kept",
    topics.SPARED: "Spared",
    topics.BUILD: "Built",
    topics.EDIFICE: "Edifice",
    topics.BURIED: "Buried",
    topics.BURIED_NAME: "Card buried",
    topics.DISCARDED: "Discarded",
    topics.RELIQUARY: "Reliquary",
    topics.SCORE: "Score",
    topics.ERA_OVER: "Era over",
    topics.OATH: "Oath",
    topics.LOYAL: "Loyal",
    topics.BRIGHT: "Bright Beacon",
    topics.SUITS: "Suits",
    topics.SHORT: "Stack short",
    topics.DRAWN: "Cards drawn",
    topics.TURNED_BACK: "Turned back",
    topics.CONSTELLATION: "Constellation",
    topics.COUNT: "Counted",
    topics.KEPT_COUNT: "Sites kept",
    topics.ALL_LEGACIES: "All legacies",
    topics.DORMANT: "Dormant",
    topics.ADVISERS: "Advisers",
    topics.POINTS: "Era's points",
    topics.FOUNDATIONS: "Altered now",
    topics.STACKS: "Suit stacks",
    topics.IN_RELIQUARY: "Reliquary now",
    topics.ERA_END: "Era ends",
    topics.READING: "A card says",
    topics.HEIR: "Takes over",
    topics.FILLED_FROM: "Map filled",
    topics.CURRENT_OATH: "Oath in play",
    topics.PACK_ADDED: "Pack added",
    **{topic: card.removeprefix("The ") for card, topic in topics.HOLDER.items()},
}
BLANK: dict[Topic, str] = {
    topics.OFFER: "nobody",
    topics.CHANCELLOR: "nobody",
    topics.BUILD: "nothing",
    topics.OATH_AT_END: "unchanged",
    topics.ENDS: "none explored",
    topics.SITES: "not named",
    topics.LEGACIES: "as recorded",
    topics.EDIFICE: "not named",
    topics.BURIED: "not recorded",
    topics.BURIED_NAME: "not named",
    topics.CONSTELLATION: "not named",
    topics.RELIQUARY: NOT_GIVEN,
    topics.COUNT: NOT_GIVEN,
    topics.STACKS: "not known",
    topics.IN_RELIQUARY: "not known",
    **dict.fromkeys(topics.HOLDER.values(), "nobody"),
}
USUAL: tuple[tuple[int, Topic], ...] = (
    (order.END, topics.WINNER),
    (order.END, topics.WAYS),
    (order.END, topics.PLAYERS),
    (order.LEGACIES, topics.SPECIAL),
    (order.CROWN, topics.WORLD_TASK),
    (order.CROWN, topics.BEACON_TASK),
    (order.CITIZENSHIP, topics.OFFER),
    (order.EMPIRE, topics.KEPT),
    (order.BUILD, topics.BUILD),
    (order.SCORE, topics.SCORE),
    (order.OATH, topics.OATH),
    (order.BEACON, topics.SUITS),
    (order.STARS, topics.CONSTELLATION),
)
NOT_FACTS = (
    topics.PLAYERS, topics.SHORT, topics.READING, topics.HEIR, topics.FILLED_FROM,
    topics.PACK_ADDED,
)  # fmt: skip
BY_LINEAGE = (topics.DORMANT, topics.ADVISERS, topics.POINTS)
OF_CARDS = (topics.SITE, topics.SPECIAL, topics.EDIFICE, topics.BURIED_NAME)


def is_correction(given: Given) -> bool:
    return given.correction


def is_part(given: Given) -> bool:
    return False


def joined(record: Record) -> Joined | None:
    return None


def facts(found: Iterable[Editable], answered: Container[Key]) -> list[Editable]:
    shown = (each for each in found if each.question.topic not in NOT_FACTS)
    return sorted(shown, key=lambda each: each.question.slot)


def label(topic: Topic, slot: int = 0) -> str:
    return f"Site {slot}" if slot else LABELS[topic]


def to_come(state: State, asked: Topic) -> Iterator[tuple[int, Topic]]:
    for step, topic in USUAL:
        if step >= state.step and topic is not asked and not state.answer(topic):
            yield step, topic


def quickly(question: Question) -> Question:
    return question


def lines(decision: Decision, scene: Scene) -> Iterator[tuple[Key, str]]:
    yield decision.key, value(decision, scene)


def value(decision: Decision, scene: Scene | None) -> str:
    topic, answer = decision.topic, decision.answer
    if answer is None or answer in ((), ""):
        return BLANK.get(topic, "none")
    return _value(topic, answer, scene) + " (house rule)" * decision.house_rule


def _value(topic: Topic, answer: Any, scene: Scene | None) -> str:
    if topic is topics.SAME_ROLES:
        return "as at setup" if answer else "changed in play"
    if topic in (topics.KEPT, topics.BUILD):
        slots = answer if topic is topics.KEPT else [answer]
        return ", ".join(_site(slot, scene) for slot in slots)
    if topic is topics.SCORE:
        return _score(answer, scene)
    if topic in BY_LINEAGE:
        return _each(LINEAGES, answer)
    if topic is topics.CHRONICLED and scene:
        return _each(scene.players, answer)
    if topic is topics.WAYS:
        return WAYS_TO_WIN.get(answer) or listed(way.title() for way in answer)
    match answer:
        case bool():
            return "yes" if answer else "no"
        case EraEnd():
            return era_end_label(answer).lower()
        case Reading():
            return reading_label(answer)
        case (Row(), *_):
            return "; ".join(_row(topic, row) for row in answer)
        case tuple():
            return pile_label(answer) if topic in OF_CARDS else ", ".join(map(str, answer))
    if topic is topics.PACK_ADDED:
        return PACKS[answer]
    return card_name(answer) if topic is topics.BURIED else str(answer)


def _site(slot: int, scene: Scene | None) -> str:
    phrase = site_phrase(slot, scene.map[slot - 1].name if scene else SOME_SITE)
    return phrase.removeprefix("the ").removesuffix(" site")


def _row(topic: Topic, row: Row) -> str:
    whose = row.number if topic is topics.SITES else LINEAGES[row.number - 1]
    return f"{whose}: {pile_label(row.cards)}"


def _each(among: Boards, numbers: Numbers) -> str:
    return (
        ", ".join(f"{board} {n}" for board, n in zip(among, numbers, strict=False) if n) or "none"
    )


def _score(numbers: Numbers, scene: Scene | None) -> str:
    others = tuple(b for b in scene.players if b is not scene.chancellor) if scene else ()
    scored = numbers[: len(numbers) - len(others)] if others else numbers[:1]
    said = f"{' and '.join(map(str, scored))} for legacies"
    gifts = numbers[len(scored) :]
    return f"{said}; gifts: {_each(others, gifts)}" if others and any(gifts) else said


def fact(question: Question, scene: Scene) -> str:
    """As the record has it."""
    if isinstance(question, NameRows):
        rows = tuple(Row(row.slot, row.default) for row in question.rows if row.default)
        return value(question.decision(rows), scene)
    field = {topics.DORMANT: "dormant", topics.ADVISERS: "advisers"}.get(question.topic)
    unknown = [e.board for e in scene.box.lineages if field and getattr(e, field) is None]
    if unknown:
        counted = [_each(LINEAGES, question.default)] * any(question.default)
        whose = "" if len(unknown) == len(LINEAGES) else f" for {listed(unknown)}"
        return "; ".join((*counted, f"not counted{whose}"))
    if question.topic is topics.SITE and not question.default:
        return "not named"
    return value(question.decision(question.default), scene)
