"""What is lit on the table, and what is said of each site's fate."""

from enum import StrEnum

from attrs import evolve, frozen

from chronicle_tui.core.decisions import Decision
from chronicle_tui.core.moves import Action, Place
from chronicle_tui.core.oath.terms import Slots, Suit
from chronicle_tui.core.view import Preview
from chronicle_tui.rulesets.base import topics
from chronicle_tui.rulesets.base.answers import MapTold
from chronicle_tui.rulesets.base.events import Fate, Reason
from chronicle_tui.rulesets.base.scene import Scene
from chronicle_tui.rulesets.base.setup import Tokens
from chronicle_tui.ui.theme import FILL, LEAVES, STAYS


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
    fates: tuple[Fate, ...] = ()
    crowned: Slots = ()  # sites without warbands, which the Bandit Crown rules
    beasts_untold: bool = False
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


def fate_tags(fate: Fate, unless_beast: bool = False) -> tuple[tuple[str, ...], str]:
    """Its words, from the longest to the shortest, and its colour."""
    if fate.to is None and unless_beast:
        return ("stays if Beast", "Beast?"), FILL[Suit.BEAST]
    if fate.to is None:
        return ("leaves",), LEAVES
    short = "stays" if fate.to == fate.slot else f"to {fate.to}"
    where = short if fate.to == fate.slot else f"moves {short}"
    if fate.reason is Reason.FALLS_TO_RUIN:
        return (f"ruined, {where}", f"ruined, {short}", f"ruin {short}", "ruined"), FILL[
            Suit.HEARTH
        ]
    if fate.reason is Reason.TEMPLE:
        return (f"Temple, {where}", f"Temple, {short}", short), STAYS
    return (where, short), STAYS


def fates_of(
    foreseen: Preview, draft: Decision, lit: tuple[Place, ...] = ()
) -> tuple[Scene, Marks]:
    """The map as play ended, with what would become of each site."""
    scene, fates = foreseen.scene, foreseen.plan.fates if foreseen.plan else ()
    if fates and draft.topic in (topics.BUILD, topics.BUILD_SUIT):
        scene = evolve(scene, map=tuple(fate.site for fate in fates))  # with the new edifice
    crowned = draft.answer.empty if isinstance(draft.answer, MapTold) else ()
    return scene, Marks(lit, fates=fates, crowned=crowned, beasts_untold=foreseen.beasts_untold)
