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
    ("cards._draw_from_stack", r"\[strict=True", "the Archive always has six stacks"),
    ("cards._causes", r"surplus \[> => >=\]", "a count that is off is never off by 0"),
    ("mending.beyond_mending", r"count (\[< => <=\]|< \[0 => 1\])", "no suit is listed with 0"),
    ("mending.six_cards", r"count \[> => >=\]", "no suit is listed with 0"),
    ("mending._change_winner", r"RelicsCleaned\(\(\), \[", "no action reads the relics on top"),
    ("mending_map.mend_map", r"\[right\.(oath|citizens)", "packing reads only the map"),
    ("mending_map._fetch_site", r"=> site_phrase\(None", "a named site is told without its slot"),
    ("progress.standing", r"\[flipped => ", "step 2 always has this event"),
    ("progress._clean_map", r"=> done\[2:\]", "the next action boxes warbands, and moves no site"),
    ("putting_back.put_back", r"=> removed=None", "it is only tested for truth"),
    ("putting_back._step_4", r"not None \[and => or\]", "the assertion is for the type checker"),
    ("resuming.resume_at", r"moves \[\+ => -\]", "every cost changes by the same amount"),
    ("s4_add_six_cards.questions", r"=> _names\(None\)", "the argument is not used"),
    ("secrecy.hide_world", r"\[key=lambda", 'a "?" sorts before any Vision as it is'),
    ("setup._site_tokens", r"and wanted \[> => >=\]", "sites want 0, 2, 3 or 5 favor, never 4"),
    ("setup._site_tokens", r"=> site_phrase\(None", "a named site is told without its slot"),
    ("sites.move_sites", r"if \[source => ", "there is no slot 0 to clear"),
)


def why_harmless(place, change):
    for function, pattern, why in HARMLESS:
        if re.fullmatch(function, place) and re.search(pattern, change):
            return why
    return ""
