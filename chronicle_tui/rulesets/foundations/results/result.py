"""What a result file says, and where it contradicts itself. None is "left out"."""

from collections.abc import Iterator, Mapping

from attrs import field

from chronicle_tui.core.oath.cards import Card, Cards, known
from chronicle_tui.core.oath.piles import without
from chronicle_tui.core.oath.terms import Board, Boards, Oath, Slots, Suit, Ways
from chronicle_tui.core.refusal import Refusal
from chronicle_tui.core.values import frozen
from chronicle_tui.rulesets.foundations.cards import CATALOGUE, Foundation
from chronicle_tui.rulesets.foundations.world import End, EraEnd


@frozen
class SiteResult:
    name: Card | None = None
    cards: Cards | None = None
    stayed: Cards = ()


@frozen
class Build:
    slot: int
    bury: Card | None = None
    edifice: Card | None = None


@frozen(kw_only=True)
class Result:
    players: Boards
    winner: Board
    won_by: Ways
    vision: Cards = ()
    chancellor: Boards | None = None  # one, or none
    citizens: Boards | None = None
    oath_at_end: Oath | None = None
    atlas_end: End | None = None
    explored: tuple[End, ...] = ()
    rival_sites: int | None = None
    filled: int | None = None
    sites: Mapping[int, SiteResult] = field(factory=dict)
    legacies: Mapping[Board, Cards] = field(factory=dict)
    dormant: Mapping[Board, int] = field(factory=dict)
    altered: tuple[Foundation, ...] | None = None
    special: Mapping[Card, Board | bool] = field(factory=dict)
    chronicler_points: Mapping[Board, int] = field(factory=dict)
    world_task: Board
    beacon_task: Board
    new_citizens: Boards = ()
    kept: Slots
    build: Build | None = None
    discarded: Cards = ()
    reliquary: int
    legacy_points: int | None = None
    iron_hand_points: int | None = None
    gifts: Boards = ()
    era_end: EraEnd | None = None
    era_over: bool | None = None
    oath: Oath | None = None
    loyal_advisers: int | None = None
    from_dispossessed: bool = False
    suits: tuple[Suit, ...] = ()
    short: bool | None = None
    drawn: int | None = None
    turned_back: Foundation | None = None
    constellation: str = ""
    world_deck: int | None = None

    def placed(self) -> Iterator[tuple[str, Card]]:
        """Each card that the file puts somewhere, with the key that does."""
        for slot, site in self.sites.items():
            there = (*(site.stayed if site.cards is None else site.cards), site.name)
            yield from ((f"sites.{slot}", card) for card in there if card)
        for board, active in self.legacies.items():
            yield from ((f"legacies.{board}", card) for card in active)

    def acting(self) -> Iterator[tuple[str, Board]]:
        """Each lineage that must have played, with the key that names it."""
        for key in ("winner", "world_task", "beacon_task"):
            yield key, getattr(self, key)
        for key in ("chancellor", "citizens", "new_citizens", "gifts", "chronicler_points"):
            yield from ((key, board) for board in getattr(self, key) or ())
        for card, holder in self.special.items():
            if isinstance(holder, Board):
                yield f"special.{card}", holder


def refuse_contradictions(result: Result) -> None:
    where: dict[Card, str] = {}
    for key, card in result.placed():
        piece = CATALOGUE.piece(card)
        if known(card) and piece in where:
            raise Refusal(f"{card} is in two places: {where[piece]} and {key}.")
        where[piece] = key
    for key, board in result.acting():
        if board not in result.players:
            raise Refusal(f"{key}: {board} is not among the players.")
    for card, holder in result.special.items():
        key = where.get(card, "")
        if isinstance(holder, Board) and key.startswith("legacies") and holder not in key:
            raise Refusal(f"special.{card}: the file has it in {key} too.")
    if result.winner in result.gifts:
        raise Refusal(f"gifts: {result.winner} won, and a gift is for another player.")
    if result.suits and result.from_dispossessed:
        raise Refusal("The six come from one place: leave out suits or from_dispossessed.")
    for slot, site in result.sites.items():
        if site.stayed and slot in result.kept:
            raise Refusal(f"sites.{slot}.stayed: that site is kept, with all its cards.")
        if site.cards is not None and (strays := without(site.stayed, site.cards)):
            raise Refusal(f"sites.{slot}.stayed: {strays[0].lstrip('?')} is not among its cards.")
