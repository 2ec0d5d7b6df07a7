"""The box is the truth: questions that may be answered at any time, beside the open one."""

from collections.abc import Iterator

from attrs import evolve

from chronicle_tui.core.engine.dealing import fetch
from chronicle_tui.core.engine.decisions import Topic, Values
from chronicle_tui.core.engine.questions import Form, Option, Question, choices
from chronicle_tui.core.engine.state import Pile, State
from chronicle_tui.core.mending.reconstruct import dealt_by_app, unknowns
from chronicle_tui.core.pieces.audit import SUIT_SIZE, mended
from chronicle_tui.core.pieces.cards import (
    DENIZENS,
    SOME_DENIZEN,
    SOME_OF,
    SUIT,
    Cards,
    Kind,
    known,
    only,
)
from chronicle_tui.core.pieces.piles import blanked, by_suit
from chronicle_tui.core.pieces.terms import SLOTS, Dealer, Oath, Suit
from chronicle_tui.core.steps import (
    facts,
    ruled_sites,
    s1_vow_oath,
    s3_edifices,
    s4_add_six_cards,
    s5_remove_six_cards,
    s6_clean_up_relics,
)
from chronicle_tui.core.steps.s8_rebuild_deck import stacked


def available(state: State) -> Iterator[Question]:
    """Facts about the end of the game can be told until the step that uses them is done."""
    if state.step == 0 and state.turn > 0:
        return  # half-way through saying who won
    step, world = state.step, state.world
    yield from (facts.site(state, slot) for slot in SLOTS)
    yield from (_site_name(state, slot) for slot in SLOTS)
    yield from (_site_relics(state, slot) for slot in SLOTS)
    yield _faceup(state)
    yield facts.citizens(state)
    yield s1_vow_oath.amendment(state) if step > 1 else _current_oath(state)
    if step > 0:
        yield facts.players(state)
    if 0 < step <= 3:
        yield from (ruled_sites.rulers(state), ruled_sites.crown(state), ruled_sites.empty(state))
    if step == 3:
        yield s3_edifices.choice(state)
    if 0 < step <= 4:
        yield s4_add_six_cards.advisers(state)
        yield s4_add_six_cards.facedown_advisers(state)
    if step == 4:
        yield s4_add_six_cards.suit_choice(state)
    if 0 < step <= 5:
        yield s5_remove_six_cards.discards(state)
    if 0 < step <= 6:
        yield s6_clean_up_relics.winners_relics(state)
        yield s6_clean_up_relics.losers_relics(state)
        yield s6_clean_up_relics.reliquary(state)
    if world.counted:
        prompt, pile = "Name the Dispossessed.", Pile.DISPOSSESSED
        yield facts.cards_in(state, Topic.DISPOSSESSED, pile, prompt, (Kind.DENIZEN,), hidden=True)
        yield _seen_in(Topic.IN_DISPOSSESSED, Pile.DISPOSSESSED, "among the Dispossessed")
    yield _seen_in(Topic.IN_DECK, Pile.DECK, "in the world deck")
    if world.table_deals:
        yield from (_archive_counts(state), _pile_counts(state), _tracking(state))
    if step == 0 and not world.mapped:
        prompt = "Press Enter if the record now has every faceup site's cards."
        yield Question(Topic.MAPPED, Form.CONFIRM, prompt, record=_mapped)
    if step == 0:
        yield _dealer(state)
        yield Question(Topic.MEND, Form.CONFIRM, "Put every card in one place.", record=_mend)


def _site_name(state: State, slot: int) -> Question:
    def record(state: State, names: Values) -> State:
        return facts.name_site(state, slot, names[0]) if names else state

    site = state.world.site(slot)
    return Question(
        Topic.SITE_NAME,
        Form.CARDS,
        f"Which site is in slot {slot}?",
        default=(site.name,) if known(site.name) else (),
        slot=slot,
        accepts=(Kind.SITE,),
        unnamed=True,
        hidden=not site.faceup,
        most=1,
        record=record,
    )


def _site_relics(state: State, slot: int) -> Question:
    prompt = f"{facts.slot_label(state, slot)}: which relics are there?"
    topic, pile = Topic.SITE_RELICS, Pile.SITE_RELICS
    return facts.cards_in(state, topic, pile, prompt, (Kind.RELIC,), slot=slot, hidden=True)


def _faceup(state: State) -> Question:
    def record(state: State, slots: Values) -> State:
        for slot in SLOTS:
            state = state.with_site(slot, faceup=str(slot) in slots)
        return state

    default = tuple(str(slot) for slot, site in state.world.sites() if site.faceup)
    options = facts.slot_options(state, {})
    return Question(Topic.FACEUP, Form.MANY, "Which are faceup?", options, default, record=record)


def _mapped(state: State, _values: Values) -> State:
    return state.with_world(mapped=True)


def _current_oath(state: State) -> Question:
    def record(state: State, values: Values) -> State:
        return state.with_world(oath=Oath(values[0]))

    prompt, default = f"Which oath is game {state.world.game} under?", (state.world.oath,)
    return Question(Topic.CURRENT_OATH, Form.ONE, prompt, choices(Oath), default, record=record)


def _seen_in(topic: Topic, pile: Pile, where: str) -> Question:
    def record(state: State, cards: Values) -> State:
        for card in cards:
            if card not in state.pile(pile):
                state = fetch(state, card, pile).add(pile, [card])
        return state

    prompt = f"Name a denizen that is {where}."
    return Question(topic, Form.CARDS, prompt, accepts=(Kind.DENIZEN,), most=1, record=record)


def _archive_counts(state: State) -> Question:
    def record(state: State, numbers: Values) -> State:
        archive: Cards = ()
        for suit, number in zip(Suit, map(int, numbers), strict=True):
            stack = tuple(card for card in state.world.archive if SUIT.get(card) is suit)
            archive += stack if len(stack) == number else (SOME_OF[suit],) * number
        return _balance(state.with_pile(Pile.ARCHIVE, archive), Pile.DISPOSSESSED)

    held = by_suit(state.world.archive)
    default = () if SOME_DENIZEN in state.world.archive else tuple(str(held[s]) for s in Suit)
    return Question(
        Topic.ARCHIVE_COUNTS,
        Form.NUMBERS,
        "How many of each suit are in the Archive?",
        choices(Suit),
        default,
        most=SUIT_SIZE,
        record=record,
    )


def _pile_counts(state: State) -> Question:
    # Advisers and cards on their way to the deck are in play too, though in piles of their own.
    aside = len(only(Kind.DENIZEN, (card for pile in state.aside.values() for card in pile)))

    def record(state: State, numbers: Values) -> State:
        state = _resize(state, Pile.DECK, int(numbers[0]) - aside)
        return _balance(_resize(state, Pile.DISPOSSESSED, int(numbers[1])), Pile.ARCHIVE)

    off_map = len(only(Kind.DENIZEN, state.world.deck)) + aside
    dispossessed = str(len(state.world.dispossessed)) if state.world.counted else ""
    return Question(
        Topic.PILE_COUNTS,
        Form.NUMBERS,
        "How many denizens are there?",
        choices(["In play but off the map, without Visions", "Among the Dispossessed"]),
        (str(off_map), dispossessed),
        record=record,
    )


def _resize(state: State, pile: Pile, size: int) -> State:
    """Unknown cards come and go first. If a named one must go, nobody knows which."""
    visions = only(Kind.VISION, state.pile(pile))
    cards = tuple(sorted(only(Kind.DENIZEN, state.pile(pile)), key=lambda card: not known(card)))
    size = max(0, size)
    if any(map(known, cards[size:])):
        cards = blanked(cards)
    return state.with_pile(pile, (*(*cards, *[SOME_DENIZEN] * size)[:size], *visions))


def _balance(state: State, other: Pile) -> State:
    """The first count of the Archive or the Dispossessed tells the size of the other."""
    if state.world.counted:
        return state
    total = sum(len(only(Kind.DENIZEN, state.pile(*place))) for place in state.places())
    size = len(state.pile(other)) + len(DENIZENS) - total
    return _resize(state, other, size).with_world(counted=True)


def _tracking(state: State) -> Question:
    def record(state: State, values: Values) -> State:
        return state.with_world(tracked=values == ("on",))

    return Question(
        Topic.TRACKING,
        Form.ONE,
        "Track the deck exactly?",
        (Option("off", "No: cards come and go unseen"), Option("on", "Yes: name the twelve")),
        ("on" if state.world.tracked else "off",),
        hint="Steps 4 and 5 then ask for the six cards added and the six removed.",
        record=record,
    )


def _dealer(state: State) -> Question:
    def record(state: State, values: Values) -> State:
        if values == (Dealer.APP,):
            return evolve(state, world=dealt_by_app(state.world, state.chance))
        return state.with_world(dealer=Dealer.TABLE)

    why_not = "The app must know every card to deal. Take a census first."
    unready = state.world.table_deals and unknowns(state.world) > 0
    options = (
        Option(Dealer.TABLE, "The table: hands shuffle a real box"),
        Option(Dealer.APP, "The app: it shuffles, and writes seeds", why_not * unready),
    )
    default = (state.world.dealer,)
    return Question(Topic.DEALER, Form.ONE, "Who deals?", options, default, record=record)


def _mend(state: State, _values: Values) -> State:
    world, repairs = mended(state.world)
    if only(Kind.VISION, world.deck) != only(Kind.VISION, state.world.deck):
        # Visions have their places in the deck, so it is stacked afresh.
        world = evolve(world, deck=stacked(state.chance, only(Kind.DENIZEN, world.deck)))
    return evolve(state, world=world).warn(*repairs)
