"""What shuffles have made final, once pieces have had to go back."""

from attrs import evolve, frozen

from chronicle_tui.core.oath.cards import SOME_DENIZEN
from chronicle_tui.core.oath.terms import Numbers, Slots, Suit
from chronicle_tui.rulesets.base.cards import SUIT, blanked, suit_only
from chronicle_tui.rulesets.base.world import World


@frozen
class Losses:
    relics: Slots = ()  # sites that came back without theirs, by their slots as play ended
    suits: tuple[Suit, ...] = ()  # random cards of these went back to the Archive
    dispossessed: bool = False  # a healing was put back, which deals them anew
    deck: bool = False  # random cards have left the world deck
    # These count how often something was put back, since what hands find next may differ.
    sites: Slots = ()  # new sites, by their slots
    steps: Numbers = ()  # the cards of steps 4, 5 and 8


def forgetting(world: World, lost: Losses) -> World:
    """The world as the game began, less what the record can no longer vouch for."""
    for slot in lost.relics:
        relics = world.site(slot).relics
        world = world.with_site(slot, evolve(world.site(slot), relics=()))
        world = evolve(world, relic_deck=(*world.relic_deck, *relics))
    suits = tuple(Suit) if lost.dispossessed else lost.suits
    archive = tuple(suit_only(card) if SUIT.get(card) in suits else card for card in world.archive)
    if not lost.dispossessed:
        return evolve(world, archive=archive)
    archive = blanked(archive) if SOME_DENIZEN in archive else archive
    return evolve(world, archive=archive, dispossessed=blanked(world.dispossessed))
