"""Looking at things, without changing any."""

from chronicle_tui.ui.app import ChronicleApp
from chronicle_tui.ui.base import BaseScreen
from chronicle_tui.ui.dialogs import Dialog
from chronicle_tui.ui.style import BLANK, Lines, described, heading, prose
from chronicle_tui.words import sheets


def spoilers(app: ChronicleApp) -> None:
    app.spoilers = not app.spoilers
    app.session.peeked |= app.spoilers
    app.reload()
    if app.spoilers:
        app.tell("Spoilers are on. Ctrl+T lists the hidden piles, and Ctrl+S hides them again.")


def table(app: ChronicleApp) -> None:
    lines = list(sheets.table_lines(app.session.scene(app.spoilers)))
    if app.spoilers:
        lines += (
            "",
            *(f"{label}: {text}" for label, text in sheets.hidden_piles(app.session.game.world)),
        )
    app.push_screen(
        Dialog("The table" + " (SPOILERS: piles as the game began)" * app.spoilers, lines)
    )


def _show(app: ChronicleApp, screen: BaseScreen) -> None:
    if type(app.screen) is not type(screen):
        app.push_screen(screen)


def history(app: ChronicleApp) -> None:
    from chronicle_tui.ui.screens.history import History

    _show(app, History(app.session.campaign))


def lookup(app: ChronicleApp) -> None:
    from chronicle_tui.ui.screens.lookup import Lookup

    _show(app, Lookup())


def charts(app: ChronicleApp) -> None:
    from chronicle_tui.ui.screens.charts import Charts

    _show(app, Charts())


def show_help(app: ChronicleApp) -> None:
    screen = app.base
    if screen is None:
        return
    bindings = (active.binding for active in screen.active_bindings.values())
    keys = [(b.key.title(), b.tooltip or b.description) for b in bindings if b.show or b.tooltip]

    def draw(width: int) -> Lines:
        text = [line for paragraph in screen.help() for line in (*prose([paragraph], width), BLANK)]
        return [*text, heading("Keys"), *described(keys, width)]

    app.push_screen(Dialog("Help", draw))
