"""After step 8: everything else on the table goes into the box."""

from chronicle_tui.core.moves import Action
from chronicle_tui.core.oath.places import Spot


def close_the_lid() -> list[Action]:
    return [
        Action("Box the world deck, just as it is stacked", take=(Spot.WORLD_DECK,)),
        Action(
            "Box the Archive and the Dispossessed, each by itself",
            "Edifices that are not on the map belong in the Archive.",
            take=(Spot.STACKS, Spot.DISPOSSESSED),
        ),
        Action("Box the site deck, apart from the map's stack", take=(Spot.SITES,)),
        Action(
            "Box the two banners, the Oathkeeper title and the Reliquary",
            meanwhile="Everyone can help from here on.",
        ),
        Action(
            "Box the favor, the secrets, the dice and the markers",
            "Empty the banks and the boards.",
        ),
        Action(
            "Roll up the mat, and close the lid",
            "Look under the table first. Press p for a slip for the box, with the next setup.",
        ),
    ]
