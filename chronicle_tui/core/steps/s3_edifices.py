"""Step 3a: building, repairing, and the Forest Temple."""

from collections.abc import Iterator

from attrs import evolve

from chronicle_tui.core.engine.dealing import restock
from chronicle_tui.core.engine.decisions import Topic, Values
from chronicle_tui.core.engine.events import EdificeBuilt, RuinRepaired
from chronicle_tui.core.engine.questions import Form, Option, Question
from chronicle_tui.core.engine.state import Pile, State
from chronicle_tui.core.pieces.cards import (
    DROWNED_CITY,
    EDIFICE_OF,
    FOREST_TEMPLE,
    INTACT_OF,
    RUIN_OF,
    SOME_DENIZEN,
    SOME_OF,
    SUIT,
    Card,
    known,
    piece,
)
from chronicle_tui.core.pieces.terms import Suit
from chronicle_tui.core.steps import facts, ruled_sites

NEITHER = "neither"
ONLY_IMPERIALS = "Only the Chancellor or a Citizen may build or repair."


def questions(state: State) -> Iterator[Question]:
    if state.exile_won and not state.answer(Topic.BUILD):
        return
    yield choice(state)
    if (target := _target(state)) and target[1] == SOME_DENIZEN:
        options = tuple(Option(s, f"{s}: {EDIFICE_OF[s]}", _taken(state, s)) for s in Suit)
        yield Question(Topic.BUILD_SUIT, Form.ONE, "Which suit is that denizen?", options)


def choice(state: State) -> Question:
    ruled = ruled_sites.ruled_slots(state)
    options = [
        _option(state, slot, card, slot in ruled)
        for slot, site in state.world.sites()
        if site.faceup
        for card in dict.fromkeys(site.cards)
        if card not in RUIN_OF
    ]
    options.sort(key=lambda option: bool(option.why_not))
    neither = Option(NEITHER, "Neither")
    return Question(Topic.BUILD, Form.ONE, "Build, repair, or neither?", (neither, *options))


def build_or_repair(state: State) -> State:
    target = _target(state)
    if target is None:
        return state
    slot, card = target
    site = state.world.site(slot)
    if card in INTACT_OF:
        state = state.with_site(slot, cards=site.swap(card, INTACT_OF[card]).cards)
        return state.log(RuinRepaired(slot, INTACT_OF[card]))
    suit = SUIT.get(card) or state.picked(Topic.BUILD_SUIT)
    if suit is None:
        return state
    edifice, denizen = EDIFICE_OF[Suit(suit)], card if known(card) else SOME_OF[Suit(suit)]
    state = state.with_site(slot, cards=site.swap(card, edifice).cards)
    return state.add(Pile.SAFE, [denizen]).log(EdificeBuilt(slot, edifice, denizen))


def _target(state: State) -> tuple[int, Card] | None:
    slot, _, card = (state.picked(Topic.BUILD) or NEITHER).partition(":")
    return (int(slot), card) if card and card in state.world.site(int(slot)).cards else None


def _option(state: State, slot: int, card: Card, ruled: bool) -> Option:
    site, value = state.world.site(slot), f"{slot}:{card}"
    if card in INTACT_OF:
        label, impossible = f"Repair {card}", ""
    else:
        suit = SUIT.get(card)
        unnamed = f"slot {slot}'s {f'{suit} card' if suit else 'unnamed card'}"
        label = f"Build on {f'{card} ({suit})' if known(card) else unnamed}"
        crowded = "A site holds one edifice or ruin at most." * bool(site.edifice or site.ruin)
        impossible = crowded or (_taken(state, suit) if suit else "")
    if state.exile_won:
        forbidden = ONLY_IMPERIALS
    elif not ruled:
        forbidden = "Nothing is built or repaired at a site that is not ruled."
    elif site.name == DROWNED_CITY and card not in INTACT_OF:
        forbidden = "Nothing is ever built at the Drowned City."
    else:
        forbidden = ""
    return Option(value, label, impossible or forbidden, bendable=not impossible)


def _taken(state: State, suit: Suit) -> str:
    on_map = EDIFICE_OF[suit] in map(piece, state.world.on_map)
    return f"The {suit} edifice is on the map, not in the Archive." if on_map else ""


def temple_stands(state: State) -> bool:
    return FOREST_TEMPLE in state.world.on_map


def temple_questions(state: State) -> Iterator[Question]:
    """The Temple can save any site, so now it matters where the Beasts are."""
    why_not = {n: "Its edifice keeps it anyway." for n, s in state.world.sites() if s.edifice}
    why_not |= dict.fromkeys(
        ruled_sites.ruled_slots(state), "The winner rules it, so it stays anyway."
    )
    exposed = [slot for slot, _ in state.world.sites() if slot not in why_not]

    def beasts(state: State, slot: int) -> tuple[Card, ...]:
        return tuple(c for c in state.world.site(slot).cards if SUIT.get(c) is Suit.BEAST)

    def record(state: State, slots: Values) -> State:
        for slot in exposed:
            cards, recorded = state.world.site(slot).cards, beasts(state, slot)
            if str(slot) not in slots:
                cards = tuple(card for card in cards if card not in recorded)
            elif not recorded:
                state = state.forget(Topic.SITE, slot)
                cards += (SOME_OF[Suit.BEAST],) if state.world.table_deals else ()
            state = restock(state, Pile.SITE_CARDS, cards, slot)
        return facts.turn_up(state, slots)

    if exposed:
        yield Question(
            Topic.BEASTS,
            Form.MANY,
            "Which other sites have a Beast card?",
            facts.slot_options(state, why_not),
            tuple(str(slot) for slot in exposed if beasts(state, slot)),
            hint="The Forest Temple is intact, so they stay.",
            record=record,
        )
        yield from (facts.site(state, slot) for slot in state.slots(Topic.BEASTS))


def survey(state: State) -> Iterator[Question]:
    """With nothing recorded, edifices must be asked for: they decide fates wherever they stand."""
    known_slots = tuple(str(n) for n, site in state.world.sites() if site.edifice or site.ruin)
    yield Question(
        Topic.EDIFICES,
        Form.MANY,
        "Which sites have an edifice or a ruin?",
        facts.slot_options(state, {}),
        known_slots,
        record=facts.turn_up,
    )
    for slot in state.slots(Topic.EDIFICES):
        if str(slot) not in known_slots:
            yield _edifice_at(state, slot)


def _edifice_at(state: State, slot: int) -> Question:
    def record(state: State, values: Values) -> State:
        return state.add(Pile.SITE_CARDS, values, slot)

    intact = [Option(EDIFICE_OF[s], f"{EDIFICE_OF[s]} ({s})", _taken(state, s)) for s in Suit]
    ruins = [evolve(o, value=RUIN_OF[o.value], label=f"{RUIN_OF[o.value]} (ruin)") for o in intact]
    prompt = f"Which one stands in slot {slot}?"
    return Question(Topic.EDIFICE, Form.ONE, prompt, (*intact, *ruins), slot=slot, record=record)
