"""Bringing seeds and exported campaigns in."""

import os
import re
from pathlib import Path

from attrs import define, field

from chronicle_tui.campaigns.campaign import Campaign, new_head
from chronicle_tui.campaigns.session import Session
from chronicle_tui.core.pieces.terms import Refusal
from chronicle_tui.core.record.game import Game
from chronicle_tui.formats.seed_text import read_seeds
from chronicle_tui.formats.seed_writer import write_seed
from chronicle_tui.storage import codec
from chronicle_tui.storage.library import Library
from chronicle_tui.storage.records import Bundle, Head, Journal
from chronicle_tui.text import MAX_GAMES, quoted, read_file

WAY_OUT = "Import it as a campaign of its own, or fork this one from an earlier game."


@define
class Haul:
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

    def create(self, library: Library) -> Campaign:
        games = tuple(self.games[number] for number in sorted(self.games))
        if len(set(self.names.values())) > 1:
            self.warnings.append("The seeds have different chronicle names. The latest is used.")
        head = self.head or new_head(self.names[games[-1].number] or "Chronicle")
        journals = {journal.game: journal for journal in self.journals}
        campaign = Campaign(library.create(Bundle(head, games, tuple(journals.values()))))
        try:
            Session(campaign)
        except Refusal as refusal:
            library.destroy(campaign.folder)
            fault = str(refusal).partition(" is damaged: ")[2]
            raise Refusal(f"The export's unfinished Chronicle is damaged: {fault}") from None
        return campaign

    def add_to(self, campaign: Campaign) -> list[int]:
        """Returns the numbers of the games that were new."""
        new = [game for _, game in sorted(self.games.items()) if not _has(campaign, game)]
        latest = campaign.latest.number
        if new and new[-1].number > latest and campaign.journal(latest).cursor:
            self.warnings.append(f"The unfinished Chronicle of game {latest} is left behind.")
        if new:
            campaign.add(new)
        return [game.number for game in new]


def _has(campaign: Campaign, game: Game) -> bool:
    if game.number not in campaign.numbers:
        return False
    there = campaign.game(game.number)
    exported, _ = write_seed(campaign.name, there, campaign.chance(there.number))
    originals = [there.world, read_seeds(exported)[0].game.world]
    originals += [there.corrections.original] if there.corrections else []
    if game.world not in originals:
        raise Refusal(f"This campaign already has a different game {game.number}. {WAY_OUT}")
    return True
