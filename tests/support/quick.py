"""The real app, less the work that no test looks at. This is where tests know Textual's insides."""

import asyncio
import os

from textual._compositor import Compositor
from textual.css.model import RuleSet
from textual.css.stylesheet import Stylesheet

from chronicle_tui.ui.app import ChronicleApp

# Whatever terminal the tests run in. Those of fewer colours take it away.
os.environ["COLORTERM"] = "truecolor"

# Styling a widget hashes every rule. This is the same hash, by identity, without the Python call.
RuleSet.__hash__ = object.__hash__

_parsed = {}
_parse_rules, _render_update = Stylesheet._parse_rules, Compositor.render_update


def _parse_once(sheet, *source, **how):
    """Every app would parse the same CSS."""
    key = source, *how.values(), sheet._variables["background"]
    if key not in _parsed:
        _parsed[key] = _parse_rules(sheet, *source, **how)
    return _parsed[key]


def _render_if_painted(compositor, *args, **kwargs):
    """A frame goes nowhere, and a test that reads the screen has it drawn then."""
    if compositor.root is not None and getattr(compositor.root.app, "painted", True):
        return _render_update(compositor, *args, **kwargs)
    return compositor._dirty_regions.clear()


Stylesheet._parse_rules, Compositor.render_update = _parse_once, _render_if_painted


class QuickApp(ChronicleApp):
    def __init__(self, library, folder, demo, painted):
        """If `painted`, it draws every frame and mounts each step ahead, as in a terminal."""
        super().__init__(library, folder, demo)
        self.painted, self.animation_level = painted, "none"

    def mount_ahead(self, step):
        if self.painted:
            super().mount_ahead(step)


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
