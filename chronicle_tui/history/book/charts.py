"""The numbers behind the book's charts. Lengths and places are in hundredths of a chart."""

from collections import Counter
from collections.abc import Iterable, Sequence

from chronicle_tui.core.english import runs
from chronicle_tui.core.oath.terms import Oath, Suit
from chronicle_tui.core.values import frozen
from chronicle_tui.history.eras import Standings
from chronicle_tui.history.people import Person, wins_by_way
from chronicle_tui.history.timeline import Ending, Entry, counted, endings, played, stacks
from chronicle_tui.history.wording import way_name

NEW_ARCHIVE = 24  # of each suit


@frozen
class Bar:
    label: str
    count: int
    length: float
    look: str


@frozen
class Stretch:
    """Games in a row, on a line from the first game on record to the last."""

    start: float
    length: float
    look: str


def _bars(counts: Iterable[tuple[str, int, str]]) -> list[Bar]:
    counts = list(counts)
    most = max((count for _, count, _ in counts), default=0) or 1
    return [Bar(label, count, round(100 * count / most, 1), look) for label, count, look in counts]


def wins_by_person(entries: Sequence[Entry], people: Sequence[Person]) -> list[Bar]:
    """A board is no person, so wins without a name are counted together."""
    counts = [(person.name, len(person.wins), "gold") for person in people]
    if unnamed := len(endings(entries)) - sum(count for _, count, _ in counts):
        counts.append(("No name recorded", unnamed, "ruin"))
    return _bars(counts)


def wins_by_board(entries: Sequence[Entry]) -> list[Bar]:
    winners = Counter(ending.outcome.winner for ending in endings(entries)).most_common()
    return _bars((board or "Not recorded", n, (board or "ruin").lower()) for board, n in winners)


def ways(entries: Sequence[Entry]) -> list[Bar]:
    counts = wins_by_way(entries).most_common()
    return _bars((way_name(each), n, "gold" if each else "ruin") for each, n in counts)


def oaths(entries: Sequence[Entry]) -> list[Bar]:
    counts = Counter(each.oath for each in played(entries))
    unknown = [("Not recorded", counts[None], "ruin")] if counts[None] else []
    return _bars([*((oath, counts[oath], oath.name.lower()) for oath in Oath), *unknown])


def points(era: Standings) -> list[Bar]:
    return _bars((name, n, board.lower()) for board, name, n in era.rows)


def lane(games: Sequence[Ending], looks: dict[int, str]) -> list[Stretch]:
    first, last = games[0].number, games[-1].number
    share = 100 / (last - first + 1)
    return [
        Stretch(round((run[0] - first) * share, 2), round(len(run) * share, 2), look)
        for look in dict.fromkeys(looks.values())
        for run in runs(game for game in looks if looks[game] == look and game >= first)
    ]


def archive(entries: Sequence[Entry]) -> dict[Suit, str]:
    """For each suit, an SVG path of its stack's size as each game began, out of 100."""
    first, last = counted(entries)[0].number, entries[-1].number
    share = 100 / (last - first + 1)
    counts = stacks(entries)
    top = max([NEW_ARCHIVE, *(n for count in counts.values() for n in count.values())])
    return {
        suit: "".join(
            f"M{(game - first) * share:.2f} 100v-{100 * count[suit] / top:.0f}"
            f"h{share * 0.9:.2f}V100z"
            for game, count in counts.items()
        )
        for suit in Suit
        if counts
    }
