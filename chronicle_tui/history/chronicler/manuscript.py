"""One draft while it is being written."""

import tomllib
from functools import cache
from importlib.resources import files

from chronicle_tui.core.oath.terms import Oath
from chronicle_tui.core.ruleset import Ruleset
from chronicle_tui.history.annals import Annal, Feat
from chronicle_tui.history.chronicler.cast import PRIZES, epithet, person
from chronicle_tui.history.chronicler.pen import Facts, Line, Pen
from chronicle_tui.words.labels import in_sentence


@cache
def phrases() -> dict[str, dict[str, list[str]]]:
    return tomllib.loads((files(__package__) / "phrases.toml").read_text(encoding="utf-8"))


@cache
def phrases_of(ruleset: Ruleset) -> dict[str, dict[str, list[str]]]:
    """Its own stand in for the shared ones. Titles that only it has are the greatest news."""
    own = ruleset.history.phrases()
    untrue = own.get("untrue", {}).get("words", [])
    tables = {name: dict(table) for name, table in own.items()}
    for name, shared in phrases().items():
        ours = own.get(name, {})
        tables[name] = {claim: ours[claim] for claim in ours if claim not in shared} | {
            claim: ours.get(claim) or [p for p in some if not any(word in p for word in untrue)]
            for claim, some in shared.items()
        }
    return tables


class Manuscript:
    def __init__(self, annal: Annal, pen: Pen) -> None:
        self.annal, self.pen = annal, pen
        self.ending, self.outcome = annal.ending, annal.ending.outcome
        self.paragraphs: list[list[Line]] = [[]]
        self._subjects: dict[str, Facts] = {}
        self._told: dict[str, Facts] = {}
        self._phrases = phrases_of(self.ending.ruleset)
        winner, chancellor = self.outcome.winner, self.outcome.chancellor
        self._cast: Facts = {
            "winner": person(self.outcome, winner) if winner else None,
            "chancellor": person(self.outcome, chancellor) if chancellor else None,
            "named": in_sentence(self.outcome.sitter) or None,
        }

    @property
    def lines(self) -> list[Line]:
        return [line for lines in self.paragraphs for line in lines]

    def prizes(self, oath: Oath) -> tuple[str, str]:
        keeper, successor = self._phrases.get("prizes", {}).get(oath, PRIZES[oath])
        return keeper, successor

    def said(self, *claims: str) -> bool:
        return any(line.claim in claims for line in self.lines)

    def say(self, claim: str, **facts: str | None) -> None:
        facts = {**self._cast, "victor": self._victor(), **facts}
        self._told.setdefault(claim, facts)
        self.paragraphs[-1].append(self.pen.write(claim, self._phrases["sentences"][claim], facts))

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
            for claim, titles in self._phrases[table].items()
            if claim in facts
        ]
        return self.pen.entitle(subjects, self.ending.number)
