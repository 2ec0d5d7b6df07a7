"""Each rule of a save, from both sides: the last value that loads, and the first that is refused
with the path of its field."""

import json

import pytest
from attrs import evolve

from chronicle_tui.campaigns.starts import from_new_box
from chronicle_tui.core.decisions import Decision, Given
from chronicle_tui.core.events import AS_WORDED, Page
from chronicle_tui.core.game import (
    Corrections,
    Game,
    Outcome,
    Player,
    Recalled,
    Retired,
    Seed,
    Story,
)
from chronicle_tui.core.oath.losses import Losses
from chronicle_tui.core.oath.terms import LAST_GAME_NUMBER, Board, Dealer, Oath
from chronicle_tui.core.play import Pause, Play
from chronicle_tui.core.refusal import Refusal
from chronicle_tui.rulesets import PACKS
from chronicle_tui.rulesets.base import topics
from chronicle_tui.rulesets.base.answers import Build, MapTold, Repair, Ruler, SiteTold
from chronicle_tui.rulesets.base.checklists.table import PlacedSite, Table
from chronicle_tui.rulesets.base.events import CardsAdded, DeckRebuilt, EdificeBuilt, MapCleaned
from chronicle_tui.storage import codec
from chronicle_tui.storage.changes import Change
from chronicle_tui.storage.kept import Cause, Kept
from chronicle_tui.storage.records import Bundle, Head, Journal, Move, Older
from chronicle_tui.text import MAX_NAME, MAX_NOTE
from tests.support.readers import GAMES

FIRST, PLAYED = GAMES[0], GAMES[1]
WORLD, PAGES = FIRST.world, PLAYED.chronicle.pages
HEAD = Head("A", "a")
OATH = Decision(topics.CURRENT_OATH, Oath.DEVOTION)
CLEANED = next(each for each in PLAYED.chronicle.events if isinstance(each, MapCleaned))
BUILT = EdificeBuilt(1, "Great Spire", "Alchemist")


def world(**changes):
    return Game(evolve(WORLD, **changes))


def site(**changes):
    return world(map=(evolve(WORLD.map[0], **changes), *WORLD.map[1:]))


def journal(**fields):
    return Journal(5, **fields)


def table(*sites, **fields):
    return journal(tables=(Table(5, **({"sites": sites} if sites else {}), **fields),))


def chronicle(**changes):
    return evolve(PLAYED, chronicle=evolve(PLAYED.chronicle, **changes))


def page(index, **changes):
    return chronicle(pages=(*PAGES[:index], evolve(PAGES[index], **changes), *PAGES[index + 1 :]))


def step_3(*works, cards=("Great Spire",), **changes):
    """With these cards at the first site, as play ended."""
    first = evolve(CLEANED.fates[0], site=evolve(CLEANED.fates[0].site, cards=cards))
    cleaned = evolve(CLEANED, **({"fates": (first, *CLEANED.fates[1:])} | changes))
    return page(3, events=(cleaned, *works))


def going_to(*slots):
    to = (*slots, *[None] * 8)
    return tuple(evolve(fate, to=slot) for fate, slot in zip(CLEANED.fates, to, strict=False))


def without(kind):
    kept = (tuple(e for e in each.events if not isinstance(e, kind)) for each in PAGES)
    return chronicle(pages=tuple(map(Page, (each.scene for each in PAGES), kept)))


def event(kind):
    return next(each for each in PLAYED.chronicle.events if isinstance(each, kind))


def scene(**changes):
    return page(0, scene=evolve(PAGES[0].scene, **changes))


def counts(suits):
    return scene(counts=evolve(PAGES[0].scene.counts, archive_suits=suits))


def twice(card, seed=None):
    return evolve(world(dispossessed=(card,)), seed=seed)


ONE_LINE = f"must be one line of 1 to {MAX_NAME} characters"
TITLE = f"story.title must be one line of {MAX_NAME} characters at most"
NOTE = "note can have 100,000 characters at most"
CITIZENS = "world.citizens must name each board once, and not the Chancellor's"
SITES = "tables[0].sites must each lie in a slot of their own, and come from one"
EDIFICE = "chronicle.pages[3].events has an edifice that is not on that step's map"
SLOTS = "chronicle.pages[3].events[0].fates must lead to different slots from 1 to 8"
GAME_LIST = "games must be 1 to 1,000 games, each once and in order"
UNDONE = "undone must be about this game or the one before"
REFUSED = [
    (Head(" ", "a"), f"name {ONE_LINE}"),
    (Head("A\nB", "a"), f"name {ONE_LINE}"),
    (Head("A" * (MAX_NAME + 1), "a"), f"name {ONE_LINE}"),
    (Head("A", "a", "chess"), 'ruleset must be "base" or "foundations": this app has no other'),
    (journal(story=Story(names=(Player(Board.RED, ""),))), f"story.names[0].name {ONE_LINE}"),
    (journal(story=Story(title="A\nB")), TITLE),
    (journal(story=Story(title="A" * (MAX_NAME + 1))), TITLE),
    (journal(story=Story(note="a" * (MAX_NOTE + 1))), f"story.{NOTE}"),
    (journal(play=Play(pause=Pause(note="a" * (MAX_NOTE + 1)))), f"play.pause.{NOTE}"),
    (journal(play=Play(9)), "play.round must be 8 at most"),
    (journal(play=Play(-1)), "play.round must be a whole number, from 0 up"),
    (Journal(1_000_000), "game must be a whole number, from 0 up"),
    (journal(undone=(Change(3),)), UNDONE),
    (journal(undone=(Change(6),)), UNDONE),
    (journal(done=(Change(5, stories=(Story(),)),)), "done[0].stories must have 2 items, not 1"),
    (journal(lost=Losses(relics=(9,))), "lost.relics must be slots from 1 to 8"),
    (journal(older=Older(moves_ticked=1)), "older.moves_ticked is past the last move"),
    (
        journal(older=Older(moves=(Move("Go", map=(None,)),))),
        "older.moves[0].map must have 8 items, not 1",
    ),
    (
        journal(waiting=Corrections(WORLD, (OATH,))),
        "waiting.original.game must be this game's number",
    ),
    (journal(notes=("a",) * 5_001), "notes must be a list, of 5,000 items at most"),
    (table(PlacedSite(9, 1)), SITES),
    (table(PlacedSite(1, 9)), SITES),
    (table(PlacedSite(0, 0)), SITES),
    (table(PlacedSite(1, 1), PlacedSite(1, 2)), SITES),
    (table(PlacedSite(1, 1), PlacedSite(2, 1)), SITES),
    (table(PlacedSite(1, 2), built=BUILT), "tables[0].built must stand at one of the sites"),
    (table(ended=WORLD.map[:7]), "tables[0].ended must have 8 items, not 7"),
    (
        table(built=evolve(BUILT, denizen="Great Spire")),
        "tables[0].built.denizen must be a denizen with a suit",
    ),
    (
        table(built=evolve(BUILT, denizen="?Denizen")),
        "tables[0].built.denizen must be a denizen with a suit",
    ),
    (Kept(LAST_GAME_NUMBER + 1, Cause.SYNC), "game must be 65535 at most"),
    (Kept(1, Cause.SYNC, when="at dusk"), "when must be a date and a time"),
    (world(game=0), "world.game must be from 1 to 65535"),
    (world(game=LAST_GAME_NUMBER + 1), "world.game must be from 1 to 65535"),
    (world(citizens=(Board.CHANCELLOR,)), CITIZENS),
    (world(citizens=(Board.RED, Board.RED)), CITIZENS),
    (world(packs=(*PACKS, *PACKS)), f"world.packs must be among {', '.join(PACKS)}, each once"),
    (world(map=WORLD.map[:7]), "world.map must have 8 items, not 7"),
    (world(deck=("Whistle",)), "world.deck[0] must be a denizen or Vision"),
    (world(archive=("Whistle",)), "world.archive[0] must be a denizen"),
    (world(dispossessed=("Vision of Faith",)), "world.dispossessed[0] must be a denizen"),
    (world(relic_deck=("Wolves",)), "world.relic_deck[0] must be a relic"),
    (world(deck=("?Denizen",)), "world.dealer can't be the app while some cards are unknown"),
    (site(name="Wolves"), "world.map[0].name must be a site"),
    (site(cards=("Whistle",)), "world.map[0].cards[0] must be a denizen or edifice"),
    (site(relics=("Wolves",)), "world.map[0].relics[0] must be a relic"),
    (twice(WORLD.archive[0]), "world.archive has a card that is also in world.dispossessed"),
    (twice("Longbows"), "world.dispossessed has a card that is also in world.map[0]"),
    (
        site(relics=WORLD.relic_deck[:1]),
        "world.relic_deck has a card that is also in world.map[0]",
    ),
    (evolve(FIRST, suit_digits="01234g"), "suit_digits must be six hex digits"),
    (evolve(FIRST, corrections=Corrections(WORLD, ())), "corrections.decisions can't be empty"),
    (
        evolve(PLAYED, corrections=Corrections(WORLD, (OATH,))),
        "corrections.original.game must be this game's number",
    ),
    (Game(WORLD, Outcome(vision="Conspiracy")), "previous.vision must be a Vision with an oath"),
    (
        journal(story=Story(recalled=Recalled(vision="Conspiracy"))),
        "story.recalled.vision must be a Vision with an oath",
    ),
    (chronicle(decisions=()), "chronicle.decisions can't be empty"),
    (chronicle(pages=PAGES[:8]), "chronicle.pages must have 9 items, not 8"),
    (without(MapCleaned), "chronicle.pages must tell what steps 3 and 4 did"),
    (without(CardsAdded), "chronicle.pages must tell what steps 3 and 4 did"),
    (scene(map=WORLD.map[:7]), "chronicle.pages[0].scene.map must have 8 items, not 7"),
    (scene(rulers=(None,)), "chronicle.pages[0].scene.rulers must have 8 items, not 1"),
    (counts((1,)), "chronicle.pages[0].scene.counts.archive_suits must have 6 items, not 1"),
    (
        page(8, events=(evolve(event(DeckRebuilt), piles=(1, 2)),)),
        "chronicle.pages[8].events[0].piles must have 3 items, not 2",
    ),
    (
        page(1, events=(evolve(AS_WORDED("Odd."), facts=()),)),
        "chronicle.pages[1].events[0].facts must have 1 items, not 0",
    ),
    (step_3(BUILT, cards=()), EDIFICE),
    (step_3(BUILT, BUILT), EDIFICE),
    (step_3(evolve(BUILT, slot=9)), EDIFICE),
    (step_3(evolve(BUILT, edifice="Wolves"), cards=("Wolves",)), EDIFICE),
    (step_3(map=WORLD.map[:7]), "chronicle.pages[3].events[0].map must have 8 items, not 7"),
    (
        step_3(fates=CLEANED.fates[::-1]),
        "chronicle.pages[3].events[0].fates must be slots 1 to 8, in order",
    ),
    (step_3(fates=going_to(1, 1)), SLOTS),
    (step_3(fates=going_to(9)), SLOTS),
    (step_3(flipped=(9,)), SLOTS),
    (Bundle(HEAD, ()), GAME_LIST),
    (Bundle(HEAD, (FIRST, FIRST)), GAME_LIST),
    (Bundle(HEAD, (world(game=2), FIRST)), GAME_LIST),
    (Bundle(HEAD, (FIRST,), (Journal(0),)), "journals must each belong to a game"),
    (Bundle(HEAD, (FIRST,), (Journal(65_536),)), "journals must each belong to a game"),
]
LOADED = [
    Head("A" * MAX_NAME, "a"),
    journal(story=Story(title="A" * MAX_NAME, note="a" * MAX_NOTE)),
    journal(play=Play(8, pause=Pause(note="a" * MAX_NOTE)), notes=("a",) * 5_000),
    journal(undone=(Change(4), Change(5, after=(Given(OATH),), stories=(Story(), Story())))),
    journal(older=Older(moves=(Move("Go"),), moves_ticked=1), lost=Losses(relics=(1, 8))),
    Journal(1, waiting=Corrections(WORLD, (OATH,))),
    Journal(999_999),
    table(PlacedSite(8, 0), PlacedSite(7, 0), PlacedSite(0, 1), built=BUILT, ended=WORLD.map),
    Kept(LAST_GAME_NUMBER, Cause.SYNC),
    evolve(world(game=LAST_GAME_NUMBER), suit_digits="ABCDEF"),
    world(deck=("?Denizen",), dealer=Dealer.TABLE),
    site(name="?Site"),
    twice("Longbows", Seed("a seed", ("Longbows",))),
    step_3(BUILT),
    counts(None),
    Bundle(HEAD, (FIRST,), (Journal(1), Journal(LAST_GAME_NUMBER))),
]


def refusal_of(text, kind):
    with pytest.raises(Refusal) as refusal:
        codec.loads(text, kind)
    return str(refusal.value)


def test_a_value_that_breaks_a_rule_is_refused_with_its_field():
    said = [refusal_of(codec.dumps(save, None), type(save)) for save, _ in REFUSED]
    assert said == [message for _, message in REFUSED]


def test_a_value_at_the_edge_of_a_rule_loads():
    assert [codec.loads(codec.dumps(save, None), type(save)) for save in LOADED] == LOADED


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (" \n", "the file is empty"),
        ("[]", "format must be a version number, so this is not a Chronicle save"),
        ('{"format": 0}', "format must be a version number, so this is not a Chronicle save"),
        ('{"format": 4}', 'it was saved by a newer Chronicle (format "4"); update the app'),
        (b'\n{\n\n"\xff"\n}', "line 4 has a byte that is not UTF-8"),
        ('{"format": 3, "name": "A"}', "secret is missing"),
    ],
)
def test_what_is_no_save_at_all(text, message):
    assert refusal_of(text, Head) == message


def edited(save, **changes):
    return json.dumps(json.loads(codec.dumps(save)) | changes)


def answered(topic, *values):
    said = {"topic": topic.name, "values": values, "slot": 0, "house_rule": False}
    return edited(Kept(1, Cause.SYNC), answers=[said])


def test_a_word_that_is_not_known_is_refused_with_those_that_are():
    assert refusal_of(edited(Journal(1), seated=["Green"]), Journal).startswith("seated[0] must be")
    assert refusal_of(edited(Kept(1, Cause.SYNC), cause="whim"), Kept) == (
        "cause must be one of the words for a cause"
    )
    assert refusal_of(codec.dumps(FIRST).replace('"app"', '"cat"'), Game) == (
        f"world.dealer must be one of {', '.join(Dealer)}"
    )
    assert refusal_of(edited(Journal(1), ruleset="chess"), Journal).startswith("ruleset must be")
    warned = codec.dumps(page(1, events=(AS_WORDED("Odd."),))).replace(AS_WORDED.name, "whim")
    assert refusal_of(warned, Game) == (
        "chronicle.pages[1].events[0].of must be one of the words for a warning"
    )
    said = refusal_of(codec.dumps(journal(story=Story("one day"))), Journal)
    assert said.startswith("story.date can't be read. ") and "one day" in said


def test_two_keys_that_differ_only_in_case_are_not_taken_for_one():
    assert refusal_of(edited(HEAD, NAME="B"), Head) == 'it has the unknown key "NAME"'


@pytest.mark.parametrize(
    ("topic", "values", "answer"),
    [
        (topics.BUILD, ["2:Fallen Spire"], Repair(2, "Fallen Spire")),
        (topics.BUILD, ["2:Wolves"], Build(2, "Wolves")),
        (topics.RELICS, ["The Grand Scepter"], ("The Grand Scepter",)),
        (
            topics.WHOLE_MAP,
            ["ruler 1:Red", "crown Blue", "empty 4", "site 1:Taming Charm,Wolves", "site 2:"],
            MapTold(
                rulers=(Ruler(1, Board.RED),),
                crown=Board.BLUE,
                empty=(4,),
                sites=(SiteTold(1, ("Taming Charm", "Wolves")), SiteTold(2, ())),
            ),
        ),
        (topics.WHOLE_MAP, ["skip cards"], MapTold(skip_cards=True)),
    ],
)
def test_an_answer_is_spelled_as_the_manual_has_it(topic, values, answer):
    kept = codec.loads(answered(topic, *values), Kept)
    assert kept.answers == (Decision(topic, answer),)
    assert json.loads(codec.dumps(kept))["answers"][0]["values"] == values


@pytest.mark.parametrize(
    ("topic", "value"),
    [
        (topics.BUILD, "2:Tea"),
        *((topics.WHOLE_MAP, e) for e in ("tea 1", "site 1:Tea", " empty 1")),
    ],
)
def test_a_misspelled_answer_is_refused(topic, value):
    said = refusal_of(answered(topic, value), Kept)
    assert said == f"answers[0].values is not an answer for {topic}"


def test_a_save_is_lines_that_a_person_can_read_and_leaves_out_what_is_rare():
    assert codec.dumps(Head("Zoë", "a")).startswith('{\n "format": 3,\n "name": "Zoë",\n')
    assert codec.dumps(HEAD, None, about="It").startswith('{"format":3,"about":"It","name":"A",')
    assert codec.dumps(HEAD).endswith("}\n")
    data = json.loads(codec.dumps(journal(done=(Change(5),), tables=(Table(5),))))
    assert (data["done"], data["tables"], data["lost"]) == ([{"game": 5}], [{"game": 5}], {})
    assert "recalled" not in data["story"] and "retired" not in json.loads(codec.dumps(FIRST))


def test_unknown_cards_are_read_in_any_letter_case():
    game = world(deck=("?Denizen", "?Order"), dealer=Dealer.TABLE)
    assert codec.loads(codec.dumps(game).replace("?Order", " ?ORDER"), Game) == game


@pytest.mark.parametrize(
    ("value", "fault"),
    [
        (7, "must be text"),
        ("Tea", "is not the name of a card or site"),
        ("?Tea", "is not the name"),
    ],
)
def test_a_card_must_be_a_known_name(value, fault):
    text = codec.dumps(FIRST).replace('"Longbows"', json.dumps(value))
    assert refusal_of(text, Game).startswith(f"world.map[0].cards[0] {fault}")


def test_a_value_of_the_wrong_type_is_refused_with_the_type_that_is_due():
    for save, changes, message in (
        (HEAD, {"quick": 1}, "quick must be true or false"),
        (HEAD, {"name": 1}, "name must be text"),
        (HEAD, {"name": "\x07"}, "name has a control character"),
        (Journal(1), {"story": []}, "story must be a table of keys"),
        (Journal(1), {"notes": "A."}, "notes must be a list, of 5,000 items at most"),
        (Journal(1), {"notes": ["A.", 1]}, "notes[1] must be text"),
    ):
        assert refusal_of(edited(save, **changes), type(save)) == message
    odd = codec.dumps(PLAYED).replace('"OathVowed"', '"Party"')
    assert refusal_of(odd, Game).endswith("events[0].event is not a kind of event")
    odd = codec.dumps(PLAYED).replace('"event": "OathVowed",', "")
    assert refusal_of(odd, Game).endswith("events[0].event is not a kind of event")
    odd = answered(topics.SUIT, "Order").replace(topics.SUIT.name, "tea")
    assert refusal_of(odd, Kept) == "answers[0].topic must be one of the words for a topic"


def test_what_an_older_release_left_out_loads_and_so_does_any_spelling():
    old = json.loads(codec.dumps(journal(seated=(Board.RED,), story=Story("2026-01-02"))))
    for key in ("ruleset", "drafts", "play"):
        del old[key]
    old |= {
        "seated": " red ",
        "about": "It",
        "story": {"Date ": "2 Jan 2026", "note": "", "names": []},
    }
    text = f"\ufeff\ufeff{json.dumps(old)}\x1a"
    assert codec.loads(text.encode(), Journal) == journal(
        seated=(Board.RED,), story=Story("2026-01-02")
    )
    assert codec.loads(answered(topics.SUIT, "Order").replace("winner's", "WINNER’S"), Kept).answers
    assert codec.loads(codec.dumps(FIRST).replace("Longbows", " LONGBOWS "), Game) == FIRST


def test_a_line_that_was_deleted_does_not_pass_for_its_default():
    data = json.loads(codec.dumps(journal(done=(Change(5),))))
    del data["notes"]
    assert refusal_of(json.dumps(data), Journal) == "notes is missing"
    assert refusal_of(edited(Journal(1), done=[{}]), Journal) == "done[0].game is missing"


def test_a_game_that_was_retired_for_other_rules_is_read_by_its_own():
    new = from_new_box("A", Dealer.TABLE, "foundations").games[0]
    game = evolve(new, retired=Retired(PLAYED))
    assert codec.loads(codec.dumps(game), Game) == game
