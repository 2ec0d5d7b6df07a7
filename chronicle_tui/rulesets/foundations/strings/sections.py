"""What an export string lists, by name. None is "not recorded"."""

import re
from collections.abc import Mapping

from chronicle_tui.core.oath.cards import Card, Cards, Kind, known
from chronicle_tui.core.oath.terms import SLOTS, Board, Oath
from chronicle_tui.core.refusal import Refusal
from chronicle_tui.core.values import frozen
from chronicle_tui.formats.export_strings import BASE, DIGITS, THIS
from chronicle_tui.rulesets.foundations.cards import CATALOGUE, Foundation
from chronicle_tui.rulesets.foundations.world import Map, Site

VERSIONS = (2, 3, 4)
COLOURS = tuple(map(Board, ("Red", "Blue", "Yellow", "Black", "White", "Brown", "Pink")))
OATHS = (None, Oath.SUPREMACY, Oath.DEVOTION, Oath.PEOPLE, Oath.PROTECTION)
ROLES = ("Exile", "Citizen", "Chancellor")
BEFORE_LINEAGES = 7  # sections
GROUP = 7  # the digits of five cards in a deck
LARGEST = 2**53
DORMANT = 100  # added to a legacy's id


def _ids(cards: Cards, first: int) -> dict[int, Card]:
    """The catalogue's files are in the order of the cards' printed numbers."""
    return dict(enumerate(filter(known, cards), first))


_EDIFICES = tuple(CATALOGUE.ruin_of)  # intact: no side is stored, since the setup turns them
SITES = _ids(tuple(sorted(CATALOGUE.sites)), 0)
DENIZENS = {number: card for card, number in CATALOGUE.number.items()}
RELICS = _ids(CATALOGUE.every(Kind.RELIC), 1)
LEGACIES = _ids(CATALOGUE.every(Kind.LEGACY), 1)
AT_A_SITE = DENIZENS | _ids((*RELICS.values(),), 401) | _ids(_EDIFICES, 501) | _ids(_EDIFICES, 601)


@frozen
class Stored:
    """With one lineage."""

    role: str
    points: int
    advisers: Cards
    active: Cards
    dormant: int
    relics: int


@frozen
class Listed:
    atlas: Map  # from the Recent end
    kept: Map
    deck: Cards | None
    dispossessed: Cards | None
    reliquary: int | None
    altered: tuple[Foundation, ...] | None
    oath: Oath | None
    lineages: Mapping[Board, Stored]
    colourless: tuple[Stored, ...]


def read(version: int, body: str) -> Listed:
    if version not in VERSIONS:
        raise Refusal(f"{THIS} is of version {version}. Versions 2 to 4 are read.")
    parts, named = body.rstrip(">").split(">"), BEFORE_LINEAGES + len(COLOURS)
    parts += [""] * (named - len(parts))
    atlas, kept, deck, relic_deck, dispossessed, reliquary, rules = parts[:BEFORE_LINEAGES]
    if parts[named:] and version < 4:
        raise _damaged(f"more than seven lineages, which version {version} can't hold")
    if len(on_the_map := _sites(kept, "the map")) > len(SLOTS):
        raise _damaged(f"{len(on_the_map)} sites on a map of eight slots")
    _named(_deck(relic_deck, 100, "the relic deck"), RELICS, "relic")
    relics = _named(_list(reliquary, 100, "the Reliquary"), RELICS, "relic")
    stored = zip(COLOURS, parts[BEFORE_LINEAGES:], strict=False)
    return Listed(
        _sites(atlas, "the Atlas")[::-1],
        on_the_map,
        _denizens(deck, "the world deck"),
        _denizens(dispossessed, "the Dispossessed"),
        len(relics) if reliquary else None,
        *_rules(rules, version),
        {board: _lineage(part, version, f"{board}'s lineage") for board, part in stored if part},
        tuple(_lineage(part, version, "a lineage") for part in parts[named:] if part),
    )


def _damaged(fault: str) -> Refusal:
    return Refusal(f"{THIS} has {fault}.")


def _number(text: str, where: str) -> int:
    number = 0
    for digit in text:
        number = number * BASE + DIGITS.index(digit)
        if DIGITS.index(digit) >= BASE or number >= LARGEST:
            raise _damaged(f"something that is no number in {where}")
    return number


def _unpacked(number: int, radix: int) -> list[int]:
    ids = []
    while number:
        number, first = divmod(number, radix)
        ids.append(first)
    return ids


def _list(text: str, radix: int, where: str) -> list[int]:
    return _unpacked(_number(text, where), radix)


def _deck(text: str, radix: int, where: str) -> list[int]:
    groups = (text[max(0, end - GROUP) : end] for end in range(len(text), 0, -GROUP))
    return [each for group in groups for each in _list(group, radix, where)]


def _named(ids: list[int], cards: Mapping[int, Card], kind: str) -> Cards:
    for each in ids:
        if each not in cards:
            raise _damaged(f"the id {each}, which no {kind} has")
    return tuple(cards[each] for each in ids)


def _denizens(text: str, where: str) -> Cards | None:
    return _named(_deck(text, 400, where), DENIZENS, "denizen") if text else None


def _sites(text: str, where: str) -> Map:
    sites = []
    for entry in filter(None, text.split("#")):
        packed, site = divmod(_number(entry, where), 100)
        (name,) = _named([site], SITES, "site")
        there = _named(_unpacked(packed, 1000), AT_A_SITE, "card at a site")
        cards = tuple(card for card in there if CATALOGUE.kind[card] is not Kind.RELIC)
        sites.append(Site(name, faceup=True).holding(cards))
    return tuple(sites)


def _rules(text: str, version: int) -> tuple[tuple[Foundation, ...] | None, Oath | None]:
    if not text:
        return None, None
    mask, oath = (text, "") if version == 2 else (text[:2], text[2:])
    bits, vowed = _number(mask, "the foundations"), _number(oath, "the oath")
    if bits >> len(Foundation):
        raise _damaged(f"the mask {bits}, which is more than six foundations")
    if vowed >= len(OATHS):
        raise _damaged(f"the id {vowed}, which no oath has")
    return tuple(each for n, each in enumerate(Foundation) if bits >> n & 1), OATHS[vowed]


def _lineage(text: str, version: int, where: str) -> Stored:
    points = "" if version == 2 else "[^#]{2}"
    fields = re.fullmatch(f"([012])({points})([^#]*)(?:#([^#]*)(?:#([^#]*))?)?", text)
    if not fields:
        raise _damaged(f"no role, or fields out of place, in {where}")
    role, scored, advisers, legacies, relics = fields.groups("")
    held = _deck(legacies, 200, where)  # a list of fewer than five reads the same
    dormant = _named([n - DORMANT for n in held if n > DORMANT], LEGACIES, "dormant legacy")
    return Stored(
        ROLES[int(role)],
        _number(scored, where),
        _named(_list(advisers, 400, where), DENIZENS, "denizen"),
        _named([n for n in held if n <= DORMANT], LEGACIES, "legacy"),
        len(dormant),
        len(_named(_list(relics, 100, where), RELICS, "relic")),
    )
