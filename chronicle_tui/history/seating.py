"""Who sits at which board. A player with no name is a board that plays."""

import re

from attrs import evolve

from chronicle_tui.core.game import Game, Player, Story
from chronicle_tui.core.oath.terms import CLOCKWORK_PRINCE, Board, Boards, boards
from chronicle_tui.core.refusal import Refusal

Seating = tuple[Player, ...]


def seating_of(playing: Boards, story: Story) -> Seating:
    named = (player.board for player in story.names)
    seated = boards((*playing, *named, Board.CHANCELLOR))
    return tuple(Player(board, story.name(board)) for board in seated)


def likely_seating(game: Game) -> Seating:
    """As last time, but the winner trades places with the Chancellor. Citizenship is a side of
    the board, so it stays where it is."""
    last = game.previous
    seated = {p.board: p.name for p in seating_of(last.players or game.usual_players, last.story)}
    # The Prince has no other seat.
    if last.winner in seated and seated[Board.CHANCELLOR] != CLOCKWORK_PRINCE:
        assert last.winner is not None
        seated[Board.CHANCELLOR], seated[last.winner] = (
            seated[last.winner],
            seated[Board.CHANCELLOR],
        )
    return tuple(Player(*each) for each in seated.items())


def check_seating(seating: Seating) -> None:
    if any(p.name == CLOCKWORK_PRINCE and p.board is not Board.CHANCELLOR for p in seating):
        raise Refusal(f"The {CLOCKWORK_PRINCE} can only be the Chancellor.")


def renamed(story: Story, old: str, new: str, in_words: bool = False) -> Story:
    """With `in_words`, in the title and the note too, wherever the name is a whole word."""
    names = (evolve(each, name=new) if each.name == old else each for each in story.names)
    story = evolve(story, names=tuple(names))
    if not in_words:
        return story
    # Longer names first, so that renaming Ann leaves Ann Marie alone.
    everyone = sorted({old, *(each.name for each in story.names)}, key=len, reverse=True)
    mention = re.compile(rf"(?<!\w)(?:{'|'.join(map(re.escape, everyone))})(?!\w)")
    title, note = (
        mention.sub(lambda m: new if m[0] == old else m[0], text)
        for text in (story.title, story.note)
    )
    return evolve(story, title=title, note=note)
