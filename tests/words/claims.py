"""What each of the chronicler's claims means, as a check against the truth.

A check is given the truth `t` and the words `f` that filled the phrase's fields.
"""

import re

from chronicle_tui.core.oath.cards import OATH_OF
from chronicle_tui.core.oath.terms import Board, Oath, Suit, Way
from chronicle_tui.rulesets.base.cards import INTACT_OF, RUIN_OF, SITES

COUNTS = "single two three four five six seven eight nine ten eleven twelve"
NTHS = "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth"
NUMBERS = {word: n for words in (COUNTS, NTHS) for n, word in enumerate(words.split(), 1)}
NUMBERS["one"] = 1
KEEPER = dict(zip(Oath, ("lands", "Favor", "relics and banners", "Secret"), strict=True))
SUCCESSOR = dict(zip(Oath, ("hoard in the Empire", "Secret", "Favor", "Scepter"), strict=True))
EPITHETS = {"the Usurper": Way.USURPER, "the Successor": Way.SUCCESSOR, "the prophet": Way.VISION}


def called(t, board):
    name = t.names.get(board)
    return {board, f"the {board}", name, name and f"the {name}"}


def counts(f, real):
    """Every number in the phrase is this one."""
    for field in f.keys() & {"span", "count", "nth", "a_nth", "times", "game"}:
        words = re.findall(r"\d+|[a-z]+", f[field])
        said = next(
            int(w) if w.isdigit() else NUMBERS[w] for w in words if w.isdigit() or w in NUMBERS
        )
        if not (said <= real if "at least" in f[field] else said == real):
            return False
    return True


def sites(f):
    text = " ".join(f.get(field, "") for field in ("site", "sites", "at"))
    return {name for name in SITES if f"the {name.removeprefix('The ')}" in text}


def all_sites(f, real):
    return sites(f) == real or "sites" not in f


def who(t, f, boards):
    said = re.split(", | and ", f["who"])
    return len(said) == len(boards) and all(called(t, board) & set(said) for board in boards)


def oath(f, real):
    gates = f.keys() & {each.name.lower() for each in Oath}
    named = f.get("oath", real).lower().endswith(real.lower())
    return named and gates <= {real.name.lower()}


def prize(f, words):
    return words in f.get("prize", words)


def edifice(t, f, among, side=None):
    """One of these is the one named, at the site named, and had that side for so long."""
    places = t.sides_left | t.sides_ended
    return any(
        f.get("edifice", each) == each
        and f.get("ruin", RUIN_OF[each]) == RUIN_OF[each]
        and sites(f) <= {places.get(each, places.get(RUIN_OF[each]))}
        and (side is None or counts(f, t.stood(each if side == "intact" else RUIN_OF[each])))
        and ("builder" not in f or f["builder"] in called(t.raising(each), t.raising(each).winner))
        for each in among
    )


def first(t, happened):
    return bool(happened(t)) and not any(map(happened, t.earlier))


def wins(t):
    return sum(game.victor == t.victor for game in (*t.earlier, t))


def cast_is_right(t, f):
    """The fields that mean the same in every phrase."""
    winner, chancellor = called(t, t.winner), called(t, Board.CHANCELLOR)
    epithets = {word for word, way in EPITHETS.items() if way in t.ways} | {"the victor"}
    side = "Exile" if t.exile_won else "Citizen"
    roles = {f"the {t.winner} {side}", f"playing {t.winner}", f"the {t.winner}"}
    heroes = winner | roles | {f"{name}, {role}" for name in winner for role in roles}
    right = {
        "winner": winner,
        "victor": winner | epithets,
        "hero": heroes,
        "chancellor": chancellor,
        "named": chancellor,
        "sitter": chancellor | {"the new Chancellor"},
    }
    return all(f[field] in right[field] for field in f.keys() & right.keys())


def held(t):
    return t.winner is Board.CHANCELLOR


def cast_out(t):
    return t.citizens & set(t.players) if t.exile_won else set()


def gained(t):
    return t.ruled - t.last.ruled


def oaths_so_far(t):
    return {game.start.oath for game in (*t.earlier, t)}


def by_vision(t, f):
    dreamt = OATH_OF[t.vision]
    named = all(f.get(field, t.vision) in f"the {t.vision}" for field in ("vision", "dream"))
    return t.won_by(Way.VISION) and named and oath(f, dreamt) and prize(f, KEEPER[dreamt])


def forced(t, f):
    return t.vision and OATH_OF[t.vision] is t.left.oath and oath(f, t.left.oath)


def replaced(t, f):
    (built,) = t.built
    was = next(spot for spot in t.ended if spot.name == t.sides_left[built])
    return f["denizen"] in was.cards and f["denizen"] not in t.left.on_map


def listed_edifices(text):
    return {INTACT_OF.get(side, side) for side in (*RUIN_OF, *INTACT_OF) if side in text}


def suit(which):
    return lambda t, f: not t.healed and t.added[which] == 3 and t.added.total() == 6


CLAIMS = {
    "founding": lambda t, f: t.number == 1 and oath(f, t.start.oath),
    "new_reign": lambda t, f: len(t.reign) == 1 and oath(f, t.start.oath),
    "seated": lambda t, f: f["who"] in called(t.last, t.last.winner) and t.sitter != t.last.victor,
    "clockwork": lambda t, f: t.sitter == "Clockwork Prince" and oath(f, t.start.oath),
    "old_reign": lambda t, f: counts(f, len(t.reign)) and oath(f, t.start.oath),
    "under": lambda t, f: oath(f, t.start.oath),
    "hook_ruin": lambda t, f: edifice(t, f, t.ruined),
    "hook_built": lambda t, f: edifice(t, f, t.built),
    "hook_healed": lambda t, f: t.healed,
    "stable": lambda t, f: (
        t.ways == (Way.STABLE_REGIME,) and oath(f, t.start.oath) and prize(f, KEEPER[t.start.oath])
    ),
    "exhaustion": lambda t, f: held(t) and Way.WAR_EXHAUSTION in t.ways,
    "usurper": lambda t, f: (
        t.won_by(Way.USURPER) and oath(f, t.start.oath) and prize(f, KEEPER[t.start.oath])
    ),
    "vision": by_vision,
    "visions": lambda t, f: t.won_by(Way.VISION) and t.vision is None,
    "both": lambda t, f: t.won_by(Way.USURPER, Way.VISION),
    "successor": lambda t, f: t.won_by(Way.SUCCESSOR) and prize(f, SUCCESSOR[t.start.oath]),
    "late": lambda t, f: Way.WAR_EXHAUSTION in t.ways,
    "taken": lambda t, f: not held(t),
    "held": lambda t, f: held(t),
    "some_vision": lambda t, f: t.won_by(Way.VISION),
    "forgotten": lambda t, f: oath(f, t.start.oath),
    "untold": lambda t, f: oath(f, t.start.oath),
    "reign_brief": lambda t, f: not held(t) and len(t.reign) == 1,
    "reign_ended": lambda t, f: not held(t) and counts(f, len(t.reign)),
    "reign_ended_longest": lambda t, f: (
        not held(t) and counts(f, len(t.reign)) and len(t.reign) > t.longest_before
    ),
    "reign_prolonged": lambda t, f: held(t) and counts(f, len(t.reign)),
    "reign_longest": lambda t, f: (
        held(t) and counts(f, len(t.reign)) and len(t.reign) > t.longest_before
    ),
    "first_defence": lambda t, f: first(t, held),
    "first_vision": lambda t, f: first(t, lambda game: Way.VISION in game.ways),
    "first_succession": lambda t, f: first(t, lambda game: Way.SUCCESSOR in game.ways),
    "avenged": lambda t, f: not held(t) and (t.victor, t.sitter) == (t.last.sitter, t.last.victor),
    "turncoat": lambda t, f: t.victor in map(t.last.names.get, t.last.knelt),
    "first_win": lambda t, f: wins(t) == 1,
    "long_wait": lambda t, f: (
        wins(t) == 1 and counts(f, sum(t.victor in g.names.values() for g in (*t.earlier, t)))
    ),
    "nth_win": lambda t, f: counts(f, wins(t)),
    "exiled": lambda t, f: who(t, f, cast_out(t)),
    "knelt": lambda t, f: who(t, f, t.knelt),
    "first_kneeling": lambda t, f: first(t, lambda game: game.knelt),
    "none_knelt": lambda t, f: t.exile_won and not t.left.citizens,
    "joined": lambda t, f: who(t, f, t.citizens - set(t.start.citizens)),
    "left": lambda t, f: who(t, f, set(t.start.citizens) - t.citizens),
    "citizens_next": lambda t, f: who(t, f, t.left.citizens),
    "citizens_none": lambda t, f: t.start.citizens and not t.left.citizens,
    "ruled_none": lambda t, f: not t.ruled,
    "ruled_one": lambda t, f: len(t.ruled) == 1 and all_sites(f, t.ruled),
    "ruled_some": lambda t, f: counts(f, len(t.ruled)) and all_sites(f, t.ruled),
    "ruled_many": lambda t, f: counts(f, len(t.ruled)) and len(t.ruled) > 4,
    "gains": lambda t, f: counts(f, len(t.ruled)) and all_sites(f, gained(t)),
    "no_gains": lambda t, f: counts(f, len(t.ruled)) and not gained(t),
    "realm": lambda t, f: counts(f, len(t.ruled)),
    "endured": lambda t, f: sites(f) <= t.kept,
    "endured_many": lambda t, f: counts(f, len(t.kept)),
    "built": lambda t, f: edifice(t, f, t.built),
    "built_over": lambda t, f: edifice(t, f, t.built) and replaced(t, f),
    "first_building": lambda t, f: first(t, lambda game: game.built),
    "repaired": lambda t, f: edifice(t, f, t.repaired, "ruin"),
    "ruined": lambda t, f: edifice(t, f, t.ruined, "intact"),
    "ruined_work": lambda t, f: edifice(t, f, t.ruined, "intact"),
    "ruined_again": lambda t, f: (
        edifice(t, f, t.ruined, "intact") and t.raising(f["edifice"]).repaired
    ),
    "ruined_too": lambda t, f: edifice(t, f, t.ruined, "intact"),
    "ruined_rest": lambda t, f: listed_edifices(f["edifices"]) < t.ruined,
    "ruins": lambda t, f: len(t.ruined) > 1,
    "first_ruin": lambda t, f: first(t, lambda game: game.ruined),
    "cleared": lambda t, f: listed_edifices(f["ruins"]) == t.cleared,
    "saved": lambda t, f: sites(f) <= t.saved,
    "saved_last": lambda t, f: sites(f) <= t.saved and "Forest Temple" in t.ruined,
    "lost": lambda t, f: sites(f) <= t.lost,
    "lost_elder": lambda t, f: sites(f) <= t.lost and counts(f, t.age(*sites(f))),
    "lost_too": lambda t, f: sites(f) <= t.lost,
    "elder": lambda t, f: sites(f) <= t.kept and counts(f, t.age(*sites(f))),
    "old_edifice": lambda t, f: edifice(t, f, t.standing, "intact"),
    "new": lambda t, f: sites(f) <= t.new,
    "returned": lambda t, f: sites(f) <= t.new & t.earlier[int(f["game"]) - 1].faceup,
    "came_back": lambda t, f: sites(f) <= t.lost & t.new,
    "healed": lambda t, f: t.healed,
    "first_healing": lambda t, f: first(t, lambda game: game.healed),
    **{each.value: suit(each) for each in Suit},
    "vowed": lambda t, f: (
        t.left.oath is not t.start.oath
        and oath(f, t.left.oath)
        and f.get("old", t.start.oath).lower().endswith(t.start.oath.lower())
    ),
    "forced": forced,
    "renewed": lambda t, f: forced(t, f) and t.left.oath is t.start.oath,
    "next_oath": lambda t, f: oath(f, t.left.oath),
    "same_oath": lambda t, f: t.left.oath is t.start.oath and oath(f, t.left.oath),
    "first_oath": lambda t, f: t.left.oath not in oaths_so_far(t),
    "every_oath": lambda t, f: set(Oath) - oaths_so_far(t) == {t.left.oath},
    "severed": lambda t, f: False,  # a simulated campaign always follows from itself
}
