"""Each thing that an import or a sync can meet: what stands, what is kept, and what is said."""

import json
import os
import re
from contextlib import nullcontext
from itertools import pairwise
from types import SimpleNamespace

import pytest
from attrs import evolve

from chronicle_tui.campaigns import imports
from chronicle_tui.campaigns.campaign import Campaign
from chronicle_tui.campaigns.imports import journals, json_texts, merge, sources
from chronicle_tui.campaigns.imports.sources import Import
from chronicle_tui.campaigns.starts import from_new_box
from chronicle_tui.campaigns.stories.versions import KEPT
from chronicle_tui.core import chronicle
from chronicle_tui.core.decisions import Decision, Given
from chronicle_tui.core.game import Corrections, Game, Outcome, Player, Recalled, Story
from chronicle_tui.core.oath.terms import Board, Dealer, Oath
from chronicle_tui.core.play import Pause, Play
from chronicle_tui.core.refusal import Refusal
from chronicle_tui.rulesets import PACKS
from chronicle_tui.rulesets.base import topics
from chronicle_tui.rulesets.base.checklists.table import Table
from chronicle_tui.rulesets.base.seeds.writer import write_seed
from chronicle_tui.storage import codec
from chronicle_tui.storage.changes import Change
from chronicle_tui.storage.folder import Folder, file_of
from chronicle_tui.storage.kept import Cause, Kept
from chronicle_tui.storage.records import Bundle, Head, Journal, Older, OtherSecret
from chronicle_tui.text import MAX_INPUT
from tests.foundations.test_export_strings import EXAMPLE, WHOLE
from tests.support.laptop import arrivals_of
from tests.support.readers import CHANCE, GAMES

ONE, TWO, THREE, FOUR = GAMES
HEAD, STRANGER = Head("Ours", "1"), Head("Ours", "another laptop's")
ANSWERS = TWO.chronicle.decisions
ELSE = Decision(topics.WINNER, next(b for b in (Board.RED, Board.BLUE) if b != ANSWERS[0].answer))
FACEUP, WHITE = Decision(topics.FACEUP, (1,)), Decision(topics.CITIZENS, (Board.WHITE,))
SEATS = (Board.CHANCELLOR, Board.RED)


def seed(game, name="Ours"):
    return write_seed(name, game, CHANCE)[0]


def as_seed(game):
    return arrivals_of(seed(game)).games[game.number]


def corrected(game, *decisions):
    world = game.world
    for decision in decisions:
        world, _ = chronicle.correct(world, HEAD.secret, decision)
    return evolve(game, world=world, corrections=Corrections(game.world, decisions))


def told(game, **story):
    return evolve(game, previous=evolve(game.previous, story=Story(**story)))


def export(*saves, head=HEAD):
    games, rest = ([each for each in saves if type(each) is kind] for kind in (Game, Journal))
    kept = tuple(each for each in saves if type(each) is Kept)
    return Bundle(head, tuple(games), tuple(rest), kept)


def arriving(*saves, head=HEAD):
    whole = export(*saves, head=head)
    games = {game.number: game for game in whole.games}
    return Import(games, dict.fromkeys(games, "Ours"), head, whole.journals, list(whole.kept))


@pytest.fixture
def here(library):
    return lambda *saves, head=HEAD: Campaign(library.create(export(*saves, head=head)))


def add(campaign, *saves, head=HEAD):
    """Returns the warnings."""
    imports.add_to(incoming := arriving(*saves, head=head), campaign)
    return incoming.warnings


def kept_answers(campaign):
    return [each.answers for each in campaign.kept() if each.answers]


# Two journals of one game


def both(ours, theirs, game=ONE, head=HEAD):
    return journals.merged(ours, theirs, game, HEAD, head)


NOT_TAKEN = (
    "The export's unfinished Chronicle of game 1 is not taken, since it doesn't go on from the "
    "record here. Its answers are offered where they fit."
)
UNDONE = (Change(1, after=(Given(ANSWERS[1]),)),)


@pytest.mark.parametrize(
    ("ours", "theirs", "head", "taken", "said"),
    [
        (ANSWERS[:1], ANSWERS[:2], HEAD, True, []),
        ((), ANSWERS[:2], STRANGER, True, []),
        (ANSWERS[:2], ANSWERS[:1], HEAD, False, []),
        (ANSWERS[:1], ANSWERS[:2], STRANGER, False, [NOT_TAKEN]),
        (ANSWERS[:1], (ELSE,), HEAD, False, [NOT_TAKEN]),
        ((), ANSWERS[1:2], HEAD, False, [NOT_TAKEN]),
    ],
    ids=["ahead", "first", "behind", "dealt otherwise", "parted", "does not replay"],
)
def test_their_answers_are_taken_only_if_they_go_on_from_ours(ours, theirs, head, taken, said):
    journal, warnings = both(Journal(1, ours), Journal(1, theirs), head=head)
    assert (journal.decisions, warnings) == (theirs if taken else ours, said)
    assert journal.remembered == tuple(each for each in theirs if each not in journal.decisions)


def test_level_journals_keep_our_redo_and_the_work_of_whoever_has_any():
    work = {"tables": (Table(1),), "since": Table(1), "begun": ANSWERS[1]}
    idle, busy = Journal(1, ANSWERS[:1], undone=UNDONE), Journal(1, ANSWERS[:1], **work)
    assert both(idle, busy) == (evolve(idle, **work), [])
    done = (Change(1, notes=("Changed.",)),)
    other = Journal(1, ANSWERS[:1], tables=(Table(1, lid=1),), done=done)
    assert both(busy, other)[0] == evolve(busy, done=done)
    old = Journal(1, ANSWERS[:1], older=Older(setup=1))
    assert both(old, busy)[0] == old


def test_whatever_else_two_journals_hold_is_pooled_with_ours_first():
    def journal(decisions, correction, draft, seated, note):
        parked = (Given(correction, 1, correction=True),)
        more = {"drafts": (draft, decisions[0]), "remembered": (draft,), "notes": (note,)}
        return Journal(1, decisions, parked, seated=seated, **more)

    vow, other_vow = (Decision(topics.OATH, oath) for oath in (Oath.PEOPLE, Oath.DEVOTION))
    ours = journal(ANSWERS[:1], FACEUP, vow, SEATS, "Ours.")
    theirs = journal((ELSE,), WHITE, other_vow, SEATS[:1], "Theirs.")
    assert both(ours, theirs)[0] == evolve(
        ours,
        parked=(*ours.parked, *theirs.parked),
        remembered=(vow, ELSE),
        notes=("Ours.", "Theirs."),
    )
    bare = both(Journal(1, ANSWERS[:1]), theirs)[0]
    assert (bare.drafts, bare.seated) == ((other_vow,), SEATS[:1])


def test_corrections_wait_only_while_their_game_is_undone():
    ours, theirs = (Journal(1, waiting=Corrections(ONE.world, (e,))) for e in (FACEUP, WHITE))
    assert both(Journal(1), theirs, None) == both(theirs, theirs, None) == (theirs, [])
    assert both(ours, theirs, None) == (
        ours,
        ["The export's corrections to the undone game 1 are not taken."],
    )
    assert both(Journal(1), theirs)[0].waiting is None


def test_the_further_play_stands():
    def paused(note, round_=3):
        return Play(round_, pause=Pause(note=note))

    spent = [Kept(1, Cause.CHANGE, pause_note="Put away."), Kept(1, Cause.CHANGE)]
    ladder = [Play(2), paused("Put away."), Play(3), paused(""), paused("A"), paused("AB"), Play(4)]
    for earlier, later in pairwise(ladder):
        assert journals.further(earlier, later, spent) == later
        assert journals.further(later, earlier, spent) == later
    assert journals.further(Play(1, SEATS), Play(2, SEATS[::-1]), []) == Play(2, SEATS)
    assert journals.further(Play(2), Play(1, SEATS), []) == Play(2, SEATS)


# A journal and the game after it


@pytest.mark.parametrize(("first", "title"), [(True, "Dusk"), (False, "Dawn")])
def test_the_next_game_takes_over_a_journals_story_seats_and_notes(first, title):
    journal = Journal(1, ANSWERS[:1], seated=SEATS, notes=("Noted.",), story=Story(title="Dusk"))
    after = evolve(TWO, previous=Outcome(story=Story(title="Dawn")))
    game, (warning,) = journals.closed(journal, after, first)
    assert game.previous == Outcome(players=SEATS, story=Story(title=title))
    assert game.chronicle.notes == ("Noted.",) and warning.startswith("Game 1: the title stays")
    assert journals.closed(journal, game, first)[0] == game


def test_what_the_next_game_cannot_take_over_is_said():
    def said(after=TWO, **fields):
        return journals.closed(Journal(1, **fields), after, first=True)[1]

    left = "The unfinished Chronicle of game 1 is left behind."
    assert said(decisions=(ELSE,)) == said(Game(TWO.world), notes=("Noted.",)) == [left]
    assert said(parked=(Given(FACEUP, 3),)) == said(Game(TWO.world)) == []
    assert (
        said(parked=(Given(FACEUP, 9),))
        == said(waiting=Corrections(ONE.world, (FACEUP,)))
        == ["The corrections to the undone game 2 are left behind."]
    )
    oath, winner = TWO.world.oath, TWO.previous.winner
    other = next(each for each in Oath if each is not oath)
    assert said(story=Story(recalled=Recalled(winner, oath=oath))) == []
    assert said(story=Story(recalled=Recalled(ELSE.answer, oath=other))) == [
        f"Game 1: the oath vowed was remembered as {other}, and is now {oath}.",
        f"Game 1: the winner stays {ELSE.answer}, though the import has {winner}.",
    ]


def test_our_words_stand_over_an_arriving_game_and_theirs_are_kept(here):
    ours = here(ONE, Journal(1, story=Story(title="Ours"), play=Play(3)))
    said = add(ours, told(TWO, title="Theirs"), Journal(1, (ELSE,), story=Story(title="Third")))
    assert (ours.story(1).title, ours.journal(1)) == ("Ours", Journal(1))
    assert said[-1] == "The export's unfinished Chronicle of game 1 is left behind."
    assert {each.story.title for each in ours.kept()} == {"Theirs", "Third", ""}
    assert {each.cause for each in ours.kept()} == {Cause.IMPORT}


def test_a_game_beyond_a_gap_ends_our_play_and_leaves_our_answers(here):
    ours = here(ONE, Journal(1, ANSWERS[:1], play=Play(3)))
    assert add(ours, THREE) == ["The unfinished Chronicle of game 1 is left behind."]
    assert ours.journal(1) == Journal(1, ANSWERS[:1]) and add(ours, FOUR) == []


def test_corrections_that_waited_for_an_undone_game_give_way_to_an_imported_one(here):
    ours = here(ONE, Journal(2, waiting=Corrections(TWO.world, (FACEUP,))))
    assert add(ours, TWO) == ["The corrections to the undone game 2 are left behind."]
    assert ours.journal(2) == Journal(2) and kept_answers(ours) == [(FACEUP,)]


# Games


def test_what_was_taken_is_told_and_only_that(here):
    ours = here(ONE, TWO)
    journal = Journal(2, THREE.chronicle.decisions[:1], story=Story(note="So far."), play=Play(2))
    incoming = arriving(told(TWO, title="Dusk"), journal, Kept(1, Cause.CHANGE, notes=("Old.",)))
    assert imports.add_to(incoming, ours) == (
        [],
        [
            "Added to the record of game 2.",
            "Took the unfinished Chronicle of game 2.",
            "Took what was written for game 2.",
            "Took where play stands in game 2.",
            KEPT,
        ],
    )
    assert imports.add_to(incoming, ours) == ([], [])
    assert imports.add_to(arriving(THREE, journal), ours)[0] == [3]


def test_an_export_is_ours_by_its_secret_a_shared_game_or_a_seed_that_follows(here):
    renamed = Head("Theirs", "other")
    assert add(here(ONE), TWO, head=evolve(HEAD, name="Theirs")) == [
        'The export\'s name, "Theirs", is not taken.'
    ]
    for ours, theirs in ((ONE, ONE), (ONE, as_seed(TWO))):
        assert len(add(here(ours), theirs, head=renamed)) == 1
    by_hand = Game(evolve(ONE.world, dealer=Dealer.TABLE))
    for ours, theirs in ((ONE, TWO), (ONE, as_seed(THREE)), (by_hand, as_seed(TWO))):
        with pytest.raises(Refusal, match='another campaign, "Theirs"'):
            add(here(ours), theirs, head=renamed)


def test_each_game_that_they_dealt_keeps_their_secret_and_no_other_does(here):
    def secrets(ours, *theirs):
        add(campaign := here(*ours), *theirs, head=STRANGER)
        assert Campaign(Folder(campaign.folder.path)).head == campaign.head
        return [n for n in range(5) if campaign.secret(n) == STRANGER.secret]

    assert secrets([ONE], ONE) == []
    assert secrets([ONE], ONE, TWO, corrected(THREE, WHITE)) == [1, 2, 3]
    assert secrets([ONE, Game(TWO.world)], ONE, TWO) == [1]
    assert secrets([ONE], corrected(ONE, WHITE)) == [1]
    assert secrets([ONE], ONE, Journal(1, ANSWERS[:1])) == [1]
    ours = here(ONE, head=evolve(HEAD, other_secrets=(OtherSecret(1, "a"), OtherSecret(7, "b"))))
    add(ours, ONE, TWO, head=STRANGER)
    assert ours.head.other_secrets == (OtherSecret(7, "b"), OtherSecret(1, STRANGER.secret))


def test_a_game_that_came_as_a_seed_gains_its_chronicle_and_keeps_its_story(here):
    ours = here(ONE, told(Game(TWO.world, usual_players=TWO.usual_players), title="Ours"))
    assert add(ours, told(TWO)) == [] and ours.game(2) == told(TWO, title="Ours")


def test_another_chronicle_of_a_shared_game_gives_only_its_notes(here):
    said = ["Game 1: the export's answers to its Chronicle are not taken."]
    other = evolve(TWO, chronicle=evolve(TWO.chronicle, decisions=(ELSE,), notes=("Noted.",)))
    assert add(ours := here(ONE, TWO), other) == said and kept_answers(ours) == [(ELSE,)]
    assert ours.game(2).chronicle == evolve(TWO.chronicle, notes=("Noted.",))
    by_hand = evolve(TWO, world=evolve(TWO.world, dealer=Dealer.TABLE))
    assert add(ours := here(Game(by_hand.world)), by_hand) == said
    assert ours.game(2).chronicle is None


@pytest.mark.parametrize(
    ("ours", "more", "taken"),
    [
        ([ONE], [], True),
        ([ONE, Game(TWO.world)], [], True),
        ([ONE, TWO], [], False),
        ([ONE, Journal(1, ANSWERS[:1])], [], False),
        ([ONE, Journal(1, ANSWERS[:1])], [TWO], True),
    ],
    ids=["latest", "before a seed", "finished", "begun", "overtaken"],
)
def test_their_corrections_are_taken_unless_we_have_built_on_that_world(here, ours, more, taken):
    theirs = corrected(ONE, WHITE)
    said = add(campaign := here(*ours), theirs, *more)
    assert campaign.game(1) == (theirs if taken else ONE)
    assert ("Game 1: the export's corrections are not taken: the Citizens." in said) is not taken


def test_a_game_made_from_a_world_that_is_not_quite_ours_is_said_to_be(here):
    (warning, *_) = add(here(corrected(ONE, FACEUP)), ONE, TWO)
    assert warning.startswith("Game 2 was made from a game 1 that is not quite this campaign's")
    assert add(here(ONE), ONE, TWO) == []


def test_a_seed_says_that_it_lacks_a_pack_which_the_game_before_it_had(here):
    (pack,) = PACKS
    packed = Game(evolve(TWO.world, packs=(pack,)))
    said = add(here(ONE, packed, FOUR), as_seed(THREE), head=None)
    assert f"Game 3 is from a seed, which can't hold {PACKS[pack]}. Add that again." in said
    assert add(here(packed), as_seed(ONE), head=None) == add(here(packed), THREE) == []


def test_no_import_takes_a_campaign_past_the_limit(here, monkeypatch):
    for module in (merge, sources):
        monkeypatch.setattr(module, "MAX_GAMES", 2)
    add(ours := here(ONE), TWO)
    arrivals_of(codec.dumps(ours.bundle()))
    for too_many in (
        lambda: add(ours, THREE),
        lambda: arrivals_of(*map(seed, GAMES[:3])),
        lambda: arrivals_of(codec.dumps(export(ONE, TWO, THREE))),
    ):
        with pytest.raises(Refusal, match="campaign can have 2 games at most"):
            too_many()


# A campaign of its own


def test_a_new_campaign_is_named_by_the_user_the_export_or_the_latest_seed(library):
    def made(*texts, name=""):
        (incoming := arrivals_of(*texts)).name = name
        return imports.create(incoming, library).name, incoming.warnings

    whole = codec.dumps(export(ONE))
    assert (made(whole), made(whole, name="Mine")) == (("Ours", []), ("Mine", []))
    assert made(seed(TWO, "New"), seed(ONE, "Old")) == (
        "New",
        ["The seeds have different chronicle names. The latest is used."],
    )
    assert imports.create(Import({1: ONE}, {1: ""}), library).name == "Chronicle"


def test_an_export_that_comes_with_the_next_game_keeps_what_that_overtakes(library):
    def made(journal):
        return imports.create(arriving(ONE, told(TWO, title="Next"), journal), library)

    campaign = made(Journal(1, story=Story(title="First")))
    assert campaign.story(1).title == "First" and campaign.bundle().journals == ()
    assert {(each.story.title, each.cause) for each in campaign.kept()} == {
        (title, Cause.IMPORT) for title in ("First", "Next", "")
    }
    assert "Soon." in [
        e.pause_note for e in made(Journal(1, play=Play(pause=Pause(note="Soon.")))).kept()
    ]
    assert made(Journal(1, ANSWERS[:1])).kept() == ()


def test_an_export_whose_answers_do_not_replay_leaves_no_campaign(library):
    with pytest.raises(Refusal, match=r"unfinished Chronicle is damaged: decisions\[0\].*[^.]\.$"):
        imports.create(arriving(ONE, Journal(1, ANSWERS[1:2])), library)
    with pytest.raises(Refusal, match=r"decisions must stop before the last of step 8\.$"):
        imports.create(arriving(ONE, Journal(1, ANSWERS)), library)
    assert list(library.path.iterdir()) == []


def test_an_import_is_said_to_continue_only_campaigns_of_its_name_that_it_adds_to(here, library):
    behind, _ = here(ONE), here(ONE, TWO)
    here(ONE, head=Head("Other", "1"))
    here(ONE).folder.file("0001.journal.json").write_text("")
    for incoming in (arriving(TWO), arriving(as_seed(TWO), head=None)):
        assert [each.folder.id for each in imports.continued(incoming, library)] == [
            behind.folder.id
        ]


# Reading what arrives


def test_a_refusal_names_the_file_and_a_warning_its_game(tmp_path):
    for data in (b"Nothing here.", b"\xff\xfe\x00\xd8", b'{"format": 3, "campaign": 1}'):
        (file := tmp_path / "sent.txt").write_bytes(data)
        with pytest.raises(Refusal) as from_file:
            Import().read_source(str(file))
        with pytest.raises(Refusal) as piped:
            Import().read_data(data)
        assert str(from_file.value) == f"{file}: {piped.value}"
    with pytest.raises(
        Refusal, match=r"^This can't be read as an exported campaign: campaign must"
    ):
        Import().read_text('Look: {"format": 3, "campaign": 1} there')
    with pytest.raises(Refusal, match="two different worlds for game 2"):
        arrivals_of(seed(TWO), seed(corrected(TWO, WHITE)))
    assert arrivals_of(seed(TWO, "First"), seed(TWO, "Again")).names == {2: "First"}


def test_seeds_are_found_in_order_in_json_within_json():
    inner = json.dumps({seed(ONE, "Zoë"): [seed(TWO), seed(THREE)]})
    found = arrivals_of(f"```json\n{json.dumps([json.dumps([inner]), seed(FOUR)])}\n```")
    assert (list(found.games), found.names[1], found.warnings) == ([1, 2, 3, 4], "Zoë", [])


def test_an_export_is_read_between_braces_and_seeds_that_are_not_its_own():
    whole = codec.dumps(export(TWO), None)
    found = arrivals_of(f"{seed(ONE)}\n}} {{ {whole}{seed(THREE)}")
    assert (sorted(found.games), found.head, found.games[2]) == ([1, 2, 3], HEAD, TWO)
    with pytest.raises(Refusal, match="can't be read as an exported campaign"):
        arrivals_of(f"}} {whole[: whole.index('suit_digits') + 20].replace('}', '')}")


def test_json_is_searched_up_to_its_limits(monkeypatch):
    monkeypatch.setattr(json_texts, "MOST_TRIES", 2)
    monkeypatch.setattr(json_texts, "MAX_SEED_TEXT", 40)
    short, half = "a" * json_texts.SHORTEST, "a" * 20
    assert (
        json_texts.likely_texts([half, half, short[1:], short.upper()], str.islower) == [half] * 2
    )
    text = f'"\\n{short}" "{short}"'.ljust(40)
    inner, rest = json_texts.escaped_texts(text, bool)
    assert (inner, rest.strip()) == ([f"\n{short}"], f'"" "{short}"')
    for too_much in ([short] * 3, [half, f"{half}a"]):
        with pytest.raises(Refusal, match="too much text"):
            json_texts.likely_texts(too_much, bool)
    with pytest.raises(Refusal, match="too much text"):
        json_texts.escaped_texts(f"{text} ", bool)


def test_of_a_second_export_whatever_differs_is_kept():
    first = codec.dumps(export(ONE, told(TWO, title="First"), Journal(2, notes=("Same.",))))
    assert arrivals_of(first, first).warnings == []
    for old, new, kept in (("First", "Second", "Second"), ("Same.", "Other.", "")):
        found = arrivals_of(first, first.replace(old, new))
        assert found.warnings == [sources.SECOND_EXPORT] and found.games[2].previous.story.title
        assert (found.kept[0].story.title, found.kept[0].cause) == (kept, Cause.IMPORT)
        assert ("Same.",) not in [each.notes for each in found.kept]


def test_an_export_string_comes_alone_and_its_own_oath_stands(library):
    for texts, why in (
        ((EXAMPLE, WHOLE), sources.TWO_STRINGS),
        ((seed(ONE), WHOLE), sources.NOT_ALONE),
    ):
        with pytest.raises(Refusal, match=why):
            arrivals_of(*texts)
    found = arrivals_of(WHOLE, WHOLE)
    oath = found.string.world.oath
    with pytest.raises(Refusal, match="must be from 1"):
        found.number_the_string(0, None)
    found.number_the_string(4, next(each for each in Oath if each is not oath))
    assert found.games[4].world == evolve(found.string.world, game=4)
    said = f"The string has its own oath, {oath}, which stands."
    assert found.warnings == [said, *found.string.warnings]
    with pytest.raises(Refusal, match=sources.NOT_ALONE):
        found.number_the_string(5, oath)
    library.create(from_new_box("Chronicle", Dealer.TABLE, "foundations"))
    assert imports.continued(found, library) == []
    assert len(imports.continued(evolve(found, name="Chronicle"), library)) == 1
    assert imports.create(found, library).head.ruleset == "foundations"


# Conflicted copies


def synced(campaign, *saves):
    for save in saves:
        file = campaign.folder.file(file_of(save))
        file.with_stem(f"{file.stem} 2").write_text(codec.dumps(save), encoding="utf-8")
    return Campaign(Folder(campaign.folder.path))


@pytest.mark.parametrize(
    ("theirs", "news"),
    [
        (STRANGER, "it has another secret for the app's chance"),
        (Head("Theirs", "1"), 'it names the campaign "Theirs"'),
        (Game(THREE.world), "it holds a game 3, which is not on record"),
        (Game(evolve(TWO.world, game=1)), "it holds another world for game 1, which is not used"),
    ],
)
def test_a_copy_that_cannot_be_merged_stays_and_says_why(here, theirs, news):
    campaign = synced(here(ONE), theirs)
    campaign.rename("Ours")
    (copy,) = campaign.conflicts
    assert campaign.news == [f"{copy.file.name} is a sync service's conflicted copy: {news}."]
    assert copy.file.exists() and (copy.save, copy.merged) == (file_of(theirs), False)
    assert campaign.bundle() == export(ONE)


def test_a_copy_of_the_head_brings_the_secrets_that_we_lack(here):
    ours, clash, new = OtherSecret(1, "a"), OtherSecret(1, "b"), OtherSecret(2, "c")
    campaign = here(ONE, head=evolve(HEAD, other_secrets=(ours,)))
    campaign = synced(campaign, evolve(HEAD, other_secrets=(clash, new)))
    assert (campaign.head.other_secrets, campaign.news) == ((ours, new), [])


def test_a_copy_says_what_went_into_the_record_and_what_was_only_kept(here):
    campaign = here(ONE, Journal(1, ANSWERS[:1]))
    campaign = synced(campaign, Journal(1, (ELSE,), story=Story(note="Theirs.")))
    assert campaign.conflicts[0].news == (
        "its story for game 1 went into the record; its answers for game 1 could not all be "
        "merged, and went to Earlier versions in the menu"
    )
    assert {(each.answers, each.cause) for each in campaign.kept()} == {((ELSE,), Cause.SYNC)}


def test_a_copy_that_cannot_be_read_holds_up_no_other(here):
    campaign = here(ONE, TWO)
    (bad := campaign.folder.path / "games/0001 2.json").write_text("")
    campaign = synced(campaign, told(TWO, note="Theirs."))
    assert (campaign.conflicts[0].file, campaign.conflicts[0].save) == (bad, "0001.json")
    assert campaign.conflicts[0].news == "it can't be merged (the file is empty)"
    assert campaign.story(1).note == "Theirs."


def test_a_journal_that_the_next_game_overtook_gives_it_all_that_fits_and_goes(here):
    names = (Player(Board.RED, "Wren"),)
    journal = Journal(1, ANSWERS[:1], notes=("Noted.",), story=Story(names=names))
    campaign = here(ONE, told(TWO, title="Dusk"), journal)
    assert campaign.game(2).previous.story == Story(names=names, title="Dusk")
    assert campaign.game(2).chronicle.notes == ("Noted.",)
    (overtaken,) = campaign.conflicts
    assert (overtaken.file.name, overtaken.save, overtaken.merged) == (
        *[file_of(journal)] * 2,
        True,
    )
    campaign.flush()
    assert not overtaken.file.exists() and not (campaign.folder.path / "damaged").exists()
    assert {each.cause for each in campaign.kept()} == {Cause.SYNC}
    assert Campaign(Folder(campaign.folder.path)).conflicts == []


def test_a_name_that_a_seed_cut_short_gives_way_to_the_whole_and_to_no_other(here):
    winner = TWO.previous.winner
    loser = Player(ELSE.answer, "Ada")
    start = seed(told(TWO, names=(Player(winner, "Quill"),))).removesuffix("Quill")

    def after(first, theirs):
        ours = here(arrivals_of(start + first).games[2])
        ours.edit_story(1, evolve(ours.story(1), names=(*ours.story(1).names, loser)))
        add(ours, theirs, head=HEAD if theirs.seed is None else None)
        assert ours.story(1).names[1:] == (loser,)
        return ours.story(1).name(winner), ours.game(2).seed.text.removeprefix(start)

    assert after("Qu", arrivals_of(f"{start}Quill").games[2]) == ("Quill", "Quill")
    assert after("Qu", told(TWO, names=(Player(winner, "Quince"),))) == ("Quince", "Qu")
    assert after("Qu", told(TWO, names=(Player(winner, "Wren"),))) == ("Qu", "Qu")
    assert after("Quill", told(TWO, names=(Player(winner, "Quills"),))) == ("Quill", "Quill")


def test_our_own_seed_is_known_from_before_and_after_each_correction(here):
    box = from_new_box("Ours", Dealer.TABLE).games[0]
    made = [Decision(topics.SITE, (card,), 1) for card in ("Tents", "Wolves")]
    ours = here(corrected(box, *made))
    for game in (box, corrected(box, made[0]), corrected(box, *made)):
        theirs = arrivals_of(write_seed("Ours", game, ours.chance(1))[0]).games[1]
        assert add(ours, theirs, head=None) == []
        add(friend := here(theirs, head=STRANGER), game, Journal(1, story=Story(title="Dusk")))
        assert friend.story(1).title == "Dusk"
    with pytest.raises(Refusal, match="already has a different game 1"):
        add(ours, as_seed(box), head=None)


def test_a_world_of_other_rules_is_refused_unless_it_comes_in_an_export(here):
    box = from_new_box("Ours", Dealer.TABLE, "foundations").games[0]
    with pytest.raises(Refusal, match=r"is of .*, and at game 2 this campaign is of New Found"):
        add(here(box), as_seed(TWO), head=None)
    with pytest.raises(Refusal, match="That world is of New Foundations, and at game 1 this"):
        add(here(TWO), box, head=None)
    assert add(here(box), as_seed(THREE)) == []


def test_a_merged_copy_that_cannot_be_set_aside_does_not_fail_the_save(here):
    campaign = synced(here(ONE), ONE)
    (campaign.folder.path / "damaged").touch()
    campaign.rename("Renamed")
    assert campaign.unsaved == "" and campaign.conflicts[0].file.exists()


def test_answers_are_compared_by_the_secret_of_their_own_game():
    dealt_here = evolve(STRANGER, other_secrets=(OtherSecret(1, HEAD.secret),))
    ours, theirs = Journal(1, ANSWERS[:1]), Journal(1, ANSWERS[:2])
    for heads in ((dealt_here, HEAD), (HEAD, dealt_here)):
        assert journals.merged(ours, theirs, ONE, *heads)[0].decisions == theirs.decisions


def test_a_break_in_the_line_is_said_where_a_new_game_meets_its_neighbour(here):
    stray = Game(evolve(ONE.world, game=3, archive=(), deck=ONE.world.archive))
    for ours, theirs, said in (([TWO], stray, 1), ([stray], TWO, 1), ([TWO, stray], ONE, 0)):
        breaks = add(here(*ours), theirs)
        assert [each[:32] for each in breaks] == ["Game 3 cannot follow from game 2"] * said


@pytest.mark.parametrize("platform", ["linux", "win32"])
def test_dragged_files_are_read_as_each_system_quotes_them(monkeypatch, tmp_path, platform):
    monkeypatch.setattr(sources, "sys", SimpleNamespace(platform=platform))
    monkeypatch.chdir(tmp_path)
    for name, game in (("a b.txt", ONE), ("[c].txt", TWO)):
        (tmp_path / name).write_text(seed(game))
    (tmp_path / "[c] folder.txt").mkdir()

    def games(source):
        (found := Import()).read_source(source)
        return list(found.games)

    assert games('"a b.txt" [c]*') == games(" a b.txt\n[c].txt\n") == games("*.txt")[::-1] == [1, 2]
    with pytest.raises(Refusal, match='There is no file "a b'):
        games("a b.txt d.txt")
    with pytest.raises(Refusal) if platform == "win32" else nullcontext():
        assert games(r"a\ b.txt [c].txt") == [1, 2]


def test_an_export_adds_to_the_seeds_before_it():
    found = arrivals_of(seed(ONE), codec.dumps(export(TWO)))
    assert (list(found.games), found.games[2]) == ([1, 2], TWO)


def test_a_copy_that_is_refused_for_its_size_says_so(here):
    campaign = here(ONE)
    (copy := campaign.folder.path / "games/0001 2.json").touch()
    os.truncate(copy, MAX_INPUT + 1)
    (conflict,) = Campaign(campaign.folder).conflicts
    assert re.fullmatch(
        r"it can't be merged \(.* is too large: the limit is 30 MB\)", conflict.news
    )


def test_a_seed_ties_an_export_to_us_by_the_game_just_before_it(here):
    later = Game(evolve(FOUR.world, dealer=Dealer.TABLE))
    add(ours := here(ONE, later), as_seed(TWO), head=STRANGER)
    assert ours.numbers == [1, 2, 4]
