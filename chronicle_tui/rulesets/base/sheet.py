"""The base game's answers as lines of the sheet: which there are, their labels and their values."""

from collections.abc import Container, Iterable, Iterator

from attrs import evolve

from chronicle_tui.core.common import WAYS_TO_WIN
from chronicle_tui.core.decisions import Decision, Given, Key, Topic
from chronicle_tui.core.editing import NOT_GIVEN, Editable, Joined
from chronicle_tui.core.english import capital, listed
from chronicle_tui.core.oath.cards import SOME_SITE, known
from chronicle_tui.core.oath.places import place_name, site_phrase, warband_colour
from chronicle_tui.core.oath.terms import Board, Way
from chronicle_tui.core.questions import Count, Question
from chronicle_tui.core.revising import Record
from chronicle_tui.core.topics import TwoVisions
from chronicle_tui.rulesets import PACKS
from chronicle_tui.rulesets.base import order, topics
from chronicle_tui.rulesets.base.answers import Build, Draw, MapTold, Repair, Ruler
from chronicle_tui.rulesets.base.cards import EDIFICE_OF, INTACT_OF, SUIT
from chronicle_tui.rulesets.base.questions import FillMap
from chronicle_tui.rulesets.base.state import State
from chronicle_tui.rulesets.base.steps import whole_map
from chronicle_tui.rulesets.base.world import Scene
from chronicle_tui.words.labels import pile_label, site_name

LABELS: dict[Topic, str] = {
    topics.WINNER: "Winner",
    topics.WAYS: "Won by",
    topics.VISION: "Vision",
    topics.OATH_AT_END: "Oath at end",
    topics.OATH: "Oath",
    topics.PLAYERS: "Played",
    topics.CITIZENS: "Citizens",
    topics.BOARDS: "Citizens",
    topics.OFFER: "Accepted",
    topics.WHOLE_MAP: "Ruled",
    topics.MAP_CARDS: "Cards",
    topics.EDIFICES: "Edifices at",
    topics.BUILD: "Built",
    topics.BUILD_SUIT: "Edifice",
    topics.BEASTS: "Beasts at",
    topics.MAP: "Turned up",
    topics.ADVISERS: "Advisers",
    topics.FACEDOWN_ADVISERS: "Facedown",
    topics.TRADED_IN: "Traded in",
    topics.TRADED_OUT: "Traded out",
    topics.SUIT: "Suit",
    topics.DRAW: "Archive",
    topics.HEAL_SUIT: "Healed with",
    topics.HEAL_COUNT: "It added",
    topics.ADDED: "Added",
    topics.UNDISTURBED: "Undisturbed",
    topics.DECK_LEFT: "Deck left",
    topics.DISCARDS: "Discards",
    topics.REMOVE: "Removed",
    topics.REMOVED: "Their names",
    topics.RELICS: "Relics kept",
    topics.LOSERS_RELICS: "Relics lost",
    topics.RELIQUARY: "Reliquary",
    topics.REBUILD: "Counted",
    topics.FACEUP: "Faceup sites",
    topics.CURRENT_OATH: "Oath in play",
    topics.DISPOSSESSED: "Dispossessed",
    topics.ARCHIVE_COUNTS: "Archive has",
    topics.PILE_COUNTS: "Other counts",
    topics.IN_DECK: "Seen in deck",
    topics.IN_DISPOSSESSED: "Seen removed",
    topics.TRACKING: "Tracking",
    topics.DEALER: "Dealer",
    topics.PACK_ADDED: "Pack added",
}
AT_A_SLOT: dict[Topic, str] = {
    topics.SITE: "cards",
    topics.SITE_NAME: "",
    topics.SITE_RELICS: "relics",
    topics.EDIFICE: "edifice",
}
NOT_RECORDED = (
    topics.ADVISERS, topics.FACEDOWN_ADVISERS, topics.DISCARDS, topics.RELICS, topics.LOSERS_RELICS,
)  # fmt: skip
NONE_MEANS: dict[Topic, str] = {
    topics.BUILD: "nothing",
    topics.HEAL_SUIT: "not recorded",
    topics.OATH_AT_END: "unchanged",
}
OF_SLOTS = (topics.EDIFICES, topics.BEASTS, topics.FACEUP, topics.EMPTY)
USUAL: tuple[tuple[int, Topic], ...] = (
    (order.END, topics.WINNER),
    (order.END, topics.WAYS),
    (order.OATH, topics.OATH),
    (order.CITIZENSHIP, topics.OFFER),
    (order.MAP, topics.WHOLE_MAP),
    (order.MAP, topics.BUILD),
    (order.ADD, topics.SUIT),
)

# A result file volunteers these, but they are answers all the same.
VOLUNTEERED = (topics.BUILD, topics.SUIT, topics.RULERS)
NOT_FACTS = (
    *VOLUNTEERED,
    topics.CROWN,
    topics.EMPTY,
    topics.MEND,
    topics.MAPPED,
    topics.PACK_ADDED,
)
ALWAYS_FACTS = (topics.SITE, topics.CITIZENS)


def is_correction(given: Given) -> bool:
    return given.correction and given.key[0] not in VOLUNTEERED


def is_part(given: Given) -> bool:
    """The map as play ended is one answer, however many parts it was told in."""
    return given.key[0] in whole_map.PARTS and (given.step or order.END) <= order.MAP


def joined(record: Record) -> Joined | None:
    told = next((each for each in reversed(record.states) if each.step <= order.MAP), None)
    if not (isinstance(told, State) and told.answer(topics.RULERS)):
        return None
    parts = (each for each in record.given if each.key[0] in (topics.WHOLE_MAP, topics.RULERS))
    return Joined(next(parts, None), Decision(topics.WHOLE_MAP, whole_map.told_so_far(told)), told)


def facts(found: Iterable[Editable], answered: Container[Key]) -> list[Editable]:
    def is_listed(fact: Editable) -> bool:
        state, (topic, slot) = fact.state, fact.question.key
        if topic in NOT_FACTS or ((topic, slot) in answered and topic not in ALWAYS_FACTS):
            return False
        # A facedown site has nothing on it, unless play may have turned it up.
        hidden = bool(slot) and not state.world.site(slot).faceup
        return not (hidden and topic is not topics.SITE_NAME and state.step > order.MAP)

    shown = filter(is_listed, found)
    return sorted(shown, key=lambda e: (e.question.slot, e.question.topic is not topics.SITE_NAME))


def label(topic: Topic, slot: int = 0) -> str:
    if slot:
        return f"Site {slot} {AT_A_SLOT[topic]}".strip()
    return LABELS.get(topic) or capital(topic.name.removeprefix("the "))


def to_come(state: State, asked: Topic) -> Iterator[tuple[int, Topic]]:
    """What a blank sheet is likely to ask after this."""
    unlikely = topics.BUILD if state.exile_won else topics.OFFER if state.ways else None
    for step, topic in USUAL:
        if step >= state.step and topic not in (asked, unlikely) and not state.answer(topic):
            yield step, topic


def quickly(question: Question) -> Question:
    """The quick way skips the sites' cards, until one is typed."""
    if isinstance(question, FillMap) and question.may_skip and not question.default.sites:
        prompt = question.prompt.removesuffix(whole_map.WITH_CARDS)
        return evolve(question, prompt=prompt, default=evolve(question.default, skip_cards=True))
    return question


def lines(decision: Decision, scene: Scene) -> Iterator[tuple[Key, str]]:
    told = decision.answer
    if not isinstance(told, MapTold):
        yield decision.key, value(decision, scene)
        return
    yield decision.key, _ruled(told, scene)
    cards = (
        f"{_site(slot, scene)}: {pile_label(scene.map[slot - 1].cards)}" for slot, _ in told.sites
    )
    if told.sites or told.skip_cards:
        yield (topics.MAP_CARDS, 0), "; ".join(cards) or "skipped"


def _site(slot: int, scene: Scene | None) -> str:
    site = scene.map[slot - 1] if scene else None
    phrase = site_phrase(slot, site.name if site and site.faceup else SOME_SITE)
    return phrase.removeprefix("the ").removesuffix(" site")


def _ruled(told: MapTold, scene: Scene | None) -> str:
    by_board: dict[Board, list[str]] = {}
    for slot, board in sorted(told.rulers):
        by_board.setdefault(board, []).append(_site(slot, scene))
    parts = [
        ", ".join(sites)
        if board is Board.CHANCELLOR
        else f"{warband_colour(board)}: {', '.join(sites)}"
        for board, sites in by_board.items()
    ]
    if told.crown:
        empty = listed((_site(slot, scene) for slot in told.empty), "no site")
        parts.append(f"{told.crown}'s Bandit Crown: {empty}")
    return "; ".join(parts) or "no site"


def value(decision: Decision, scene: Scene | None) -> str:
    """`decision` has passed the gate."""
    topic, answer = decision.topic, decision.answer
    rule = " (house rule)" if decision.house_rule else ""
    match answer:
        case Build(slot, card):
            edifice = EDIFICE_OF[SUIT[card]] if card in SUIT else "an edifice"
            return (
                f"{edifice} at {_site(slot, scene)}{f', for {card}' if known(card) else ''}{rule}"
            )
        case Repair(slot, card):
            return f"{INTACT_OF[card]} repaired at {_site(slot, scene)}{rule}"
        case MapTold():
            return _ruled(answer, scene)
        case TwoVisions():
            return "two at once"
        case Draw():
            return "had the six" if answer is Draw.ADD else "healed"
        case bool():
            return "yes" if answer else "no"
        case None:
            return NONE_MEANS.get(topic, "none")
        case str() if topic is topics.PACK_ADDED:
            return PACKS[answer]
        case tuple():
            return _several(topic, answer, scene) + rule
    return f"{EDIFICE_OF[answer] if topic is topics.BUILD_SUIT else answer}{rule}"


def _several(topic: Topic, answer: tuple[object, ...], scene: Scene | None) -> str:
    items = [str(each) for each in answer]
    if topic is topics.WAYS:
        ways = tuple(map(Way, items))
        return WAYS_TO_WIN.get(ways) or listed(way.title() for way in ways)
    if topic in OF_SLOTS:
        return ", ".join(_site(int(each), scene) for each in items) or "none"
    if not answer:
        unsaid = topic in (topics.PLAYERS, topics.MAP, topics.REBUILD, topics.ADDED, topics.REMOVED)
        return NOT_GIVEN if unsaid else "nobody" if topic is topics.OFFER else "none"
    if isinstance(answer[0], Ruler):
        return _ruled(MapTold(tuple(each for each in answer if isinstance(each, Ruler))), scene)
    return ", ".join(items) if isinstance(answer[0], int | Board) else pile_label(items)


def fact(question: Question, scene: Scene) -> str:
    """As the record has it."""
    if question.topic in (topics.IN_DECK, topics.IN_DISPOSSESSED):
        return "name one"
    if question.topic in NOT_RECORDED and not question.default:
        return NOT_GIVEN
    if isinstance(question, Count):
        return ", ".join(map(str, question.default)) or "not known"
    if question.topic is topics.SITE_NAME:
        return f"{site_name(scene.map[question.slot - 1])}, at {place_name(question.slot)}"
    return value(question.decision(question.default), scene)
