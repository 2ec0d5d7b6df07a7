"""Exports, from the screens."""

import os
from bisect import bisect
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
    seeds: Choices = [
        (f"Game {game}'s seed, to a file", partial(to_file, form="seed")),
        (f"Game {game}'s seed, to the clipboard", partial(_to_clipboard, game=game)),
    ]
    choices: Choices = [
        *(seeds if host.session.campaign.ruleset(game).seeds else ()),
        (f"Markdown, for a forum ({secrets})", partial(to_file, form="markdown")),
        (f"An HTML page, to read and print ({secrets})", partial(to_file, form="html")),
        ("JSON, to carry the campaign to another laptop", partial(to_file, form="json")),
        (f"A slip for the box, to print: game {game}'s map and setup", partial(slip, game=game)),
    ]
    if over := _finished(host, game):
        choices += [
            (
                f"Game {over} as a message for a chat, copied and saved",
                partial(_to_file, form="recap", game=over),
            ),
            (f"Game {over} as a picture to post", partial(_to_file, form="png", game=over)),
        ]
    await choose(
        host, "Export", choices, ["A seed and JSON are complete: they hold every hidden card."]
    )


def _finished(host: Host, game: int) -> int | None:
    """That game if its end is on record, and else the last before it."""
    from chronicle_tui.history.timeline import endings

    campaign = host.session.campaign
    at = bisect(campaign.numbers, game)  # a menu should not wait for the whole history
    entries, _ = campaign.timeline(False, campaign.numbers[max(0, at - 2) : at + 1])
    return max((each.number for each in endings(entries) if each.number <= game), default=None)


async def share(host: Host, number: int) -> None:
    """It asks nothing: the message is copied, and it and the picture are saved."""
    from chronicle_tui.campaigns import exports
    from chronicle_tui.history.share.message import message
    from chronicle_tui.ui.dialogs.shared import Shared

    campaign = host.session.campaign
    told, warnings = exports.recap_of(campaign, number)
    text = message(told)
    host.copy_to_clipboard(text.strip())
    files = {
        exports.file_name(campaign, "recap", number): text.encode(),
        exports.file_name(campaign, "png", number): exports.picture(told),
    }
    try:
        saved, picture = exports.write_beside(Path.home(), files)
    except Refusal as refusal:
        raise Refusal(
            f"{refusal} The message was copied. To save it or the picture elsewhere, use Export."
        ) from None
    if await host.ask(Shared(number, text, saved, picture, warnings)):
        host.open_url(picture.as_uri())


async def _exported(host: Host, form: str, game: int) -> tuple[bytes, list[str]] | None:
    """None if a seed can't hold the world, and the nearest one is not wanted."""
    from chronicle_tui.campaigns import exports

    number = None if form == "markdown" else game  # the whole book, and not one chapter
    export = partial(exports.contents, host.session.campaign, form, number, host.spoilers)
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
    host.copy_to_clipboard(seed.decode().strip())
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
    if form == "recap":
        host.copy_to_clipboard(exported[0].decode().strip())
    return await save_as(host, exports.file_name(host.session.campaign, form, game), *exported)


async def save_as(host: Host, name: str, data: bytes, warnings: Sequence[str] = ()) -> Path | None:
    from chronicle_tui.campaigns import exports
    from chronicle_tui.ui.dialogs.form import Form

    agreed: set[Path] = set()

    def write(typed: str) -> Path:
        path = typed_path(typed)
        if os.path.lexists(path) and path not in agreed:
            agreed.add(path)
            raise Refusal("That file exists. Press Enter again to replace it, or change the name.")
        exports.write(path, data)
        return path

    if path := await host.ask(
        Form("Export to a file", {"File": str(Path.home() / name)}, write, warnings)
    ):
        host.tell(f"Wrote {path}")
    return path
