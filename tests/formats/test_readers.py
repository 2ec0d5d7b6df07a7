"""Seeded properties: whatever the input, a reader refuses cleanly or round-trips."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from chronicle_tui.rulesets.base.cards import KIND
from chronicle_tui.rulesets.base.results.file import KEYS, SITE_KEYS
from tests.support import readers

WORDS = st.sampled_from([*KIND, "Red", "Blue", "Chancellor", "Order", "vision", "usurper", "?", ""])
SCALARS = (
    st.none() | st.booleans() | st.integers(-2, 70) | st.floats() | st.text(max_size=5) | WORDS
)
VALUES = SCALARS | st.lists(SCALARS, max_size=3) | st.dictionaries(st.text(max_size=2), SCALARS)


@st.composite
def edited(draw, text):
    data = text.encode()
    for _ in range(draw(st.integers(0, 3))):
        at = draw(st.integers(0, len(data)))
        hex_digits = st.text("0123456789ABCDEF\n ", max_size=2).map(str.encode)
        new = draw(hex_digits | st.binary(max_size=3))
        data = data[:at] + new + data[at + draw(st.sampled_from([0, len(new), 40])) :]
    return data


@pytest.mark.slow
@pytest.mark.parametrize(
    ("check", "clean"),
    [
        (readers.check_seeds, readers.SEED),
        (readers.check_result, readers.RESULT),
        (readers.check_save, readers.SAVE),
        (readers.check_source, readers.TTS_SAVE),
        (readers.check_date, "14 March 26"),
    ],
    ids=["seed", "result", "save", "source", "date"],
)
@settings(max_examples=30)
@given(data=st.data())
def test_edited_bytes(check, clean, data):
    check(data.draw(edited(clean)))


@settings(max_examples=40)
@given(
    st.dictionaries(st.sampled_from(list(KEYS)), VALUES, max_size=2),
    st.dictionaries(st.sampled_from(list(SITE_KEYS)), VALUES, max_size=2),
)
def test_any_values_in_a_result_file(keys, site):
    plain = {"winner": "Purple", "won_by": "stable regime", "oath": "Devotion", "suit": "Order"}
    readers.check_result(json.dumps(plain | {"discards": [], "sites": {"2": site}} | keys).encode())


@settings(max_examples=100)
@given(st.data())
def test_any_value_anywhere_in_a_save(data):
    node = save = json.loads(readers.SAVE)
    while True:
        key = data.draw(st.sampled_from(list(node) if isinstance(node, dict) else range(len(node))))
        if (
            not (isinstance(node[key], dict | list) and node[key])
            or data.draw(st.integers(0, 9)) == 9
        ):
            break
        node = node[key]
    node[key] = data.draw(VALUES)
    readers.check_save(json.dumps(save).encode())
