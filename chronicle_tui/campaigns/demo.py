"""Throwaway campaigns: the demo, and copies of the samples."""

import shutil
from pathlib import Path

from attrs import evolve

from chronicle_tui.core.engine import topics
from chronicle_tui.core.engine.answers import Build, MapTold, Ruler, SiteTold
from chronicle_tui.core.engine.decisions import Decision
from chronicle_tui.core.mending.reconstruct import new_box
from chronicle_tui.core.pieces.chance import Chance
from chronicle_tui.core.pieces.terms import Board, Dealer, Oath, Suit, Way
from chronicle_tui.core.record.game import Game
from chronicle_tui.storage.folder import Folder
from chronicle_tui.storage.library import Library
from chronicle_tui.storage.location import samples_folder
from chronicle_tui.storage.records import Bundle, Head, Journal

SECRET = "demo"
ENDING = (Decision(topics.WINNER, Board.CHANCELLOR), Decision(topics.WAYS, (Way.STABLE_REGIME,)))
KEPT = (
    SiteTold(1, ("Longbows", "Wayside Inn")),
    SiteTold(4, ("Wolves",)),
    SiteTold(6, ("Elders", "Wizard School")),
)
ADVISERS = ("Scouts", "Tents")
# The rest of a first game's table, offered as each question's default.
TABLE: tuple[Decision, ...] = (
    Decision(topics.OATH, Oath.PROTECTION),
    Decision(topics.BOARDS, (Board.BLUE,)),
    Decision(
        topics.TABLE,
        MapTold(tuple(Ruler(site.slot, Board.CHANCELLOR) for site in KEPT), sites=KEPT),
    ),
    Decision(topics.BUILD, Build(6, "Wizard School")),
    Decision(topics.ADVISERS, ADVISERS),
    Decision(topics.SUIT, Suit.NOMAD),
    Decision(topics.PLAYERS, (Board.CHANCELLOR, Board.RED, Board.BLUE, Board.YELLOW)),
    Decision(topics.DECK_LEFT, (9,)),
    Decision(topics.RELICS, ("Whistle",)),
)


def demo(scratch: Path) -> Folder:
    world = new_box(Dealer.APP, Chance(SECRET, 0))
    # That game was played from a deck in which the cards above came up.
    played = {*ADVISERS, *(card for site in KEPT for card in site.cards)}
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
