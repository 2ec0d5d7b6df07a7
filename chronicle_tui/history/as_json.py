"""The history in the output of `people --json` and `show --json`. Scripts rely on these keys."""

from typing import Any

from chronicle_tui.core.game import Outcome
from chronicle_tui.history.people import Person


def person_json(person: Person) -> dict[str, Any]:
    return {
        "name": person.name,
        "games": len(person.games),
        "wins": len(person.wins),
        "seats": [
            {"game": seat.game, "board": seat.board, "citizen": seat.citizen, "knelt": seat.knelt}
            for seat in person.seats
        ],
        "victories": [
            {"game": win.game, "board": win.board, "won_by": win.ways, "vision": win.vision}
            for win in person.wins
        ],
        "reigns": [
            {"from": reign.entries[0].number, "games": len(reign.games)} for reign in person.reigns
        ],
        "built": [{"game": w.game, "edifice": w.edifice} for w in person.works if not w.repaired],
        "repaired": [{"game": w.game, "edifice": w.edifice} for w in person.works if w.repaired],
    }


def last_game_json(last: Outcome) -> dict[str, Any]:
    return {
        "winner": last.winner,
        "winner_name": last.story.name(last.winner) or None,
        "won_by": last.ways,
        "date": last.story.date or None,
        "title": last.story.title or None,
        "note": last.story.note,
        "names": {player.board: player.name for player in last.story.names},
    }
