"""Reading what is to be imported: seeds, links, files and exported campaigns."""

import os
import re
from pathlib import Path

from attrs import define, field

from chronicle_tui.core.pieces.terms import Refusal
from chronicle_tui.core.record.game import Game
from chronicle_tui.formats.seed_text import read_seeds
from chronicle_tui.storage import codec
from chronicle_tui.storage.records import Bundle, Head, Journal
from chronicle_tui.text import MAX_GAMES, quoted, read_file


@define
class Arrivals:
    """Everything read for one import."""

    games: dict[int, Game] = field(factory=dict)
    names: dict[int, str] = field(factory=dict)
    head: Head | None = None
    journals: tuple[Journal, ...] = ()
    warnings: list[str] = field(factory=list)

    def read_source(self, source: str) -> None:
        """A file's path, or else the text itself."""
        path = Path(os.path.expanduser(source.strip().strip("\"'")))  # noqa: PTH111
        if source.strip() and os.path.exists(path):  # noqa: PTH110 (a seed is too long for Path's)
            self.read_text(read_file(path), f"{path}: ")
        elif re.fullmatch(r"[^\n?]{1,200}\.[A-Za-z]{2,4}", source) and not source[0].isdigit():
            raise Refusal(f"There is no file {quoted(source)}.")
        else:
            self.read_text(source)

    def read_text(self, text: str, origin: str = "") -> None:
        try:
            if text.lstrip().startswith("{"):
                self._read_bundle(text)
                return
            for seed in read_seeds(text):
                if self._add(seed.game):
                    self.names[seed.game.number] = seed.name
                    self.warnings += (f"Game {seed.game.number}: {w}" for w in seed.warnings)
        except Refusal as refusal:
            raise Refusal(f"{origin}{refusal}") from None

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
        if self.head is None:
            self.head, self.journals = bundle.campaign, bundle.journals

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
