"""The files that players really have, and the ways in which they name them."""

import json
import re
from pathlib import Path

import pytest
from attrs import evolve

from chronicle_tui.campaigns import exports
from chronicle_tui.campaigns.campaign import Campaign
from chronicle_tui.campaigns.imports.sources import Import
from chronicle_tui.campaigns.starts import from_new_box
from chronicle_tui.core.game import Story
from chronicle_tui.core.oath.terms import Board, Dealer
from chronicle_tui.core.refusal import Refusal
from chronicle_tui.rulesets.base.results.file import read_result

INPUTS = Path(__file__).parents[1] / "inputs"
GAME_4, GAME_5 = (
    (INPUTS / name).read_text("utf-8") for name in ("our-game-4.txt", "their-game-5.txt")
)
TTS = (INPUTS / "tts-save.json").read_text("utf-8")


def read(source):
    arrivals = Import()
    arrivals.read_source(str(source))
    return arrivals


def seeds_in(source):
    return [game.seed.text for game in read(source).games.values()]


@pytest.mark.parametrize("name", ["tts-save.json", "tts-save-mid-game.json", "viewer-record.json"])
def test_other_programs_json_gives_one_game(run, library, name):
    imported = run("import", INPUTS / name)
    assert (imported.err, library.find("Ashfall Annals").numbers()) == ("", [4])
    assert run("export", imported.id).out == f"{GAME_4}\n"
    assert seeds_in(f"```json\n{(INPUTS / name).read_text('utf-8')}\n```") == [GAME_4]


def test_a_save_of_real_size_with_seeds_in_its_objects(tmp_path):
    deck = {"CustomDeck": {str(n): {"FaceURL": "A" * 64} for n in range(300)}}
    note = {"LuaScriptState": json.dumps({"chronicleStateString": GAME_5}), "Description": GAME_5}
    save = {"ObjectStates": [note, *[deck] * 150]} | {
        key: value for key, value in json.loads(TTS).items() if key != "ObjectStates"
    }
    (tmp_path / "TS_Save_1.json").write_text(json.dumps(save, indent=2))
    assert (tmp_path / "TS_Save_1.json").stat().st_size > 4_000_000
    assert seeds_in(tmp_path / "TS_Save_1.json") == [GAME_4]


def test_the_mods_state_alone_gives_the_chronicle_and_not_the_game_in_play():
    save = json.loads((INPUTS / "tts-save-mid-game.json").read_text("utf-8"))
    assert seeds_in(save["LuaScriptState"]) == [GAME_4]


@pytest.mark.parametrize("state", ["", "chess", "{}", '{"chronicleStateString": ""}', None])
def test_a_save_without_a_chronicle_never_gives_its_templates(state):
    with pytest.raises(Refusal, match="holds no Oath chronicle"):
        read(json.dumps(json.loads(TTS) | {"LuaScriptState": state}))


def test_a_save_that_is_cut_short_is_called_damaged():
    for length in range(TTS.index("BLANK"), len(TTS), 40):
        with pytest.raises(Refusal, match="Tabletop Simulator save is damaged"):
            read(TTS[:length])


@pytest.mark.parametrize(
    "record",
    [
        lambda seed: [{"seed": seed, "hash": "ab" * 32}],
        lambda seed: {"format": 3, "games": {"4": {"seed": seed}}},
        lambda seed: {"state": json.dumps({"seed": seed})},
        lambda seed: {"messages": [f"ours:\n{seed}\nenjoy"]},
    ],
)
def test_a_seed_anywhere_in_json_is_read_without_its_escapes(record):
    seed = GAME_4.replace("Quill", 'Z"ë\\s')
    assert seeds_in(json.dumps(record(seed))) == [seed]


@pytest.mark.parametrize("name", ["Zoëll", 'Z"ë\\s'])
@pytest.mark.parametrize("around", ["{}\n{}\n", "log: {}\r\nlog: {}", "const all = [{}, {}];"])
def test_escapes_are_read_in_text_that_is_not_json_as_a_whole(around, name):
    later = f"{GAME_5.strip()[:-5]}{name}"
    for seed in (later, later.replace("Tuesd", name)):
        records = (json.dumps({"seed": each}) for each in (GAME_4, seed))
        assert sorted(seeds_in(around.format(*records))) == [GAME_4, seed]


@pytest.mark.parametrize("before", ["\x1b[32m", " seed", " %20", "\\n", ""])
def test_a_seed_that_follows_other_letters_is_not_passed_over(before):
    for text in (f"{GAME_4}{before}{GAME_5}", json.dumps([GAME_4, before + GAME_5])):
        arrivals = read(text)
        assert (list(arrivals.games), arrivals.warnings) == ([4, 5], [])


def test_a_seed_that_has_lost_its_start_is_not_passed_over_in_silence():
    for text in (f"{GAME_4}\n{GAME_5[3:]}", json.dumps([GAME_4, GAME_5[3:]])):
        assert "lost its start" in read(text).warnings[0]


def test_a_short_name_in_a_list(run, library):
    imported = run("import", INPUTS / "short-name-in-a-list.txt")
    folder = library.find(imported.id)
    assert folder.numbers() == [4, 5]
    assert folder.game(5).previous.story.name(Board.CHANCELLOR) == "Wrenn"
    assert "Game 5: The winner's name is shorter" in imported.err


def test_a_crowded_map(run):
    sheet = run("setup", run("import", INPUTS / "crowded-map.txt").id).out
    assert "From 4 players up, Visions can be dealt" in sheet
    assert "Purple for Red and Blue" in sheet


def test_no_faceup_site(run):
    warning = "Every region has a faceup site after a Chronicle"
    assert warning in run("import", INPUTS / "no-faceup-site.txt").err
    assert warning in run("check").err
    assert "in the Provinces. " in run("import", GAME_4.replace("0724FFE9", "1F24FFE9")).err


def test_a_solo_game(run, library):
    id_ = run("new", "Solo").id
    run("apply", id_, INPUTS / "solo.toml")
    last = json.loads(run("show", id_, "--json").out)["last_game"]
    assert (last["winner"], last["winner_name"]) == ("Chancellor", "Clockwork Prince")
    assert run("export", id_).out.startswith("030303000204Solo61")


@pytest.mark.parametrize(
    ("name", "why"),
    [
        ("other-pack.toml", "Baron is from the Denizen Deck, .* expand .* a suit can stand for"),
        ("expansion-name.toml", '"Golden Valley" is from New Foundations'),
        ("black-and-brown.toml", "In the base game they are one board"),
    ],
)
def test_a_result_from_an_expansion_is_refused_by_name(run, name, why):
    refusal = run("apply", run("new", "A").id, INPUTS / name, status=1).err
    assert re.search(why, refusal) and "Did you mean" not in refusal


def test_a_banner_among_the_relics_changes_nothing(run):
    text = (INPUTS / "banner-as-relic.toml").read_text("utf-8")
    for banner in ("Banner of the Darkest Secret", "the people’s favour", "Darkest Secret"):
        told = read_result(text.replace("Banner of the Darkest Secret", banner))
        assert told.relics == ("Whistle",)
    assert run("apply", run("new", "A").id, INPUTS / "banner-as-relic.toml").err == ""


def test_a_new_foundations_save_is_refused_by_name(run):
    refusal = run("import", INPUTS / "new-foundations-save.json", status=1).err
    assert "New Foundations" in refusal and "export string" in refusal


def test_the_rulebooks_words(run):
    assert "Stable Regime" in run("apply", run("new", "A").id, INPUTS / "rulebook-words.toml").out


@pytest.fixture
def export(run, library):
    """It holds an old seed, and a note that looks like a fence."""
    id_ = run("import", GAME_4).id
    campaign = Campaign(library.find(id_))
    campaign.put(evolve(campaign.journal(4), story=Story(note="Zoë’s 🐉\n```\n}")))
    return run("export", id_, "--format", "json").out


@pytest.mark.parametrize(
    "around", ["{}", "```json\n{}```", "Here {{it}} is:\r\n~~~\r\n{}~~~\r\nEnjoy", "`{}`", "> {}"]
)
def test_an_export_is_whole_whatever_it_came_in(run, export, around):
    assert export.isascii()
    imported = run("import", around.format(export))
    assert run("export", imported.id, "--format", "json").out == export
    assert json.loads(export)["journals"][0]["story"]["note"].startswith("Zoë’s 🐉")


def test_an_export_that_is_cut_short_is_never_taken_for_its_seed(export):
    for length in range(20, len(export) - 2, 150):
        with pytest.raises(Refusal, match="can't be read as an exported campaign"):
            read(f"```\n{export[:length]}\n```")


def test_a_seed_beside_an_export_is_read_too(export):
    assert list(read(f"{export}\nand then:\n{GAME_5}").games) == [4, 5]


def test_an_export_loses_nothing_to_a_seed_or_in_silence_to_another_export(export):
    edited = export.replace('"note":""', '"note":"Ours."', 1)
    arrivals = read(GAME_4)
    arrivals.read_text(edited)
    arrivals.read_text(edited)
    assert (arrivals.games[4].previous.story.note, arrivals.warnings) == ("Ours.", [])
    arrivals.read_text(export)
    assert "second export" in arrivals.warnings[0]


def test_an_export_with_a_bad_byte_is_refused(run, export, tmp_path):
    plain = json.dumps(json.loads(export.replace(r" \ud83d\udc09", "")), ensure_ascii=False)
    (tmp_path / "all.json").write_bytes(plain.encode().replace(b"Ashfall", b"Ashf\xe1ll", 1))
    assert "not Unicode" in run("import", tmp_path / "all.json", status=1).err


def test_a_file_that_is_not_unicode_is_refused(run, tmp_path):
    (tmp_path / "seed.txt").write_text(GAME_4.replace("05Quill", "06Łukasz"), "cp1250")
    assert "Save it as UTF-8" in run("import", tmp_path / "seed.txt", status=1).err
    result = (INPUTS / "rulebook-words.toml").read_text("utf-8") + 'winner_name = "Łukasz"'
    (tmp_path / "result.toml").write_text(result, "cp1250")
    refusal = run("apply", run("new", "A").id, tmp_path / "result.toml", status=1).err
    assert "not Unicode" in refusal and "Save it as UTF-8" in refusal


@pytest.mark.parametrize(
    ("source", "games"),
    [
        ("*.txt", [4, 5]),
        ("My Seed ?.txt", [4, 5]),
        ("../*/*5.txt", [5]),
        ("My\\ Seed\\ 4.txt ", [4]),
        ("My\\ Seed\\ 4.txt My\\ Seed\\ 5.txt ", [4, 5]),
        ("'My Seed 4.txt' 'My Seed 5.txt'", [4, 5]),
        ("My Seed 4.txt\nMy Seed 5.txt\n", [4, 5]),
    ],
)
def test_wildcards_and_dragged_files(tmp_path, monkeypatch, source, games):
    (folder := tmp_path / "Oath [old]").mkdir()
    (folder / "folder.txt").mkdir()
    for number, seed in ((4, GAME_4), (5, GAME_5)):
        (folder / f"My Seed {number}.txt").write_text(seed)
    monkeypatch.chdir(folder)
    assert list(read(source).games) == games


@pytest.mark.parametrize("source", ["*.seed", "2026 seeds.txt", "'My Seeds.txt' "])
def test_a_missing_file_is_called_one(tmp_path, monkeypatch, source):
    monkeypatch.chdir(tmp_path)
    with pytest.raises(Refusal, match="There is no file"):
        read(source)


def test_a_campaign_called_aux_exports_to_a_real_file(library):
    campaign = Campaign(library.create(from_new_box("Aux", Dealer.APP)))
    assert exports.file_name(campaign, "json", 1) == "aux-campaign.json"
