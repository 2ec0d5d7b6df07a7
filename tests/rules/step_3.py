"""Tables that have come to step 3."""

from chronicle_tui.rulesets.base.events import MapCleaned
from tests.rules.table import (
    CHANCELLOR,
    RED,
    won,
)
from tests.support.worlds import A_TO_H

SITE_LABELS = [f"The {name}" for name in A_TO_H]


def at_step_3(start=None, *winner, **options):
    return won(start, *winner, **options).to_step(3)


def alone(start=None):
    """Red won, and nobody else could be invited."""
    return won(start, RED).enter().say((CHANCELLOR, RED)).to_step(3)


def slots(why_not):
    return [(slot, label, why_not.get(slot, "")) for slot, label in enumerate(SITE_LABELS, 1)]


def fates(table):
    return {f.slot: (f.reason, f.to) for f in table.event(MapCleaned).fates if f.to}
