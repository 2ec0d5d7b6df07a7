"""The commands that need no screen."""

import json
import sys
from argparse import Namespace
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from chronicle_tui.campaigns import checking, exporting
from chronicle_tui.campaigns.campaign import Campaign, from_new_box
from chronicle_tui.campaigns.demo import is_sample
from chronicle_tui.campaigns.importing import Haul
from chronicle_tui.campaigns.session import Session
from chronicle_tui.cli.output import complain, remark, say, warn
from chronicle_tui.core.engine import topics
from chronicle_tui.core.engine.decisions import Decision
from chronicle_tui.core.engine.events import Remark
from chronicle_tui.core.engine.scene import table_before
from chronicle_tui.core.pieces.terms import STEP_TITLES, Dealer, Refusal
from chronicle_tui.formats.result_file import MAX_RESULT, read_result
from chronicle_tui.formats.world_json import world_json
from chronicle_tui.storage.folder import Damage, Folder
from chronicle_tui.storage.library import Library, Summary, name_of
from chronicle_tui.text import MAX_INPUT, decode, read_file, read_stream
from chronicle_tui.words import hands, labels, sheets, story
from chronicle_tui.words.checklist import checklist as box_checklist
from chronicle_tui.words.checklist import checklist_text
from chronicle_tui.words.hands.setup import setup_actions
from chronicle_tui.words.labels import outcome_line


@contextmanager
def _opened(folder: Folder, to_change: bool = False) -> Iterator[Campaign]:
    if to_change and is_sample(folder):
        raise Refusal("A sample is never changed. Export it as JSON, and import that.")
    try:
        campaign = Campaign.to_change(folder) if to_change else Campaign(folder)
        campaign.ensure_writable()
        yield campaign
        if campaign.unsaved:
            raise Refusal(campaign.unsaved)
    except Damage as damage:
        command = f" See: chronicle check {folder.id}" * (not damage.too_new)
        raise Refusal(f"{damage} {checking.way_out(folder, damage)}{command}") from None
    finally:
        folder.unlock()


def _stdin(limit: int) -> str:
    return decode(read_stream(sys.stdin.buffer, "Standard input", limit)) if sys.stdin else ""


def new(library: Library, args: Namespace) -> None:
    bundle = from_new_box(args.name, Dealer(args.dealer))
    folder = library.create(bundle)
    say(f"Started {bundle.campaign.name} from a new box. The {args.dealer} deals.", folder.id)


def import_(library: Library, args: Namespace) -> None:
    haul = Haul()
    for source in args.sources:
        if source == "-":
            haul.read_text(_stdin(MAX_INPUT))
        else:
            haul.read_source(source)
    if args.into is None:
        campaign = haul.create(library)
        added = campaign.numbers
    else:
        with _opened(library.find(args.into), to_change=True) as campaign:
            added = haul.add_to(campaign)
    warn(*haul.warnings)
    games = labels.plural(len(added), "game") if len(added) != 1 else f"game {added[0]}"
    say(f"Imported {games} into {campaign.name}.", campaign.folder.id)


def apply(library: Library, args: Namespace) -> None:
    folder = library.find(args.campaign)
    text = _stdin(MAX_RESULT) if args.file == "-" else read_file(Path(args.file), MAX_RESULT)
    result = read_result(text)
    with _opened(folder, to_change=True) as campaign:
        session = Session(campaign)
        replaced = session.state.turn > 0
        session.apply(result)
    if replaced:
        warn("This replaced the unfinished Chronicle, whose journal is kept in the undone folder.")
    _print_chronicle(campaign)


def _print_chronicle(campaign: Campaign) -> None:
    game = campaign.shown(None, spoilers=False)
    assert game.chronicle is not None
    warn(*story.warnings(game.chronicle.events))
    say(outcome_line(game.number - 1, game.previous))
    for step, page in enumerate(game.chronicle.pages[1:], 1):
        lines = story.tell(event for event in page.events if not isinstance(event, Remark))
        say(f"{step}. {STEP_TITLES[step]}", *(f"   {line}" for line in lines))
        if game.world.table_deals:
            todo = hands.actions(page.events, table_before(game.chronicle.pages, step))
            say(*(f"   - {action.line}" for action in todo))
    say(f"The world is ready for game {game.number}.")


def undo(library: Library, args: Namespace) -> None:
    with _opened(library.find(args.campaign), to_change=True) as campaign:
        session = Session(campaign)
        begun = session.game.number if session.state.turn else None
        session.take_back_chronicle()
    if begun:
        warn(f"The answers given so far for game {begun} are kept, to redo in the app.")
    say(f"Took back the Chronicle of game {session.game.number}. `chronicle redo` repeats it.")


def redo(library: Library, args: Namespace) -> None:
    with _opened(library.find(args.campaign), to_change=True) as campaign:
        Session(campaign).redo_chronicle()
    _print_chronicle(campaign)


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
    with _opened(library.find(args.campaign)) as campaign:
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
    with _opened(library.find(args.campaign)) as campaign:
        game = campaign.shown(args.game, spoilers=False)
        last, seats = campaign.last_entry(game.number, spoilers=False), campaign.seats(game.number)
    say(f"{campaign.name}: game {game.number}", "", *sheets.recap(game, last), "")
    say(*sheets.world_lines(game.world, spoilers=False), "", *sheets.goals(game.world.oath), "")
    say("Setup", *sheets.numbered([action.line for action in setup_actions(game, seats)]))


def checklist(library: Library, args: Namespace) -> None:
    with _opened(library.find(args.campaign)) as campaign:
        game = campaign.game(args.game)
    if not args.spoilers:
        raise Refusal("The checklist names every hidden card. Add --spoilers to see it.")
    say(f"{campaign.name}: building game {game.number} from a box")
    say("", checklist_text(box_checklist(game.world, campaign.chance(game.number))))


def export(library: Library, args: Namespace) -> None:
    with _opened(library.find(args.campaign)) as campaign:
        text, warnings = exporting.export(campaign, args.format, args.game, args.spoilers)
    if args.output in (None, "-"):
        say(text.removesuffix("\n"))
    else:
        exporting.write(Path(args.output), text)
    warn(*warnings)
    remark(exporting.completeness(args.format))


def check(library: Library, args: Namespace) -> int:
    folders = library.folders() if args.campaign is None else [library.find(args.campaign)]
    sound = [_check(folder, args) for folder in folders]
    if not folders:
        say(f"No campaigns in {library.path}.")
    return 0 if all(sound) else 1


def _check(folder: Folder, args: Namespace) -> bool:
    if args.restore:
        try:
            say(*checking.restore(folder))
        finally:
            folder.unlock()
    report = checking.check(folder)
    if args.mend and report.mendable:
        with _opened(folder, to_change=True) as campaign:
            session = Session(campaign)
            if session.state.turn:
                raise Refusal("The Chronicle under way has already mended this world.")
            repairs = story.warnings(session.decide(Decision(topics.MEND, None)))
        say(*repairs)
        report = checking.check(folder)
    for damage in report.damage:
        complain(f"{damage} {checking.way_out(folder, damage)}")
    warn(*(f"{folder.id}: {line}" for line in report.counts))
    if any(not damage.too_new for damage in report.damage):
        verdict = f"damaged. To restore: chronicle check {folder.id} --restore"
    elif report.damage:
        verdict = "needs a newer Chronicle."
    elif report.mendable:
        verdict = f"readable, but untidy. To mend: chronicle check {folder.id} --mend"
    else:
        verdict = f"sound{', with warnings' * bool(report.counts)}."
    say(f"{name_of(folder)}: {verdict}")
    return not report.damage


COMMANDS: dict[str, Callable[[Library, Namespace], int | None]] = {
    "new": new,
    "import": import_,
    "apply": apply,
    "undo": undo,
    "redo": redo,
    "list": list_,
    "show": show,
    "setup": setup,
    "checklist": checklist,
    "export": export,
    "check": check,
}
