"""What a flow may ask of the app."""

from collections.abc import Awaitable, Callable, Sequence
from typing import Any, Protocol, TypeVar

from textual.screen import Screen

from chronicle_tui.campaigns.campaign import Campaign
from chronicle_tui.campaigns.session import Session
from chronicle_tui.campaigns.session.sheet import Sheet
from chronicle_tui.core.decisions import Decision
from chronicle_tui.storage.folder import Folder
from chronicle_tui.storage.library import Library
from chronicle_tui.ui.dialogs.dialog import Dialog
from chronicle_tui.ui.dialogs.menu import Menu

T = TypeVar("T")


class Host(Protocol):
    library: Library
    spoilers: bool

    @property
    def is_open(self) -> bool: ...

    @property
    def session(self) -> Session: ...

    async def ask(self, dialog: Dialog[T]) -> T | None: ...

    def tell(self, text: str, alarm: bool = False) -> None: ...

    def decide(self, decision: Decision, turn: int | None = None) -> list[str]:
        """Commit a decision, show what follows it, and return its warnings."""

    def open_campaign(self, folder: Folder) -> None: ...

    def open_demo(self) -> None: ...

    def browse(self, campaign: Campaign) -> None:
        """Read what is whole of a damaged campaign."""

    def go_to_list(self) -> None: ...

    def go_home(self) -> None: ...

    def go_on(self, game_before: int) -> None: ...

    def go_to_step(self) -> None: ...

    @property
    def sheet(self) -> Sheet | None:
        """The one that is showing."""

    def close_with_the_story(self) -> None:
        """Have `go_on` lead to the closing page, once no move is owed."""

    def open_sheet(self, at: object = None) -> None: ...

    def open_story(self, number: int) -> None: ...

    def look_at(self, screen: Screen[Any]) -> None: ...

    def reload(self) -> None: ...

    def open_url(self, url: str) -> None: ...

    def copy_to_clipboard(self, text: str) -> None: ...


Flow = Callable[[Host], Awaitable[object]]
Choices = list[tuple[str, Flow]]


async def choose(
    host: Host,
    title: str,
    choices: Choices,
    text: Sequence[str] = (),
    shortcuts: Sequence[str] = (),
) -> None:
    """A menu of flows."""
    if flow := await host.ask(Menu(title, choices, text, shortcuts)):
        await flow(host)


async def nothing(_: Host) -> None:
    """For a menu's way out."""
