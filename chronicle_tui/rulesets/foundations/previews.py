"""What an answer would do. Nothing comes out of the Atlas until the answer is given."""

from attrs import evolve

from chronicle_tui.core import chronicle
from chronicle_tui.core.oath.cards import known
from chronicle_tui.core.revising import Record
from chronicle_tui.core.view import Preview
from chronicle_tui.rulesets.foundations import order, topics
from chronicle_tui.rulesets.foundations.state import State
from chronicle_tui.rulesets.foundations.world import Map, Scene

ON_THE_MAP = (topics.SITES, topics.SITE)
FROM_THE_ATLAS = (topics.ATLAS_END, topics.ENDS, topics.RIVALS, topics.FILLED_FROM)


def foresee(state: State, after: State, shown: Scene, spoilers: bool) -> Preview:
    if state.step == order.END:
        return Preview(shown)
    if after.decisions[-1].topic in ON_THE_MAP:
        after = after.with_world(map=_as_typed(state, after))
    return Preview(after.scene(), chronicle.foresee(after)[1])


def _as_typed(state: State, after: State) -> Map:
    """To try a name must not bring out the cards that the Atlas has with it."""
    pairs = zip(state.world.map, after.world.map, strict=True)
    return tuple(
        now if now.sure or now.name == was.name else evolve(now, cards=()) for was, now in pairs
    )


def second_look(parted: State, old: Record, new: Record) -> bool:
    """To give the same answer again shows only the sites that lie on the table."""
    asked = (each for each in new.given if each.decision.topic in FROM_THE_ATLAS)
    return any(known(site.name) for site in parted.start.atlas) and any(
        was.decision.key == now.decision.key and was.decision.answer != now.decision.answer
        for now in asked
        if now not in old.given
        for was in (*old.given, *old.parked)
    )
