"""A campaign as a book: one page that needs no network, for a screen or for printing."""

from collections import Counter
from collections.abc import Sequence

from chronicle_tui.core.oath.cards import SOME_SITE
from chronicle_tui.core.oath.terms import Board, Oath
from chronicle_tui.history import wording
from chronicle_tui.history.book import charts, sprites
from chronicle_tui.history.book.contents import book
from chronicle_tui.history.book.sky import night_sky
from chronicle_tui.history.book.templating import render
from chronicle_tui.history.people import Person
from chronicle_tui.history.timeline import Entry, endings, played

COVER_SITES = 3


def html(name: str, entries: Sequence[Entry], spoilers: bool) -> str:
    whole = book(name, entries, spoilers)
    oldest = [life.card for life in whole.sites] + [SOME_SITE] * COVER_SITES
    return render(
        "book.html",
        book=whole,
        ornaments=[
            *map(sprites.figure, ("crowned", "wanderer")),
            *map(sprites.emblem, Oath),
            *map(sprites.land, oldest[:COVER_SITES]),
        ],
        cover_sites=oldest[:COVER_SITES],
        games_played=len(played(entries)),
        games_ended=len(endings(entries)),
        charts=charts,
        night_sky=night_sky(whole.sky),
        words=wording,
        usual_board=_usual_board,
        seat_looks=_seat_looks,
    )


def _usual_board(person: Person) -> Board:
    games = Counter(seat.board for seat in person.seats)
    return max(games, key=lambda board: (board is not Board.CHANCELLOR, games[board]))


def _seat_looks(person: Person) -> dict[int, str]:
    looks = {seat.game: seat.board.lower() for seat in person.seats}
    return looks | {win.game: f"{win.board.lower()} won" for win in person.wins}
