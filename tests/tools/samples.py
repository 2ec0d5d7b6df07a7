"""Make saves/samples again, by playing random games through the real core."""

import shutil
from datetime import date, timedelta
from itertools import count

from attrs import evolve

from chronicle_tui.core.pieces.terms import Dealer
from chronicle_tui.core.record.game import Story
from chronicle_tui.core.record.history import timeline
from chronicle_tui.storage.folder import COPIES, LOCK, Folder
from chronicle_tui.storage.location import samples_folder
from tests.support.campaigns import bundle

SAMPLES = {
    "the-long-reign": ("The Long Reign", Dealer.APP, 12),
    "the-kitchen-table": ("The Kitchen Table", Dealer.TABLE, 5),
}


def note(changes):
    if changes.healed:
        return "The Archive ran dry, and the Dispossessed came home."
    if len(changes.ruined) > 1:
        return "A bad night for architects."
    return "Almost nothing of the old map is left." if len(changes.kept) < 2 else ""


def worth_browsing(sample, games):
    changes = [entry.changes for entry in timeline(sample.games)[:-1]]
    winners = {game.previous.winner for game in sample.games}
    story = sum(bool(c.ruined) for c in changes) >= games // 5 and len(winners) > 3
    long_story = any(c.healed for c in changes) and any(c.repaired for c in changes)
    return story and (games < 12 or long_story)


def main():
    for folder, (name, dealer, games) in SAMPLES.items():
        played = (bundle(seed, games, dealer, name, naming=0.9, loyalty=0.5) for seed in count())
        sample = next(each for each in played if worth_browsing(each, games))
        told = [sample.games[0]]
        for entry in timeline(sample.games)[:-1]:
            night = date(2025, 1, 3) + timedelta(weeks=3 * entry.game.number)
            outcome = evolve(entry.after.previous, story=Story(str(night), note(entry.changes)))
            told.append(evolve(entry.after, previous=outcome))
        path = samples_folder() / folder
        shutil.rmtree(path, ignore_errors=True)
        Folder(path).fill(evolve(sample, games=tuple(told)))
        shutil.rmtree(path / COPIES)
        (path / LOCK).unlink()
        print(f"Wrote {name}")


if __name__ == "__main__":
    main()
