"""One thing for hands to do: its words, where it happens, and how the table looks afterwards."""

from collections.abc import Callable, Iterable
from enum import StrEnum
from itertools import accumulate

from attrs import evolve, field, frozen

from chronicle_tui.core.engine.scene import Scene
from chronicle_tui.core.pieces.setup import Tokens
from chronicle_tui.core.pieces.terms import Suit
from chronicle_tui.core.pieces.world import Site


class Spot(StrEnum):
    """What lies on the table besides the map."""

    WORLD_DECK = "World deck"
    ARCHIVE = "Archive"
    DISPOSSESSED = "Dispossessed"
    RELIC_DECK = "Relic deck"
    SITE_DECK = "Site deck"
    GOAL = "Goal reference"
    BOARDS = "Boards"


Place = int | Suit | Spot  # a slot, a stack of the Archive, or another spot
Change = Callable[[Scene], Scene]


@frozen
class Action:
    text: str
    detail: str = ""
    take: tuple[Place, ...] = ()
    put: tuple[Place, ...] = ()
    at: tuple[Place, ...] = ()  # where something is done without being moved
    short: str = ""  # for a list that has no room for the text
    asks: bool = False  # the step's name or count is given at this action
    meanwhile: str = ""  # what other hands can do at the same time
    urgent: bool = False  # it should come to hand as soon as it is on the list
    tokens: tuple[Tokens, ...] = ()  # what it puts on sites, at setup
    changes: tuple[Change, ...] = field(default=(), eq=False)

    @property
    def line(self) -> str:
        return f"{self.text}. {self.detail}".strip()

    def done(self, scene: Scene) -> Scene:
        for change in self.changes:
            scene = change(scene)
        return scene


def tables(start: Scene, actions: Iterable[Action]) -> list[Scene]:
    """The table before each action, and after the last."""
    return list(accumulate(actions, lambda scene, action: action.done(scene), initial=start))


def at_slot(slot: int, change: Callable[[Site], Site]) -> Change:
    def changed(scene: Scene) -> Scene:
        sites = (change(site) if n == slot else site for n, site in enumerate(scene.map, 1))
        return evolve(scene, map=tuple(sites))

    return changed


def lay(slot: int, site: Site) -> Change:
    return at_slot(slot, lambda _: site)


def recount(
    world: int = 0, archive: int = 0, dispossessed: int = 0, relic_deck: int = 0, site_deck: int = 0
) -> Change:
    def plus(count: int | None, more: int) -> int | None:
        return None if count is None else max(0, count + more)

    def changed(scene: Scene) -> Scene:
        old = scene.counts
        new = evolve(
            old,
            world=old.world + world,
            archive=plus(old.archive, archive),
            dispossessed=plus(old.dispossessed, dispossessed),
            relic_deck=plus(old.relic_deck, relic_deck),
            site_deck=old.site_deck + site_deck,
        )
        return evolve(scene, counts=new)

    return changed
