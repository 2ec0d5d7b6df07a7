"""One draft while it is being written."""

import tomllib
from functools import cache
from importlib.resources import files

from chronicle_tui.core.oath.terms import Board
from chronicle_tui.history.annals import Annal, Feat
from chronicle_tui.history.chronicler.cast import epithet, person
from chronicle_tui.history.chronicler.pen import Facts, Line, Pen
from chronicle_tui.words.labels import in_sentence


@cache
def phrases() -> dict[str, dict[str, list[str]]]:
    return tomllib.loads((files(__package__) / "phrases.toml").read_text(encoding="utf-8"))


class Manuscript:
    def __init__(self, annal: Annal, pen: Pen) -> None:
        self.annal, self.pen = annal, pen
        self.ending, self.outcome = annal.ending, annal.ending.outcome
        self.paragraphs: list[list[Line]] = [[]]
        self._subjects: dict[str, Facts] = {}
        self._told: dict[str, Facts] = {}
        winner = self.outcome.winner
        self._cast: Facts = {
            "winner": person(self.outcome, winner) if winner else None,
            "chancellor": person(self.outcome, Board.CHANCELLOR),
            "named": in_sentence(self.outcome.story.name(Board.CHANCELLOR)) or None,
        }

    @property
    def lines(self) -> list[Line]:
        return [line for lines in self.paragraphs for line in lines]

    def said(self, *claims: str) -> bool:
        return any(line.claim in claims for line in self.lines)

    def say(self, claim: str, **facts: str | None) -> None:
        facts = {**self._cast, "victor": self._victor(), **facts}
        self._told.setdefault(claim, facts)
        self.paragraphs[-1].append(self.pen.write(claim, phrases()["sentences"][claim], facts))

    def _victor(self) -> str | None:
        name = self._cast["winner"]
        just_named = any(
            "hero" in line.facts or name in line.facts.values() for line in self.lines[-2:]
        )
        return epithet(self.outcome) if name and just_named else name

    def say_if_first(self, feat: Feat, claim: str) -> None:
        # In game 1 everything is a first.
        if feat in self.annal.firsts and self.ending.number > 1:
            self.say(claim)

    def new_paragraph(self) -> None:
        self.paragraphs.append([])

    def run_on(self) -> None:
        """Join the last paragraph to the one before it."""
        last = self.paragraphs.pop()
        self.paragraphs[-1] += last

    def headline(self, claim: str, **facts: str | None) -> None:
        """Something that the chapter could be named for."""
        self._subjects.setdefault(claim, {**self._cast, **facts})

    def title(self) -> Line:
        """The phrases list the subjects, the greatest news first."""
        subjects = [
            (claim, titles, facts[claim])
            for table, facts in (("titles", self._subjects), ("lesser_titles", self._told))
            for claim, titles in phrases()[table].items()
            if claim in facts
        ]
        return self.pen.entitle(subjects, self.ending.number)
