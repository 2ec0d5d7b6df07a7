"""The `chronicle` command. Each subcommand imports what it needs, so that all start quickly."""

import gc
import io
import os
import sys
from collections.abc import Sequence

from chronicle_tui.cli.arguments import parser
from chronicle_tui.cli.output import complain
from chronicle_tui.core.pieces.terms import Refusal

# Collect garbage less often: frozen values make no cycles, and a long campaign has very many.
# Closed dialogs do make cycles, so the older generations keep their turn.
GC_THRESHOLDS = (50_000, 2, 2)


def main(argv: Sequence[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    gc.set_threshold(*GC_THRESHOLDS)
    args = parser().parse_args(argv)
    try:
        from chronicle_tui.cli import commands

        status = commands.run(args)
        sys.stdout.flush()
        return status
    except Refusal as refusal:
        complain(str(refusal))
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # the reader has left
    except OSError as error:
        complain(f"{error.filename or 'Output'}: {error.strerror or error}.")
    except KeyboardInterrupt:
        return 130
    except Exception as error:
        from chronicle_tui.cli.crash import report

        complain(report(error, args.saves))
    return 1
