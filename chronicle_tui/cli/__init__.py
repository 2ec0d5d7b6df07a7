"""The `chronicle` command. Each subcommand imports what it needs, so that all start quickly."""

import gc
import io
from argparse import Namespace
from collections.abc import Sequence
from contextlib import redirect_stdout

from chronicle_tui.cli import output
from chronicle_tui.cli.arguments import parser
from chronicle_tui.cli.output import complain, say, warn
from chronicle_tui.core.refusal import Refusal

# Collect garbage less often: frozen values make no cycles, and a long campaign has very many.
# Closed dialogs do make cycles, so the older generations keep their turn.
GC_THRESHOLDS = (10_000, 2, 2)
CHANGING = ("new", "expand", "import", "apply", "undo", "redo")
USE_A_FILE = "PowerShell garbles accents in what it redirects. Write the file with -o FILE instead."


def main(argv: Sequence[str] | None = None) -> int:
    output.prepare()
    gc.set_threshold(*GC_THRESHOLDS)
    try:
        with redirect_stdout(io.StringIO()) as printed:  # argparse hides a failure to print
            args = parser().parse_args(argv)
    except SystemExit:  # after the help, the version or the usage
        say(*printed.getvalue().splitlines())
        warn()  # drops a usage message that could not be written
        if lost := output.lost():
            complain(lost)
            return 1
        raise
    status = _run(args)
    if args.command == "export" and output.may_be_garbled():
        warn(USE_A_FILE)
    lost = output.lost()
    if not lost or status != 0:
        return status
    if _changes(args):  # status 1 would say that nothing changed
        warn(f"{lost} The command was carried out all the same.")
        return 0
    complain(lost)
    return 1


def _changes(args: Namespace) -> bool:
    return args.command in CHANGING or (args.command == "check" and (args.restore or args.mend))


def _run(args: Namespace) -> int:
    try:
        from chronicle_tui.cli import commands

        return commands.run(args)
    except Refusal as refusal:
        complain(str(refusal))
    except OSError as error:
        cause = f"{error.strerror or error}."
        complain(f"{error.filename}: {cause}" if error.filename else cause)
    except KeyboardInterrupt:
        return 130
    except Exception as error:
        from chronicle_tui.cli.crash import report

        complain(report(error, args.saves))
    return 1
