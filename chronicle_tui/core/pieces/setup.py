"""The next game's setup, as far as the Chronicle decides it."""

from collections.abc import Iterator

from chronicle_tui.core.pieces.cards import SITES, Card
from chronicle_tui.core.pieces.terms import REGIONS, Oath
from chronicle_tui.core.pieces.world import World

BANNERS = {Oath.DEVOTION: ["the Darkest Secret"], Oath.PEOPLE: ["the People's Favor"]}


def starting_tokens(world: World) -> Iterator[tuple[int, Card, int, int]]:
    """Slot, site, favor and secrets, for each faceup site that starts with any."""
    for slot, site in world.sites():
        facts = SITES.get(site.name)
        if site.faceup and facts and (facts.favor or facts.secrets):
            yield slot, site.name, facts.favor, facts.secrets


def chancellors_things(oath: Oath) -> list[str]:
    return ["the Grand Scepter", "the Oathkeeper title", *BANNERS.get(oath, [])]


def purple_warbands(world: World) -> dict[int, int]:
    capital = next((slot for slot in REGIONS["Cradle"] if world.site(slot).faceup), None)
    return {
        slot: 2 if slot == capital else 1
        for slot, site in world.sites()
        if slot == capital or (site.faceup and (site.denizens or site.edifice))
    }
