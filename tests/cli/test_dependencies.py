"""What the app is installed with."""

import re
import subprocess
import sys
import tomllib
from pathlib import Path

import chronicle_tui

ROOT = Path(chronicle_tui.__file__).parents[1]
NEEDS = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["dependencies"]


def test_textuals_minor_version_is_pinned():
    (pin,) = (each for each in NEEDS if re.match(r"textual\W", each))
    major, minor = re.search(r">=(\d+)\.(\d+)", pin).groups()
    assert pin.endswith(f",<{major}.{int(minor) + 1}")


def test_no_library_guesses_an_encoding():
    script = (
        "import sys; from chronicle_tui.text import decode; decode(b'Jo');"
        "print('charset_normalizer' in sys.modules)"
    )
    used = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True).stdout
    assert (used.strip(), [each for each in NEEDS if "charset" in each]) == ("False", [])
