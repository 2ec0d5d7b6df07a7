"""Random legal campaigns, played through the real core."""

import random
from functools import cache

from attrs import evolve

from chronicle_tui.core import chronicle
from chronicle_tui.core.chance import Chance
from chronicle_tui.core.game import Game, Outcome, Story, next_game
from chronicle_tui.core.game import Player as Seated
from chronicle_tui.core.oath.terms import Board, Dealer, Suit, Way
from chronicle_tui.history import timeline
from chronicle_tui.rulesets.base.box import new_box
from chronicle_tui.storage.records import Bundle, Head
from tests.support.box import Box
from tests.support.player import Player


def perform(world, player, secret="secret", usual=()):
    """Every state of one Chronicle."""
    states = [chronicle.begin(world, secret, usual)]
    for decision in player.decisions(lambda: states[-1]):
        states.append(chronicle.decide(states[-1], decision).state)
    return states


def chronicles(
    seed, games, dealer=Dealer.APP, naming=1.0, tracked=False, loyalty=1.0, skipping=0.0, packs=()
):
    """Each Chronicle's states, and the box. Winners favour one suit, so the Archive heals."""
    rng, chance = random.Random(seed), Chance(str(seed), 0)
    taste = rng.choice(list(Suit))
    world, box = (
        evolve(new_box(dealer, chance, packs), tracked=tracked),
        Box(new_box(Dealer.APP, chance, packs), rng),
    )
    for _ in range(games):
        box = Box(world, rng) if dealer is Dealer.APP else box
        box.play(taste if rng.random() < loyalty else None)
        player = Player(box, 1.0 if dealer is Dealer.APP else naming, skipping)
        states = perform(world, player, str(seed))
        yield states, box
        world = states[-1].world


@cache
def bundle(seed, games, dealer=Dealer.APP, name="Random", **options):
    played = []
    for states, _ in chronicles(seed, games, dealer, **options):
        played = played or [Game(states[0].world)]
        played.append(next_game(played[-1], states[-1], Story("2026-01-01")))
    return Bundle(Head(name, str(seed)), tuple(played))


def ledger(*outcomes, first=1, skip=()):
    """Games on an unchanging map. From a later `first`, the first outcome is off the record."""
    world = new_box(Dealer.TABLE, Chance("ledger", 0))
    told = [Outcome(), *outcomes] if first == 1 else outcomes
    games = (Game(evolve(world, game=n), outcome) for n, outcome in enumerate(told, first))
    return timeline.shown([game for game in games if game.number not in skip], spoilers=False)


def won(winner, *ways, **names):
    seated = tuple(Seated(Board(board), name) for board, name in names.items())
    return Outcome(winner and Board(winner), tuple(map(Way, ways)), story=Story(names=seated))
