"""A box of New Foundations, simulated. It plays a random game, and knows no task and no setup."""

from collections import defaultdict
from copy import deepcopy
from dataclasses import dataclass, field

from chronicle_tui.core.oath.cards import Kind
from chronicle_tui.core.oath.terms import SLOTS, Oath, Suit
from chronicle_tui.rulesets.foundations import LINEAGES
from chronicle_tui.rulesets.foundations.cards import ALTERS, CATALOGUE, KIND, SPECIAL, SUIT

CHANCELLOR, CITIZEN, EXILE = "Chancellor", "Citizen", "Exile"
DIVIDER = "the Empire divider"
RUINS, INTACT = CATALOGUE.intact_of, CATALOGUE.ruin_of  # each gives the other side


@dataclass
class Spot:
    name: str
    cards: list = field(default_factory=list)
    relics: list = field(default_factory=list)

    @property
    def denizens(self):
        return [card for card in self.cards if KIND[card] is Kind.DENIZEN]

    def turn(self, intact):
        self.cards = [(RUINS if intact else INTACT).get(card, card) for card in self.cards]


class Box:
    """The first card of a pile is its top, and the Atlas runs from its Recent end."""

    def __init__(self, rng, packs=(), special=True):
        printed = CATALOGUE.having(packs)
        self.rng, self.oath, self.altered = rng, None, set()
        self.roles = dict.fromkeys(LINEAGES, EXILE)
        self.map, self.atlas = {}, [DIVIDER]
        self.denizens = printed.every(Kind.DENIZEN)
        self.stacks = {suit: [c for c in self.denizens if SUIT[c] is suit] for suit in Suit}
        self.deck, self.discards, self.dispossessed = [], [], []
        self.piles, self.six, self.drawn = [], [], []  # what lies out in the World and the Beacon
        self.advisers, self.starting = defaultdict(list), defaultdict(list)
        self.edifices = [c for c in INTACT if special or not {c, INTACT[c]} & {*SPECIAL}]
        self.legacies = [c for c in printed.every(Kind.LEGACY) if special or c not in SPECIAL]
        self.active, self.asleep = defaultdict(list), defaultdict(list)
        self.relic_deck = [c for c in printed.every(Kind.RELIC) if "Scepter" not in c]
        self.all_relics = sorted(self.relic_deck)
        self.reliquary, self.discarded_relics = [], []
        self.relics, self.kept_relics = defaultdict(list), defaultdict(list)
        self.pad, self.players = [], ()
        self.remembered = {}  # what hands did, for as long as they may have to take it back

    def having(self, role):
        return tuple(board for board in LINEAGES if self.roles[board] == role)

    @property
    def chancellor(self):
        return next(iter(self.having(CHANCELLOR)), None)

    @property
    def stored(self):
        return [spot for spot in self.atlas if spot != DIVIDER]

    @property
    def past_the_divider(self):
        return self.atlas[self.atlas.index(DIVIDER) + 1 :]

    @property
    def sites(self):
        return [*(self.map[slot] for slot in sorted(self.map)), *self.stored]

    def holder(self, legacy):
        return next((board for board in self.players if legacy in self.active[board]), None)

    def lay(self, end, intact=False):
        """The next empty slot gets the site at one end of the Atlas."""
        spot = self.atlas.pop(-1 if end == "Forgotten" else self.atlas.index(DIVIDER) + 1)
        spot.turn(intact)
        self.map[min({*SLOTS} - self.map.keys())] = spot
        if not intact:
            self.fill_relics(spot, self.relic_deck)

    def fill_relics(self, spot, pile):
        dealt = pile[: max(0, CATALOGUE.sites[spot.name].relics - len(spot.relics))]
        spot.relics += dealt
        del pile[: len(dealt)]
        return dealt

    def play(self):
        """Leave the table as some game might, with its legacies as the Sun will judge them."""
        rng = self.rng
        self.remembered, self.began_as = {}, dict(self.roles)
        for _ in range(rng.randint(not self.map, len(SLOTS) - len(self.map))):
            self.ends.append(rng.choice(("Recent", "Forgotten")))
            self.lay(self.ends[-1])
        for board in self.players:
            if self.roles[board] != CHANCELLOR and rng.random() < 0.1:
                other = EXILE if self.roles[board] == CITIZEN else CITIZEN
                self.roles[board] = other if self.chancellor else CHANCELLOR
        if "True Oath" in self.denizens and rng.random() < 0.2:
            self.oath = rng.choice(list(Oath))
        count = rng.randint(0, len(self.deck))
        self.discards, self.deck = self.discards + self.deck[:count], self.deck[count:]
        for spot in self.map.values():
            self._play_at(spot)
        self._change_legacies()
        self._make_plans()
        self.ended = deepcopy(self.map)
        self.ended_as, self.last_oath = dict(self.roles), self.oath
        self.judged = {board: tuple(self.active[board]) for board in self.players}
        self.fell = {board: tuple(self.asleep[board]) for board in self.players}

    def _play_at(self, spot):
        rng = self.rng
        for card in spot.denizens:
            if rng.random() < 0.2:
                spot.cards.remove(card)
                self.discards.append(card)
        rng.shuffle(self.discards)
        for _ in range(CATALOGUE.sites[spot.name].capacity - len(spot.cards)):
            if len(self.discards) > 9 and rng.random() < 0.5:
                spot.cards.append(self.discards.pop())
        if rng.random() < 0.2:
            spot.turn(intact=rng.random() < 0.5)
        if spot.relics and rng.random() < 0.5:
            self.relics[rng.choice(self.players)].append(spot.relics.pop())

    def _change_legacies(self):
        rng, returned = self.rng, []
        for board in self.players:
            returned += self.asleep.pop(board, [])
            for card in list(self.active[board]):
                if rng.random() < 0.4:
                    self.active[board].remove(card)
                    (self.asleep[board] if self.roles[board] == EXILE else returned).append(card)
            if len(self.active[board] + self.asleep[board]) < 3 and rng.random() < 0.7:
                weights = [1 + 4 * (c in SPECIAL) + (c in ALTERS) for c in self.legacies]
                self.active[board] += rng.choices(self.legacies, weights)
                self.legacies.remove(self.active[board][-1])
        self.legacies += returned

    def _make_plans(self):
        """What players will pick, should a move give them the choice."""
        rng, there = self.rng, [card for spot in self.map.values() for card in spot.cards]
        offers = {SUIT[card]: card for card in reversed(self.edifices)}
        self.favoured = {card for card in there if rng.random() < 0.3}
        self.hated = {c for c in there if c not in INTACT and rng.random() < 0.3}
        self.bandit_slots = {slot for slot in self.map if rng.random() < 0.4}
        self.plans = {
            slot: (card, offers[SUIT[card]])
            for slot, spot in self.map.items()
            for card in spot.cards
            if SUIT[card] in offers
            and not (SUIT[card] is Suit.NOMAD and "Blasted Pastures" in there)
        }

    def stays(self, slot, card, powers):
        """Whether one of these powers keeps a card at a site that is not kept."""
        bandits = slot in self.bandit_slots
        return (
            ("Rival" in powers and card in self.favoured)
            or ("Hall of Bandits" in powers and bandits and card in RUINS)
            or ("Hall of Ministers" in powers and bandits)
        )

    def check_pieces(self):
        """Between games, each piece is in one place and nothing lies about."""
        assert not (self.discards or self.piles or self.six or self.drawn or self.discarded_relics)
        assert not any(self.advisers.values()) and not any(self.relics.values())
        piles = (self.deck, self.dispossessed, *self.stacks.values(), *self.starting.values())
        at_sites = [card for spot in self.sites for card in spot.denizens]
        assert sorted(sum(piles, at_sites)) == sorted(self.denizens)
        assert all(SUIT[card] is suit for suit, stack in self.stacks.items() for card in stack)
        assert sorted(spot.name for spot in self.sites) == sorted(CATALOGUE.sites)
        held = (self.relic_deck, self.reliquary, *self.kept_relics.values())
        assert sorted(sum(held, [r for s in self.sites for r in s.relics])) == self.all_relics
