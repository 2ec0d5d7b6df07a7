"""When a save fails: nothing leaves memory without the user's word."""

from collections.abc import Callable
from pathlib import Path

from chronicle_tui.core.pieces.terms import Refusal
from chronicle_tui.storage.library import Library
from chronicle_tui.text import typed_path
from chronicle_tui.ui.app import ChronicleApp
from chronicle_tui.ui.dialogs import Choice, Menu


def offer(app: ChronicleApp, last: Choice | None = None) -> None:
    campaign = app.session.campaign

    def retry() -> None:
        try:
            campaign.flush()
        except Refusal:
            offer(app, last)
        else:
            _saved(app)

    choices: list[Choice] = [
        ("Try again", retry),
        ("Save in another folder, and go on there", lambda: _elsewhere(app)),
        last or ("Go on without saving for now", lambda: None),
    ]
    text = [
        campaign.unsaved,
        "Everything is still here on screen. The disk has the last good save.",
    ]
    if app.base and app.base.is_mounted:
        app.base.redraw()
    app.push_screen(Menu("Not saved", choices, text))


def _saved(app: ChronicleApp) -> None:
    app.reload()
    app.tell(f"Saved in {app.session.campaign.folder.path}")


def _elsewhere(app: ChronicleApp) -> None:
    from chronicle_tui.ui.entry import Fields

    def submit(folder: str) -> Callable[[], None]:
        app.session.campaign.save_elsewhere(Library(typed_path(folder)))
        return lambda: _saved(app)

    text = ["Later, `chronicle --saves FOLDER` opens it there."]
    app.push_screen(
        Fields("Save elsewhere", {"Folder": str(Path.home() / "chronicle")}, submit, text)
    )


def unless_unsaved(app: ChronicleApp, leave: Callable[[], object]) -> None:
    if app.is_open and app.session.campaign.unsaved:
        offer(app, ("Leave anyway, and lose what is not saved", leave))
    else:
        leave()


def close(app: ChronicleApp) -> None:
    unless_unsaved(app, app.go_to_list)
