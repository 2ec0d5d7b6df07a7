"""One table of what can be done to an open campaign. Keys, menus and the palette all read it."""

from collections.abc import Callable
from importlib import import_module
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from chronicle_tui.ui.app import ChronicleApp


class Action(NamedTuple):
    flow: str  # "module.function" under flows/, imported when it is first used
    title: str
    key: str = ""
    short: str = ""  # its word in the footer
    changes: bool = False  # it belongs to the wizard and the campaign's own screen

    def bound(self, app: "ChronicleApp") -> Callable[[], None]:
        def run() -> None:
            module, _, function = self.flow.partition(".")
            flow = getattr(import_module(f"chronicle_tui.ui.flows.{module}"), function)
            app.attempt(lambda: flow(app))

        return run


ACTIONS = {
    action.flow: action
    for action in (
        Action("undo.undo", "Undo the last decision", "ctrl+z", "Undo", changes=True),
        Action("undo.redo", "Redo", "ctrl+y", "Redo", changes=True),
        Action(
            "correct.menu", "Correct the record, or tell more", "ctrl+e", "Correct", changes=True
        ),
        Action("look.spoilers", "Turn spoilers on or off", "ctrl+s", "Spoilers"),
        Action("undo.jump", "Go back to a step", "ctrl+g", "Steps", changes=True),
        Action("look.table", "See the whole table, in words", "ctrl+t", "Table"),
        Action("correct.oath", "Amend the oath", changes=True),
        Action("correct.story", "Edit the date, note and players' names", changes=True),
        Action("look.history", "History: timeline, replay, compare and fork"),
        Action("look.lookup", "Look up a site, denizen or edifice"),
        Action("look.charts", "Charts"),
        Action("export.menu", "Export: seed, Markdown, HTML or JSON"),
        Action("box.checklist", "Checklist: build this world from a box", changes=True),
        Action("box.census", "Census: name the unknown cards", changes=True),
        Action("box.check", "Check the counts and the save", changes=True),
        Action("correct.dealer", "Change who deals", changes=True),
        Action("correct.tracking", "Track the deck exactly, or stop", changes=True),
        Action("start.add_seeds", "Add games from seeds", changes=True),
        Action("saving.offer", "Retry a failed save, or save elsewhere"),
        Action("saving.close", "Back to the list of campaigns"),
    )
}
