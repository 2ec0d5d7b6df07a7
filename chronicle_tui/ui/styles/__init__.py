"""The app's CSS. Rules without a size are for 120x40."""

from pathlib import Path
from typing import Any

from textual.app import App

FOLDER = Path(__file__).parent
FIRST = FOLDER / "first.tcss"
THE_REST = [FOLDER / f"{name}.tcss" for name in ("widgets", "table", "screens", "dialogs")]


def load_the_rest(app: App[Any]) -> None:
    """Before anything but the bare list is mounted. Parsing it would hold up the first frame."""
    for path in THE_REST:
        if not app.stylesheet.has_source(str(path)):
            app.stylesheet.add_source(path.read_text("utf-8"), (str(path), ""))
