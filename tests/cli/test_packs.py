"""The Denizen Deck, by command."""

import json
import re
import subprocess
import sys

import pytest

from tests.support.driving import at_step
from tests.support.worlds import IMPERIAL

WITH_WATCHDOG = f"""{IMPERIAL}suit = "Hearth"
discards = []
undisturbed = true
sites.1 = {{ruler = "Chancellor", cards = ["Watchdog"]}}
"""


def shown(run):
    return json.loads(run("show", "Ours", "--json").out)


@pytest.mark.parametrize("dealer", ["table", "app"])
def test_a_campaign_takes_the_pack_between_games_and_its_cards_reach_the_book(
    run, tmp_path, dealer
):
    (file := tmp_path / "result.toml").write_text(WITH_WATCHDOG)
    run("new", "Ours", "--dealer", dealer)
    assert "chronicle expand CAMPAIGN denizen-deck" in run("apply", "Ours", file, status=1).err
    assert "60 cards" in run("expand", "Ours", "denizen-deck").out
    assert "already" in run("expand", "Ours", "denizen-deck", status=1).err
    assert (shown(run)["packs"], shown(run)["archive"]["count"]) == (["denizen-deck"], 204)
    run("apply", "Ours", file)
    assert shown(run)["sites"][0]["cards"] == [
        {"name": "Watchdog", "kind": "denizen", "suit": "Hearth"}
    ]
    for form in ("html", "markdown"):
        assert "Watchdog" in run("export", "Ours", "--format", form).out
    assert not re.search("Missing|Duplicate|too many", run("check", "Ours").err)


def test_the_pack_lasts_through_undo_redo_and_an_export(run, tmp_path):
    (file := tmp_path / "result.toml").write_text(WITH_WATCHDOG.replace("Watchdog", "Longbows"))
    run("new", "Ours")
    run("apply", "Ours", file)
    run("expand", "Ours", "denizen-deck")
    before = shown(run)
    run("undo", "Ours")
    assert shown(run)["packs"] == []
    run("redo", "Ours")
    run("export", "Ours", "--format", "json", "-o", tmp_path / "ours.json")
    copy = json.loads(run("show", run("import", tmp_path / "ours.json").id, "--json").out)
    assert copy | {"id": before["id"]} == before


def test_a_pack_is_not_added_in_the_middle_of_a_chronicle(run, library):
    at_step(library, 3, name="Ours")
    assert "between games" in run("expand", "Ours", "denizen-deck", status=1).err


@pytest.mark.parametrize("dealer", ["table", "app"])
def test_a_seed_is_refused_unless_the_nearest_is_wanted(run, dealer):
    run("new", "Ours", "--denizen-deck", "--dealer", dealer)
    refusal = run("export", "Ours", status=1).err
    assert "the Denizen Deck" in refusal and "--nearest" in refusal
    again = run("import", run("export", "Ours", "--nearest").out)
    assert json.loads(run("show", again.id, "--json").out)["archive"]["count"] == 144


def test_only_the_ruleset_in_use_is_loaded_and_the_list_loads_none(run, library):
    run("new", "Ours")
    script = (
        "import sys; from pathlib import Path; from chronicle_tui.storage.library import Library\n"
        "import chronicle_tui.ui.app, chronicle_tui.campaigns.session\n"
        "(ours,) = Library(Path(sys.argv[1])).summaries()\n"
        "print('chronicle_tui.rulesets.base' in sys.modules, ours.folder.game(1).ruleset)"
    )
    done = subprocess.run(
        [sys.executable, "-c", script, library.path], capture_output=True, text=True
    )
    assert done.stdout.split() == ["False", "base"]
