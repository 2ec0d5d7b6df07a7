"""Coverage-guided fuzzing of a reader, or a long random walk of the app. Needs atheris to fuzz.

python -m tests.tools.fuzz seed|source|result|date|save SECONDS
python -m tests.tools.fuzz walk WALKS
"""

import asyncio
import json
import os
import sys
import tempfile
from collections import Counter
from pathlib import Path


def fuzz(reader, seconds, scratch):
    import atheris

    with atheris.instrument_imports(include=["chronicle_tui", "tomllib"]):
        from chronicle_tui.rulesets.base.cards import KIND
        from chronicle_tui.rulesets.base.results.file import KEYS, SITE_KEYS
        from tests.support import readers

    check, *starts = {
        "seed": (readers.check_seeds, readers.SEED, f"?seed={readers.SEED}", f'"{readers.SEED}"'),
        "source": (
            readers.check_source,
            readers.TTS_SAVE,
            readers.EXPORT,
            json.dumps([{"seed": readers.SEED}]),
        ),
        "result": (
            readers.check_result,
            readers.RESULT,
            '// a\n{"winner":"Red",/* b */"won_by":"usurper","names":{"Red":"Jo"},}',
            'winner = “Clockwork Prince”\nwon_by = "stable regime win"\nnote = """a\n\nb"""',
        ),
        "date": (readers.check_date, "26-03-14", "Sat 14th of March 2026 21:30"),
        "save": (readers.check_save, readers.SAVE),
    }[reader]
    (corpus := scratch / "corpus").mkdir()
    for number, start in enumerate(starts):
        (corpus / str(number)).write_bytes(start.encode())
    words = [*KIND, *KEYS, *SITE_KEYS, "null", "true", "FF", "seed=", "%20"]
    (scratch / "words").write_text("\n".join(map(json.dumps, words)))
    flags = [f"-max_total_time={seconds}", f"-dict={scratch / 'words'}", "-timeout=5"]
    atheris.Setup([sys.argv[0], str(corpus), *flags, f"-artifact_prefix={scratch}/"], check)
    atheris.Fuzz()


def walks(count, scratch):
    from chronicle_tui.storage.library import Library
    from tests.support.walk import walk

    os.chdir(scratch)
    os.environ["HOME"] = os.environ["USERPROFILE"] = str(scratch)
    visited = Counter()
    for seed in range(100, 100 + count):
        print(f"walk {seed}", flush=True)
        visited += asyncio.run(walk(Library(scratch / str(seed)), seed, 500))
    print(f"{visited.total()} moves: {dict(visited.most_common())}")


if __name__ == "__main__":
    what, amount, folder = sys.argv[1], int(sys.argv[2]), Path(tempfile.mkdtemp())
    walks(amount, folder) if what == "walk" else fuzz(what, amount, folder)
