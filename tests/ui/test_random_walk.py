import pytest

from tests.support.walk import walk


@pytest.mark.slow
async def test_a_random_walk_ends_with_no_crash_and_valid_saves(library, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)  # it may export to a relative path
    assert len(await walk(library, 1, 40)) > 2
