"""The table as a game ended, before its Chronicle moved anything."""

from attrs import evolve

from chronicle_tui.core.game import Game
from chronicle_tui.core.oath.terms import SLOTS, Board
from chronicle_tui.rulesets.base import topics
from chronicle_tui.rulesets.base.answers import MapTold


def with_rulers(game: Game) -> Game:
    """Warbands are told of in step 2 or 3, and step 3's page is from after they were boxed.
    So they are put on the page before it."""
    if game.chronicle is None:
        return game
    rulers: dict[int, Board] = {}
    for decision in game.chronicle.decisions:
        if isinstance(decision.answer, MapTold):
            rulers = dict(decision.answer.rulers)
        elif decision.topic is topics.RULERS:
            rulers = dict(decision.answer)
    pages = list(game.chronicle.pages)
    pages[2] = evolve(pages[2], scene=evolve(pages[2].scene, rulers=tuple(map(rulers.get, SLOTS))))
    return evolve(game, chronicle=evolve(game.chronicle, pages=tuple(pages)))
