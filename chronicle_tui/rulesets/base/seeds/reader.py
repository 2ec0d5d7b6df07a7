"""Reading one seed, field by field."""

import re
import unicodedata
from collections.abc import Sequence
from string import punctuation

from attrs import evolve

from chronicle_tui.core.chance import Chance
from chronicle_tui.core.game import Game, Imported, Outcome, Player, Seed, Story
from chronicle_tui.core.oath.cards import SOME_SITE, Cards, Kind
from chronicle_tui.core.oath.piles import without
from chronicle_tui.core.oath.terms import CLOCKWORK_PRINCE, SLOTS, Board, Dealer, boards
from chronicle_tui.core.refusal import Refusal
from chronicle_tui.rulesets.base.audit import doubles, problems
from chronicle_tui.rulesets.base.box import new_box
from chronicle_tui.rulesets.base.cards import DENIZENS, KIND, only
from chronicle_tui.rulesets.base.seeds import layout as layout
from chronicle_tui.rulesets.base.world import Site, World
from chronicle_tui.text import UNSAFE, clean_name, quoted

BREAK = r"[ \t]{0,40}\\?\n[\s>]{0,80}"  # with any indent or quoting of the next line
_BREAK = re.compile(BREAK)
_VERSIONS = "|".join(bytes(version).hex() for version in sorted(layout.VERSIONS))
SEED_HEAD = re.compile(f"(?:{_VERSIONS})0[0-9A-Fa-f]{{5}}")
TEMPLATE = "This seed is a template, so it was dealt as a new box."
_LINE_END = re.compile(r"[ \t]*\\?\Z")
CLOSERS = {'"': '"', "'": "'", "`": "`", "“": "”", "‘": "’", "«": "»", "(": ")", "<": ">", "|": "|"}


class SeedError(Refusal):
    pass


def imported(name: str, listed: World, text: str, warnings: Sequence[str] = ()) -> Imported:
    """The game of a world whose Archive is whatever is not listed. `text` is its seed, if any."""
    if listed.game == 1 and not (listed.deck or listed.dispossessed or listed.relic_deck):
        box = new_box(Dealer.APP, Chance(text or name, 1), first_map=listed.map)
        world = evolve(box, oath=listed.oath, citizens=listed.citizens)
        warnings = (*warnings, TEMPLATE)
    else:
        world = evolve(listed, archive=without(DENIZENS, listed.everything))
    game = Game(world, seed=Seed(text, doubles(world)))
    return Imported(clean_name(name), game, (*warnings, *problems(world)), "")


class Reader:
    def __init__(self, text: str, start: int, joints: Sequence[str] = ()) -> None:
        self.text, self.position = text, start
        self.closer = CLOSERS.get(text[start - 1 : start], "") if start else ""
        self.joints, self.joined = list(joints), False
        self.wrapped = False
        self.read: list[str] = []  # the seed itself, without what it was wrapped in
        self.winner_name, self.name_is_short = "", False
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
        if not layout.sound_digits(suit_digits):
            self.warnings.append(
                f"The mod refuses this seed's suit digits, {suit_digits}. They mean nothing, and "
                f"the next seed will have {layout.NEW_SUIT_DIGITS}."
            )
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
        seed = imported(name, world, "".join(self.read), self.warnings)
        game = evolve(
            seed.game,
            previous=outcome if number > 1 else Outcome(),
            usual_players=outcome.players,
            suit_digits=suit_digits,
        )
        return evolve(
            seed, game=game, winner_name=self.winner_name, name_is_short=self.name_is_short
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
        if self._in_a_word(self.position):
            self.warnings.append("Text after the seed's last field was ignored.")
        return Outcome()

    def _in_a_word(self, at: int) -> bool:
        """Whether a word goes on there. Another seed may follow at once."""
        following = self.text[at : at + 1]
        letter = bool(following) and unicodedata.category(following)[0] in "LMN"
        return letter and not SEED_HEAD.match(self.text, at)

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
        """Its length can't be trusted, and nothing marks the end of a seed."""
        length = self._number("last winner's name")
        start = self.position
        if whole := self._name_over_a_break(length):
            return self._keep(whole)
        self.position = start
        name = self._line(length).partition("\t")[0]  # a tab ends a spreadsheet's cell
        self.position = start + len(name)
        if self.closer:
            name = self._inside_quotes(name)
        name = self._without_chat(name)
        self.position = start + len(name)
        if layout.units(name) < length:
            name = name.rstrip()
            if not name:
                raise SeedError("The seed is cut short: it ends in its last winner's name.")
            self.name_is_short = True
            short = "The winner's name is shorter than its stated length"
            self.warnings.append(f"{short}, and was read as {quoted(name)}.")
        else:
            self._end()
        return self._keep(name)

    def _without_chat(self, name: str) -> str:
        """A name does not end in the middle of a word, or in the sign before one."""
        last = re.search(r"(?<=\S)[\s,;|]+([^\s,;|]*)\Z", name)
        after = self.text[self.position : self.position + 80].partition("\n")[0].strip()
        if not last or not after or after[0] == self.closer:
            return name
        chat = self._in_a_word(self.position) or not last[1].strip(punctuation)
        return name[: last.start()] if chat else name

    def _name_over_a_break(self, length: int) -> str:
        """The name, if its line ends too soon and the next has just what it lacks."""
        start = self.position
        line, broken, _ = self.text[start : start + length + 40].partition("\n")
        begun = _LINE_END.sub("", line)
        self.position += len(begun)
        # Where lines are cut at a margin, this one was too. Otherwise the next may be mere chat.
        above, this = f"\n{self.text[max(0, start - 1000) : start]}{line}".split("\n")[-2:]
        sure = not begun or (self.wrapped and len(this) >= len(above))
        ended = "\t" in line or (self.closer and begun.endswith(self.closer))
        if not broken or ended or layout.units(begun) >= length or not self._skip_break():
            return ""
        rest = self.text[self.position : self.position + length + 80].partition("\n")[0]
        for joint in (" ", "") if line.endswith(" ") else ("", " "):
            more = layout.first_units(rest, length - layout.units(begun + joint))
            whole, after = f"{begun}{joint}{more}".strip(), rest[len(more) :]
            fits = layout.units(whole) == length and not self._in_a_word(self.position + len(more))
            alone = not any(map(str.isalnum, after.partition(self.closer or "\n")[0]))
            closes = rest.startswith("```") or (self.closer and more.endswith(self.closer))
            if fits and (sure or alone) and not closes:
                self.position += len(more)
                if not sure:
                    doubt = "The winner's name goes on after a line break"
                    self.warnings.append(f"{doubt}: {quoted(whole)}.")
                return whole
        return ""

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
