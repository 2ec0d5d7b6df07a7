"""What a screen is given: the table, the question, and what an answer would change."""

from collections.abc import Iterable

from attrs import evolve, frozen

from chronicle_tui.core import chronicle
from chronicle_tui.core.engine import topics
from chronicle_tui.core.engine.decisions import Decision
from chronicle_tui.core.engine.events import ArchiveHealed, Event, MapCleaned, Remark
from chronicle_tui.core.engine.questions import NameCards, Question
from chronicle_tui.core.engine.scene import Scene
from chronicle_tui.core.engine.state import State
from chronicle_tui.core.pieces.cards import SOME_SITE
from chronicle_tui.core.pieces.piles import blanked
from chronicle_tui.core.pieces.terms import SLOTS, Refusal
from chronicle_tui.core.record.secrecy import hide_event, hide_plan, hide_scene
from chronicle_tui.core.steps import STEPS, ruled_sites, s3_clean_up_map


@frozen
class Preview:
    scene: Scene
    events: tuple[Event, ...] = ()  # what the step would do
    plan: MapCleaned | None = None  # what step 3 would do, shown from step 2 on
    refusal: str = ""


def shown(question: Question, offered: Iterable[Decision], spoilers: bool) -> Question:
    """A question with its default worked out, and with no way back into the state."""
    default = chronicle.default_answer(question, offered).answer
    if isinstance(question, NameCards) and question.hidden and not spoilers:
        default = blanked(default) if question.unnamed else ()
    return evolve(question, default=default, record=None)


def table(state: State, spoilers: bool) -> Scene:
    scene = chronicle.scene(state)
    return scene if spoilers else hide_scene(scene)


def preview(state: State, decision: Decision, spoilers: bool) -> Preview:
    scene = table(state, spoilers)
    try:
        after = chronicle.write_down(state, decision)
    except Refusal as refusal:
        return Preview(scene, refusal=str(refusal))
    if decision.topic is topics.RULERS:
        scene = evolve(scene, rulers=tuple(ruled_sites.warbands(after).get(slot) for slot in SLOTS))
    scene = evolve(scene, citizens=after.world.citizens)
    done = STEPS[state.step].perform(after)
    # Warnings wait for the commit: they could be used to probe hidden piles.
    events = tuple(e for e in done.events[len(after.events) :] if not isinstance(e, Remark))
    plan = next((event for event in events if isinstance(event, MapCleaned)), None)
    if state.step == 2 and after.answer(topics.RULERS):
        plan = s3_clean_up_map.plan(done)
    if spoilers:
        return Preview(scene, events, plan)
    if plan:
        plan = _unrevealed(state, plan)
    return Preview(scene, tuple(_foreseen(event, plan) for event in events), plan)


def _unrevealed(state: State, plan: MapCleaned) -> MapCleaned:
    """Moving through the options must not turn a site faceup."""
    plan = hide_plan(plan, {site.name for site in state.world.map if site.faceup})
    sites = (
        evolve(site, name=SOME_SITE) if slot in plan.dealt else site
        for slot, site in enumerate(plan.map, 1)
    )
    return evolve(plan, map=tuple(sites))


def _foreseen(event: Event, plan: MapCleaned | None) -> Event:
    if isinstance(event, ArchiveHealed):
        return ArchiveHealed(event.wanted, None, ())
    return plan if plan and isinstance(event, MapCleaned) else hide_event(event)


def reveals(before: State, after: State) -> bool:
    """Whether going from one state to the other showed something that was hidden."""
    seen = {site.name for site in before.world.map if site.faceup}
    turned_up = any(site.faceup and site.name not in seen for site in after.world.map)
    events = (event for page in after.pages[len(before.pages) :] for event in page.events)
    return turned_up or any(isinstance(event, ArchiveHealed) for event in events)
