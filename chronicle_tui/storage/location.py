"""Where things are kept. None of it depends on the working directory."""

import os
from pathlib import Path

PACKAGE = Path(__file__).resolve().parent.parent


def checkout() -> Path | None:
    root = PACKAGE.parent
    return root if (root / "pyproject.toml").is_file() and (root / "saves").is_dir() else None


def saves_folder(given: str | None = None) -> Path:
    if chosen := given or os.environ.get("CHRONICLE_SAVES"):
        return Path(chosen).expanduser().absolute()
    if root := checkout():
        return root / "saves"
    from platformdirs import user_data_path

    return user_data_path("chronicle", appauthor=False) / "saves"


def samples_folder() -> Path:
    root = checkout()
    return root / "saves" / "samples" if root else PACKAGE / "samples"
