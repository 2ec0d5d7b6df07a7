"""Exports, from the screens."""

import os
from collections.abc import Sequence
from functools import partial
from pathlib import Path

from chronicle_tui.core.refusal import Refusal
from chronicle_tui.text import typed_path
from chronicle_tui.ui.dialogs.menu import Menu
from chronicle_tui.ui.flows.host import Choices, Host, choose


async def menu(host: Host, number: int | None = None) -> None:
    game = number or host.session.number
    secrets = "with spoilers" if host.spoilers else "no spoilers"
    to_file = partial(_to_file, game=game)
    choices: Choices = [
        (f"Game {game}'s seed, to a file", partial(to_file, form="seed")),
        (f"Game {game}'s seed, to the clipboard", partial(_to_clipboard, game=game)),
        (f"Markdown, for a forum ({secrets})", partial(to_file, form="markdown")),
        (f"An HTML page, to read and print ({secrets})", partial(to_file, form="html")),
        ("JSON, to carry the campaign to another laptop", partial(to_file, form="json")),
        (f"A slip for the box, to print: game {game}'s map and setup", partial(slip, game=game)),
    ]
    await choose(
        host, "Export", choices, ["A seed and JSON are complete: they hold every hidden card."]
    )


async def _exported(host: Host, form: str, game: int) -> tuple[str, list[str]] | None:
    """None if a seed can't hold the world, and the nearest one is not wanted."""
    from chronicle_tui.campaigns import exports

    number = None if form == "markdown" else game  # the whole book, and not one chapter
    export = partial(exports.export, host.session.campaign, form, number, host.spoilers)
    try:
        return export()
    except exports.NoSeedHoldsIt as refusal:
        text = [refusal.fault, f"In the nearest seed, {refusal.nearest}."]
    choices = [("Export nothing", False), ("Export the nearest seed", True)]
    wanted = await host.ask(Menu("No seed can hold this world", choices, text))
    return export(nearest=True) if wanted else None


async def _to_clipboard(host: Host, game: int) -> None:
    if not (exported := await _exported(host, "seed", game)):
        return
    seed, warnings = exported
    host.copy_to_clipboard(seed.strip())
    sent = (
        "The seed was sent to the terminal's clipboard. Some terminals ignore that: "
        "if nothing pastes, export it to a file."
    )
    host.tell("\n".join((sent, *warnings)), alarm=bool(warnings))


async def slip(host: Host, game: int | None = None) -> None:
    if path := await _to_file(host, "slip", game or host.session.number):
        host.open_url(path.as_uri())
        host.tell(f"Wrote {path}, and asked your browser to open it. Print it from there.")


async def _to_file(host: Host, form: str, game: int) -> Path | None:
    from chronicle_tui.campaigns import exports

    if not (exported := await _exported(host, form, game)):
        return None
    return await save_as(host, exports.file_name(host.session.campaign, form, game), *exported)


async def save_as(host: Host, name: str, text: str, warnings: Sequence[str] = ()) -> Path | None:
    from chronicle_tui.campaigns import exports
    from chronicle_tui.ui.dialogs.form import Form

    agreed: set[Path] = set()

    def write(typed: str) -> Path:
        path = typed_path(typed)
        if os.path.lexists(path) and path not in agreed:
            agreed.add(path)
            raise Refusal("That file exists. Press Enter again to replace it, or change the name.")
        exports.write(path, text)
        return path

    if path := await host.ask(
        Form("Export to a file", {"File": str(Path.home() / name)}, write, warnings)
    ):
        host.tell(f"Wrote {path}")
    return path
