import json
import tomllib

import pytest

from chronicle_tui.core.pieces.terms import Board, Refusal
from chronicle_tui.dates import read_date
from chronicle_tui.formats.result_file import read_result
from chronicle_tui.text import decode
from tests.support.readers import RESULT

CLEAN = read_result(RESULT)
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
}


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "cp1252"])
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
    ("text", "why"),
    [
        (RESULT.replace("oath", "oth"), 'Unknown key "oth". Did you mean "oath"'),
        (RESULT.replace("Scouts", "Scuots"), 'advisers: "Scuots" .* Did you mean "Scouts"'),
        (RESULT.replace("Tents", "Whistle"), "sites.1.cards: "),
        (RESULT + 'oath = "Devotion"', "belongs above"),
        (RESULT.replace("sites.4", "sites.9"), "slot from 1 to 8"),
        (RESULT.replace("= 0", "= -1"), "deck_left: expected a count"),
        (RESULT.replace("= 0", "= true"), "deck_left: expected a count"),
        (RESULT.replace("= 0", "= 3.9"), "deck_left: expected a count"),
        ('SUIT = "Beast"\n' + RESULT, "suit is given twice"),
        ('{"winner": "Red", "winner": "Blue"}', "given twice"),
        ("", "winner is required"),
        ("winner = ", "not valid TOML"),
        ("a = " + "[" * 50_000, "nested too deeply"),
        ("a" + ".a" * 40_000 + " = 1", "nested too deeply"),
        ('{"a":' * 15_000, "nested too deeply"),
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
