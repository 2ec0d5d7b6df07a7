"""The box is the truth: questions that may be answered at any time, beside the open one."""

from collections.abc import Iterator

from attrs import evolve

from chronicle_tui.core import common
from chronicle_tui.core.decisions import Topic
from chronicle_tui.core.oath.cards import SOME_DENIZEN, SOME_OF, Cards, Kind, known
from chronicle_tui.core.oath.piles import resized
from chronicle_tui.core.oath.terms import SLOTS, Dealer, Numbers, Slots, Suit
from chronicle_tui.core.questions import (
    Confirm,
    Count,
    NameCards,
    Option,
    PickMany,
    PickOne,
    Question,
)
from chronicle_tui.rulesets.base import order, topics
from chronicle_tui.rulesets.base.audit import mended
from chronicle_tui.rulesets.base.cards import CATALOGUE, SUIT, by_suit, only
from chronicle_tui.rulesets.base.dealing import fetch
from chronicle_tui.rulesets.base.reconstruction import dealt_by_app, unknowns
from chronicle_tui.rulesets.base.state import Pile, State
from chronicle_tui.rulesets.base.steps import (
    facts,
    ruled_sites,
    s3_edifices,
    s4_add_six_cards,
    s5_remove_six_cards,
    s6_clean_up_relics,
)
from chronicle_tui.rulesets.base.steps.s8_rebuild_deck import stacked


def available(state: State) -> Iterator[Question]:
    """Facts about the end of the game can be told until the step that uses them is done."""
    if state.step == order.END and state.turn > 0:
        return  # half-way through saying who won
    step, world = state.step, state.world
    yield from (facts.site(state, slot) for slot in SLOTS)
    yield from (_site_name(state, slot) for slot in SLOTS)
    yield from (facts.site_relics(state, slot) for slot in SLOTS)
    yield _faceup(state)
    yield facts.citizens(state)
    if step <= order.OATH:
        yield common.current_oath(state)
    if step > order.END:
        yield facts.players(state)
    if order.END < step <= order.MAP:
        yield from (ruled_sites.rulers(state), ruled_sites.crown(state), ruled_sites.empty(state))
    if step == order.MAP:
        yield s3_edifices.choice(state)
    if order.END < step <= order.ADD:
        yield s4_add_six_cards.advisers(state)
        yield s4_add_six_cards.facedown_advisers(state)
    if step == order.ADD:
        yield s4_add_six_cards.suit_choice(state)
    if order.END < step <= order.REMOVE:
        yield s5_remove_six_cards.discards(state)
    if order.END < step <= order.RELICS:
        yield s6_clean_up_relics.winners_relics(state)
        yield s6_clean_up_relics.losers_relics(state)
        yield s6_clean_up_relics.reliquary(state)
    if world.counted:
        prompt, pile = "Name the Dispossessed.", Pile.DISPOSSESSED
        yield facts.cards_in(state, topics.DISPOSSESSED, pile, prompt, (Kind.DENIZEN,), hidden=True)
        yield _seen_in(state, topics.IN_DISPOSSESSED, Pile.DISPOSSESSED, "among the Dispossessed")
    yield _seen_in(state, topics.IN_DECK, Pile.DECK, "in the world deck")
    if world.table_deals:
        yield from (_archive_counts(state), _pile_counts(state), _tracking(state))
    if step == order.END and not (world.mapped and world.tallied):
        prompt = "Press Enter if the record now has every faceup site's cards."
        yield Confirm(topics.MAPPED, prompt, default=None, record=_mapped)
    if step == order.END:
        yield _dealer(state)
        if world.catalogue.absent:
            yield common.pack_added(state)
        yield Confirm(topics.MEND, "Put every card in one place.", default=None, record=_mend)


def _site_name(state: State, slot: int) -> Question:
    def record(state: State, names: Cards) -> State:
        return facts.name_site(state, slot, names[0]) if names else state

    site = state.world.site(slot)
    return NameCards(
        topics.SITE_NAME,
        f"Which site is in slot {slot}?",
        state.world.catalogue,
        default=(site.name,) if known(site.name) else (),
        slot=slot,
        accepts=(Kind.SITE,),
        unnamed=True,
        hidden=not site.faceup,
        most=1,
        record=record,
    )


def _faceup(state: State) -> Question:
    def record(state: State, slots: Slots) -> State:
        for slot in SLOTS:
            state = state.with_site(slot, faceup=slot in slots)
        return state

    default = tuple(slot for slot, site in state.world.sites() if site.faceup)
    options = facts.slot_options(state, {})
    return PickMany(topics.FACEUP, "Which are faceup?", options, default=default, record=record)


def _mapped(state: State, _: None) -> State:
    return state.with_world(mapped=True, tallied=True)


def _seen_in(state: State, topic: Topic[Cards], pile: Pile, where: str) -> Question:
    def record(state: State, cards: Cards) -> State:
        for card in cards:
            if card not in state.pile(pile):
                state = fetch(state, card, pile).add(pile, [card])
        return state

    prompt = f"Name a denizen that is {where}, or paste a list."
    return NameCards(
        topic,
        prompt,
        state.world.catalogue,
        default=(),
        accepts=(Kind.DENIZEN,),
        at_once=True,
        record=record,
    )


def _archive_counts(state: State) -> Question:
    def record(state: State, numbers: Numbers) -> State:
        archive: Cards = ()
        for suit, number in zip(Suit, numbers, strict=True):
            stack = tuple(card for card in state.world.archive if SUIT.get(card) is suit)
            archive += stack if len(stack) == number else (SOME_OF[suit],) * number
        return _balance(state.with_pile(Pile.ARCHIVE, archive), Pile.DISPOSSESSED)

    held = by_suit(state.world.archive)
    default = () if SOME_DENIZEN in state.world.archive else tuple(held[s] for s in Suit)
    return Count(
        topics.ARCHIVE_COUNTS,
        "How many of each suit are in the Archive?",
        tuple(Suit),
        default=default,
        most=state.world.suit_size,
        record=record,
    )


def _pile_counts(state: State) -> Question:
    # Advisers and cards on their way to the deck are in play too, though in piles of their own.
    aside = len(only(Kind.DENIZEN, (card for pile in state.aside.values() for card in pile)))

    def record(state: State, numbers: Numbers) -> State:
        state = _resize(state, Pile.DECK, numbers[0] - aside)
        return _balance(_resize(state, Pile.DISPOSSESSED, numbers[1]), Pile.ARCHIVE)

    off_map = len(only(Kind.DENIZEN, state.world.deck)) + aside
    dispossessed = (len(state.world.dispossessed),) if state.world.counted else ()
    return Count(
        topics.PILE_COUNTS,
        "How many denizens are there?",
        ("In play but off the map, without Visions", "Among the Dispossessed"),
        default=(off_map, *dispossessed),
        record=record,
    )


def _resize(state: State, pile: Pile, size: int) -> State:
    return state.with_pile(pile, resized(state.pile(pile), size, CATALOGUE))


def _balance(state: State, other: Pile) -> State:
    """The first count of the Archive or the Dispossessed tells the size of the other."""
    if state.world.counted:
        return state
    total = sum(len(only(Kind.DENIZEN, state.pile(*place))) for place in state.places())
    size = len(state.pile(other)) + len(state.world.all_denizens) - total
    return _resize(state, other, size).with_world(counted=True)


def _tracking(state: State) -> Question:
    def record(state: State, tracked: bool) -> State:
        return state.with_world(tracked=tracked)

    return PickOne(
        topics.TRACKING,
        "Track the deck exactly?",
        (Option(False, "No: cards come and go unseen"), Option(True, "Yes: name the twelve")),
        default=state.world.tracked,
        hint="Steps 4 and 5 then ask for the six cards added and the six removed.",
        record=record,
    )


def _dealer(state: State) -> Question:
    def record(state: State, dealer: Dealer) -> State:
        if dealer is Dealer.APP:
            return evolve(state, world=dealt_by_app(state.world, state.chance))
        return state.with_world(dealer=Dealer.TABLE)

    why_not = "The app must know every card to deal. Take a census first."
    unready = state.world.table_deals and unknowns(state.world) > 0
    options = (
        Option(Dealer.TABLE, "The table: hands shuffle a real box"),
        Option(Dealer.APP, "The app: it shuffles, and writes seeds", why_not if unready else ""),
    )
    return PickOne(topics.DEALER, "Who deals?", options, default=state.world.dealer, record=record)


def _mend(state: State, _: None) -> State:
    world, repairs = mended(state.world)
    if only(Kind.VISION, world.deck) != only(Kind.VISION, state.world.deck):
        # Visions have their places in the deck, so it is stacked afresh.
        world = evolve(world, deck=stacked(state.chance, only(Kind.DENIZEN, world.deck)))
    return evolve(state, world=world).warn(*repairs)
