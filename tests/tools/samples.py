"""Make saves/samples again, by playing the plots' games through the real core.

Name the folders to make, or none for all.
"""

import random
import shutil
import sys
from copy import deepcopy
from datetime import date, timedelta
from itertools import count

from chronicle_tui.core.chance import Chance
from chronicle_tui.core.game import Game, Story, next_game
from chronicle_tui.core.game import Player as Seated
from chronicle_tui.core.oath.terms import Board, Dealer, Oath, Suit, Way, boards
from chronicle_tui.history.timeline import timeline
from chronicle_tui.rulesets.base import topics
from chronicle_tui.rulesets.base.answers import Repair
from chronicle_tui.rulesets.base.audit import problems
from chronicle_tui.rulesets.base.box import new_box
from chronicle_tui.storage.folder import COPIES, LOCK, Folder
from chronicle_tui.storage.location import samples_folder
from chronicle_tui.storage.records import Bundle, Head
from tests.support.box import Box
from tests.support.campaigns import perform
from tests.support.player import Player
from tests.tools import turning_sky
from tests.tools.sample_plots import PLOTS


def dealt_for(players, before, taste):
    """The box after a random game with this many players."""
    while True:
        box = deepcopy(before, {id(before.rng): before.rng})
        box.play(taste)
        if len(box.players) == players:
            return box


def staged(before, night, seats, taste):
    """A random game's cards, with the plot's players and winner, and likely borders."""
    rng, citizens = before.rng, set(before.citizens)
    garrisoned = {slot for slot, spot in before.map.items() if spot.denizens}
    box = dealt_for(len(seats), before, taste)
    box.players, box.winner = list(boards(seats.values())), seats[night.winner]
    box.citizens, box.crown, box.owned = citizens, None, {box.winner: list(box.winners_relics)}
    exiles = [board for board in box.players[1:] if board not in citizens]
    exile_won = box.winner in exiles
    ours = [box.winner, seats.get(night.kneels, box.winner)] if exile_won else [Board.CHANCELLOR]
    theirs = [board for board in (Board.CHANCELLOR, *exiles) if board not in ours]
    for slot, spot in box.map.items():
        held = 0.45 if exile_won else 0.88 if slot in garrisoned else 0.45
        if spot.faceup:
            spot.ruler = rng.choice(ours if rng.random() < held else [*theirs, None])
    faceup = [spot for spot in box.map.values() if spot.faceup]
    rng.choice(faceup).ruler = ours[0]
    if box.oath is Oath.SUPREMACY and Way.VISION not in night.ways:
        for spot in faceup[: len(faceup) // 2 + 1]:
            spot.ruler = ours[0]
    return box


class Actor(Player):
    """Makes the plot's choices."""

    def __init__(self, box, night, seats):
        super().__init__(box)
        self.night, self.seats = night, seats

    def say(self, state, question):
        night = self.night
        match question.topic:
            case topics.WAYS:
                return night.ways
            case topics.VISION:
                return night.vision
            case topics.OFFER:
                return (self.seats[night.kneels],) if night.kneels else ()
            case topics.BUILD:
                legal = [each.value for each in question.options[1:] if not each.why_not]
                repairs = [work for work in legal if isinstance(work, Repair)]
                return self.rng.choice(repairs or legal) if night.works and legal else None
        return super().say(state, question)


def played(plot, seed):
    rng, chance = random.Random(seed), Chance(str(seed), 0)
    games, box = [Game(new_box(plot.dealer, chance))], Box(new_box(Dealer.APP, chance), rng)
    taste, chancellor = rng.choice(list(Suit)), next(iter(plot.boards))
    for number, night in enumerate(plot.nights):
        world = games[-1].world
        box = Box(world, rng) if plot.dealer is Dealer.APP else box
        seats = {house: board for house, board in plot.boards.items() if house != night.absent}
        seats[chancellor] = Board.CHANCELLOR
        box = staged(box, night, seats, taste if rng.random() < 0.7 else None)
        state = perform(world, Actor(box, night, seats), str(seed))[-1]
        names = {board: f"House {house}" for house, board in seats.items()}
        seated = tuple(Seated(board, names[board]) for board in boards(names))
        day = date(2025, 1, 24) + timedelta(weeks=3 * number)
        games.append(next_game(games[-1], state, Story(str(day), night.note, seated, night.title)))
        chancellor = night.winner
    return Bundle(Head(plot.name, str(seed)), tuple(games))


def worth_browsing(plot, games):
    if any(list(problems(game.world)) for game in games):
        return False
    changes = [entry.changes for entry in timeline(games)[:-1]]
    worked = [bool(c.built or c.repaired) for c in changes]
    if worked != [night.works for night in plot.nights] or min(len(c.kept) for c in changes) < 2:
        return False
    kinds = ["ruined", "repaired"]
    if plot.dealer is Dealer.APP:
        kinds += ["healed", "cleared"]
        if len({edifice for c in changes for edifice in c.built}) < 4:
            return False
    return all(any(getattr(c, kind) for c in changes) for kind in kinds)


def made(folder):
    if folder == turning_sky.FOLDER:
        return turning_sky.made()
    tries = (played(PLOTS[folder], seed) for seed in count())
    return next(each for each in tries if worth_browsing(PLOTS[folder], each.games))


def main():
    for folder in sys.argv[1:] or (*PLOTS, turning_sky.FOLDER):
        sample = made(folder)
        path = samples_folder() / folder
        shutil.rmtree(path, ignore_errors=True)
        Folder(path).fill(sample)
        shutil.rmtree(path / COPIES)
        (path / LOCK).unlink()
        print(f"Wrote {folder}")


if __name__ == "__main__":
    main()
