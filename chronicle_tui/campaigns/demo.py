"""Throwaway campaigns: the demo, and copies of the samples."""

import shutil
import tempfile
from pathlib import Path

from attrs import evolve

from chronicle_tui.core.decisions import Decision
from chronicle_tui.core.game import Story
from chronicle_tui.core.oath.terms import Suit
from chronicle_tui.rulesets.base import topics
from chronicle_tui.rulesets.base.answers import Build
from chronicle_tui.storage.folder import Folder, game_file
from chronicle_tui.storage.library import Library
from chronicle_tui.storage.location import samples_folder
from chronicle_tui.storage.records import Journal

NAME, SAMPLE = "The Demo", "the-long-reign"
# No one winner has all four decisions, so the demo has two endings. Each is a game of the sample,
# with any answers that differ from the sample's own.
ENDINGS: dict[int, tuple[Decision, ...]] = {
    10: (  # the Chancellor builds, or repairs
        Decision(topics.BUILD, Build(2, "Cracking Ground")),  # in sight in the smallest window
        Decision(topics.ADVISERS, ("Master of Disguise", "Battle Honors")),
        Decision(topics.SUIT, Suit.ORDER),
        Decision(topics.DECK_LEFT, (24,)),
    ),
    9: (),  # an Exile offers Citizenship
}


def demo(scratch: Path, ending: int = 0) -> Folder:
    """The sample as far as the end of one game, whose answers are then the defaults."""
    number, changed = list(ENDINGS.items())[ending % len(ENDINGS)]
    sample = Folder(samples_folder() / SAMPLE)
    after = sample.game(number + 1)
    assert after.chronicle is not None
    winner, way, *rest = after.chronicle.decisions
    opening = (winner, way, *(each for each in rest if each.topic is topics.VISION))
    answers = {each.key: each for each in (Decision(topics.UNDISTURBED, True), *rest, *changed)}
    story = Story(names=after.previous.story.names)
    journal = Journal(number, opening, remembered=tuple(answers.values()), story=story)

    later = shutil.ignore_patterns(*(game_file(n) for n in sample.numbers() if n > number))
    folder = Folder(Path(tempfile.mkdtemp(dir=scratch)) / "demo")
    shutil.copytree(sample.path, folder.path, ignore=later, copy_function=shutil.copyfile)
    folder.save(evolve(folder.head(), name=NAME))
    folder.save(journal)
    folder.unlock()
    return folder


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
