"""Driving the real app with Pilot."""

import asyncio
from contextlib import asynccontextmanager

from textual import events
from textual.keys import _character_to_key

from chronicle_tui.campaigns.campaign import Campaign
from chronicle_tui.campaigns.session import Session
from chronicle_tui.campaigns.starts import from_new_box
from chronicle_tui.core.oath.terms import Board, Dealer, Oath, Suit
from chronicle_tui.rulesets.base import topics
from chronicle_tui.rulesets.base.answers import MapTold, Ruler, SiteTold
from chronicle_tui.storage.folder import Folder
from tests.support.quick import QuickApp, idle

NAMED_KEYS = {
    "⏎": "enter", "↑": "up", "↓": "down", "←": "left", "→": "right",
    "⌫": "backspace", "⎋": "escape", "␣": "space", "⇥": "tab",
}  # fmt: skip
SIZES = [(80, 24), (120, 40), (180, 50)]


def key_event(key):
    if len(key) == 1:
        return events.Key(_character_to_key(key), key)
    return events.Key(key, " " if key == "space" else None)


def mouse_events(x, y):
    return [
        kind(None, x, y, 0, 0, 1, False, False, False)
        for kind in (events.MouseDown, events.MouseUp)
    ]


class Driver:
    """Its keys and clicks take the way that a terminal's do, and it waits for their effect."""

    def __init__(self, pilot):
        self.pilot, self.app, self.keys = pilot, pilot.app, 0
        self._lines = []

    async def send(self, *burst):
        """These arrive together."""
        for event in burst:
            await self.app.on_event(event.set_sender(self.app))
        await self.rest()

    async def rest(self):
        handled = asyncio.ensure_future(self.app.inputs.presses.join())
        while self.app.is_running and not handled.done():
            await asyncio.wait([handled], timeout=0.1)
        handled.cancel()
        await idle(self.app)

    async def type(self, keys):
        """One key for each character. Spaces are only for the reader."""
        await self.press(*(NAMED_KEYS.get(key, key) for key in keys if key != " "))

    async def press(self, *keys):
        self.keys += len(keys)
        await self.send(*map(key_event, keys))

    async def paste(self, text):
        await self.send(events.Paste(text))

    async def click(self, target, times=1):
        """A widget, or the last place where some text shows."""
        if isinstance(target, str):
            assert target in self.text, self.text
            y = max(y for y, line in enumerate(self.lines) if target in line)
            x = self.lines[y].index(target)
        else:
            x, y = map(int, target.region.center)
        await self.send(*(event for _ in range(times) for event in mouse_events(x, y)))

    async def wheel(self, widget):
        x, y = map(int, widget.region.center)
        await self.send(events.MouseScrollDown(None, x, y, 0, 0, 0, False, False, False))
        await self.pilot.pause()

    async def wait_for(self, happened):
        """For what comes on a timer, however busy the machine is."""
        async with asyncio.timeout(60):
            while not happened():
                await asyncio.sleep(0.01)
        await idle(self.app)

    async def until(self, text, most=40, key="enter"):
        for _ in range(most):
            if text in self.text:
                return
            await self.press(key)
        raise AssertionError(f"never saw {text!r}:\n{self.text}")

    @property
    def screen(self):
        return self.app.screen

    @property
    def prompt(self):
        return str(self.screen.query_one("#prompt").content)

    @property
    def notice(self):
        notice = self.app.base.notice
        return str(notice.text.content) if notice.display else ""

    @property
    def lines(self):
        """Drawn once, until the app next has a turn."""
        if not self._lines:
            self._lines += (strip.text for strip in self.screen._compositor.render_strips())
            asyncio.get_running_loop().call_soon(self._lines.clear)
        return list(self._lines)

    @property
    def text(self):
        return "\n".join(self.lines)

    @property
    def words(self):
        """The screen's text, for phrases that may be wrapped."""
        return " ".join(self.text.split())


@asynccontextmanager
async def launched(library, folder=None, demo="", size=(80, 24), painted=False):
    async with QuickApp(library, folder, demo, painted).run_test(size=size) as pilot:
        await idle(pilot.app)
        driver = Driver(pilot)
        # The list's preview comes later.
        await driver.wait_for(lambda: getattr(driver.screen, "scene_view", True) is not None)
        yield driver


def new_campaign(library, dealer=Dealer.TABLE, name="Friday"):
    return library.create(from_new_box(name, dealer))


def at_step(library, step, ruled=(), dealer=Dealer.TABLE, name="Friday"):
    """A first game, played without screens up to a step. The Chancellor wins, vows the Oath of the
    People, rules these sites and adds Order."""
    session = Session(Campaign(new_campaign(library, dealer, name)))
    told = ruled if isinstance(ruled, MapTold) else MapTold(chancellors(*ruled))
    answers = {topics.OATH: Oath.PEOPLE, topics.WHOLE_MAP: told, topics.SUIT: Suit.ORDER}
    return played_to(session, step, answers)


def played_to(session, step, answers):
    """Any other question gets its default."""
    while session.step < step:
        question = session.question(spoilers=False)
        session.decide(question.decision(answers.get(question.topic, question.default)))
    session.campaign.folder.unlock()
    return Folder(session.campaign.folder.path)


def chancellors(*slots):
    return tuple(Ruler(slot, Board.CHANCELLOR) for slot in slots)


def at_the_last_step(library, name="Friday"):
    """Three sites are kept, with one denizen named. One Enter finishes it."""
    return at_step(library, 8, MapTold(chancellors(1, 3, 6), sites=(SiteTold(6, ()),)), name=name)
