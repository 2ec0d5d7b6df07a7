"""Throwaway campaigns: the demo, and copies of the samples."""

import shutil
import tempfile
from pathlib import Path

from attrs import evolve

from chronicle_tui.core import topics
from chronicle_tui.core.game import Story
from chronicle_tui.rulesets import DEFAULT, named
from chronicle_tui.storage.folder import Folder, game_file
from chronicle_tui.storage.library import Library
from chronicle_tui.storage.location import samples_folder
from chronicle_tui.storage.records import Journal

NAME = "The Demo"


def demo(scratch: Path, ending: int = 0, ruleset: str = DEFAULT) -> Folder:
    """The sample as far as the end of one game, whose answers are then the defaults."""
    name, number, changed = named(ruleset).box.demo(ending)
    sample = Folder(samples_folder() / name)
    after = sample.game(number + 1)
    assert after.chronicle is not None
    winner, way, *rest = after.chronicle.decisions
    opening = (winner, way, *(each for each in rest if each.topic is topics.VISION))
    answers = {each.key: each for each in (*rest, *changed)}
    story = Story(names=after.previous.story.names)
    journal = Journal(
        number, opening, remembered=tuple(answers.values()), story=story, ruleset=ruleset
    )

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
