"""A crash tells where the code was, and never what it held."""

import pytest

from chronicle_tui.cli import crash
from chronicle_tui.ui.app import ChronicleApp

SECRET = "Tyrant"


def fail():
    held = SECRET
    raise KeyError(held)


def test_the_crash_file_and_its_message_name_no_card(tmp_path):
    with pytest.raises(KeyError) as caught:
        fail()
    message = crash.report(caught.value, str(tmp_path))
    (path,) = tmp_path.glob("chronicle-crash-*.txt")
    assert message == f"Unexpected error (KeyError). Saved decisions are safe. Details: {path}"
    assert "in fail" in path.read_text()
    assert SECRET not in path.read_text()


async def test_an_app_that_crashes_prints_no_variables(capfd, library):
    class Failing(ChronicleApp):
        def on_mount(self):
            fail()

    app = Failing(library)
    await app.run_async(headless=True)
    assert isinstance(app.crash, KeyError)
    assert tuple(capfd.readouterr()) == ("", "")
