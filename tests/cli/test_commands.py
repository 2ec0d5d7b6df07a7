import io
import json
import os
import re
import subprocess
import sys
from html.parser import HTMLParser

import pytest

from chronicle_tui.cli import main, printing
from chronicle_tui.core.game import Game
from chronicle_tui.core.oath.terms import Dealer, Suit
from chronicle_tui.rulesets.base.seeds.writer import write_seed
from tests.support.campaigns import bundle
from tests.support.readers import CHANCE, GAMES, RESULT
from tests.support.secrets import hidden_names, leaks, snapshot
from tests.support.worlds import world

SEEDS = {game.number: write_seed("Our Game", game, CHANCE)[0] for game in GAMES}


@pytest.fixture
def result(tmp_path):
    (tmp_path / "result.toml").write_text(RESULT, encoding="utf-8")
    return tmp_path / "result.toml"


@pytest.mark.parametrize("dealer", Dealer)
def test_apply_undo_and_redo(run, result, dealer):
    id_ = run("new", "Friday Night", "--dealer", dealer).id
    first = run("show", id_, "--json", "--spoilers").out
    assert (
        "Built Sprawling Rampart in place of Longbows" in run("apply", "friday NIGHT", result).out
    )
    second = run("show", id_, "--json", "--spoilers").out
    shown = json.loads(second)
    assert (shown["game"], shown["oath"], shown["citizens"]) == (2, "The People", ["Blue"])
    assert [site["name"] for site in shown["sites"][:2]] == ["Plains", "Buried Giant"]
    assert run("show", id_, "--json", "--spoilers", "--game", 1).out == first
    for again in (["redo", id_], ["apply", id_, result]):
        run("undo", id_)
        undone = json.loads(run("show", id_, "--json", "--spoilers").out)
        assert undone | {"moves_owed": []} == json.loads(first)
        assert bool(undone["moves_owed"]) == (dealer is Dealer.TABLE)
        run(*again)
        assert run("show", id_, "--json", "--spoilers").out == second
    (listed,) = json.loads(run("list", "--json").out)
    assert (listed["last_winner_name"], listed["date"]) == ("Zoë", "2026-03-14")
    assert "the People's Favor" in run("setup", id_).out


def test_a_refusal_is_one_message_and_changes_nothing(run, result, library):
    id_ = run("new", "A").id
    before = snapshot(library.path)
    result.write_text(RESULT.replace("The People", "Supremacy"), encoding="utf-8")
    for command in (
        ["apply", id_, result],
        ["apply", id_, "nowhere.toml"],
        ["apply", id_, library.path],
        ["undo", id_],
        ["redo", id_],
        ["show", id_, "--game", 7],
        ["show", "nobody"],
        ["show", "x" * 5000],
        ["new", " "],
        ["import", "nonsense"],
        ["import", "seeds.txt"],
        ["import", "{}"],
        ["checklist", id_],
        ["export", id_, "-o", library.path / id_ / "campaign.json"],
        ["export", id_, "-o", library.path / "a/b"],
        [],
        ["demo"],
    ):
        refused = run(*command, status=1)
        assert (refused.out, refused.err.count("\n")) == ("", 1)
    run("frobnicate", status=2)
    assert snapshot(library.path) == before


def test_seeds_come_in_any_order_and_once_each(run, library):
    id_ = run("import", SEEDS[3], SEEDS[2], SEEDS[4], SEEDS[4]).id
    assert library.find(id_).numbers() == [2, 3, 4]
    assert "was imported" in run("undo", id_, status=1).err


def test_importing_into_a_campaign(run, library, monkeypatch):
    id_ = run("import", SEEDS[2]).id
    monkeypatch.setattr(
        sys, "stdin", io.TextIOWrapper(io.BytesIO(f"{SEEDS[4]}\n{SEEDS[2]}".encode("utf-16")))
    )
    assert run("import", "-", "--into", id_).id == id_
    other = write_seed("Our Game", Game(world()), CHANCE)[0]
    assert "campaign of its own" in run("import", SEEDS[1], other, "--into", id_, status=1).err
    assert library.find(id_).numbers() == [2, 4]


def test_piped_text_that_is_not_unicode_is_refused(run, monkeypatch):
    def pipe(text):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(text.encode("cp1252"))))

    id_ = run("new", "Zoë’s").id
    pipe(RESULT)
    assert "Unicode" in run("apply", id_, "-", status=1).err
    pipe(f"Zoë’s seed: {SEEDS[2]}")
    assert "Unicode" in run("import", "-", status=1).err


def test_a_second_campaign_of_the_same_name_leaves_the_first_alone(run, library):
    first = run("new", "Oath").id
    before = snapshot(library.path / first)
    second = run("new", "oath").id
    assert snapshot(library.path / first) == before
    refusal = run("show", "Oath", status=1).err
    assert first in refusal and second in refusal
    run("show", library.path / first / "games" / "0001.json")


def test_json_carries_a_whole_campaign(run, library, tmp_path):
    id_ = library.create(bundle(2, 3, Dealer.TABLE, naming=0.5)).id
    run("undo", id_)
    run("export", id_, "--format", "json", "-o", tmp_path / "all.json")
    elsewhere = ["--saves", tmp_path / "laptop"]
    there = run(*elsewhere, "import", tmp_path / "all.json").id
    assert run(*elsewhere, "export", there, "--format", "json").out == (
        tmp_path / "all.json"
    ).read_text("utf-8")
    run(*elsewhere, "redo", there)


def test_a_table_exports_only_a_reconstruction(run, library):
    id_ = library.create(bundle(2, 3, Dealer.TABLE, naming=0.5)).id
    exported = run("export", id_)
    assert "reconstruction" in exported.err
    assert run("import", exported.out).err == ""
    assert "(guess)" in run("checklist", id_, "--spoilers").out


def test_the_checklist_is_sorted_by_suit_and_number(run):
    text = run("checklist", run("import", SEEDS[4]).id, "--spoilers").out
    lines = re.findall(rf"\] ({'|'.join(Suit)}) (\d+) ", text.split("The Dispossessed")[0])
    order = [(list(Suit).index(suit), int(number)) for suit, number in lines]
    assert order == sorted(order)
    assert len(order) == len(GAMES[-1].world.deck) - 5


def test_check_only_warns_of_counts_and_mends_on_request(run):
    id_ = run("import", write_seed("Untidy", Game(world(relic_deck=("Map", "Map"))), CHANCE)[0]).id
    assert "Missing relics: 19" in run("check").err
    assert "Mended" in run("check", id_, "--mend").out
    assert run("check").err == ""


class Tags(HTMLParser):
    def __init__(self, page):
        super().__init__()
        self.tags, self.text = set(), ""
        self.feed(page)

    def handle_starttag(self, tag, attrs):
        self.tags.add(tag)

    def handle_data(self, data):
        self.text += data


@pytest.mark.parametrize(
    "name", ["<script>x</script>", "../../[b]évil[/]", "龍 🐉 עולם", "CON", "a\x1b[2Jb\x9b"]
)
def test_users_text_stays_text(run, library, tmp_path, name):
    id_ = run("new", name).id
    assert re.fullmatch(r"[a-z0-9-]+", id_)
    told = {"winner": "Red", "won_by": "usurper", "oath": "Devotion", "suit": "Order"}
    (tmp_path / "r.json").write_text(
        json.dumps(told | {"winner_name": name, "note": f"# {name}\n| x |"})
    )
    printed = run("apply", name, tmp_path / "r.json").out + run("list").out + run("setup", id_).out
    page, forum = (run("export", id_, "--format", form).out for form in ("html", "markdown"))
    assert not re.search("[\x1b\x9b]", printed + page + forum)
    assert "script" not in Tags(page).tags
    assert Tags(page).text.count(re.sub("[\x1b\x9b]", "�", name)) >= 4
    assert not re.search(r"<script|(?<!\\)\[b|^\| x", forum, re.MULTILINE)
    assert not re.search(r"https?:|src=|url\(", page)


@pytest.mark.parametrize("seed", range(int(os.environ.get("CAMPAIGNS", 1))))
def test_no_default_output_names_a_hidden_card_or_changes_a_byte(run, library, seed):
    folder = library.create(played := bundle(seed, 12))
    before = snapshot(library.path)
    for count, game in enumerate(played.games, 1):
        for command in (["show"], ["show", "--json"], ["setup"]):
            text = run(*command, folder.id, "--game", game.number).out
            assert leaks(text, hidden_names(played.games[max(0, count - 2) : count])) == []
    for command in (["export", "--format", "html"], ["export", "--format", "markdown"], ["check"]):
        printed = run(*command, folder.id)
        assert leaks(printed.out + printed.err, hidden_names(played.games)) == []
    assert snapshot(library.path) == before
    assert leaks(run("show", folder.id, "--spoilers").out, hidden_names(played.games))


def test_an_input_past_the_limit_is_refused(run, tmp_path):
    (tmp_path / "big").write_bytes(b" " * 30_000_001)
    assert "limit is 30 MB" in run("import", tmp_path / "big", status=1).err


def test_a_crash_leaves_a_file_and_one_line_with_no_secret(run, library, monkeypatch, capsys):
    id_ = run("new", "A").id
    secret = "Buried " + "Giant"
    monkeypatch.setattr(printing, "last_game_json", lambda *_: {}[secret])
    assert main(["show", id_, "--json"]) == 1
    (line,), (file,) = capsys.readouterr().err.splitlines(), library.path.glob("chronicle-crash-*")
    assert str(file) in line and "KeyError" in file.read_text()
    assert secret not in line + file.read_text()


def test_commands_without_a_screen_never_import_textual(result):
    script = (
        "import sys; from chronicle_tui.cli import main\n"
        "for c in (['new', 'A'], ['apply', 'A', sys.argv[1]], ['list'], ['show', 'A'],"
        " ['setup', 'A'], ['export', 'A', '--format', 'html'], ['check'], ['undo', 'A']):\n"
        "    assert main(c) == 0\n"
        "assert 'textual' not in sys.modules"
    )
    subprocess.run([sys.executable, "-c", script, result], check=True, capture_output=True)


def test_printed_instructions_have_the_players_names(run, tmp_path):
    result = tmp_path / "result.toml"
    result.write_text(
        'winner = "Red"\nwon_by = "usurper"\noath = "Devotion"\nsuit = "Order"\n'
        'new_citizens = ["Blue"]\nnames.Blue = "Wren"\nnames.Red = "Heron"\n'
    )
    printed = run("apply", run("new", "A").id, result).out
    assert "Flip Wren (Blue) to Citizen" in printed and "Shuffle Heron's relics" in printed


def test_apply_says_what_is_doubtful_in_the_file_itself(run, tmp_path):
    (file := tmp_path / "result.toml").write_text(
        'winner = "Red"\nwon_by = "usurper"\noath = "Devotion"\nsuit = "Nomad"\n'
        'players = ["Red", "Blue"]\n'
    )
    run("new", "Ours")
    assert run("apply", "Ours", file).err.count("players leaves out the Chancellor") == 1
