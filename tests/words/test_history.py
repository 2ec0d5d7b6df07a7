"""The history's own words: lives, facts, and what is read aloud."""

import json
from pathlib import Path

import pytest

from chronicle_tui.campaigns.campaign import Campaign
from chronicle_tui.campaigns.starts import from_unrecorded_box
from chronicle_tui.core.game import Player, Story
from chronicle_tui.core.oath.terms import Board, Oath
from chronicle_tui.history import chronicler, lives, timeline
from chronicle_tui.history.previously import previously
from chronicle_tui.history.timeline import follows, sightings
from chronicle_tui.history.wording import change_lines, entry_lines
from chronicle_tui.rulesets.base.cards import INTACT_OF, RUIN_OF
from chronicle_tui.rulesets.base.events import EdificeBuilt, MapCleaned, Reason, RuinRepaired
from chronicle_tui.rulesets.base.seeds.search import read_seeds
from tests.support.campaigns import bundle, ledger, won

INPUTS = Path(__file__).parents[1] / "inputs"
HELD = won("Chancellor", "stable regime", Chancellor="Ash", Red="Wren")


@pytest.mark.parametrize("seed", [3, 4])
def test_an_edifices_life_is_dated_by_the_chronicles_that_changed_it(seed):
    entries = timeline.shown(bundle(seed, 12).games, spoilers=False)
    expected = {edifice: [] for edifice in RUIN_OF}
    for entry in entries[:-1]:
        for event in entry.after.chronicle.events:
            if isinstance(event, EdificeBuilt | RuinRepaired):
                verb = "built by" if isinstance(event, EdificeBuilt) else "repaired by"
                expected[event.edifice].append(f"Game {entry.number}: {verb}")
            for fate in event.fates if isinstance(event, MapCleaned) else ():
                if fate.reason is Reason.FALLS_TO_RUIN:
                    expected[fate.site.edifice].append(f"Game {entry.number}: fell to ruin")
                if fate.reason is Reason.LOST_RUIN:
                    gone = f"Game {entry.number}: the {fate.site.ruin} was cleared"
                    expected[INTACT_OF[fate.site.ruin]].append(gone)
    for site in entries[-1].game.world.map:
        if site.edifice:
            expected[site.edifice].append("Game 13: still stands")
        if site.ruin:
            expected[INTACT_OF[site.ruin]].append("Game 13: lies in ruins")
    seen = sightings(entries)
    assert sum(map(len, expected.values())) > 5
    for edifice in seen.keys() & RUIN_OF:
        lines = lives.life(edifice, seen[edifice], entries)
        starts = [line[: len(start)] for line, start in zip(lines, expected[edifice], strict=True)]
        assert starts == expected[edifice]


def test_lives_from_seeds(seeds):
    games = [read_seeds(seeds[f"campaign-game-{n}"])[0].game for n in (3, 4, 5, 6)]
    entries = timeline.shown(games, spoilers=False)
    seen = sightings(entries)
    assert lives.life("Ancient Forge", seen["Ancient Forge"], entries) == [
        "Game 3: built by PLAYER (Yellow) at the Narrow Pass.",
        "Game 4: fell to ruin, and became the Broken Forge.",
        "Game 5: turned intact in play.",
        "Game 6: still stands.",
    ]
    assert lives.life("Buried Giant", seen["Buried Giant"], entries) == [
        "Game 4: came in play, and was left in slot 1.",
        "Game 6: still stands.",
    ]
    assert all(map(follows, games, games[1:]))


def test_another_groups_game_changes_nothing(run, library):
    id_ = run("import", INPUTS / "our-game-4.txt").id
    run("import", INPUTS / "their-game-5.txt", "--into", id_)
    entries, _ = Campaign(library.find(id_)).timeline(spoilers=False)
    assert not follows(entries[0].game, entries[1].game)
    assert not {"Built", "Added", "Kept", "Lost"} & dict(entry_lines(entries[0])).keys()
    assert "cannot have come from this one" in chronicler.draft(entries, 4).text
    seen = sightings(entries)
    assert not any("built" in " ".join(lives.life(card, seen[card], entries)) for card in seen)


def test_a_seed_after_an_unrecorded_box_claims_nothing():
    after = read_seeds((INPUTS / "their-game-5.txt").read_text(encoding="utf-8"))[0].game
    games = [*from_unrecorded_box("Old", 4, Oath.PEOPLE).games, after]
    changes = timeline.shown(games, spoilers=False)[0].changes
    assert change_lines(changes) == [("Kept", "not known")]


def test_the_facts_give_names_with_boards_and_say_when_citizens_were():
    facts = dict(entry_lines(ledger(HELD)[0]))
    assert facts["Players"] == "Ash (Chancellor), Wren (Red)"
    assert [name for name in facts if "Citizens" in name] == ["Citizens before", "Citizens after"]


@pytest.mark.parametrize(
    ("entries", "seated", "throne"),
    [
        (ledger(), "", "the throne belongs to the Chancellor"),
        (ledger(HELD, HELD), "", "the reign of Ash enters its third game"),
        (ledger(HELD, HELD), "Wren", "the throne belongs to Wren"),
        (ledger(HELD, first=5), "", "the reign of Ash goes on"),
        (ledger(won("Red", Red="Wren")), "", "the throne belongs to Wren"),
        (ledger(won("Red")), "", "the throne belongs to whoever played Red"),
    ],
)
def test_previously_ends_with_who_reigns_and_the_oath(entries, seated, throne):
    now = f"Now, as game {entries[-1].number} begins, {throne}, under the Oath of Supremacy."
    assert previously(entries, Story(names=(Player(Board.CHANCELLOR, seated),)))[-1] == now


def test_the_commands_tell_of_people_and_the_last_chapter(run, tmp_path):
    id_ = run("new", "Annals").id
    assert json.loads(run("people", id_, "--json").out) == []
    (tmp_path / "r.toml").write_text(
        'winner = "Red"\nwon_by = "usurper"\noath = "Devotion"\nsuit = "Beast"\ntitle = "Été"\n'
        'note = "One.\\n\\nTwo."\nnames.Red = "Zoë"\nnames.Chancellor = "Ash"',
        encoding="utf-8",
    )
    run("apply", id_, tmp_path / "r.toml")
    assert "Previously\n\nGame 1: Été\n\nOne.\n\nTwo.\n\nNow," in run("setup", id_).out
    assert "Zoë\n  Games: 1 (game 1)\n  Boards: Red ×1\n  Wins: 1" in run("people", id_).out
    commands = (["people", id_], ["show", id_], ["list"])
    everyone, shown, _ = printed = [run(*command, "--json").out for command in commands]
    assert "".join(printed).isascii()
    records = [(each["name"], each["games"], each["wins"]) for each in json.loads(everyone)]
    assert records == [("Zoë", 1, 1), ("Ash", 1, 0)]
    last = json.loads(shown)["last_game"]
    assert (last["title"], last["names"]) == ("Été", {"Chancellor": "Ash", "Red": "Zoë"})
