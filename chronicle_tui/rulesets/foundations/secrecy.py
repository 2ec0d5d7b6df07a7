"""The one secret on record is the Atlas. Cards that are stored facedown are only ever counted."""

from chronicle_tui.core.decisions import Decision
from chronicle_tui.core.events import Event, Page
from chronicle_tui.core.oath import sites
from chronicle_tui.rulesets.foundations import setup
from chronicle_tui.rulesets.foundations.cards import RIVAL, Foundation
from chronicle_tui.rulesets.foundations.events import OWN_EVENTS
from chronicle_tui.rulesets.foundations.state import State
from chronicle_tui.rulesets.foundations.world import UNKNOWN, End, Scene, World


def hide_world(world: World) -> World:
    """The sites that the group has laid out for the next game are in sight."""
    out, last = setup.free_slots(world), len(world.atlas)
    if Foundation.MAPS in world.box.altered:  # the other slots stay empty
        out = 0
    fewest = out - setup.MOST_RIVALS * bool(world.box.holder(RIVAL))  # Rival's are Recent
    seen = {End.RECENT: range(out), End.FORGOTTEN: range(last - fewest, last), None: range(0)}
    in_sight = seen.get(world.filled_from, range(0))
    atlas = (site if n in in_sight else UNKNOWN for n, site in enumerate(world.atlas))
    return World(
        game=world.game,
        dealer=world.dealer,
        oath=world.oath,
        citizens=world.citizens,
        map=world.map,
        mapped=world.mapped,
        packs=world.packs,
        chancellor=world.chancellor,
        atlas=tuple(atlas),
        box=world.box,
        new=world.new,
        keeper=world.keeper,
        rival=world.rival,
        size=world.size,
        counted=world.deck,  # which can no longer be worked out
        pad=world.pad,
        eras=world.eras,
        heir=world.heir,
        filled_from=world.filled_from,
    )


def hide_scene(scene: Scene) -> Scene:
    """It has only the size of the Atlas."""
    return scene


def hide_event(event: Event) -> Event:
    if not isinstance(event, OWN_EVENTS):
        raise TypeError(f"Nobody has said what is secret in a {type(event).__name__}.")
    return event


def hide_answer(made: Decision, state: State | None) -> Decision:
    return made


def public_part(made: Decision) -> Decision | None:
    return made


def in_sight(page: Page) -> sites.Map:
    return page.scene.map
