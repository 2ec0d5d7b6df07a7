"""Bytes, names and paths as they come from people."""

import sys
import unicodedata

import pytest

from chronicle_tui.core.pieces.terms import Refusal
from chronicle_tui.text import (
    MAX_NAME,
    MAX_NOTE,
    NOT_UNICODE,
    clean_name,
    clean_note,
    decode,
    slug,
    typed_path,
)
from tests.support.readers import RESULT, SEED

UNICODE = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]
WESTERN = ["Jo", "Zoë’s", "ÉLODIE", "Müßig", "Ñoño", "Þórr", "€5 ½", "Björk Åström"]
OTHERS = ["Иван", "Nguyễn", "龍の年代記", "עולם", "🐉"]
GROWS = "\u0958"  # two characters once it is normalised


def files(name):
    """Hex with a few accents in it is what a detector of prose gets wrong."""
    texts = [SEED.replace("Two Words", name), SEED + name, f"{name}: {SEED}", f"# {name}\n{RESULT}"]
    return [text + end for text in texts for end in ("", "\n")]


@pytest.mark.parametrize("encoding", UNICODE)
def test_unicode_is_read_exactly_and_without_a_word(encoding):
    warnings = []
    for name in WESTERN + OTHERS:
        for text in files(name):
            assert decode(text.encode(encoding), warnings) == text
    assert warnings == []


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("ornament", ["═╬▓★→─│", "éèêëàÉÈ", "🐉⚔️👑", "e\u0301\u0316"])
def test_a_note_need_not_look_like_prose(encoding, ornament):
    for end in ("", "\n"):
        text = f'winner = "Red"\nnote = "{ornament * 400}"{end}'
        assert decode(text.encode(encoding)) == text


@pytest.mark.parametrize("name", WESTERN[1:])
def test_a_windows_file_is_read_and_said_to_be_one(name):
    for text in files(name):
        warnings = []
        assert decode(text.encode("cp1252"), warnings) == text
        assert warnings == [NOT_UNICODE]


def test_one_bad_byte_never_garbles_a_name_in_silence():
    sound = RESULT.replace("Close", "Zoë’s").encode()
    for at in range(0, len(sound), 23):
        for byte in (b"\x81", b"\xc3", b"\xff"):
            said = []
            try:
                decode(sound[:at] + byte + sound[at + 1 :], said)
            except Refusal as refusal:
                said.append(str(refusal))
            assert said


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
