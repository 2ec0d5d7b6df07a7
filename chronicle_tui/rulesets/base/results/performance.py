"""A whole Chronicle from a result file, by the same decisions that the screens make."""

from collections.abc import Iterator, Mapping

from attrs import evolve, field

from chronicle_tui.core import chronicle
from chronicle_tui.core.decisions import Decision
from chronicle_tui.core.events import Warned
from chronicle_tui.core.game import Story
from chronicle_tui.core.oath.cards import (
    CONSPIRACY,
    GRAND_SCEPTER,
    SOME_OF,
    Card,
    Cards,
    Kind,
    known,
)
from chronicle_tui.core.oath.piles import without
from chronicle_tui.core.oath.terms import SLOTS, Board, Numbers, Oath, Suit, Way, boards
from chronicle_tui.core.questions import PickOne, Question
from chronicle_tui.core.refusal import Refusal
from chronicle_tui.core.topics import TwoVisions
from chronicle_tui.core.values import frozen
from chronicle_tui.formats.result_cards import BY_SUIT
from chronicle_tui.rulesets.base import oddities, order, topics
from chronicle_tui.rulesets.base.answers import Construction, Draw, Ruler
from chronicle_tui.rulesets.base.cards import BANDIT_CROWN, INTACT_OF, KIND, descriptions, piece
from chronicle_tui.rulesets.base.state import State
from chronicle_tui.rulesets.base.steps import (
    facts,
    ruled_sites,
    s1_vow_oath,
    s3_edifices,
    s4_add_six_cards,
    trades,
    whole_map,
)

# Neither names a card, and neither depends on a hidden one.
DISTURBED_DECK = (
    "deck_left finds step 5's pool only if no card's power changed the deck's order or the "
    "Dispossessed. If none did, give undisturbed = true. Otherwise give discards."
)
RESHUFFLED = "Tabletop Simulator reshuffles a first game, so give discards for one played there."
TRADED = (
    "A card's power may have traded with the Dispossessed. If none did, give undisturbed = true. "
    "Otherwise give dispossessed."
)
RELIC_GIVEN = (
    "Citizens were made in play, and an offer of Citizenship takes a relic from the Reliquary. "
    "Give reliquary: what is left in it. If none left it, give undisturbed = true."
)
OATH_CHANGED = (
    "A card's power may have changed the oath, and the winner can't vow the one that stood last. "
    "Give that one as oath_at_end."
)
CHOICES = (topics.VISION, topics.OATH, topics.SUIT, topics.HEAL_SUIT)


@frozen
class SiteResult:
    ruler: Board | None = None
    cards: Cards | None = None
    relics: Cards | None = None
    name: Card | None = None
    faceup: bool | None = None


@frozen
class Result:
    """The table at the end of a game, and the winner's decisions. None is "left out"."""

    winner: Board
    won_by: tuple[Way, ...]
    vision: Cards = ()
    players: tuple[Board, ...] | None = None
    citizens: tuple[Board, ...] | None = None
    bandit_crown: Board | None = None
    oath_at_end: Oath | None = None
    oath: Oath | None = None
    new_citizens: tuple[Board, ...] = ()
    build: Card | None = None
    repair: Card | None = None
    advisers: Cards = ()
    facedown_advisers: Cards = ()
    suit: Suit | None = None
    heal_suit: Suit | None = None
    healed: bool | None = None
    heal_count: int | None = None
    relics: Cards = ()
    reliquary: Cards | None = None
    discards: Cards | None = None
    deck_left: int | None = None
    undisturbed: bool | None = None
    dispossessed: Cards | None = None
    sites: Mapping[int, SiteResult] = field(factory=dict)
    story: Story = Story()

    def placed(self) -> Iterator[tuple[str, Card]]:
        """Each card that the file puts somewhere, with the key that does."""
        keys = ("advisers", "facedown_advisers", "relics", "reliquary", "discards", "dispossessed")
        yield from ((key, card) for key in keys for card in getattr(self, key) or ())
        if self.bandit_crown and (self.bandit_crown, True) != (self.winner, self.crown_listed):
            yield "bandit_crown", BANDIT_CROWN
        for slot, site in self.sites.items():
            named = (*(site.cards or ()), *(site.relics or ()), *filter(None, [site.name]))
            yield from ((f"sites.{slot}", card) for card in named)

    @property
    def crown_listed(self) -> bool:
        return BANDIT_CROWN in self.relics


def perform(state: State, result: Result) -> State:
    _refuse_contradictions(result)
    for key, card in (*result.placed(), ("build", result.build or "")):
        if absent := state.world.catalogue.why_absent(card):
            raise Refusal(f"{key}: {absent}. {BY_SUIT}")
    while state.step == order.END:
        state = _answer(state, result)
    state = state.warn(*_doubts(state, result))
    for key, decision in _facts(state, result):
        state = _decide(state, key, decision)
    doubted = (_disturbance(state, result), RELIC_GIVEN if _reliquary_untold(state, result) else "")
    unvouched = "" if result.undisturbed else " ".join(filter(None, doubted))
    rulers = ruled_sites.warbands(state)
    empty = (n for n, site in state.world.sites() if site.faceup and n not in rulers)
    state = _decide(state, "sites", Decision(topics.EMPTY, tuple(empty)))
    _check_oath_at_end(state, result)
    if result.new_citizens and not state.exile_won:
        raise Refusal("new_citizens: Citizenship is offered only after an Exile's win.")
    if (result.build or result.repair) and state.exile_won:
        raise Refusal(f"{'build' if result.build else 'repair'}: {s3_edifices.ONLY_IMPERIALS}")
    while (question := chronicle.ask(state)) is not None:
        if question.topic is topics.DRAW:
            state = _before_drawing(state, result)
        state = _answer(state, result)
    if unvouched:
        raise Refusal(unvouched)
    return state


def _disturbance(state: State, result: Result) -> str:
    """Why the file must say that no card's power spoiled what it leaves to the record."""
    counted = result.discards is None and not state.world.table_deals
    if counted and result.deck_left:  # an empty deck has no order
        return f"{DISTURBED_DECK} {RESHUFFLED}" if state.start.game == 1 else DISTURBED_DECK
    # With a count, nobody has named the losers' advisers.
    possible = counted or facts.in_sight(state, "trades")
    return TRADED if possible and trades.matter(state) else ""


def _reliquary_untold(state: State, result: Result) -> bool:
    made = set(result.citizens or ()) - set(state.start.citizens)
    return bool(made) and result.reliquary is None and not state.world.table_deals


def _check_oath_at_end(state: State, result: Result) -> None:
    if not s1_vow_oath.may_have_changed(state):
        if result.oath_at_end not in (None, state.world.oath):
            raise Refusal("oath_at_end: no card that can change the oath was in this world.")
    elif result.oath_at_end is None:
        barred = result.oath is state.world.oath and not state.forcing_vision
        if barred or facts.in_sight(state, "changes-oath"):
            raise Refusal(OATH_CHANGED)


def _decide(state: State, key: str, decision: Decision) -> State:
    try:
        return chronicle.decide(state, decision).state
    except Refusal as refusal:
        raise Refusal(f"{key}: {refusal}") from None


def _refuse_contradictions(result: Result) -> None:
    where: dict[Card, str] = {}
    for key, card in result.placed():
        if known(card) and card != GRAND_SCEPTER and KIND[card] is not Kind.VISION:
            if piece(card) in where:
                raise Refusal(f"{card} is in two places: {where[piece(card)]} and {key}.")
            where[piece(card)] = key
    if result.build and result.repair:
        raise Refusal("The winner may build or repair, not both: leave out build or repair.")
    for slot, site in result.sites.items():
        if site.faceup is False and (site.ruler or site.cards):
            raise Refusal(f"sites.{slot}: a facedown site has no ruler and no cards.")
    acting = {f"sites.{slot}.ruler": site.ruler for slot, site in result.sites.items()}
    for key, board in (acting | {"bandit_crown": result.bandit_crown}).items():
        if board and result.players and board not in (*result.players, Board.CHANCELLOR):
            raise Refusal(f"{key}: {board} is not among the players.")


def _doubts(state: State, result: Result) -> Iterator[Warned]:
    if result.players is not None and Board.CHANCELLOR not in result.players:
        yield oddities.NO_CHANCELLOR()
    if state.world.table_deals:
        return
    if state.start.game == 1 and result.deck_left and result.discards is None:
        yield oddities.FIRST_DECK_RESHUFFLED()
    if _reliquary_untold(state, result):
        yield oddities.RELIQUARY_UNTOLD()


def _facts(state: State, result: Result) -> Iterator[tuple[str, Decision]]:
    """What the file says of the table. Any card that it names leaves wherever the record had it."""
    citizens = state.start.citizens if result.citizens is None else result.citizens
    yield "citizens", Decision(topics.CITIZENS, citizens)
    if result.players is not None:
        yield "players", Decision(topics.PLAYERS, boards((*result.players, Board.CHANCELLOR)))
    if result.dispossessed is not None:
        if not state.world.counted:
            counts = (len(state.world.denizens), len(result.dispossessed))
            yield "dispossessed", Decision(topics.PILE_COUNTS, counts)
        yield "dispossessed", Decision(topics.DISPOSSESSED, result.dispossessed)
    faceup = []
    for slot in SLOTS:
        site, key = result.sites.get(slot, SiteResult()), f"sites.{slot}"
        implied = state.world.site(slot).faceup or bool(site.ruler or site.cards)
        if implied if site.faceup is None else site.faceup:
            faceup.append(slot)
        if site.name:
            yield key, Decision(topics.SITE_NAME, (site.name,), slot)
        if site.cards is not None:
            yield key, Decision(topics.SITE, site.cards, slot)
        if site.relics is not None:
            yield key, Decision(topics.SITE_RELICS, site.relics, slot)
    yield "sites", Decision(topics.FACEUP, tuple(faceup))
    rulers = (Ruler(slot, site.ruler) for slot, site in sorted(result.sites.items()) if site.ruler)
    yield "sites", Decision(topics.RULERS, tuple(rulers))
    holder = result.bandit_crown or (result.winner if result.crown_listed else None)
    yield "bandit_crown", Decision(topics.CROWN, holder)
    for key, topic in (
        ("advisers", topics.ADVISERS),
        ("facedown_advisers", topics.FACEDOWN_ADVISERS),
        ("discards", topics.DISCARDS),
        ("relics", topics.RELICS),
        ("reliquary", topics.RELIQUARY),
    ):
        if (cards := getattr(result, key)) is not None:
            yield key, Decision(topic, cards)


def _before_drawing(state: State, result: Result) -> State:
    """Check the keys that step 4 had no need to ask for."""
    if result.suit and not state.answer(topics.SUIT):
        state = _decide(state, "suit", Decision(topics.SUIT, result.suit))
    short = bool(s4_add_six_cards.archive_short(state))
    heals = short if result.healed is None else result.healed
    if heals != short and not state.world.table_deals:
        must = (
            "lacks some of the six, so it must heal" if short else "has all six, so it can't heal"
        )
        raise Refusal(f"healed: the Archive {must}.")
    if result.heal_suit and not heals:
        return state.warn(oddities.NO_HEALING())
    if result.heal_suit:
        try:
            choice = s4_add_six_cards.heal_suit_choice(state)
            choice.check(Decision(topics.HEAL_SUIT, result.heal_suit))
        except Refusal as refusal:
            raise Refusal(f"heal_suit: {refusal}") from None
    return state


def _answer(state: State, result: Result) -> State:
    question = chronicle.ask(state)
    assert question is not None
    key, answer = _said(state, result, question)
    if answer is None:
        _refuse_if_required(key, question)
        answer = question.default
    return _decide(state, key, question.decision(answer))


def _refuse_if_required(key: str, question: Question) -> None:
    if question.topic is topics.DECK_LEFT:
        raise Refusal("When the app deals, step 5 needs discards, or deck_left with players.")
    if question.topic is topics.BUILD_SUIT:
        raise Refusal("build: give the denizen's suit or name.")
    if question.topic in CHOICES and isinstance(question, PickOne) and question.default:
        legal = [o.label for o in question.options if not o.why_not and o.value != TwoVisions()]
        if len(legal) > 1:
            raise Refusal(f"{key} is required here: one of {', '.join(legal)}.")


def _said(state: State, result: Result, question: Question) -> tuple[str, object]:
    """The key that answers a question, and its answer, which is None if the file has none."""

    def number(count: int | None) -> Numbers | None:
        return None if count is None else (count,)

    match question.topic:
        case topics.WINNER:
            return "winner", result.winner
        case topics.WAYS:
            return "won_by", tuple(way for way in Way if way in result.won_by)
        case topics.VISION:
            visions = without(dict.fromkeys(result.vision), [CONSPIRACY]) or result.vision
            return "vision", TwoVisions() if len(visions) > 1 else next(iter(visions), None)
        case topics.PLAYERS:
            return "players", ()
        case topics.MAP_CARDS:
            told = whole_map.told_so_far(state)
            return "sites", evolve(told, sites=())
        case topics.OATH_AT_END if result.oath_at_end is not state.world.oath:
            return "oath_at_end", result.oath_at_end
        case topics.OATH:
            return "oath", result.oath
        case topics.OFFER:
            return "new_citizens", result.new_citizens
        case topics.BUILD:
            return "repair" if result.repair else "build", _work(state, result)
        case topics.BUILD_SUIT:
            return "build", next((s for s in Suit if result.build == SOME_OF[s]), None)
        case topics.SUIT:
            return "suit", result.suit
        case topics.DRAW if state.world.table_deals and result.healed is not None:
            return "healed", Draw.HEAL if result.healed else Draw.ADD
        case topics.HEAL_SUIT:
            return "heal_suit", result.heal_suit
        case topics.HEAL_COUNT:
            return "heal_count", number(result.heal_count)
        case topics.UNDISTURBED:
            return "undisturbed", True  # or else the whole file is refused
        case topics.DECK_LEFT:
            return "deck_left", number(result.deck_left)
    return question.topic.name, None


def _work(state: State, result: Result) -> Construction | None:
    wanted = result.build or result.repair
    if wanted is None:
        return None
    cards = {o: o.value.card for o in s3_edifices.choice(state).options if o.value}
    if result.repair:
        fits = [
            o for o, card in cards.items() if card in INTACT_OF and piece(card) == piece(wanted)
        ]
    else:
        fits = [o for o, card in cards.items() if wanted in descriptions(card)]
        if not known(wanted) and not any(not option.why_not for option in fits):
            fits += [o for o, card in cards.items() if card in descriptions(wanted)]
    legal = [option for option in fits if not option.why_not]
    if len(legal) > 1:
        raise Refusal(
            "build: more than one denizen fits. Name the one to replace, at its site too."
        )
    if not fits:
        missing = "repair: no such ruin" if result.repair else "build: no such denizen"
        raise Refusal(f"{missing} as {wanted.lstrip('?')} stands at a site that the winner rules.")
    return (legal or fits)[0].value
