"""Questions about what lies on the table. Steps ask them, and so does a correction."""

from attrs import evolve

from chronicle_tui.core.decisions import Topic
from chronicle_tui.core.oath.cards import SOME_RELIC, SOME_SITE, Card, Cards, Kind, known
from chronicle_tui.core.oath.places import site_phrase
from chronicle_tui.core.oath.terms import SLOTS, Board, Boards, Slots, boards
from chronicle_tui.core.questions import NameCards, Option, PickMany, choices
from chronicle_tui.core.refusal import Refusal
from chronicle_tui.rulesets.base import SIX_BOARDS, oddities, order, topics
from chronicle_tui.rulesets.base.audit import over_capacity
from chronicle_tui.rulesets.base.cards import BROKEN_FORGE, KIND, only, piece
from chronicle_tui.rulesets.base.dealing import keep_hidden, restock
from chronicle_tui.rulesets.base.pages import map_as_play_ended
from chronicle_tui.rulesets.base.questions import site_cards
from chronicle_tui.rulesets.base.state import Pile, State


def slot_label(state: State, slot: int) -> str:
    site = state.world.site(slot)
    phrase = site_phrase(slot, site.name if site.faceup else SOME_SITE)
    return phrase[0].upper() + phrase[1:]


def slot_options(state: State, why_not: dict[int, str]) -> tuple[Option[int], ...]:
    return tuple(Option(n, slot_label(state, n), why_not.get(n, "")) for n in SLOTS)


def turn_up(state: State, slots: Slots) -> State:
    for slot in slots:
        state = state.with_site(slot, faceup=True)
    return state


def players(state: State, required: bool = False) -> PickMany[Board]:
    def record(state: State, played: Boards) -> State:
        if required and not played:
            raise Refusal("The players are required, since setup dealt three cards to each.")
        # Naming nobody leaves it unsaid, and then any board may have played.
        for board in (Board.CHANCELLOR, state.winner):
            if played and board not in played:
                raise Refusal(f"{board} must be among the boards that played.")
        return state

    always = boards((Board.CHANCELLOR, state.winner))
    likely = state.players or state.usual_players
    return PickMany(
        topics.PLAYERS,
        "Which boards played?",
        choices(SIX_BOARDS),
        always,
        default=boards((*likely, *always)) if likely else (),
        hint="Setup dealt three cards to each of them."
        if required
        else "Only they are offered Citizenship. If you skip this, every board is.",
        record=record,
    )


def citizens(state: State) -> PickMany[Board]:
    # Until step 2 flips boards, the winner's side follows from the way they won.
    winner = state.winner if state.ways and state.step <= order.CITIZENSHIP else Board.CHANCELLOR
    must_be = {winner} if winner is not Board.CHANCELLOR and not state.exile_won else set()
    why_not = {
        winner: f"{winner} won as an Exile, which a Citizen can't." if state.exile_won else "",
        Board.CHANCELLOR: "The Chancellor's board has no Citizen side.",
    }

    def record(state: State, flipped: Boards) -> State:
        if not must_be.issubset(flipped):
            raise Refusal(f"Only a Citizen wins as Successor, so {winner} must be a Citizen.")
        return state.with_world(citizens=boards(flipped))

    return PickMany(
        topics.CITIZENS,
        "Which boards are on their Citizen side?",
        tuple(Option(board, board, why_not.get(board, "")) for board in SIX_BOARDS),
        default=boards(
            board for board in (*state.world.citizens, *must_be) if not why_not.get(board)
        ),
        flips=True,
        hint="Boards flip during play. Count those in the box too.",
        record=record,
    )


def site(state: State, slot: int) -> NameCards:
    here, unnamed = state.world.site(slot), state.world.table_deals
    hints = ["Give every denizen, named or not."] if unnamed else []
    if here.ruin == BROKEN_FORGE:
        hints.insert(0, "The Broken Forge can flip itself in play.")
    if not known(here.name):
        hints.append("The site's name is welcome too.")
    prompt = f"{slot_label(state, slot)}: which cards are there now?"
    return evolve(
        site_cards(slot, prompt, here.cards, unnamed, state.world.catalogue),
        hint=" ".join(hints),
        hidden=not here.faceup,
        record=lambda state, told: tell_site(state, slot, told),
    )


def tell_site(state: State, slot: int, told: Cards) -> State:
    names = only(Kind.SITE, told)
    cards = tuple(card for card in told if card not in names)
    if len(names) > 1 or len(only(Kind.EDIFICE, cards)) > 1:
        raise Refusal("A slot holds one site, and a site holds one edifice or ruin at most.")
    for old in only(Kind.EDIFICE, state.world.site(slot).cards):
        if piece(old) not in map(piece, cards):
            state = state.warn(oddities.NOT_AT_ITS_SITE(slot, card=old))
    # What was said of its old cards no longer holds.
    outdated = list(over_capacity(slot, state.world.site(slot)))
    state = evolve(state, events=tuple(e for e in state.events if e not in outdated))
    state = restock(state, Pile.SITE_CARDS, cards, slot)
    if cards or names:
        state = state.with_site(slot, faceup=True)
    if names:
        state = name_site(state, slot, names[0])
    return state.warn(*over_capacity(slot, state.world.site(slot)))


def name_site(state: State, slot: int, name: Card) -> State:
    old = state.world.site(slot)
    if name in (old.name, SOME_SITE):
        return state
    elsewhere = [n for n, other in state.world.sites() if other.name == name]
    surprising = known(old.name) or elsewhere
    if surprising and old.faceup:
        state = state.warn(oddities.SITE_TURNED_UP(slot, card=name))
    elif surprising:
        state = state.warn(oddities.ANOTHER_FACEDOWN_SITE(slot, card=name))
    for other in elsewhere:
        # The app's sites trade places, unless that would turn a hidden one faceup.
        trade = not state.world.table_deals and not state.world.site(other).faceup
        state = state.with_site(other, name=old.name if trade else SOME_SITE)
    state = state.with_site(slot, name=name)
    relics_dealt = state.step == order.END or state.step > order.RELICS
    if relics_dealt and old.faceup and not known(old.name):
        # Hands topped this site up in step 6, and only now do we learn to how many.
        lacking = (state.world.site(slot).relics_due or 0) - len(old.relics)
        state = restock(state, Pile.SITE_RELICS, (*old.relics, *[SOME_RELIC] * lacking), slot)
    return state


def cards_in(
    state: State,
    topic: Topic[Cards],
    pile: Pile,
    prompt: str,
    accepts: tuple[Kind, ...],
    *,
    hint: str = "",
    slot: int = 0,
    hidden: bool = False,
) -> NameCards:
    """Ask for all of one pile. Visions and the Grand Scepter are accepted, and change nothing."""

    def record(state: State, told: Cards) -> State:
        cards = tuple(card for card in told if KIND.get(card) is accepts[0])
        if hidden:
            cards = keep_hidden(state, pile, cards, slot)
        return restock(state, pile, cards, slot)

    return NameCards(
        topic,
        prompt,
        state.world.catalogue,
        default=state.pile(pile, slot),
        hint=hint,
        slot=slot,
        accepts=accepts,
        unnamed=hidden or state.world.table_deals,
        hidden=hidden,
        record=record,
    )


def in_sight(state: State, flag: str) -> Cards:
    """The cards with this flag that were in plain sight. One in the deck must not be given away."""
    ended = (
        map_as_play_ended(state.pages[order.MAP].events)
        if state.step > order.MAP
        else state.world.map
    )
    seen = [card for site in ended if site.faceup for card in site.cards]
    for pile in (Pile.ADVISERS, Pile.FACEDOWN_ADVISERS, Pile.DISCARDS):
        seen += state.pile(pile)
    return tuple(card for card in state.world.catalogue.flagged(flag) if card in seen)


def site_relics(state: State, slot: int) -> NameCards:
    prompt = f"{slot_label(state, slot)}: which relics are there?"
    topic, pile = topics.SITE_RELICS, Pile.SITE_RELICS
    return cards_in(state, topic, pile, prompt, (Kind.RELIC,), slot=slot, hidden=True)
