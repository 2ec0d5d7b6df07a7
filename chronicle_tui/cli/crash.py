"""What is left behind by an error that we did not expect."""

import os
import platform
import tempfile
import time
import traceback
from pathlib import Path

from chronicle_tui import __version__
from chronicle_tui.storage.location import saves_folder


def report(error: BaseException, saves: str | None) -> str:
    """Write a crash file, and return the line for the user.

    Variables and even the error's message may name hidden cards, so only the code path is kept.
    """
    kind = type(error).__name__
    text = (
        f"Chronicle {__version__}, Python {platform.python_version()}, {platform.platform()}\n"
        f"{''.join(traceback.format_tb(error.__traceback__))}{kind}\n"
    )
    name = f"chronicle-crash-{time.strftime('%Y%m%d-%H%M%S')}-{os.getpid()}.txt"
    for folder in (saves_folder(saves), Path(tempfile.gettempdir())):
        try:
            (folder / name).write_text(text, encoding="utf-8")
        except OSError:
            continue
        return f"Unexpected error ({kind}). Saved decisions are safe. Details: {folder / name}"
    return f"Unexpected error ({kind}). Saved decisions are safe. No crash file could be written."
