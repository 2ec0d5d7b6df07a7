"""Measure the app in a real pseudo-terminal, interleaved with a minimal Textual app (Linux only).

docs/performance.md explains the method.
"""

import atexit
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
from functools import partial
from pathlib import Path
from statistics import median, quantiles

from attrs import evolve

from chronicle_tui.campaigns.campaign import Campaign
from chronicle_tui.campaigns.exports import export
from chronicle_tui.campaigns.session import Session, undo_redo
from chronicle_tui.cli import GC_THRESHOLDS
from chronicle_tui.storage.folder import Folder
from chronicle_tui.storage.library import Library
from chronicle_tui.storage.location import PACKAGE
from tests.support.campaigns import bundle

ROUNDS, STEP_CHANGES = (5, 70) if "--quick" in sys.argv else (11, 200)
SIZES = ((80, 24), (120, 40), (180, 50))
QUIET = 0.15
ARROWS_MATTER = (b"Which oath", b"Not this time", b"picks the suit")
TASK = re.compile(rb"The (?:Sun|Throne): \w+|The (?:World|Beacon|Stars) \xc2\xb7")
TASK_ARROWS_MATTER = (b"Who does the World", b" build?", b"Which oath")
FRAME_END = b"\x1b[?2026l"
SYNCHRONIZED = b"\x1b[?2026;2$y"  # told this, an app marks the end of each frame
UNDO, DOWN, UP, OTHER_ENDING = b"\x1a", b"\x1b[B", b"\x1b[A", b"\x0f"
NOTHING = b"\x1b[20~"  # F9 puts a notice away, and a key soon after itself would wait for a repeat
AGAINST = {
    "list first frame": "minimal first frame",
    "list first frame, 100": "list first frame",
    "its preview": "minimal first frame",
    "step first frame": "minimal first frame",
    "step first frame, foundations": "minimal first frame",
    "history, 300": "history, 30",
    "key in a step": "minimal key",
    "step change": "minimal screen change",
    "key in a task": "minimal key",
    "task change": "minimal screen change",
    "the sheet opens": "step change",
    "the sheet answers an edit": "step change",
    "list command, 100": "list command, 10",
    "save a decision, 300": "save a decision, 30",
    "HTML export, 300": "HTML export, 30",
}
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
    def __init__(self, size, *argv, ready):
        self.master, slave = os.openpty()
        fcntl.ioctl(slave, termios.TIOCSWINSZ, struct.pack("4H", *reversed(size), 0, 0))
        env = {k: v for k, v in os.environ.items() if k not in ("COLUMNS", "LINES", "NO_COLOR")}
        env |= {"TERM": "xterm-256color", "COLORTERM": "truecolor"}
        start, seen = time.perf_counter(), b""
        self.process = subprocess.Popen(
            [sys.executable, *map(str, argv)], stdin=slave, stdout=slave, stderr=slave, env=env
        )
        os.close(slave)
        atexit.register(self.process.kill)  # without its terminal, it would spin for ever
        while ready.encode() not in seen:
            seen += self.read(ready)
        self.first_frame = time.perf_counter() - start
        os.write(self.master, SYNCHRONIZED)

    def read(self, awaited):
        assert select.select([self.master], [], [], 30)[0], f"{awaited!r} was never painted"
        return os.read(self.master, 65536)

    def press(self, key):
        """Seconds from the key to the last byte of the repaint, and what was painted."""
        start = last = time.perf_counter()
        os.write(self.master, key)
        painted, wait = b"", 2 if key else 0.5
        while select.select([self.master], [], [], QUIET if FRAME_END in painted else wait)[0]:
            painted += os.read(self.master, 65536)
            last = time.perf_counter()
        return last - start, painted

    def press_until(self, key, text):
        """Seconds from the key until some text is painted."""
        start, painted = time.perf_counter(), b""
        os.write(self.master, key)
        while text.encode() not in painted:
            painted += self.read(text)
        return time.perf_counter() - start

    def mebibytes(self):
        status = Path(f"/proc/{self.process.pid}/status").read_text()
        return int(re.search(r"VmRSS:\s*(\d+)", status)[1]) / 1024

    def close(self):
        self.process.kill()
        self.process.wait()
        os.close(self.master)


def chronicle(size, library, *argv, ready):
    return Terminal(size, "-m", "chronicle_tui", "--saves", library.path, *argv, ready=ready)


def timed(action):
    start = time.perf_counter()
    action()
    return time.perf_counter() - start


class Bench:
    def __init__(self, scratch):
        self.minimal = scratch / "minimal.py"
        self.minimal.write_text(MINIMAL)
        self.lists = {count: Library(scratch / f"list-{count}") for count in (10, 100)}
        short = bundle(0, 3)
        for count, library in self.lists.items():
            for _ in range(count):
                library.create(short)
        played, self.home = bundle(0, 300, loyalty=0), Library(scratch / "long")
        self.long = {n: self.home.create(evolve(played, games=played.games[:n])) for n in (30, 300)}
        self.next_decisions = {n: played.games[n].chronicle.decisions for n in self.long}

    def starts(self, size):
        return {
            "minimal first frame": lambda: Terminal(size, self.minimal, ready="minimal page"),
            "list first frame": lambda: chronicle(size, self.lists[10], ready="Random"),
            "its preview": lambda: chronicle(size, self.lists[10], ready="OATH OF"),
            "list first frame, 100": lambda: chronicle(size, self.lists[100], ready="Random"),
            "step first frame": lambda: chronicle(size, self.home, "demo", ready="OATH OF"),
            "step first frame, foundations": lambda: chronicle(
                size, self.home, "demo", "--ruleset", "foundations", ready="OATH OF"
            ),
        }

    def screens(self, size):
        times, starts = defaultdict(list), self.starts(size)
        for _ in range(ROUNDS):
            for name, start in starts.items():
                times[name].append((terminal := start()).first_frame)
                terminal.close()
            for count, folder in self.long.items():
                terminal = chronicle(size, self.home, "open", folder.id, ready="Previously")
                terminal.press(b"")
                times[f"history, {count}"].append(terminal.press_until(b"h", "won game"))
                terminal.close()
        keys(times, starts["minimal first frame"](), starts["step first frame"]())
        tasks(times, starts["minimal first frame"](), starts["step first frame, foundations"]())
        return times

    def commands(self):
        times = defaultdict(list)
        for _ in range(ROUNDS):
            for count, library in self.lists.items():
                command = [sys.executable, "-m", "chronicle_tui", "--saves", library.path, "list"]
                run = partial(subprocess.run, command, capture_output=True, check=True)
                times[f"list command, {count}"].append(timed(run))
            for count, folder in self.long.items():
                session = Session(Campaign.to_change(Folder(folder.path)))
                decide = partial(session.decide, self.next_decisions[count][0])
                times[f"save a decision, {count}"].append(timed(decide))
                undo_redo.undo(session)
                session.campaign.folder.unlock()
                book = partial(export, Campaign(Folder(folder.path)), "html")
                times[f"HTML export, {count}"].append(timed(book))
        return times


def keys(times, minimal, ours):
    for terminal in (minimal, ours):
        terminal.press(b"")
    print(f"memory at start: {ours.mebibytes():.0f} MiB (minimal: {minimal.mebibytes():.0f})")
    step, painted, twice = b"1", b"Which oath", 0
    while len(times["step change"]) < STEP_CHANGES:
        if any(prompt in painted for prompt in ARROWS_MATTER):
            for key in (DOWN, UP):
                seconds, repainted = ours.press(key)
                twice += repainted.count(FRAME_END) > 1
                times["key in a step"].append(seconds)
                times["minimal key"].append(minimal.press(b"\x1b[B")[0])
        os.write(ours.master, NOTHING)
        time.sleep(QUIET)
        seconds, painted = ours.press(b"\r")
        now = re.search(rb"Step (\d) of 8", painted)
        if now and now[1] != step:
            step = now[1]
            times["step change"].append(seconds)
            times["minimal screen change"].append(minimal.press(b"\r")[0])
        if step == b"8":
            sheet(times, ours)
            ours.press((NOTHING + UNDO) * 12)
            while b"Step 1 of 8" not in ours.press(NOTHING + UNDO)[1]:
                pass
            ours.press(NOTHING)
            step, painted = b"1", b"Which oath"
    print(f"memory after {STEP_CHANGES} step changes: {ours.mebibytes():.0f} MiB")
    print(f"keys painted in more than one frame: {twice} of {len(times['key in a step'])}")
    for terminal in (minimal, ours):
        terminal.close()


def tasks(times, minimal, ours):
    """The same for New Foundations, whose demo's two games are walked in turn."""
    for terminal in (minimal, ours):
        terminal.press(b"")
    at_start, task, painted = ours.mebibytes(), None, b""
    while len(times["task change"]) < STEP_CHANGES:
        if any(prompt in painted for prompt in TASK_ARROWS_MATTER):
            times["key in a task"] += (ours.press(key)[0] for key in (DOWN, UP))
        os.write(ours.master, NOTHING)
        time.sleep(QUIET)
        seconds, painted = ours.press(b"\r")
        if b"is complete" in painted:
            task, painted = None, ours.press(OTHER_ENDING)[1]
        elif (now := TASK.search(painted)) and now[0] != task:
            times["task change"] += [seconds] * bool(task)
            task = now[0]
    print(f"New Foundations: {at_start:.0f} MiB at start, and {ours.mebibytes():.0f} after as many")
    for terminal in (minimal, ours):
        terminal.close()


def sheet(times, ours):
    """At step 8 the oath changes, so every step since is performed again."""
    seconds, painted = ours.press(b"=")
    assert b"The sheet" in painted
    times["the sheet opens"].append(seconds)
    ours.press(DOWN + NOTHING + DOWN + b"\r")
    ours.press(b"3")
    seconds, painted = ours.press(b"\r")
    assert b"Accept this change" in painted
    times["the sheet answers an edit"].append(seconds)
    ours.press(b"\x1b")


def report(times):
    for name, samples in times.items():
        middle, p95 = median(samples), quantiles(samples, n=20, method="inclusive")[-1]
        line = f"{name:26} median {1000 * middle:7.1f} ms   p95 {1000 * p95:7.1f} ms"
        if name in AGAINST:
            line += f"   {middle / median(times[AGAINST[name]]):.2f} times {AGAINST[name]}"
        print(line, flush=True)


def main():
    compileall.compile_dir(PACKAGE, quiet=1)
    gc.set_threshold(*GC_THRESHOLDS)  # as the command does, for what is timed in this process
    with tempfile.TemporaryDirectory() as scratch:
        bench = Bench(Path(scratch))
        for size in SIZES:
            print("\n{}x{}".format(*size))
            report(bench.screens(size))
        print("\nwithout a screen")
        report(bench.commands())


if __name__ == "__main__":
    main()
