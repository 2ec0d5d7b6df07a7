"""Step 6. Losers' relics are shuffled away, faceup sites are topped up, the winner's go on top."""

from collections.abc import Iterator

from attrs import evolve

from chronicle_tui.core.oath.cards import SOME_RELIC, Kind
from chronicle_tui.core.questions import Confirm, NameCards, Question
from chronicle_tui.core.ruleset import Step
from chronicle_tui.rulesets.base import topics
from chronicle_tui.rulesets.base.cards import BANDIT_CROWN, blanked
from chronicle_tui.rulesets.base.dealing import draw, restock
from chronicle_tui.rulesets.base.events import RelicsCleaned, RelicsDue
from chronicle_tui.rulesets.base.state import Pile, State
from chronicle_tui.rulesets.base.steps import facts


def questions(state: State) -> Iterator[Question]:
    if not state.world.table_deals:
        state = _with_crown(state)
        yield winners_relics(state)
        yield losers_relics(state)
        adders = set(state.world.catalogue.flagged("adds-relic"))
        for slot, site in state.world.sites():
            if site.faceup and (there := adders.intersection(site.cards)):
                hint = f"{min(there)} can bring a site another. Press 0 for a facedown one."
                yield evolve(facts.site_relics(state, slot), hint=hint)
    yield Confirm(topics.TOP_UP, "Clean up the relics.", default=None, acts=True)


def perform(state: State) -> State:
    state = _with_crown(state).pour(Pile.RELIC_DECK, Pile.LOSERS_RELICS)
    served = []
    # Ruling: if the deck runs out, sites are served in map order.
    for slot, site in state.world.sites():
        if site.faceup and site.relics_due != 0:
            lacking = max(0, (site.relics_due or 0) - len(site.relics))
            state, added = draw(state, Pile.RELIC_DECK, SOME_RELIC, lacking, "relics")
            state = state.add(Pile.SITE_RELICS, added, slot)
            served.append(RelicsDue(slot, site.name, site.relics_due, added))
    if state.world.table_deals:
        # Hands may have dealt any of them, to sites whose relics were taken in play.
        state = state.with_pile(Pile.RELIC_DECK, blanked(state.world.relic_deck))
    state = state.pour(Pile.RELIQUARY, Pile.WINNERS_RELICS)
    on_top = state.chance.shuffled("top relics", state.pile(Pile.RELIQUARY))
    below = state.chance.shuffled("relics", state.world.relic_deck)
    state = state.with_pile(Pile.RELIQUARY, ()).with_pile(Pile.RELIC_DECK, (*on_top, *below))
    return state.log(RelicsCleaned(tuple(served), on_top))


def _with_crown(state: State) -> State:
    """Step 3 was told who holds the Bandit Crown, so nobody has to name it again."""
    holder = state.picked(topics.CROWN)
    held = (*state.pile(Pile.WINNERS_RELICS), *state.pile(Pile.LOSERS_RELICS))
    if holder is None or BANDIT_CROWN in held:
        return state
    pile = Pile.WINNERS_RELICS if holder is state.winner else Pile.LOSERS_RELICS
    return restock(state, pile, (*state.pile(pile), BANDIT_CROWN))


def winners_relics(state: State) -> NameCards:
    prompt = "Which relics does the winner hold?"
    return facts.cards_in(state, topics.RELICS, Pile.WINNERS_RELICS, prompt, (Kind.RELIC,))


def losers_relics(state: State) -> NameCards:
    prompt, pile = "Which relics do the losers hold?", Pile.LOSERS_RELICS
    hint = "This tells which ones left the Reliquary and the sites."
    if state.world.catalogue.flagged("discards-relic"):  # ruling: these go with the losers'
        hint = f"Include any that were discarded in play. {hint}"
    return facts.cards_in(state, topics.LOSERS_RELICS, pile, prompt, (Kind.RELIC,), hint=hint)


def reliquary(state: State) -> NameCards:
    prompt, pile = "What is left in the Reliquary?", Pile.RELIQUARY
    return facts.cards_in(state, topics.RELIQUARY, pile, prompt, (Kind.RELIC,), hidden=True)


RULE = (
    "The Grand Scepter is boxed alone. The losers' relics are shuffled into the relic deck, "
    "which then fills each faceup site to its printed number. No site loses a relic.",
    "The relics of the winner and of the Reliquary are shuffled and go on top, so they stock "
    "the next Reliquary.",
    "Ruling: if the deck runs out, lower slots are served first.",
)
STEP = Step("Clean Up Relics", "Relics", RULE, questions, perform, hands="Map")
