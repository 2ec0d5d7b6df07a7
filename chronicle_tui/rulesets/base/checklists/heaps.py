"""Where the denizens of a cleared site go, and where they are found again. The steps move on, and
so does the heap: from the discards to the pool, and into the world deck."""

from chronicle_tui.core.oath.losses import Losses
from chronicle_tui.rulesets.base import order, topics
from chronicle_tui.rulesets.base.checklists.table import Job, Table

DISCARDS, POOL, DECK = "the discards", "the pool", "the world deck"


def heap(table: Table) -> str:
    if table.has(Job.MIXED) and table.removed is not None:
        return DECK
    return POOL if table.pool_without else DISCARDS


def source(table: Table) -> str:
    return DECK if table.has(Job.MIXED) else heap(table)


def discarding(table: Table) -> Table:
    if heap(table) == DECK:
        return table.stirring_deck()
    return table.undoing(Job.POOL_SHUFFLED) if table.removed is None else table


def fetching(table: Table, blind: bool = False) -> Table:
    """A card that is fetched `blind` has no name in the record, and may be one of those removed."""
    if blind and any(each.topic is topics.REMOVED and each.answer for each in table.found):
        table = table.losing(Losses(steps=(order.REMOVE,)))
    return table.stirring_deck().losing(Losses(deck=True)) if table.has(Job.MIXED) else table


def swap_hint(table: Table) -> str:
    if table.has(Job.MIXED):
        return (
            "If one is in another pile, swap it for a random card from the world deck, of its "
            "own suit if that pile is the Archive. One player may look."
        )
    swap = f"swap it for a random card from {POOL}"
    return (
        f"If a card went to the Dispossessed, {swap}. One player may look." if table.removed else ""
    )


def swap_loss(table: Table) -> str:
    if not table.removed:
        return ""
    return "A denizen that comes back may be among the six removed. A random card then replaces it."


def missed_draw(table: Table) -> str:
    if not table.removed:
        return ""
    return "The six are drawn. Denizens discarded now missed that draw, so they stay in play."
