"""What each private override and tuning saves: the demo is run without one at a time (Linux only).

It counts the processor's time, which other work on the machine disturbs less than the clock's.
"""

import compileall
import os
import select
import sys
import tempfile
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from statistics import median

from chronicle_tui.storage.location import PACKAGE
from tests.tools.benchmark import DOWN, NOTHING, Terminal

ROUNDS, SIZE, AT_ONCE = 5, (120, 40), 5
SETTLED, READING = 0.15, 1.1  # seconds without work: to end a press, and between steps
UP, ESCAPE = b"\x1b[A", b"\x1b"
LAUNCH = """
import gc, sys
from chronicle_tui import cli
gc.disable()  # as the command does before these imports
from textual.widgets import Footer
from chronicle_tui.ui import app, routes, screen, styles
from chronicle_tui.ui.dialogs.dialog import Dialog
from chronicle_tui.ui.widgets import bars, clear
from chronicle_tui.ui.widgets.scene.mat import SceneView
exec(sys.argv[1])
cli.main(["--saves", sys.argv[2], "demo"])
"""
WITHOUT = {
    "nothing": "",
    "no restyling of a screen that returns": "del screen.FullScreen.on_screen_resume",
    "no restyling of a new dialog": "del Dialog.on_screen_resume",
    "dropping a hidden screen's lines": "del screen.FullScreen.on_screen_suspend",
    "painting once after a layout": "del screen.FullScreen._compositor_refresh",
    "parsing the CSS once": "del app.ChronicleApp.refresh_css",
    "no search for ANSI colours": "app.ANSIToTruecolor = type('Never', (), {})",
    "no styling before a mount": "del app.ChronicleApp.update_styles",
    "size classes before the first layout": "styles.size_classes = lambda _: []",
    "CSS only when it is needed": "styles.STEPS += styles.THE_REST",
    "a footer that keeps its keys": "screen.Keys = lambda: Footer(compact=True)",
    "no layout for text of the same size": "bars._height = lambda *_: object()",
    "containers that paint nothing": (
        "del clear.ClearColumn.render_lines, clear.ClearRow.render_lines"
    ),
    "restyling only the piles": "SceneView.make_way = lambda it, why, on: it.set_class(on, why)",
    "mounting the next step ahead": "routes.Routes.mount_ahead = lambda *_: None",
    "rarer garbage collection": "gc.enable(); gc.set_threshold = gc.disable = lambda *_: None",
}


def worked(terminal):
    """Milliseconds so far."""
    return int(Path(f"/proc/{terminal.process.pid}/schedstat").read_text().split()[0]) / 1e6


def press(terminal, key, quiet=SETTLED):
    start = last = worked(terminal)
    os.write(terminal.master, key)
    painted = b""
    while True:
        if select.select([terminal.master], [], [], quiet)[0]:
            painted += os.read(terminal.master, 65536)
            continue
        last, before = worked(terminal), last
        if last - before < 3:
            return last - start, painted


def run(patch):
    with tempfile.TemporaryDirectory() as saves:
        terminal = Terminal(SIZE, "-c", LAUNCH, patch, saves, ready="OATH OF")
        costs = {"start": worked(terminal), "keys": 0, "steps": 0, "dialogs": 0}
        press(terminal, NOTHING, READING)
        costs["keys"] = sum(press(terminal, key)[0] for key in (DOWN, UP) * 5)
        costs["dialogs"] = sum(press(terminal, key)[0] for key in (b"?", ESCAPE) * 2)
        painted = b""
        while b"Step 6 of 8" not in painted:
            press(terminal, NOTHING, READING if b" of 8" in painted else SETTLED)
            cost, painted = press(terminal, b"\r")
            costs["steps"] += cost
        costs["memory"] = terminal.mebibytes()
        terminal.close()
        return costs


def main():
    compileall.compile_dir(PACKAGE, quiet=1)
    names = [name for name in WITHOUT if name == "nothing" or name in sys.argv or not sys.argv[1:]]
    runs = defaultdict(list)
    with ThreadPoolExecutor(AT_ONCE) as pool:
        costs = pool.map(run, [WITHOUT[name] for name in names] * ROUNDS)
        for name, cost in zip(names * ROUNDS, costs, strict=True):
            runs[name].append(cost)
    plain = {part: median(each[part] for each in runs["nothing"]) for part in runs["nothing"][0]}
    print(f"{'without':40}", *(f"{part:>8}" for part in plain))
    print(f"{'nothing (ms, MiB)':40}", *(f"{cost:8.0f}" for cost in plain.values()))
    for name in names[1:]:
        more = (median(each[part] for each in runs[name]) / plain[part] - 1 for part in plain)
        print(f"{name:40}", *(f"{each:+8.0%}" for each in more))


if __name__ == "__main__":
    main()
