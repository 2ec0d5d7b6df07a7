"""Random campaigns, on a box of real cards that follows only the app's words."""

import pytest

from chronicle_tui.campaigns.campaign import Campaign
from chronicle_tui.storage.records import Bundle, Head
from tests.foundations.group import Group

PACK = ("denizen-deck",)
MET = ("takes over as", "Everyone is an Exile", "to be explored", "Sort the Disp", "era is over")


@pytest.mark.slow
@pytest.mark.parametrize(
    ("seed", "naming", "packs", "special"),
    [(1, 1, (), True), (2, 0.5, PACK, True), (3, 0, (), False)],
)
def test_thirty_games_keep_every_piece_and_are_saved_as_they_are(
    library, seed, naming, packs, special
):
    group = Group(seed, naming, packs, special)
    for _ in range(30):
        world = group.play_a_game().world
        assert len(world.kept) + len(world.atlas) == 24
        assert world.size + world.box.stacked + world.box.dispossessed == (255 if packs else 195)
        assert world.chancellor and world.chancellor not in world.citizens
    assert [words for words in MET if words not in group.heard] == []
    bundle = Bundle(Head("A", "a"), tuple(group.games))
    assert Campaign(library.create(bundle)).bundle().games == bundle.games
