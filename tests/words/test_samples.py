"""The samples show the story off, and are legal worlds."""

import pytest

from chronicle_tui.campaigns.campaign import Campaign
from chronicle_tui.campaigns.demo import samples
from chronicle_tui.history import chronicler
from chronicle_tui.history.people import people, reigns
from chronicle_tui.history.previously import previously


@pytest.mark.parametrize("id_", ["the-long-reign", "the-kitchen-table"])
def test_a_sample_is_legal_peopled_and_says_that_it_is_generated(run, id_):
    folder = samples().find(id_)
    assert run("check", folder.path).err == ""
    entries, _ = Campaign(folder).timeline(spoilers=False)
    assert all(person.name.startswith("House ") for person in people(entries))
    assert max(len(reign.games) for reign in reigns(entries) if reign.name) >= 3
    assert {chapter.drafted for chapter in chronicler.chapters(entries).values()} == {True, False}
    assert "This sample is generated" in " ".join(previously(entries))
