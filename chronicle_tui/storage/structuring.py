"""Values to plain data and back, through cattrs. Spelling is forgiven; a wrong type never is."""

from collections.abc import Callable
from enum import StrEnum
from functools import cache
from typing import Any, get_args, get_origin

import attrs
from cattrs import Converter
from cattrs.errors import ForbiddenExtraKeysError, IterableValidationError, IterableValidationNote
from cattrs.gen import make_dict_structure_fn_from_attrs, make_dict_unstructure_fn

from chronicle_tui.core.decisions import Decision, Given
from chronicle_tui.core.game import Date, FinishedChronicle, Game, Story
from chronicle_tui.core.losses import Losses
from chronicle_tui.core.oath import names
from chronicle_tui.core.oath.cards import Card, Kind
from chronicle_tui.core.refusal import Refusal
from chronicle_tui.dates import read_date
from chronicle_tui.rulesets.base.cards import CATALOGUE, KIND
from chronicle_tui.rulesets.base.checklists.table import PlacedSite, Table
from chronicle_tui.rulesets.base.events import Event
from chronicle_tui.storage.changes import Change
from chronicle_tui.storage.invariants import CHECKS
from chronicle_tui.storage.kept import Kept
from chronicle_tui.storage.records import Bundle, Head, Journal, Move, Older
from chronicle_tui.storage.spelling import SPELLINGS, Words
from chronicle_tui.text import UNSAFE, quoted

Hook = Callable[[Any, Any], Any]
LONGEST_LIST = 5_000
MOST_KEPT = 100_000  # they never expire, and an export must still import
# These are many, and nobody edits them, so they leave out whatever is at its default.
SPARSE = (Change, Given, Losses, PlacedSite, Older, Table)
MAY_BE_LEFT_OUT: dict[type, tuple[str, ...]] = {
    Story: ("title", "written_of"),
    Head: ("other_secrets", "quick"),
    Bundle: ("kept",),
    Game: ("parked",),
    FinishedChronicle: ("lost",),
    Journal: ("drafts",),
    Move: ("take", "put", "at", "map"),
    **{cls: tuple(attrs.fields_dict(cls)) for cls in SPARSE},
}
EVENTS = {cls.__name__.lower(): cls for cls in get_args(Event)}
TOPICS = {topic.name.lower(): topic for topic in SPELLINGS}


class Fault(Exception):
    """A bad value, or a bad field in it. The value may be secret, so it is not shown."""

    def __init__(self, what: str, field: str = "") -> None:
        super().__init__(f".{field} {what}" if field else f" {what}")


def described(error: BaseException, _: type | None) -> str:
    """What follows the path in a message."""
    match error:
        case Fault():
            return str(error)
        case KeyError():
            return " is missing"
        case ForbiddenExtraKeysError():
            return f" has the unknown key {quoted(min(error.extra_fields))}"
    return " can't be read"


def folded(data: Any) -> dict[str, Any]:
    """Keys in any letter case, unless that would make two of them one."""
    if type(data) is not dict:
        raise Fault("must be a table of keys")
    lower = {key.strip().lower(): value for key, value in data.items()}
    return lower if len(lower) == len(data) else data


def _text(value: Any, _: Any = None) -> str:
    if type(value) is not str:
        raise Fault("must be text")
    if UNSAFE.search(value):
        raise Fault("has a control character")
    return value


def _plain(value: Any) -> str:
    return _text(value).strip().lower().replace("’", "'")


def _count(value: Any, _: Any) -> int:
    if type(value) is not int or not 0 <= value < 1_000_000:
        raise Fault("must be a whole number, from 0 up")
    return value


def _flag(value: Any, _: Any) -> bool:
    if type(value) is not bool:
        raise Fault("must be true or false")
    return value


@cache
def _spellings() -> dict[str, Card]:
    return {
        names.fold(n): c for n, c in names.spellings(CATALOGUE, tuple(Kind)).items() if c in KIND
    }


def _card(value: Any, _: Any) -> Card:
    if type(value) is str and value in KIND:
        return value
    text = _text(value).strip()
    card = text.title() if text.startswith("?") else _spellings().get(names.fold(text[:100]), "")
    if card not in KIND:
        raise Fault("is not the name of a card or site")
    return card


def _date(value: Any, _: Any) -> str:
    try:
        return read_date(_text(value))
    except Refusal as refusal:
        raise Fault(f"can't be read. {str(refusal).rstrip('.')}") from None


def _word(cls: type[StrEnum]) -> Hook:
    members = {member.lower(): member for member in cls}

    def hook(value: Any, _: Any) -> StrEnum:
        member = members.get(_plain(value))
        if member is None:
            legal = ", ".join(cls) if len(cls) < 8 else f"the words for a {cls.__name__.lower()}"
            raise Fault(f"must be one of {legal}")
        return member

    return hook


def _is_list(cls: Any) -> bool:
    return get_origin(cls) is tuple


def _list(cls: Any) -> Hook:
    """cattrs' own hook gathers every fault, which takes gigabytes for a large bad file."""
    item = get_args(cls)[0]
    read = converter.get_structure_hook(item)
    lone_name_is_clear = item == Card or (isinstance(item, type) and issubclass(item, StrEnum))

    longest = MOST_KEPT if item is Kept else LONGEST_LIST

    def hook(values: Any, _: Any) -> tuple[Any, ...]:
        if lone_name_is_clear and type(values) is str:
            values = [values]
        if type(values) is not list or len(values) > longest:
            raise Fault(f"must be a list, of {longest:,} items at most")
        items: list[Any] = []
        try:
            for value in values:
                items.append(read(value, item))
        except Exception as error:
            error.add_note(IterableValidationNote("The first bad item", len(items), item))
            raise IterableValidationError("A list", [error], cls) from None
        return tuple(items)

    return hook


def _record(cls: type) -> Hook:
    # Without their defaults, so that a deleted line can't pass for one.
    optional = MAY_BE_LEFT_OUT.get(cls, ())
    fields = [
        f if f.name in optional else f.evolve(default=attrs.NOTHING) for f in attrs.fields(cls)
    ]
    read: Hook = make_dict_structure_fn_from_attrs(fields, cls, converter)
    check, keys = CHECKS.get(cls), attrs.fields_dict(cls).keys()

    def hook(data: Any, _: Any) -> Any:
        value = read(data if type(data) is dict and data.keys() == keys else folded(data), cls)
        if check and (fault := next(check(value), None)):
            field, what = fault
            raise Fault(what, field)
        return value

    return hook


# cattrs' tagged union would compile code for every kind of event before the first is read.


def _event(data: Any, _: Any) -> Any:
    fields = dict(folded(data))
    kind = EVENTS.get(_plain(fields.pop("event", "")))
    if kind is None:
        raise Fault("is not a kind of event", "event")
    return converter.structure(fields, kind)


def _tagged(event: Event) -> dict[str, Any]:
    return {"event": type(event).__name__, **converter.unstructure(event)}


@attrs.frozen
class _SpelledDecision:
    topic: str
    values: Words
    slot: int
    house_rule: bool


def _decision(data: Any, _: Any) -> Decision:
    spelled = converter.structure(data, _SpelledDecision)
    topic = TOPICS.get(_plain(spelled.topic))
    if topic is None:
        raise Fault("must be one of the words for a topic", "topic")
    try:
        answer = SPELLINGS[topic].read(spelled.values)
    except ValueError:
        raise Fault(f"is not an answer for {topic}", "values") from None
    return Decision(topic, answer, spelled.slot, spelled.house_rule)


def _spelled(decision: Decision) -> dict[str, Any]:
    topic, values = decision.topic, SPELLINGS[decision.topic].write(decision.answer)
    return attrs.asdict(_SpelledDecision(topic.name, values, decision.slot, decision.house_rule))


converter = Converter(forbid_extra_keys=True)
converter.register_structure_hook(str, _text)
converter.register_structure_hook(int, _count)
converter.register_structure_hook(bool, _flag)
converter.register_structure_hook_func(lambda cls: cls == Card, _card)
converter.register_structure_hook_func(lambda cls: cls == Date, _date)
converter.register_structure_hook(Event, _event)
converter.register_unstructure_hook(Event, _tagged)
converter.register_structure_hook_factory(_is_list, _list)
converter.register_structure_hook_factory(attrs.has, _record)
converter.register_unstructure_hook_factory(
    SPARSE.__contains__,
    lambda cls: make_dict_unstructure_fn(cls, converter, _cattrs_omit_if_default=True),
)
converter.register_structure_hook_func(lambda cls: cls is Decision, _decision)
converter.register_unstructure_hook_func(lambda cls: cls is Decision, _spelled)
# Left to itself, cattrs would hand a StrEnum to the hook for str.
for _enum in StrEnum.__subclasses__():
    if _enum.__module__.startswith("chronicle_tui."):
        converter.register_structure_hook(_enum, _word(_enum))
