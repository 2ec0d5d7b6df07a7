"""Exit statuses when output can't be written, and output that a shell can't garble."""

import os
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

from chronicle_tui.cli import main, output
from tests.cli.test_players_files import INPUTS

RESULT = INPUTS / "rulebook-words.toml"
linux = pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs /dev/full")


def broken(how):
    if how == "closed":
        return None
    if how == "full":
        return Path("/dev/full").open("w")
    reader, writer = os.pipe()
    os.close(reader)
    return os.fdopen(writer, "w")


def status_of(argv, **streams):
    with pytest.MonkeyPatch.context() as patch:
        for name, how in streams.items():
            patch.setattr(sys, name, broken(how))
        return main([str(arg) for arg in argv])


@pytest.mark.slow
@linux
@pytest.mark.parametrize("how", ["closed", "full", "pipe"])
@pytest.mark.parametrize("streams", [["stdout"], ["stderr"], ["stdout", "stderr"]], ids="+".join)
def test_status_1_means_that_nothing_changed(library, capsys, how, streams):
    streams = dict.fromkeys(streams, how)
    assert status_of(["new", "A"], **streams) == 0
    for argv, status, games in (
        (["apply", "A", RESULT], 0, [1, 2]),
        (["undo", "A"], 0, [1]),
        (["undo", "A"], 1, [1]),
        (["redo", "A"], 0, [1, 2]),
        (["import", INPUTS / "no-faceup-site.txt", "--into", "A"], 0, [1, 2, 4]),
    ):
        assert status_of(argv, **streams) == status
        assert library.find("A").numbers() == games
    assert "warning" not in capsys.readouterr().out
    assert not list(library.path.glob("chronicle-crash-*"))


@linux
@pytest.mark.parametrize(
    ("how", "status", "why"), [("closed", 1, "closed"), ("full", 1, "No space"), ("pipe", 0, "")]
)
def test_a_command_that_only_prints_fails_with_its_output(run, capsys, tmp_path, how, status, why):
    run("new", "A", "--dealer", "app")
    assert status_of(["export", "A"], stdout=how) == status
    said = capsys.readouterr().err
    assert why in said and said.count("\n") == status
    assert status_of(["export", "A", "-o", tmp_path / "seed"], stdout=how, stderr=how) == 0


@pytest.mark.slow
@linux
@pytest.mark.parametrize(
    ("line", "status", "said"),
    [
        ('apply A "$1" >/dev/full', 0, "carried out all the same"),
        ('apply A "$1" >&- 2>&-', 0, ""),
        ("--help >/dev/full", 1, "No space"),
        ("frobnicate 2>/dev/full", 2, ""),
        (">&-", 1, "needs a terminal"),
    ],
)
def test_python_adds_no_status_of_its_own_on_leaving(run, monkeypatch, line, status, said):
    monkeypatch.delenv("PYTHONUNBUFFERED", raising=False)
    run("new", "A")
    script = f'"$0" -m chronicle_tui {line}'
    done = subprocess.run(["sh", "-c", script, sys.executable, RESULT], capture_output=True)
    assert done.returncode == status
    assert said.encode() in done.stderr and done.stderr.count(b"\n") == bool(said)


def test_windows_is_pointed_to_a_file_for_what_it_would_garble(run, monkeypatch):
    run("new", "Zoë’s 🐉", "--dealer", "app")
    assert run("export", "Zoë’s 🐉").err == ""
    monkeypatch.setattr(output, "sys", SimpleNamespace(**vars(sys) | {"platform": "win32"}))
    for form in ("seed", "markdown"):
        assert "-o FILE" in run("export", "Zoë’s 🐉", "--format", form).err
    for form in ("json", "html", "slip"):
        assert run("export", "Zoë’s 🐉", "--format", form).out.isascii()
