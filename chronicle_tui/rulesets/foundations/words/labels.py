"""Names for the things that only New Foundations has."""

from collections.abc import Iterable

from chronicle_tui.core.english import listed, plural, the
from chronicle_tui.core.oath.cards import Card, known
from chronicle_tui.core.oath.places import site_phrase
from chronicle_tui.core.oath.terms import Slots
from chronicle_tui.rulesets.foundations.cards import SIDES, Foundation, Goal
from chronicle_tui.rulesets.foundations.world import EndsBy, EraEnd, Map, Points, Reading

GOALS = {
    Goal.SITES: "most sites",
    Goal.SCEPTER: "Grand Scepter",
    Goal.FAVOR: "People's Favor",
    Goal.SECRET: "Darkest Secret",
    Goal.RELIC: "highest relic",
    Goal.SUIT: "most {suit}",
}


def goal_label(read: Reading) -> str:
    return GOALS[read.goal].format(suit=read.suit) if read.goal else ""


def reading_label(read: Reading) -> str:
    slots = plural(read.relics, "relic slot") if read.relics is not None else ""
    return f"{read.card}: {', '.join(filter(None, (goal_label(read), read.suit, slots)))}"


def era_end_label(end: EraEnd) -> str:
    return {
        EndsBy.SCORE: f"At {plural(end.at, 'point')}",
        EndsBy.GAMES: f"After {plural(end.at, 'game')}",
        EndsBy.DATE: "On a date",
    }[end.by]


def altered_label(altered: Iterable[Foundation]) -> str:
    return listed(f"{each} ({SIDES[each][1]})" for each in altered)


def points_label(points: Iterable[Points]) -> str:
    best_first = sorted(points, key=lambda each: -each.points)
    return ", ".join(f"{each.board} {each.points}" for each in best_first if each.points) or "none"


def sites_label(map: Map, slots: Slots) -> str:
    return listed((site_phrase(slot, map[slot - 1].name) for slot in slots), "no site")


def the_edifice(card: Card | None) -> str:
    return the(card) if card and known(card) else "an edifice"
