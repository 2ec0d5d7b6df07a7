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
    (
        ".*",
        r"\b(spoilers|sync|ensure_ascii|thread_local|fallback_to_soft|required|first)=False\S* => "
        r"\S*\1=None",
        "it is only tested for truth",
    ),
    (r"format_2\..*", r'(?i)\[(\S*"\w+":) => \1\]', "a key is read in any letter case"),
    ("format_2._topic", r'=> (None|"XXXX")\)', "no topic has either name"),
    ("records.finished", r'begin\(world, \[""\), => "XXXX"', "that chance is replaced at once"),
    ("commits.save", r"=> between\(None,", "only the change's answers are used"),
    ("format_2._older", r'(?i)\[(older\["\w+"\]) => \1\]', "a key is read in any letter case"),
    ("merge._as_seeds", r'write_seed\("Chronicle", => \S+"\w+",', "only the seed's world is used"),
    ("schema._game", r"=> \(\)\)\[:2\]", "only the first fault is asked for"),
    ("structuring._record", r"=> type\(None\)", "keys that are right fold to themselves"),
    ("sources._read", r'_is_likely\), \["" => "XXXX"', "neither holds a seed"),
    ("structuring._list", r'"A list", => \S*"(XX)?(?i:A list)', "only the inner fault is shown"),
    ("structuring.card", r':100\]\), \[""\) => (None|"XXXX")?\)', "neither is a card"),
    ("old_warnings._pattern", r"\[strict=True\)", "the two lists are always of one length"),
    # New Foundations
    (
        r"world.with_pack|descriptions.world_json|corrections._(points|of_lineages)"
        r"|previews._as_typed|checklists._bring_up_to_date",
        r"\[strict=True\)+\S* => (strict=(None|False))?\)+\S*\]",
        "both are of one length, which a save or an answer has been checked for",
    ),
    ("history.(account|changes)", r"^(assert |and )\w+ \[and => or\]", "it only narrows types"),
    (
        "replies.reply",
        r'(WOKEN|SPARED|BRIGHT|ALTERED|SAME_ROLES|ERA_OVER|ATLAS_END): return \["\w+", => "\w+",\]'
        r'|\["build.bury", => "',
        "the key only heads a refusal, and none of these replies can be refused",
    ),
    ("checklists._part", r"=> made.what.partition", "a part's name has no colon"),
)


def why_harmless(place, change):
    for function, pattern, why in HARMLESS:
        if re.fullmatch(function, place) and re.search(pattern, change):
            return why
    return ""
