"""What each part of a journal or a Chronicle of format 2 is read as."""

import json
import re

import pytest

from chronicle_tui.core.decisions import Decision, Given
from chronicle_tui.core.events import AS_WORDED, RuleBent
from chronicle_tui.core.game import Game
from chronicle_tui.core.oath.losses import Losses
from chronicle_tui.core.oath.terms import Board, Oath, Suit
from chronicle_tui.core.refusal import Refusal
from chronicle_tui.rulesets.base import oddities, topics
from chronicle_tui.rulesets.base.checklists.table import Job
from chronicle_tui.rulesets.base.saves import old_warnings
from chronicle_tui.storage import codec
from chronicle_tui.storage.changes import Change
from chronicle_tui.storage.records import Journal, Move, Older
from tests.support.readers import GAMES, SAVE


def said(topic, *values, slot=0):
    return {"topic": topic, "values": values, "slot": slot, "house_rule": False}


WINNER, RED = said("the winner", "Red"), Decision(topics.WINNER, Board.RED)
OATH, DEVOTION = said("the new oath", "Devotion"), Decision(topics.OATH, Oath.DEVOTION)
AMENDED, PEOPLE = said("the new oath", "The People"), Decision(topics.OATH, Oath.PEOPLE)
SUIT, ORDER = said("the winner's suit", "Order"), Decision(topics.SUIT, Suit.ORDER)
FACEUP, FIRST_UP = said(topics.FACEUP.name, "1"), Decision(topics.FACEUP, (1,))
MIXED = said("rebuilding the deck", slot=1)
SWAPPED, RELICS = "cards swapped with the Archive", "the sites that lost their relics"


def read(*decisions, shouted=False, **more):
    old = {
        "format": 2,
        "game": 5,
        "decisions": decisions,
        "cursor": len(decisions),
        "remembered": [],
        "notes": [],
        "story": {"date": "", "note": "", "names": []},
        "ticked": None,
        "chore": None,
        "corrections": None,
    }
    text = json.dumps(old | more)
    for key in (*old, "topic", "values", "slot") if shouted else ():
        text = text.replace(f'"{key}":', f'" {key.upper()}":')
    return codec.loads(text, Journal)


def redo(game, decision, **fields):
    return Change(game, after=(Given(decision, **fields),))


@pytest.mark.parametrize("shouted", [False, True])
def test_answers_past_the_cursor_wait_for_redo_with_the_next_one_last(shouted):
    assert read(WINNER, OATH, SUIT, cursor=1, shouted=shouted) == Journal(
        5, (RED,), undone=(redo(5, ORDER), redo(5, DEVOTION))
    )


def test_undone_corrections_before_the_winner_belong_to_the_chronicle_before():
    between = redo(4, FIRST_UP, step=9, correction=True)
    assert read(FACEUP, WINNER, cursor=0).undone == (redo(5, RED), between)
    assert read(FACEUP, cursor=0).undone == (between,)
    assert read(WINNER, FACEUP, cursor=1).undone == (redo(5, FIRST_UP),)


def test_an_amended_oath_takes_the_place_of_the_first_and_if_undone_is_only_offered():
    assert read(WINNER, OATH, SUIT, OATH, AMENDED).decisions == (RED, PEOPLE, ORDER)
    assert read(WINNER, OATH, AMENDED, SUIT, cursor=2, remembered=[FACEUP]) == Journal(
        5, (RED, DEVOTION), remembered=(PEOPLE, FIRST_UP), undone=(redo(5, ORDER),)
    )


def test_the_players_that_were_remembered_are_seated():
    journal = read(remembered=[SUIT, said("who played", "Chancellor", "Red")])
    assert (journal.seated, journal.remembered) == ((Board.CHANCELLOR, Board.RED), (ORDER,))


def test_losses_are_gathered_from_every_answer_and_are_answers_no_more():
    journal = read(
        WINNER, said(RELICS, "3"), said(SWAPPED, "Order"), remembered=[said(RELICS, "3", "5", "12")]
    )
    assert journal == Journal(5, (RED,), lost=Losses(relics=(3, 5), suits=(Suit.ORDER,)))
    assert read(said(SWAPPED, *Suit)).lost == Losses(suits=tuple(Suit), dispossessed=True)


def test_a_deck_that_was_mixed_before_an_undo_stays_mixed():
    mixed = Older(done=(Job.MIXED, Job.VISIONS_ASIDE))
    assert read(WINNER, MIXED, cursor=1) == Journal(5, (RED,), older=mixed)
    assert read(WINNER, remembered=[MIXED]) == Journal(5, (RED,), older=mixed)
    assert read(WINNER, MIXED).older is None and read(remembered=[MIXED]).older is None
    assert read(WINNER, MIXED | {"slot": 0}).decisions == (RED, Decision(topics.REBUILD, ()))


@pytest.mark.parametrize(
    ("ticked", "chore", "older"),
    [
        (2, None, Older(ticked=2)),
        (0, {"title": "Setup", "ticked": 3, "moves": []}, Older(setup=3)),
        (None, {"title": "The lid", "ticked": 1, "moves": []}, Older(lid=1)),
        (
            2,
            {"title": "Mend", "ticked": 1, "moves": [{"text": "Go"}]},
            Older(ticked=2, moves=(Move("Go"),), moves_ticked=1),
        ),
    ],
)
def test_ticks_keep_their_list(ticked, chore, older):
    for move in chore["moves"] if chore else ():
        move["detail"] = ""
    assert read(ticked=ticked, chore=chore) == Journal(5, older=older)


def test_a_change_that_could_be_called_off_is_the_last_thing_done():
    def done(**back):
        return read(WINNER, chore={"title": "Setup", "ticked": 1, "way_back": back}).done

    assert done(decisions=[WINNER, OATH], cursor=1) == (Change(5, (Given(RED),), whole=True),)
    assert done(decisions=[WINNER], cursor=0) == done(decisions=[WINNER], cursor="1") == ()
    game = {"chronicle": {"decisions": [WINNER, MIXED]}, "corrections": {"decisions": [FACEUP]}}
    before = Given(RED), Given(FIRST_UP, 9, correction=True)
    assert done(game=game) == (Change(4, before, whole=True),)


def test_the_corrections_of_an_undone_game_wait():
    corrections = {"original": json.loads(SAVE)["world"], "decisions": [FACEUP]}
    waiting = read(game=GAMES[-1].number, corrections=corrections).waiting
    assert (waiting.original, waiting.decisions) == (GAMES[-1].world, (FIRST_UP,))


@pytest.mark.parametrize(
    "fault", [{"cursor": 2}, {"cursor": -1}, {"cursor": "1"}, {"game": "5"}, {"decisions": "a"}]
)
def test_a_journal_that_makes_no_sense_is_refused_and_not_guessed_at(fault):
    with pytest.raises(Refusal):
        read(WINNER, **fault)


def test_a_warning_that_was_saved_as_a_sentence_is_data_again():
    def is_named(oddity):
        return "{card}" in oddity.wording

    def warned(oddity):
        facts = [f"fact {n}" for n in range(3) if f"{{{n}}}" in oddity.wording]
        event = oddity(*facts, card="Wolves" if is_named(oddity) else None)
        return event, ("warning", oddity.wording.format(*facts, card="Wolves"))

    events, remarks = zip(
        *map(warned, oddities.ALL),
        (AS_WORDED("Nobody has said this."), (" Warning", "Nobody has said this.")),
        (RuleBent("Red", "No, though: why?"), ("note", "Red, though: No, though: why?")),
        strict=True,
    )
    old = json.loads(SAVE) | {"format": 2}
    del old["chronicle"]["lost"]
    old["chronicle"]["pages"][0]["events"] = [
        {"event": "Remark", "tone": tone, "text": text} for tone, text in remarks
    ]
    assert codec.loads(json.dumps(old), Game).chronicle.pages[0].events == events


def test_format_1_gains_the_keys_that_format_2_added():
    text = json.dumps(json.loads(SAVE) | {"format": 1})
    text = re.sub(r', "(tallied|expected|lost)": (true|null|{})', "", text)
    assert codec.loads(text.replace('"dealer"', '" Dealer"'), Game) == GAMES[-1]


def test_an_old_chronicles_losses_are_read_from_among_its_answers():
    old = json.loads(SAVE) | {"format": 2}
    del old["chronicle"]["lost"]
    old["chronicle"]["decisions"] = [WINNER, said(RELICS, "3")]
    done = codec.loads(json.dumps(old).replace('"pages"', '"Pages"'), Game).chronicle
    assert (done.decisions, done.lost) == ((RED,), Losses(relics=(3,)))


def test_a_warning_that_was_worded_otherwise_is_known_by_its_start_if_that_names_a_card():
    oddity = next(e for e in oddities.ALL if re.fullmatch(r"[^{]*{card}[^{]{31,}", e.wording))
    start, end = oddity.wording.split("{card}")
    assert old_warnings.remark(True, f"{start}Wolves{end[:30]}!") == oddity(card="Wolves")
    assert old_warnings.remark(True, f"{start}A card{end}") == oddity()
    assert old_warnings.remark(True, f"{start}Wolves{end[:29]}!").of is AS_WORDED
