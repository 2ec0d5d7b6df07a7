"""What a flow may ask of the app."""

from __future__ import annotations

from collections.abc import Awaitable, Callable, Sequence
from typing import TYPE_CHECKING, Protocol, TypeVar

from chronicle_tui.campaigns.campaign import Campaign
from chronicle_tui.campaigns.session import Session
from chronicle_tui.core.decisions import Decision
from chronicle_tui.storage.folder import Folder
from chronicle_tui.storage.library import Library
from chronicle_tui.ui.dialogs.dialog import Dialog
from chronicle_tui.ui.dialogs.menu import Menu

if TYPE_CHECKING:
    from chronicle_tui.campaigns.session.sheet import Sheet
    from chronicle_tui.ui.routes import Routes

T = TypeVar("T")


class Host(Protocol):
    library: Library
    routes: Routes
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

    def open_demo(self, ruleset: str) -> None: ...

    def browse(self, campaign: Campaign) -> None:
        """Read what is whole of a damaged campaign."""

    @property
    def sheet(self) -> Sheet | None:
        """The one that is showing."""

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
