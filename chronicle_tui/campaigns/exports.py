"""Taking a campaign out."""

import json
import re
from pathlib import Path

from chronicle_tui.campaigns.campaign import Campaign
from chronicle_tui.core.refusal import Refusal
from chronicle_tui.history.book.html import html
from chronicle_tui.history.book.markdown import markdown, markdown_chapter
from chronicle_tui.history.book.slip import slip
from chronicle_tui.rulesets import RULESETS
from chronicle_tui.storage import codec, disk
from chronicle_tui.storage.folder import Folder
from chronicle_tui.text import slug

SUFFIXES = {"seed": "txt", "json": "json", "markdown": "md", "html": "html", "slip": "html"}
COMPLETE = "is complete: it holds every hidden card."


class NoSeedHoldsIt(Refusal):
    """No seed can hold the world, and nobody has asked for the nearest one."""

    def __init__(self, fault: str, nearest: str) -> None:
        super().__init__(f"{fault} With --nearest, {nearest}.")
        self.fault, self.nearest = fault, nearest


def export(
    campaign: Campaign,
    form: str,
    number: int | None = None,
    spoilers: bool = False,
    nearest: bool = False,
) -> tuple[str, list[str]]:
    """The text, and warnings. `number` picks the game of a seed, a slip or a Markdown chapter."""
    if form == "seed":
        game = campaign.game(number)
        seeds = game.ruleset.seeds
        if seeds is None:
            raise Refusal(f"A world of {RULESETS[game.ruleset.name]} has no seed.")
        if not nearest and (fault := seeds.cannot_hold(game.world)):
            raise NoSeedHoldsIt(*fault)
        seed, warnings = seeds.write_seed(campaign.name, game, campaign.chance(game.number))
        return f"{seed}\n", warnings
    if form == "slip":
        game = campaign.shown(number, spoilers=False)
        seats, seated = campaign.seats(game.number), campaign.story(game.number)
        return f"{slip(campaign.name, game, seats, seated)}\n", []
    if number is not None:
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


def _escaped(export: str) -> str:
    """As ASCII, JSON comes through any shell, editor or mail unharmed."""
    return re.sub(r"[^\x00-\x7f]+", lambda run: json.dumps(run[0]).strip('"'), export)


def completeness(form: str) -> str:
    return {"seed": f"A seed {COMPLETE}", "json": f"A JSON export {COMPLETE}"}.get(form, "")


def file_name(campaign: Campaign, form: str, number: int) -> str:
    of_one_game = {"seed": f"-game-{number}", "slip": f"-game-{number}-slip"}
    return f"{slug(campaign.name)}{of_one_game.get(form, '')}.{SUFFIXES[form]}"


def write(path: Path, text: str) -> None:
    try:
        path = path.expanduser()
        if any(Folder(parent).exists() for parent in path.resolve().parents[:2]):
            raise Refusal(f"{path} is inside a campaign's save. Export to another folder.")
        if path.exists() and not path.is_file():
            path.write_bytes(text.encode())  # a pipe or a device can't be replaced
        else:
            disk.replace(path.resolve(), text.encode())
    except (OSError, ValueError, RuntimeError) as error:
        raise Refusal(f"Can't write {path}: {getattr(error, 'strerror', error)}.") from None
