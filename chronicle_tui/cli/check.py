"""The `check` command."""

from argparse import Namespace

from chronicle_tui.campaigns import checks
from chronicle_tui.campaigns.session import Session, owed_moves
from chronicle_tui.cli.opening import opened
from chronicle_tui.cli.output import complain, say, warn
from chronicle_tui.core.events import warnings
from chronicle_tui.core.refusal import Refusal
from chronicle_tui.storage.folder import Folder
from chronicle_tui.storage.library import Library, name_of


def check(library: Library, args: Namespace) -> int:
    folders = library.folders() if args.campaign is None else [library.find(args.campaign)]
    sound = [_check(folder, args) for folder in folders]
    if not folders:
        say(f"No campaigns in {library.path}.")
    return 0 if all(sound) else 1


def _check(folder: Folder, args: Namespace) -> bool:
    """A repair that is refused stops no other campaign's check."""
    refused = False
    try:
        if args.restore:
            _restore(folder)
        if args.mend:
            _mend(folder)
    except (Refusal, OSError) as refusal:
        complain(f"{folder.id}: {refusal}")
        refused = True
    report = checks.check(folder)
    for damage in report.damage:
        complain(f"{damage} {checks.way_out(folder, damage)}")
    warn(*(f"{folder.id}: {line}" for line in report.counts))
    if report.owed:
        warn(f"{folder.id}: {owed_moves.summary(report.owed)} See: chronicle show {folder.id}")
    say(f"{name_of(folder)}: {_verdict(report, folder)}")
    return not (report.damage or refused)


def _restore(folder: Folder) -> None:
    try:
        for done in checks.restore(folder):
            say(done)
    finally:
        folder.unlock()


def _mend(folder: Folder) -> None:
    if not checks.check(folder).mendable:
        return
    with opened(folder, to_change=True) as campaign:
        session = Session(campaign)
        if session.begun:
            raise Refusal("The Chronicle under way has already mended this world.")
        assert session.ruleset.dealing is not None
        repairs = warnings(session.decide(session.ruleset.dealing.MEND))
    say(*repairs)


def _verdict(report: checks.Report, folder: Folder) -> str:
    if report.too_new:
        return "needs a newer Chronicle."
    if report.only_conflicts:
        return f"changed in two places. To settle that: chronicle check {folder.id} --restore"
    if report.restorable:
        return f"damaged. To restore: chronicle check {folder.id} --restore"
    if report.damage:
        return "incomplete."
    if report.mendable:
        return f"readable, but untidy. To mend: chronicle check {folder.id} --mend"
    return "sound, with warnings." if report.counts or report.owed else "sound."
