"""Where things are kept. None of it depends on the working directory."""

import os
from pathlib import Path

PACKAGE = Path(__file__).resolve().parent.parent


def checkout() -> Path | None:
    root = PACKAGE.parent
    return root if (root / "pyproject.toml").is_file() and (root / "saves").is_dir() else None


def _chosen(given: str | None) -> str | None:
    return given or os.environ.get("CHRONICLE_SAVES")


def saves_folder(given: str | None = None) -> Path:
    if chosen := _chosen(given):
        return Path(chosen).expanduser().absolute()
    from platformdirs import user_data_path

    return user_data_path("chronicle", appauthor=False) / "saves"


def former_saves_folder(given: str | None = None) -> Path | None:
    """Where release 1 saved, if it ran from a checkout and nobody chose a folder."""
    root = checkout()
    return root / "saves" if root and not _chosen(given) else None


def samples_folder() -> Path:
    root = checkout()
    return root / "saves" / "samples" if root else PACKAGE / "samples"
