import textwrap
import unicodedata
from urllib.parse import quote, quote_plus

import pytest
from attrs import evolve

from chronicle_tui.core.game import Game, Outcome, Player, Story, next_game
from chronicle_tui.core.oath.terms import Board
from chronicle_tui.core.refusal import Refusal
from chronicle_tui.rulesets.base.audit import mended, problems
from chronicle_tui.rulesets.base.cards import RELICS
from chronicle_tui.rulesets.base.seeds.search import read_seeds
from chronicle_tui.rulesets.base.seeds.writer import write_seed
from chronicle_tui.rulesets.base.world import Site
from chronicle_tui.text import decode
from tests.support.campaigns import bundle
from tests.support.readers import CHANCE, SEED
from tests.support.worlds import IMPERIAL, played, world

SITES = "00FFFFFF01FFFFFF02FFFFFF03FFFFFF05FFFFFF06FFFFFF07FFFFFF"


def made(
    version="030303", citizens="00", slot="04FFFFFF", deck="0100", relics="00", tail="000102Jo"
):
    return f"{version}000203A B23{citizens}00012345{slot}{SITES}{deck}00{relics}{tail}"


def read(text):
    (seed,) = read_seeds(text)
    return seed


def test_site_byte_1c_is_plains_facedown():
    assert read(made(slot="1CFFFFFF")).game.world.site(1) == Site("Plains", faceup=False)


def test_citizen_byte_10_is_black_alone():
    assert read(made(citizens="10")).game.world.citizens == (Board.BLACK,)


def test_the_ids_that_early_mods_swapped():
    deck = read(made(deck="0410626F70")).game.world.deck
    assert deck == ("Sleight of Hand", "Gossip", "Forced Labor", "Secret Police")


def test_the_last_relic_is_the_top():
    assert read(made(relics="02DADB")).game.world.relic_deck == (RELICS[1], RELICS[0])


@pytest.mark.parametrize("text", [made("030101", tail=""), made("010600", relics="", tail="")])
def test_older_versions_have_no_winner(text):
    assert read(text).game.previous == Outcome()


@pytest.mark.parametrize(
    ("text", "why"),
    [
        (made("030400"), "newer than we know"),
        (f"try {made('040000')} ok", "newer than we know"),
        (made("030001"), "not one the mod reads"),
        (made(slot="17FFFFFF"), "no site"),
        (made(deck="01D7"), "D7 in its world deck"),
        (made(deck="01Z0"), '"Z" in its world deck'),
        ("0303030002002300", "name is empty"),
        ("hello", "No seed was found"),
        (f"{SEED}\n{SEED[:200]}", "Line 2: .* ends in its world deck"),
        (f"{SEED[:-13]}\n{SEED}", "cut short"),
        ("000000 " * 9_000, "too many other numbers"),
        (f"{SEED}\n" * 1_001, "too many seeds"),
        ("x" * 2_000_001, "limit"),
    ],
    ids=lambda value: value[:20],
)
def test_a_bad_seed_is_refused_with_the_cause(text, why):
    with pytest.raises(Refusal, match=why):
        read_seeds(text)


def test_a_truncated_seed_says_where_it_ends():
    fields = []
    for length in range(2, len(SEED) - len("UNKNOWN") + 1):
        with pytest.raises(Refusal, match="cut short: it ends in its") as refusal:
            read_seeds(SEED[:length] + "\n")
        fields.append(str(refusal.value).split(" its ")[1].split(",")[0].rstrip("."))
    assert list(dict.fromkeys(fields)) == [
        "version", "game number", "chronicle name", "boards in the last game", "Citizens", "oath",
        "suit digits", "map", "world deck", "Dispossessed", "relic deck",
        "Citizens of the last game", "last winner's board", "last winner's name",
    ]  # fmt: skip


def hard_wrapped(text, width, joint="\n"):
    return joint.join(text[at : at + width] for at in range(0, len(text), width))


LOWER = SEED[:12].lower() + SEED[12:21] + SEED[21:-7].lower() + SEED[-7:]
FORMS = {
    "spaces": f" {SEED}\n",
    "crlf": f"Our game\r\n\r\n{SEED}\r\n",
    "quotes": f'"{SEED}"',
    "curly": f"“{SEED}”",
    "fence": f"```text\n{SEED}\n```",
    "chat": f"[20:14] 010203 here it is, 03 March: {SEED} have fun! 030303",
    "lower": LOWER,
    "link": f"https://example.org/view?a=1&seed={quote(SEED)}&b=2",
    "form link": f"[ours](https://example.org/?seed={quote_plus(SEED)})",
    "raw link": f"https://example.org/?seed={SEED}",
    "wrapped link": hard_wrapped(f"https://example.org/?seed={quote(SEED)}", 60),
    "word wrap": textwrap.fill(SEED, 16),
    "quoted mail": "> " + hard_wrapped(SEED, 70, "\r\n> "),
}


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32"])
def test_a_seed_as_people_share_it(form, encoding):
    assert read(decode(FORMS[form].encode(encoding))) == read(SEED)


def test_a_seed_wrapped_at_any_width():
    for width in (*range(8, 90, 3), *range(90, len(SEED), 31), *range(len(SEED) - 36, len(SEED))):
        for after in ("", " gg everyone") if width < 90 else ("",):
            seed = read(hard_wrapped(SEED, width) + after)
            assert (seed.name, seed.game) == ("Two Words", read(SEED).game), width


@pytest.mark.parametrize(
    ("broken", "name"),
    [
        ("05Qu\nill", "Quill"),
        ("05Qu \r\n> ill\nthanks", "Quill"),
        ("05Quil \nl", "Quill"),
        ("05Qu\\\n  ill", "Quill"),
        ("08Mary\nAnn", "Mary Ann"),
        ("08Mary \nAnn.", "Mary Ann"),
    ],
)
@pytest.mark.parametrize("around", ["{}", '"{}" she said', "```\n{}\n```"])
def test_a_seeds_only_line_break_may_fall_inside_the_winners_name(broken, name, around):
    seed = read(around.format(made(tail=f"0001{broken}")))
    assert seed.game.seed.text == made(tail=f"0001{len(name):02X}{name}")
    assert f'after a line break: "{name}"' in seed.warnings[0]


@pytest.mark.parametrize(
    "after",
    [
        " gg everyone",
        "  gg",
        ", good game",
        "\tgg",
        "\ngg everyone",
        " | game 4",
        " :) gg",
        "\n```",
    ],
)
def test_a_short_name_takes_in_no_chat(after):
    text = made(tail="000107Wrenn")
    seed = read(text + after)
    assert (seed.game.seed.text, seed.winner_name) == (text, "Wrenn")
    assert 'was read as "Wrenn"' in seed.warnings[0]


def test_a_name_that_runs_into_other_letters_is_warned_of():
    assert "Text after" in read(made(tail="000102Joanna")).warnings[0]
    assert not [w for w in read(made(tail="000102Jo, gg")).warnings if "Text after" in w]


@pytest.mark.parametrize("saved", ["NFC", "NFD"])
def test_accents_that_were_saved_apart_from_their_letters(saved):
    text = made(tail="000103Zoë").replace("A B", "Été")
    seed = read(unicodedata.normalize(saved, text))
    assert (seed.name, seed.game.seed.text) == ("Été", text)
    assert read(unicodedata.normalize(saved, made(tail="000103Zoë"))).winner_name == "Zoë"
    apart = made(tail="000104Zoe\u0308")
    assert read(apart).game.seed.text == apart


def test_suit_digits_that_the_mod_refuses_are_not_passed_on():
    text = made().replace("012345", "01234F")
    seed = read(text)
    assert "The mod refuses this seed's suit digits" in seed.warnings[0]
    assert write_seed("A", seed.game, CHANCE)[0] == text
    following = next_game(seed.game, played(seed.game.world, IMPERIAL), Story())
    assert read(write_seed("A", following, CHANCE)[0]).game.suit_digits == "012345"
    shuffled = read(made().replace("012345", "203415")).game
    assert "203415" in write_seed("A", evolve(shuffled, seed=None), CHANCE)[0]


@pytest.mark.parametrize(
    "around", ["{}\nnext line", '"{}"', "{} \n", '"{}",', "['{}'];", "“{}” she said", "({}), then"]
)
def test_a_short_winners_name_ends_with_its_line(around):
    text = made(tail="000109Jo")
    seed = read(around.format(text))
    assert (seed.game.seed.text, seed.game.previous.story.name(Board.RED)) == (text, "Jo")
    assert "shorter than its stated length" in seed.warnings[0]


@pytest.mark.parametrize("length", range(3, 12))
@pytest.mark.parametrize("joint", ['","', '", "', '",\n  "'])
def test_a_short_name_in_a_list_hides_no_seed_after_it(length, joint):
    short = made(tail=f"0001{length:02X}Jo")
    assert [seed.game.seed.text for seed in read_seeds(f'["{short}{joint}{SEED}"]')] == [
        short,
        SEED,
    ]


@pytest.mark.parametrize("link", ['"x.org/?seed={}",', "x.org/?seed={}&page=2", "<x.org/?seed={}>"])
def test_a_short_name_ends_with_its_link(link):
    assert read(link.format(quote(made(tail="000109Jo")))).winner_name == "Jo"


def test_a_quote_inside_a_name_stays():
    assert read("'" + made(tail="000106O'Neil") + "'").winner_name == "O'Neil"


def boards_byte(outcome):
    return write_seed("A", Game(world(), outcome), CHANCE)[0][13:15]


def test_a_seeds_boards_always_include_the_chancellor():
    assert boards_byte(Outcome(Board.RED, players=(Board.RED, Board.BLUE))) == "23"
    assert boards_byte(Outcome(Board.RED)) == "20"
    assert read(made().replace("B23", "B20")).game.previous.players == ()


@pytest.mark.parametrize("winner", [Board.CHANCELLOR, Board.RED])
def test_the_clockwork_prince_goes_through_a_seed(winner):
    story = Story(names=(Player(Board.CHANCELLOR, "Clockwork Prince"),))
    solo = Outcome(winner, players=(Board.CHANCELLOR, Board.RED), story=story)
    assert boards_byte(solo) == "61"
    seed = read(write_seed("A", Game(world(), solo), CHANCE)[0])
    assert (seed.game.previous, seed.warnings) == (solo, ())


@pytest.mark.parametrize(
    ("tail", "names"),
    [
        ("000102Jo", (Player(Board.RED, "Jo"),)),
        ("002002Jo", (Player(Board.CHANCELLOR, "Jo"),)),
        ("002007UNKNOWN", ()),
    ],
)
def test_a_solo_seed_in_an_older_save_still_exports_as_the_same_string(tail, names):
    text = made(tail=tail).replace("B23", "B61").replace("A B", "Own")
    game = read(text).game
    assert game.previous.story.name(Board.CHANCELLOR) == "Clockwork Prince"
    older = evolve(game, previous=evolve(game.previous, story=Story(names=names)))
    assert write_seed("Other", game, CHANCE)[0] == write_seed("Other", older, CHANCE)[0] == text


def test_seating_the_prince_later_changes_the_seed():
    game = read(made()).game
    names = (Player(Board.CHANCELLOR, "Clockwork Prince"), Player(Board.RED, "Jo"))
    seated = evolve(game, previous=evolve(game.previous, story=Story(names=names)))
    assert write_seed("A", seated, CHANCE)[0][13:15] == "63"


@pytest.mark.parametrize(
    "name", ["🐉 Drachen", "0A0B 030303", "x" * 300, "🐉" * 200, "[b]<i>", "a#seed=b%20c"]
)
def test_names_round_trip_in_utf16_units(name):
    won = Outcome(Board.RED, story=Story(names=(Player(Board.RED, name[:20]),)))
    seed = read(write_seed(name, Game(world(), won), CHANCE)[0])
    assert seed.name == name[: 127 if name.endswith("🐉") else 255]
    assert seed.game.previous.story == won.story


def test_every_world_of_a_campaign_survives_a_seed():
    for game in bundle(3, 14).games:
        text, warnings = write_seed("Name", game, CHANCE)
        ours, theirs = game.world, read(text).game.world
        if not warnings:
            assert (theirs.deck, theirs.relic_deck, theirs.oath) == (
                ours.deck,
                ours.relic_deck,
                ours.oath,
            )
            assert [(s.name, s.faceup, s.cards, s.relics) for s in theirs.map] == [
                (s.name, s.faceup, s.cards, s.relics) for s in ours.map
            ]


def test_a_fourth_card_sends_a_relic_back_with_a_warning():
    start = world({1: ["Tents", "Scouts", "Wolves"]}, relic_deck=RELICS[1:])
    start = start.with_site(1, evolve(start.site(1), relics=RELICS[:1]))
    text, warnings = write_seed("Name", Game(start), CHANCE)
    assert read(text).game.world.relic_deck == (*RELICS[1:], RELICS[0])
    assert "relic from slot 1" in warnings[0]


def test_mending_keeps_the_copy_on_the_map_and_puts_missing_relics_on_top():
    untidy = read(made(slot="04FFFFDA", relics="02DBDA")).game.world
    tidy, repairs = mended(untidy)
    assert (tidy.site(1).relics, tidy.relic_deck[-1], len(tidy.relic_deck)) == (
        RELICS[:1],
        RELICS[1],
        19,
    )
    assert len(repairs) == 3
    assert not [line for line in problems(tidy) if "relics" in line or "Visions" in line]


def test_every_public_seed_imports_and_exports_as_the_same_string(seeds, run):
    for seed in seeds.values():
        assert run("export", run("import", seed).id).out == f"{seed}\n"
