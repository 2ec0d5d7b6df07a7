"""The spots by the base game's names, each as an action takes its places."""

from chronicle_tui.core.oath.places import Spot

DECK, ARCHIVE, DISPOSSESSED = (Spot.WORLD_DECK,), (Spot.STACKS,), (Spot.DISPOSSESSED,)
RELIC_DECK, SITE_DECK, GOAL, BOARDS = (Spot.RELICS,), (Spot.SITES,), (Spot.GOAL,), (Spot.BOARDS,)
