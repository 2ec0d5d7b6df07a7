"""One page to print and keep in the box: the map, and the next game's setup."""

from chronicle_tui.core.game import Game, Story
from chronicle_tui.core.oath.terms import Boards
from chronicle_tui.history.book.contents import BookMap
from chronicle_tui.history.book.templating import render
from chronicle_tui.words.labels import goals
from chronicle_tui.words.seats import named_setup


def slip(name: str, game: Game, seats: Boards, seated: Story) -> str:
    world = game.ruleset.box.set_up(game.world, seats)
    caption = f"The world at the start of game {game.number}"
    to_fill = tuple(slot for slot, site in game.world.sites() if site.is_absent)
    return render(
        "slip.html",
        name=name,
        game=game,
        world=world,
        plan=BookMap(caption, world.scene(), to_fill=to_fill),
        goals=goals(world.ruleset, world.oath),
        actions=named_setup(game, seats, seated),
    )
