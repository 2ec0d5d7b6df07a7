"""A game as a message and as a picture."""

import re
import subprocess
import sys
from io import BytesIO

import pytest
from attrs import evolve
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image, ImageColor

from chronicle_tui.art import font, regalia
from chronicle_tui.art.colours import FILL
from chronicle_tui.campaigns import exports
from chronicle_tui.campaigns.campaign import Campaign
from chronicle_tui.core.game import Game, Outcome, Player, Story
from chronicle_tui.core.oath.terms import Board, Dealer, Oath, Way
from chronicle_tui.core.refusal import Refusal
from chronicle_tui.history import timeline
from chronicle_tui.history.share import mat, picture
from chronicle_tui.history.share.chat import inert, length
from chronicle_tui.history.share.easel import fitted, width_of
from chronicle_tui.history.share.message import message
from chronicle_tui.history.share.recap import recap
from chronicle_tui.rulesets.base import SIX_BOARDS
from chronicle_tui.rulesets.base.box import unrecorded_box
from chronicle_tui.rulesets.base.cards import SITES
from chronicle_tui.text import MAX_NAME, MAX_NOTE
from tests.support.campaigns import bundle, ledger, won
from tests.support.secrets import hidden_names, leaks

# What pings, links or formats in one chat or another.
ACTIVE = re.compile(
    r"[@#<>*~`|\[\]\\]|://|\w\.[a-z]{2}|:[a-z]+:|\b_|_\b|__|(?<!\w)/\w|^\s*([-+]|\d+\.) |^ ", re.M
)
HOSTILE = [
    "@everyone", "@here", "<@123>", "<@&9>", "<!channel>", "<#C1|x>", "#general", "**a**", "_a_",
    "__a__", "~a~", "||a||", "```", "[a](b)", "https://a.example", "www.a.example", "a@b.example",
    "a\\", ":smile:", "/start", "> a", "# a", "-# a", "- a", "1. a", "    a",
]  # fmt: skip


def told(name="Ana", title="", note="", campaign="Friday"):
    names = tuple(Player(board, name) for board in SIX_BOARDS if name)
    outcome = Outcome(Board.RED, (Way.USURPER,), story=Story("2026-03-01", note, names, title))
    return recap(campaign, ledger(outcome), None)


def test_the_message_tells_the_game_and_the_world_that_it_left():
    assert message(told(title="Dusk", note="It was close.")).splitlines()[:5] == [
        "Oath · Friday · Game 1 · 1 March 2026",
        "“Dusk”",
        "Ana (Red) won as the Usurper.",
        "",
        "It was close.",
    ]
    assert "The new oath: the Oath of Supremacy\nCradle: Plains, 1 facedown site" in message(told())


@pytest.mark.parametrize("words", HOSTILE)
def test_the_groups_words_stay_text(words):
    assert ACTIVE.search(words)
    for note in ("", f"{words}\n{words} and {words}"):
        assert not ACTIVE.search(message(told(words.strip(), words.strip(), note, words.strip())))


@pytest.mark.parametrize(
    "words",
    [
        "Zoë O'Neil-Smith",
        "J.R. Jr.",
        "dark_lord",
        "李雷 🎲",
        "Tom & Jo",
        "At 10:30: 3.5, and/or...",
    ],
)
def test_ordinary_words_are_left_alone(words):
    assert inert(words) == words


@pytest.mark.parametrize("letters", ["a", "word ", "🎲", "@\n"])
def test_the_longest_of_everything_fits_and_keeps_the_facts(letters):
    name = (letters.replace("\n", "") * MAX_NAME)[:MAX_NAME].strip()
    for note in ("", (letters * MAX_NOTE)[:MAX_NOTE]):
        text = message(told(name, name, note, name))
        assert length(text) <= 2000
        assert "(Red) won as the Usurper." in text and "\nHinterland: Rocky Coast" in text


def test_a_seed_claims_no_way_and_a_game_may_have_no_winner():
    assert "\nRed won.\n" in message(recap("A", ledger(won("Red")), None))
    nobody = recap("A", ledger(Outcome()), None)
    assert "\nNo winner is recorded.\n" in message(nobody)
    assert picture.winner(nobody) == ("No winner is recorded", "")


def test_an_unrecorded_map_is_left_out():
    game = Game(unrecorded_box(5, Oath.DEVOTION, ()), won("Blue"))
    heard = recap("A", timeline.shown([game], False), None)
    assert message(heard).endswith("The new oath: the Oath of Devotion\n")
    assert Image.open(BytesIO(picture.png(heard))).height == picture.OATH.bottom


def test_a_remembered_game_tells_only_what_was_given(run, tmp_path):
    id_, file = run("new", "A", "--game", 5, "--oath", "Devotion").id, tmp_path / "game.png"
    (result := tmp_path / "2.toml").write_text('winner = "Red"\nnames = {Red = "Jo", Blue = "Bo"}')
    run("apply", id_, result, "--game", 2)
    text = run("export", id_, "--format", "recap").out
    assert "Game 2\n" in text and "\nJo (Red) won.\n" in text and "Oath of" not in text
    assert text.endswith("\nAmong the players: Jo (Red), Bo (Blue)\n")
    run("export", id_, "--format", "png", "-o", file)
    assert Image.open(BytesIO(file.read_bytes())).height == picture.BANNER.bottom


def test_sites_that_nobody_named_are_counted():
    games = bundle(3, 3, Dealer.TABLE, naming=0.0).games
    text = message(recap("A", timeline.shown(games, False), None))
    assert "Provinces: 2 unnamed sites, 1 facedown site" in text and "?" not in text


def test_the_picture_is_in_the_winners_colour():
    image = Image.open(BytesIO(picture.png(told())))
    assert (image.format, image.size) == ("PNG", (1080, 1350))
    assert image.getpixel((5, picture.BANNER.top + 50)) == ImageColor.getrgb(FILL[Board.RED])


@pytest.mark.parametrize("name", ["李雷", "Ana 🎲", "שרה"])
def test_what_the_font_lacks_gives_way(name):
    assert picture.winner(told(name)) == ("Red", "won as the Usurper")
    assert picture.png(told(title=name)) == picture.png(told()) != picture.png(told(title="Dusk"))
    drafted = evolve(told(title=name), outcome=won("Red", Red=name))
    drafted = evolve(drafted, drafted_title=f"The Rise of {name}")
    assert picture.title(drafted) == "The Rise of Red"


def test_every_european_letter_has_a_shape_of_its_own():
    letters = "aeiouyncszlAEOULéèêëüñøØŁłåÅçßæœðþőűčřšžąęśżźćńğışțāėį"
    assert None not in map(font.glyph, letters)
    assert len(set(map(font.glyph, letters))) == len(letters)
    assert picture.winner(told("Łucja Peña"))[0] == "Łucja Peña"


def test_every_sites_name_fits_at_full_size_and_sprites_are_square_cut():
    assert max(width_of(site, mat.SMALL) for site in SITES) <= 1080 // 3 - 2 * mat.GAP - 8
    for sprite in (regalia.MONARCH, regalia.STANDARD):
        assert len({len(row) for row in sprite.split()}) == 1


@settings(max_examples=40)
@given(st.lists(st.text("Wil.", min_size=1, max_size=60), max_size=8).map(" ".join))
def test_no_line_runs_over(text):
    size, lines = fitted(text, 400, ((6, 1), (4, 2)))
    assert len(lines) <= 2 and all(width_of(line, size) <= 400 for line in lines)
    assert "".join(lines).replace(" ", "") == text.replace(" ", "") or lines[-1].endswith("…")


def test_spoilers_change_neither(run, library, tmp_path):
    played, file = bundle(4, 3), tmp_path / "game.png"
    id_ = library.create(played).id
    text = run("export", id_, "--format", "recap", "--spoilers").out
    assert "Game 3" in text and not leaks(text, hidden_names(played.games))
    assert text == run("export", id_, "--format", "recap", "--game", 3).out
    run("export", id_, "--format", "png", "--spoilers", "-o", file)
    shown, _ = exports.recap_of(Campaign(library.find(id_)), 3)
    assert file.read_bytes() == picture.png(shown)
    assert not leaks(repr(shown), hidden_names(played.games))


def test_refusals_name_their_cause(run, library, tmp_path):
    file, id_ = tmp_path / "game.png", library.create(bundle(4, 3)).id
    new = run("new", "A").id
    assert "no finished game" in run("export", new, "--format", "png", "-o", file, status=1).err
    assert "-o game.png" in run("export", id_, "--format", "png", status=1).err
    for number, cause in ((4, "4 is not finished"), (9, "9 is not on record"), (0, "0 is not on")):
        refused = run("export", id_, "--format", "recap", "--game", number, status=1)
        assert cause in refused.err and "games 1 to 3" in refused.err
    assert not file.exists()


def test_a_damaged_last_game_is_not_passed_over_for_an_older_one(library):
    folder = library.create(bundle(4, 3))
    (folder.path / "games" / "0004.json").write_text("{")
    with pytest.raises(Refusal, match=r"0004\.json"):
        exports.recap_of(Campaign(folder), None)
    assert exports.recap_of(Campaign(folder), 1)[0].number == 1


def test_saving_beside_replaces_nothing_and_repeats_nothing(tmp_path):
    (tmp_path / "a.png").write_bytes(b"mine")
    for _ in range(2):
        paths = exports.write_beside(tmp_path, {"a.txt": b"1", "a.png": b"2"})
        assert [path.name for path in paths] == ["a-2.txt", "a-2.png"]
    assert (tmp_path / "a.png").read_bytes() == b"mine"


def test_only_a_picture_loads_pillow():
    script = "import sys, chronicle_tui.campaigns.exports; sys.exit('PIL' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", script]).returncode == 0
