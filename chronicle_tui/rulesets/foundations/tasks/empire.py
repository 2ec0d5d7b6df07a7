"""The Throne, on the map: which sites are kept, what the others lose, and building."""

from collections.abc import Iterator

from attrs import evolve

from chronicle_tui.core.events import one
from chronicle_tui.core.oath.cards import (
    SOME_EDIFICE,
    SOME_EDIFICE_OF,
    Card,
    Cards,
    Kind,
    known,
)
from chronicle_tui.core.oath.piles import without
from chronicle_tui.core.oath.terms import SLOTS, Board, Slots
from chronicle_tui.core.questions import NameCards, Option, PickMany, PickOne, Question, if_several
from chronicle_tui.core.refusal import Refusal
from chronicle_tui.core.ruleset import Step
from chronicle_tui.rulesets.foundations import cards, naming, topics
from chronicle_tui.rulesets.foundations.cards import CATALOGUE, SUIT
from chronicle_tui.rulesets.foundations.events import Building, Crowned, EmpireShaped
from chronicle_tui.rulesets.foundations.state import State
from chronicle_tui.rulesets.foundations.tasks.throne import AFTER_THE_SUN, THRONE
from chronicle_tui.rulesets.foundations.world import Site, filled
from chronicle_tui.words.labels import card_name


def shaping(state: State) -> Iterator[Question]:
    yield _kept(state)
    if going := _may_be_spared(state):
        options = tuple(Option(card, card) for card in going)
        yield PickMany(topics.SPARED, "Which of these were spared?", options, default=())


def _kept(state: State) -> PickMany[int]:
    def record(state: State, kept: Slots) -> State:
        if not kept:
            raise Refusal("One site at least is kept. A winner with none takes their pawn's.")
        return state

    there, crowned = filled(state.world.map), one(state.happened, Crowned)
    options = tuple(
        Option(n, naming.site_label(state, n), slot=n)
        if n in there
        else Option(n, "Empty", "That slot is empty.")
        for n in SLOTS
    )
    same_realm = crowned and not (crowned.by_exile or state.iron_hand or state.start.keeper)
    default = there[: len(state.start.kept)] if same_realm else ()
    if state.iron_hand:
        prompt = f"Iron Hand: which of their own sites does {state.iron_hand} keep?"
        hint = "Our ruling: the Empire's sites then fare like any other."
    else:
        prompt = "Which sites does the Empire keep?"
        hint = (
            "Any of the winner's and the Citizens', and one at least. With none, the pawn's site."
        )
        hint += " The Ruined Temple has made the bandits' the winner's." * state.has(
            cards.RUINED_TEMPLE
        )
    return PickMany(
        topics.KEPT,
        prompt,
        options,
        default=default,
        hint=hint,
        unsure="These were the Empire's at setup. Press Enter again to keep just these."
        * bool(default),
        acts=True,
        record=record,
    )


def _going(site: Site) -> Cards:
    """From a site that is not kept."""
    if site.name == cards.ANCIENT_CITY:
        return ()
    return tuple(
        card for card in site.cards if card in site.denizens or card in CATALOGUE.intact_of
    )


def _spares_any(state: State) -> bool:
    return state.has(cards.RIVAL) or state.has(cards.HALL_OF_MINISTERS)


def _may_be_spared(state: State) -> Cards:
    left = (site for slot, site in state.world.sites() if slot not in state.said(topics.KEPT))
    going = tuple(card for site in left for card in _going(site) if known(card))
    if _spares_any(state):
        return going
    return CATALOGUE.only(Kind.EDIFICE, going) if state.has(cards.HALL_OF_BANDITS) else ()


def shape(state: State) -> State:
    kept, before = tuple(sorted(state.said(topics.KEPT))), state.world.map
    city_is_elsewhere = any(s.name == cards.ANCIENT_CITY for s in (*before, *state.world.atlas))
    for slot in filled(before):
        site = state.world.site(slot)
        if slot in state.lost.sites and (slot in kept or site.name == cards.ANCIENT_CITY):
            # Its denizens had been shuffled away, and others may have come back in their place.
            site = evolve(site, sure=False) if any(map(known, site.denizens)) else site
            # The Pastures may then bury more of them, or fewer.
            site = site.doubted() if state.has(cards.BLASTED_PASTURES) else site
        if slot not in kept and site.name != cards.ANCIENT_CITY:
            site = _stripped(state, site, known(site.name) or city_is_elsewhere)
        state = state.with_site(slot, site)
    by, iron = state.iron_hand or state.winner, state.iron_hand
    rival = None if state.world.box.holder(cards.RIVAL) else state.holder(cards.RIVAL)
    state = state.with_world(keeper=iron, rival=rival)
    return state.log(EmpireShaped(by, iron is not None, kept, before, state.world.map))


def _stripped(state: State, site: Site, not_the_city: bool) -> Site:
    gone = without(_going(site), state.said(topics.SPARED))
    all_named = site.sure and all(map(known, site.cards))
    counted = not_the_city and (all_named or not _spares_any(state))
    counted |= site.counted and not site.denizens
    # An edifice without a name may have been a ruin, which goes.
    sure = site.sure and counted and all(map(known, site.edifices))
    return evolve(site, cards=without(site.cards, gone), sure=sure, counted=counted)


def builder(state: State) -> Board:
    architect = state.holder(cards.GREAT_ARCHITECT)
    return (
        architect if architect and state.is_imperial(architect) else state.iron_hand or state.winner
    )


def any_suit(state: State) -> bool:
    return state.is_imperial(state.holder(cards.GREAT_ARCHITECT))


def building(state: State) -> Iterator[Question]:
    yield _where(state)
    if slot := state.picked(topics.BUILD):
        yield _edifice(state, slot)
        if len(_buriable(state, slot)) > state.world.site(slot).sure:  # it isn't plain which
            yield _buried(state, slot)
    if state.has(cards.REVOLUTIONARY) and (named := _named_at_kept(state)):
        options = tuple(Option(card, card) for card in named)
        prompt, hint = (
            "What did Revolutionary discard?",
            "Our ruling: ruins too, but no locked card.",
        )
        yield PickMany(topics.DISCARDED, prompt, options, default=(), hint=hint)


def _where(state: State) -> PickOne[int | None]:
    # Ruling: beside Iron Hand, a Great Architect builds at an Imperial site, which is not kept.
    imperial = [n for n in filled(state.world.map) if n not in state.kept]
    slots = imperial if state.iron_hand and any_suit(state) else state.kept
    options: list[Option[int | None]] = [Option(None, "No")]
    for slot in slots:
        site = state.world.site(slot)
        bare = "It has no card to bury." if site.sure and not site.cards else ""
        label = f"At {naming.site_label(state, slot).replace('The', 'the', 1)}"
        options.append(Option(slot, label, bare, bendable=True, slot=slot))
    suit = "any suit's offer" if any_suit(state) else "the offer of its suit"
    return PickOne(
        topics.BUILD,
        f"Does {builder(state)} build?",
        tuple(options),
        default=None,
        hint=f"The deck's top edifice of each suit is on offer. A card is buried for {suit}.",
        acts=True,
    )


def _edifice(state: State, slot: int) -> NameCards:
    def record(state: State, named: Cards) -> State:
        if named and named[0] in map(CATALOGUE.piece, state.world.on_map) and known(named[0]):
            raise Refusal(f"The {named[0]} is on the map already.")
        if named and named[0] in CATALOGUE.intact_of:
            raise Refusal(f"{named[0]} is a ruin. By our ruling an edifice arrives intact.")
        return state

    return NameCards(
        topics.EDIFICE,
        "Name the edifice, or just press Enter.",
        state.world.catalogue,
        accepts=(Kind.EDIFICE,),
        most=1,
        optional=True,
        default=(),
        forced=not known(state.world.site(slot).name),
        record=record,
    )


def _buriable(state: State, slot: int) -> Cards:
    """The recorded cards there that the edifice could take the place of."""
    suits = {SUIT[card] for card in state.said(topics.EDIFICE) if not any_suit(state)}
    there = dict.fromkeys(state.world.site(slot).cards)
    return tuple(card for card in there if not suits or card not in SUIT or SUIT[card] in suits)


def _buried(state: State, slot: int) -> PickOne[Card | None]:
    options: list[Option[Card | None]] = [Option(c, card_name(c)) for c in _buriable(state, slot)]
    options.append(Option(None, "Another, or don't record it"))
    return PickOne(
        topics.BURIED,
        "Which card was buried?",
        tuple(options),
        default=options[0].value,
        unsure=if_several(options),
    )


def buried_name(state: State) -> Iterator[Question]:
    """Nobody is asked, but it may be told where the record has not every card by name."""
    slot = state.picked(topics.BUILD)
    if slot and not ((site := state.world.site(slot)).sure and all(map(known, site.cards))):
        yield NameCards(
            topics.BURIED_NAME,
            "Which card was buried for the edifice?",
            state.world.catalogue,
            accepts=(Kind.DENIZEN, Kind.EDIFICE),
            most=1,
            optional=True,
            default=state.said(topics.BURIED_NAME),
        )


def _named_at_kept(state: State) -> Cards:
    sites = (_after_building(state)[0].world.site(slot) for slot in _imperial(state))
    return tuple(card for site in sites for card in _loose(site) if known(card))


def _imperial(state: State) -> Slots:
    there = filled(state.world.map)
    return tuple(slot for slot in there if (slot in state.kept) != bool(state.iron_hand))


def _loose(site: Site) -> Cards:
    return tuple(card for card in site.cards if card not in CATALOGUE.ruin_of)


def _after_building(state: State) -> tuple[State, Building]:
    slot = state.picked(topics.BUILD)
    if slot is None:
        return state, Building(builder(state))
    site, fitting, told = (
        state.world.site(slot),
        _buriable(state, slot),
        state.answer(topics.BURIED),
    )
    buried = told.answer if told else fitting[0] if len(fitting) == 1 and site.sure else None
    name = next(iter(state.said(topics.BURIED_NAME)), None)
    buried = name if name in site.cards else buried
    name = buried if buried and known(buried) else name or buried
    suit = None if any_suit(state) else SUIT.get(name or "")
    edifice = next(
        iter(state.said(topics.EDIFICE)), SOME_EDIFICE_OF[suit] if suit else SOME_EDIFICE
    )
    # If nobody says which was buried, the record keeps them all, and is no longer sure of them.
    left = without(site.cards, [buried] if buried else [])
    site = evolve(site, cards=(*left, edifice))
    site = site if buried else site.doubted()
    return state.with_site(slot, site), Building(builder(state), slot, name, edifice, site)


def build(state: State) -> State:
    state, built = _after_building(state)
    if built.edifice and known(built.edifice):  # the record may have had it in the Atlas
        atlas = (
            evolve(s, cards=tuple(c for c in s.cards if CATALOGUE.piece(c) != built.edifice))
            for s in state.world.atlas
        )
        state = state.with_world(atlas=tuple(atlas))
    for slot in _imperial(state) if state.has(cards.REVOLUTIONARY) else ():
        site = state.world.site(slot)
        site = evolve(site, cards=without(site.cards, state.said(topics.DISCARDED)))
        unnamed = any(not known(card) for card in site.cards)
        state = state.with_site(slot, site.doubted() if unnamed else site)
    return state.log(built)


SHAPING = (
    "The winner may abandon Imperial sites, but must keep one. A winner with none takes the site "
    "under their pawn.",
    "Every other site but the Ancient City has its denizens discarded, and its ruins go under the "
    "edifice deck. Intact edifices and relics stay.",
    "Our rulings: no bandits come to an abandoned site, and locked denizens go like the rest. If "
    "the table lets a card stay, finish this step and then click its site.",
    "Rival may spare any of the cards that would go. With the Hall of Bandits on the map, ruins "
    "at bandit sites stay. Iron Hand's holder, if an Exile, does all this with their own sites.",
)
BUILDING = (
    "The highest edifice of each suit in the deck is on offer. The winner may bury one denizen or "
    "edifice at an Imperial site, under its own deck, and put the offer of that suit there. Our "
    "ruling: it arrives intact.",
    "There is no repair: the setup turns the Empire's ruins intact.",
    "An Imperial Great Architect builds in the winner's place, with any suit's offer. "
    "Revolutionary may then discard denizens from Imperial sites.",
)
SHAPE = Step("The Empire", "Empire", SHAPING, shaping, shape, THRONE, "Throne", AFTER_THE_SUN)
BUILD = Step("Building", "Build", BUILDING, building, build, THRONE, "Throne", AFTER_THE_SUN)
