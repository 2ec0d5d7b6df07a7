"""Driving the real app with Pilot."""

from contextlib import asynccontextmanager

from chronicle_tui.campaigns.campaign import from_new_box
from chronicle_tui.core.pieces.terms import Dealer
from chronicle_tui.ui.app import ChronicleApp

NAMED_KEYS = {
    "⏎": "enter",
    "↑": "up",
    "↓": "down",
    "←": "left",
    "→": "right",
    "⌫": "backspace",
    "⎋": "escape",
}
# From launch: the Chancellor wins the first game and keeps three sites, with one denizen named.
FIRST_GAME = "⏎ ⏎ ⏎ ⏎ 2⏎ ⏎ 136⏎ ⏎ ⏎ ⏎ ⌫⏎ ⏎ ⏎ 3⏎ ⏎ ⏎ ⏎ ⏎ ⏎"


class Driver:
    def __init__(self, pilot):
        self.pilot, self.app, self.keys = pilot, pilot.app, 0

    async def type(self, keys):
        """One key for each character. Spaces are only for the reader."""
        await self.press(*(NAMED_KEYS.get(key, key) for key in keys if key != " "))

    async def press(self, *keys):
        for key in keys:
            self.keys += 1
            await self.pilot.press(key)
        await self.pilot.pause()

    async def click(self, text):
        y, line = next((y, line) for y, line in enumerate(self.lines) if text in line)
        await self.pilot.click(offset=(line.index(text), y))
        await self.pilot.pause(0.05)  # a click on a key goes round again as that key
        await self.pilot.pause()

    async def until(self, text, most=40):
        for _ in range(most):
            if text in self.text:
                return
            await self.press("enter")
        raise AssertionError(f"never saw {text!r}:\n{self.text}")

    @property
    def lines(self):
        return [strip.text for strip in self.app.screen._compositor.render_strips()]

    @property
    def text(self):
        return "\n".join(self.lines)

    @property
    def words(self):
        """The screen's text, for phrases that may be wrapped."""
        return " ".join(self.text.replace("│", " ").split())


@asynccontextmanager
async def launched(library, folder=None, demo=False, size=(80, 24)):
    async with ChronicleApp(library, folder, demo).run_test(size=size) as pilot:
        await pilot.pause()
        yield Driver(pilot)


def new_campaign(library, dealer=Dealer.TABLE, name="Friday"):
    return library.create(from_new_box(name, dealer))
