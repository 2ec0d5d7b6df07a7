"""What `export` writes, and where."""

import re
import sys

import pytest

from chronicle_tui.rulesets.base.cards import RELICS
from chronicle_tui.rulesets.base.seeds.search import read_seeds
from chronicle_tui.rulesets.base.seeds.writer import cannot_hold
from tests.support.campaigns import bundle
from tests.support.worlds import IMPERIAL, world


@pytest.mark.skipif(sys.platform == "win32", reason="files have no such modes there")
@pytest.mark.parametrize("mode", [0o600, 0o640, 0o666])
def test_an_export_keeps_the_permissions_of_the_file_that_it_replaces(run, tmp_path, mode):
    (file := tmp_path / "private.json").write_text("old")
    file.chmod(mode)
    run("export", run("new", "A").id, "--format", "json", "-o", file)
    assert (file.stat().st_mode & 0o777, file.read_text()[0]) == (mode, "{")


def crowded(run, tmp_path, dealer):
    """The Mountain stays with three denizens and its relic."""
    result = tmp_path / "result.toml"
    result.write_text(
        f'{IMPERIAL}suit = "Order"\ndiscards = []\nsites.3.ruler = "Chancellor"\n'
        'sites.3.cards = ["Tents", "Scouts", "Wolves"]'
    )
    id_ = run("new", "Crowded", "--dealer", dealer).id
    run("apply", id_, result)
    return id_


@pytest.mark.parametrize("dealer", ["app", "table"])
def test_a_seed_never_moves_a_fourth_card_unasked(run, tmp_path, dealer):
    id_, file = crowded(run, tmp_path, dealer), tmp_path / "seed.txt"
    refused = run("export", id_, "-o", file, status=1)
    assert "the Mountain in slot 1 has 4" in refused.err and "--nearest" in refused.err
    assert not file.exists() and not [relic for relic in RELICS if relic in refused.err]
    nearest = run("export", id_, "--nearest")
    assert "a relic from slot 1 went to the bottom" in nearest.err
    assert read_seeds(nearest.out)[0].game.world.site(1).cards == ("Tents", "Scouts", "Wolves")


def test_a_facedown_site_that_is_too_full_is_not_named():
    fault, _ = cannot_hold(world({2: ["Tents", "Scouts", "Wolves", "Keep"]}, facedown=[2]))
    assert fault.endswith("the bottom Cradle site in slot 2 has 4.")


def test_a_tables_reconstruction_needs_no_flag(run):
    assert "reconstruction" in run("export", run("new", "A").id).err


def test_markdown_of_one_game_is_its_chapter(run, library):
    id_ = library.create(bundle(4, 3)).id
    whole = run("export", id_, "--format", "markdown").out
    for number in (1, 2, 4):
        chapter = run("export", id_, "--format", "markdown", "--game", number).out
        assert re.findall(r"(?m)^#.*?(\d+):", chapter) == [str(number)]
        assert chapter in whole
    run("export", id_, "--format", "markdown", "--game", 5, status=1)
