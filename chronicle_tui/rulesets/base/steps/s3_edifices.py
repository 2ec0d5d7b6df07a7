"""Step 3a: building, repairing, and the Forest Temple."""

from collections.abc import Iterator

from attrs import evolve

from chronicle_tui.core.oath.cards import SOME_DENIZEN, SOME_OF, Card, Cards, known
from chronicle_tui.core.oath.places import place_name, site_phrase
from chronicle_tui.core.oath.terms import Slots, Suit
from chronicle_tui.core.questions import (
    Option,
    PickMany,
    PickOne,
    Question,
    first_legal,
    if_several,
)
from chronicle_tui.rulesets.base import topics
from chronicle_tui.rulesets.base.answers import Build, Construction, Repair
from chronicle_tui.rulesets.base.cards import (
    DROWNED_CITY,
    EDIFICE_OF,
    FOREST_TEMPLE,
    INTACT_OF,
    RUIN_OF,
    SUIT,
    piece,
)
from chronicle_tui.rulesets.base.dealing import restock
from chronicle_tui.rulesets.base.events import EdificeBuilt, RuinRepaired
from chronicle_tui.rulesets.base.state import Pile, State
from chronicle_tui.rulesets.base.steps import facts, ruled_sites, whole_map

ONLY_IMPERIALS = "Only the Chancellor or a Citizen may build or repair."


def questions(state: State) -> Iterator[Question]:
    if state.exile_won and not state.answer(topics.BUILD):
        return
    yield choice(state)
    if (target := _target(state)) and target.card == SOME_DENIZEN:
        options = tuple(Option(s, f"{EDIFICE_OF[s]} ({s})", _taken(state, s)) for s in Suit)
        yield PickOne(
            topics.BUILD_SUIT,
            "Which edifice? It matches the denizen that it replaces.",
            options,
            default=first_legal(options),
            unsure=if_several(options),
        )


def choice(state: State) -> PickOne[Construction | None]:
    ruled = ruled_sites.ruled_slots(state)
    options = [
        _option(state, slot, card, slot in ruled)
        for slot, site in state.world.sites()
        if site.faceup
        for card in dict.fromkeys(_there(state, slot))
        if card not in RUIN_OF
    ]
    options.sort(key=lambda option: bool(option.why_not))
    options.insert(0, Option(None, "Not this time"))
    prompt = "Does the winner build an edifice, or repair a ruin?"
    hint = "The edifice replaces a denizen of its suit. The map shows the result."
    return PickOne(topics.BUILD, prompt, tuple(options), default=None, hint=hint)


def build_or_repair(state: State) -> State:
    target = _target(state)
    if target is None:
        return state
    slot, card = target.slot, target.card
    site = state.world.site(slot)
    if isinstance(target, Repair):
        state = state.with_site(slot, cards=site.swap(card, INTACT_OF[card]).cards)
        return state.log(RuinRepaired(slot, INTACT_OF[card]))
    suit = SUIT.get(card) or state.picked(topics.BUILD_SUIT)
    if suit is None:
        return state
    edifice, denizen = EDIFICE_OF[suit], card if known(card) else SOME_OF[suit]
    if card not in site.cards:  # the site's cards were skipped, and this one is now told of
        state = restock(state, Pile.SITE_CARDS, (*site.cards, card), slot)
    state = state.with_site(slot, cards=state.world.site(slot).swap(card, edifice).cards)
    return state.add(Pile.SAFE, [denizen]).log(EdificeBuilt(slot, edifice, denizen))


def _target(state: State) -> Construction | None:
    work = state.picked(topics.BUILD)
    return work if work and work.card in _there(state, work.slot) else None


def _there(state: State, slot: int) -> Cards:
    """Where the cards were skipped, a ruled site may have any denizen."""
    cards = state.world.site(slot).cards
    unknown = whole_map.cards_skipped(state) and slot in whole_map.untold(state)
    return (*cards, SOME_DENIZEN) if unknown else cards


def _option(state: State, slot: int, card: Card, ruled: bool) -> Option[Construction | None]:
    site = state.world.site(slot)
    where = site_phrase(slot, site.name)
    work = Repair(slot, card) if card in INTACT_OF else Build(slot, card)
    if isinstance(work, Repair):
        label, impossible = f"Repair the {card} at {where}", ""
    else:
        suit = SUIT.get(card)
        label = f"{EDIFICE_OF[suit] if suit else 'An edifice'} at {where}"
        if suit:
            label += f", for {card if known(card) else f'its {suit} denizen'}"
        if site.edifice or site.ruin:
            impossible = "A site holds one edifice or ruin at most."
        else:
            impossible = _taken(state, suit) if suit else ""
    if state.exile_won:
        forbidden = ONLY_IMPERIALS
    elif not ruled:
        forbidden = "Nothing is built or repaired at a site that is not ruled."
    elif site.name == DROWNED_CITY and card not in INTACT_OF:
        forbidden = "Nothing is ever built at the Drowned City."
    else:
        forbidden = ""
    return Option(work, label, impossible or forbidden, not impossible, slot, SUIT.get(card))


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

    def record(state: State, slots: Slots) -> State:
        for slot in exposed:
            cards, recorded = state.world.site(slot).cards, beasts(state, slot)
            if slot not in slots:
                cards = tuple(card for card in cards if card not in recorded)
            elif not recorded:
                state = state.forget(topics.SITE, slot)
                cards += (SOME_OF[Suit.BEAST],) if state.world.table_deals else ()
            state = restock(state, Pile.SITE_CARDS, cards, slot)
        return facts.turn_up(state, slots)

    if exposed:
        yield PickMany(
            topics.BEASTS,
            "Which other sites have a Beast card?",
            facts.slot_options(state, why_not),
            default=tuple(slot for slot in exposed if beasts(state, slot)),
            hint="The Forest Temple is intact, so they stay.",
            record=record,
        )
        if not whole_map.cards_skipped(state):
            for slot in state.said(topics.BEASTS):
                yield evolve(facts.site(state, slot), fill_in=True)


def survey(state: State) -> Iterator[Question]:
    """With nothing recorded, edifices must be asked for: they decide fates wherever they stand."""
    known_slots = tuple(n for n, site in state.world.sites() if site.edifice or site.ruin)
    yield PickMany(
        topics.EDIFICES,
        "Which sites have an edifice or a ruin?",
        facts.slot_options(state, {}),
        default=known_slots,
        record=facts.turn_up,
    )
    for slot in state.said(topics.EDIFICES):
        if slot not in known_slots:
            yield _edifice_at(state, slot)


def _edifice_at(state: State, slot: int) -> PickOne[Card]:
    def record(state: State, card: Card) -> State:
        return state.add(Pile.SITE_CARDS, [card], slot)

    intact = [Option(EDIFICE_OF[s], f"{EDIFICE_OF[s]} ({s})", _taken(state, s)) for s in Suit]
    ruins = [evolve(o, value=RUIN_OF[o.value], label=f"{RUIN_OF[o.value]} (ruin)") for o in intact]
    prompt, options = f"Which one stands at {place_name(slot)}?", (*intact, *ruins)
    return PickOne(
        topics.EDIFICE,
        prompt,
        options,
        default=first_legal(options),
        unsure=if_several(options),
        slot=slot,
        record=record,
    )
