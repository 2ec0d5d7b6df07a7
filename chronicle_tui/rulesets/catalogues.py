"""Reading a ruleset's catalogue, and the packs', from their CSV files."""

import csv
from collections.abc import Container, Iterator
from functools import partial
from pathlib import Path

from chronicle_tui.core.oath.cards import (
    SOME_EDIFICE_OF,
    STAND_IN_KIND,
    STAND_IN_SUIT,
    VISION_ALIASES,
    VISIONS,
    Cards,
    Catalogue,
    Kind,
    Pack,
    SiteFacts,
)
from chronicle_tui.core.oath.names import fold
from chronicle_tui.core.oath.terms import Suit
from chronicle_tui.rulesets import PACKS, RULESETS

ROOMS = Path(__file__).parent
PACK_FILES = ROOMS / "packs"

FILES = {
    Kind.DENIZEN: "denizens.csv",
    Kind.EDIFICE: "edifices.csv",
    Kind.RELIC: "relics.csv",
    Kind.SITE: "sites.csv",
    Kind.LEGACY: "legacies.csv",
}
Row = dict[str, str]


def rows(file: Path) -> list[Row]:
    with file.open(encoding="utf-8", newline="") as lines:
        return list(csv.DictReader(lines))


def _words(row: Row, column: str) -> list[str]:
    return [word for word in row.get(column, "").split("|") if word]


def _names(folder: Path) -> Iterator[str]:
    for file in FILES.values():
        for row in rows(folder / file) if (folder / file).exists() else ():
            yield from (row["name"], *_words(row, "aliases"))


def _strangers(folder: Path) -> dict[str, str]:
    """The other rulesets' files are read, and none of their code is loaded."""
    own = set(map(fold, _names(folder)))
    return {
        name: title
        for ruleset, title in RULESETS.items()
        for name in _names(ROOMS / ruleset / folder.name)
        if fold(name) not in own
    }


def read_catalogue(folder: Path, unnamed: Container[Kind]) -> Catalogue:
    """For a box with no pack in it. Cards of the `unnamed` kinds may go without their names."""
    own = [kind for kind, file in FILES.items() if (folder / file).exists()]
    cards = {kind: rows(folder / FILES[kind]) for kind in own}
    stand_ins = {card: kind for card, kind in STAND_IN_KIND.items() if kind in unnamed}
    packs = {}
    for name, title in PACKS.items():
        denizens = rows(PACK_FILES / f"{name}.csv")
        packs[name] = Pack(name, title, tuple(row["name"] for row in denizens))
        cards[Kind.DENIZEN] += denizens
    everything = [row for kind in own for row in cards[kind]]
    flags: dict[str, Cards] = {}
    for row in everything:
        flags |= {flag: (*flags.get(flag, ()), row["name"]) for flag in _words(row, "flags")}
    ruins = {row["name"]: row["ruin_of"] for row in cards[Kind.EDIFICE] if row["ruin_of"]}
    return Catalogue(
        kind={row["name"]: kind for kind in own for row in cards[kind]}
        | dict.fromkeys(VISIONS, Kind.VISION)
        | stand_ins,
        suit={row["name"]: Suit(row["suit"]) for row in everything if row.get("suit")}
        | STAND_IN_SUIT
        | {card: suit for suit, card in SOME_EDIFICE_OF.items() if card in stand_ins},
        number={row["name"]: int(row["number"]) for row in cards[Kind.DENIZEN]},
        intact_of=ruins,
        ruin_of={intact: ruin for ruin, intact in ruins.items()},
        sites={
            row["name"]: SiteFacts(*(int(row[column]) for column in SiteFacts._fields))
            for row in cards[Kind.SITE]
        },
        aliases={alias: row["name"] for row in everything for alias in _words(row, "aliases")}
        | VISION_ALIASES,
        flags=flags,
        packs=packs,
        strangers=partial(_strangers, folder),
        absent={},
    ).having(())
