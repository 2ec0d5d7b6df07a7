"""Step 3. (a) Build or repair; (b) judge each site; (c) lay out the new map."""

from collections.abc import Iterator

from attrs import evolve

from chronicle_tui.core.oath.cards import SOME_SITE, Cards, Kind, known
from chronicle_tui.core.oath.terms import REGIONS, SLOTS, Suit
from chronicle_tui.core.questions import Confirm, NameCards, Question
from chronicle_tui.core.refusal import Refusal
from chronicle_tui.core.ruleset import Step
from chronicle_tui.rulesets.base import topics
from chronicle_tui.rulesets.base.cards import BROKEN_FORGE, RUIN_OF, SUIT, blanked
from chronicle_tui.rulesets.base.events import Fate, MapCleaned, Reason
from chronicle_tui.rulesets.base.state import Pile, State
from chronicle_tui.rulesets.base.steps import facts, ruled_sites, whole_map
from chronicle_tui.rulesets.base.steps import s3_edifices as edifices
from chronicle_tui.rulesets.base.world import Site


def questions(state: State) -> Iterator[Question]:
    side = ruled_sites.winning_side(state)
    if not state.answer(topics.RULERS):
        yield whole_map.question(state, topics.WHOLE_MAP, side)
    yield from ruled_sites.questions(state, side)
    if not state.world.mapped:
        yield from edifices.survey(state)
    ruled = () if whole_map.cards_skipped(state) else ruled_sites.ruled_slots(state)
    if ruled and whole_map.untold(state):
        yield whole_map.question(state, topics.MAP_CARDS, side)
    for slot, site in state.world.sites():
        if slot in ruled or site.ruin == BROKEN_FORGE:  # the Forge can flip itself in play
            yield facts.site(state, slot)
    yield from edifices.questions(state)
    if edifices.temple_stands(edifices.build_or_repair(state)):
        yield from edifices.temple_questions(state)
    yield _lay_out(state)


def perform(state: State) -> State:
    state = edifices.build_or_repair(state)
    fates = _fates(state)
    for fate in fates:
        state = _discard_from(state, fate)
    return _new_map(state, fates)


def judge(site: Site, ruled: bool, temple: bool) -> Reason:
    """The table of fates, row by row."""
    if ruled:
        return Reason.RULED_RUIN if site.ruin else Reason.RULED
    if site.edifice:
        return Reason.FALLS_TO_RUIN
    if temple and any(SUIT.get(card) is Suit.BEAST for card in site.cards):
        return Reason.TEMPLE
    return Reason.LOST_RUIN if site.ruin else Reason.LOST


def _fates(state: State) -> tuple[Fate, ...]:
    world, ruled = state.world, ruled_sites.ruled_slots(state)
    temple = edifices.temple_stands(state)
    reasons = {slot: judge(site, slot in ruled, temple) for slot, site in world.sites()}
    kept = [slot for slot in SLOTS if reasons[slot] not in (Reason.LOST, Reason.LOST_RUIN)]
    # The back is for ruins, old and new. Front and back each keep their order.
    back = [n for n in kept if world.site(n).ruin or reasons[n] is Reason.FALLS_TO_RUIN]
    front = [slot for slot in kept if slot not in back]
    to = dict(zip(front, SLOTS, strict=False))
    to |= dict(zip(reversed(back), reversed(SLOTS), strict=False))
    return tuple(Fate(slot, site, reasons[slot], to.get(slot)) for slot, site in world.sites())


def _discard_from(state: State, fate: Fate) -> State:
    site = fate.site
    if fate.to is None:
        # Its ruin is now off the map, and that is all it takes to be in the Archive.
        state = state.add(Pile.RELIC_DECK, site.relics)
    elif fate.reason is Reason.FALLS_TO_RUIN:
        ruins = tuple(RUIN_OF[card] for card in site.cards if card in RUIN_OF)
        state = state.with_site(fate.slot, cards=ruins)
    else:
        return state
    # Nobody was asked about this site, so at a table its cards are only a guess.
    discarded = blanked(site.denizens) if state.world.table_deals else site.denizens
    return state.add(Pile.CLEARED, discarded)


def _new_map(state: State, fates: tuple[Fate, ...]) -> State:
    sites = {fate.to: state.world.site(fate.slot) for fate in fates if fate.to}
    dealt = [slot for slot in SLOTS if slot not in sites]
    flipped = tuple(
        region[0]
        for region in REGIONS.values()
        if not any(slot in sites and sites[slot].faceup for slot in region)
    )
    if state.world.table_deals:
        names = dict(zip(flipped, state.said(topics.MAP), strict=False))
    else:
        site_deck = evolve(state.world, map=tuple(sites.values())).site_deck
        names = dict(zip(dealt, state.chance.shuffled("sites", site_deck), strict=False))
    sites |= {slot: Site(names.get(slot, SOME_SITE)) for slot in dealt}
    sites |= {slot: evolve(sites[slot], faceup=True) for slot in flipped}
    new_map = tuple(sites[slot] for slot in SLOTS)
    tallied = all(state.answer(topics.SITE, fate.slot) for fate in fates if fate.keeps_denizens)
    state = state.with_world(tallied=tallied or not whole_map.cards_skipped(state))
    return state.with_world(map=new_map, mapped=True).log(MapCleaned(fates, new_map, flipped))


def plan(state: State) -> MapCleaned:
    """What this step would do, on what is known so far."""
    return next(e for e in reversed(perform(state).events) if isinstance(e, MapCleaned))


def _lay_out(state: State) -> Question[Cards]:
    cleaned = plan(state.forget(topics.MAP))
    if not state.world.table_deals or not cleaned.flipped:
        return Confirm(topics.MAP, "Lay out the new map.", default=(), acts=True)
    kept: Cards = tuple(site.name for site in cleaned.map if known(site.name))

    def record(state: State, names: Cards) -> State:
        if staying := [name for name in names if name in kept]:
            raise Refusal(f"{staying[0]} stays on the map, so it can't be a new site too.")
        return state

    slots = "the sites" if len(cleaned.flipped) > 1 else "the site"
    return NameCards(
        topics.MAP,
        f"Optional: name {slots} turned up",
        state.world.catalogue,
        default=(),
        accepts=(Kind.SITE,),
        unnamed=True,
        most=len(cleaned.flipped),
        acts=True,
        record=record,
    )


RULE = (
    "An Exile winner rules their own sites and their new Citizens'. An Imperial winner rules "
    "every site with purple warbands. If the winning side has the Bandit Crown, faceup sites "
    "with no warbands count too.",
    "An Imperial winner may build one edifice in place of a denizen of its suit, or repair one "
    "ruin, at a ruled site. The edifice must be in the Archive, the site must have none, and "
    "the Drowned City takes none.",
    "Ruled sites stay, with their cards. An unruled edifice becomes a ruin and keeps its site "
    "but not its denizens. All other sites leave.",
    "While the Forest Temple is intact, a site with a Beast card never leaves.",
    "Sites with ruins close up toward slot 8, the others toward slot 1, and facedown sites "
    "fill the gap. A region with no faceup site turns up its first.",
)
STEP = Step("Clean Up Map", "Map", RULE, questions, perform, hands="Map")
