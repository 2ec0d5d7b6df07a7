"""Who sits at which board. A player with no name is a board that plays."""

from chronicle_tui.core.game import Player, Seating, Story
from chronicle_tui.core.oath.terms import CLOCKWORK_PRINCE, Board, Boards, boards
from chronicle_tui.core.refusal import Refusal
from chronicle_tui.core.ruleset import Ruleset


def always_playing(ruleset: Ruleset) -> Boards:
    """The Chancellor, where that is a board."""
    return boards({Board.CHANCELLOR}.intersection(ruleset.boards))


def seating_of(playing: Boards, story: Story, ruleset: Ruleset) -> Seating:
    named = (player.board for player in story.names)
    seated = boards((*playing, *named, *always_playing(ruleset)))
    return tuple(Player(board, story.name(board)) for board in seated)


def still_in_order(drawn: Seating, seating: Seating) -> Boards:
    """A drawn seat is a person's, whichever board they then take. Nothing, if others now play."""
    by_name = {player.name.casefold(): player.board for player in seating if player.name}
    order = [
        player.board if player in seating else by_name.get(player.name.casefold(), player.board)
        for player in drawn
    ]
    if not drawn or sorted(order) != sorted(player.board for player in seating):
        return ()
    first = order.index(drawn[0].board) if drawn[0].board in order else 0
    return (*order[first:], *order[:first])


def check_seating(seating: Seating) -> None:
    if any(p.name == CLOCKWORK_PRINCE and p.board is not Board.CHANCELLOR for p in seating):
        raise Refusal(f"The {CLOCKWORK_PRINCE} can only be the Chancellor.")
