"""Tries mutants against the tests, which are collected once.

Each mutant gets a forked child, in which its code takes the place of the true function's. The child
runs the tests that reach the changed line, and can write only in a scratch folder.
"""

import __future__

import ast
import gc
import importlib
import inspect
import json
import os
import pkgutil
import resource
import shutil
import signal
import sys
import tempfile
import textwrap
import time
import traceback
import zlib
from collections import Counter, defaultdict
from functools import cache
from pathlib import Path
from typing import NamedTuple

import pytest
from _pytest.runner import runtestprotocol
from coverage import Coverage
from hypothesis import Phase, settings

WRITES = {"os.mkdir", "os.remove", "os.rename", "os.rmdir", "os.truncate", "shutil.rmtree"}


class Mutant(NamedTuple):
    path: str
    function: str
    line: str  # the text of the line, which outlasts edits to other lines
    old: str
    new: str
    change: str  # what was taken out and put in, with a little of the code before it

    @property
    def place(self):
        module = Path(self.path).with_suffix("").as_posix().removesuffix("/__init__")
        return f"{module.rpartition('/')[2]}.{self.function.rpartition('.')[2]}"


def confine(scratch):
    """From now on, this process can change no file outside the folder."""

    def check(event, args):
        if event in WRITES or (event == "open" and args[2] & (os.O_WRONLY | os.O_RDWR)):
            if event in ("os.remove", "os.rmdir") and args[1] >= 0:
                return  # within a tree whose removal was allowed
            for path in args[: 2 if event == "os.rename" else 1]:
                real = "" if isinstance(path, int) else os.path.realpath(os.fsdecode(path))
                if real not in ("", os.devnull) and not f"{real}/".startswith(f"{scratch}/"):
                    raise PermissionError(f"{real} is outside the scratch folder")

    sys.addaudithook(check)


def swap(function, mutant):
    """Change the function itself, so that every name and wrapper that it has is changed too."""
    source = mutant.new
    if "." in mutant.function:  # a method may need its class for super()
        source = f"class Owner:\n{textwrap.indent(source, '    ')}"
    made = {}
    code = compile(source, mutant.path, "exec", __future__.annotations.compiler_flag)
    exec(code, function.__globals__, made)
    new = vars(made["Owner"])[function.__name__] if "Owner" in made else made[function.__name__]
    for part in ("__code__", "__defaults__", "__kwdefaults__"):
        setattr(function, part, getattr(new, part))
    for each in function.__globals__.values():
        if hasattr(each, "cache_clear"):
            each.cache_clear()


def keys_by_line(path):
    """For each line of a function, the keys under which a test that reaches it is noted."""
    text, keys = Path(path).read_text(encoding="utf-8"), {}
    lines = text.splitlines()
    for node in ast.parse(text).body:
        owner, members = (
            (f"{node.name}.", node.body) if type(node) is ast.ClassDef else ("", [node])
        )
        for each in (each for each in members if isinstance(each, ast.FunctionDef)):
            key = f"{path} {owner}{each.name}"
            for number in range(each.body[0].lineno, each.end_lineno + 1):
                keys[number] = key, f"{key} {lines[number - 1].strip()}"
    return keys


def passes(item, following):
    return not any(each.failed for each in runtestprotocol(item, log=False, nextitem=following))


def with_next(items):
    return zip(items, [*items[1:], None], strict=False)


class Trial:
    """A pytest plugin that takes over the running of the tests."""

    def __init__(self, mutants, paths, first, notes, seconds, scratch):
        self.mutants, self.first, self.seconds, self.scratch = mutants, first, seconds, scratch
        self.files = {str(path.resolve()): str(path) for path in paths}
        self.traces, self.kills = notes["tests"], notes["kills"]
        self.killed = set()
        self.is_sound = cache(lambda item: not self.first_failure([item]))

    def pytest_runtestloop(self, session):
        if session.testsfailed:
            raise session.Interrupted("the tests could not be collected")
        items = [item for item in session.items if not inspect.iscoroutinefunction(item.obj)]
        self.trace([item for item in items if not self.is_traced(item)])
        reaching = defaultdict(list)
        for item in items:
            keys = self.traces[item.nodeid]["reaches"]
            for key in (*keys, *{key.partition(" ")[0] for key in keys}):
                reaching[key].append(item)
        gc.unfreeze()
        defined = filter(inspect.isfunction, gc.get_objects())
        functions = {  # the last of a name, since overloads come first
            (self.files.get(each.__code__.co_filename), each.__code__.co_qualname): each
            for each in sorted(defined, key=lambda each: each.__code__.co_firstlineno)
        }
        gc.freeze()
        for count, mutant in enumerate(self.mutants, 1):
            key = f"{mutant.path} {mutant.function}"
            tests = reaching[f"{key} {mutant.line}"] or reaching[key]
            # A result may be cached, and so be used by tests that never reach its line.
            tests = (*self.ranked(mutant, tests), *self.ranked(mutant, reaching[mutant.path]))
            tests = list(dict.fromkeys(tests))
            self.judge(mutant, functions[mutant.path, mutant.function], tests)
            fate = "killed" if mutant in self.killed else "survives"
            print(f"{count} {fate}: {mutant.place}: {mutant.change}", file=sys.stderr, flush=True)
        return True

    def forked(self, work):
        """Whatever the work yields in a child, up to its end or its death."""
        self.scratch.mkdir(exist_ok=True)
        reading, writing = os.pipe()
        if not (child := os.fork()):
            try:
                resource.setrlimit(resource.RLIMIT_DATA, (2**31, 2**31))
                with os.fdopen(writing, "w") as pipe:
                    for each in work:
                        print(json.dumps(each), file=pipe, flush=True)
            except Exception:
                traceback.print_exc()
            finally:
                os._exit(0)
        os.close(writing)
        with os.fdopen(reading) as pipe:
            told = [json.loads(line) for line in pipe]
        os.waitpid(child, 0)
        shutil.rmtree(self.scratch)
        return told

    def is_traced(self, item):
        return self.traces.get(item.nodeid, {}).get("version") == version(item.function)

    def trace(self, items):
        """Run tests on the true code, and note their cost and the lines that they reach."""
        keys_at = {file: keys_by_line(path) for file, path in self.files.items()}

        def work():
            cover = Coverage(data_file=None, config_file=False, include=list(self.files))
            cover.set_option("run:disable_warnings", ["no-data-collected"])
            cover.start()
            for item, following in with_next(items):
                start = time.process_time()
                passed = passes(item, following)
                cost, data, keys = time.process_time() - start, cover.get_data(), set()
                for file in data.measured_files() if passed else ():
                    keys.update(*(keys_at[file].get(line, ()) for line in data.lines(file)))
                data.erase()
                if not passed:
                    print(f"Left out, since it fails: {item.nodeid}", file=sys.stderr)
                yield {"cost": cost, "reaches": sorted(keys)}

        print(f"Tracing {len(items)} tests.", file=sys.stderr, flush=True)
        for item, trace in zip(items, self.forked(work()), strict=True):
            self.traces[item.nodeid] = trace | {"version": version(item.function)}

    def first_failure(self, items, prepare=lambda: None):
        """The test that fails or never ends. None if all pass, or pass until the time is up."""

        def work():
            confine(self.scratch)
            prepare()
            for index, (item, following) in enumerate(with_next(items)):
                if time.process_time() > self.seconds:
                    break
                patience = 3 + 2 * self.traces[item.nodeid]["cost"]
                signal.setitimer(signal.ITIMER_PROF, patience)  # either signal ends the child
                signal.setitimer(signal.ITIMER_REAL, 20 * patience)
                yield index
                if not passes(item, following):
                    return
            yield None

        last = self.forked(work())[-1]
        return None if last is None else items[last]

    def ranked(self, mutant, tests):
        """Quick tests go first, and so do those that have killed in this file or function."""
        merit = Counter()
        for name, test in self.kills.get(mutant.path, ()):
            merit[test] += 20 if name == mutant.function else 2
        cases = Counter()

        def rank(item):
            cases[item.function] += 1  # a test's tenth case is less likely to kill than its first
            cost = self.traces[item.nodeid]["cost"] + 0.02
            cost *= 1 / merit[item.nodeid] if merit[item.nodeid] else cases[item.function]
            return cost / 20 if item.path.name in self.first else cost

        return sorted(tests, key=rank)

    def judge(self, mutant, function, tests):
        while killer := self.first_failure(tests, lambda: swap(function, mutant)):
            if self.is_sound(killer):  # it passes on the true code, so the mutant is to blame
                self.killed.add(mutant)
                self.kills.setdefault(mutant.path, []).append((mutant.function, killer.nodeid))
                return
            tests.remove(killer)


@cache
def version(test):
    return zlib.crc32(inspect.getsource(test).encode())


def try_out(mutants, paths, folders, first, notes, seconds):
    """The mutants that are killed. The working directory is a copy of the checkout."""
    copy = Path.cwd()
    scratch = copy.parent / "scratch"
    for name in ("HOME", "TMPDIR", "CHRONICLE_SAVES", "HYPOTHESIS_STORAGE_DIRECTORY"):
        os.environ[name] = str(scratch)
    sys.path.insert(0, str(copy))
    for name in [name for name in sys.modules if name.partition(".")[0] == "tests"]:
        del sys.modules[name]
    package = importlib.import_module("chronicle_tui")
    assert Path(package.__file__).is_relative_to(copy)
    for module in pkgutil.walk_packages(package.__path__, "chronicle_tui."):
        if not module.name.endswith("__main__"):
            importlib.import_module(module.name)
    settings.register_profile("unshrunk", phases=[Phase.explicit, Phase.generate])
    settings.load_profile("unshrunk")
    trial = Trial(mutants, paths, first, notes, seconds, scratch)
    options = ["-qq", "-n0", "-pno:cacheprovider", "--assert=plain", "--tb=no", "--capture=sys"]
    tempfile.tempdir = str(scratch)
    if status := pytest.main(
        [*options, "-m", "", f"--basetemp={scratch}/tests", *folders], plugins=[trial]
    ):
        sys.exit(status)
    return trial.killed
