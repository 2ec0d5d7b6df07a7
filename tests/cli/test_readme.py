"""The lines that people copy from the README and the manual."""

import re
import runpy
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
README = (ROOT / "README.md").read_text("utf-8")


def blocks(language, page=README):
    return re.findall(rf"```{language}\n(.*?)```", page, re.DOTALL)


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text("utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", each.lower()).replace(" ", "-") for each in headings}


def test_an_older_python_is_named_before_anything_is_installed(monkeypatch):
    for block in blocks("(?:sh|powershell)"):
        assert re.match(r'(python3|py) -c "import chronicle_tui"', block)
    monkeypatch.setattr(sys, "version_info", (3, 9, 6))
    with pytest.raises(SystemExit, match=r"needs Python 3\.11 or later"):
        runpy.run_path(str(ROOT / "chronicle_tui" / "__init__.py"))


def test_the_lines_for_windows_suit_its_stock_powershell():
    (block,) = blocks("powershell")
    assert "&&" not in block and "/" not in block


def test_ci_runs_the_readmes_test_command():
    (command,) = (block.strip() for block in blocks("sh") if "pytest" in block)
    assert command in (ROOT / ".ci" / "run").read_text("utf-8")


def test_the_manuals_result_file_is_accepted(run, tmp_path):
    example, *_ = blocks("toml", (ROOT / "docs" / "seeds-and-commands.md").read_text("utf-8"))
    (tmp_path / "result.toml").write_text(example, "utf-8")
    assert "Quill" in run("apply", run("new", "A").id, tmp_path / "result.toml").out


def test_every_link_leads_somewhere_and_every_picture_is_used():
    linked = set()
    for page in (*ROOT.glob("*.md"), *ROOT.glob("docs/*.md"), ROOT / "saves" / "README.md"):
        for path, anchor in re.findall(
            r'(?:\]\(|src=")([^#)"]*)#?([^)"]*)', page.read_text("utf-8")
        ):
            if "://" in path:
                continue
            target = (page.parent / path if path else page).resolve()
            assert target.exists(), f"{page.name}: {path}"
            assert not anchor or anchor in anchors(target), f"{page.name}: {path}#{anchor}"
            linked.add(target)
    assert {each.resolve() for each in ROOT.glob("screenshots/[!.]*")} <= linked
