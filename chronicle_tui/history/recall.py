"""One answer about a game that is over, and whatever must give way for the rest to fit it."""

from attrs import evolve

from chronicle_tui.core.game import Outcome, Seating
from chronicle_tui.core.oath.cards import Card
from chronicle_tui.core.oath.terms import Board, Boards, Oath, Way, Ways, boards
from chronicle_tui.core.ruleset import Ruleset


def seated(told: Outcome) -> Boards:
    return boards((*told.players, *(player.board for player in told.story.names)))


def with_winner(told: Outcome, winner: Board | None, ruleset: Ruleset) -> Outcome:
    """The winner played, and keeps the old way of winning only if it is open to them."""
    if ruleset.history.why_not_won(winner, told.ways):
        told = with_ways(told, ())
    players = boards((*told.players, winner)) if told.players and winner else told.players
    return evolve(told, winner=winner, players=players)


def with_ways(told: Outcome, ways: Ways) -> Outcome:
    return evolve(told, ways=ways, vision=told.vision if Way.VISION in ways else None)


def with_vision(told: Outcome, vision: Card | None) -> Outcome:
    return evolve(told, vision=vision)


def with_oath(told: Outcome, oath: Oath | None) -> Outcome:
    recalled = evolve(told.story.recalled, oath=oath)
    return evolve(told, story=evolve(told.story, recalled=recalled))


def with_seats(told: Outcome, seating: Seating) -> Outcome:
    """Nobody plays alone, so one seat says nothing of which boards played."""
    players = tuple(player.board for player in seating) if len(seating) > 1 else ()
    names = tuple(player for player in seating if player.name)
    return evolve(told, players=players, story=evolve(told.story, names=names))


def unseated_winner(told: Outcome) -> str:
    if told.winner and told.players and told.winner not in told.players:
        return f"{told.winner} won, and so must be among the players."
    return ""
