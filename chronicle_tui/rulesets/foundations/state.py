"""A Chronicle of New Foundations in progress."""

from typing import Any, Self

from attrs import evolve

from chronicle_tui.core import state
from chronicle_tui.core.events import one
from chronicle_tui.core.oath.cards import Card
from chronicle_tui.core.oath.terms import Board, Boards, Slots
from chronicle_tui.core.values import frozen
from chronicle_tui.rulesets.foundations import order, topics
from chronicle_tui.rulesets.foundations.cards import CHRONICLER, IRON_HAND
from chronicle_tui.rulesets.foundations.events import Crowned, EmpireShaped
from chronicle_tui.rulesets.foundations.world import Scene, Site, World, own_scene


@frozen(kw_only=True)
class State(state.State):
    start: World
    world: World

    def scene(self) -> Scene:
        shown = self.world.scene()
        if not order.END < self.step < order.FINISHED:
            return shown
        # Until the Beacon is done, play's cards lie all over the table.
        deck = shown.deck if self.step > order.BEACON else None
        return evolve(shown, players=self.players, deck=deck)

    @property
    def chancellor(self) -> Board | None:
        return (
            own_scene(self.pages[order.END].scene).chancellor
            if self.pages
            else self.start.chancellor
        )

    def is_imperial(self, board: Board | None) -> bool:
        return board is not None and (
            board is self.world.chancellor or board in self.world.citizens
        )

    @property
    def others(self) -> Boards:
        return tuple(board for board in self.players if board is not self.winner)

    def has(self, special: Card) -> bool:
        """Ruling: a legacy that wakes works for the rest of the Chronicle."""
        others = (card for row in self.said(topics.OTHERS_WOKEN) for card in row.cards)
        # Chronicler comes too late.
        woken = special in (*self.said(topics.WOKEN), *others) and special != CHRONICLER
        return woken or special in self.said(topics.SPECIAL)

    def holder(self, special: Card) -> Board | None:
        """Of a special card that is in play."""
        if not self.has(special):
            return None
        told = self.answer(topics.HOLDER[special])
        return told.answer if told else self.world.box.holder(special, self.players)

    @property
    def iron_hand(self) -> Board | None:
        """Its holder, unless they have been Imperial since play ended, and so have lost it."""
        holder, crowned = self.holder(IRON_HAND), one(self.happened, Crowned)
        return (
            None if self.is_imperial(holder) or (crowned and holder in crowned.exiled) else holder
        )

    @property
    def kept(self) -> Slots:
        shaped = one(self.happened, EmpireShaped)
        return shaped.kept if shaped else ()

    def with_site(self, slot: int, site: Site) -> Self:
        return evolve(self, world=self.world.with_site(slot, site))

    def with_box(self, **changes: Any) -> Self:
        return evolve(self, world=self.world.with_box(**changes))

    def with_lineage(self, board: Board, **changes: Any) -> Self:
        return evolve(self, world=self.world.with_lineage(board, **changes))
