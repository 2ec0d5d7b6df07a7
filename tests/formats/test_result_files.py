import json
import tomllib

import pytest

from chronicle_tui.core.game import Player
from chronicle_tui.core.oath.terms import Board
from chronicle_tui.core.refusal import Refusal
from chronicle_tui.dates import read_date
from chronicle_tui.rulesets.base.results.file import read_result
from chronicle_tui.text import MAX_NOTE, decode
from tests.support.readers import RESULT

CLEAN = read_result(RESULT)
JSON = json.dumps(tomllib.loads(RESULT), default=str, indent=1)
WON = 'winner = "Red"\nwon_by = "usurper"\n'
FORMS = {
    "json": json.dumps(tomllib.loads(RESULT), default=str),
    "crlf": RESULT.replace("\n", "\r\n"),
    "cr": RESULT.replace("\n", "\r"),
    "case": RESULT.replace("winner =", "Winner =")
    .replace("Scouts", "SCOUTS")
    .replace("true", "True"),
    "spaces": RESULT.replace('"Order"', '"  order "')
    .replace("\n", " \n  ")
    .replace(" = ", "\xa0= "),
    "apostrophe": RESULT.replace("'", "’"),
    "curly quotes": RESULT.replace('"Order"', "“Order”").replace('["Whistle"]', "[“Whistle”]"),
    "single value": RESULT.replace('["Whistle"]', '"Whistle"').replace('["Blue"]', '"Blue"'),
    "commas": RESULT.replace('["Longbows", "Tents"]', '"Longbows, Tents"'),
    "aliases": RESULT.replace('"Chancellor"', '"Purple"').replace("The People", "people"),
    "bare date": RESULT.replace("2026-03-14", "14 March 2026"),
    "timestamp": RESULT.replace("2026-03-14", "2026-03-14T23:10:00Z"),
    "json fence": f"```json\n{json.dumps(tomllib.loads(RESULT), default=str)}\n```",
    "colour codes": RESULT.replace("Zoë", r"\u001b[32mZoë\u001b[0m\u0000"),
    "fence": f"```toml\n{RESULT}```\n",
    "json after a comment": f"// Jo's notes\n{JSON}",
    "json after a hash": f"# game 4\n{JSON}",
    "json with comments": "/* one\ntwo */" + JSON.replace(",\n", ', // "so" it\'s said\n'),
    "json with last commas": JSON.replace("\n }", ",\n }").replace("\n ]", ", // end\n ]"),
    "slashes": RESULT.replace("\n", " // so\n"),
    "rulebook words": RESULT.replace("stable regime", "Stable Regime Win").replace(
        "The People", "Oathkeeper of the People"
    ),
}


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le"])
def test_a_file_as_people_save_it(form, encoding):
    assert read_result(decode(FORMS[form].encode(encoding))) == CLEAN


def test_old_names_are_understood():
    told = read_result(
        'winner = "Brown"\nwon_by = "usurper"\nadvisers = ["squires", "witchs bargain"]\n'
        'sites.1.name = "imperial seat"'
    )
    assert (told.winner, told.advisers) == (Board.BLACK, ("Herald", "Witch's Bargain"))
    assert told.sites[1].name == "The Tribunal"


@pytest.mark.parametrize(
    ("words", "way"),
    [("Visionary Win", "vision"), ("Usurper Win", "usurper"), ("Successor win", "successor")],
)
def test_the_rulebooks_words(words, way):
    told = read_result(WON.replace("usurper", words) + 'oath = "Oathkeeper of Devotion"')
    assert (told.won_by, told.oath) == ((way,), "Devotion")


def test_a_title_and_everyones_names():
    text = 'title = " The  Fall "\nwinner_name = "wren"\n[names]\nred = "Wren"\nPurple = "Quill"\n'
    story = read_result(WON + text + 'Blue = ""').story
    assert story.title == "The Fall"
    assert story.names == (Player(Board.CHANCELLOR, "Quill"), Player(Board.RED, "Wren"))


@pytest.mark.parametrize(
    ("line", "name"),
    [
        ('players = ["the clockwork prince", "Red"]', "Clockwork Prince"),
        ('sites.1.ruler = "Clockwork Prince"', "Clockwork Prince"),
        ('names.Chancellor = "The Clockwork Prince"', "Clockwork Prince"),
        ('Title = "Clockwork Prince"', ""),
    ],
)
def test_the_clockwork_prince_is_seated_wherever_it_stands_for_a_board(line, name):
    assert read_result(WON + line).story.name(Board.CHANCELLOR) == name


NOTE = (
    "Wren said, “no”: # 1, // and /* it's so */ [a,]\n\n\ndate = soon\n```\n\n"
    f"A\xa0loss{'.ha' * 40}"
)


@pytest.mark.parametrize(
    "text",
    [
        f'{WON}note = """\n{NOTE}\n"""',
        f"{WON}suit = “Order”\nnote = '''{NOTE}'''",
        f"{WON}note = “““{NOTE}”””",
        f'// ours\n{{"winner": "Red", "won_by": "usurper", "note": {json.dumps(NOTE)},}}',
    ],
    ids=["toml", "mended toml", "curly", "mended json"],
)
def test_a_note_keeps_its_paragraphs_and_every_mark(text):
    assert read_result(text).story.note == NOTE


def test_a_file_has_room_for_the_longest_note(run, library, tmp_path):
    told = {"winner": "Red", "won_by": "usurper", "oath": "Devotion", "suit": "Order"}
    (tmp_path / "r.json").write_text(json.dumps(told | {"note": "🐉" * MAX_NOTE}), "utf-16")
    id_ = run("new", "A").id
    run("apply", id_, tmp_path / "r.json")
    assert library.find(id_).game(2).previous.story.note == "🐉" * MAX_NOTE


@pytest.mark.parametrize(
    ("text", "why"),
    [
        (RESULT.replace("oath", "oth"), 'Unknown key "oth". Did you mean "oath"'),
        (RESULT.replace("Scouts", "Scuots"), 'advisers: "Scuots" .* Did you mean "Scouts"'),
        (RESULT.replace("Tents", "Whistle"), "sites.1.cards: "),
        (RESULT + 'oath = "Devotion"', "belongs above"),
        (WON.replace("Red", "pink"), "winner: Pink is a colour of New Foundations"),
        (WON + 'names.Pink = "Jo"', "is from New Foundations"),
        (WON + 'world_task = "Red"', "is from New Foundations"),
        (
            WON + 'relics = ["Shifting Map"]',
            "is from New Foundations. This game uses the base game",
        ),
        (
            WON + 'repair = "Cracked Rampart"',
            "is from New Foundations. This game uses the base game",
        ),
        (WON + 'advisers = "quick exit"', "is from New Foundations. This game uses the base game"),
        (WON + 'reliquary = "Darkest Secret"', "is a banner, not a relic.$"),
        (WON.replace("Red", "Black") + 'sites.1.ruler = "Brown"', "both Black and Brown"),
        (RESULT.replace("sites.4", "sites.9"), "slot from 1 to 8"),
        (RESULT.replace("= 0", "= -1"), "deck_left: expected a count"),
        (RESULT.replace("= 0", "= true"), "deck_left: expected a count"),
        (RESULT.replace("= 0", "= 3.9"), "deck_left: expected a count"),
        ('SUIT = "Beast"\n' + RESULT, "suit is given twice"),
        ('{"winner": "Red", "winner": "Blue"}', "given twice"),
        ('// ours\n{"winner": "Red"\n "won_by": 1}', "not valid JSON at line 3"),
        ('[{"winner": "Red"}]', "expected a table"),
        (WON + 'oath = "Oath of Sanctuary"', 'Did you mean "Protection"'),
        (WON + 'oath = "Vision of Faith"', 'Did you mean "Devotion"'),
        (WON + 'vision = "Supremacy"', 'Did you mean "Vision of Conquest"'),
        (WON + 'advisers = "Whistle"', r'not a known denizen or Vision. Did you mean "[^"]*"\?$'),
        (WON + 'names.Red = "Wren"\nwinner_name = "Jo"', 'winner_name: .* both "Wren" and "Jo"'),
        (WON + 'names = {Black = "Al", Brown = "Bo"}', 'both "Al" and "Bo"'),
        (WON + 'names.Rde = "Wren"', 'Unknown key "names.Rde". Did you mean "Red"'),
        (WON + 'names = "Wren"', "names: expected a table"),
        (WON + '[names]\nRed = "Wren"\ntitle = "x"', "belongs above"),
        (WON + 'players = "Red"\nnames.Blue = "Jo"', "Blue is not among the players"),
        (WON + 'players = "Clockwork Prince, Red"\nnames.Purple = "Jo"', 'both "Jo" and "Clock'),
        (WON + f'title = "{"x" * 256}"', "title: A title can have 255"),
        (WON + f'note = "{"x" * 99_999}\u0958"', "note: A note can have 100,000"),
        ("a = 1\n" * 20_000, "too many keys"),
        ("deck_left = 0x" + "F" * 5_000, "number is too long"),
        ("", "winner is required"),
        ("winner = ", "not valid TOML"),
        ("a = " + "[" * 50_000, "nested too deeply"),
        ("a" + ".a" * 40_000 + " = 1", "nested too deeply"),
        # Newer Pythons parse this deep, and the file is then refused for its key.
        ('{"a":' * 15_000 + "1" + "}" * 15_000, 'nested too deeply|Unknown key "a"'),
    ],
    ids=lambda value: value[-24:],
)
def test_a_bad_file_is_refused_with_the_cause(text, why):
    with pytest.raises(Refusal, match=why):
        read_result(text)


@pytest.mark.parametrize(
    "text",
    [
        "2026-03-14", "2026/3/14", "20260314", "14.03.2026", "14/03/2026", "3/14/26", "14-Mar-2026",
        "March 14th, 2026", "Saturday 14 March 2026", "2026-03-14 21:30", " 14th of march 2026 ",
        "14/03/26", "14.03.26", "14-Mar-26",
    ],
)  # fmt: skip
def test_the_usual_spellings_of_a_date(text):
    assert read_date(text) == "2026-03-14"


@pytest.mark.parametrize("text", ["25.12.26", "25-Dec-26", "25/12/2026", "12/25/26"])
def test_a_day_that_looks_like_a_year(text):
    assert read_date(text) == "2026-12-25"


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("01/02/2026", "ambiguous"),
        ("26-03-14", "ambiguous: write 2014-03-26 or 2026-03-14"),
        ("26/3/14", "ambiguous"),
        ("26.03.14", "ambiguous"),
        ("26 Mar 14", "ambiguous"),
        ("25-12-26", "ambiguous"),
        ("2026-02-30", "not a date"),
    ],
)
def test_a_date_is_never_guessed(text, why):
    with pytest.raises(Refusal, match=why):
        read_date(text)
