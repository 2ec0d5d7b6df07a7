"""Our sentences, with the players' names put in beside their boards."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from attrs import evolve

from chronicle_tui.core.game import Game, Outcome, Story
from chronicle_tui.core.moves import Action
from chronicle_tui.core.oath.terms import Board, Boards

BOARD_WORD = rf"(?:{'|'.join(Board)})(?! Seer)"  # The Red Seer is a card
_MENTION = re.compile(
    rf"\b(?:(?P<winner>[Tt]he winner)|(?:[Tt]he )?(?P<board>{BOARD_WORD}))"
    r"\b(?P<owns>'s| warbands)?"
)


class Part(NamedTuple):
    text: str
    is_name: bool = False  # a user's words, in which nothing is a board or a suit


def name_parts(text: str, outcome: Outcome) -> Iterator[Part]:
    """`text` is ours, and has no user's words in it."""
    end = 0
    for mention in _MENTION.finditer(text):
        board = outcome.winner if mention["winner"] else Board(mention["board"])
        if name := outcome.story.name(board):
            yield Part(text[end : mention.start()])
            yield Part(name, is_name=True)
            yield Part(
                {"'s": "'s", " warbands": f"'s {board} warbands"}.get(
                    mention["owns"], f" ({board})"
                )
            )
            end = mention.end()
    yield Part(text[end:])


def with_names(text: str, outcome: Outcome) -> str:
    return "".join(part.text for part in name_parts(text, outcome))


def short_name(story: Story, board: Board) -> str:
    """Where there is little room, a first word that others share, such as House, is left out."""
    first, _, rest = story.name(board).partition(" ")
    shared = sum(player.name.startswith(f"{first} ") for player in story.names) > 1
    return rest if rest and shared else story.name(board)


def clockwise(order: Boards, seated: Story) -> str:
    return f"Sit clockwise: {', '.join(seated.name(board) or board for board in order)}."


def named_setup(game: Game, seats: Boards, seated: Story) -> list[Action]:
    """For a page. A screen puts the names in itself, so that it can tell them from boards."""
    names = Outcome(story=seated)
    return [
        evolve(each, text=with_names(each.text, names), detail=with_names(each.detail, names))
        for each in game.ruleset.checklists.setup_actions(game, seats, named=bool(seated.names))
    ]
