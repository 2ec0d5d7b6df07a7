"""Measure what it costs to refuse input that is too large or too deep (Linux only)."""

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

EXPORT = '{"format": 2, "ruleset": "base", '
INPUTS = {
    "40 MB of text": lambda: "x" * 40_000_000,
    "29 MB of hex": lambda: "03" * 14_500_000,
    "2 MB of seed heads": lambda: "030303000101 " * 150_000,
    "deep lists": lambda: EXPORT + '"games": ' + "[" * 1_000_000,
    "deep tables": lambda: EXPORT + '"a": {' * 500_000,
    "a table of many keys": lambda: EXPORT + ",".join(f'"{n:x}":0' for n in range(2_400_000)) + "}",
    "many games": lambda: EXPORT + '"games": [' + ",".join(["{}"] * 1_200_000) + "]}",
    "a long number": lambda: EXPORT + '"games": ' + "9" * 2_000_000 + "}",
    "a TOML key of many parts": lambda: "a." * 40_000 + "a = 1",
    "deep TOML lists": lambda: "winner = " + "[" * 90_000,
}


def cost(*argv):
    """Its exit status, seconds and MiB. Linux counts no fewer MiB than this process has used."""
    start, quiet = time.perf_counter(), subprocess.DEVNULL
    command = [sys.executable, "-m", "chronicle_tui", *map(str, argv)]
    _, status, usage = os.wait4(subprocess.Popen(command, stdout=quiet, stderr=quiet).pid, 0)
    return os.waitstatus_to_exitcode(status), time.perf_counter() - start, usage.ru_maxrss / 1024


def main(scratch):
    saves, file = ("--saves", scratch / "saves"), scratch / "input.txt"
    cost(*saves, "new", "A")
    for name, make in INPUTS.items():
        file.write_text(make())
        for command in (["import"], ["apply", "A"]):
            status, seconds, mebibytes = cost(*saves, *command, file)
            print(f"{name:26} {command[0]:7} status {status} {seconds:5.1f} s {mebibytes:5.0f} MiB")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        main(Path(folder))
