"""The app's CSS. Rules without a size are for 120x40."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from textual.app import App

FOLDER = Path(__file__).parent
FIRST = FOLDER / "first.tcss"
STEPS = (FOLDER / "widgets.tcss", FOLDER / "desk.tcss")
THE_REST = (FOLDER / "screens.tcss", FOLDER / "dialogs.tcss", FOLDER / "evening.tcss")


def load(app: App[Any], paths: Sequence[Path] = (*STEPS, *THE_REST)) -> None:
    """Each is parsed only once it may be needed, so as not to hold up the first frame."""
    for path in paths:
        if not app.stylesheet.has_source(str(path)):
            app.stylesheet.add_source(path.read_text("utf-8"), (str(path), ""))


def size_classes(app: App[Any]) -> list[str]:
    """Textual gives a screen these after its first layout, which means styling everything twice."""
    axes = zip(app.size, (app.HORIZONTAL_BREAKPOINTS, app.VERTICAL_BREAKPOINTS), strict=True)
    return [max(each for each in points or () if each[0] <= length)[1] for length, points in axes]
