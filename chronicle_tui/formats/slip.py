"""One page to print and keep in the box: the map, and the next game's setup."""

from chronicle_tui.core.engine.answers import Boards
from chronicle_tui.core.engine.scene import scene_of
from chronicle_tui.core.record.game import Game
from chronicle_tui.formats.templating import render
from chronicle_tui.words.book import Table
from chronicle_tui.words.hands.setup import setup_actions
from chronicle_tui.words.sheets import goals


def slip(name: str, game: Game, seats: Boards) -> str:
    world = game.world
    return render(
        "slip.html",
        name=name,
        game=game,
        table=Table(f"The world at the start of game {game.number}", scene_of(world)),
        goals=goals(world.oath),
        actions=setup_actions(game, seats),
    )
