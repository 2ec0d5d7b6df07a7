"""The gate's second half. A change that is not accepted may bring sites out of hiding, as another
end of the Atlas does. They and their cards stay unknown, or anyone could look and press Esc."""

import operator
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any, TypeVar, cast

import attrs
from attrs import evolve

from chronicle_tui.core import chronicle
from chronicle_tui.core.decisions import Decision
from chronicle_tui.core.oath.cards import SOME_SITE, Card, Catalogue, known
from chronicle_tui.core.oath.sites import Site
from chronicle_tui.core.questions import Question
from chronicle_tui.core.revising import Record
from chronicle_tui.core.state import State
from chronicle_tui.core.values import frozen

T = TypeVar("T")


@frozen
class Veil:
    catalogue: Catalogue
    hidden: frozenset[Card] = frozenset()
    typed: tuple[Decision, ...] = ()  # a name in one of these is no secret from whoever gave it

    @classmethod
    def between(cls, accepted: Record, changed: Record, typed: Sequence[Decision]) -> "Veil":
        start, secrecy = accepted.states[0].world, accepted.ruleset.secrecy
        catalogue = start.catalogue
        stored = (card for site in _within(start, Site) for card in site.cards)
        secret = {*catalogue.sites, *_both_sides(catalogue, stored)}
        hidden = secret & (_in_sight(changed) - _in_sight(accepted))
        earlier = (secrecy.hide_answer(e.decision, None) for e in accepted.given + accepted.parked)
        return cls(catalogue, frozenset(hidden), (*typed, *earlier))

    def at(self, state: State, *more: Decision) -> "Veil":
        """Only from where a name was given, or it would show where that site had lain before."""
        if not self.hidden:
            return self
        given = (each for each in self.typed if state.finished or each in state.decisions)
        names = _within(tuple(each.answer for each in (*given, *more)), str)
        return evolve(self, hidden=self.hidden - _both_sides(self.catalogue, names))

    def over(self, value: T) -> T:
        """Any value of the core, such as a scene, an event or a state."""
        return _rebuilt(value, self._unknown) if self.hidden else value

    def over_words(self, value: T) -> T:
        """For what is already in sentences."""
        names = "|".join(map(re.escape, sorted(self.hidden, key=len, reverse=True)))

        def unnamed(found: re.Match[str]) -> str:
            article = "A" if found[1] == "The " else "a"
            return f"{article} hidden {'site' if found[2] in self.catalogue.sites else 'card'}"

        def reworded(part: object) -> object:
            return re.sub(rf"\b([Tt]he )?({names})\b", unnamed, part) if type(part) is str else None

        return _rebuilt(value, reworded) if self.hidden else value

    def over_question(self, asked: Question, state: State) -> Question:
        """It is asked afresh, since its options and its default may follow from what is hidden."""
        if not self.hidden or (veiled := self.over(state)) is state:
            return asked
        veiled = chronicle.for_correcting(veiled)
        ruleset = state.ruleset
        for each in filter(None, (chronicle.ask(veiled), *ruleset.corrections(veiled))):
            if each.key == asked.key:
                theirs = chronicle.question_for(chronicle.for_correcting(state), asked.decision(()))
                told = asked.default != theirs.default  # an earlier answer is on offer
                return evolve(each, default=self.over(asked.default), unsure="") if told else each
        return self.over_words(self.over(asked))

    def _unknown(self, part: object) -> object:
        if isinstance(part, Site) and part.name in self.hidden:
            return type(part)(SOME_SITE, part.faceup)
        if isinstance(part, Site) and self.hidden.intersection(part.cards):
            cards = tuple(card for card in part.cards if card not in self.hidden)
            return type(part)(part.name, part.faceup, cards, part.relics)
        return self.catalogue.blank(part) if type(part) is str and part in self.hidden else None


def _in_sight(record: Record) -> set[Card]:
    """At any point of the Chronicle, or in the setup before or after it."""
    secrecy = record.ruleset.secrecy
    worlds = tuple(secrecy.hide_world(each.world) for each in (record.states[0], record.now))
    sites = (
        *_within(worlds, Site),
        *(site for state in record.states for site in state.world.map),
        *(site for page in record.now.pages for site in secrecy.in_sight(page)),
    )
    names = (name for site in sites if site.faceup for name in (site.name, *site.cards))
    return _both_sides(record.now.world.catalogue, names)


def _both_sides(catalogue: Catalogue, cards: Iterable[Card]) -> set[Card]:
    pieces = {catalogue.piece(card) for card in cards if known(card)}
    return pieces | {catalogue.ruin_of[each] for each in pieces if each in catalogue.ruin_of}


def _fields(value: Any) -> dict[str, Any]:
    if not attrs.has(type(value)) or isinstance(value, Catalogue):
        return {}
    return {each.alias: getattr(value, each.name) for each in attrs.fields(type(value))}


def _within(value: object, kind: type[T]) -> Iterator[T]:
    if isinstance(value, kind):
        yield value
        return
    for part in value if isinstance(value, tuple) else _fields(value).values():
        yield from _within(part, kind)


def _rebuilt(whole: T, replace: Callable[[object], object]) -> T:
    """`replace` gives None for what it leaves alone. Whatever is unchanged is the same object."""
    done: dict[int, Any] = {}  # a state's pages share most of their parts

    def once(value: Any) -> Any:
        if id(value) not in done:
            done[id(value)] = anew(value)
        return done[id(value)]

    def anew(value: Any) -> Any:
        if (other := replace(value)) is not None:
            return value if other == value else other
        if isinstance(value, tuple):
            parts = [*map(once, value)]
            same = all(map(operator.is_, parts, value))
            return value if same else getattr(value, "_make", tuple)(parts)
        changed = {n: new for n, old in _fields(value).items() if (new := once(old)) is not old}
        return evolve(value, **changed) if changed else value

    return cast(T, once(whole))
