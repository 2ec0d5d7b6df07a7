"""Who was Chancellor, where that is a role and no Chronicle says whose."""

from attrs import evolve

from chronicle_tui.core.game import Outcome
from chronicle_tui.core.oath.terms import Board, Way
from chronicle_tui.core.oath.world import World
from chronicle_tui.core.ruleset import Ruleset

UNKNOWN = Board.CHANCELLOR  # no lineage has that board, so it stands for whoever it was
RISING = {Way.USURPER, Way.VISION, Way.SUCCESSOR}


def with_chancellor(
    told: Outcome, number: int, ruleset: Ruleset, world: World | None, last_winner: Board | None
) -> Outcome:
    """`world` is the one that the game began with."""
    seated = (*told.players, *(player.board for player in told.story.names))
    if Board.CHANCELLOR in (*ruleset.boards, told.winner, *seated):
        return told
    if told.chancellor is not UNKNOWN and not told.story.recalled.has_win:
        return told
    if told.winner and Way.STABLE_REGIME in told.ways:
        return evolve(told, chancellor=told.winner)
    sitter: Board | None = told.chancellor
    if sitter is UNKNOWN:
        if world and world.mapped:
            sitter = world.chancellor and (last_winner or world.chancellor)
        else:
            sitter = None if number == 1 else last_winner or UNKNOWN
        if sitter and told.players and sitter not in told.players:
            sitter = UNKNOWN
    rose = sitter is told.winner and RISING.intersection(told.ways)
    succeeded_nobody = sitter is None and Way.SUCCESSOR in told.ways
    return evolve(told, chancellor=UNKNOWN if rose or succeeded_nobody else sitter)
