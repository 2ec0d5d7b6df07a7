"""People, reigns and each game's facts, in words."""

from collections import Counter
from collections.abc import Iterable, Sequence

from attrs import evolve

from chronicle_tui.core.accounts import Account, WorldChanges
from chronicle_tui.core.decisions import Role
from chronicle_tui.core.english import capital, games_label, listed, ordinal, plural
from chronicle_tui.core.events import RuleBent
from chronicle_tui.core.game import Game, Outcome, Story
from chronicle_tui.core.oath.cards import Cards, known
from chronicle_tui.core.oath.terms import Board, Way, boards
from chronicle_tui.core.oath.world import World
from chronicle_tui.history.eras import era_result, points_line
from chronicle_tui.history.people import Began, Ended, Person, Reign
from chronicle_tui.history.timeline import Ending, Entry
from chronicle_tui.words.labels import (
    in_sentence,
    player_name,
    topic_label,
    ways_label,
    winner_name,
)

Rows = list[tuple[str, str]]
TO_THE_ATLAS = "To the Atlas"
RENAMED = {"Kept": "In both", "Lost": "Gone", "Cleared": "Gone too", "Added": "Archive gave"}


def reign_heading(reign: Reign) -> str:
    if reign.board is None:
        return "Before the Empire" if reign.began is Began.FOUNDED else "The empty throne"
    if reign.name:
        nth = f"{ordinal(reign.nth)} " if reign.nth > 1 else ""
        return f"The {nth}reign of {in_sentence(reign.name)}"
    if len(reign.games) > 1 and reign.entries[1].opening.winner is None:
        return "Reigns unrecorded"
    if reign.began is Began.FOUNDED:
        return "The first reign"
    if reign.began is Began.WON:
        opening = reign.opening
        return f"The reign that {opening.story.name(opening.winner) or opening.winner} won"
    if reign.board is not Board.CHANCELLOR:
        return f"A reign of {reign.board}"
    return "The reign of an unnamed Chancellor"


def reign_span(reign: Reign) -> str:
    if not reign.games:
        return f"from game {reign.entries[0].number}"
    return games_label(reign.games) + (", so far" if reign.ended is Ended.NOT_YET else "")


def reign_rows(reign: Reign) -> Rows:
    return [
        ("When", capital(reign_span(reign))),
        ("Began", reign_began(reign)),
        ("Ended", reign_ended(reign)),
        ("Oaths", ", ".join(dict.fromkeys(reign.oaths)) or "Not recorded."),
    ]


def _won(number: int, outcome: Outcome) -> str:
    how = f" ({ways_label(outcome)})" if outcome.ways else ""
    who = outcome.story.name(outcome.winner)
    if not who:
        board = "The Chancellor" if outcome.winner is Board.CHANCELLOR else outcome.winner
        return f"{board} won game {number}{how}"
    return f"{winner_name(outcome)} won game {number}{how}"


def reign_began(reign: Reign) -> str:
    won = _won(reign.entries[0].number - 1, reign.opening)
    match reign.began:
        case Began.FOUNDED:
            return "With the campaign's first game."
        case Began.WON:
            return f"{won}."
        case Began.SEATED:
            return f"{won}, but {in_sentence(reign.name) or _somebody(reign)} took the seat."
        case Began.EARLIER:
            return f"Earlier than is recorded. {won}."
        case Began.UNKNOWN:
            return "Not recorded."


def _somebody(reign: Reign) -> str:
    return reign.board if reign.board and reign.board is not Board.CHANCELLOR else "another"


def reign_ended(reign: Reign) -> str:
    won = _won(reign.entries[-1].number, reign.closing)
    match reign.ended:
        case Ended.DEFEATED:
            return f"{won}."
        case Ended.STEPPED_DOWN:
            return f"{won}, and gave up the seat."
        case Ended.LAPSED:
            return f"{won}, but the next game had no Empire."
        case Ended.UNKNOWN:
            return "Not recorded."
        case Ended.NOT_YET:
            return "Not yet."


def way_name(ways: Sequence[Way]) -> str:
    """Several ways at once are one heading, so that wins by way add up to the wins."""
    return listed((way.title() for way in Way if way in ways), "Way not recorded")


def person_line(person: Person) -> str:
    counts = [plural(len(person.games), "game"), plural(len(person.wins), "win")]
    if person.reigns:
        counts.append(plural(len(person.reigns), "reign"))
    return ", ".join(counts)


def person_rows(person: Person) -> Rows:
    """A heading and its text, for each thing that there is to say."""
    built = (f"{work.edifice} (game {work.game})" for work in person.works if not work.repaired)
    repaired = (f"{work.edifice} (game {work.game})" for work in person.works if work.repaired)
    rows = (
        ("Games", _counted(person.games)),
        ("Boards", _tally(seat.board for seat in person.seats)),
        ("Wins", _counted([win.game for win in person.wins]) or "none on record"),
        ("By way", _tally(way_name(win.ways) for win in person.wins)),
        ("Reigns", "; ".join(map(reign_span, person.reigns))),
        ("Built", ", ".join(built)),
        ("Repaired", ", ".join(repaired)),
        ("A Citizen", _when("in", (seat.game for seat in person.seats if seat.citizen))),
        ("Knelt", _when("after", (seat.game for seat in person.seats if seat.knelt))),
    )
    return [(heading, text) for heading, text in rows if text]


def _counted(games: Sequence[int]) -> str:
    return f"{len(games)} ({games_label(games)})" if games else ""


def _when(word: str, games: Iterable[int]) -> str:
    label = games_label(games)
    return f"{word} {label}" if label else ""


def _tally(things: Iterable[str]) -> str:
    return ", ".join(f"{thing} ×{count}" for thing, count in Counter(things).most_common())


def change_lines(changes: WorldChanges, in_part: bool = False) -> list[tuple[str, str]]:
    """A heading and its text, for each kind of change. The old map may be recorded `in_part`."""
    if not changes.follows:
        return [("Changes", "unknown, since the next game's world cannot follow from this one")]

    def sites(names: Cards) -> str:
        unsure = dict.fromkeys(changes.unsure, " (or lost and dealt again)")
        named = [name + unsure.get(name, "") for name in names if known(name)]
        if unnamed := len(names) - len(named):
            named.append(plural(unnamed, "unnamed site"))
        return ", ".join(named)

    added = ", ".join(f"{count} {suit}" for suit, count in changes.added)
    lost = sites(changes.lost)
    if in_part:
        lost = f"{lost}, and any not recorded" if lost else "not recorded"
    lines = (
        ("Built", ", ".join(changes.built)),
        ("Repaired", ", ".join(changes.repaired)),
        ("Flipped", ", ".join(f"{name}, by itself in play" for name in changes.flipped)),
        ("Ruined", ", ".join(changes.ruined)),
        ("Cleared", ", ".join(changes.cleared)),
        ("Kept", sites(changes.kept) or ("no site" if changes.new else "not known")),
        ("Lost", lost),
        ("New", sites(changes.new)),
        ("Archive", "healed" if changes.healed else ""),
        ("Added", added),
    )
    return [(heading, text) for heading, text in lines if text]


def comparison_lines(old: World, new: World, changes: WorldChanges) -> Rows:
    """Of any two games. A site without a name may be any of the other map's."""
    if unmapped := [world.game for world in (old, new) if not world.mapped]:
        return [("Changes", f"unknown, since the map is not recorded for {games_label(unmapped)}")]
    was, now = (sum(s.faceup and not known(s.name) for s in world.map) for world in (old, new))
    only_then, only_now = (tuple(filter(known, each)) for each in (changes.lost, changes.new))
    rows = dict(change_lines(evolve(changes, lost=only_then, new=only_now)))
    if was or now:
        rows["Kept"] = ", ".join(changes.kept) or "not known"
        rows["Unnamed"] = f"{was} in game {old.game}, and {now} in game {new.game}"
    doubted = {"Lost": "Gone, or unnamed"} if now else {}
    doubted |= {"New": "New, or newly named"} if was else {}
    return [((RENAMED | doubted).get(label, label), text) for label, text in rows.items()]


def entry_lines(entry: Entry) -> list[tuple[str, str]]:
    """Its facts, and the notes that the book keeps for its appendix."""
    notes = amendments(entry.after) if entry.after else []
    return [*entry_facts(entry), *(("Noted", note) for note in notes)]


def entry_facts(entry: Entry) -> list[tuple[str, str]]:
    """The facts of one game, to go beside its chapter."""
    after = entry.after
    if after is None or entry.changes is None:
        return []
    told = after.previous.story
    before = listed(player_name(told, board) for board in entry.game.world.citizens)
    sides_known = entry.game.world.mapped or entry.game.world.citizens
    events = after.chronicle.events if after.chronicle else ()
    ended = entry.ended
    in_part = bool(ended and not (ended.mapped or all(site.faceup for site in ended.map)))
    account, changed = after.account, change_lines(entry.changes, in_part)
    if account and account.stored is not None:
        unnamed = [("Built", "an unnamed edifice")] * bool(
            account.built_at and not entry.changes.built
        )
        changed = [*unnamed, *((TO_THE_ATLAS if h == "Lost" else h, text) for h, text in changed)]
    lines = [
        ("Players", _players(after.previous)),
        *(_lineage_rows(account, told) if account else ()),
        *changed,
        ("Next oath", str(after.world.oath)),
        ("Citizens before", before if sides_known else "not recorded"),
        ("Citizens after", listed(player_name(told, board) for board in after.world.citizens)),
        *(("House rule", each.text) for each in events if isinstance(each, RuleBent)),
    ]
    return [(heading, text) for heading, text in lines if text]


def _lineage_rows(account: Account, told: Story) -> Rows:
    held: dict[Board, list[str]] = {}
    for board, card in account.legacies:
        held.setdefault(board, []).append(card + " (new)" * ((board, card) in account.gained))
    legacies = (f"{told.name(board) or board}: {', '.join(held[board])}" for board in held)
    return [
        *score_rows(account, told),
        ("Legacies", "; ".join(legacies)),
        ("Iron Hand", player_name(told, account.keeper) if account.keeper else ""),
        ("Constellation", account.constellation or ""),
    ]


def score_rows(account: Account, told: Story) -> Rows:
    return [
        ("Points", points_line(account.points, told)),
        ("The era", era_result(account.era, told) if account.era else ""),
    ]


def ending_facts(ending: Ending) -> list[tuple[str, str]]:
    """The same for any game, even one that is only remembered."""
    if ending.entry and ending.after:
        return entry_facts(ending.entry)
    lines = (("Players", _players(ending.outcome)), ("Next oath", str(ending.vowed or "")))
    return [(heading, text) for heading, text in lines if text and not ending.hearsay]


def _players(outcome: Outcome) -> str:
    seated = boards((*outcome.players, *(player.board for player in outcome.story.names)))
    return ", ".join(player_name(outcome.story, b) for b in seated) if len(seated) > 1 else ""


def amendments(game: Game) -> list[str]:
    """Changes, second looks and corrections around the Chronicle that made this game."""
    notes = list(game.chronicle.notes) if game.chronicle else []
    if game.chronicle and game.previous.story.recalled.has_win:
        notes.append("The win was put right afterwards. The world stayed as it was.")
    made = game.corrections.decisions if game.corrections else ()
    if topics := dict.fromkeys(topic_label(*d.key) for d in made if d.topic.role is not Role.SETUP):
        notes.append(f"Corrected afterwards: {listed(topics)}.")
    return notes
