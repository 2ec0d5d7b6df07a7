"""Differences between two tables, written by hand."""

from chronicle_tui.core.engine.events import DeckRebuilt
from chronicle_tui.core.mending.difference import Difference, SiteChange
from chronicle_tui.core.mending.standing import Standing
from chronicle_tui.core.pieces.terms import SLOTS
from chronicle_tui.words.hands.mending import mend
from tests.rules.table import (
    scene,
)

NOTHING_DONE = Standing()
ALL = tuple(SLOTS)
REBUILT = DeckRebuilt((10, 15, 29), 0)


def change(was=NOTHING_DONE, right=NOTHING_DONE, **rest):
    return Difference(was, right, **rest)


def site(origin, lying, at, to, denizens=(None, None), edifice=(None, None)):
    """Unless `denizens` says otherwise, a site has its own wherever it is on the map."""
    has, needs = (
        place is not None if each is None else each
        for each, place in zip(denizens, (at, to), strict=True)
    )
    return SiteChange(origin, lying, at, to, has, needs, *edifice)


def moves(change, now=None, right=None, winners=None):
    return mend(change, now or scene(), right or scene(), [REBUILT], winners)
