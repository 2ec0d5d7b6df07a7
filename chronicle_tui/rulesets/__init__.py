"""The registry of rulesets and packs. A ruleset is imported only when it is asked for."""

from importlib import import_module

from chronicle_tui.core.ruleset import Ruleset

# By the name that commands and saves give each, which is also that of its folder or file.
RULESETS = {"base": "the base game", "foundations": "New Foundations"}
PACKS = {"denizen-deck": "the Denizen Deck"}

DEFAULT = "base"  # of a new campaign, and of a save that names none
# So that an import loads only the ruleset that it needs.
WITH_SEEDS, OF_EXPORT_STRINGS = ("base",), "foundations"


def named(name: str) -> Ruleset:
    ruleset: Ruleset = import_module(f"{__name__}.{name}").RULESET
    return ruleset
