"""The base game's moves, from any table to any goal."""

from collections.abc import Sequence

from chronicle_tui.core.events import Page
from chronicle_tui.rulesets.base import order
from chronicle_tui.rulesets.base.checklists import cards, making_way, players, relics, setup, sites
from chronicle_tui.rulesets.base.checklists.goal import Goal, Moves
from chronicle_tui.rulesets.base.checklists.goal import as_told as as_told
from chronicle_tui.rulesets.base.checklists.lid import close_the_lid as close_the_lid
from chronicle_tui.rulesets.base.checklists.picture import picture as picture
from chronicle_tui.rulesets.base.checklists.setup import setup_actions as setup_actions
from chronicle_tui.rulesets.base.pages import scene_after
from chronicle_tui.rulesets.base.world import Scene, World

# The map is served before step 4, since a card returned at random could be one that it needs.
IN_ORDER = (
    making_way.take_back,
    relics.take_back,
    cards.take_back_removed,
    players.vow,
    players.flip_boards,
    sites.clean_map,
    cards.add,
    cards.remove,
    relics.clean_up,
    sites.pack,
    cards.rebuild,
    setup.bring_up_to_date,
)


AT_ONCE = "Make these moves, then press Enter. Map and Cards can work at once."
LANES = (
    "Map and Cards can each tick their own moves: go to one with the arrows, and press Space. Only "
    "step 5 has to wait for step 3. Space on a ticked move unticks from there."
)


def plan(moves: Moves) -> None:
    for part in IN_ORDER:
        part(moves)


def goal_of(scene: Scene, world: World | None, pages: Sequence[Page]) -> Goal:
    unhealed = scene_after(pages, order.MAP).counts if len(pages) > order.MAP else None
    return Goal(
        scene=scene,
        tracked=bool(world and world.tracked),
        relics_discarded=bool(world and world.catalogue.flagged("discards-relic")),
        unhealed=unhealed,
    )
