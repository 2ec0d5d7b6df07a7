"""Whatever a group takes back or changes, the moves bring its box to the record."""

import os

import pytest

from chronicle_tui.campaigns.session import owed_moves, undo_redo
from chronicle_tui.rulesets.foundations import RULESET, order
from chronicle_tui.rulesets.foundations.checklists import going_back
from tests.foundations.group import Evening

EVENINGS = int(os.environ.get("EVENINGS", 5))
# 7 names nothing, in 97 the Pastures meet a card that stands for another, and 204 undoes far.
TELLING = (7, 97, 204)


def change_of_mind(group):
    rng = group.rng
    group.go_on(
        rng.choice((*range(order.CITIZENSHIP, order.FINISHED), *[order.FINISHED] * 6)),
        rng.choice((None, None, 1, 3, 25)),
    )
    at_rest = group.finished and not owed_moves.leads(group.session)
    at_rest &= "setup" not in group.box.remembered
    if at_rest and rng.random() < 0.4:
        group.follow(RULESET.checklists.close_the_lid())
    elif at_rest and rng.random() < 0.5:
        group.set_up(rng.choice((4, 100)))
    if group.finished and rng.random() < 0.15:
        undo_redo.take_back_chronicle(group.session)
    elif rng.random() < 0.6:
        group.change(rng.choice(group.choices()))
    else:
        group.undo(rng.randint(1, 12))
        if rng.random() < 0.4:
            group.make_moves(rng.choice((0, 3, 1000)))
            group.redo()
    group.make_moves()


@pytest.mark.slow
@pytest.mark.usefixtures("remembering")
@pytest.mark.parametrize("seed", sorted({*range(EVENINGS), *TELLING}))
def test_the_box_ends_as_the_record_has_it(library, seed):
    group = Evening(seed, naming=(1, 1, 0.5, 0)[seed // 2 % 4])
    for _ in range((1, 2, 3, 0, 9)[seed % 5]):
        group.play_a_game()
    group.open(library, quick=bool(seed % 2))
    for _ in range(2):
        change_of_mind(group)
    group.restart()
    group.go_on()
    assert owed_moves.sentences(group.session) == []
    if "setup" in group.box.remembered:  # it was begun, and no change came in its way
        group.follow([going_back.clear_the_setup()])
    group.check(group.session.game.world)
