"""What `export` writes, and where."""

import sys

import pytest


@pytest.mark.skipif(sys.platform == "win32", reason="files have no such modes there")
@pytest.mark.parametrize("mode", [0o600, 0o640, 0o666])
def test_an_export_keeps_the_permissions_of_the_file_that_it_replaces(run, tmp_path, mode):
    (file := tmp_path / "private.json").write_text("old")
    file.chmod(mode)
    run("export", run("new", "A").id, "--format", "json", "-o", file)
    assert (file.stat().st_mode & 0o777, file.read_text()[0]) == (mode, "{")
