"""What really happened in a simulated box, worked out without the core's history."""

import random
from collections import Counter
from copy import deepcopy
from dataclasses import dataclass

from chronicle_tui.core.chance import Chance
from chronicle_tui.core.game import Game, Player, Story, next_game
from chronicle_tui.core.oath.terms import Board, Dealer, Suit, Way
from chronicle_tui.rulesets.base import topics
from chronicle_tui.rulesets.base.box import new_box, unrecorded_box
from chronicle_tui.rulesets.base.cards import INTACT_OF, RUIN_OF, SUIT
from tests.support.box import Box
from tests.support.campaigns import chronicles, perform
from tests.support.player import Player as Answering

NAMES = ["Ash", "de Vere", "the Marrows", "Zoë", "{winner}", "Clockwork Prince"]


@dataclass(eq=False)
class Truth:
    number: int
    last: "Truth | None"
    names: dict
    players: list
    winner: Board
    ways: tuple
    vision: str | None
    crown: Board | None
    start: object  # the world
    ended: list  # the spots as play ended
    citizens: set  # as play ended
    left: object  # the world

    @property
    def earlier(self):
        return [*self.last.earlier, self.last] if self.last else []

    @property
    def exile_won(self):
        return self.winner not in (Board.CHANCELLOR, *self.citizens)

    @property
    def knelt(self):
        return set(self.left.citizens) if self.exile_won else set()

    @property
    def victor(self):
        return self.names.get(self.winner)

    @property
    def sitter(self):
        return self.names.get(Board.CHANCELLOR)

    @property
    def reign(self):
        """Its games so far."""
        last = self.last
        if last is None or last.winner is not Board.CHANCELLOR:
            return [self]
        sitters = {game.sitter for game in (*last.reign, self)} - {None}
        return [*last.reign, self] if len(sitters) < 2 else [self]

    @property
    def longest_before(self):
        return max((len(g.reign) for g in self.earlier if g not in self.reign), default=0)

    @property
    def faceup(self):
        return {spot.name for spot in self.ended if spot.faceup}

    @property
    def ruled(self):
        side = {self.winner, *self.knelt} if self.exile_won else {Board.CHANCELLOR, *self.citizens}
        faceup = [spot for spot in self.ended if spot.faceup]
        return {spot.name for spot in faceup if (spot.ruler or self.crown) in side}

    @property
    def saved(self):
        temple = "Forest Temple" in (*self.sides_ended, *self.sides_left)
        beasts = {s.name for s in self.ended if Suit.BEAST in map(SUIT.get, s.cards)}
        return beasts - self.ruled - self.ruined_sites if temple else set()

    @property
    def ruined_sites(self):
        return {self.sides_ended[edifice] for edifice in self.ruined}

    @property
    def kept(self):
        return self.ruled | self.saved | self.ruined_sites

    @property
    def lost(self):
        return self.faceup - self.kept

    @property
    def new(self):
        return {site.name for site in self.left.map if site.faceup} - self.kept

    def age(self, site):
        return 1 + (self.last.age(site) if self.last and site in self.last.kept else 0)

    @property
    def sides_ended(self):
        return _sides(self.ended)

    @property
    def sides_left(self):
        return _sides(self.left.map)

    def stood(self, side):
        return 1 + (self.last.stood(side) if side in self.last.sides_ended else 0)

    def _edifices(self, ended, left):
        def side(edifice, sides):
            return "intact" if edifice in sides else "ruin" if RUIN_OF[edifice] in sides else None

        both = ((e, side(e, self.sides_ended), side(e, self.sides_left)) for e in RUIN_OF)
        return {edifice for edifice, *sides in both if sides == [ended, left]}

    @property
    def built(self):
        return self._edifices(None, "intact")

    @property
    def repaired(self):
        return self._edifices("ruin", "intact")

    @property
    def ruined(self):
        return self._edifices("intact", "ruin")

    @property
    def cleared(self):
        return self._edifices("ruin", None)

    @property
    def standing(self):
        return self._edifices("intact", "intact")

    def raising(self, edifice):
        """The earlier game that last built or repaired it."""
        return next(g for g in reversed(self.earlier) if edifice in g.built | g.repaired)

    @property
    def healed(self):
        return len(self.left.archive) != len(self.start.archive) - 6

    @property
    def added(self):
        return Counter(SUIT[card] for card in set(self.start.archive) - set(self.left.archive))

    def won_by(self, *ways):
        return set(self.ways) - {Way.WAR_EXHAUSTION} == set(ways)


def _sides(sites):
    return {c: site.name for site in sites for c in site.cards if c in RUIN_OF or c in INTACT_OF}


def campaign(seed, length, dealer, named, **options):
    """Its games, and the truth of each by number. `named` is how often the players are named."""
    rng, games, truths, last = random.Random(seed), [], {}, None
    for states, box in chronicles(seed, length, dealer, **options):
        state = states[-1]
        games = games or [Game(states[0].world)]
        names = _seating(rng, box.players, last, dealer) if rng.random() < named else {}
        story = Story(names=tuple(Player(*seat) for seat in names.items()))
        games.append(next_game(games[-1], state, story))
        # At a table, hands have made the next world. When the app deals, the record is the box.
        left = box.world() if dealer is Dealer.TABLE else state.world
        last = truths[len(games) - 1] = Truth(
            len(games) - 1,
            last,
            names,
            box.players,
            box.winner,
            state.ways,
            state.forcing_vision,
            box.crown,
            last.left if last else _first_world(seed),
            deepcopy(list(box.ended.values())),
            _citizens_as_play_ended(states),
            left,
        )
    return games, truths


def unrecorded_campaign(seed, length, first=5, naming=0.5):
    """From a box in mid-campaign: its games, and by number the spots as play ended."""
    *_, (states, _) = chronicles(seed, first - 1)
    box = Box(states[-1].world, random.Random(seed))
    games, ended = [Game(unrecorded_box(first, box.oath))], {}
    for number in range(first, first + length):
        box.play()
        ended[number] = deepcopy(list(box.ended.values()))
        state = perform(games[-1].world, Answering(box, naming), str(seed))[-1]
        games.append(next_game(games[-1], state, Story()))
    return games, ended


def _first_world(seed):
    return new_box(Dealer.APP, Chance(str(seed), 0))


def _citizens_as_play_ended(states):
    """As the player, who never lies, told them."""
    told = (topics.CITIZENS, topics.BOARDS)
    return set(next(d.answer for d in states[-1].decisions if d.topic in told))


def _seating(rng, players, last, dealer):
    """The last winner usually takes the throne.

    A seed can't show that a winning Chancellor gave up the seat, so only a table's ever does.
    """
    people = rng.sample(NAMES[:-1], len(NAMES) - 1)
    stays = last and last.winner is Board.CHANCELLOR and dealer is Dealer.APP
    if stays:
        heir = next((game.sitter for game in last.reign if game.sitter), people[0])
    elif last and last.victor and rng.random() < 0.8:
        heir = last.victor
    else:
        heir = rng.choice(NAMES)
    people = [heir, *(name for name in people if name != heir)]
    return dict(zip(players, people, strict=False))
