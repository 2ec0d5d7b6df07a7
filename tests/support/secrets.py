"""Finding hidden names in text. What is public is worked out here, apart from the core's filter."""

import re

from chronicle_tui.rulesets.base.cards import DENIZENS, RELICS, SITES
from chronicle_tui.rulesets.base.events import EdificeBuilt, MapCleaned

# These are also plain words of the app, or are named by a rule.
COMMON = {"Map", "Keep", "Oracle", "Marriage", "Bandit Crown", "Cracked Horn", "Drowned City"}
COMMON |= {"Pilgrimage", "Ring of Devotion"}
SECRETS = {*DENIZENS, *RELICS, *SITES} - COMMON


def on_show(sites):
    return {name for site in sites if site.faceup for name in (site.name, *site.cards)}


def hidden_names(games):
    """Whatever never lay faceup on the map in these games."""
    public = set()
    for game in games:
        public |= on_show(game.world.map)
        for event in game.chronicle.events if game.chronicle else ():
            if isinstance(event, MapCleaned):
                public |= on_show(fate.site for fate in event.fates)
            elif isinstance(event, EdificeBuilt):
                public.add(event.denizen)
    return SECRETS - public


def leaks(text, hidden):
    longest_first = "|".join(map(re.escape, sorted(SECRETS, key=len, reverse=True)))
    # A long name may be cut short on screen, as in "Mountain G…".
    return sorted(set(re.findall(rf"\b(?:{longest_first})\b(?! ?\w*…)", text)) & hidden)


def snapshot(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}
