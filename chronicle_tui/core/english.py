"""Lists, counts and capitals, as a sentence has them."""

import re
from collections.abc import Iterable, Sequence

CARDINALS = (
    "no", "one", "two", "three", "four", "five", "six",
    "seven", "eight", "nine", "ten", "eleven", "twelve",
)  # fmt: skip
ORDINALS = (
    "first", "second", "third", "fourth", "fifth", "sixth",
    "seventh", "eighth", "ninth", "tenth", "eleventh", "twelfth",
)  # fmt: skip


def listed(items: Iterable[object], none: str = "none") -> str:
    *first, last = [str(item) for item in items] or [none]
    return f"{', '.join(first)} and {last}" if first else last


def plural(count: int, noun: str) -> str:
    return f"{count} {noun}{'' if count == 1 else 's'}"


def number(count: int | None) -> str:
    return "?" if count is None else str(count)


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def runs(games: Iterable[int]) -> list[list[int]]:
    """Each stretch of consecutive games."""
    found: list[list[int]] = []
    for game in sorted(games):
        if found and found[-1][-1] == game - 1:
            found[-1].append(game)
        else:
            found.append([game])
    return found


def games_label(numbers: Iterable[int]) -> str:
    """As "games 1 to 4, 6 and 9"."""
    games = set(numbers)
    parts: list[object] = []
    for run in runs(games):
        parts += [f"{run[0]} to {run[-1]}"] if len(run) > 2 else run
    return f"{'game' if len(games) == 1 else 'games'} {listed(parts)}" if games else ""


def cardinal(count: int) -> str:
    return CARDINALS[count] if count < len(CARDINALS) else str(count)


def ordinal(count: int) -> str:
    if 0 < count <= len(ORDINALS):
        return ORDINALS[count - 1]
    last = 0 if count % 100 in (11, 12, 13) else count % 10
    return f"{count}{ {1: 'st', 2: 'nd', 3: 'rd'}.get(last, 'th') }"


def numbered(lines: Sequence[str]) -> list[str]:
    return [f"{n}. {line}" for n, line in enumerate(lines, 1)]


def paragraphs(text: str) -> list[str]:
    """A blank line parts them. A single line break stays inside its paragraph."""
    return [part.strip("\n") for part in re.split(r"\n\s*\n", text) if part.strip()]


def the(name: str) -> str:
    """Some cards have the article in their names."""
    return f"the {name.removeprefix('The ')}"
