"""Reading one seed, field by field."""

import re
from collections.abc import Sequence

from attrs import evolve, frozen

from chronicle_tui.core.mending.reconstruct import new_box
from chronicle_tui.core.pieces.audit import doubles, problems
from chronicle_tui.core.pieces.cards import DENIZENS, KIND, SOME_SITE, Cards, Kind, only
from chronicle_tui.core.pieces.chance import Chance
from chronicle_tui.core.pieces.piles import without
from chronicle_tui.core.pieces.terms import SLOTS, Board, Dealer, Refusal, boards
from chronicle_tui.core.pieces.world import Site, World
from chronicle_tui.core.record.game import Game, Outcome, Player, Seed, Story
from chronicle_tui.formats import seed_layout as layout
from chronicle_tui.text import UNSAFE, clean_name, quoted
from chronicle_tui.words.labels import CLOCKWORK_PRINCE

BREAK = r"[ \t]{0,40}\\?\n[\s>]{0,80}"  # with any indent or quoting of the next line
_BREAK = re.compile(BREAK)
_VERSIONS = "|".join(bytes(version).hex() for version in sorted(layout.VERSIONS))
SEED_HEAD = re.compile(f"(?:{_VERSIONS})0[0-9A-Fa-f]{{5}}")
CLOSERS = {'"': '"', "'": "'", "`": "`", "“": "”", "‘": "’", "«": "»", "(": ")", "<": ">", "|": "|"}


class SeedError(Refusal):
    pass


@frozen
class Imported:
    name: str
    game: Game
    warnings: tuple[str, ...]
    winner_name: str  # as the seed has it, even where the Clockwork Prince took its place


class Reader:
    def __init__(self, text: str, start: int, joints: Sequence[str] = ()) -> None:
        self.text, self.position = text, start
        self.closer = CLOSERS.get(text[start - 1 : start], "") if start else ""
        self.joints, self.joined = list(joints), False
        self.wrapped = False
        self.read: list[str] = []  # the seed itself, without what it was wrapped in
        self.winner_name = ""
        self.warnings: list[str] = []

    def seed(self) -> Imported:
        version = self._version()
        number = self._number("game number", 4)
        name = self._name()
        players, citizens = self._number("boards in the last game"), self._number("Citizens")
        oath = self._number("oath")
        if oath >= len(layout.OATHS):
            raise SeedError(f"The seed's oath is {oath:02X}, and only 00 to 03 exist.")
        if number == 0:
            raise SeedError("The seed's game number is 0, and games count from 1.")
        suit_digits = f"{self._number('suit digits', 6):06X}"
        sites = tuple(self._site(slot) for slot in SLOTS)
        deck = self._pile("world deck", Kind.DENIZEN, Kind.VISION)
        dispossessed = self._pile("Dispossessed", Kind.DENIZEN)
        relics = self._pile("relic deck", Kind.RELIC) if version >= layout.WITH_RELIC_DECK else ()
        if version < layout.WITH_PLAYERS:
            players = 0  # it held junk then
        outcome = self._trailer(players) if version >= layout.WITH_WINNER else self._end()
        world = World(
            number,
            Dealer.APP,
            layout.OATHS[oath],
            _citizens(citizens),
            sites,
            deck,
            (),
            dispossessed,
            relics[::-1],
        )
        text = "".join(self.read)
        if number == 1 and not (deck or dispossessed or relics):
            box = new_box(Dealer.APP, Chance(text, 1), sites)
            world = evolve(box, oath=world.oath, citizens=world.citizens)
            self.warnings.append("This seed is a template, so it was dealt as a new box.")
        else:
            world = evolve(world, archive=without(DENIZENS, world.everything))
        game = Game(
            world,
            outcome if number > 1 else Outcome(),
            seed=Seed(text, doubles(world)),
            usual_players=outcome.players,
            suit_digits=suit_digits,
        )
        return Imported(
            clean_name(name), game, (*self.warnings, *problems(world)), self.winner_name
        )

    def _version(self) -> layout.Version:
        version = tuple(self._number("version") for _ in range(3))
        if version not in layout.VERSIONS:
            fault = "newer than we know" if version > layout.NEWEST else "not one the mod reads"
            raise SeedError(f"The seed's version is {'.'.join(map(str, version))}, {fault}.")
        return version

    def _skip_break(self) -> bool:
        gap = _BREAK.match(self.text, self.position)
        if not gap or SEED_HEAD.match(self.text, gap.end()):
            return False
        self.position, self.wrapped = gap.end(), True
        return True

    def _number(self, field: str, digits: int = 2) -> int:
        found = ""
        for _ in range(digits):
            broke = self._skip_break()
            digit = self.text[self.position : self.position + 1]
            if not digit or digit not in "0123456789abcdefABCDEF":
                if broke or not digit.isalnum():
                    raise SeedError(f"The seed is cut short: it ends in its {field}.")
                raise SeedError(f"The seed has {quoted(digit)} in its {field}, which must be hex.")
            found += digit
            self.position += 1
        self.read.append(found.upper())
        return int(found, 16)

    def _line(self, units: int) -> str:
        """Up to so many units of text, to the end of the line."""
        line = self.text[self.position : self.position + units].partition("\n")[0]
        line = layout.first_units(line, units)
        self.position += len(line)
        return line

    def _keep(self, text: str) -> str:
        if UNSAFE.search(text):
            self.warnings.append("Control characters in a name were replaced.")
        self.read.append(UNSAFE.sub("\ufffd", text))
        return self.read[-1]

    def _name(self) -> str:
        length = self._number("chronicle name")
        if length == 0:
            raise SeedError("The seed's chronicle name is empty.")
        name = self._line(length)
        while layout.units(name) < length:
            if not self._skip_break():
                raise SeedError("The seed is cut short: it ends in its chronicle name.")
            self.joined = True
            name += self.joints.pop() if self.joints else ""
            name += self._line(length - layout.units(name))
        return self._keep(name)

    def _cards(self, field: str, count: int, kinds: tuple[Kind, ...]) -> Cards:
        cards = []
        for number in (self._number(field) for _ in range(count)):
            if number == layout.EMPTY:
                continue
            card = layout.CARD_OF.get(number)
            if card is None or (KIND[card] is Kind.RELIC) not in {k is Kind.RELIC for k in kinds}:
                raise SeedError(
                    f"The seed has {number:02X} in its {field}, which is no card for that place. "
                    "It may be cut short or mistyped there."
                )
            if KIND[card] in kinds:
                cards.append(card)
            else:
                self.warnings.append(f"A stray {KIND[card]} in the seed's {field} was left out.")
        return tuple(cards)

    def _pile(self, field: str, *kinds: Kind) -> Cards:
        return self._cards(field, self._number(field), kinds)

    def _site(self, slot: int) -> Site:
        field = f"map, at slot {slot}"
        number = self._number(field)
        faceup = number < layout.FACEDOWN
        name = layout.SITE_OF.get(number if faceup else number - layout.FACEDOWN)
        if name is None and number != layout.EMPTY:
            raise SeedError(f"The seed has {number:02X} in its {field}, which is no site.")
        cards = self._cards(field, layout.POSITIONS, (Kind.DENIZEN, Kind.EDIFICE, Kind.RELIC))
        relics = only(Kind.RELIC, cards)
        return Site(name or SOME_SITE, faceup, without(cards, relics), relics[::-1])

    def _end(self) -> Outcome:
        if self.text[self.position : self.position + 1].isalnum():
            self.warnings.append("Text after the seed's last field was ignored.")
        return Outcome()

    def _trailer(self, players: int) -> Outcome:
        citizens = _citizens(self._number("Citizens of the last game"))
        mask = self._number("last winner's board")
        if (name := clean_name(self._winners_name())) != layout.NO_NAME:
            self.winner_name = name
        winners = _boards(mask)
        winner = winners[0] if len(winners) == 1 else None
        names = {winner: self.winner_name} if winner and self.winner_name else {}
        if players & layout.SOLO or (mask == layout.SOLO and not names):
            if names.get(Board.CHANCELLOR, CLOCKWORK_PRINCE) != CLOCKWORK_PRINCE:
                self.warnings.append(
                    f"The Clockwork Prince won, though it is named {quoted(name)}."
                )
            names[Board.CHANCELLOR] = CLOCKWORK_PRINCE
        story = Story(names=tuple(Player(board, names[board]) for board in boards(names)))
        played = _boards(players)
        if played == (Board.CHANCELLOR,):
            played = ()  # that bit is always set, so alone it says nothing
        return Outcome(winner, players=played, citizens=citizens, story=story)

    def _winners_name(self) -> str:
        length = self._number("last winner's name")
        name = self._line(length)
        end = self.position
        # A short name ends with its line, unless the seed is wrapped and the next line fits.
        if (self.wrapped or not name) and layout.units(name) < length and self._skip_break():
            rest = self.text[self.position : self.position + length + 3].partition("\n")[0]
            for more in (rest.rstrip(), rest.rstrip().rstrip(self.closer)):
                for whole in (name + more, f"{name} {more}"):
                    if layout.units(whole) == length and not more.startswith("```"):
                        self.position += len(more)
                        return self._keep(whole)
        self.position = end
        if self.closer:
            name = self._inside_quotes(name)
        if layout.units(name) < length:
            name = name.rstrip()
            if not name:
                raise SeedError("The seed is cut short: it ends in its last winner's name.")
            self.warnings.append("The winner's name is shorter than its stated length.")
        return self._keep(name)

    def _inside_quotes(self, name: str) -> str:
        """A short name runs on past the quote that closes the seed, into whatever follows."""
        start = self.position - len(name)
        closed = self.text.startswith(self.closer, self.position)  # or the next in a list opens
        follows = r"\s*[,;]" if closed else r"(?!\w)"
        end = re.search(re.escape(self.closer) + follows, name)
        if end is None:
            return name
        self.position = start + end.start()
        return name[: end.start()]


def _boards(mask: int) -> tuple[Board, ...]:
    if mask & layout.SOLO:
        mask |= layout.BIT_OF[Board.CHANCELLOR]
    return tuple(board for board, bit in layout.BIT_OF.items() if mask & bit)


def _citizens(mask: int) -> tuple[Board, ...]:
    return tuple(board for board in _boards(mask) if board is not Board.CHANCELLOR)
