"""The commands that print what a campaign holds."""

import json
from argparse import Namespace
from pathlib import Path

from chronicle_tui.campaigns import exporting
from chronicle_tui.cli.opening import opened
from chronicle_tui.cli.output import remark, say, warn
from chronicle_tui.core.pieces.terms import Refusal
from chronicle_tui.formats.world_json import world_json
from chronicle_tui.storage.library import Library, Summary
from chronicle_tui.words import labels, sheets
from chronicle_tui.words.checklist import checklist as box_checklist
from chronicle_tui.words.checklist import checklist_text
from chronicle_tui.words.hands.setup import setup_actions
from chronicle_tui.words.labels import outcome_line


def list_(library: Library, args: Namespace) -> None:
    summaries = library.summaries()
    warn(*(each.damage for each in summaries if each.damage))
    if args.json:
        say(json.dumps([_summary_json(each) for each in summaries], indent=2, ensure_ascii=False))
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
    return ", ".join(parts + ["Chronicle unfinished"] * summary.unfinished)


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
        "damage": summary.damage or None,
    }


def show(library: Library, args: Namespace) -> None:
    with opened(library.find(args.campaign)) as campaign:
        game = campaign.shown(args.game, args.spoilers)
    if args.json:
        data = {"id": campaign.folder.id, "name": campaign.name, **world_json(game, args.spoilers)}
        say(json.dumps(data, indent=2, ensure_ascii=False))
        return
    say(
        f"{campaign.name}: game {game.number}, {game.world.dealer} deals"
        + " (SPOILERS)" * args.spoilers
    )
    if labels.winner_name(game.previous):
        say(outcome_line(game.number - 1, game.previous))
    say(*sheets.world_lines(game.world, args.spoilers))


def setup(library: Library, args: Namespace) -> None:
    with opened(library.find(args.campaign)) as campaign:
        game = campaign.shown(args.game, spoilers=False)
        last, seats = campaign.last_entry(game.number, spoilers=False), campaign.seats(game.number)
    say(f"{campaign.name}: game {game.number}", "", *sheets.recap(game, last), "")
    say(*sheets.world_lines(game.world, spoilers=False), "", *sheets.goals(game.world.oath), "")
    say("Setup", *sheets.numbered([action.line for action in setup_actions(game, seats)]))


def checklist(library: Library, args: Namespace) -> None:
    with opened(library.find(args.campaign)) as campaign:
        game = campaign.game(args.game)
    if not args.spoilers:
        raise Refusal("The checklist names every hidden card. Add --spoilers to see it.")
    say(f"{campaign.name}: building game {game.number} from a box")
    say("", checklist_text(box_checklist(game.world, campaign.chance(game.number))))


def export(library: Library, args: Namespace) -> None:
    with opened(library.find(args.campaign)) as campaign:
        text, warnings = exporting.export(campaign, args.format, args.game, args.spoilers)
    if args.output in (None, "-"):
        say(text.removesuffix("\n"))
    else:
        exporting.write(Path(args.output), text)
    warn(*warnings)
    remark(exporting.completeness(args.format))
