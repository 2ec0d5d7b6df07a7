"""What is read aloud before a game."""

from collections.abc import Sequence

from chronicle_tui.core.english import ordinal, paragraphs
from chronicle_tui.core.game import Outcome
from chronicle_tui.core.oath.terms import Board
from chronicle_tui.history.chronicler import chapter
from chronicle_tui.history.people import Began, Reign, reigns
from chronicle_tui.history.timeline import Entry, endings
from chronicle_tui.words.labels import in_sentence, oath_name


def previously(entries: Sequence[Entry], chancellor: str = "") -> list[str]:
    """To read aloud before the last of these games. `chancellor` is whoever is seated for it."""
    game = entries[-1].game
    throne = _throne(reigns(entries)[-1], game.previous, chancellor)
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
    if last.winner is Board.CHANCELLOR and chancellor in ("", reign.name):
        whose = f"the reign of {in_sentence(reign.name) or 'the Chancellor'}"
        if reign.began in (Began.UNKNOWN, Began.EARLIER):
            return f"{whose} goes on"
        return f"{whose} enters its {ordinal(len(reign.entries))} game"
    if chancellor or last.winner is None:
        return f"the throne belongs to {in_sentence(chancellor) or 'the Chancellor'}"
    return f"the throne belongs to {winner or f'whoever played {last.winner}'}"
