"""Step 4. Add three, two and one cards from the Archive, or heal it if it lacks any of them."""

from collections import Counter
from collections.abc import Iterator

from chronicle_tui.core.events import Warned
from chronicle_tui.core.oath.cards import SOME_DENIZEN, SOME_OF, Cards, Kind
from chronicle_tui.core.oath.piles import most_held
from chronicle_tui.core.oath.terms import Suit
from chronicle_tui.core.questions import (
    Confirm,
    Count,
    NameCards,
    Option,
    PickOne,
    Question,
    first_legal,
    if_several,
)
from chronicle_tui.core.refusal import Refusal
from chronicle_tui.core.ruleset import Step
from chronicle_tui.rulesets.base import oddities, topics
from chronicle_tui.rulesets.base.answers import Draw
from chronicle_tui.rulesets.base.cards import MARRIAGE, PLEDGE_TO_DISCORD, SUIT, blanked, by_suit
from chronicle_tui.rulesets.base.dealing import draw
from chronicle_tui.rulesets.base.events import ArchiveHealed, CardsAdded
from chronicle_tui.rulesets.base.state import Pile, State
from chronicle_tui.rulesets.base.steps import facts, trades

SIX = 6


def questions(state: State) -> Iterator[Question]:
    table = state.world.table_deals
    if not table:
        yield advisers(state)
        yield facedown_advisers(state)
    # Step 5 asks about trades that nobody saw, but a healing needs them first.
    may_heal = not table and any(_lacks(state, suit) for suit in adviser_suits(state))
    yield from trades.questions(state, unseen=may_heal)
    if len(adviser_suits(state)) > 1 or state.answer(topics.SUIT):
        yield suit_choice(state)
    yield (
        _add_or_heal(state)
        if table
        else Confirm(topics.DRAW, "Add the cards.", default=None, acts=True)
    )
    if _heals(state):
        yield from _healing_questions(state)
    if table and state.world.tracked:
        yield _names(state)


def perform(state: State) -> State:
    return _heal(state) if _heals(state) else _add(state)


def three_two_one(suit: Suit) -> dict[Suit, int]:
    return {suit: 3, suit.next: 2, suit.next.next: 1}


def running_short(stacks: dict[Suit, int], suit: Suit) -> dict[Suit, int]:
    """The stacks of the Archive that this draw would leave too small to give three."""
    left = {s: max(0, stacks[s] - due) for s, due in three_two_one(suit).items() if s in stacks}
    return {s: count for s, count in left.items() if count < 3}


def adviser_suits(state: State) -> tuple[Suit, ...]:
    """The suits that the winner may pick. Marriage counts twice, facedown cards not."""
    held = state.pile(Pile.ADVISERS)
    if PLEDGE_TO_DISCORD in held:  # which makes them all Discord
        return (Suit.DISCORD,)
    if SOME_DENIZEN in held:
        return tuple(Suit)
    return most_held(by_suit(held) + Counter({Suit.HEARTH: held.count(MARRIAGE)}))


def tied(state: State) -> tuple[Suit, ...]:
    """The suits that the winner has yet to pick among."""
    suits = adviser_suits(state)
    return suits if len(suits) > 1 and not state.answer(topics.SUIT) else ()


def winners_suit(state: State) -> Suit:
    return state.picked(topics.SUIT) or adviser_suits(state)[0]


def archive_short(state: State) -> bool | None:
    """Whether the Archive lacks any of the six. None where the record can't tell."""
    if not _lacks(state, winners_suit(state)):
        return False
    return None if SOME_DENIZEN in state.world.archive else True


def _lacks(state: State, suit: Suit) -> bool:
    held = by_suit(state.world.archive)
    return any(held[each] < count for each, count in three_two_one(suit).items())


def _heals(state: State) -> bool:
    told = state.picked(topics.DRAW)
    return told is Draw.HEAL if told else bool(archive_short(state))


def _add(state: State) -> State:
    if archive_short(state):
        state = _recount(state, oddities.ARCHIVE_HAD_THEM())
    added: Cards = ()
    for suit, count in three_two_one(winners_suit(state)).items():
        seen = tuple(card for card in state.said(topics.ADDED) if SUIT.get(card) is suit)
        state, cards = draw(state, Pile.ARCHIVE, SOME_OF[suit], count, "add", seen[:count])
        added += cards
    return state.add(Pile.SAFE, added).log(CardsAdded(winners_suit(state), added))


def _heal(state: State) -> State:
    if archive_short(state) is False:
        state = _recount(state, oddities.ARCHIVE_LACKED_THEM())
    source = Pile.DISPOSSESSED if state.world.counted else Pile.ARCHIVE
    suit, largest = _heal_suit(state), _largest(state)
    (count,) = state.said(topics.HEAL_COUNT) or (SIX,)
    if largest and suit:
        # Ruling: if the largest suit has fewer than six cards, all are added.
        count = min(SIX, by_suit(state.world.dispossessed)[suit])
    like = SOME_OF[suit] if suit else SOME_DENIZEN
    state, added = draw(state, source, like, count, "heal", state.said(topics.ADDED)[:count])
    state = state.pour(Pile.ARCHIVE, Pile.DISPOSSESSED).with_world(counted=True)
    return state.add(Pile.SAFE, added).log(ArchiveHealed(winners_suit(state), suit, added))


def _recount(state: State, why: Warned) -> State:
    return state.warn(why).with_pile(Pile.ARCHIVE, blanked(state.world.archive))


def _largest(state: State) -> tuple[Suit, ...] | None:
    """The largest suits among the Dispossessed. None where the record can't tell."""
    if not state.world.counted or SOME_DENIZEN in state.world.dispossessed:
        return None
    return most_held(by_suit(state.world.dispossessed)) if state.world.dispossessed else ()


def _heal_suit(state: State) -> Suit | None:
    if told := state.answer(topics.HEAL_SUIT):
        return told.answer
    return next(iter(_largest(state) or ()), None)


def advisers(state: State) -> NameCards:
    prompt = "Which faceup advisers does the winner have?"
    kinds = (Kind.DENIZEN, Kind.VISION)
    hint = "They decide the suit, and are safe in step 5."
    return facts.cards_in(state, topics.ADVISERS, Pile.ADVISERS, prompt, kinds, hint=hint)


def facedown_advisers(state: State) -> NameCards:
    prompt = "Which facedown advisers does the winner have?"
    kinds, pile = (Kind.DENIZEN, Kind.VISION), Pile.FACEDOWN_ADVISERS
    hint = "They have no suit, but are safe in step 5."
    return facts.cards_in(state, topics.FACEDOWN_ADVISERS, pile, prompt, kinds, hint=hint)


def suit_choice(state: State) -> PickOne[Suit]:
    legal = adviser_suits(state)
    why_not = f"The winner's advisers decide the suit, and most of them are {' or '.join(legal)}."
    options = tuple(Option(s, s, "" if s in legal else why_not, bendable=True) for s in Suit)
    if state.answer(topics.ADVISERS) and SOME_DENIZEN not in state.pile(Pile.ADVISERS):
        return PickOne(
            topics.SUIT,
            "The winner picks the suit.",
            options,
            default=legal[0],
            unsure=if_several(options),
            hint=f"Among their advisers, {' and '.join(legal)} tie." if 1 < len(legal) < 6 else "",
        )
    prompt = "Which suit is most common among the winner's advisers?"
    hint = "Faceup only; Marriage is two Hearth. On a tie, or with none, the winner picks."
    if PLEDGE_TO_DISCORD not in state.world.catalogue.absent:
        hint += f" {PLEDGE_TO_DISCORD} makes them all Discord."
    return PickOne(
        topics.SUIT, prompt, options, default=legal[0], unsure=if_several(options), hint=hint
    )


def _add_or_heal(state: State) -> PickOne[Draw | None]:
    short = archive_short(state)
    three, two, one = (f"{n} {suit}" for suit, n in three_two_one(winners_suit(state)).items())
    add = "Yes, though the record says not" if short else "Yes: add them"
    heal = "No, though the record says so" if short is False else "No: heal it"
    return PickOne(
        topics.DRAW,
        f"Does the Archive have {three}, {two} and {one}?",
        (Option(Draw.ADD, add), Option(Draw.HEAL, heal)),
        default=Draw.HEAL if short else Draw.ADD,
        hint="Look before any card moves.",
        unforeseen=short is None,
        acts=True,
    )


def heal_suit_choice(state: State) -> PickOne[Suit | None]:
    largest = _largest(state)
    options: tuple[Option[Suit | None], ...]
    if largest is None:
        options = tuple(Option(suit, suit or "Don't record it") for suit in (*Suit, None))
        return PickOne(topics.HEAL_SUIT, "Which suit was the largest?", options, default=None)
    why_not = "Healing takes the largest suit among the Dispossessed."
    options = tuple(Option(s, s, "" if s in largest else why_not, bendable=True) for s in Suit)
    prompt = "The winner picks among the largest suits."
    return PickOne(
        topics.HEAL_SUIT, prompt, options, default=first_legal(options), unsure=if_several(options)
    )


def _healing_questions(state: State) -> Iterator[Question]:
    largest = _largest(state)
    if largest is None or len(largest) > 1 or state.answer(topics.HEAL_SUIT):
        yield heal_suit_choice(state)
    # Among more than thirty cards of six suits, the largest suit must have six.
    if largest is None and len(state.world.dispossessed) <= 30:
        prompt = "How many cards went into the world deck?"
        yield Count(
            topics.HEAL_COUNT, prompt, ("Cards added",), default=(SIX,), most=SIX, unforeseen=True
        )


def _names(state: State) -> NameCards:
    def record(state: State, cards: Cards) -> State:
        suit = _heal_suit(state)
        due = three_two_one(winners_suit(state))
        if _heals(state):
            due = {suit: SIX} if suit else dict.fromkeys(Suit, SIX)
        if too_many := by_suit(cards) - Counter(due):
            extra = next(iter(too_many))
            raise Refusal(f"This step adds {due.get(extra, 'no')} {extra} cards.")
        return state

    prompt = "Name the cards you added."
    return NameCards(
        topics.ADDED,
        prompt,
        state.world.catalogue,
        default=(),
        accepts=(Kind.DENIZEN,),
        hidden=True,
        most=SIX,
        unforeseen=True,
        record=record,
    )


RULE = (
    "The winner's commonest adviser suit brings 3 new cards from the Archive, the next suit on "
    "the wheel 2, and the one after that 1. The winner settles a tie, and with no advisers "
    "picks freely.",
    "The wheel: Discord, Arcane, Order, Hearth, Beast, Nomad, and round again.",
    "If even one of the six is lacking, the Archive heals instead: six cards of the largest "
    "Dispossessed suit join the deck, and the other Dispossessed rejoin the Archive.",
    "Facedown advisers count for no suit, and Marriage for two Hearth. Ruling: every other "
    "card counts as printed.",
    "Ruling: in healing the winner settles a tie, and a suit of fewer than six goes in whole.",
)
STEP = Step("Add Six Cards", "Add", RULE, questions, perform, hands="Cards")
