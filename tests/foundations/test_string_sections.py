"""The plain body of an export string, section by section, and the record that it makes."""

import pytest
from attrs import evolve

from chronicle_tui.core.oath.terms import Oath
from chronicle_tui.formats.export_strings import DIGITS, THIS
from chronicle_tui.rulesets.foundations import RULESET
from chronicle_tui.rulesets.foundations.cards import CATALOGUE, Foundation
from chronicle_tui.rulesets.foundations.world import (
    UNKNOWN,
    UNSEEN,
    EndsBy,
    Era,
    EraEnd,
    Lineage,
    Points,
    Reading,
    Tally,
)
from tests.foundations.starts import refusal, second_game, site
from tests.foundations.table import BLUE, PINK, RED, YELLOW, new_box

SECTIONS = (
    "atlas", "kept", "deck", "relics", "dispossessed", "reliquary", "rules",
    "red", "blue", "yellow", "black", "white", "brown", "pink", "more",
)  # fmt: skip
DENIZENS = [number for number in sorted(CATALOGUE.number.values()) if number < 199]
TENTS, WOLVES = CATALOGUE.number["Tents"], CATALOGUE.number["Wolves"]


def number(value):
    return (number(value // 82) if value > 81 else "") + DIGITS[value % 82]


def listing(radix, *ids):
    return number(sum(each * radix**n for n, each in enumerate(ids)))


def deck(radix, ids):
    groups = (ids[n : n + 5] for n in range(0, len(ids), 5))
    return "".join(reversed([listing(radix, *group).rjust(7, "0") for group in groups]))


def at(place, *cards):
    return number(place + 100 * sum(each * 1000**n for n, each in enumerate(cards))) + "#"


def bare(places):
    return "".join(map(at, places))


def read(version=3, **sections):
    body = ">".join(sections.get(name, "") for name in SECTIONS)
    return RULESET.strings.read_string(version, body)


EXILES = dict.fromkeys(SECTIONS[7:14], "000##")
NEW = EXILES | {
    "atlas": bare(range(24)),
    "deck": deck(400, DENIZENS[:60]),
    "dispossessed": deck(400, DENIZENS[60:72]),
    "reliquary": "0",
    "rules": "001",
}


def test_a_box_that_has_not_been_played_is_a_first_game():
    told = read(**NEW)
    world = told.world
    assert (told.warnings, told.has_oath, world.game, world.new) == ((), True, 1, True)
    assert (world.mapped, world.kept, world.counted, world.deck) == (True, (), None, 60)
    assert (world.box.stacked, sum(world.box.stacks), world.box.dispossessed) == (123, 123, 12)
    assert (world.atlas[0], world.atlas[-1]) == (site("Tidal Marshes"), site("Ancient City"))
    assert (world.pad, world.packs, world.box.altered) == ((), (), ())


@pytest.mark.parametrize(
    "sign",
    [
        {"atlas": bare(range(23)), "kept": at(23)},
        {"atlas": bare(range(23))},
        {"red": "200##"},
        {"red": "001##"},
        {"rules": "011"},
    ],
)
def test_any_sign_of_play_makes_it_a_later_game(sign):
    world = read(**NEW | sign).world
    assert (world.game, world.new) == (2, False)


def test_a_string_may_stop_after_any_section():
    told = RULESET.strings.read_string(3, "")
    world, box = told.world, told.world.box
    assert (told.has_oath, world.oath, world.mapped) == (False, Oath.SUPREMACY, False)
    assert (world.atlas, world.deck, world.size) == ((UNKNOWN,) * 24, None, 60)
    assert (box.reliquary, box.dispossessed, box.stacks, box.stacked) == (None,) * 4
    assert box.lineage(RED) == Lineage(RED, (), None, None, None)
    assert told.warnings == (
        "The string has 0 of the 24 sites. The rest are taken to be at the Atlas's Forgotten end.",
        "The string doesn't say which foundations are altered, so none is.",
    )


@pytest.mark.parametrize(
    ("missing", "size", "stacked"),
    [("deck", 60, None), ("atlas", 60, None), ("dispossessed", 59, None), ("relics", 59, 124)],
)
def test_counts_are_worked_out_only_from_the_sections_that_are_there(missing, size, stacked):
    world = read(**NEW | {"deck": deck(400, DENIZENS[:59]), missing: ""}).world
    assert (world.size, world.box.stacked, world.box.stacks is None) == (size, stacked, not stacked)


def test_a_sites_cards_are_kept_but_for_its_relics_and_no_side_is_known():
    world = read(kept=at(12, 408, 501, TENTS) + at(5, 602), atlas=at(0)).world
    assert world.kept == (site("Mines", "Hall of Debate", "Tents"), site("Dunes", "Great Market"))
    assert (world.mapped, world.atlas) == (True, (site("Ancient City"), *[UNSEEN] * 21))
    assert len(read(kept=bare(range(8))).world.kept) == 8


def test_a_lineage_has_its_active_legacies_and_a_count_of_all_else():
    legacies = deck(200, [1, 102, 3, 104, 136, 36])
    held = f"{listing(400, TENTS, WOLVES)}#{legacies}#{listing(100, 1, 47)}"
    world = read(pink=f"110{held}", blue="205", yellow="000#").world
    assert world.box.lineage(PINK) == Lineage(
        PINK, ("Iron Hand", "Steadfast", "Pathfinder"), 3, 2, 2
    )
    assert world.box.lineage(YELLOW) == Lineage(YELLOW)
    assert (world.chancellor, world.citizens) == (BLUE, (PINK,))
    assert world.pad == (Tally(0, (Points(BLUE, 5), Points(PINK, 82))),)
    assert read(red="000X").world.box.lineage(RED).advisers == 1
    assert read(2, red=f"2{listing(400, TENTS)}").world.box.lineage(RED).advisers == 1
    assert read(red=f"000#{listing(200, 101)}").world.box.lineage(RED).dormant == 1


@pytest.mark.parametrize(
    ("version", "rules", "altered", "oath"),
    [
        (3, f"0{number(33)}2", (Foundation.MAPS, Foundation.SECRET), Oath.DEVOTION),
        (4, f"0{number(63)}4", tuple(Foundation), Oath.PROTECTION),
        (3, "023", (Foundation.TRIBES,), Oath.PEOPLE),
        (2, "4", (Foundation.AMBITIONS,), None),
    ],
)
def test_the_foundations_and_the_oath(version, rules, altered, oath):
    told = read(version, rules=rules)
    assert (told.world.box.altered, told.world.oath if told.has_oath else None) == (altered, oath)


@pytest.mark.parametrize(
    ("sections", "said"),
    [
        ({"deck": deck(400, DENIZENS[:1])}, "The string has 1 denizen in the world, and not 60."),
        (
            {"atlas": bare(range(23)) + at(23, DENIZENS[0]) + at(0)},
            "The string lists 2 cards twice. Each is recorded in one place.",
        ),
        (
            {"red": "200", "pink": "200", "blue": "100"},
            "The string's Chancellors are Red and Pink. All but the first are Citizens here.",
        ),
        (
            {"atlas": bare(range(23)), "kept": at(23)},
            "The string has sites on the map and no Chancellor, as if it was made in mid-game.",
        ),
        ({"atlas": bare(range(23)), "kept": at(23)} | dict.fromkeys(EXILES, ""), ""),
        ({"red": "100"}, "There are Citizens, but no Chancellor."),
        ({"more": "000"}, "Only the seven colours are recorded, which leaves out 1 lineage."),
    ],
)
def test_what_is_odd_is_only_warned_of(sections, said):
    assert " ".join(read(4, **NEW | sections).warnings) == said


def test_a_second_chancellor_is_a_citizen():
    world = read(red="200", blue="100", pink="200").world
    assert (world.chancellor, world.citizens) == (RED, (BLUE, PINK))


def test_the_advisers_of_a_lineage_with_no_colour_are_still_in_the_world():
    more = {"deck": deck(400, DENIZENS[1:60]), "more": f"000{listing(400, DENIZENS[0])}"}
    world = read(4, **NEW | more).world
    assert (world.size, world.deck) == (60, 59)


def test_a_denizen_of_the_pack_adds_it_to_the_stacks():
    world = read(**NEW | {"dispossessed": deck(400, [199])}).world
    assert (world.packs, world.box.stacked) == (("denizen-deck",), 255 - 61)


NO_NUMBER = "something that is no number in"
TOO_LARGE = number(2**53)


@pytest.mark.parametrize(
    ("sections", "fault"),
    [
        ({"more": "000"}, "more than seven lineages, which version 3 can't hold"),
        ({"kept": bare(range(9))}, "9 sites on a map of eight slots"),
        ({"atlas": at(24)}, "the id 24, which no site has"),
        ({"atlas": at(1, 531)}, "the id 531, which no card at a site has"),
        ({"atlas": TOO_LARGE}, f"{NO_NUMBER} the Atlas"),
        ({"kept": TOO_LARGE}, f"{NO_NUMBER} the map"),
        ({"deck": "#"}, f"{NO_NUMBER} the world deck"),
        ({"deck": deck(400, [259])}, "the id 259, which no denizen has"),
        ({"relics": "#"}, f"{NO_NUMBER} the relic deck"),
        ({"relics": deck(100, [1, 48])}, "the id 48, which no relic has"),
        ({"dispossessed": "#"}, f"{NO_NUMBER} the Dispossessed"),
        ({"reliquary": "#"}, f"{NO_NUMBER} the Reliquary"),
        ({"reliquary": listing(100, 1, 48)}, "the id 48, which no relic has"),
        ({"rules": "#"}, f"{NO_NUMBER} the foundations"),
        ({"rules": "00#"}, f"{NO_NUMBER} the oath"),
        ({"rules": f"0{number(64)}"}, "the mask 64, which is more than six foundations"),
        ({"rules": "005"}, "the id 5, which no oath has"),
        ({"blue": "3"}, "no role, or fields out of place, in Blue's lineage"),
        ({"blue": "000###"}, "no role, or fields out of place, in Blue's lineage"),
        ({"blue": f"000{TOO_LARGE}"}, f"{NO_NUMBER} Blue's lineage"),
        ({"blue": f"000##{TOO_LARGE}"}, f"{NO_NUMBER} Blue's lineage"),
        ({"blue": f"000{number(259)}"}, "the id 259, which no denizen has"),
        ({"blue": f"000#{number(100)}"}, "the id 100, which no legacy has"),
        ({"blue": f"000#{number(137)}"}, "the id 37, which no dormant legacy has"),
        ({"blue": f"000##{number(48)}"}, "the id 48, which no relic has"),
    ],
)
def test_damage_is_refused_with_its_place(sections, fault):
    assert refusal(lambda: read(**sections)) == f"{THIS} has {fault}."


def test_other_versions_are_refused():
    assert refusal(read, 5) == f"{THIS} is of version 5. Versions 2 to 4 are read."
    said = refusal(lambda: read(4, more="3"))
    assert said == f"{THIS} has no role, or fields out of place, in a lineage."


def test_a_campaign_keeps_what_no_string_holds():
    own = {"era_end": EraEnd(EndsBy.GAMES, 3), "readings": (Reading("Mines", relics=1),)}
    before = second_game(eras=(Era(1, ()),)).with_box(**own)
    following = RULESET.strings.following(before, new_box())
    assert following == evolve(new_box(), eras=before.eras).with_box(**own)
