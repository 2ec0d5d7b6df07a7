"""A census: what has to be named before a table's world is fully known."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from chronicle_tui.core.decisions import Topic
from chronicle_tui.core.oath.cards import Card, known
from chronicle_tui.rulesets.base import topics
from chronicle_tui.rulesets.base.world import World


class Task(NamedTuple):
    topic: Topic  # the correction that does it
    slot: int = 0
    unknown: int = 0


def tasks(world: World) -> Iterator[Task]:
    """The Archive and the relic deck are left out: they follow by elimination."""

    def unknown(cards: Iterable[Card]) -> int:
        return sum(not known(card) for card in cards)

    if not (world.mapped and world.tallied):
        # Even the number of cards on the map is unknown, so that comes first.
        yield Task(topics.FACEUP)
        yield from (Task(topics.SITE, slot) for slot, site in world.sites() if site.faceup)
        yield Task(topics.MAPPED)
        return
    piles = [(topics.IN_DECK, 0, world.deck), (topics.IN_DISPOSSESSED, 0, world.dispossessed)]
    on_map = [
        place
        for slot, site in world.sites()
        for place in (
            (topics.SITE_NAME, slot, (site.name,)),
            (topics.SITE, slot, site.cards),
            (topics.SITE_RELICS, slot, site.relics),
        )
    ]
    left = [Task(topic, slot, n) for topic, slot, cards in on_map + piles if (n := unknown(cards))]
    if not world.counted:
        yield Task(topics.PILE_COUNTS)
    yield from left
    if not left and world.counted and unknown(world.archive):
        yield Task(topics.ARCHIVE_COUNTS)  # elimination failed, so a count must be off
