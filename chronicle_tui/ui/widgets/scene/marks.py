"""What is lit on the table, and what is said of each site's fate."""

from enum import StrEnum

from chronicle_tui.art.colours import FILL
from chronicle_tui.core.moves import Action
from chronicle_tui.core.oath.places import Place, Tokens
from chronicle_tui.core.oath.sites import SiteFate
from chronicle_tui.core.oath.terms import Slots, Suit
from chronicle_tui.core.values import frozen
from chronicle_tui.ui.theme import LEAVES, STAYS


class Light(StrEnum):
    """The words are shown as a tag."""

    OFF = "off"
    ON = ""
    TAKE = "TAKE"
    PUT = "PUT"


@frozen
class Marks:
    lit: tuple[Place, ...] = ()
    take: tuple[Place, ...] = ()
    put: tuple[Place, ...] = ()
    fates: tuple[SiteFate, ...] = ()
    crowned: Slots = ()  # sites without warbands, which a card rules
    tokens: tuple[Tokens, ...] = ()

    @classmethod
    def of(cls, action: Action) -> "Marks":
        return cls(action.at, action.take, action.put)

    def light(self, place: Place) -> Light:
        if place in self.take:
            return Light.TAKE
        if place in self.put:
            return Light.PUT
        return Light.ON if place in self.lit else Light.OFF


def fate_tags(fate: SiteFate) -> tuple[tuple[str, ...], str]:
    """Its words, from the longest to the shortest, and its colour."""
    if fate.to is None and fate.unless:
        return (f"stays if {fate.unless}", f"{fate.unless}?"), FILL[fate.unless]
    if fate.to is None:
        return ("leaves",), LEAVES
    short = "stays" if fate.to == fate.slot else f"to {fate.to}"
    where = short if fate.to == fate.slot else f"moves {short}"
    if fate.ruined:
        tags = f"ruined, {where}", f"ruined, {short}", f"ruin {short}", "ruined"
        return tags, FILL[Suit.HEARTH]
    if fate.saved_by:
        saviour = fate.saved_by.split()[-1]
        return (f"{saviour}, {where}", f"{saviour}, {short}", short), STAYS
    return (where, short), STAYS
