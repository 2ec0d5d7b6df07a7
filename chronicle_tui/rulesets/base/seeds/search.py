"""Finding seeds in text as people share it: in chats, links, quotes, and wrapped over lines."""

import re
from itertools import count, product
from urllib.parse import unquote_plus

from chronicle_tui.core.game import Imported
from chronicle_tui.core.refusal import Refusal
from chronicle_tui.rulesets.base.seeds.layout import VERSIONS
from chronicle_tui.rulesets.base.seeds.reader import BREAK, SEED_HEAD, Reader, SeedError
from chronicle_tui.text import (
    INVISIBLE,
    MAX_GAMES,
    MAX_SEED_TEXT,
    MOST_TRIES,
    TOO_MUCH,
    composed,
)

NO_SEED = "No seed was found. A seed starts with its version, such as 030303."
LINK_ENDS = re.compile(r'["<>]|&[\w;]+=')
_GAP = f"(?:{BREAK})?"
# A version that we know may follow other letters, such as a colour code or another seed's name.
_AFTER = f"(?:(?<![0-9A-Za-z])|(?={SEED_HEAD.pattern}))"
START = re.compile(rf"{_AFTER}(?=((?:0{_GAP}[0-9A-F]{_GAP}){{3}}))", re.IGNORECASE)
LINK = re.compile(r"[?&#]seed=([^\s&\"<>]+(?:\n[0-9A-Fa-f%][^\s&\"<>]*+(?![^\n]*seed=))*)", re.I)
LONG_HEX = re.compile("[0-9A-Fa-f]{60}")
SEEDS_BODY = re.compile("[0-9A-Fa-f]{150,}")  # longer than any hash


def read_seeds(text: str, required: bool = True) -> list[Imported]:
    """Every seed in the text. One that is begun and broken refuses the lot."""
    if len(text) > MAX_SEED_TEXT:
        raise Refusal(TOO_MUCH)
    text = INVISIBLE.sub("", re.sub("\r\n?", "\n", text))
    if not _bare(text):
        text = LINK.sub(_unlinked, text)
    # Some systems save an accent apart from its letter, which spoils the lengths of names.
    readings, refusals = [], []
    for spelling in dict.fromkeys((text, composed(text))):
        try:
            readings.append(_seeds_in(spelling, required))
        except Refusal as refusal:
            refusals.append(refusal)
    if not readings:
        raise refusals[0]
    return min(readings, key=lambda seeds: sum(len(seed.warnings) for seed in seeds))


def _seeds_in(text: str, required: bool) -> list[Imported]:
    if len(re.findall(rf"\b{SEED_HEAD.pattern}", text)) > MAX_GAMES:
        raise Refusal(f"That is too many seeds: the limit is {MAX_GAMES:,}.")
    seeds: list[Imported] = []
    position, tries = 0, count()
    while start := START.search(text, position):
        if next(tries) > MOST_TRIES:
            raise Refusal("That text has too many other numbers in it. Give the seeds alone.")
        at = start.start()
        version = tuple(bytes.fromhex(re.sub("[^0-9A-Fa-f]", "", start[1])))
        nearby = re.sub(BREAK, "", text[at : at + 420])
        apart = not re.fullmatch("[0-9A-Za-z]", text[at - 1 : at])
        begun = apart and version in VERSIONS and re.match("[0-9A-Fa-f]{12}", nearby)
        if not begun and not (LONG_HEX.search(text, at, at + 420) and _shaped(text, at)):
            position = start.end(1)
            continue
        try:
            seed, position = _read_at(text, at)
        except SeedError as error:
            if not seeds:
                raise
            line = text.count("\n", 0, at) + 1
            raise Refusal(f"Line {line}: {error}") from None
        seeds.append(seed)
    if seeds or not required:
        return seeds
    if begins := re.match(r"[\s\"'`]*(?=0[0-9]|[0-9]{6})", text):
        return [_read_at(text, begins.end())[0]]
    raise Refusal(NO_SEED)


def unread(text: str, seeds: list[Imported]) -> bool:
    """Whether the text has what looks like the body of a seed, and is of none of these."""
    read = " ".join(seed.game.seed.text for seed in seeds if seed.game.seed)
    return any(body[20:-20].upper() not in read for body in SEEDS_BODY.findall(text))


def _bare(text: str) -> bool:
    """Whether the text is one seed and no more. Then what looks like a link is part of a name."""
    try:
        return _read_at(text.strip(), 0)[1] == len(text.strip())
    except SeedError:
        return False


def _unlinked(link: re.Match[str]) -> str:
    # A line break may fall inside an escape.
    joined = re.sub(r"(%[0-9A-Fa-f]?)\n", r"\1", link[1])
    # A short winner's name must not run on into what follows the link.
    end = "\t" if LINK_ENDS.match(link.string, link.end()) else ""
    return f" {unquote_plus(joined)}{end}"


def _shaped(text: str, at: int) -> bool:
    """Whether a number with an unknown version has a seed's first fields, or is just a number."""
    head = re.compile("[0-9A-Fa-f]{10}([0-9A-Fa-f]{2})").match(text, at)
    if not head:
        return False
    after_name = head.end() + int(head[1], 16)
    return bool(LONG_HEX.search(text, after_name, after_name + 60))


def _read_at(text: str, at: int) -> tuple[Imported, int]:
    """A line break inside the name stood for a space or for nothing. Only one reading parses."""
    errors = []
    for joints in product(("", " "), repeat=4):
        reader = Reader(text, at, joints)
        try:
            return reader.seed(), reader.position
        except SeedError as error:
            errors.append((reader.position, error))
            if not reader.joined:
                break
    raise max(errors, key=lambda failure: failure[0])[1]
