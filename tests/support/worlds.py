"""Small worlds and result files for examples of the rules."""

from attrs import evolve

from chronicle_tui.core import chronicle
from chronicle_tui.core.decisions import Decision
from chronicle_tui.core.oath.cards import VISIONS, Kind
from chronicle_tui.core.oath.piles import without
from chronicle_tui.core.oath.terms import Board, Dealer, Oath, Way
from chronicle_tui.rulesets.base import topics
from chronicle_tui.rulesets.base.cards import DENIZENS, RELICS, only
from chronicle_tui.rulesets.base.results import performance
from chronicle_tui.rulesets.base.results.file import read_result
from chronicle_tui.rulesets.base.world import Site, World

A_TO_H = (
    "Plains", "Lush Coast", "Fertile Valley", "Charming Valley",
    "Great Slum", "River", "Rocky Coast", "Salt Flats",
)  # fmt: skip
WON = (Decision(topics.WINNER, Board.CHANCELLOR), Decision(topics.WAYS, (Way.STABLE_REGIME,)))
IMPERIAL = 'winner = "Chancellor"\nwon_by = "stable regime"\noath = "Devotion"\n'
USURPER = 'winner = "Red"\nwon_by = "usurper"\noath = "Devotion"\n'


def world(cards=(), citizens=(), names=(), facedown=(), **changes):
    """Eight sites that take no relics, faceup unless said, with these cards by slot."""
    cards, names = dict(cards), dict(enumerate(A_TO_H, 1)) | dict(names)
    sites = tuple(Site(names[n], n not in facedown, tuple(cards.get(n, ()))) for n in range(1, 9))
    placed = only(Kind.DENIZEN, (card for site in sites for card in site.cards))
    rest = without(DENIZENS, placed)
    deck, archive = (*rest[: 54 - len(placed)], *VISIONS), rest[54 - len(placed) :]
    boards = tuple(map(Board, citizens))
    return evolve(
        World(2, Dealer.APP, Oath.SUPREMACY, boards, sites, deck, archive, (), RELICS), **changes
    )


def played(start, text, rulers=(), secret="secret"):
    """The finished state. Steps 4 and 5 get plain answers unless the text has its own."""
    plain = {"suit": '"Order"', "discards": "[]"}
    plain = {k: v for k, v in plain.items() if f"\n{k} =" not in text}
    if "advisers" in text:
        plain.pop("suit", None)
    if "deck_left" in text:
        del plain["discards"]
    if "undisturbed" not in text:
        plain["undisturbed"] = "true"
    head = "".join(f"{key} = {value}\n" for key, value in plain.items())
    head += "".join(f'sites.{slot}.ruler = "{board}"\n' for slot, board in dict(rulers).items())
    return performance.perform(chronicle.begin(start, secret), read_result(head + text))


def event(state, kind):
    return next(e for page in state.pages for e in page.events if isinstance(e, kind))
