"""The table as a game ended, before its Chronicle moved anything."""

from attrs import evolve

from chronicle_tui.core.engine import topics
from chronicle_tui.core.engine.answers import MapTold
from chronicle_tui.core.engine.scene import Scene, table_before
from chronicle_tui.core.pieces.terms import SLOTS, Board
from chronicle_tui.core.record.game import Game
from chronicle_tui.core.record.history import Ending, Entry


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


def table_as_play_ended(entry: Entry) -> Scene | None:
    """None where no Chronicle was recorded, as with a seed."""
    if not (entry.after and entry.after.chronicle):
        return None
    ending = Ending(entry.number, entry.game, entry.after, entry.changes)
    table = table_before(entry.after.chronicle.pages, 3)
    return evolve(
        table,
        oath=entry.game.world.oath,
        citizens=ending.citizens_as_play_ended or (),
        mapped=True,
        tallied=entry.after.chronicle.pages[3].scene.tallied,
    )
