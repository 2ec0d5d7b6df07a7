"""The mutants that survive because they change no behaviour, each with the reason."""

import re

# The function, a pattern for the change as `mutants.py` prints it, and why nothing can tell.
HARMLESS = (
    (
        ".*",
        r"\[strict=False\)+ => (strict=None)?\)+\]",
        "zip is not strict unless it is told to be",
    ),
    (".*", r"=> .*tracked=None", "it is only tested for truth"),
    ("cards._causes", r"surplus \[> => >=\]", "a count that is off is never off by 0"),
    ("s4_add_six_cards.questions", r"=> _names\(None\)", "the argument is not used"),
    ("secrecy.hide_world", r"\[key=lambda", 'a "?" sorts before any Vision as it is'),
    ("setup._site_tokens", r"and wanted \[> => >=\]", "sites want 0, 2, 3 or 5 favor, never 4"),
    ("setup._site_tokens", r"=> site_phrase\(None", "a named site is told without its slot"),
)


def why_harmless(place, change):
    for function, pattern, why in HARMLESS:
        if re.fullmatch(function, place) and re.search(pattern, change):
            return why
    return ""
