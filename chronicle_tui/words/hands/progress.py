"""A step's work that is partly done: how its ticked actions leave the table."""

from collections.abc import Sequence

from attrs import evolve, frozen

from chronicle_tui.core.engine.events import (
    BoardsFlipped,
    CardsAdded,
    EdificeBuilt,
    Event,
    RuinRepaired,
)
from chronicle_tui.core.engine.scene import Scene
from chronicle_tui.core.mending.standing import PILES, Lying, Standing, one
from chronicle_tui.words.hands.action import Action, Place, Spot, tables
from chronicle_tui.words.hands.sites import ASIDE


@frozen
class Work:
    """One step's checklist."""

    step: int
    events: tuple[Event, ...]
    actions: tuple[Action, ...]
    scene: Scene  # as the step finds the table
    before: Standing

    def table(self, ticked: int) -> Scene:
        """A map that is being packed is shown as it lay."""
        return self.scene if self.step == 7 else tables(self.scene, self.actions)[ticked]

    def standing(self, ticked: int) -> Standing:
        if ticked >= len(self.actions):
            return self.before.after(*self.events)
        if ticked == 0:
            return self.before
        done, left = self.actions[:ticked], len(self.actions) - ticked
        match self.step:
            case 2:  # Citizens are exiled before any offer is accepted
                flipped = one(self.events, BoardsFlipped)
                return evolve(self.before, exiled=flipped.exiled if flipped else ())
            case 3:
                return self._clean_map(done)
            case 4:
                return self._add_cards(done)
            case 5:
                return evolve(self.before, pooled=left == 1)
            case 6:
                return evolve(
                    self.before,
                    losers_relics_in=any(Spot.RELIC_DECK in action.put for action in done),
                    topped_up=tuple(slot for action in done for slot in _slots(action.put)),
                )
            case 7:
                stacked = (slot for action in done for slot in _slots(action.take))
                return evolve(self.before, packing=True, stacked=tuple(sorted(stacked)))
            case _:
                return evolve(self.before, gathered=True, mixed=True, piles=max(0, PILES - left))

    def _add_cards(self, done: Sequence[Action]) -> Standing:
        added = one(self.events, CardsAdded)
        if added is None:
            drawn = any(Spot.WORLD_DECK in action.put for action in done)
            return evolve(self.before, healing_drawn=drawn)
        taken = [place for action in done for place in action.take]
        suits = self.before.after(added).added
        return evolve(self.before, added=tuple(suit for suit in suits if suit in taken))

    def _clean_map(self, done: Sequence[Action]) -> Standing:
        standing, end = self.before, self.before.after(*self.events)
        work = one(self.events, EdificeBuilt) or one(self.events, RuinRepaired)
        if work:  # it is the first action
            standing, done = standing.after(work), done[1:]
        for action in done:
            standing = _on_the_map(standing, action, end)
        return standing


def _on_the_map(standing: Standing, action: Action, end: Standing) -> Standing:
    """An action of step 3 is known by its places."""
    take, put, at = _slots(action.take), _slots(action.put), _slots(action.at)
    origin = {lying.at: n for n, lying in enumerate(standing.sites, 1)}
    if Spot.SITE_DECK in action.take:
        return evolve(standing, dealt=put)
    if Spot.SITE_DECK in action.put:
        for slot in take:
            standing = standing.with_site(origin[slot], Lying(None))
        return standing
    if Spot.ARCHIVE in action.put:
        return standing.with_site(take[0], Lying(take[0], ruin_returned=True))
    if take or put:
        moved = origin[take[0] if take else ASIDE]
        lying = evolve(standing.sites[moved - 1], at=put[0] if put else ASIDE)
        return standing.with_site(moved, lying)
    if at and end.sites[at[0] - 1].ruined and not standing.sites[at[0] - 1].ruined:
        return standing.with_site(at[0], evolve(standing.sites[at[0] - 1], ruined=True))
    return evolve(standing, flipped=(*standing.flipped, *at))


def _slots(places: Sequence[Place]) -> tuple[int, ...]:
    return tuple(place for place in places if isinstance(place, int))
