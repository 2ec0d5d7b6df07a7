"""What shuffles have made final, once pieces have had to go back."""

from chronicle_tui.core.oath.terms import Numbers, Slots, Suit
from chronicle_tui.core.values import frozen


@frozen
class Losses:
    relics: Slots = ()  # sites that came back without theirs, by their slots as play ended
    suits: tuple[Suit, ...] = ()  # random cards of these went back to their stacks
    dispossessed: bool = False  # they have been dealt anew
    deck: bool = False  # random cards have left the world deck
    # These count how often something was put back, since what hands find next may differ.
    sites: Slots = ()  # new sites, by their slots
    steps: Numbers = ()  # the cards that these steps drew or counted
