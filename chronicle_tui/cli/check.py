"""The `check` command."""

from argparse import Namespace

from chronicle_tui.campaigns import checking
from chronicle_tui.campaigns.session import Session
from chronicle_tui.cli.opening import opened
from chronicle_tui.cli.output import complain, say, warn
from chronicle_tui.core.engine import topics
from chronicle_tui.core.engine.decisions import Decision
from chronicle_tui.core.pieces.terms import Refusal
from chronicle_tui.storage.folder import Folder
from chronicle_tui.storage.library import Library, name_of
from chronicle_tui.words import story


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
        with opened(folder, to_change=True) as campaign:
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
