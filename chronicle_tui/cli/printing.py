"""The commands that print what a campaign holds."""

import json
from argparse import Namespace
from collections.abc import Iterator, Sequence
from pathlib import Path

from chronicle_tui.campaigns import exports
from chronicle_tui.campaigns.session import Session, owed_moves
from chronicle_tui.cli.opening import opened, warn_of_conflicts
from chronicle_tui.cli.output import remark, say, warn
from chronicle_tui.core.english import numbered
from chronicle_tui.core.oath.world import World
from chronicle_tui.core.refusal import Refusal
from chronicle_tui.history.as_json import last_game_json, person_json
from chronicle_tui.history.people import people as people_of
from chronicle_tui.history.previously import previously
from chronicle_tui.history.wording import person_rows
from chronicle_tui.rulesets import RULESETS
from chronicle_tui.storage.damage import Damage
from chronicle_tui.storage.library import Library, Summary
from chronicle_tui.text import quoted
from chronicle_tui.words import labels
from chronicle_tui.words.labels import goals, outcome_line
from chronicle_tui.words.pauses import paused_at
from chronicle_tui.words.seats import named_setup


def _say_json(value: object) -> None:
    """Escaped to ASCII, so that it reads the same whatever the terminal's encoding."""
    say(json.dumps(value, indent=2))


def list_(library: Library, args: Namespace) -> None:
    summaries = library.summaries()
    warn(*(each.damage for each in summaries if each.damage))
    for each in summaries:
        warn_of_conflicts(each.folder)
    if args.json:
        _say_json([_summary_json(each) for each in summaries])
    elif not summaries:
        say(f"No campaigns in {library.path}. Start one with: chronicle new NAME")
    else:
        width = max(len(each.folder.id) for each in summaries)
        say(*(f"{each.folder.id:{width}}  {each.name}: {_standing(each)}" for each in summaries))


def _standing(summary: Summary) -> str:
    if summary.damage:
        return "can't be opened"
    parts = [f"game {summary.game}", str(summary.oath)]
    if winner := labels.winner_name(summary.last):
        parts.append(f"last won by {winner} {summary.last.story.date}".strip())
    if summary.unfinished:
        parts.append("Chronicle unfinished")
    if play := summary.paused:
        note = f": {quoted(play.note)}" if play.note else ""
        parts.append(f"paused {paused_at(play, summary.seated)}{note}")
    return ", ".join(parts)


def _summary_json(summary: Summary) -> dict[str, object]:
    last = summary.last
    return {
        "id": summary.folder.id,
        "name": summary.name,
        "path": str(summary.folder.path),
        "game": summary.game,
        "dealer": summary.dealer,
        "oath": summary.oath,
        "last_winner": last.winner,
        "last_winner_name": last.story.name(last.winner) or None,
        "date": last.story.date or None,
        "unfinished": summary.unfinished,
        "paused": _paused_json(summary),
        "damage": summary.damage or None,
    }


def _paused_json(summary: Summary) -> dict[str, object] | None:
    play = summary.paused
    if not (play and play.pause):
        return None
    return {
        "round": play.round or 1,
        "turn": play.pause.turn,
        "turn_name": summary.seated.name(play.pause.turn) or None,
        "note": play.note or None,
    }


def show(library: Library, args: Namespace) -> None:
    with opened(library.find(args.campaign)) as campaign:
        game = campaign.shown(args.game, args.spoilers)
    try:
        owed = owed_moves.sentences(Session(campaign))
    except Damage as damage:
        owed = []
        warn(f"{damage} So any moves that are owed can't be listed.")
    if args.json:
        world = game.ruleset.descriptions.world_json(game.world, args.spoilers)
        head = {"id": campaign.folder.id, "name": campaign.name, "ruleset": game.ruleset.name}
        _say_json(head | world | {"last_game": last_game_json(game.previous), "moves_owed": owed})
        return
    warning = " (SPOILERS)" if args.spoilers else ""
    say(f"{campaign.name}: game {game.number}, {game.world.dealer} deals{warning}")
    if labels.winner_name(game.previous):
        say(outcome_line(game.number - 1, game.previous))
    say(*_world_lines(game.world, args.spoilers))
    if owed:
        say("", owed_moves.summary(owed), *numbered(owed))


def _world_lines(world: World, spoilers: bool) -> Iterator[str]:
    described = world.ruleset.descriptions
    yield from described.scene_lines(world.scene(), "as the game begins")
    if spoilers:
        yield from ("", *(f"{heading}: {text}" for heading, text in described.hidden_piles(world)))


def setup(library: Library, args: Namespace) -> None:
    with opened(library.find(args.campaign)) as campaign:
        game = campaign.shown(args.game, spoilers=False)
        so_far = [number for number in campaign.numbers if number <= game.number]
        entries, damaged = campaign.timeline(False, so_far)
        seats = campaign.seats(game.number)
        seated = campaign.story(game.number)
    _left_out(damaged)
    say(f"{campaign.name}: game {game.number}", "", "Previously", "")
    for paragraph in previously(entries, seated, seats):
        say(paragraph, "")
    world = game.ruleset.box.set_up(game.world, seats) if seats else game.world
    say(*_world_lines(world, False), "", *goals(game.ruleset, game.world.oath), "")
    say("Setup", *numbered([action.line for action in named_setup(game, seats, seated)]))


def people(library: Library, args: Namespace) -> None:
    with opened(library.find(args.campaign)) as campaign:
        entries, damaged = campaign.timeline(spoilers=False)
    _left_out(damaged)
    everyone = people_of(entries)
    if args.json:
        _say_json([person_json(person) for person in everyone])
        return
    say(f"{campaign.name}: the people" if everyone else f"Nobody is named in {campaign.name}.")
    for person in everyone:
        say("", person.name, *(f"  {heading}: {text}" for heading, text in person_rows(person)))


def _left_out(damaged: Sequence[Damage]) -> None:
    warn(*(f"{damage} That game is left out." for damage in damaged))


def checklist(library: Library, args: Namespace) -> None:
    with opened(library.find(args.campaign)) as campaign:
        game = campaign.game(args.game)
    if (dealing := game.ruleset.dealing) is None:
        raise Refusal(
            f"{RULESETS[game.ruleset.name]} has no checklist, since its record never knows every "
            "card. `chronicle show --spoilers` prints what it does know."
        )
    if not args.spoilers:
        raise Refusal("The checklist names every hidden card. Add --spoilers to see it.")
    say(f"{campaign.name}: building game {game.number} from a box")
    say("", dealing.box_list(game.world, campaign.chance(game.number)))


def export(library: Library, args: Namespace) -> None:
    path = None if args.output in (None, "-") else Path(args.output)
    if args.format == "png" and path is None:
        raise Refusal("A picture needs a file. Name one, as in: -o game.png")
    with opened(library.find(args.campaign)) as campaign:
        made, warnings = exports.contents(
            campaign, args.format, args.game, args.spoilers, args.nearest
        )
    if path is None:
        say(made.decode().removesuffix("\n"))
    elif exports.write(path, made):
        remark(f"Replaced {path}.")
    warn(*warnings)
    remark(exports.completeness(args.format))
