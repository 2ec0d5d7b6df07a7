"""One page to print and keep in the box: the map, and the next game's setup."""

from chronicle_tui.core.engine.answers import Boards
from chronicle_tui.core.engine.scene import scene_of
from chronicle_tui.core.record.game import Game, Story
from chronicle_tui.formats.templating import render
from chronicle_tui.words.book import Table
from chronicle_tui.words.goals import goals
from chronicle_tui.words.hands.setup import named_setup


def slip(name: str, game: Game, seats: Boards, seated: Story) -> str:
    world = game.world
    return render(
        "slip.html",
        name=name,
        game=game,
        table=Table(f"The world at the start of game {game.number}", scene_of(world)),
        goals=goals(world.oath),
        actions=named_setup(game, seats, seated),
    )
