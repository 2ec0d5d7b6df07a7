"""Everything printed passes through here, so no control character reaches the terminal."""

import errno
import io
import os
import sys
from contextlib import suppress
from typing import TextIO

from chronicle_tui.text import printable

READER_LEFT = (errno.EPIPE, errno.EINVAL)  # the second is how Windows says it


class _Said:
    """What became of standard output. A failure waits here, so that the command can finish."""

    fault: OSError | None = None
    ascii: bool = True


_said = _Said()


def prepare() -> None:
    _said.fault, _said.ascii = None, True
    for name in ("stdout", "stderr"):
        stream = getattr(sys, name)
        if stream is None or stream.closed:
            # OpenCampaign only to read, it fails at the first write, as a closed stream should.
            stream = os.fdopen(os.open(os.devnull, os.O_RDONLY), "w")
            setattr(sys, name, stream)
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")


def lost() -> str:
    """Why standard output did not arrive, if it didn't. A reader who left has lost nothing."""
    fault = _said.fault
    if fault is None or fault.errno in READER_LEFT:
        return ""
    cause = "it is closed" if fault.errno == errno.EBADF else fault.strerror or fault
    return f"Can't write to standard output: {cause}."


def may_be_garbled() -> bool:
    """PowerShell decodes what it redirects in the console's old code page."""
    return sys.platform == "win32" and not _said.ascii and not sys.stdout.isatty()


def _write(stream: TextIO, text: str) -> OSError | None:
    try:
        if text:
            stream.write(text)
        stream.flush()
    except OSError as fault:
        # Python flushes again on leaving, and would fail again with a status of its own.
        with suppress(OSError), open(os.devnull, "wb") as nowhere:  # noqa: PTH123
            os.dup2(nowhere.fileno(), stream.fileno())
        return fault
    return None


def say(*lines: str) -> None:
    text = "".join(f"{printable(line)}\n" for line in lines)
    fault = _write(sys.stdout, text)
    _said.fault, _said.ascii = _said.fault or fault, _said.ascii and text.isascii()


def complain(text: str) -> None:
    _write(sys.stderr, f"chronicle: {printable(text)}\n")


def warn(*texts: str) -> None:
    _write(sys.stderr, "".join(f"warning: {printable(text)}\n" for text in texts))


def remark(text: str) -> None:
    """For a person who is watching. A script's log doesn't need it."""
    if text and sys.stderr.isatty():
        _write(sys.stderr, f"{printable(text)}\n")
