"""Step 6: the relics."""

from attrs import evolve

from chronicle_tui.core.english import listed, plural
from chronicle_tui.core.moves import Action, does
from chronicle_tui.core.oath.places import site_phrase
from chronicle_tui.core.oath.terms import Board
from chronicle_tui.rulesets.base import order
from chronicle_tui.rulesets.base.checklists import making_way
from chronicle_tui.rulesets.base.checklists.goal import Moves
from chronicle_tui.rulesets.base.checklists.sites import phrase
from chronicle_tui.rulesets.base.checklists.spots import RELIC_DECK
from chronicle_tui.rulesets.base.checklists.table import Job, Table
from chronicle_tui.rulesets.base.events import RelicsCleaned, RelicsDue
from chronicle_tui.words.labels import board_in_sentence

SHUFFLED_IN = "The losers' relics are shuffled into the relic deck for good."


def take_back(moves: Moves) -> None:
    if moves.goal.event(RelicsCleaned):
        return
    _take_off_top(moves, SHUFFLED_IN)
    if served := [site for site in moves.table.sites if site.topped_up]:
        back = Action(
            "Return the relics that you dealt to sites to the relic deck",
            f"Look at {listed(phrase(moves.table, site) for site in served)}.",
            take=tuple(site.at for site in served),
            put=RELIC_DECK,
            effect=lambda table: table.laying(*(evolve(s, topped_up=False) for s in served)),
            loss=SHUFFLED_IN,
        )
        moves.add(back)


def _take_off_top(moves: Moves, loss: str = "") -> None:
    off = Action(
        "Take the winner's and the Reliquary's relics back off the relic deck",
        take=RELIC_DECK,
        effect=lambda table: table.undoing(Job.RELICS_ON_TOP),
        loss=loss,
    )
    if moves.due(off):
        making_way.reach_relics(moves)
        moves.add(off)


def clean_up(moves: Moves) -> None:
    cleaned, winner = moves.goal.event(RelicsCleaned), moves.goal.winner or Board.CHANCELLOR
    if cleaned is None:
        return
    scepter = Action(
        "Put the Grand Scepter in the box by itself",
        "It doesn't matter who holds it.",
        short="Box the Grand Scepter",
        effect=does(Job.SCEPTER_BOXED),
        gist=("Relics: {}", "box the Scepter"),
    )
    moves.add(scepter, order.RELICS)
    _shuffle_in(moves, winner)
    for due in cleaned.sites:
        _top_up(moves, due)
    on_top = Action(
        "Shuffle the winner's relics with the Reliquary's",
        "Put them on top of the relic deck, and don't shuffle that again.",
        short="Winner's and Reliquary's go on top",
        put=RELIC_DECK,
        effect=does(Job.RELICS_ON_TOP),
        gist=("Put the winner's and Reliquary's relics, shuffled, on top", ""),
    )
    moves.add(on_top, order.RELICS)


def _shuffle_in(moves: Moves, winner: Board) -> None:
    def effect(table: Table) -> Table:
        return evolve(table, relics_without=winner)

    mistaken = moves.table.relics_without
    if mistaken is None:
        losers = Action(
            "Shuffle the losers' relics into the relic deck",
            "Any that were discarded in play go with them." if moves.goal.relics_discarded else "",
            short="Shuffle in the losers' relics",
            put=RELIC_DECK,
            effect=effect,
            gist=("Relics: {}", "shuffle the losers' into their deck"),
        )
        moves.add(losers, order.RELICS)
    elif mistaken is not winner:
        _take_off_top(moves)
        swap = Action(
            f"Give {board_in_sentence(winner)} back any of their relics that were shuffled in",
            "If one was dealt to a site, swap it for one from the relic deck. One player may look. "
            f"Then shuffle any relics that {board_in_sentence(mistaken)} held into the relic deck.",
            take=RELIC_DECK,
            effect=effect,
        )
        moves.add(swap)


def _top_up(moves: Moves, due: RelicsDue) -> None:
    site, where = moves.table.at(due.slot), site_phrase(due.slot, due.site)
    if site is None or site.topped_up:
        return
    making_way.reach_map(moves)
    if moves.table.has(Job.RELICS_ON_TOP):
        how = "Deal facedown from the bottom of the relic deck, since its top is spoken for."
    else:
        how = "Deal facedown from the relic deck. If it has enough already, leave it."
    count = plural(due.count, "relic") if due.count else "the relics printed on it"
    action = Action(
        f"Top up {where} to {count}",
        how,
        short=f"Top up {where}",
        take=RELIC_DECK,
        put=(due.slot,),
        effect=lambda table: table.laying(evolve(site, topped_up=True)),
        gist=("Top up each faceup site to the relics printed on it", ""),
    )
    moves.add(action, order.RELICS)
