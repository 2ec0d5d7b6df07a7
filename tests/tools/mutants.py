"""Makes small wrong changes to the code, and lists those that the tests fail to notice.

    pip install mutmut==3.10.0
    python -m tests.tools.mutants GROUP [PART_OF_A_PATH ...] [--sample N] [--seed S]
    python -m tests.tools.mutants GROUP [PART_OF_A_PATH ...] --survivors

mutmut proposes the changes, and `mutants_trial.py` tries them, all in a temporary copy.
`.mutants/GROUP.json` remembers the last draw and which tests reach which lines. Delete it to
trace the tests anew.
"""

import argparse
import json
import random
import re
import shutil
import sys
import tempfile
from contextlib import chdir
from itertools import takewhile
from operator import eq
from pathlib import Path
from typing import NamedTuple

import libcst as cst
from mutmut.mutation.file_mutation import create_mutations, deep_replace

from tests.tools.mutants_harmless import why_harmless
from tests.tools.mutants_trial import Mutant, try_out

ROOT = Path(__file__).resolve().parents[2]


class Group(NamedTuple):
    targets: str  # patterns under chronicle_tui/
    tests: str  # folders under tests/, whose screen tests are left out
    first: str = ""  # test files that are aimed at these targets, and so are tried first


GROUPS = {
    "rules": Group(
        "core/view.py core/secrecy.py rulesets/base/steps/*.py rulesets/base/secrecy.py "
        "rulesets/base/previews.py rulesets/base/checklists/*.py",
        "rules",
    ),
    "saves": Group(
        "core/revising.py core/table.py core/work.py core/editing.py core/subjects.py "
        "campaigns/campaign.py campaigns/session/*.py campaigns/imports/*.py storage/*.py "
        "rulesets/base/saves/*.py",
        "storage cli core formats foundations",
        "campaign_in_memory conversions merging on_the_disk open_sessions revising "
        "what_must_hold work",
    ),
    "foundations": Group(
        "rulesets/foundations/**/*.py",
        "foundations",
        "corrections going_back result_keys string_sections tasks telling transcript",
    ),
}


def is_sentence(node):
    """Three words or more, which begin with a capital or end with a stop."""
    text = node.raw_value.strip() if isinstance(node, cst.SimpleString) else ""
    return len(re.findall(r"[^\W\d]{2,}(?: |\W*$)", text)) >= 3 and (
        text[0].isupper() or text[-1] in ".?!"
    )


def mutations(path):
    """Each change to a function of this file, with the function's full name."""
    text = path.read_text(encoding="utf-8")
    bare = re.sub(r"(?m)^( {4})?@.*[^(\n]$", "", text)  # mutmut passes over decorated functions
    module, found, *_ = create_mutations(str(path), bare)
    owners = {
        member: f"{node.name.value}."
        for node in module.body
        if isinstance(node, cst.ClassDef)
        for member in node.body.body
    }
    for each in found:
        function = each.contained_by_top_level_function
        if isinstance(function, cst.FunctionDef) and not is_sentence(each.original_node):
            line = text.splitlines()[each.source_span.start_line - 1].strip()
            yield path, owners.get(function, "") + function.name.value, line, each


def written_out(path, name, line, mutation):
    function = mutation.contained_by_top_level_function
    mutated = deep_replace(function, mutation.original_node, mutation.mutated_node)
    old, new = (cst.Module([each]).code for each in (function, mutated))
    return Mutant(str(path), name, line, old, new, change(old.split(), new.split()))


def shared(old, new):
    return len(list(takewhile(bool, map(eq, old, new))))


def change(old, new):
    start = shared(old, new)
    end = shared(reversed(old[start:]), reversed(new[start:]))
    before = " ".join(old[max(0, start - 2) : start])
    taken, put = (" ".join(words[start : len(words) - end]) for words in (old, new))
    return f"{before} [{taken} => {put}]"


def draw(paths, sample, seed):
    found = [each for path in paths for each in mutations(path)]
    chosen = random.Random(seed).sample(range(len(found)), min(sample or len(found), len(found)))
    print(f"Drew {len(chosen)} of {len(found)} mutants.", flush=True)
    return [written_out(*found[index]) for index in sorted(chosen)]


def still_stands(mutant):
    """Its function has not been edited since the draw."""
    path = Path(mutant.path)
    return path.exists() and " ".join(mutant.old.split()).partition("def ")[2] in " ".join(
        path.read_text(encoding="utf-8").split()
    )


def is_harmless(mutant):
    return bool(why_harmless(mutant.place, mutant.change))


def report(drawn, survivors):
    harmful = [each for each in survivors if not is_harmless(each)]
    for each in harmful:
        print(f"{each.place}: {each.change}")
    killed = drawn - len(survivors)
    share = killed / (killed + len(harmful) or 1)
    print(
        f"{drawn} mutants: {killed} killed, {len(survivors) - len(harmful)} change no "
        f"behaviour, {len(harmful)} others survive. Killed {share:.2%} of those that count."
    )
    return 0 if share >= 0.95 else 1


def copy_checkout(copy):
    for name in ("chronicle_tui", "tests", "docs", ".ci", "screenshots", "saves/samples"):
        if (ROOT / name).is_dir():
            shutil.copytree(ROOT / name, copy / name)
    for name in ("pyproject.toml", "README.md", "CHANGELOG.md", "LICENSE"):
        shutil.copy(ROOT / name, copy)
    (copy / "setup.cfg").write_text("[mutmut]\nsource_paths=chronicle_tui\n")
    (copy.parent / "shared").symlink_to(ROOT.parent / "shared")


def measure(asked, notes):
    group = GROUPS[asked.group]
    paths = [
        path for each in group.targets.split() for path in sorted(Path("chronicle_tui").glob(each))
    ]
    chosen = [path for path in paths if any(part in str(path) for part in asked.parts or [""])]
    if asked.survivors:
        last = [Mutant(*each) for each in notes["survivors"]]
        survivors = [each for each in last if still_stands(each)]
        drawn = notes["drawn"] - len(last) + len(survivors)
        mutants = [
            each for each in survivors if Path(each.path) in chosen and not is_harmless(each)
        ]
    else:
        mutants = survivors = draw(chosen, asked.sample, asked.seed)
        drawn = len(mutants)
    folders = [f"tests/{name}" for name in group.tests.split()]
    first = {f"test_{name}.py" for name in group.first.split()}
    killed = try_out(mutants, paths, folders, first, notes, asked.seconds)
    survivors = [each for each in survivors if each not in killed]
    notes.update(drawn=drawn, survivors=survivors)
    return report(drawn, survivors)


def main():
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("group", choices=GROUPS)
    parser.add_argument("parts", nargs="*", help="only files with one of these in their path")
    parser.add_argument("--sample", type=int, help="draw so many at random, and not all")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--survivors", action="store_true", help="retry those of the last draw")
    parser.add_argument("--seconds", type=float, default=5, help="of tests, for each mutant")
    asked = parser.parse_args()
    kept = ROOT / ".mutants" / f"{asked.group}.json"
    kept.parent.mkdir(exist_ok=True)
    notes = {"drawn": 0, "survivors": [], "tests": {}, "kills": {}}
    notes |= json.loads(kept.read_text()) if kept.exists() else {}
    with tempfile.TemporaryDirectory() as folder:
        copy = Path(folder).resolve() / "checkout"
        copy_checkout(copy)
        try:
            with chdir(copy):
                return measure(asked, notes)
        finally:
            kept.write_text(json.dumps(notes))


if __name__ == "__main__":
    sys.exit(main())
