"""Reading what is to be imported: seeds, links, files and exported campaigns."""

import glob
import os
import re
import shlex
import sys
from contextlib import suppress
from functools import cache
from itertools import takewhile
from pathlib import Path

from attrs import define, evolve, field

from chronicle_tui.campaigns.imports.json_texts import escaped_texts, likely_texts
from chronicle_tui.campaigns.starts import check_number
from chronicle_tui.core.game import Game, Imported, Unnumbered
from chronicle_tui.core.oath.terms import Oath
from chronicle_tui.core.refusal import Refusal
from chronicle_tui.core.ruleset import Seeds
from chronicle_tui.formats import export_strings
from chronicle_tui.rulesets import OF_EXPORT_STRINGS, WITH_SEEDS, named
from chronicle_tui.storage import codec
from chronicle_tui.storage.kept import Cause, Kept
from chronicle_tui.storage.records import Bundle, Head, Journal, Save, typed_in
from chronicle_tui.text import MAX_GAMES, decode, parse_json, quoted, read_bytes, typed_path

LONGEST_PATHS, LONGEST_PATTERN = 20_000, 500
DEEPEST = 3  # JSON inside a string of JSON
# Our exports hold old seeds, so one must be known for what it is even when it is cut short.
EXPORT_KEY = re.compile(r'"(?:ruleset"\s*:\s*"base"|suit_digits"\s*:|usual_players"\s*:)', re.I)
FORMAT_KEY = re.compile(r'\{\s*"format"\s*:', re.I)
FENCE = re.compile(r"\A(?:```|~~~)\w*|(?:```|~~~)\Z")
HEADLESS = "Some of the text looks like a seed that has lost its start, and was left out."
TWO_STRINGS = (
    "There are two export strings of New Foundations, and neither says which game it is. Import "
    "one, and then add the other to its campaign."
)
NOT_ALONE = "An export string of New Foundations is imported by itself, with no seed or export."
SECOND_EXPORT = (
    "Of a second export, only the new games are taken. To merge its stories and its unfinished "
    "Chronicle too, add it to the campaign by itself."
)


@define
class Import:
    """Everything read for one import."""

    games: dict[int, Game] = field(factory=dict)
    names: dict[int, str] = field(factory=dict)
    head: Head | None = None
    journals: tuple[Journal, ...] = ()
    kept: list[Kept] = field(factory=list)
    warnings: list[str] = field(factory=list)
    string: Unnumbered | None = None  # it is among the games once it has been numbered
    name: str = ""  # for a new campaign, in place of its own

    def read_source(self, source: str) -> None:
        """The path of a file or several, or else the text itself."""
        if paths := _files(source):
            for path in paths:
                self.read_data(read_bytes(path), f"{path}: ")
        elif _looks_like_a_path(source.strip()):
            raise Refusal(f"There is no file {quoted(source)}.")
        else:
            self.read_text(source)

    def read_data(self, data: bytes, origin: str = "") -> None:
        try:
            text = decode(data)
        except Refusal as refusal:
            raise Refusal(f"{origin}{refusal}") from None
        self.read_text(text, origin)

    def read_text(self, text: str, origin: str = "") -> None:
        try:
            if self._read(text):
                return
            if FORMAT_KEY.search(text):
                self._read_bundle(_around_json(text)[1])  # which says what is wrong with it
            else:
                export_strings.refuse_a_damaged_one(text)
                self._add_seeds(_readers()[0].read_seeds(text))  # and so does this
        except Refusal as refusal:
            raise Refusal(f"{origin}{refusal}") from None

    def _read(self, text: str, depth: int = 0) -> bool:
        """Returns whether the text held anything."""
        if EXPORT_KEY.search(text) or any(each.is_save(text) for each in _readers()):
            before, body, after = _around_json(text)
            if reader := next((each for each in _readers() if each.is_save(body)), None):
                self._add_seeds([reader.read_save(body)])
            else:
                self._read_bundle(body)
            self._search(f"{before}\n{after}")
            return True
        if depth == DEEPEST:
            inner, rest = list[str](), text
        elif (data := _as_json(text)) is not None:
            inner, rest = likely_texts(data, _is_likely), ""
        else:
            inner, rest = escaped_texts(text, _is_likely)
        found = [self._read(each, depth + 1) for each in inner]
        seeds = self._search(rest)
        found.append(self._read_strings(rest))
        if any(each.unread(rest, seeds) for each in _readers()) and HEADLESS not in self.warnings:
            self.warnings.append(HEADLESS)
        return any(found) or bool(seeds)

    def _search(self, text: str) -> list[Imported]:
        seeds = [seed for each in _readers() for seed in each.read_seeds(text, required=False)]
        self._add_seeds(seeds)
        return seeds

    def _read_strings(self, text: str) -> bool:
        found = export_strings.find(text)
        for plain in found:
            strings = named(OF_EXPORT_STRINGS).strings
            assert strings is not None
            if self.string not in (None, string := strings.read_string(*plain)):
                raise Refusal(TWO_STRINGS)
            self.string = string
        if self.string and self.games:
            raise Refusal(NOT_ALONE)
        return bool(found)

    def number_the_string(self, game: int, oath: Oath | None) -> None:
        """With what an export string lacks."""
        assert self.string is not None
        world = self.string.world
        check_number(game)
        if self.games:
            raise Refusal(NOT_ALONE)
        if not self.string.has_oath:
            if oath is None:
                raise Refusal(f"{export_strings.THIS} doesn't say its oath. Give it with --oath.")
            world = evolve(world, oath=oath)
        elif oath not in (None, world.oath):
            self.warnings.append(f"The string has its own oath, {world.oath}, which stands.")
        self.games[game], self.names[game] = Game(evolve(world, game=game)), ""
        self.warnings += self.string.warnings

    def _add_seeds(self, seeds: list[Imported]) -> None:
        for seed in seeds:
            if self._add(seed.game):
                self.names[seed.game.number] = seed.name
                self.warnings += (f"Game {seed.game.number}: {w}" for w in seed.warnings)

    def _read_bundle(self, text: str) -> None:
        try:
            data = codec.opened(text)
            if isinstance(games := data.get("games"), list) and len(games) > MAX_GAMES:
                raise Refusal(f"a campaign can have {MAX_GAMES:,} games at most")
            bundle = codec.structured(data, Bundle)
        except Refusal as fault:
            raise Refusal(f"This can't be read as an exported campaign: {fault}.") from None
        for game in bundle.games:
            self._add(game)
        self.kept += bundle.kept
        if self.head is None:
            self.head, self.journals = bundle.campaign, bundle.journals
            self.games |= {game.number: game for game in bundle.games}  # a seed holds less
        elif bundle.journals != self.journals or any(
            self.games[game.number] != game for game in bundle.games
        ):
            self.warnings.append(SECOND_EXPORT)
            saves: list[Save] = [game for game in bundle.games if game != self.games[game.number]]
            saves += (journal for journal in bundle.journals if journal not in self.journals)
            self.kept += (each for save in saves for each in typed_in(save, Cause.IMPORT))

    def _add(self, game: Game) -> bool:
        there = self.games.setdefault(game.number, game)
        if there.world != game.world:
            raise Refusal(
                f"There are two different worlds for game {game.number}. "
                "Leave one out, or import each as a campaign of its own."
            )
        if len(self.games) > MAX_GAMES:
            raise Refusal(f"A campaign can have {MAX_GAMES:,} games at most.")
        return there is game


@cache
def _readers() -> list[Seeds]:
    return [seeds for name in WITH_SEEDS if (seeds := named(name).seeds)]


def _is_likely(text: str) -> bool:
    return any(each.is_likely(text) for each in _readers()) or export_strings.seems_there(text)


def _around_json(text: str) -> tuple[str, str, str]:
    """A JSON object, between whatever fence or message it came in."""
    opening = re.search(r'\{\s*"', text)
    start = opening.start() if opening else 0
    end = text.rfind("}", start) + 1 or len(text)
    return text[:start], text[start:end], text[end:]


def _as_json(text: str) -> object:
    """None if it is not JSON."""
    try:
        return parse_json(FENCE.sub("", text.strip()), foreign=True)
    except Refusal:
        return None


def _files(source: str) -> list[Path]:
    """The files that a source names. Several that are dragged in at once share a line."""
    if len(source) > LONGEST_PATHS:
        return []
    spellings = [[source], source.strip().splitlines()]
    with suppress(ValueError):  # a quote is left open
        spellings.append(shlex.split(source, posix=sys.platform != "win32"))
    for names in spellings:
        found = list(takewhile(bool, map(_matching, names)))
        if found and len(found) == len(names):
            return [path for paths in found for path in paths]
    return []


def _matching(name: str) -> list[Path]:
    """Wildcards are expanded here, since the shells of Windows leave that to the program."""
    try:
        path = typed_path(name)
    except Refusal:
        return []
    if os.path.exists(path):  # noqa: PTH110 (a seed is too long for Path's)
        return [path]
    if len(name) > LONGEST_PATTERN:
        return []
    found = glob.glob(str(path).replace("[", "[[]"))  # noqa: PTH207 (Path's must be relative)
    return sorted(filter(Path.is_file, map(Path, found)))


def _looks_like_a_path(source: str) -> bool:
    file_name = re.fullmatch(r"[^\n]{1,300}\.[A-Za-z]{2,4}[\"']?", source)
    if not file_name or export_strings.seems_there(source):
        return False
    return not any(each.is_begun(source) for each in _readers())
