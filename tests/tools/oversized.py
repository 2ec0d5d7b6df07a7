"""Measure what it costs to refuse oversized input, and to accept the largest (Linux only)."""

import os
import subprocess
import sys
import tempfile
import time
from multiprocessing import Process
from pathlib import Path

from attrs import evolve

from chronicle_tui.text import MAX_GAMES, MAX_INPUT, MAX_KEYED

EXPORT = '{"format": 2, "ruleset": "base", '
MOST = MAX_KEYED - 1_000  # the costliest are just within a limit
ACCEPTED = "the largest export"
INPUTS = {
    "40 MB of text": lambda: "x" * 40_000_000,
    "29 MB of hex": lambda: "03" * 14_500_000,
    "2 MB of seed heads": lambda: "030303000101 " * 150_000,
    "deep lists": lambda: EXPORT + '"games": ' + "[" * 1_000_000,
    "deep tables": lambda: EXPORT + '"a": {' * 500_000,
    "a table of many keys": lambda: EXPORT + keys(0, MOST) + "}",
    "tables of many keys": lambda: EXPORT + '"games": [' + tables() + "]}",
    "a log of many keys": lambda: "{" + keys(0, MOST) + "}",
    "too many keys": lambda: EXPORT + keys(0, 2_400_000) + "}",
    "many games": lambda: EXPORT + '"games": [' + ",".join(["{}"] * 1_200_000) + "]}",
    "a long number": lambda: EXPORT + '"games": ' + "9" * 2_000_000 + "}",
    "a TOML key of many parts": lambda: "a." * 40_000 + "a = 1",
    "deep TOML lists": lambda: "winner = " + "[" * 90_000,
}


def keys(first, count):
    return ",".join(f'"{n:x}":0' for n in range(first, first + count))


def tables():
    return ",".join("{" + keys(first, 100) + "}" for first in range(0, MOST, 100))


def cost(*argv):
    """Its exit status, seconds and MiB. Linux counts no fewer MiB than this process has used."""
    start, quiet = time.perf_counter(), subprocess.DEVNULL
    command = [sys.executable, "-m", "chronicle_tui", *map(str, argv)]
    _, status, usage = os.wait4(subprocess.Popen(command, stdout=quiet, stderr=quiet).pid, 0)
    return os.waitstatus_to_exitcode(status), time.perf_counter() - start, usage.ru_maxrss / 1024


def largest_export():
    """A game of the New Foundations sample, which has the most in it, as often as is allowed."""
    from chronicle_tui.campaigns.demo import samples
    from chronicle_tui.storage import codec
    from chronicle_tui.storage.records import Bundle

    sample = samples().find("the-turning-sky")
    game = sample.game(2)

    def export(count):
        games = (evolve(game, world=evolve(game.world, game=n + 2)) for n in range(count))
        return codec.dumps(Bundle(sample.head(), tuple(games)), indent=None)

    one = export(1)
    return export(min(MAX_GAMES, MAX_INPUT // len(one), MAX_KEYED // one.count(":")))


def write(file, name):
    file.write_text({**INPUTS, ACCEPTED: largest_export}[name]())


def main(scratch):
    saves, file = ("--saves", scratch / "saves"), scratch / "input.txt"
    cost(*saves, "new", "A")
    for name in (*INPUTS, ACCEPTED):
        writer = Process(target=write, args=(file, name))  # so that this process stays small
        writer.start()
        writer.join()
        for command in [["import"]] if name == ACCEPTED else (["import"], ["apply", "A"]):
            status, seconds, mebibytes = cost(*saves, *command, file)
            print(f"{name:26} {command[0]:7} status {status} {seconds:5.1f} s {mebibytes:5.0f} MiB")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        main(Path(folder))
