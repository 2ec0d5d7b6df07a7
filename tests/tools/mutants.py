"""Makes small wrong changes to the rules, and lists those that tests/rules fails to notice.

    pip install mutmut==3.10.0
    python -m tests.tools.mutants [PART_OF_A_PATH ...]

mutmut makes the mutants, in a temporary copy. Its own runner starts pytest anew for each of
thousands. The core keeps no state, so here the tests are collected once and simply called again.
"""

import shutil
import signal
import sys
import tempfile
from collections import defaultdict
from contextlib import chdir
from functools import partial
from itertools import takewhile
from operator import eq
from pathlib import Path
from typing import NamedTuple

import pytest
from mutmut.mutation.file_mutation import mutate_file_contents
from mutmut.mutation.trampoline import set_mutant_under_test

from tests.tools.mutants_harmless import why_harmless

ROOT = Path(__file__).resolve().parents[2]
TARGETS = (
    "core/view.py",
    "core/secrecy.py",
    "rulesets/base/steps/*.py",
    "rulesets/base/secrecy.py",
    "rulesets/base/previews.py",
    "rulesets/base/checklists/*.py",
)
PATIENCE = 2  # seconds of CPU, after which a mutant is taken to loop for ever


class Mutant(NamedTuple):
    module: str
    name: str
    change: str  # what was taken out and put in, with a little of the code before it

    @property
    def function(self):
        return self.name.partition("__mutmut_")[0]

    @property
    def place(self):
        function = self.function.removeprefix("x_").rpartition("ǁ")[2]
        return f"{self.module.rpartition('.')[2]}.{function}"


def mutate(path):
    """Rewrite a file with all its mutants, each of which can be switched on by name."""
    mutated = mutate_file_contents(str(path), path.read_text(encoding="utf-8"))
    path.write_text(mutated.code, encoding="utf-8")
    module = ".".join(path.with_suffix("").parts).removesuffix(".__init__")
    lines = mutated.code.splitlines()

    def words(name):
        span = mutated.line_span_by_function_name[name]
        return " ".join(lines[span.start - 1 : span.end]).replace(name, "").split()

    for name in mutated.mutant_names:
        original = f"{name.partition('__mutmut_')[0]}__mutmut_orig"
        yield Mutant(module, name, change(words(original), words(name)))


def shared(old, new):
    return len(list(takewhile(bool, map(eq, old, new))))


def change(old, new):
    start = shared(old, new)
    end = shared(reversed(old[start:]), reversed(new[start:]))
    before = " ".join(old[max(0, start - 2) : start])
    taken, put = (" ".join(words[start : len(words) - end]) for words in (old, new))
    return f"{before} [{taken} => {put}]"


class Trial:
    """A pytest plugin that runs the collected tests against each mutant."""

    def __init__(self, mutants):
        self.mutants, self.survivors = mutants, []
        self.tests_of = defaultdict(list)

    def pytest_runtestloop(self, session):
        if session.testsfailed:
            raise session.Interrupted("the tests could not be collected")
        for item in session.items:
            if item.path.name != "test_crashes.py":  # it needs fixtures, and meets no mutant
                params = item.callspec.params if hasattr(item, "callspec") else {}
                self.trace(partial(item.obj, **params))
        signal.signal(signal.SIGVTALRM, give_up)
        self.survivors = [mutant for mutant in self.mutants if not self.kills(mutant)]
        set_mutant_under_test("")
        for test in {test for tests in self.tests_of.values() for test in tests}:
            test()  # or a mutant has left something behind, and later kills mean nothing
        return True

    def trace(self, test):
        """Run a test on the true code, which it must pass, and note the functions it reaches."""
        reached = set()

        def note(frame, _event, _arg):
            if frame.f_code.co_name.endswith("__mutmut_orig"):
                function = frame.f_code.co_name.removesuffix("__mutmut_orig")
                reached.add((frame.f_globals["__name__"], function))

        sys.settrace(note)
        try:
            test()
        finally:
            sys.settrace(None)
        for key in reached:
            self.tests_of[key].append(test)

    def kills(self, mutant):
        tests = self.tests_of[mutant.module, mutant.function]
        set_mutant_under_test(f"{mutant.module}.{mutant.name}")
        try:
            for test in tests:
                signal.setitimer(signal.ITIMER_VIRTUAL, PATIENCE)
                test()
        except (Exception, pytest.fail.Exception):
            tests.insert(0, tests.pop(tests.index(test)))  # it is likely to kill the next one too
            return True
        finally:
            signal.setitimer(signal.ITIMER_VIRTUAL, 0)
        return False


def give_up(_signal, _frame):
    raise TimeoutError


def report(mutants, survivors):
    harmful = [each for each in survivors if not why_harmless(each.place, each.change)]
    for each in harmful:
        print(f"{each.place}: {each.change}")
    killed = len(mutants) - len(survivors)
    share = killed / (killed + len(harmful))
    print(
        f"{len(mutants)} mutants: {killed} killed, {len(survivors) - len(harmful)} change no "
        f"behaviour, {len(harmful)} others survive. Killed {share:.2%} of those that count."
    )
    return 0 if share >= 0.95 else 1


def main(parts):
    with tempfile.TemporaryDirectory() as copy, chdir(copy):
        shutil.copytree(ROOT / "chronicle_tui", "chronicle_tui")
        Path("setup.cfg").write_text("[mutmut]\nsource_paths=chronicle_tui\n")
        paths = [path for each in TARGETS for path in sorted(Path("chronicle_tui").glob(each))]
        chosen = [path for path in paths if not parts or any(part in str(path) for part in parts)]
        trial = Trial([mutant for path in chosen for mutant in mutate(path)])
        sys.path.insert(0, copy)
        import chronicle_tui  # before pytest puts the real one first on the path

        assert Path(chronicle_tui.__file__).is_relative_to(copy)
        options = ["-qq", "-n0", "-p", "no:cacheprovider"]
        if status := pytest.main([*options, str(ROOT / "tests" / "rules")], plugins=[trial]):
            return status
    return report(trial.mutants, trial.survivors)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
