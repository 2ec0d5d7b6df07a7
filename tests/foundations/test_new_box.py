"""A base campaign that goes on with New Foundations."""

import pytest

from chronicle_tui.campaigns import exports, new_box
from chronicle_tui.campaigns.campaign import Campaign
from chronicle_tui.campaigns.checks import check
from chronicle_tui.campaigns.session import Session, undo_redo
from chronicle_tui.core import chronicle
from chronicle_tui.core.refusal import Refusal
from chronicle_tui.history.chronicler import chapters
from chronicle_tui.storage.folder import Folder
from chronicle_tui.storage.location import samples_folder
from tests.foundations.table import FIRST_GAME
from tests.support.driving import launched


@pytest.fixture
def folder(library):
    return library.create(Campaign(Folder(samples_folder() / "the-long-reign")).bundle())


def told(campaign):
    return chapters(campaign.timeline(spoilers=False)[0])


def go_on_and_play(folder):
    session = Session(Campaign.to_change(folder))
    new_box.take_up(session, "foundations")
    number = session.number
    while session.number == number:
        asked = chronicle.ask(session.state)
        session.decide(asked.decision(FIRST_GAME.get(asked.topic, asked.default)))
    return session


@pytest.mark.slow
def test_the_numbering_and_the_book_continue(folder):
    before = Campaign(folder)
    number, old = before.numbers[-1], told(before)
    go_on_and_play(folder)
    after = Campaign(Folder(folder.path))
    assert (after.latest.number, after.latest.ruleset.name) == (number + 1, "foundations")
    assert [told(after)[n] for n in range(1, number)] == [old[n] for n in range(1, number)]
    assert not check(folder).damage and not check(folder).counts
    for form in ("html", "markdown"):
        assert "Towering Rampart" in exports.export(after, form)[0]


def test_a_switch_can_be_taken_back_until_a_game_is_played(folder):
    session = Session(Campaign.to_change(folder))
    before = session.game
    new_box.take_up(session, "foundations")
    assert new_box.is_the_last_thing_done(session)
    new_box.give_up(session)
    assert Campaign(Folder(folder.path)).latest == before
    undo_redo.take_back_chronicle(session)
    assert Session(Campaign(Folder(folder.path))).number == before.number - 1


def test_undo_never_crosses_the_switch(folder):
    session = go_on_and_play(folder)
    undo_redo.take_back_chronicle(session)
    with pytest.raises(Refusal, match="Undo stops where New Foundations began"):
        new_box.is_the_last_thing_done(session)
    undo_redo.redo_chronicle(session)
    assert session.game.chronicle


def test_it_is_refused_twice_over(folder):
    with pytest.raises(Refusal, match="New Foundations already"):
        new_box.take_up(go_on_and_play(folder), "foundations")


async def test_the_app_offers_it_and_shows_the_history_across_it(library, folder):
    async with launched(library, folder) as app:
        await app.type("b 8 ⏎")
        assert app.app.session.ruleset.name == "foundations"
        await app.press("h", "r")
        assert "Step 1 of 8" in app.text
        await app.press("escape", "escape", "ctrl+z")
        assert "Took back the new box" in app.words


@pytest.mark.slow
def test_the_book_tells_of_the_new_box_and_keeps_the_two_boxes_cards_apart(library):
    folder = library.create(Campaign(Folder(samples_folder() / "the-kitchen-table")).bundle())
    book = exports.export(go_on_and_play(folder).campaign, "markdown")[0]
    assert book.count("**A new box:**") == 1
    assert "**Game 5:** still on the map when a new box was begun." in book
    assert "Game 5:** the Broken Forge was cleared" not in book
    assert "**The Tribunal:** On the map in game 5.\n" in book
