"""The real app, less the work that no test looks at."""

import asyncio
import os

from textual._compositor import Compositor

from chronicle_tui.ui.app import ChronicleApp
from tests.support.shortcuts import replaces

# Whatever terminal the tests run in. Those of fewer colours take it away.
os.environ["COLORTERM"] = "truecolor"


@replaces(Compositor)
def render_update(_, compositor, *args, **kwargs):
    """A frame goes nowhere, and a test that reads the screen has it drawn then."""
    compositor._dirty_regions.clear()


class QuickApp(ChronicleApp):
    def __init__(self, library, folder, demo, painted):
        """If `painted`, it draws every frame and mounts each step ahead, as in a terminal."""
        super().__init__(library, folder, demo)
        self.painted, self.animation_level = painted, "none"
        if not painted:
            assert self.routes.mount_ahead  # or it has moved, and would slow every test unseen
            self.routes.mount_ahead = lambda step: None


async def idle(app):
    """Until nothing is left to do but wait for a timer. Pilot's pause takes longer."""
    loop = asyncio.get_running_loop()
    for _ in range(100):
        await asyncio.sleep(0)
        while loop._ready:
            await asyncio.sleep(0)
        if not app.is_running or not app.screen._update_timer._active.is_set():
            return
        app.screen._on_timer_update()
