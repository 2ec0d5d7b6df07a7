"""Dates as people write them."""

import re
from datetime import date

from chronicle_tui.core.refusal import Refusal
from chronicle_tui.text import quoted

MONTHS = (
    "january", "february", "march", "april", "may", "june",
    "july", "august", "september", "october", "november", "december",
)  # fmt: skip
FIRST_YEAR = 2020  # nobody played Oath before it
_TIME = re.compile(r"[t ,]+\d{1,2}:\d\d.*")
_NOISE = re.compile(r"(?<=\d)(st|nd|rd|th)\b|\b(of|the|(mon|tue|wed|thu|fri|sat|sun)[a-z]*)\b")


def read_date(text: str) -> str:
    """YYYY-MM-DD, or empty for none. Parts that could be swapped are never guessed."""
    if not text.strip():
        return ""
    plain = _NOISE.sub("", _TIME.sub("", text.strip().lower()[:100]))
    if compact := re.fullmatch(r"(\d{4})(\d\d)(\d\d)", plain):
        plain = "-".join(compact.groups())
    readings = set()
    for year, month, day in _readings(re.findall("[0-9]+|[a-z]+", plain), "." in plain):
        try:
            readings.add(date(_year(year), int(month), int(day)))
        except (ValueError, OverflowError):
            continue
    if len(readings) > 1:
        either = " or ".join(str(reading) for reading in sorted(readings))
        raise Refusal(f"The date {quoted(text)} is ambiguous: write {either}.")
    if not readings:
        raise Refusal(f"{quoted(text)} is not a date. Write it as year-month-day: 2026-03-14.")
    return readings.pop().isoformat()


def _readings(parts: list[str], dotted: bool) -> list[tuple[str, str, str]]:
    if len(parts) != 3:
        return []
    first, second, third = parts
    months = {
        part: str(number)
        for number, month in enumerate(MONTHS, 1)
        for part in parts
        if len(part) >= 3 and month.startswith(part)
    }
    if len(first) == 4 and first.isdigit():
        return [(first, months.get(second, second), third)]
    if len(third) not in (2, 4):
        return []
    if first in months:
        return [(third, months[first], second)]
    month = months.get(second, second)
    day_first = second in months or dotted  # nobody writes month.day.year
    readings = [(third, month, first)]
    if not day_first:
        readings.append((third, first, second))
    if _may_be_year(first) and len(third) == 2 and not (day_first and _may_be_year(third)):
        readings.append((first, month, third))
    return readings


def _year(digits: str) -> int:
    return 2000 + int(digits) if len(digits) == 2 else int(digits)


def _may_be_year(part: str) -> bool:
    return len(part) == 2 and part.isdigit() and _year(part) >= FIRST_YEAR
