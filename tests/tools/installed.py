"""Try an installed `chronicle` as a new user would. It uses only the standard library.

python installed.py PATH_TO_CHRONICLE    (with HOME set to an empty folder)
"""

import json
import os
import select
import subprocess
import sys
from pathlib import Path

RESULT = 'winner = "Red"\nwon_by = "usurper"\noath = "Devotion"\nsuit = "Order"\n'


def run(*argv, stdin=None):
    done = subprocess.run([sys.argv[1], *argv], input=stdin, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return done.stdout


def in_terminal(argv, key, wanted):
    """Press a key until some text is painted, then quit."""
    master, slave = os.openpty()
    env = os.environ | {"TERM": "xterm-256color", "COLUMNS": "80", "LINES": "24"}
    app = subprocess.Popen([sys.argv[1], *argv], stdin=slave, stdout=slave, stderr=slave, env=env)
    painted = b""

    def watch():
        nonlocal painted
        while select.select([master], [], [], 0.3)[0]:
            painted += os.read(master, 65536)

    try:
        for _ in range(200):
            watch()
            if wanted.encode() in painted:
                break
            os.write(master, key if b"Help" in painted else b"")
        assert wanted.encode() in painted, f"never saw {wanted!r}"
        os.write(master, b"\x11")
        watch()
        assert app.wait(30) == 0
    finally:
        app.kill()


def main():
    assert not any(Path.home().iterdir()), "HOME must be an empty folder"
    assert "XDG_DATA_HOME" not in os.environ, "XDG_DATA_HOME must not be set"
    clone = Path(__file__).resolve().parents[2]  # whose saves a run from it would move
    assert not Path(sys.argv[1]).resolve().is_relative_to(clone), "install it elsewhere"
    run("apply", run("new", "Wheel").split()[-1], "-", stdin=RESULT)
    (campaign,) = json.loads(run("list", "--json"))
    assert campaign["game"] == 2 and Path(campaign["path"]).is_relative_to(Path.home())
    book = run("export", "Wheel", "--format", "html")
    assert "The Line of Chancellors" in book and "Oath of Devotion" in book
    run("export", "Wheel", "--format", "png", "-o", picture := Path.home() / "wheel.png")
    assert picture.read_bytes().startswith(b"\x89PNG")
    in_terminal([], b"", "The Long Reign")
    in_terminal(["demo"], b"\r", "is complete")
    in_terminal(["demo", "--ruleset", "foundations"], b"\r", "is complete")
    print(f"{run('--version').strip()}: both demos, the samples, the book and the picture work")


if __name__ == "__main__":
    main()
