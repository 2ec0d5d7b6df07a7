"""Bytes, names and paths as they come from people."""

import sys
import unicodedata

import pytest

from chronicle_tui.core.refusal import Refusal
from chronicle_tui.text import (
    MAX_NAME,
    MAX_NOTE,
    clean_name,
    clean_note,
    decode,
    parse_json,
    slug,
    typed_path,
)
from tests.support.readers import RESULT, SEED

UNICODE = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]
WESTERN = ["Jo", "Zoë’s", "ÉLODIE", "Müßig", "Ñoño", "Þórr", "5 € ½", "Björk Åström"]
OTHERS = ["Иван", "Nguyễn", "龍の年代記", "עולם", "🐉"]
GROWS = "\u0958"  # two characters once it is normalised


def files(name):
    texts = [SEED.replace("Two Words", name), SEED + name, f"{name}: {SEED}", f"# {name}\n{RESULT}"]
    return [text + end for text in texts for end in ("", "\n")]


@pytest.mark.parametrize("encoding", UNICODE)
def test_unicode_is_read_exactly(encoding):
    # With no byte order mark, UTF-16 is known by the zero in its first letter.
    for name in WESTERN if encoding.endswith(("le", "be")) else WESTERN + OTHERS:
        for text in files(name):
            assert decode(text.encode(encoding)) == text


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("ornament", ["═╬▓★→─│", "éèêëàÉÈ", "🐉⚔️👑", "e\u0301\u0316"])
def test_a_note_need_not_look_like_prose(encoding, ornament):
    for end in ("", "\n"):
        text = f'winner = "Red"\nnote = "{ornament * 400}"{end}'
        assert decode(text.encode(encoding)) == text


@pytest.mark.parametrize(
    ("name", "encoding"),
    [*((name, "cp1252") for name in WESTERN[1:]), ("Łukasz", "cp1250"), ("Şükrü", "cp1254")],
)
def test_a_file_that_is_not_unicode_is_refused(name, encoding):
    for text in files(name):
        with pytest.raises(Refusal, match=r"not Unicode.*Save it as UTF-8"):
            decode(text.encode(encoding))


def test_one_bad_byte_never_garbles_a_name():
    sound = RESULT.replace("Close", "Zoë’s").encode()
    for at in range(0, len(sound), 23):
        for byte in (b"\x81", b"\xc3", b"\xff"):
            with pytest.raises(Refusal):
                decode(sound[:at] + byte + sound[at + 1 :])


@pytest.mark.parametrize(("clean", "limit"), [(clean_name, MAX_NAME), (clean_note, MAX_NOTE)])
def test_a_limit_counts_what_would_be_saved(clean, limit):
    with pytest.raises(Refusal, match="characters at most"):
        clean("a" * (limit - 1) + GROWS)
    assert len(clean("a" * (limit - 2) + GROWS)) == limit
    assert clean(unicodedata.normalize("NFD", "é" * limit) + "\r\n") == "é" * limit


@pytest.mark.parametrize("name", ["Aux", "NUL", "con", "Prn.", "COM1", "lpt9", "Com¹"])
def test_no_file_is_named_after_a_windows_device(name):
    assert slug(name).endswith("-campaign")
    assert not slug(f"{name} club").endswith("-campaign")


@pytest.mark.skipif(sys.platform == "win32", reason="a backslash parts folders there")
@pytest.mark.parametrize(
    "typed",
    [
        "/games/Jo's Seeds (2).txt",
        "/games/Jo\\'s\\ Seeds\\ \\(2\\).txt ",
        "'/games/Jo'\\''s Seeds (2).txt' ",
        '"/games/Jo\'s Seeds (2).txt"',
        "& '/games/Jo''s Seeds (2).txt'",
        "file:///games/Jo's%20Seeds%20(2).txt\r\n",
    ],
)
def test_a_path_as_each_terminal_drops_it(typed):
    assert str(typed_path(typed)) == "/games/Jo's Seeds (2).txt"


def test_a_backslash_stays_on_windows(monkeypatch):
    monkeypatch.setattr(sys, "platform", "win32")
    assert str(typed_path(r"games\(old)\.seeds.txt")).endswith(r"games\(old)\.seeds.txt")


@pytest.mark.parametrize("foreign", [False, True])
def test_json_with_too_many_keys_is_refused_before_it_is_parsed(monkeypatch, foreign):
    monkeypatch.setattr("chronicle_tui.text.MAX_KEYED", 2)
    assert parse_json('{"a": 1, "b": 2}', foreign) == {"a": 1, "b": 2}
    with pytest.raises(Refusal, match="too many values"):
        parse_json('{"a": 1, "b": 2, "c": not even JSON', foreign)
