"""The eras' points and the night sky, in a ruleset that has them."""

from collections.abc import Sequence

from chronicle_tui.core.accounts import Points
from chronicle_tui.core.english import listed, plural
from chronicle_tui.core.game import Story
from chronicle_tui.core.oath.terms import Board, Boards
from chronicle_tui.core.values import frozen
from chronicle_tui.history.timeline import Entry, endings
from chronicle_tui.words.labels import player_name


@frozen
class Standings:
    title: str
    rows: tuple[tuple[Board, str, int], ...]  # a lineage, its name and its points, the most first
    result: str = ""  # of an era that is over


def leaders(points: Points) -> Boards:
    most = max((n for _, n in points), default=0)
    return tuple(board for board, n in points if n == most)


def points_line(points: Points, story: Story) -> str:
    ranked = sorted(points, key=lambda each: -each[1])
    return ", ".join(f"{story.name(board) or board} {n}" for board, n in ranked if n)


def era_result(points: Points, story: Story) -> str:
    who = listed(player_name(story, board) for board in leaders(points))
    return f"Won by {who}, with {plural(max((n for _, n in points), default=0), 'point')}"


def standings(entries: Sequence[Entry]) -> list[Standings]:
    """In order. The last is the era under way."""
    world, ended, found = entries[-1].game.world, endings(entries), []
    for last, points in world.ruleset.history.eras(world):
        # A lineage goes by the name of whoever played it last.
        so_far = (each for each in reversed(ended) if last is None or each.number <= last)
        story = Story(names=tuple(p for each in so_far for p in each.outcome.story.names))
        ranked = sorted(points, key=lambda each: -each[1])
        rows = tuple((board, player_name(story, board), n) for board, n in ranked)
        if last is None:
            found.append(Standings("This era's points, so far", rows))
        else:
            title = f"The era to game {last}"
            found.append(Standings(title, rows, f"{era_result(points, story)}."))
    return found


def constellations(entries: Sequence[Entry]) -> list[tuple[int, str]]:
    """Each game that has one, with its name, which may be empty."""
    accounts = ((each.number, each.after.account) for each in entries if each.after)
    return [(n, a.constellation) for n, a in accounts if a and a.constellation is not None]
