"""Saves to plain data and back, through cattrs. Each is read by the ruleset that it names."""

from collections.abc import Callable, Mapping
from enum import StrEnum
from functools import cache, cached_property, partial
from types import MappingProxyType
from typing import Any, get_args, get_origin

import attrs
from cattrs import Converter
from cattrs.errors import IterableValidationError, IterableValidationNote
from cattrs.gen import make_dict_structure_fn_from_attrs, make_dict_unstructure_fn, override

from chronicle_tui.core.decisions import Decision, Given
from chronicle_tui.core.events import AS_WORDED, Event, OathVowed, Oddity, RuleBent, Warned
from chronicle_tui.core.game import Date, FinishedChronicle, Game, Outcome, Recalled, Retired, Story
from chronicle_tui.core.oath import names
from chronicle_tui.core.oath.cards import VISIONS, Card, Kind
from chronicle_tui.core.oath.losses import Losses
from chronicle_tui.core.oath.sites import ABSENT
from chronicle_tui.core.oath.world import World
from chronicle_tui.core.schema import Faults, Schema, Words
from chronicle_tui.core.table import Job
from chronicle_tui.core.values import frozen
from chronicle_tui.rulesets import DEFAULT, RULESETS, named
from chronicle_tui.storage.changes import Change
from chronicle_tui.storage.invariants import CHECKS, NO_SUCH_RULESET
from chronicle_tui.storage.kept import Kept
from chronicle_tui.storage.records import Bundle, Head, Journal, Move, Older
from chronicle_tui.storage.values import (
    Fault,
    folded,
    read_count,
    read_day,
    read_flag,
    read_plain,
    read_text,
    read_word,
)

Hook = Callable[[Any, Any], Any]
Checks = Mapping[type, Callable[[Any], Faults]]
LONGEST_LIST = 5_000
MOST_KEPT = 100_000  # they never expire, and an export must still import
# These are many, and nobody edits them, so they leave out whatever is at its default.
SPARSE = (Change, Given, Losses, Older, Recalled)
RARE: dict[type, str] = {
    Story: "recalled",
    Outcome: "chancellor",
    Game: "retired",
}  # as these do with one field
WHEN_GIVEN: Any = override(omit_if_default=True)
SHARED_EVENTS = (OathVowed, Warned, RuleBent)
MAY_BE_LEFT_OUT: dict[type, tuple[str, ...]] = {
    Story: ("title", "written_of", "recalled"),
    Outcome: ("chancellor",),
    Head: ("other_secrets", "quick"),
    Bundle: ("kept",),
    Game: ("parked", "retired"),
    FinishedChronicle: ("lost",),
    Journal: ("drafts", "play"),
    Kept: ("pause_note",),
    Move: ("take", "put", "at", "map"),
    World: ("packs",),
}


def _is_list(cls: Any) -> bool:
    return get_origin(cls) is tuple


@frozen
class _OldRemark:
    tone: str
    text: str


@frozen
class _SpelledDecision:
    topic: str
    values: Words
    slot: int
    house_rule: bool


class _Converter(Converter):
    """For what every save has. A subclass knows more."""

    def __init__(
        self,
        checks: Checks = MappingProxyType({}),
        sparse: tuple[type, ...] = (),
        rare: tuple[tuple[type, str], ...] = (),
    ) -> None:
        super().__init__(forbid_extra_keys=True)
        self.checks, self.sparse = checks, (*SPARSE, *sparse)
        self.rare = RARE | dict(rare)
        self.register_structure_hook(str, read_text)
        self.register_structure_hook(int, read_count)
        self.register_structure_hook(bool, read_flag)
        self.register_structure_hook(StrEnum, read_word)
        self.register_structure_hook_func(lambda cls: cls == Card, self.card)
        self.register_structure_hook_func(lambda cls: cls == Date, read_day)
        self.register_structure_hook_factory(_is_list, lambda cls: self._list(cls))
        self.register_structure_hook_factory(attrs.has, lambda cls: self._record(cls))
        self.register_unstructure_hook_factory(
            self.sparse.__contains__,
            lambda cls: make_dict_unstructure_fn(cls, self, _cattrs_omit_if_default=True),
        )
        self.register_unstructure_hook_factory(
            self.rare.__contains__,
            lambda cls: make_dict_unstructure_fn(cls, self, **{self.rare[cls]: WHEN_GIVEN}),
        )

    def card(self, value: Any, _: Any) -> Card:
        if type(value) is not str or value not in VISIONS:
            raise Fault("is not the name of a card or site")
        return value

    def read_as(self, cls: Any, read: Callable[[Any], Any], write: Callable[[Any], Any]) -> None:
        """For just that class, and none of its subclasses."""
        self.register_structure_hook_func(lambda each: each is cls, lambda data, _: read(data))
        self.register_unstructure_hook_func(lambda each: each is cls, write)

    def _list(self, cls: Any) -> Hook:
        """cattrs' own hook gathers every fault, which takes gigabytes for a large bad file."""
        item = get_args(cls)[0]
        read = self.get_structure_hook(item)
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

    def _record(self, cls: type) -> Hook:
        keys = attrs.fields_dict(cls).keys()
        reader = cache(partial(self._reader, cls))  # most saves have few of the kinds that they may
        checks = [by[each] for by in (CHECKS, self.checks) for each in cls.__mro__ if each in by]

        def hook(data: Any, _: Any) -> Any:
            plain = type(data) is dict and data.keys() == keys
            value = reader()(data if plain else folded(data), cls)
            for check in checks:
                if fault := next(check(value), None):
                    field, what = fault
                    raise Fault(what, field)
            return value

        return hook

    def _reader(self, cls: type) -> Hook:
        # Without their defaults, so that a deleted line can't pass for one.
        optional = [key for each in cls.__mro__ for key in MAY_BE_LEFT_OUT.get(each, ())]
        optional += [self.rare[cls]] if cls in self.rare else []
        fields = [
            f if f.name in optional or cls in self.sparse else f.evolve(default=attrs.NOTHING)
            for f in attrs.fields(cls)
        ]
        return make_dict_structure_fn_from_attrs(fields, cls, self)


class _RulesetConverter(_Converter):
    """For the games, journals and kept answers of one ruleset."""

    def __init__(self, schema: Schema) -> None:
        super().__init__(schema.checks, schema.sparse, schema.rare)
        self.schema = schema
        self.events = {cls.__name__.lower(): cls for cls in (*SHARED_EVENTS, *schema.events)}
        self.topics = {topic.name.lower(): topic for topic in schema.spellings}
        self.oddities = {each.name.lower(): each for each in (AS_WORDED, *schema.oddities)}
        for own in schema.types:
            if issubclass(own, StrEnum):
                self.register_structure_hook(Job, partial(_word_of, own))
            else:
                self.read_as(own.__base__, partial(self.structure, cl=own), self.unstructure)
        self.read_as(Retired, _read_retired, lambda retired: _write_by_ruleset(retired.game))
        self.read_as(Event, self._event, self._tagged)
        self.read_as(Oddity, self._oddity, lambda oddity: oddity.name)
        self.read_as(Decision, self._decision, self._spelled)

    @cached_property
    def _names(self) -> dict[str, Card]:
        catalogue = self.schema.catalogue
        spelt = names.spellings(catalogue.having(tuple(catalogue.packs)), tuple(Kind))
        return {names.fold(name): card for name, card in spelt.items()}

    def card(self, value: Any, _: Any) -> Card:
        cards = self.schema.catalogue.kind
        if type(value) is str and (value in cards or value == ABSENT):
            return value
        text = read_text(value).strip()
        card = text.title() if text.startswith("?") else self._names.get(names.fold(text[:100]), "")
        if card not in cards:
            raise Fault("is not the name of a card or site")
        return card

    # cattrs' tagged union would compile code for every kind of event before the first is read.
    def _event(self, data: Any) -> Any:
        fields = dict(folded(data))
        name = read_plain(fields.pop("event", ""))
        if name == "remark" and self.schema.old_remark:
            old = self.structure(fields, _OldRemark)
            return self.schema.old_remark(read_plain(old.tone) == "warning", old.text)
        if name not in self.events:
            raise Fault("is not a kind of event", "event")
        return self.structure(fields, self.events[name])

    def _tagged(self, event: Event) -> dict[str, Any]:
        return {"event": type(event).__name__, **self.unstructure(event)}

    def _oddity(self, name: Any) -> Oddity:
        if read_plain(name) not in self.oddities:
            raise Fault("must be one of the words for a warning")
        return self.oddities[read_plain(name)]

    def _decision(self, data: Any) -> Decision:
        spelled = self.structure(data, _SpelledDecision)
        topic = self.topics.get(read_plain(spelled.topic))
        if topic is None:
            raise Fault("must be one of the words for a topic", "topic")
        try:
            answer = self.schema.spellings[topic].read(spelled.values)
        except ValueError:
            raise Fault(f"is not an answer for {topic}", "values") from None
        return Decision(topic, answer, spelled.slot, spelled.house_rule)

    def _spelled(self, decision: Decision) -> dict[str, Any]:
        topic = decision.topic
        values = self.schema.spellings[topic].write(decision.answer)
        return attrs.asdict(
            _SpelledDecision(topic.name, values, decision.slot, decision.house_rule)
        )


def _word_of(cls: type[StrEnum], word: Any, _: Any) -> StrEnum:
    return read_word(word, cls)


@cache
def _converter_of(ruleset: str) -> _RulesetConverter:
    if ruleset not in RULESETS:
        raise Fault(NO_SUCH_RULESET, "ruleset")
    return _RulesetConverter(named(ruleset).schema)


def _read_by_ruleset(cls: type, data: Any) -> Any:
    fields = dict(folded(data))
    ruleset = read_plain(fields.pop("ruleset", DEFAULT))
    # A game's is that of its world.
    return _converter_of(ruleset).structure(
        fields if cls is Game else fields | {"ruleset": ruleset}, cls
    )


def _read_retired(data: Any) -> Retired:
    return Retired(_read_by_ruleset(Game, data))


def _write_by_ruleset(save: Game | Journal | Kept) -> dict[str, Any]:
    ruleset = str(save.ruleset)
    return {"ruleset": ruleset, **_converter_of(ruleset).unstructure(save)}


converter = _Converter()
for _save in (Game, Journal, Kept):
    converter.read_as(_save, partial(_read_by_ruleset, _save), _write_by_ruleset)
