"""The next game's setup, as far as the world and the number of players decide it."""

from chronicle_tui.core.oath.cards import Kind
from chronicle_tui.core.oath.places import Tokens
from chronicle_tui.core.oath.terms import REGIONS, Oath, Suit
from chronicle_tui.rulesets.base.cards import SITES, only
from chronicle_tui.rulesets.base.world import World

BANNERS = {Oath.DEVOTION: "the Darkest Secret", Oath.PEOPLE: "the People's Favor"}
PLAYER_COUNTS = range(2, 7)
ALL_FAVOR = 36
DEALT_AT_SETUP = 3  # to the discard piles, and again to each player
TOP_PILE, MIDDLE_PILE = 10, 15  # denizens in the world deck's upper piles


def bank_favor(players: int) -> int:
    return 4 if players >= 5 else 3


def favor_for_sites(players: int) -> int:
    """What the People's Favor, the banks, the Chancellor and the other players leave."""
    return ALL_FAVOR - 1 - len(Suit) * bank_favor(players) - 2 - (players - 1)


def purple_warbands(world: World) -> tuple[Tokens, ...]:
    capital = next((slot for slot in REGIONS["Cradle"] if world.site(slot).faceup), None)
    return tuple(
        Tokens(slot, warbands=2 if slot == capital else 1)
        for slot, site in world.sites()
        if slot == capital or (site.faceup and (site.denizens or site.edifice))
    )


def starting_tokens(world: World) -> tuple[Tokens, ...]:
    """The favor and secrets printed on the faceup sites whose names are known."""
    printed = ((slot, SITES.get(site.name)) for slot, site in world.sites() if site.faceup)
    return tuple(
        Tokens(slot, favor=facts.favor, secrets=facts.secrets)
        for slot, facts in printed
        if facts and (facts.favor or facts.secrets)
    )


def visions_can_be_dealt(world: World, players: int) -> bool:
    """Setup deals from the bottom, and reaches a Vision only if it gets through the bottom pile."""
    bottom_pile = len(only(Kind.DENIZEN, world.deck)) - TOP_PILE - MIDDLE_PILE
    return DEALT_AT_SETUP * (1 + players) > bottom_pile
