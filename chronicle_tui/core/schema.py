"""What storage must be told of a ruleset's own values."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Any, NamedTuple, TypeVar

from chronicle_tui.core import topics
from chronicle_tui.core.decisions import Topic
from chronicle_tui.core.events import Event, Oddity
from chronicle_tui.core.oath.cards import VISIONS, Cards, Catalogue, Kind
from chronicle_tui.core.oath.terms import Boards, Oath, Way
from chronicle_tui.core.topics import TwoVisions
from chronicle_tui.core.values import frozen

Faults = Iterator[tuple[str, str]]  # each a field, and what is wrong with it
Words = tuple[str, ...]
W = TypeVar("W", bound=str)


class Spelling(NamedTuple):
    read: Callable[[Words], Any]  # raises ValueError
    write: Callable[[Any], Words]


def one_word(read: Callable[[str], Any], write: Callable[[Any], str] = str) -> Spelling:
    def read_one(words: Words) -> Any:
        (word,) = words
        return read(word)

    return Spelling(read_one, lambda answer: (write(answer),))


def each_word(read: Callable[[str], Any], write: Callable[[Any], str] = str) -> Spelling:
    return Spelling(lambda words: tuple(map(read, words)), lambda items: tuple(map(write, items)))


def special(answer: object, spelled: Words, others: Spelling) -> Spelling:
    return Spelling(
        lambda words: answer if words == spelled else others.read(words),
        lambda given: spelled if given == answer else others.write(given),
    )


def nothing_else(word: str) -> None:
    raise ValueError(word)


def among(words: Iterable[W]) -> Callable[[str], W]:
    known = {str(word): word for word in words}

    def read(word: str) -> W:
        if word not in known:
            raise ValueError(word)
        return known[word]

    return read


def shared_spellings(boards: Boards, packs: Iterable[str]) -> dict[Topic, Spelling]:
    ways = one_word(lambda word: tuple(map(Way, word.split("+"))), "+".join)
    return {
        topics.WINNER: one_word(among(boards)),
        topics.WAYS: ways,
        topics.VISION: special(TwoVisions(), ("Two Visions at once",), one_word(among(VISIONS))),
        topics.PLAYERS: each_word(among(boards)),
        topics.CITIZENS: each_word(among(boards)),
        topics.OFFER: each_word(among(boards)),
        topics.OATH: one_word(Oath),
        topics.OATH_AT_END: special(None, ("unchanged",), one_word(Oath)),
        topics.CURRENT_OATH: one_word(Oath),
        topics.PACK_ADDED: one_word(among(packs)),
    }


@frozen
class Schema:
    catalogue: Catalogue
    types: tuple[type, ...]  # each stands in, in a save, for the shared class that it extends
    events: tuple[type[Event], ...]
    oddities: tuple[Oddity, ...]
    spellings: Mapping[Topic, Spelling]  # of each answer, as a list of strings
    checks: Mapping[type, Callable[[Any], Faults]]  # what must hold beyond the types
    sparse: tuple[type, ...] = ()  # these leave out whatever is at its default
    rare: tuple[tuple[type, str], ...] = ()  # as these do with one field
    old_remark: Callable[[bool, str], Event] | None = None  # reads a sentence of formats 1 and 2


def of_length(field: str, items: tuple[Any, ...], length: int) -> Faults:
    if len(items) != length:
        yield field, f"must have {length} items, not {len(items)}"


def of_kinds(catalogue: Catalogue, field: str, cards: Cards, *kinds: Kind) -> Faults:
    for index, card in enumerate(cards):
        if catalogue.kind[card] not in kinds:
            yield f"{field}[{index}]", f"must be a {' or '.join(kinds)}"
