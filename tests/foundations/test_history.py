"""The history of a campaign of New Foundations."""

from chronicle_tui.campaigns.demo import samples


def test_the_sample_is_sound(run):
    assert run("check", samples().find("the-turning-sky").path).err == ""
