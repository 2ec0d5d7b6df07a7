"""What we lean on inside Textual. Its minor version is pinned, and these say if it can move."""

import inspect
import pkgutil
import re
import subprocess
import sys
from importlib import import_module

import pytest

import chronicle_tui.ui
from tests.support.driving import at_the_last_step, launched

CRASH = """
import sys
from pathlib import Path
from chronicle_tui.storage.library import Library
from chronicle_tui.ui.app import ChronicleApp

if sys.argv[1] == "renamed":
    for name in vars(ChronicleApp).keys() & vars(ChronicleApp.__base__).keys():
        if name.startswith("_") and callable(vars(ChronicleApp)[name]) and name != "__init__":
            delattr(ChronicleApp, name)

class Crashing(ChronicleApp):
    def on_mount(self):
        facedown = "The Hidden Place"
        raise KeyError(facedown)

app = Crashing(Library(Path.home() / "saves"))
app.run(headless=True)
print(app.return_code, type(app.crash).__name__)
"""


@pytest.mark.slow
@pytest.mark.parametrize(("names", "said"), [("kept", "1 KeyError"), ("renamed", "1 NoneType")])
def test_a_crash_prints_no_secret_even_if_our_private_overrides_are_never_called(names, said):
    command = [sys.executable, "-c", CRASH, names]
    done = subprocess.run(command, capture_output=True, text=True, timeout=60)
    assert (done.stdout.strip(), done.stderr) == (said, "")


def private_names(cls):
    return set(re.findall(r"(?:def |self\.)(_[a-z]\w*)", inspect.getsource(cls)))


@pytest.mark.slow
def test_we_share_just_these_private_names_with_textual():
    """One that goes missing was renamed there. A new one is a clash, or has a public way."""
    modules = pkgutil.walk_packages(chronicle_tui.ui.__path__, "chronicle_tui.ui.")
    classes = {
        c for m in modules for c in vars(import_module(m.name)).values() if isinstance(c, type)
    }
    ours = [cls for cls in classes if cls.__module__.startswith("chronicle_tui.ui")]
    bases = {cls: [b for b in cls.__mro__ if b.__module__.startswith("textual.")] for cls in ours}
    theirs = {base: private_names(base) for base in set().union(*bases.values())}
    shared = {
        name
        for cls in ours
        if bases[cls]
        for name in private_names(cls)
        if any(name in theirs[base] for base in bases[cls])
    }
    assert shared == {
        "_handle_exception",  # for the crash file
        "_bindings_ready",  # saves a second layout
    }


@pytest.mark.slow
@pytest.mark.parametrize("keys", ["⏎ Dusk", "/n"], ids=["closing page", "from the menu"])
async def test_what_vs_code_keeps_has_a_second_key_in_a_story_too(library, keys):
    async with launched(library, at_the_last_step(library)) as app:
        await app.type(keys)
        for key, opens in (("f2", "Help"), ("f4", "Commands")):
            assert app.app.focused.has_class("prose")
            await app.press(key)
            assert type(app.screen).__name__ == opens
            await app.press("escape")
