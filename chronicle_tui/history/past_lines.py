"""The lines of the sheet for a game that is over: what each says, and what it asks."""

from enum import StrEnum
from typing import Any

from attrs import evolve

from chronicle_tui.core import topics
from chronicle_tui.core.decisions import Decision, Topic
from chronicle_tui.core.game import Outcome
from chronicle_tui.core.oath.cards import OATH_OF
from chronicle_tui.core.oath.terms import Oath, Way
from chronicle_tui.core.questions import Option, PickOne
from chronicle_tui.core.ruleset import Ruleset
from chronicle_tui.history import recall
from chronicle_tui.text import one_line
from chronicle_tui.words.labels import player_name, ways_label, winner_in_sentence, winner_name

FORGOTTEN = "Not remembered"


class Line(StrEnum):
    SEATS = "Seats"
    WINNER = "Winner"
    WAYS = "Won by"
    VISION = "Vision"
    OATH = "Oath vowed"
    DATE = "Date"
    TITLE = "Title"
    STORY = "Story"


OF_A_RECORDED_GAME = (Line.SEATS, Line.WINNER, Line.WAYS, Line.VISION, Line.DATE)
PROMPTS = {
    Line.SEATS: "Who sat where in game {game}?",
    Line.WINNER: "Who won game {game}?",
    Line.WAYS: "How did {winner} win?",
    Line.VISION: "By which Vision?",
    Line.OATH: "Which oath was vowed after game {game}, for the next?",
    Line.DATE: "When was game {game} played?",
    Line.TITLE: "What is game {game} called?",
    Line.STORY: "What happened in game {game}?",
}


def prompt(line: Line, game: int, told: Outcome) -> str:
    return PROMPTS[line].format(game=game, winner=winner_in_sentence(told) or "the winner")


def value(line: Line, told: Outcome) -> str:
    story = told.story
    return {
        Line.SEATS: ", ".join(player_name(story, board) for board in recall.seated(told)),
        Line.WINNER: winner_name(told),
        Line.WAYS: ways_label(Outcome(ways=told.ways)),
        Line.VISION: told.vision or "",
        Line.OATH: story.recalled.oath or "",
        Line.DATE: story.date,
        Line.TITLE: story.title,
        Line.STORY: one_line(story.note[:80]) + "…" * (len(story.note) > 80),
    }[line]


def applies(line: Line, told: Outcome) -> bool:
    return line is not Line.VISION or Way.VISION in told.ways


def question(line: Line, told: Outcome, ruleset: Ruleset) -> PickOne | None:
    """None for a line that is typed. The default is what the line says now, even if nothing."""
    match line:
        case Line.WINNER:
            return _pick(topics.WINNER, {each: each for each in ruleset.boards}, told.winner)
        case Line.WAYS:
            ways = {**ruleset.history.ways_to_win(told.winner)}
            now = next((each for each in ways if {*each} == {*told.ways}), told.ways)
            ways.setdefault(now, value(line, told) or FORGOTTEN)
            ways[()] = FORGOTTEN
            return _pick(topics.WAYS, ways, now)
        case Line.VISION:
            visions: dict[str | None, str] = {each: each for each in OATH_OF}
            return _pick(topics.VISION, visions | {None: FORGOTTEN}, told.vision)
        case Line.OATH:
            return _pick(topics.OATH, {each: each for each in Oath}, told.story.recalled.oath)
    return None


def _pick(topic: Topic, words: dict[Any, str], now: object) -> PickOne:
    return PickOne(topic, "", tuple(Option(*each) for each in words.items()), default=now)


def forgotten(told: Outcome, line: Line, ruleset: Ruleset) -> Outcome:
    if asked := question(line, told, ruleset):
        return answered(told, asked.decision(None), ruleset)
    if line is Line.SEATS:
        return recall.with_seats(told, ())
    blank: dict[str, Any] = {{Line.DATE: "date", Line.TITLE: "title"}.get(line, "note"): ""}
    return evolve(told, story=evolve(told.story, **blank))


def answered(told: Outcome, decision: Decision, ruleset: Ruleset) -> Outcome:
    if decision.topic is topics.WINNER:
        return recall.with_winner(told, decision.answer, ruleset)
    if decision.topic is topics.WAYS:
        return recall.with_ways(told, decision.answer or ())
    if decision.topic is topics.VISION:
        return recall.with_vision(told, decision.answer)
    return recall.with_oath(told, decision.answer)
