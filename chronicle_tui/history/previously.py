"""What is read aloud before a game."""

from collections.abc import Sequence

from chronicle_tui.core.english import ordinal, paragraphs
from chronicle_tui.core.game import Outcome, Story
from chronicle_tui.core.oath.terms import Board, Boards
from chronicle_tui.history.chronicler import chapter
from chronicle_tui.history.people import Began, Reign, reigns
from chronicle_tui.history.timeline import Entry, endings
from chronicle_tui.words.labels import board_in_sentence, in_sentence, oath_name

NOBODY = Story()


def previously(entries: Sequence[Entry], seated: Story = NOBODY, seats: Boards = ()) -> list[str]:
    """To read aloud before the last of these games, with whoever is seated for it."""
    game, reign = entries[-1].game, reigns(entries)[-1]
    world = game.ruleset.box.set_up(game.world, seats)
    board, last = world.chancellor, reign.entries[-1].opening
    if board is None and (world.mapped or reign.board is None):
        throne = "there is no Empire and every player is an Exile"
    elif seats and board not in (None, Board.CHANCELLOR, *seats):
        throne = "one of the Citizens is to take the throne"
    elif board in (None, Board.CHANCELLOR, last.winner):
        throne = _throne(reign, last, seated.name(board))
    else:
        throne = f"the throne belongs to {seated.name(board) or board}"
    now = f"Now, as game {game.number} begins, {throne}, under the {oath_name(game.world.oath)}."
    if game.number == 1:
        return ["Nothing has happened yet: this is the first game of the campaign.", now]
    if all(ending.number != game.number - 1 for ending in endings(entries)):
        if len(entries) == 1:
            return [f"Game {game.number - 1} was played before this record began.", now]
        return [f"The record is silent on game {game.number - 1}.", now]
    told = chapter(entries, game.number - 1)
    return [f"Game {game.number - 1}: {told.title}", *paragraphs(told.text), now]


def _throne(reign: Reign, last: Outcome, chancellor: str) -> str:
    winner = last.story.name(last.winner)
    if last.winner and last.defended and chancellor in ("", reign.name):
        whose = f"the reign of {in_sentence(reign.name) or board_in_sentence(last.winner)}"
        if reign.began in (Began.UNKNOWN, Began.EARLIER):
            return f"{whose} goes on"
        return f"{whose} enters its {ordinal(len(reign.entries))} game"
    if chancellor or last.winner is None:
        return f"the throne belongs to {in_sentence(chancellor) or 'the Chancellor'}"
    return f"the throne belongs to {winner or f'whoever played {last.winner}'}"
