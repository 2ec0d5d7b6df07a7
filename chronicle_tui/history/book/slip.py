"""One page to print and keep in the box: the map, and the next game's setup."""

from chronicle_tui.core.game import Game, Story
from chronicle_tui.core.oath.terms import Boards
from chronicle_tui.history.book.contents import BookMap
from chronicle_tui.history.book.templating import render
from chronicle_tui.rulesets.base.checklists.setup import named_setup
from chronicle_tui.rulesets.base.scene import scene_of
from chronicle_tui.words.goals import goals


def slip(name: str, game: Game, seats: Boards, seated: Story) -> str:
    world = game.world
    return render(
        "slip.html",
        name=name,
        game=game,
        plan=BookMap(f"The world at the start of game {game.number}", scene_of(world)),
        goals=goals(world.oath),
        actions=named_setup(game, seats, seated),
    )
