"""The commands that change a campaign."""

import sys
from argparse import Namespace
from pathlib import Path

from attrs import evolve

from chronicle_tui.campaigns import imports, new_box, packs
from chronicle_tui.campaigns.campaign import campaign_name
from chronicle_tui.campaigns.imports.sources import Import
from chronicle_tui.campaigns.session import Session, owed_moves, undo_redo
from chronicle_tui.campaigns.starts import from_new_box, from_unrecorded_box
from chronicle_tui.campaigns.stories import past, versions
from chronicle_tui.cli.opening import opened
from chronicle_tui.cli.output import say, warn
from chronicle_tui.core.english import plural
from chronicle_tui.core.events import Remark, warnings
from chronicle_tui.core.game import Story
from chronicle_tui.core.moves import moves
from chronicle_tui.core.oath.terms import Dealer
from chronicle_tui.core.refusal import Refusal
from chronicle_tui.formats import result_values
from chronicle_tui.formats.result_syntax import MAX_RESULT
from chronicle_tui.rulesets import PACKS, RULESETS
from chronicle_tui.storage.folder import Folder
from chronicle_tui.storage.library import Library
from chronicle_tui.storage.records import Bundle
from chronicle_tui.text import MAX_INPUT, decode, read_bytes, read_stream
from chronicle_tui.words.labels import outcome_line
from chronicle_tui.words.seats import with_names


def _stdin(limit: int) -> bytes:
    return read_stream(sys.stdin.buffer, "Standard input", limit) if sys.stdin else b""


def _mid_campaign(args: Namespace, wanted: tuple[str, ...]) -> Bundle:
    if args.game is None or args.oath is None:
        raise Refusal("A box in mid-campaign needs both --game and --oath.")
    if args.dealer != Dealer.TABLE:
        raise Refusal("The app can't deal a box whose cards it doesn't know. Leave out --dealer.")
    oath = result_values.oath(args.oath)
    return from_unrecorded_box(args.name, args.game, oath, args.ruleset, wanted)


def new(library: Library, args: Namespace) -> None:
    wanted = tuple(name for name in PACKS if name in (args.packs or ()))
    if args.game is None and args.oath is None:
        bundle = from_new_box(args.name, Dealer(args.dealer), args.ruleset, wanted)
        folder = library.create(bundle)
        say(f"Started {bundle.campaign.name} from a new box. The {args.dealer} deals.")
        say(*(packs.instruction(bundle.games[0].world, name) for name in wanted), folder.id)
        return
    bundle = _mid_campaign(args, wanted)
    folder = library.create(bundle)
    say(f"Started {bundle.campaign.name} at game {args.game}. The table deals.")
    if args.game > 1:
        say(f"To write down an earlier game: chronicle apply {folder.id} FILE --game N")
    say(folder.id)


def expand(library: Library, args: Namespace) -> None:
    with opened(library.find(args.campaign), to_change=True) as campaign:
        session = Session(campaign)
        (packs.add if args.pack in PACKS else new_box.take_up)(session, args.pack)
    if args.pack in RULESETS:
        say(
            f"{campaign.name} goes on from game {session.number} with a new box of "
            f"{RULESETS[args.pack]}."
        )
        say(new_box.NO_CONVERSION)
        return
    say(f"Added {PACKS[args.pack]} to {campaign.name}, from game {session.number} on.")
    say(packs.instruction(session.game.world, args.pack))


def _number(incoming: Import, args: Namespace, next_game: int | None) -> None:
    if incoming.string is None:
        if args.game is not None or args.oath is not None:
            raise Refusal("--game and --oath are only for an export string of New Foundations.")
        return
    game = args.game
    if game is None:
        game = next_game or incoming.string.world.game
        incoming.warnings.append(f"A string has no number, so this is game {game}. --game sets it.")
    incoming.number_the_string(game, None if args.oath is None else result_values.oath(args.oath))


def import_(library: Library, args: Namespace) -> None:
    if args.into is not None and args.name is not None:
        raise Refusal("--name is for a new campaign. Leave out --name or --into.")
    incoming = Import()
    for source in args.sources:
        if source == "-":
            incoming.read_data(_stdin(MAX_INPUT))
        else:
            incoming.read_source(source)
    taken: list[str] = []
    if args.into is None:
        incoming.name = "" if args.name is None else campaign_name(args.name)
        _number(incoming, args, None)
        for other in imports.continued(incoming, library):
            incoming.warnings.append(
                f"{other.name} was already here, and this is a second campaign of that name. "
                f"To add to the first instead, import with --into {other.folder.id}"
            )
        campaign = imports.create(incoming, library)
        added = campaign.numbers
    else:
        with opened(library.find(args.into), to_change=True) as campaign:
            _number(incoming, args, campaign.numbers[-1] + 1)
            added, taken = imports.add_to(incoming, campaign)
    warn(*incoming.warnings)
    games = plural(len(added), "game") if len(added) != 1 else f"game {added[0]}"
    say(f"Imported {games} into {campaign.name}.", *taken, campaign.folder.id)


def apply(library: Library, args: Namespace) -> None:
    folder = library.find(args.campaign)
    data = _stdin(MAX_RESULT) if args.file == "-" else read_bytes(Path(args.file), MAX_RESULT)
    text = decode(data)
    if args.game is not None:
        _apply_to_the_past(folder, args.game, text)
        return
    with opened(folder, to_change=True) as campaign:
        session = Session(campaign)
        replaced, kept = session.state.turn > 0, len(campaign.kept_for(None))
        session.apply(text)
    if replaced:
        warn("This replaced the unfinished Chronicle, which `chronicle undo` brings back.")
    warn(*session.warnings)
    if len(campaign.kept_for(None)) > kept:
        warn(versions.KEPT)
    _print_chronicle(session)


def _apply_to_the_past(folder: Folder, number: int, text: str) -> None:
    with opened(folder, to_change=True) as campaign:
        kept = len(campaign.kept_for(None))
        warn(*past.apply(campaign, number, text))
    if len(campaign.kept_for(None)) > kept:
        warn(versions.KEPT)
    say(outcome_line(number, campaign.outcome(number).as_recalled), past.WORLD_STAYS)


def _print_chronicle(session: Session) -> None:
    game = session.campaign.shown(None, spoilers=False)
    assert game.chronicle is not None
    goal = evolve(session.tables.goal(game.number - 1), to_find=())
    ruleset = game.ruleset
    actions = moves(ruleset.table(game.number - 1, lost=goal.lost), goal).actions
    warn(*warnings(game.chronicle.events))
    say(outcome_line(game.number - 1, game.previous))
    for step, page in enumerate(game.chronicle.pages[1:], 1):
        lines = ruleset.reports.tell(
            event for event in page.events if not isinstance(event, Remark)
        )
        say(f"{step}. {ruleset.steps[step].title}", *(f"   {line}" for line in lines))
        if game.world.table_deals:
            todo = (action for action in actions if action.step == step)
            say(*(f"   - {with_names(action.line, game.previous)}" for action in todo))
    say(f"The world is ready for game {game.number}.")


def undo(library: Library, args: Namespace) -> None:
    with opened(library.find(args.campaign), to_change=True) as campaign:
        session = Session(campaign)
        game, journal = session.game, session.journal
        if new_box.is_the_last_thing_done(session):
            say(new_box.give_up(session))
            return
        is_back = undo_redo.take_back_chronicle(session)
    if journal.decisions:
        warn(f"The answers given so far for game {game.number} are kept, to redo in the app.")
    say(f"Took back the Chronicle of game {session.number}. `chronicle redo` repeats it.")
    if is_back:
        say("What it had replaced is back.")
    if game.corrections or journal.story != Story():
        say(f"What was written or corrected for game {game.number} comes back with that game.")
    _say_owed(session)


def _say_owed(session: Session) -> None:
    if owed := owed_moves.sentences(session):
        folder = session.campaign.folder.id
        where = f"The app leads them, and `chronicle show {folder}` lists them."
        say(f"{owed_moves.summary(owed)} {where}")


def redo(library: Library, args: Namespace) -> None:
    with opened(library.find(args.campaign), to_change=True) as campaign:
        session = Session(campaign)
        undo_redo.redo_chronicle(session)
    warn(*session.warnings)
    _print_chronicle(session)
    _say_owed(session)
