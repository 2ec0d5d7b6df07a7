"""Running a command. Those that open the app are here; the rest only print."""

import gc
import sys
import threading
from argparse import Namespace
from collections.abc import Callable

from chronicle_tui.cli.output import warn
from chronicle_tui.core.refusal import Refusal
from chronicle_tui.storage import location
from chronicle_tui.storage.library import Library
from chronicle_tui.storage.moving import move_saves

NO_TERMINAL = (
    "The app needs a terminal. These commands work without one: new, expand, import, apply, "
    "undo, redo, list, show, setup, people, checklist, export and check."
)


STARTING = 2  # seconds


def run(args: Namespace) -> int:
    library = Library(location.saves_folder(args.saves))
    former = location.former_saves_folder(args.saves)
    news = move_saves(Library(former), library) if former else []
    warn(*news)
    if args.command in (None, "open", "demo"):
        return _open_app(library, args, news)
    from chronicle_tui.cli import changing, check, printing

    commands: dict[str, Callable[[Library, Namespace], int | None]] = {
        "new": changing.new,
        "expand": changing.expand,
        "import": changing.import_,
        "apply": changing.apply,
        "undo": changing.undo,
        "redo": changing.redo,
        "list": printing.list_,
        "show": printing.show,
        "setup": printing.setup,
        "people": printing.people,
        "checklist": printing.checklist,
        "export": printing.export,
        "check": check.check,
    }
    return commands[args.command](library, args) or 0


def _open_app(library: Library, args: Namespace, news: list[str]) -> int:
    folder = library.find(args.campaign) if args.command == "open" else None
    if not (sys.stdin and sys.stdin.isatty() and sys.stdout.isatty()):
        raise Refusal(NO_TERMINAL)
    gc.disable()  # starting makes much to search, and little garbage
    from chronicle_tui.ui.app import ChronicleApp

    started = threading.Timer(STARTING, _collect_from_now)
    started.daemon = True
    started.start()
    app = ChronicleApp(library, folder, demo=args.ruleset if args.command == "demo" else "")
    app.news = news
    app.run()
    if app.crash:
        raise app.crash
    return app.return_code or 0


def _collect_from_now() -> None:
    gc.freeze()
    gc.enable()
