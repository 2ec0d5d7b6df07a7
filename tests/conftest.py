import csv
import gc
import os
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

from chronicle_tui.cli import main
from chronicle_tui.storage import location
from chronicle_tui.storage.library import Library
from tests.support.remembering import remember

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")
os.environ.pop("NO_COLOR", None)

SHARED = Path(__file__).resolve().parents[2] / "shared"


@pytest.fixture(autouse=True)
def library(tmp_path, monkeypatch):
    """No test can reach a real saves folder or home, or move this checkout's saves."""
    monkeypatch.setenv("CHRONICLE_SAVES", str(tmp_path / "saves"))
    for name in ("HOME", "USERPROFILE", "XDG_DATA_HOME", "WIN_PD_OVERRIDE_LOCAL_APPDATA"):
        monkeypatch.setenv(name, str(tmp_path))
    former = location.former_saves_folder
    monkeypatch.setattr(
        location, "former_saves_folder", lambda given: former(given) and tmp_path / "clone/saves"
    )
    monkeypatch.setattr(Path, "home", lambda: tmp_path)
    monkeypatch.setattr(os, "fsync", lambda _: None)  # no test outlives a power cut
    return Library(tmp_path / "saves")


@pytest.fixture(autouse=True)
def _one_collection():
    """Most of what a test makes is garbage by its end, and is then searched only once."""
    gc.disable()
    yield
    gc.collect(0)
    gc.enable()


@pytest.fixture
def remembering(monkeypatch):
    remember(monkeypatch)


@pytest.fixture
def shared():
    if not SHARED.is_dir():
        pytest.skip("the reference folder ../shared is absent")
    return SHARED


@pytest.fixture
def seeds(shared):
    with (shared / "examples" / "seeds.tsv").open(encoding="utf-8") as file:
        return {row["label"]: row["seed"] for row in csv.DictReader(file, delimiter="\t")}


def pytest_collection_finish():
    gc.freeze()  # no collection need search what is imported


class Outcome:
    def __init__(self, status, out, err):
        self.status, self.out, self.err = status, out, err
        self.id = out.splitlines()[-1] if out else ""


@pytest.fixture
def run(capsys):
    def command(*argv, status=0):
        try:
            code = main([str(arg) for arg in argv])
        except SystemExit as exit_:
            code = exit_.code
        outcome = Outcome(code, *capsys.readouterr())
        assert "Unexpected error" not in outcome.err, outcome.err
        assert code == status, outcome.err
        return outcome

    return command
