"""Seating people, their names in the steps, and their pages."""

import pytest

from chronicle_tui.campaigns.campaign import Campaign
from chronicle_tui.campaigns.session import Session
from chronicle_tui.campaigns.stories import seats
from chronicle_tui.core.game import Player
from chronicle_tui.core.oath.terms import Board, Oath, Suit
from chronicle_tui.rulesets.base import topics
from chronicle_tui.rulesets.base.answers import MapTold, Ruler
from tests.support.driving import at_the_last_step, launched, new_campaign, played_to

SEATED = "s Wren ↓ Heron ↓↓↓ Otter ⏎"


def heron_about_to_win(library):
    """Heron wins as Usurper, and Otter kneels. One Enter finishes it."""
    session = Session(Campaign(new_campaign(library)))
    boards = (Board.CHANCELLOR, Board.RED, Board.YELLOW)
    seats.seat(session, 1, tuple(map(Player, boards, ("Wren", "Heron", "Otter"))))
    answers = {
        topics.WINNER: Board.RED,
        topics.OATH: Oath.PROTECTION,
        topics.WHOLE_MAP: MapTold((Ruler(1, Board.RED),)),
        topics.OFFER: (Board.YELLOW,),
        topics.SUIT: Suit.ORDER,
    }
    return played_to(session, 8, answers)


def fields(app):
    return {seat.board: seat.field.value for seat in app.screen.seats if seat.plays.value}


async def test_names_are_in_the_prompts_and_only_seated_boards_are_offered(library):
    async with launched(library, new_campaign(library)) as app:
        await app.type(f"{SEATED} ⏎ 3")
        assert [o.value for o in app.screen.answers.current.open] == ["Chancellor", "Red", "Yellow"]
        assert "Blue has no seat" in app.text
        await app.type("2⏎")
        assert app.prompt == "How did Heron (Red) win?"
        await app.type("⏎ 3⏎")
        assert app.screen.view.question.topic is topics.CITIZENS  # not who played, which is known
        await app.type("⏎ 1⏎ 5␣")
        assert [o.value for o in app.screen.answers.current.open] == ["Yellow"]
        assert app.prompt == "Flip Otter (Yellow) to Citizen"


async def test_setup_starts_from_last_time_with_the_winner_as_chancellor(library):
    folder = heron_about_to_win(library)
    async with launched(library, folder) as app:
        await app.type("⏎ ⏎ ␣")
        assert fields(app) == {"Chancellor": "Heron", "Red": "Wren", "Yellow": "Otter"}
        assert [seat.side for seat in app.screen.seats if seat.plays.value] == [
            "",
            "Exile",
            "Citizen",
        ]
        await app.type("↓↓ otter ↓↓⌫ ⏎")
        assert app.prompt.startswith("Deal the stack")
    campaign = Campaign(folder)
    assert [p.name for p in campaign.latest.previous.story.names] == ["Wren", "Heron", "Otter"]
    assert campaign.journal(2).story.name(Board.BLUE) == "Otter"
    assert campaign.seats(2) == (Board.CHANCELLOR, Board.RED, Board.BLUE)


async def test_the_end_of_the_game_offers_the_seats_and_one_key_skips_them(library):
    async with launched(library, heron_about_to_win(library)) as app:
        await app.type("⏎ ⏎ ⏎")
        assert fields(app)[Board.CHANCELLOR] == "Heron"
        await app.type("⎋")
        assert app.prompt == "Who won?" and not app.app.session.journal.story.names


async def test_the_clockwork_prince_is_seated_by_a_click_and_only_as_chancellor(library):
    async with launched(library, new_campaign(library)) as app:
        await app.type("s ↓ clock→ ⏎")
        assert "can only be the Chancellor" in app.text
        await app.click(app.screen.seats[1].plays)
        await app.click("Clockwork Prince" + " " * 3)
        await app.type("Wren ⏎")
        assert app.app.session.journal.story.names == (
            Player(Board.CHANCELLOR, "Clockwork Prince"),
            Player(Board.RED, "Wren"),
        )


@pytest.mark.slow
async def test_renaming_and_merging_change_every_game_and_the_written_words_if_asked(library):
    folder = heron_about_to_win(library)
    async with launched(library, folder) as app:
        await app.type("⏎ Otter ⎋ ⏎ s ↓↓↓↓ Oter ⏎ e")
        note = Campaign(folder).latest.previous.story.note
        await app.click("Oter")
        await app.type("r Otter ⏎ ⏎")
        assert [person.name for person in app.screen.people] == ["Heron", "Otter", "Wren"]
        await app.click("Otter ")
        await app.type("r Stoat ⏎ 1")
    campaign = Campaign(folder)
    for story in (campaign.latest.previous.story, campaign.journal(2).story):
        assert story.name(Board.YELLOW) == "Stoat"
    assert campaign.latest.previous.story.note == note.replace("Otter", "Stoat") != note


async def test_history_is_grouped_by_reigns_and_shows_who_ruled_what(library):
    async with launched(library, heron_about_to_win(library), size=(120, 40)) as app:
        await app.type("⏎ /h")
        rows = [" ".join(str(row.prompt).split()) for row in app.screen.list.options]
        assert rows == [
            "The reign of Heron",
            "2 yet to be played",
            "The reign of Wren",
            "1 Heron ● Red",
        ]
        ended, left = ([site.subject for site in mat.sites.values()] for mat in app.screen.mats)
        assert [look.ruler for look in ended] == [Board.RED, *[None] * 7]
        assert (ended[2].site.name, left[2].site.name) == ("Mountain", "?Site")
        assert [mat.plaque.subject.citizens for mat in app.screen.mats] == [(), (Board.YELLOW,)]


async def test_no_board_is_a_person_in_the_wins_chart(library):
    async with launched(library, at_the_last_step(library)) as app:
        await app.type("⏎ /c2")
        assert [bar.label for bar in app.screen.by_player.subject.bars] == ["? no name given"]


async def test_a_seat_that_is_added_after_the_boards_were_told_counts_as_having_played(library):
    async with launched(library, new_campaign(library)) as app:
        await app.type(f"{SEATED} ⏎ 2⏎ ⏎ 3⏎ /s ↓↓ Finch ⏎")
        assert app.app.session.state.players == ("Chancellor", "Red", "Blue", "Yellow")
