"""The Sun: legacies are judged, the winner is crowned, and the tasks are shared out."""

from collections.abc import Iterator

from attrs import evolve

from chronicle_tui.core.decisions import Topic
from chronicle_tui.core.oath.cards import Card, Cards, Kind, known
from chronicle_tui.core.oath.terms import Board, Boards, boards
from chronicle_tui.core.questions import (
    Confirm,
    NameCards,
    Option,
    PickMany,
    PickOne,
    Question,
    first_legal,
    if_several,
)
from chronicle_tui.core.refusal import Refusal
from chronicle_tui.core.ruleset import Step
from chronicle_tui.rulesets.foundations import LINEAGES, cards, naming, order, topics
from chronicle_tui.rulesets.foundations.answers import NameRows, Pad, Rows
from chronicle_tui.rulesets.foundations.cards import ALTERED_BY, ALTERS, SIDES, Foundation, in_order
from chronicle_tui.rulesets.foundations.events import Crowned, Held, LegaciesJudged
from chronicle_tui.rulesets.foundations.state import State
from chronicle_tui.rulesets.foundations.world import Points, filled, own_scene

ASKED = tuple(card for card in cards.SPECIAL if card not in cards.WHILE_JUDGING)
# Whether these apply is the table's to say, so a name on the map doesn't tick them.
ONLY_IF = {
    cards.BLASTED_PASTURES: "at a site that is not the winner's",
    cards.RUINED_TEMPLE: "if the winner paid its secret",
    cards.HALL_OF_MINISTERS: "if the table rules that it shields an Exile's or the bandits' sites",
}


def judging(state: State) -> Iterator[Question]:
    yield _sites(state)
    prompt = "Which legacies are active now?"
    yield evolve(naming.legacy_rows(state, topics.LEGACIES, prompt, state.players), acts=True)
    yield _altered(state)
    yield _special(state)
    for card in cards.HELD:
        unnamed = not state.world.box.holder(card, state.players)
        if state.has(card) and (unnamed or card in cards.KEEP_A_RELIC):
            yield whose(state, card, state.world.box.holder(card, state.players))
    if state.has(cards.CHRONICLER):
        yield _chronicled(state)


def judge(state: State) -> State:
    before, told = own_scene(state.pages[order.END].scene).box, state.answer(topics.ALTERED)
    altered = told.answer if told else _likely_altered(state)
    state = state.with_box(altered=in_order(altered))
    was, now = (
        [Held(card, each.board) for each in box.lineages for card in each.active if known(card)]
        for box in (before, state.world.box)
    )
    special = (
        Held(card, state.holder(card) if card in cards.HELD else None)
        for card in ASKED
        if state.has(card)
    )
    points = zip(state.players, state.said(topics.CHRONICLED), strict=False)
    judged = LegaciesJudged(
        public_row=Foundation.AMBITIONS in before.altered,
        gained=tuple(each for each in now if each not in was),
        fell=tuple(each for each in was if each not in now),
        altered=tuple(each for each in state.world.box.altered if each not in before.altered),
        special=tuple(special),
        chronicled=tuple(Points(*each) for each in points if each[1]),
    )
    return state.log(judged)


def _sites(state: State) -> NameRows:
    def record(state: State, rows: Rows) -> State:
        for row in rows:
            state = naming.tell_site(state, row)
        return state

    slots = filled(state.world.map)
    return NameRows(
        topics.SITES,
        "Name the sites and their cards, or just press Enter.",
        tuple(naming.site_row(state, slot) for slot in slots),
        default=(),
        hint="With every card at the winner's sites, the app works out the score.",
        forced=not any(known(site.name) for site in state.start.kept),
        record=record,
    )


def _likely_altered(state: State) -> tuple[Foundation, ...]:
    """A legacy alters its foundation before it can fall. Ruling: one in the box does too."""
    was, box = state.start.box, state.world.box
    by_legacies = (each for card, each in ALTERS.items() if was.holder(card) or box.holder(card))
    return in_order((*box.altered, *by_legacies))


def foundation_options() -> tuple[Option[Foundation], ...]:
    return tuple(
        Option(each, f"{each:<3} {SIDES[each][1]}, by {ALTERED_BY[each]}") for each in Foundation
    )


def _altered(state: State) -> PickMany[Foundation]:
    return PickMany(
        topics.ALTERED,
        "Which foundations are altered now?",
        foundation_options(),
        default=_likely_altered(state),
    )


def _special(state: State) -> NameCards:
    def record(state: State, named: Cards) -> State:
        for card in named:
            if card not in cards.SPECIAL:
                raise Refusal(f"{card} changes no task.")
        return state

    active = (card for board in state.players for card in state.world.box.lineage(board).active)
    seen = {*active, *state.world.on_map}
    doubtful = [f"Add the {card} {when}." for card, when in ONLY_IF.items() if card in seen]
    default = tuple(card for card in ASKED if card in seen and card not in ONLY_IF)
    return NameCards(
        topics.SPECIAL,
        "Is any of these active with a player, or on the map? Type its name.",
        state.world.catalogue,
        accepts=(Kind.LEGACY, Kind.EDIFICE),
        default=default,
        hint=" ".join((*doubtful, f"The cards: {', '.join(sorted(ASKED))}.")),
        unsure=" ".join((*doubtful, "Or press Enter again.")) if doubtful else "",
        record=record,
    )


def whose(state: State, card: Card, named: Board | None) -> PickOne[Board | None]:
    options: list[Option[Board | None]] = [Option(board, board) for board in state.players]
    prompt, hint = f"Who has {card}?", ""
    if card in cards.KEEP_A_RELIC:
        options.append(Option(None, "Nobody"))
        prompt = f"Who keeps a relic by {card}?"
        hint = (
            "A winner's relics go to the Reliquary first, unless the table rules otherwise."
            if card == cards.HEIRLOOM
            else "Its site's ruler may. Our ruling: the Chancellor acts for an Imperial site."
        )
    too_late = card == cards.HEIRLOOM and named is state.winner
    return PickOne(
        topics.HOLDER[card],
        prompt,
        tuple(options),
        default=None if too_late else named or first_legal(options),
        unsure="" if named else if_several(options),
        hint=hint,
    )


def _chronicled(state: State) -> Pad:
    doubled = " The Ruined Temple doubles the winner's." * state.has(cards.RUINED_TEMPLE)
    return Pad(
        topics.CHRONICLED,
        "Chronicler may have everyone score legacies now. What does each score?",
        state.players,
        default=(0,) * len(state.players),
        hint="For each active legacy, 1 a card of its suit at sites that they rule. Our ruling: "
        f"every Imperial counts the Empire's.{doubled}",
    )


def crowning(state: State) -> Iterator[Question]:
    if state.winner is not state.world.chancellor:
        yield Confirm(topics.CROWN, "Crown the winner.", default=None, acts=True)
    hint = "If nobody holds it, the winner picks anyone."
    yield evolve(
        _task(state, topics.WORLD_TASK, "Who does the World? The People's Favor's holder."),
        hint=f"{hint} Whoever has both banners passes one task on.",
    )
    yield evolve(
        _task(state, topics.BEACON_TASK, "Who does the Beacon? The Darkest Secret's holder."),
        hint=hint,
    )


def _task(state: State, topic: Topic[Board], prompt: str) -> PickOne[Board]:
    def why_not(board: Board) -> str:
        if board not in state.players:
            return f"{board} is in the box."
        both = topic is topics.BEACON_TASK and board is state.picked(topics.WORLD_TASK)
        return f"{board} does the World. Whoever has both passes one on." if both else ""

    options = tuple(Option(board, board, why_not(board)) for board in LINEAGES)
    return PickOne(topic, prompt, options, default=first_legal(options), unsure=if_several(options))


def crown(state: State) -> State:
    winner, old, citizens = state.winner, state.world.chancellor, state.world.citizens
    imperials = boards(filter(None, (old, *citizens)))
    exiled: Boards = () if state.is_imperial(winner) else imperials
    stay = tuple(board for board in imperials if board is not winner and board not in exiled)
    tasks = state.picked(topics.WORLD_TASK), state.picked(topics.BEACON_TASK)
    state = lose_iron_hand(state)  # before its holder can be exiled
    state = lose_iron_hand(state.with_world(chancellor=winner, citizens=stay))
    return state.log(Crowned(winner, old, citizens, exiled, *tasks))


def lose_iron_hand(state: State) -> State:
    """It returns to the deck whenever its holder is Imperial."""
    holder = state.world.box.holder(cards.IRON_HAND, state.players)
    if not (holder and state.is_imperial(holder)):
        return state
    active = state.world.box.lineage(holder).active
    return state.with_lineage(holder, active=tuple(c for c in active if c != cards.IRON_HAND))


JUDGING = (
    "A legacy's goal is one of: the most sites, the Grand Scepter (the winner, if it is not in "
    "play), the People's Favor, the Darkest Secret, the highest relic, or the most cards of its "
    "suit at ruled sites and among faceup advisers. Read it from the card.",
    "Bandits never compete. Each Imperial counts all the Empire's sites. Imperials who tie only "
    "with each other all succeed, and one Exile in a tie spoils it for everyone. Our ruling: a "
    "count of zero meets nothing.",
    "First, Gatekeeper may take from another player one active legacy whose goal they meet. A "
    "winner who paid the Ruined Temple's secret gains every bandit site: by our ruling, now.",
    "Losing a legacy never turns a foundation back. A newly dormant legacy can wake later in this "
    "Chronicle, so keep it apart from one that stayed dormant at the Stone Baths.",
    "Our rulings: a legacy works only while it is active with somebody who played, from the moment "
    "that it wakes. Steadfast protects even as it falls. The Chancellor, or else the first player, "
    "orders powers that share a moment.",
)
CROWNING = (
    "The winner is the Chancellor. After a Citizen's win the old Chancellor is a Citizen. After "
    "an Exile's, all Imperials are Exiles, the Reliquary is discarded, and the winner's sites are "
    "the Empire.",
    "The winner does the Throne, the People's Favor's holder the World, and the Darkest Secret's "
    "holder the Beacon. Nobody does both of the last two.",
)
LEGACIES = Step("Legacies", "Legacies", JUDGING, judging, judge, "The Sun")
CROWN = Step("The Crown", "Crown", CROWNING, crowning, crown, "The Sun")
