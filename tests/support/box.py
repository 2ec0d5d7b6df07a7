"""A physical box, simulated. It plays a random game, and knows no rule of the Chronicle."""

from copy import deepcopy
from dataclasses import dataclass, field

from chronicle_tui.core.oath.cards import VISIONS
from chronicle_tui.core.oath.terms import Board, Dealer
from chronicle_tui.rulesets.base import SIX_BOARDS
from chronicle_tui.rulesets.base.cards import ADVISER_ONLY, BANDIT_CROWN, EDIFICES, SITES, SUIT
from chronicle_tui.rulesets.base.world import Site, World

COLOURS = [board for board in SIX_BOARDS if board is not Board.CHANCELLOR]


@dataclass
class Spot:
    name: str
    faceup: bool = False
    cards: list = field(default_factory=list)
    relics: list = field(default_factory=list)
    ruler: Board | None = None

    @property
    def denizens(self):
        return [card for card in self.cards if card not in EDIFICES]


class Box:
    def __init__(self, world, rng):
        self.rng, self.game, self.oath = rng, world.game, world.oath
        self.misrecorded = False  # the record has been told something untrue
        self.told, self.pointed_at = {}, None  # what each card was called, and the one built on
        self.misnamed = {}  # the real card, for each wrong name that the group goes by
        self.boxed = False
        self.citizens = set(world.citizens)
        self.map = {n: Spot(s.name, s.faceup, [*s.cards], [*s.relics]) for n, s in world.sites()}
        self.site_deck = list(world.site_deck)
        self.deck, self.relic_deck = list(world.deck), list(world.relic_deck)
        self.archive, self.dispossessed = list(world.archive), list(world.dispossessed)

    def world(self):
        spots = (self.map[slot] for slot in range(1, 9))
        return World(
            self.game,
            Dealer.APP,
            self.oath,
            tuple(board for board in SIX_BOARDS if board in self.citizens),
            tuple(Site(s.name, s.faceup, tuple(s.cards), tuple(s.relics)) for s in spots),
            *map(tuple, (self.deck, self.archive, self.dispossessed, self.relic_deck)),
        )

    def play(self, taste=None):
        """Leave the table as some game might. `taste` is a suit that winners favour."""
        rng = self.rng
        self.taste, self.added, self.topped_up, self.piles = taste, [], [], {}
        self.boxed = self.laid = self.stacked = False
        self.removed, self.stack, self.on_top, self.set_up = [], [], [], {}
        self.players = [Board.CHANCELLOR, *rng.sample(COLOURS, rng.randint(2, 4))]
        self.citizens ^= {board for board in self.players[1:] if rng.random() < 0.15}
        self.winner = rng.choice([Board.CHANCELLOR, *self.players])
        self.reliquary, self.relic_deck = self.relic_deck[:4], self.relic_deck[4:]
        drawn = [self.deck.pop() for _ in self.deck[: 3 + 3 * len(self.players)]]
        most = min(30, len(self.deck))  # a world can dwindle, if it heals game after game
        drawn += [self.deck.pop(0) for _ in range(rng.randint(min(3, most), most))]
        self.deck_left = len(self.deck)
        self.visions = [card for card in drawn if card in VISIONS]
        self.discards = [card for card in drawn if card not in VISIONS]
        rng.shuffle(self.discards)
        self.winners_relics, self.losers_relics, self.crown = [], [], None
        self._hold(self.reliquary)
        for spot in self.map.values():
            self._play_at(spot)
        self.ended = deepcopy(self.map)
        liked = [card for card in self.discards if taste in (None, SUIT[card])]
        self.advisers = liked[: rng.randint(0, 3)]
        self.discards = [card for card in self.discards if card not in self.advisers]
        self.facedown = [self.discards.pop() for _ in self.discards[: rng.randint(0, 1)]]
        # What boards other than the winner's still hold, and the relics that each ended with.
        self.others, self.others_relics, self.pooled = {}, {}, False
        self.owned = {self.winner: list(self.winners_relics)}

    def take_for_winner(self, board):
        """The group takes this board for the winner's. The first time, it is dealt two advisers
        and a relic of the losers'."""
        if board is self.winner:
            return
        if board not in self.owned and not self.removed and not self.pooled:
            at_sites = [card for spot in self.ended.values() for card in spot.cards]
            self.others[board] = [card for card in self.discards if card not in at_sites][:2]
            self.discards = [card for card in self.discards if card not in self.others[board]]
        if board not in self.owned:
            self.owned[board], self.losers_relics = self.losers_relics[:1], self.losers_relics[1:]
            self.others_relics[board] = list(self.owned[board])
        self.others[self.winner] = self.advisers + self.facedown
        self.others_relics[self.winner] = self.winners_relics
        self.advisers, self.facedown = self.others.pop(board, []), []
        self.winner, self.winners_relics = board, self.others_relics.pop(board, [])

    def give_back_relics(self, board):
        """From wherever they are."""
        assert board is self.winner
        for relic in self.owned[board]:
            spot = next((spot for spot in self.map.values() if relic in spot.relics), None)
            if spot:
                others = [each for each in self.relic_deck if each not in self.owned[board]]
                spot.relics[spot.relics.index(relic)] = others[0]
                self.topped_up.append(others[0])
                self.relic_deck.remove(others[0])
            elif relic not in self.winners_relics:
                self.relic_deck.remove(relic)
        self.winners_relics = list(self.owned[board])

    def _play_at(self, spot):
        rng = self.rng
        if not spot.faceup and rng.random() < 0.45:
            spot.faceup = True
            spot.relics = [self.relic_deck.pop(0) for _ in range(SITES[spot.name].relics)]
        if not spot.faceup:
            return
        for card in spot.denizens:
            if rng.random() < 0.1:
                spot.cards.remove(card)
                self.discards.append(card)
        for card in [card for card in self.discards if card not in ADVISER_ONLY][:3]:
            if len(spot.cards) < SITES[spot.name].capacity and rng.random() < 0.6:
                self.discards.remove(card)
                spot.cards.append(card)
        spot.ruler = rng.choice([None, self.winner, self.winner, *self.players])
        self._hold(spot.relics)

    def _hold(self, relics):
        for relic in [relic for relic in relics if self.rng.random() < 0.4]:
            relics.remove(relic)
            holder = self.rng.choice(self.players)
            (self.winners_relics if holder is self.winner else self.losers_relics).append(relic)
            self.crown = holder if relic == BANDIT_CROWN else self.crown
