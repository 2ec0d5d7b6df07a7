"""What each private override and tuning saves: the demo is run without one at a time (Linux only).

It counts function calls, which are the same whatever else the machine is doing.
"""

import compileall
import os
import select
import signal
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from chronicle_tui.storage.location import PACKAGE
from tests.tools.benchmark import DOWN, NOTHING, Terminal

SIZE, AT_ONCE = (120, 40), 4
SETTLED, READING = 0.15, 1.1  # seconds without work: to end a press, and between steps
UP, ESCAPE = b"\x1b[A", b"\x1b"
LAUNCH = """
import cProfile, gc, os, signal, sys
from chronicle_tui import cli
gc.disable()  # as the command does before these imports
from textual.widgets import Footer
from chronicle_tui.ui import app, screen, styles
from chronicle_tui.ui.dialogs.dialog import Dialog
from chronicle_tui.ui.widgets import bars, clear
from chronicle_tui.ui.widgets.scene.mat import SceneView
exec(sys.argv[1])
profile = cProfile.Profile()
def report(*_):
    profile.disable()  # or it changes its own table while that is read
    calls = sum(each.callcount for each in profile.getstats())
    profile.enable()
    with open(sys.argv[3] + "~", "w") as file:
        file.write(str(calls))
    os.replace(file.name, sys.argv[3])
signal.signal(signal.SIGUSR1, report)
profile.enable()
cli.main(["--saves", sys.argv[2], "demo"])
"""
WITHOUT = {
    "nothing": "",
    "no restyling of a screen that returns": "del screen.FullScreen.on_screen_resume",
    "no restyling of a new dialog": "del Dialog.on_screen_resume",
    "no styling before a mount": "del app.ChronicleApp.update_styles",
    "size classes before the first layout": "styles.size_classes = lambda _: []",
    "CSS only when it is needed": "styles.STEPS += styles.THE_REST",
    "a footer that keeps its keys": "screen.Keys = lambda: Footer(compact=True)",
    "no layout for text of the same size": "bars._height = lambda *_: object()",
    "containers that paint nothing": (
        "del clear.ClearColumn.render_lines, clear.ClearRow.render_lines"
    ),
    "plain grounds": (
        "del clear.PlainColumn.render_lines, clear.PlainGrid.render_lines, "
        "clear.PlainGroup.render_lines, screen.FullScreen.render_lines"
    ),
    "no repaint of a screen for its focus": "vars(screen.FullScreen)['focused']._repaint = True",
    "restyling only the piles": "SceneView.make_way = lambda it, why, on: it.set_class(on, why)",
}


def worked(terminal):
    """Milliseconds so far."""
    return int(Path(f"/proc/{terminal.process.pid}/schedstat").read_text().split()[0]) / 1e6


def press(terminal, key, quiet=SETTLED):
    last = worked(terminal)
    os.write(terminal.master, key)
    painted = b""
    while True:
        if select.select([terminal.master], [], [], quiet)[0]:
            painted += os.read(terminal.master, 65536)
            continue
        last, before = worked(terminal), last
        if last - before < 3:
            return painted


def run(patch):
    with tempfile.TemporaryDirectory() as folder:
        count = Path(folder) / "calls"
        terminal = Terminal(SIZE, "-c", LAUNCH, patch, f"{folder}/saves", count, ready="OATH OF")

        def calls():
            terminal.process.send_signal(signal.SIGUSR1)
            while not count.exists():
                time.sleep(0.01)
            so_far = int(count.read_text())
            count.unlink()
            return so_far

        def cost(*keys):
            before, painted = calls(), b"".join(press(terminal, key) for key in keys)
            return calls() - before, painted

        costs = {"start": calls(), "keys": 0, "steps": 0}
        press(terminal, NOTHING, READING)
        costs["dialogs"] = cost(b"?", ESCAPE)[0]
        painted = b""
        while b"Step 6 of 8" not in painted:
            if b" of 8" in painted or not costs["keys"]:
                costs["keys"] += cost(DOWN, UP)[0]
            painted = press(terminal, b"\r", READING)
        costs["steps"] = calls() - sum(costs.values())
        costs["memory"] = terminal.mebibytes()
        terminal.close()
        return costs


def main():
    compileall.compile_dir(PACKAGE, quiet=1)
    names = [name for name in WITHOUT if name == "nothing" or name in sys.argv or not sys.argv[1:]]
    with ThreadPoolExecutor(AT_ONCE) as pool:
        plain, *others = pool.map(run, [WITHOUT[name] for name in names])
    print(f"{'without':40}", *(f"{part:>8}" for part in plain))
    print(f"{'nothing (calls, MiB)':40}", *(f"{cost:8.0f}" for cost in plain.values()))
    for name, costs in zip(names[1:], others, strict=True):
        print(f"{name:40}", *(f"{costs[part] / plain[part] - 1:+8.0%}" for part in plain))


if __name__ == "__main__":
    main()
