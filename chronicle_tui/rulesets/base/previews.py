"""What an answer would do, with nothing given away that is still hidden."""

from typing import cast

from attrs import evolve

from chronicle_tui.core import chronicle
from chronicle_tui.core.decisions import Decision
from chronicle_tui.core.events import Event, one
from chronicle_tui.core.oath.cards import SOME_SITE, Cards
from chronicle_tui.core.oath.terms import SLOTS
from chronicle_tui.core.revising import Record
from chronicle_tui.core.secrecy import hide_event, hide_map
from chronicle_tui.core.view import Preview
from chronicle_tui.rulesets.base import RULESET, order, topics
from chronicle_tui.rulesets.base.answers import MapTold
from chronicle_tui.rulesets.base.cards import FOREST_TEMPLE
from chronicle_tui.rulesets.base.events import ArchiveHealed, MapCleaned
from chronicle_tui.rulesets.base.secrecy import hide_plan
from chronicle_tui.rulesets.base.state import State
from chronicle_tui.rulesets.base.steps import ruled_sites, s3_clean_up_map, s4_add_six_cards
from chronicle_tui.rulesets.base.world import Scene


def foresee(state: State, after: State, shown: Scene, spoilers: bool) -> Preview:
    """`after` has the answer written down, and `shown` is the scene without it."""
    if state.step == order.ADD and (tied := s4_add_six_cards.tied(after)):
        return Preview(shown, undecided=tied)
    done, foreseen = chronicle.foresee(after)
    plan = one(foreseen, MapCleaned)
    if state.step == order.CITIZENSHIP and after.answer(topics.RULERS):
        plan = s3_clean_up_map.plan(done)
    # Moving through the options must not show a site that is still facedown.
    typed = _typed(after.decisions[-1]) if state.world.table_deals else ()
    seen = {*(site.name for site in state.world.map if site.faceup), *typed}
    if state.step in (order.CITIZENSHIP, order.MAP):
        rulers = ruled_sites.warbands(after)
        shown = evolve(
            shown,
            citizens=after.world.citizens,
            tallied=after.world.tallied,
            map=after.world.map if spoilers else hide_map(after.world.map, seen),
            rulers=tuple(rulers.get(slot) for slot in SLOTS),
        )
    # The Forest Temple may yet save sites that the plan loses.
    temple = plan is not None and any(FOREST_TEMPLE in fate.site.cards for fate in plan.fates)
    untold = temple and not after.answer(topics.BEASTS) and bool(plan and plan.dealt)
    if not spoilers:
        plan = plan and _undealt(hide_plan(plan, seen), typed)
        foreseen = tuple(_foreseen(event, plan) for event in foreseen)
    return Preview(shown, foreseen, plan, provisional=untold)


def _typed(decision: Decision) -> Cards:
    """The names in an answer, which are no secret from whoever gave it."""
    if isinstance(decision.answer, MapTold):
        return tuple(card for site in decision.answer.sites for card in site.cards)
    return decision.answer if decision.topic in (topics.SITE, topics.MAP) else ()


def _undealt(plan: MapCleaned, typed: Cards) -> MapCleaned:
    sites = (
        evolve(site, name=SOME_SITE) if slot in plan.dealt and site.name not in typed else site
        for slot, site in enumerate(plan.map, 1)
    )
    return evolve(plan, map=tuple(sites))


def _foreseen(event: Event, plan: MapCleaned | None) -> Event:
    if isinstance(event, ArchiveHealed):
        return ArchiveHealed(event.wanted, None, ())
    return plan if plan and isinstance(event, MapCleaned) else hide_event(RULESET, event)


def second_look(parted: State, old: Record, new: Record) -> bool:
    """What hands have turned up stays as it is, whatever is answered afterwards."""
    return not parted.start.table_deals and reveals(parted, cast(State, old.now))


def reveals(before: State, after: State) -> bool:
    """Whether going from one state to the other showed something that was hidden."""
    seen = {site.name for site in before.world.map if site.faceup}
    turned_up = any(site.faceup and site.name not in seen for site in after.world.map)
    since = (event for page in after.pages[len(before.pages) :] for event in page.events)
    return turned_up or any(isinstance(event, ArchiveHealed) for event in since)
