"""The kinds of question that only the base game has: those about the whole map."""

from collections.abc import Sequence

from chronicle_tui.core.decisions import Decision
from chronicle_tui.core.oath.cards import Cards, Catalogue, Kind
from chronicle_tui.core.oath.terms import SLOTS, Boards
from chronicle_tui.core.questions import NameCards, Option, Question, check_once_each
from chronicle_tui.core.refusal import Refusal
from chronicle_tui.core.values import frozen
from chronicle_tui.rulesets.base import topics
from chronicle_tui.rulesets.base.answers import MapTold, Rulers
from chronicle_tui.rulesets.base.cards import CATALOGUE, only


@frozen
class MarkRulers(Question[Rulers]):
    among: Boards  # those whose sites matter

    def check(self, decision: Decision[Rulers]) -> tuple[Option, ...]:
        _check_slots([ruler.slot for ruler in decision.answer])
        return ()


@frozen
class FillMap(Question[MapTold]):
    among: Boards  # those whose warbands matter
    holders: Boards  # those whose Bandit Crown matters
    recorded: tuple[Cards, ...]  # what the record has at each site
    unnamed: bool
    may_skip: bool
    catalogue: Catalogue

    def about(self, slot: int, told: MapTold) -> NameCards:
        """The part of this question that is about one site's cards."""
        recorded = self.recorded[slot - 1]
        untold = only(Kind.EDIFICE, recorded) if told.skip_cards else recorded
        return site_cards(
            slot, "", dict(told.sites).get(slot, untold), self.unnamed, self.catalogue
        )

    def check(self, decision: Decision[MapTold]) -> tuple[Option, ...]:
        told = decision.answer
        _check_slots([*(ruler.slot for ruler in told.rulers), *told.empty])
        _check_slots([site.slot for site in told.sites])
        if told.skip_cards and not self.may_skip:
            raise Refusal("Here the app needs each site's cards.")
        for slot, cards in told.sites:
            self.about(slot, told).check(Decision(topics.SITE, cards, slot))
        check_once_each(CATALOGUE, [card for site in told.sites for card in site.cards])
        return ()


def site_cards(
    slot: int, prompt: str, cards: Cards, unnamed: bool, catalogue: Catalogue
) -> NameCards:
    kinds = (Kind.DENIZEN, Kind.EDIFICE, Kind.SITE)
    return NameCards(
        topics.SITE, prompt, catalogue, kinds, unnamed, most=12, default=cards, slot=slot
    )


def _check_slots(slots: Sequence[int]) -> None:
    if len(set(slots)) < len(slots) or not set(slots).issubset(SLOTS):
        raise Refusal("Each of the eight slots is told of once at most.")
