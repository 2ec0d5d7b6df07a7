"""The fan mod's export string."""

import json
import random
import subprocess
import sys
import textwrap
import time

import pytest

from chronicle_tui.campaigns.imports.sources import Import
from chronicle_tui.core.oath.terms import Oath
from chronicle_tui.core.refusal import Refusal
from chronicle_tui.formats.export_strings import DIGITS
from chronicle_tui.storage import codec
from chronicle_tui.storage.records import Bundle, Head
from tests.cli.test_players_files import GAME_4, INPUTS
from tests.foundations.test_result_files import PLAIN
from tests.support.driving import launched

BODY = (
    "5#65w#>8oaB#>000000d2avFYO/>000008j>000000j>G>082>204#4#>000q#3p~#7>101##>000##>000##>000##"
    ">000##"
)
EXAMPLE = (
    "030q~xOCSK-MI!rSB4amAGAxz}nEqp%RHO4HN#hw!oU34w#OPJ6cY.-GIOUhImPWNK&!c!91qF?4{mbVG6verZU),"
    "&Awr0kCDnlj-"
)
WHOLE = (INPUTS / "new-foundations-string.txt").read_text("utf-8").strip()


def wrapped(body, version=3):
    state, out = 468529063, ""
    for plain in map(DIGITS.index, body):
        state = state * 16807 % 2147483647
        out += DIGITS[(plain + state) % 84]
        state = (state + plain) % 2147483647
    high, low = divmod(sum(n * DIGITS.index(c) for n, c in enumerate(body, 1)) % 6724, 82)
    return f"{version:02}{out}{DIGITS[high]}{DIGITS[low]}"


def number(value):
    return (number(value // 82) if value > 81 else "") + DIGITS[value % 82]


def read(text):
    incoming = Import()
    incoming.read_source(text)
    return incoming.string


def show(run, campaign, *flags):
    return json.loads(run("show", campaign, "--json", *flags).out)


def test_the_worked_example(run):
    assert wrapped(BODY) == EXAMPLE
    done = run("import", EXAMPLE, "--name", "Sky", "--game", "5")
    assert "3 of the 24 sites" in done.err and "8 denizens" in done.err
    world = show(run, done.id, "--spoilers")
    told = [world[key] for key in ("name", "game", "ruleset", "oath", "altered")]
    assert told == ["Sky", 5, "foundations", "Devotion", ["IV"]]
    (site,) = world["sites"]
    names = [site["name"], *(card["name"] for card in site["cards"])]
    assert names == ["Golden Valley", "Hall of Debate", "Wayside Inn"]
    assert [site["name"] for site in world["atlas"][:3]] == ["Mines", "Dunes", None]
    assert [[*world["lineages"][c].values()] for c in ("Red", "Blue", "Yellow")] == [
        ["Chancellor", 4, ["Peacemaker"], 0, 0, 0],
        ["Exile", 0, ["Heirloom"], 1, 1, 1],
        ["Citizen", 1, [], 0, 0, 0],
    ]
    piles = ("world_deck", "dispossessed", "reliquary", "suit_stacks")
    assert [world[pile]["count"] for pile in piles] == [6, 1, 1, 186]
    saved = run("export", done.id, "--format", "json").out
    assert not any(secret in saved for secret in ("Seer", "Storyteller", "Ivory Eye", EXAMPLE))
    assert "Mines" not in run("show", done.id).out + run("setup", done.id).out + done.err


def test_a_whole_box_goes_on_from_its_string(run, tmp_path):
    campaign = run("import", INPUTS / "new-foundations-string.txt").id
    assert show(run, campaign)["lineages"]["Blue"]["role"] == "Chancellor"
    assert run("check", campaign).err == ""
    oath = next(each for each in Oath if each != show(run, campaign)["oath"])
    (file := tmp_path / "r.json").write_text(
        json.dumps(PLAIN | {"atlas_end": "recent", "oath": oath, "kept": [1], "era_end": "1 game"})
    )
    run("apply", campaign, file)
    assert "game 4" in run("import", EXAMPLE, "--into", campaign).out
    assert len(show(run, campaign)["eras"]) == 1


@pytest.mark.parametrize(
    "form",
    [
        lambda string: f"ours: `{string}` enjoy",
        lambda string: f"01/02/2026, 10:30 - Wren: here ({string}).\nthanks!",
        lambda string: textwrap.fill(string, 60, break_on_hyphens=False),
        lambda string: "Wren wrote:\r\n> " + "\r\n> ".join(textwrap.wrap(string, 70)) + "\r\nJo",
        lambda string: " ".join(textwrap.wrap(string, 7)),
        lambda string: json.dumps({"lastExport": string}).replace("/", "\\/"),
        lambda string: f"{string}\n{string}",
    ],
)
def test_it_is_found_as_people_share_it(form):
    assert read(form(WHOLE)) == read(WHOLE)


def test_version_2_has_no_points_and_needs_its_oath(run):
    old = wrapped("5#65w#>8oaB#>>>>0>8>2#4#>0q#3p~#7", version=2)
    assert "--oath" in run("import", old, status=1).err
    world = show(run, run("import", old, "--oath", "the people").id)
    assert (world["oath"], world["altered"]) == ("The People", ["IV"])
    assert [world["lineages"][c]["advisers"] for c in ("Red", "Blue", "Pink")] == [0, 1, None]
    assert (world["reliquary"]["count"], world["suit_stacks"]["count"]) == (0, None)


def test_version_4_may_have_lineages_with_no_colour():
    assert "leaves out 1 lineage" in " ".join(read(wrapped(f"{BODY}>000##", 4)).warnings)


def test_a_denizen_above_198_brings_the_denizen_deck():
    assert read(wrapped(BODY.replace("000000j", number(199)))).world.packs == ("denizen-deck",)


@pytest.mark.parametrize(
    ("text", "said"),
    [
        (WHOLE[:-9], "checksum"),
        (WHOLE[:100] + ".txt", "checksum"),
        (WHOLE[:50] + "é" + WHOLE[51:], '"é" as character 51'),
        ("05" + WHOLE[2:], "version 5"),
        ("10" + WHOLE[2:], "version 10"),
        (wrapped(BODY.replace("000000j", number(94))), "id 94, which no denizen"),
        (wrapped(BODY.replace("5#", number(24) + "#", 1)), "id 24, which no site"),
        (wrapped(BODY.replace("082", "085")), "no oath"),
        (wrapped(BODY.replace("204#", "304#")), "Red's lineage"),
        (wrapped(f"{BODY}>000##"), "more than seven lineages"),
        (f"{WHOLE}\n{EXAMPLE}", "two export strings"),
        (f"{GAME_4}\n{WHOLE}", "by itself"),
    ],
)
def test_a_refusal_says_which_fault(text, said):
    with pytest.raises(Refusal, match=said):
        read(text)


@pytest.mark.slow
@pytest.mark.parametrize("gap", ["", " ", "\n"])
def test_a_great_deal_of_damage_is_refused_quickly(gap):
    began = time.process_time()
    with pytest.raises(Refusal, match=r"too long|checksum"):
        read(f"{WHOLE[:-9]}{gap}" * 5_000)
    assert time.process_time() - began < 5


def test_the_two_rulesets_stay_apart(run):
    base, sky = run("import", GAME_4).id, run("import", WHOLE).id
    assert "of the base game" in run("import", WHOLE, "--into", base, status=1).err
    assert "of New Foundations" in run("import", GAME_4, "--into", sky, status=1).err
    assert "only for an export string" in run("import", GAME_4, "--game", "2", status=1).err


def test_a_seed_is_imported_without_loading_new_foundations():
    script = (
        "import sys; from chronicle_tui.cli import main; main(['import', sys.argv[1]]);"
        "sys.exit('chronicle_tui.rulesets.foundations' in sys.modules)"
    )
    done = subprocess.run([sys.executable, "-c", script, GAME_4], capture_output=True, check=True)
    assert b"Imported game 4" in done.stdout


def test_any_body_is_refused_or_makes_a_sound_save():
    chance, accepted = random.Random(22), 0
    for _ in range(600):
        body = list(BODY)
        for _ in range(chance.randint(1, 3)):
            at = chance.randrange(len(body))
            body[at : at + chance.randint(0, 2)] = chance.choices(
                DIGITS + "#>0125" * 9, k=chance.randint(0, 2)
            )
        incoming = Import()
        try:
            incoming.read_text(wrapped("".join(body), chance.choice((2, 3, 3, 3, 4))))
        except Refusal as refusal:
            assert "export string" in str(refusal)
            continue
        incoming.number_the_string(3, Oath.PEOPLE)
        bundle = Bundle(Head("A", "0" * 32, "foundations"), (incoming.games[3],))
        assert codec.structured(codec.opened(codec.dumps(bundle)), Bundle) == bundle
        accepted += 1
    assert accepted > 50


async def test_the_app_asks_for_what_a_string_lacks(library):
    async with launched(library) as app:
        await app.paste(wrapped(BODY.replace("082", "080")))
        await app.press("enter")
        assert "Which oath" in app.text
        await app.type("3")
        assert "Game number" in app.text
        await app.type("7⏎⏎")
        assert "Imported 1 game" in app.notice
    world = library.find("Our Chronicle").game(7).world
    assert (world.oath, world.chancellor) == (Oath.PROTECTION, "Red")
