"""The scene while an answer is being made."""

from collections.abc import Sequence

from attrs import evolve

from chronicle_tui.core.decisions import Decision
from chronicle_tui.core.events import OathVowed, Page, one
from chronicle_tui.core.oath.places import Place
from chronicle_tui.core.oath.scene import Scene
from chronicle_tui.core.oath.sites import SiteFate
from chronicle_tui.core.oath.terms import boards
from chronicle_tui.core.view import Preview
from chronicle_tui.rulesets.foundations.events import (
    Building,
    CitizenshipOffered,
    Crowned,
    EmpireShaped,
)
from chronicle_tui.rulesets.foundations.world import filled, own_scene
from chronicle_tui.ui.widgets.scene.marks import Marks


def fates(shaped: EmpireShaped | None) -> tuple[SiteFate, ...]:
    if not (shaped and shaped.kept):
        return ()
    to = {slot: place for place, slot in enumerate(shaped.kept, 1)}
    return tuple(SiteFate(slot, to.get(slot)) for slot in filled(shaped.before))


def picture(foreseen: Preview, draft: Decision, lit: tuple[Place, ...] = ()) -> tuple[Scene, Marks]:
    scene, events = foreseen.scene, foreseen.events
    if vowed := one(events, OathVowed):
        scene = evolve(scene, oath=vowed.new)
    if offered := one(events, CitizenshipOffered):
        scene = evolve(scene, citizens=boards((*scene.citizens, *offered.accepted)))
    if (built := one(events, Building)) and built.buried and built.site:
        sites = (built.site if n == built.slot else site for n, site in enumerate(scene.map, 1))
        scene = evolve(scene, map=tuple(sites))
    return scene, Marks(lit, fates=fates(one(events, EmpireShaped)))


def after_the_crown(scene: Scene, crowned: Crowned) -> Scene:
    imperials = boards(filter(None, (crowned.old, *scene.citizens)))
    citizens = tuple(each for each in imperials if each not in (crowned.winner, *crowned.exiled))
    return evolve(own_scene(scene), chancellor=crowned.winner, citizens=citizens)


def with_the_past(pages: Sequence[Page], foreseen: Preview) -> Preview:
    return evolve(foreseen, events=(*(e for page in pages for e in page.events), *foreseen.events))
