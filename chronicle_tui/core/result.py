"""A whole Chronicle from a result file, by the same decisions that the screens make."""

from collections.abc import Iterator, Mapping

from attrs import field, frozen

from chronicle_tui.core import chronicle
from chronicle_tui.core.engine.decisions import Decision, Topic, Values
from chronicle_tui.core.engine.questions import Question
from chronicle_tui.core.engine.state import State
from chronicle_tui.core.pieces.cards import (
    BANDIT_CROWN,
    GRAND_SCEPTER,
    INTACT_OF,
    KIND,
    Card,
    Cards,
    Kind,
    known,
    piece,
)
from chronicle_tui.core.pieces.piles import descriptions, without
from chronicle_tui.core.pieces.terms import SLOTS, Board, Oath, Refusal, Suit, Way, boards
from chronicle_tui.core.record.game import Story
from chronicle_tui.core.steps import ruled_sites, s3_edifices, s4_add_six_cards
from chronicle_tui.core.steps.s0_end_of_game import TWO_VISIONS

DISTURB_THE_DECK = ("Oracle", "Cracked Horn")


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
    while state.step == 0:
        state = _answer(state, result)
    state = state.warn(*_doubts(state, result))
    for key, decision in _facts(state, result):
        state = _decide(state, key, decision)
    rulers = ruled_sites.warbands(state)
    empty = (str(n) for n, site in state.world.sites() if site.faceup and n not in rulers)
    state = _decide(state, "sites", Decision(Topic.EMPTY, tuple(empty)))
    if result.new_citizens and not state.exile_won:
        raise Refusal("new_citizens: Citizenship is offered only after an Exile's win.")
    if (result.build or result.repair) and state.exile_won:
        raise Refusal(f"{'build' if result.build else 'repair'}: {s3_edifices.ONLY_IMPERIALS}")
    while (question := chronicle.ask(state)) is not None:
        if question.topic is Topic.DRAW:
            state = _before_drawing(state, result)
        state = _answer(state, result)
    return state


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


def _doubts(state: State, result: Result) -> Iterator[str]:
    if result.players is not None and Board.CHANCELLOR not in result.players:
        yield "players leaves out the Chancellor, who is in every game and has been counted."
    if state.world.table_deals:
        return
    if result.deck_left is not None and result.discards is None:
        named = {card for _, card in result.placed()}
        for card in sorted(named.intersection(DISTURB_THE_DECK)):
            yield f"{card} can disturb the deck's order, so deck_left may give the wrong pool."
    if result.reliquary is None and set(result.citizens or ()) - set(state.start.citizens):
        yield "Citizens were made in play, so relics probably left the Reliquary: give reliquary."


def _facts(state: State, result: Result) -> Iterator[tuple[str, Decision]]:
    """What the file says of the table. Any card that it names leaves wherever the record had it."""
    citizens = state.start.citizens if result.citizens is None else result.citizens
    yield "citizens", Decision(Topic.CITIZENS, citizens)
    if result.players is not None:
        yield "players", Decision(Topic.PLAYERS, boards((*result.players, Board.CHANCELLOR)))
    if result.dispossessed is not None:
        if not state.world.counted:
            counts = (str(len(state.world.denizens)), str(len(result.dispossessed)))
            yield "dispossessed", Decision(Topic.PILE_COUNTS, counts)
        yield "dispossessed", Decision(Topic.DISPOSSESSED, result.dispossessed)
    faceup = []
    for slot in SLOTS:
        site, key = result.sites.get(slot, SiteResult()), f"sites.{slot}"
        implied = state.world.site(slot).faceup or bool(site.ruler or site.cards)
        if implied if site.faceup is None else site.faceup:
            faceup.append(str(slot))
        if site.name:
            yield key, Decision(Topic.SITE_NAME, (site.name,), slot)
        if site.cards is not None:
            yield key, Decision(Topic.SITE, site.cards, slot)
        if site.relics is not None:
            yield key, Decision(Topic.SITE_RELICS, site.relics, slot)
    yield "sites", Decision(Topic.FACEUP, tuple(faceup))
    rulers = (f"{slot}:{site.ruler}" for slot, site in sorted(result.sites.items()) if site.ruler)
    yield "sites", Decision(Topic.RULERS, tuple(rulers))
    holder = result.bandit_crown or (result.winner if result.crown_listed else ruled_sites.NOBODY)
    yield "bandit_crown", Decision(Topic.CROWN, (holder,))
    for key, topic in (
        ("advisers", Topic.ADVISERS),
        ("facedown_advisers", Topic.FACEDOWN_ADVISERS),
        ("discards", Topic.DISCARDS),
        ("relics", Topic.RELICS),
        ("reliquary", Topic.RELIQUARY),
    ):
        if (cards := getattr(result, key)) is not None:
            yield key, Decision(topic, cards)


def _before_drawing(state: State, result: Result) -> State:
    """Check the keys that step 4 had no need to ask for."""
    if result.suit and not state.answer(Topic.SUIT):
        state = _decide(state, "suit", Decision(Topic.SUIT, (result.suit,)))
    short = bool(s4_add_six_cards.archive_short(state))
    heals = short if result.healed is None else result.healed
    if heals != short and not state.world.table_deals:
        must = (
            "lacks some of the six, so it must heal" if short else "has all six, so it can't heal"
        )
        raise Refusal(f"healed: the Archive {must}.")
    if result.heal_suit and not heals:
        return state.warn("heal_suit was not needed, because the Archive did not heal.")
    if result.heal_suit:
        try:
            choice = s4_add_six_cards.heal_suit_choice(state)
            choice.check(Decision(Topic.HEAL_SUIT, (result.heal_suit,)))
        except Refusal as refusal:
            raise Refusal(f"heal_suit: {refusal}") from None
    return state


def _answer(state: State, result: Result) -> State:
    question = chronicle.ask(state)
    assert question is not None
    key, values = _said(state, result, question)
    if values is None:
        legal = [option.value for option in question.options if not option.why_not]
        if question.topic in (Topic.VISION, Topic.OATH, Topic.SUIT, Topic.HEAL_SUIT):
            if len(legal) > 1 and not question.default:
                legal = [value for value in legal if value != TWO_VISIONS]
                raise Refusal(f"{key} is required here: one of {', '.join(legal)}.")
        elif question.topic is Topic.DECK_LEFT:
            raise Refusal("When the app deals, step 5 needs discards, or deck_left with players.")
        elif question.topic is Topic.BUILD_SUIT:
            raise Refusal("build: give the denizen's suit or name.")
        values = chronicle.default_answer(question).values
    return _decide(state, key, Decision(question.topic, values, question.slot))


def _said(state: State, result: Result, question: Question) -> tuple[str, Values | None]:
    """The key that answers a question, and its values if the file has it."""

    def one(value: object) -> Values | None:
        return None if value is None else (str(value),)

    match question.topic:
        case Topic.WINNER:
            return "winner", (result.winner,)
        case Topic.WAYS:
            return "won_by", ("+".join(way for way in Way if way in result.won_by),)
        case Topic.VISION:
            visions = without(dict.fromkeys(result.vision), ["Conspiracy"]) or result.vision
            return "vision", (TWO_VISIONS,) if len(visions) > 1 else visions or None
        case Topic.PLAYERS:
            return "players", ()
        case Topic.OATH:
            return "oath", one(result.oath)
        case Topic.OFFER:
            return "new_citizens", result.new_citizens
        case Topic.BUILD:
            return "repair" if result.repair else "build", (_edifice_option(result, question),)
        case Topic.BUILD_SUIT:
            return "build", one(next((s for s in Suit if result.build == f"?{s}"), None))
        case Topic.SUIT:
            return "suit", one(result.suit)
        case Topic.DRAW if state.world.table_deals and result.healed is not None:
            return "healed", (s4_add_six_cards.HEAL if result.healed else s4_add_six_cards.ADD,)
        case Topic.HEAL_SUIT:
            return "heal_suit", one(result.heal_suit)
        case Topic.HEAL_COUNT:
            return "heal_count", one(result.heal_count)
        case Topic.DECK_LEFT:
            return "deck_left", one(result.deck_left)
    return question.topic, None


def _edifice_option(result: Result, question: Question) -> str:
    wanted = result.build or result.repair
    if wanted is None:
        return s3_edifices.NEITHER
    cards = {option: option.value.partition(":")[2] for option in question.options[1:]}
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
