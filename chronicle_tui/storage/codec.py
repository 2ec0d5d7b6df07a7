"""Values to JSON and back, through cattrs. Spelling is forgiven; a wrong type never is."""

import json
from collections.abc import Callable
from enum import StrEnum
from functools import cache
from typing import Any, TypeVar, get_args, get_origin

import attrs
from cattrs import Converter

from chronicle_tui.core.engine.decisions import Decision
from chronicle_tui.core.engine.events import Event
from chronicle_tui.core.pieces import names
from chronicle_tui.core.pieces.cards import KIND, Card, Kind
from chronicle_tui.core.pieces.terms import Refusal
from chronicle_tui.core.record.game import Date, Story
from chronicle_tui.dates import read_date
from chronicle_tui.storage.invariants import CHECKS
from chronicle_tui.storage.migration import from_format_1
from chronicle_tui.storage.records import FORMAT, Journal
from chronicle_tui.storage.spelling import SPELLINGS, Words
from chronicle_tui.text import UNSAFE, parse_json, quoted

T = TypeVar("T")
Hook = Callable[[Any, Any], Any]
LONGEST_LIST = 5_000
MAY_BE_LEFT_OUT: dict[type, dict[str, Any]] = {Story: {"title": ""}, Journal: {"chore": None}}
EVENTS = {cls.__name__: cls for cls in get_args(Event)}
TOPICS = {topic.name.lower(): topic for topic in SPELLINGS}


class TooNew(Refusal):
    pass


class Fault(Exception):
    """A bad value. Its path is gathered on the way out. It may be secret, so it is not shown."""

    def __init__(self, what: str, path: str = "") -> None:
        self.what, self.path = what, path


def dumps(value: object, indent: int | None = 1, **preface: str) -> str:
    data = {"format": FORMAT, **preface, **converter.unstructure(value)}
    separators = (",", ": " if indent else ":")
    return json.dumps(data, ensure_ascii=False, indent=indent, separators=separators) + "\n"


def loads(text: str, cls: type[T]) -> T:
    return structured(opened(text), cls)


def opened(text: str) -> dict[str, Any]:
    """The contents of a save, once its format is known to be one that we read."""
    if not text.strip():
        raise Refusal("the file is empty")
    data = parse_json(text)
    data = _keys(data) if isinstance(data, dict) else {}
    version = data.pop("format", None)
    if type(version) is not int or version < 1:
        raise Refusal("format must be a version number, so this is not a Chronicle save")
    if version > FORMAT:
        raise TooNew(
            f"it was saved by a newer Chronicle (format {quoted(version)}); update the app"
        )
    data.pop("about", None)
    if version == 1:
        from_format_1(data)
    return data


def structured(data: Any, cls: type[T], path: str = "") -> T:
    try:
        return converter.structure(data, cls)
    except Fault as fault:
        raise Refusal(f"{(path + fault.path).lstrip('.') or 'it'} {fault.what}") from None


def _keys(data: dict[str, Any]) -> dict[str, Any]:
    """Keys in any letter case, unless that would make two of them one."""
    folded = {key.strip().lower(): value for key, value in data.items()}
    return folded if len(folded) == len(data) else data


def _text(value: Any, _: Any = None) -> str:
    if type(value) is not str:
        raise Fault("must be text")
    if UNSAFE.search(value):
        raise Fault("has a control character")
    return value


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
    return {names.fold(n): c for n, c in names.spellings(tuple(Kind)).items() if c in KIND}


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
        member = members.get(_text(value).strip().lower().replace("’", "'"))
        if member is None:
            legal = ", ".join(cls) if len(cls) < 8 else f"the words for a {cls.__name__.lower()}"
            raise Fault(f"must be one of {legal}")
        return member

    return hook


def _is_word(cls: Any) -> bool:
    return isinstance(cls, type) and issubclass(cls, StrEnum)


def _is_list(cls: Any) -> bool:
    return get_origin(cls) is tuple


def _list(cls: Any) -> Hook:
    item = get_args(cls)[0]
    read = converter.get_structure_hook(item)
    lone_name_is_clear = item == Card or _is_word(item)

    def hook(values: Any, _: Any) -> tuple[Any, ...]:
        if lone_name_is_clear and type(values) is str:
            values = [values]
        if type(values) is not list or len(values) > LONGEST_LIST:
            raise Fault(f"must be a list, of {LONGEST_LIST:,} items at most")
        items: list[Any] = []
        try:
            for value in values:
                items.append(read(value, item))
        except Fault as fault:
            raise Fault(fault.what, f"[{len(items)}]{fault.path}") from None
        return tuple(items)

    return hook


def _record(cls: type) -> Hook:
    """Unlike cattrs' own hook, this wants every key, so a deleted line can't pass for a default."""
    fields = {f.name: (f.type, converter.get_structure_hook(f.type)) for f in attrs.fields(cls)}
    check = CHECKS.get(cls)

    def hook(data: Any, _: Any) -> Any:
        if type(data) is not dict:
            raise Fault("must be a table of keys")
        if data.keys() != fields.keys():
            data = MAY_BE_LEFT_OUT.get(cls, {}) | _keys(data)
            for key in sorted(data.keys() - fields.keys()):
                raise Fault(f"has the unknown key {quoted(key)}")
            for key in sorted(fields.keys() - data.keys()):
                raise Fault("is missing", f".{key}")
        values = {}
        for key, (kind, read) in fields.items():
            try:
                values[key] = read(data[key], kind)
            except Fault as fault:
                raise Fault(fault.what, f".{key}{fault.path}") from None
        value = cls(**values)
        for field, what in check(value) if check else ():
            raise Fault(what, f".{field}")
        return value

    return hook


def _event(data: Any, _: Any) -> Any:
    data = _keys(data) if type(data) is dict else {}
    tag = _text(data.get("event", "")).strip().lower()
    cls = next((cls for name, cls in EVENTS.items() if name.lower() == tag), None)
    if cls is None:
        raise Fault("is not a kind of event", ".event")
    return converter.structure({k: v for k, v in data.items() if k != "event"}, cls)


@attrs.frozen
class _SpelledDecision:
    topic: str
    values: Words
    slot: int
    house_rule: bool


def _decision(data: Any, _: Any) -> Decision:
    spelled = converter.structure(data, _SpelledDecision)
    topic = TOPICS.get(spelled.topic.strip().lower().replace("’", "'"))
    if topic is None:
        raise Fault("must be one of the words for a topic", ".topic")
    try:
        answer = SPELLINGS[topic].read(spelled.values)
    except ValueError:
        raise Fault(f"is not an answer for {topic}", ".values") from None
    return Decision(topic, answer, spelled.slot, spelled.house_rule)


def _spelled(decision: Decision) -> dict[str, Any]:
    topic, values = decision.topic, SPELLINGS[decision.topic].write(decision.answer)
    return attrs.asdict(_SpelledDecision(topic.name, values, decision.slot, decision.house_rule))


converter = Converter()
converter.register_structure_hook(str, _text)
converter.register_structure_hook(int, _count)
converter.register_structure_hook(bool, _flag)
converter.register_structure_hook_func(lambda cls: cls == Card, _card)
converter.register_structure_hook_func(lambda cls: cls == Date, _date)
converter.register_structure_hook_func(lambda cls: cls == Event, _event)
converter.register_structure_hook_factory(_is_list, _list)
converter.register_structure_hook_factory(attrs.has, _record)
converter.register_structure_hook_func(lambda cls: cls is Decision, _decision)
converter.register_unstructure_hook_func(lambda cls: cls is Decision, _spelled)
# Left to itself, cattrs would hand a StrEnum to the hook for str.
for _enum in StrEnum.__subclasses__():
    if _enum.__module__.startswith("chronicle_tui."):
        converter.register_structure_hook(_enum, _word(_enum))
converter.register_unstructure_hook_func(
    lambda cls: cls == Event,
    lambda event: {"event": type(event).__name__, **converter.unstructure(event)},
)
