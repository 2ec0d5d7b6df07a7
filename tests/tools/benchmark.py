"""Measure the app in a real pseudo-terminal, interleaved with a minimal Textual app (Linux only).

docs/performance.md explains the method.
"""

import compileall
import fcntl
import gc
import os
import re
import select
import struct
import subprocess
import sys
import tempfile
import termios
import time
from collections import defaultdict
from pathlib import Path
from statistics import median, quantiles

from attrs import evolve

from chronicle_tui.campaigns.campaign import Campaign
from chronicle_tui.campaigns.exporting import export
from chronicle_tui.campaigns.session import Session
from chronicle_tui.cli import GC_THRESHOLD
from chronicle_tui.storage.folder import Folder
from chronicle_tui.storage.library import Library
from chronicle_tui.storage.location import PACKAGE
from chronicle_tui.storage.records import Journal
from tests.support.campaigns import bundle

ROUNDS, STEP_CHANGES = (3, 28) if "--quick" in sys.argv else (11, 200)
QUIET = 0.12
MINIMAL = """
from textual.app import App
from textual.screen import Screen
from textual.widgets import Footer, Header, Static

class Page(Screen):
    BINDINGS = [("down", "count", "Count"), ("enter", "other", "Next")]
    count = 0
    def compose(self):
        yield from (Header(), Static(f"minimal page {self.name}", id="text"), Footer())
    def action_count(self):
        self.count += 1
        self.query_one("#text").update(f"minimal page {self.name} {self.count}")
    def action_other(self):
        self.app.switch_screen("b" if self.name == "a" else "a")

class Minimal(App):
    def on_mount(self):
        for name in "ab":
            self.install_screen(Page(name=name), name)
        self.push_screen("a")

Minimal().run()
"""


class Terminal:
    def __init__(self, *argv, ready):
        self.master, slave = os.openpty()
        fcntl.ioctl(slave, termios.TIOCSWINSZ, struct.pack("4H", 24, 80, 0, 0))
        env = os.environ | {"TERM": "xterm-256color", "COLUMNS": "80", "LINES": "24"}
        start, seen = time.perf_counter(), b""
        self.process = subprocess.Popen(
            [sys.executable, *map(str, argv)], stdin=slave, stdout=slave, stderr=slave, env=env
        )
        os.close(slave)
        while ready.encode() not in seen:
            seen += os.read(self.master, 65536)
        self.first_frame = time.perf_counter() - start

    def press(self, key):
        """Seconds from the key to the last byte of the repaint, and what was painted."""
        start = last = time.perf_counter()
        os.write(self.master, key)
        painted = b""
        while select.select([self.master], [], [], QUIET if painted else 2 * bool(key) or 0.5)[0]:
            painted += os.read(self.master, 65536)
            last = time.perf_counter()
        return last - start, painted

    def mebibytes(self):
        status = Path(f"/proc/{self.process.pid}/status").read_text()
        return int(re.search(r"VmRSS:\s*(\d+)", status)[1]) / 1024

    def close(self):
        self.process.kill()
        self.process.wait()
        os.close(self.master)


def chronicle(library, *argv, ready):
    return Terminal("-m", "chronicle_tui", "--saves", library.path, *argv, ready=ready)


def timed(action):
    start = time.perf_counter()
    action()
    return time.perf_counter() - start


def measure(scratch):
    (minimal := scratch / "minimal.py").write_text(MINIMAL)
    lists = {count: Library(scratch / f"list-{count}") for count in (10, 100)}
    short = bundle(0, 3)
    for count, library in lists.items():
        for _ in range(count):
            library.create(short)
    played, home, long = bundle(0, 301, loyalty=0), Library(scratch / "long"), {}
    for count in (30, 300):
        decisions = played.games[count].chronicle.decisions
        journal = Journal(count, decisions, 2)
        long[count] = home.create(evolve(played, games=played.games[:count], journals=(journal,)))

    starts = {
        "minimal first frame": lambda: Terminal(minimal, ready="minimal page"),
        "list first frame, 10": lambda: chronicle(lists[10], ready="Your campaigns"),
        "list first frame, 100": lambda: chronicle(lists[100], ready="Your campaigns"),
        "demo first frame": lambda: chronicle(home, "demo", ready="Step 1 of 8"),
        "resume first frame, 30": lambda: chronicle(home, "open", long[30].id, ready="Step 1 of 8"),
        "resume first frame, 300": lambda: chronicle(home, "open", long[300].id, ready="Step 1 of"),
    }
    times = defaultdict(list)
    for _ in range(ROUNDS):
        for name, start in starts.items():
            times[name].append((terminal := start()).first_frame)
            terminal.close()
        for count, library in lists.items():
            command = [sys.executable, "-m", "chronicle_tui", "--saves", library.path, "list"]
            times[f"list command, {count}"].append(
                timed(
                    lambda command=command: subprocess.run(command, capture_output=True, check=True)
                )
            )
        for count, folder in long.items():
            in_process(times, count, folder.path)
    keys(times, starts["minimal first frame"](), starts["demo first frame"]())
    return times


def in_process(times, count, path):
    session = Session(Campaign.to_change(Folder(path)))
    for _ in range(5):
        times[f"save a decision, {count}"].append(timed(session.redo))
        session.retract()
    session.campaign.folder.unlock()
    times[f"timeline, {count}"].append(timed(lambda: Campaign(Folder(path)).timeline(False)))
    times[f"HTML export, {count}"].append(timed(lambda: export(Campaign(Folder(path)), "html")))


def keys(times, minimal, ours):
    for terminal in (minimal, ours):
        terminal.press(b"")
    print(f"memory at start: {ours.mebibytes():.0f} MiB (minimal: {minimal.mebibytes():.0f})")
    step = b"1"
    while len(times["step change"]) < STEP_CHANGES:
        if step in b"13":  # where an arrow changes the preview
            for key in (b"\x1b[B", b"\x1b[A"):
                seconds, painted = ours.press(key)
                times["key in a step"] += [seconds] * bool(painted)
                times["minimal key"].append(minimal.press(b"\x1b[B")[0])
        seconds, painted = ours.press(b"\r")
        now = re.search(rb"Step (\d) of 8", painted)
        if now and now[1] != step:
            step = now[1]
            times["step change"].append(seconds)
            times["minimal screen change"].append(minimal.press(b"\r")[0])
        if step == b"8":
            for key in (b"\x07", b"1", b"\x1b[20~"):  # back to step 1, and the notice away
                ours.press(key)
            step = b"1"
    print(f"memory after {STEP_CHANGES} step changes: {ours.mebibytes():.0f} MiB")
    for terminal in (minimal, ours):
        terminal.close()


def main():
    compileall.compile_dir(PACKAGE, quiet=1)
    gc.set_threshold(GC_THRESHOLD)  # as the command does, for what is timed in this process
    with tempfile.TemporaryDirectory() as scratch:
        times = measure(Path(scratch))
    for name, samples in times.items():
        middle, p95 = (
            1000 * median(samples),
            1000 * quantiles(samples, n=20, method="inclusive")[-1],
        )
        print(f"{name:26} median {middle:8.1f} ms   p95 {p95:8.1f} ms   n={len(samples)}")


if __name__ == "__main__":
    main()
