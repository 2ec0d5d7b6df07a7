"""Text that is kept in a file, to be read. After a change that is meant, SNAPSHOTS=write renews
it, with -n0."""

import os


def kept(file, now):
    """`now` gives today's text."""
    if os.environ.get("SNAPSHOTS") == "write":
        file.write_text(now(), encoding="utf-8")
    return file.read_text(encoding="utf-8")


def paragraphs(file, describe, cases):
    text = kept(file, lambda: "\n\n".join(map(describe, cases)) + "\n")
    return dict(zip(cases, text.rstrip().split("\n\n"), strict=True))
