"""A real campaign's four seeds, and the three Chronicles between them."""

import json

import pytest

from chronicle_tui.campaigns.campaign import Campaign
from chronicle_tui.core.accounts import WorldChanges
from chronicle_tui.rulesets.base.seeds.search import read_seeds

KEPT = {3: (1, 2, 3), 4: (1, 7, 8), 5: (1, 2, 3, 4, 5, 6, 8)}


@pytest.mark.parametrize("game", KEPT)
def test_a_result_file_gives_the_real_next_game(run, seeds, shared, game, tmp_path):
    ours, real = (run("import", seeds[f"campaign-game-{n}"]).id for n in (game, game + 1))
    result = (shared / "examples" / f"after-game-{game}.toml").read_text("utf-8")
    (tmp_path / "result.toml").write_text(f"undisturbed = true\n{result}", "utf-8")
    applied = run("apply", ours, tmp_path / "result.toml")
    assert ("over capacity" in applied.err) == (game == 3)
    shown = [json.loads(run("show", id_, "--json").out) for id_ in (ours, real)]
    assert len({json.dumps([s["oath"], s["citizens"], s["archive"]]) for s in shown}) == 1
    worlds = [read_seeds(run("export", id_).out)[0].game.world for id_ in (ours, real)]
    for slot in KEPT[game]:
        assert len({(w.site(slot).name, frozenset(w.site(slot).cards)) for w in worlds}) == 1


def test_the_timeline_of_four_seeds(run, seeds, library):
    id_ = run("import", *(seeds[f"campaign-game-{n}"] for n in (5, 3, 6, 4))).id
    entries, _ = Campaign(library.find(id_)).timeline(spoilers=False)
    assert [entry.after.previous.winner for entry in entries[:3]] == ["Yellow", "Red", "Chancellor"]
    nomad = (("Nomad", 3), ("Discord", 2), ("Arcane", 1))
    assert [entry.changes for entry in entries] == [
        WorldChanges(
            kept=("Lush Coast", "Steppe", "Narrow Pass"),
            lost=("Plains",),
            new=("Salt Flats",),
            unsure=(),
            built=("Ancient Forge",),
            repaired=(),
            ruined=(),
            cleared=("Hall of Mockery",),
            added=nomad,
        ),
        WorldChanges(
            kept=("Buried Giant", "Lush Coast", "Narrow Pass"),
            lost=("Steppe", "Salt Flats"),
            new=("Mine",),
            unsure=(),
            built=(),
            repaired=(),
            ruined=("Sprawling Rampart", "Ancient Forge"),
            cleared=(),
            added=(("Order", 3), ("Hearth", 2), ("Beast", 1)),
        ),
        WorldChanges(
            kept=(
                "Buried Giant",
                "Ancient City",
                "Mine",
                "Mountain",
                "Great Slum",
                "Narrow Pass",
                "Lush Coast",
            ),
            lost=(),
            new=(),
            unsure=(),
            built=("Great Spire",),
            repaired=(),
            flipped=("Ancient Forge",),
            ruined=(),
            cleared=(),
            added=nomad,
        ),
        None,
    ]


@pytest.mark.slow
def test_every_public_seed_can_be_chronicled(run, seeds, tmp_path):
    (tmp_path / "r.toml").write_text(
        'winner = "White"\nwon_by = "vision"\nvision = "Faith"\nsuit = "Beast"\ncitizens = []\n'
        'players = ["Purple", "Red", "White"]\ndeck_left = 5\nsites.1.ruler = "White"\n'
        "undisturbed = true"
    )
    for seed in seeds.values():
        id_ = run("import", seed).id
        run("apply", id_, tmp_path / "r.toml")
        again = run("import", run("export", id_).out)
        assert "Missing" not in again.err and "Duplicate" not in again.err
