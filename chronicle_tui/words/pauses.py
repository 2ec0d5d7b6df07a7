"""Where a paused game stands."""

from chronicle_tui.core.game import Story
from chronicle_tui.core.play import Play
from chronicle_tui.words.labels import player_name


def paused_at(play: Play, seated: Story) -> str:
    turn = play.pause.turn if play.pause else None
    return f"in round {play.round or 1}" + (
        f", {player_name(seated, turn)} to play" if turn else ""
    )
