"""Exports, from the screens."""

import os
from collections.abc import Callable
from functools import partial
from pathlib import Path

from chronicle_tui.campaigns import exporting
from chronicle_tui.core.pieces.terms import Refusal
from chronicle_tui.text import typed_path
from chronicle_tui.ui.app import ChronicleApp
from chronicle_tui.ui.dialogs import Menu
from chronicle_tui.ui.entry import Fields


def menu(app: ChronicleApp, number: int | None = None) -> None:
    game = number or app.session.game.number
    secrets = "with spoilers" if app.spoilers else "no spoilers"
    choices = [
        (f"Game {game}'s seed, to a file", partial(_to_file, app, "seed", game)),
        (f"Game {game}'s seed, to the clipboard", partial(_to_clipboard, app, game)),
        (f"Markdown, for a forum ({secrets})", partial(_to_file, app, "markdown", game)),
        (f"An HTML page, to read and print ({secrets})", partial(_to_file, app, "html", game)),
        ("JSON, to carry the campaign to another laptop", partial(_to_file, app, "json", game)),
    ]
    app.push_screen(
        Menu("Export", choices, ["A seed and JSON are complete: they hold every hidden card."])
    )


def _to_clipboard(app: ChronicleApp, game: int) -> None:
    seed, warnings = exporting.export(app.session.campaign, "seed", game)
    app.copy_to_clipboard(seed.strip())
    sent = (
        "The seed was sent to the terminal's clipboard. Some terminals ignore that: "
        "if nothing pastes, export it to a file."
    )
    app.tell("\n".join((sent, *warnings)), alarm=bool(warnings))


def _to_file(app: ChronicleApp, form: str, game: int) -> None:
    campaign = app.session.campaign
    text, warnings = exporting.export(campaign, form, game, app.spoilers)
    save_as(app, exporting.file_name(campaign, form, game), text, warnings)


def save_as(app: ChronicleApp, name: str, text: str, warnings: list[str]) -> None:
    agreed: set[Path] = set()

    def submit(typed: str) -> Callable[[], None]:
        path = typed_path(typed)
        if os.path.lexists(path) and path not in agreed:
            agreed.add(path)
            raise Refusal("That file exists. Press Enter again to replace it, or change the name.")
        exporting.write(path, text)
        return lambda: app.tell(f"Wrote {path}")

    app.push_screen(Fields("Export to a file", {"File": str(Path.home() / name)}, submit, warnings))
