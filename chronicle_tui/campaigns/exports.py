"""Taking a campaign out."""

import json
import os
import re
from collections.abc import Mapping
from itertools import count
from pathlib import Path

from chronicle_tui.campaigns.campaign import Campaign
from chronicle_tui.core.game import Story
from chronicle_tui.core.refusal import Refusal
from chronicle_tui.history.book.html import html
from chronicle_tui.history.book.markdown import markdown, markdown_chapter
from chronicle_tui.history.book.slip import slip
from chronicle_tui.history.share.message import message
from chronicle_tui.history.share.recap import Recap, recap
from chronicle_tui.rulesets import RULESETS
from chronicle_tui.storage import codec, disk
from chronicle_tui.storage.folder import Folder
from chronicle_tui.text import slug

SUFFIXES = {"seed": "txt", "json": "json", "markdown": "md", "html": "html", "slip": "html"}
SUFFIXES |= {"recap": "txt", "png": "png"}
COMPLETE = "is complete: it holds every hidden card."


class NoSeedHoldsIt(Refusal):
    """No seed can hold the world, and nobody has asked for the nearest one."""

    def __init__(self, fault: str, nearest: str) -> None:
        super().__init__(f"{fault} With --nearest, {nearest}.")
        self.fault, self.nearest = fault, nearest


def contents(
    campaign: Campaign,
    form: str,
    number: int | None = None,
    spoilers: bool = False,
    nearest: bool = False,
) -> tuple[bytes, list[str]]:
    """Any form as its file holds it, and warnings."""
    if form == "png":
        told, warnings = recap_of(campaign, number)
        return picture(told), warnings
    text, warnings = export(campaign, form, number, spoilers, nearest)
    return text.encode(errors="replace"), warnings


def export(
    campaign: Campaign,
    form: str,
    number: int | None = None,
    spoilers: bool = False,
    nearest: bool = False,
) -> tuple[str, list[str]]:
    """The text, and warnings. `number` picks the game of any form that has only one."""
    if form == "recap":
        told, warnings = recap_of(campaign, number)
        return message(told), warnings
    if form == "seed":
        game = campaign.game(number)
        seeds = game.ruleset.seeds
        if seeds is None:
            title = RULESETS[game.ruleset.name]
            raise Refusal(f"A world of {title} has no seed. To hand it on, export it as JSON.")
        if not nearest and (fault := seeds.cannot_hold(game.world)):
            raise NoSeedHoldsIt(*fault)
        seed, warnings = seeds.write_seed(
            campaign.name, game.as_recalled, campaign.chance(game.number)
        )
        return f"{seed}\n", warnings
    if form == "slip":
        game = campaign.shown(number, spoilers=False)
        seats, seated = campaign.seats(game.number), campaign.story(game.number)
        return f"{slip(campaign.name, game, seats, seated)}\n", []
    if number is not None and (number < 1 or campaign.story(number) == Story()):
        campaign.game(number)
    if form == "json":
        about = f"This export of a Chronicle campaign {COMPLETE}"
        return _escaped(codec.dumps(campaign.bundle(), indent=None, about=about)), []
    entries, damaged = campaign.timeline(spoilers)
    if form == "markdown" and number is not None:
        page = markdown_chapter(campaign.name, entries, spoilers, number)
    else:
        page = (html if form == "html" else markdown)(campaign.name, entries, spoilers)
    return f"{page}\n", [f"{damage} That game is left out." for damage in damaged]


def recap_of(campaign: Campaign, number: int | None) -> tuple[Recap, list[str]]:
    """Of that game, or the last that was finished. Spoilers are off, whatever the switch says."""
    for needed in (number, number + 1) if number else campaign.numbers[-2:]:
        if needed in campaign.numbers:
            campaign.game(needed)  # damage there is the cause to give, and no gap to step over
    entries, damaged = campaign.timeline(spoilers=False)
    warnings = [f"{damage} That game is left out." for damage in damaged]
    return recap(campaign.name, entries, number), warnings


def picture(told: Recap) -> bytes:
    from chronicle_tui.history.share.picture import png  # Pillow is slow to load

    return png(told)


def _escaped(export: str) -> str:
    """As ASCII, JSON comes through any shell, editor or mail unharmed."""
    return re.sub(r"[^\x00-\x7f]+", lambda run: json.dumps(run[0]).strip('"'), export)


def completeness(form: str) -> str:
    return {"seed": f"A seed {COMPLETE}", "json": f"A JSON export {COMPLETE}"}.get(form, "")


def file_name(campaign: Campaign, form: str, number: int) -> str:
    of_one_game = {"seed": f"-game-{number}", "slip": f"-game-{number}-slip"}
    of_one_game |= dict.fromkeys(("recap", "png"), f"-game-{number}-recap")
    return f"{slug(campaign.name)}{of_one_game.get(form, '')}.{SUFFIXES[form]}"


def write(path: Path, data: bytes) -> bool:
    """Returns whether it took the place of another file."""
    try:
        path = path.expanduser()
        if any(Folder(parent).exists() for parent in path.resolve().parents[:2]):
            raise Refusal(f"{path} is inside a campaign's save. Export to another folder.")
        replaces = path.is_file()
        if path.exists() and not replaces:
            path.write_bytes(data)  # a pipe or a device can't be replaced
        else:
            disk.replace(path.resolve(), data)
    except (OSError, ValueError, RuntimeError) as error:
        raise Refusal(f"Can't write {path}: {getattr(error, 'strerror', error)}.") from None
    return replaces


def write_beside(folder: Path, files: Mapping[str, bytes]) -> list[Path]:
    """Nothing there is replaced: if another file has one of the names, all get a number."""
    for nth in count(1):
        tail = f"-{nth}" if nth > 1 else ""
        placed = {folder / Path(n).with_stem(Path(n).stem + tail): d for n, d in files.items()}
        if all(_is_free_for(path, data) for path, data in placed.items()):
            break
    for path, data in placed.items():
        write(path, data)
    return list(placed)


def _is_free_for(path: Path, data: bytes) -> bool:
    if not os.path.lexists(path):
        return True
    try:
        return path.is_file() and path.stat().st_size == len(data) and path.read_bytes() == data
    except OSError:
        return False
