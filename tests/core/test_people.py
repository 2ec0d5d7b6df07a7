"""People and reigns, from the names in the stories."""

import random

import pytest

from chronicle_tui.core.oath.terms import Board
from chronicle_tui.history.people import people, reigns, wins_by_way
from chronicle_tui.history.timeline import endings, played
from chronicle_tui.history.wording import person_rows, reign_heading, reign_rows
from tests.support.campaigns import ledger, won

HELD = won("Chancellor", "stable regime", Chancellor="Ash", Red="Wren")
USURPED = won("Red", "usurper", Chancellor="Ash", Red="Wren")
SOLO = won("Red", "usurper", Chancellor="Clockwork Prince", Red="Wren")


@pytest.mark.parametrize(
    ("entries", "expected"),
    [
        (ledger(), [("The first reign", (), "FOUNDED", "NOT_YET")]),
        (
            ledger(HELD, HELD, USURPED),
            [
                ("The reign of Ash", (1, 2, 3), "FOUNDED", "DEFEATED"),
                ("The reign of Wren", (), "WON", "NOT_YET"),
            ],
        ),
        (
            ledger(won("Red"), won("Chancellor")),
            [
                ("The first reign", (1,), "FOUNDED", "DEFEATED"),
                ("The reign that Red won", (2,), "WON", "NOT_YET"),
            ],
        ),
        (
            ledger(USURPED, HELD),
            [
                ("The reign of Ash", (1,), "FOUNDED", "DEFEATED"),
                ("The second reign of Ash", (2,), "SEATED", "NOT_YET"),
            ],
        ),
        (
            ledger(HELD, won("Chancellor", Chancellor="Wren")),
            [
                ("The reign of Ash", (1,), "FOUNDED", "STEPPED_DOWN"),
                ("The reign of Wren", (2,), "SEATED", "NOT_YET"),
            ],
        ),
        (
            ledger(SOLO, won("Chancellor", Chancellor="Clockwork Prince")),
            [
                ("The reign of the Clockwork Prince", (1,), "FOUNDED", "DEFEATED"),
                ("The second reign of the Clockwork Prince", (2,), "SEATED", "NOT_YET"),
            ],
        ),
        (
            ledger(HELD, HELD, HELD, HELD, skip=[3]),
            [
                ("The reign of Ash", (1, 2), "FOUNDED", "UNKNOWN"),
                ("The second reign of Ash", (4,), "EARLIER", "NOT_YET"),
            ],
        ),
        (
            ledger(won("Red", Red="Wren"), won("Blue", Blue="Ash"), first=4),
            [
                ("The reign that Wren won", (4,), "WON", "DEFEATED"),
                ("The reign of Ash", (), "WON", "NOT_YET"),
            ],
        ),
        (
            ledger(won(None), won(None), won(None), first=4),
            [("Reigns unrecorded", (4, 5), "UNKNOWN", "NOT_YET")],
        ),
    ],
)
def test_reigns(entries, expected):
    found = [(reign_heading(r), r.games, r.began.name, r.ended.name) for r in reigns(entries)]
    assert found == expected


def test_a_persons_record_counts_the_game_before_the_first_on_record():
    entries = ledger(USURPED, won("Chancellor", Chancellor="Wren"), won("Blue"), first=4)
    wren, ash = people(entries)
    assert (ash.name, ash.games, ash.wins) == ("Ash", (3,), ())
    assert person_rows(wren) == [
        ("Games", "2 (games 3 and 4)"),
        ("Boards", "Red ×1, Chancellor ×1"),
        ("Wins", "2 (games 3 and 4)"),
        ("By way", "Usurper ×1, Way not recorded ×1"),
        ("Reigns", "games 4 and 5"),
    ]


def test_a_board_is_no_person_and_two_boards_are_one_game():
    assert people(ledger(won("Red"), won("Chancellor"))) == []
    (red,) = people(ledger(won("Red"), won("Blue", Blue="Red", White="Red")))
    assert (red.games, len(red.seats), [win.game for win in red.wins]) == ((2,), 2, [2])


@pytest.mark.parametrize("seed", range(60))
def test_every_game_is_in_one_reign_whatever_comes_later(seed):
    rng = random.Random(seed)
    boards = [Board.CHANCELLOR, Board.RED]
    outcomes = [
        won(
            rng.choice([*boards, None]), **{b: rng.choice("AB") for b in boards[rng.randrange(3) :]}
        )
        for _ in range(12)
    ]
    entries = ledger(*outcomes, first=rng.choice([1, 5]), skip=[rng.randrange(30)])
    line = reigns(entries)
    assert [each.entry for reign in line for each in reign.entries if each.entry] == entries
    assert sum(len(reign.games) for reign in line) == len(played(entries))
    assert wins_by_way(entries).total() == len(endings(entries))
    assert all(text for reign in line for _, text in reign_rows(reign))
    starts = [reign.entries[0].number for reign in line]
    for cut in range(1, len(entries)):
        early = [reign.entries[0].number for reign in reigns(entries[:cut])]
        assert early == [start for start in starts if start <= entries[cut - 1].number]
