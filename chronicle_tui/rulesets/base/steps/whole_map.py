"""The map as play ended, told at once: its rulers, the Bandit Crown, and the sites' cards.

The answer is written down as the single facts that it holds, so each can be corrected by itself.
"""

from chronicle_tui.core.decisions import Decision, Topic
from chronicle_tui.core.oath.cards import Cards, Kind, known
from chronicle_tui.core.oath.places import warband_colour
from chronicle_tui.core.oath.terms import SLOTS, Board, Boards, Slots
from chronicle_tui.rulesets.base import order, topics
from chronicle_tui.rulesets.base.answers import MapTold, SiteTold
from chronicle_tui.rulesets.base.cards import blanked, only
from chronicle_tui.rulesets.base.dealing import restock
from chronicle_tui.rulesets.base.questions import FillMap
from chronicle_tui.rulesets.base.state import Pile, State
from chronicle_tui.rulesets.base.steps import facts, ruled_sites

NONE_MARKED = "No site is marked, so the winner keeps none. If that is so, press Enter again."
WITH_CARDS = " Give their cards too."
FORMS = (topics.WHOLE_MAP, topics.MAP_CARDS)
PARTS = (topics.RULERS, topics.CROWN, topics.EMPTY, topics.SITE, *FORMS)


def told_so_far(state: State) -> MapTold:
    last = state.picked(topics.MAP_CARDS) or state.picked(topics.WHOLE_MAP)
    answered = (slot for slot in SLOTS if state.answer(topics.SITE, slot))
    rulers = state.said(topics.RULERS)
    ruled = [ruler.slot for ruler in rulers]
    return MapTold(
        rulers=rulers,
        crown=state.picked(topics.CROWN),
        empty=tuple(slot for slot in state.said(topics.EMPTY) if slot not in ruled),
        sites=tuple(SiteTold(slot, _as_told(state, slot)) for slot in answered),
        skip_cards=last.skip_cards if last else not state.world.tallied,
    )


def _as_told(state: State, slot: int) -> Cards:
    site = state.world.site(slot)
    newly_named = known(site.name) and site.name != state.start.site(slot).name
    return (site.name, *site.cards) if newly_named else site.cards


def cards_skipped(state: State) -> bool:
    """Only a group that said so has skipped them."""
    last = state.picked(topics.MAP_CARDS) or state.picked(topics.WHOLE_MAP)
    return last is not None and last.skip_cards


def question(state: State, topic: Topic[MapTold], side: Boards) -> FillMap:
    """`side` are the boards whose sites may count for the winner."""
    world, among = state.world, side if state.exile_won else (Board.CHANCELLOR,)
    hint = ""
    if topic is topics.MAP_CARDS:
        prompt = "Which cards are at the sites that stay?"
        hint = "If the map already shows them all, press Enter."
    elif len(among) > 1:
        prompt = "Whose warbands are at each site?"
        if state.step == order.CITIZENSHIP:
            prompt = "First, to see what each offer would keep: whose warbands are at each site?"
        hint = "A site's number marks it; again, the next colour. Other colours don't matter."
    else:
        prompt = f"Which sites have {warband_colour(among[0])} warbands?"
        if state.step == order.MAP:
            prompt += WITH_CARDS
    return FillMap(
        topic,
        prompt,
        among,
        holders=(state.winner, *(board for board in side if board is not state.winner)),
        recorded=tuple(site.cards if site.faceup else () for site in world.map),
        unnamed=world.table_deals,
        may_skip=world.table_deals and not world.tracked,
        catalogue=world.catalogue,
        default=told_so_far(state),
        hint=hint,
        unsure="" if state.said(topics.RULERS) else NONE_MARKED,
        record=_record,
    )


def _record(state: State, told: MapTold) -> State:
    state = facts.turn_up(state, (*(ruler.slot for ruler in told.rulers), *told.empty))
    state = state.holding(
        Decision(topics.RULERS, told.rulers),
        Decision(topics.CROWN, told.crown),
        Decision(topics.EMPTY, told.empty),
    )
    for slot, cards in told.sites:
        state = facts.tell_site(state, slot, cards).holding(Decision(topics.SITE, cards, slot))
    if state.step == order.MAP and not told.skip_cards:
        for slot in untold(state):
            state = state.holding(Decision(topics.SITE, state.world.site(slot).cards, slot))
    return _forget_skipped(state) if told.skip_cards else state.with_world(tallied=True)


def untold(state: State) -> Slots:
    """The ruled sites whose cards nobody has given."""
    return tuple(n for n in ruled_sites.ruled_slots(state) if not state.answer(topics.SITE, n))


def _forget_skipped(state: State) -> State:
    """A game has been played since they were recorded. Play can't move an edifice, so they stay."""
    for slot, site in state.world.sites():
        if not state.answer(topics.SITE, slot):
            state = restock(state, Pile.SITE_CARDS, only(Kind.EDIFICE, site.cards), slot)
    return state.with_world(deck=blanked(state.world.deck), tallied=False)
