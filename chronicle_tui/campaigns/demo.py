"""Throwaway campaigns: the demo, and copies of the samples."""

import shutil
from pathlib import Path

from attrs import evolve

from chronicle_tui.core.engine.decisions import Decision, Topic
from chronicle_tui.core.mending.reconstruct import new_box
from chronicle_tui.core.pieces.chance import Chance
from chronicle_tui.core.pieces.terms import Dealer
from chronicle_tui.core.record.game import Game
from chronicle_tui.storage.folder import Folder
from chronicle_tui.storage.library import Library
from chronicle_tui.storage.location import samples_folder
from chronicle_tui.storage.records import Bundle, Head, Journal

SECRET = "demo"
ENDING = (Decision(Topic.WINNER, ("Chancellor",)), Decision(Topic.WAYS, ("stable regime",)))
# The rest of a first game's table, offered as each question's default.
TABLE = (
    Decision(Topic.OATH, ("Protection",)),
    Decision(Topic.BOARDS, ("Blue",)),
    Decision(Topic.RULERS, ("1:Chancellor", "4:Chancellor", "6:Chancellor")),
    Decision(Topic.SITE, ("Longbows", "Wayside Inn"), 1),
    Decision(Topic.SITE, ("Wolves",), 4),
    Decision(Topic.SITE, ("Elders", "Wizard School"), 6),
    Decision(Topic.BUILD, ("6:Wizard School",)),
    Decision(Topic.ADVISERS, ("Scouts", "Tents")),
    Decision(Topic.SUIT, ("Nomad",)),
    Decision(Topic.PLAYERS, ("Chancellor", "Red", "Blue", "Yellow")),
    Decision(Topic.DECK_LEFT, ("9",)),
    Decision(Topic.RELICS, ("Whistle",)),
)


def demo(scratch: Path) -> Folder:
    world = new_box(Dealer.APP, Chance(SECRET, 0))
    # That game was played from a deck in which the cards above came up.
    played = {card for decision in TABLE for card in decision.values}
    deck = tuple(sorted(world.deck, key=lambda card: card not in played))
    game = Game(evolve(world, game=2, deck=deck))
    journal = Journal(game.number, ENDING, len(ENDING), TABLE)
    return Library(scratch).create(Bundle(Head("The Demo", SECRET), (game,), (journal,)))


def samples() -> Library:
    return Library(samples_folder())


def is_sample(folder: Folder) -> bool:
    return folder.path.parent == samples_folder()


def copy_of(sample: Folder, scratch: Path) -> Folder:
    """A sample is never opened itself, so it stays as it was shipped."""
    target = scratch / sample.id
    if not target.exists():
        shutil.copytree(sample.path, target, copy_function=shutil.copyfile)
    return Folder(target)
